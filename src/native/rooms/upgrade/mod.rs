//! Takes `rooms.db` from version 1, which kept only the lines that were typed, to version 2, which
//! keeps what came of them. The lines are judged once more, by the rules that they were typed
//! under, so that no mark changes.

mod version_1;

#[cfg(test)]
mod tests;

use rusqlite::{Connection, params};
use serde::Deserialize;
use version_1::{Deck, Rules};

use crate::engine::dice::{Dice, Stream};
use crate::engine::settings::Settings;
use crate::progress::Result;

/// What version 1 stored of a room's game.
#[derive(Deserialize)]
struct Setup {
    deck: Deck,
    settings: Settings,
    cards: Vec<usize>,
    seed: u64,
}

/// Adds the columns of version 2, and fills them.
pub fn to_version_2(db: &Connection) -> Result<()> {
    db.execute_batch(include_str!("../002-outcomes.sql"))?;
    let mut rooms = db.prepare("SELECT id, setup FROM rooms WHERE json_valid(setup)")?;
    let mut players = db.prepare("SELECT id FROM players WHERE room = ?")?;
    for room in rooms.query_map([], |row| row.try_into())? {
        let (id, json): (String, String) = room?;
        // A damaged room is left as it is, and is named when the server finds it.
        let Ok(setup) = serde_json::from_str::<Setup>(&json) else { continue };
        if setup.settings.guesses == 0
            || setup.cards.iter().any(|&card| card >= setup.deck.cards.len())
        {
            continue;
        }
        let rules = Rules::new(&setup.deck, setup.settings);
        for player in players.query_map([id], |row| row.get(0))? {
            judge_moves(db, player?, &setup, &rules)?;
        }
    }
    Ok(())
}

/// Stores what came of each move of one player.
fn judge_moves(db: &Connection, player: i64, setup: &Setup, rules: &Rules) -> Result<()> {
    let mut query =
        db.prepare_cached("SELECT step, line FROM moves WHERE player = ? ORDER BY step")?;
    let moves: Vec<(i64, Option<String>)> =
        query.query_map([player], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?;
    let mut order: Vec<usize> = (0..setup.cards.len()).collect();
    Dice::new(setup.seed, Stream::Seat, player as u64).shuffle(&mut order);

    let mut update = db.prepare_cached(
        "UPDATE moves SET (was_right, outcome, missed) = (?, ?, ?) WHERE player = ? AND step = ?",
    )?;
    // A move without a line went on to the next round.
    for (round, place) in moves.split_inclusive(|(_, line)| line.is_none()).zip(order) {
        let lines: Vec<&str> = round.iter().filter_map(|(_, line)| line.as_deref()).collect();
        let hints = Dice::new(setup.seed, Stream::Hints, place as u64);
        let went_on = lines.len() < round.len();
        let verdicts = rules.judge(setup.cards[place], &lines, went_on, hints);
        for (verdict, (step, _)) in verdicts.iter().zip(round) {
            let outcome = verdict.outcome.map(|outcome| outcome.id());
            update.execute(params![verdict.right, outcome, verdict.missed, player, step])?;
        }
    }
    Ok(())
}
