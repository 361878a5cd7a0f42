//! Totals, streaks and forecasts, for everything or for one deck.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::Result;
use hashbrown::HashMap;
use serde::Serialize;

use super::day::Day;
use super::reviews::{SCHEDULE, schedule_in};
use super::schedule::Schedule;
use super::{Id, Store};

/// How many of the hardest words are named.
const HARDEST: usize = 5;

/// The rounds of one game.
#[derive(Default, Serialize)]
pub struct Record {
    /// The game's id, or `review`.
    pub game: String,
    /// How many were finished.
    pub rounds: usize,
    /// How many were won.
    pub won: usize,
    /// The wins since the last loss.
    pub streak: usize,
    /// The longest run of wins.
    pub best_streak: usize,
}

/// A word that is often missed.
#[derive(Serialize)]
pub struct Hard {
    /// The word.
    pub answer: String,
    /// The rounds in which it was missed.
    pub missed: u32,
    /// Its rounds in all.
    pub rounds: u32,
}

/// One direction of a reviewed card.
pub struct Reviewed {
    /// What is typed.
    pub answer: String,
    /// What is asked.
    pub clue: String,
    /// Whether those are the list's other way round.
    pub reversed: bool,
    /// Where it stands.
    pub schedule: Schedule,
}

/// All that `stats` shows.
#[derive(Default)]
pub struct Stats {
    /// Each game that has been played.
    pub games: Vec<Record>,
    /// The rounds of each day that has any.
    pub activity: BTreeMap<Day, usize>,
    /// The most missed words.
    pub hardest: Vec<Hard>,
    /// The reviewed cards that are still in their decks.
    pub cards: Vec<Reviewed>,
}

impl Stats {
    /// The days in a row with a round, up to today or yesterday.
    pub fn daily_streak(&self, today: Day) -> usize {
        let last = if self.activity.contains_key(&today) { today } else { today - 1 };
        (0..).take_while(|back| self.activity.contains_key(&(last - back))).count()
    }

    /// How many cards pass a test of their schedules.
    pub fn count(&self, test: impl Fn(&Schedule) -> bool) -> usize {
        self.cards.iter().filter(|card| test(&card.schedule)).count()
    }
}

impl Store {
    /// The stats of one deck or of all, in both directions or `only_reversed`.
    pub fn stats(&self, deck: Option<Id>, only_reversed: bool) -> Result<Stats> {
        let mut stats = Stats::default();
        let mut cards = self.0.prepare("SELECT id FROM cards WHERE ?1 IS NULL OR deck = ?1")?;
        let mut by_card: HashMap<Id, (u32, u32)> =
            cards.query_map([deck], |row| Ok((row.get(0)?, (0, 0))))?.collect::<Result<_, _>>()?;
        let mut days: Vec<(Day, usize)> = Vec::new();
        // One pass in the order of play. SQLite's own join would take twice as long.
        let mut query = self.0.prepare(
            "SELECT card, day, game, won, missed FROM rounds WHERE reversed >= ? ORDER BY id",
        )?;
        let mut rows = query.query([only_reversed])?;
        while let Some(row) = rows.next()? {
            let Some((missed, rounds)) = by_card.get_mut(&row.get::<_, Id>(0)?) else { continue };
            (*missed, *rounds) = (*missed + row.get::<_, u32>(4)?, *rounds + 1);
            let (day, game, won): (Day, _, bool) =
                (row.get(1)?, row.get_ref(2)?.as_str()?, row.get(3)?);
            let at =
                stats.games.iter().position(|record| record.game == game).unwrap_or_else(|| {
                    stats.games.push(Record { game: game.to_owned(), ..Record::default() });
                    stats.games.len() - 1
                });
            let record = &mut stats.games[at];
            record.rounds += 1;
            record.won += usize::from(won);
            record.streak = if won { record.streak + 1 } else { 0 };
            record.best_streak = record.best_streak.max(record.streak);
            match days.last_mut() {
                Some((last, rounds)) if *last == day => *rounds += 1,
                _ => days.push((day, 1)),
            }
        }
        days.into_iter()
            .for_each(|(day, rounds)| *stats.activity.entry(day).or_default() += rounds);
        stats.games.sort_by(|a, b| a.game.cmp(&b.game));

        let mut missed: Vec<(Id, (u32, u32))> =
            by_card.into_iter().filter(|&(_, (missed, _))| missed > 0).collect();
        missed.sort_unstable_by_key(|&(card, (missed, rounds))| (Reverse(missed), rounds, card));
        for (card, (missed, rounds)) in missed.into_iter().take(HARDEST) {
            let answer =
                self.0
                    .query_row("SELECT answer FROM cards WHERE id = ?", [card], |row| row.get(0))?;
            stats.hardest.push(Hard { answer, missed, rounds });
        }
        stats.cards = self.reviewed(deck)?;
        stats.cards.retain(|card| card.reversed || !only_reversed);
        Ok(stats)
    }

    /// The reviewed cards of one deck, or of all.
    fn reviewed(&self, deck: Option<Id>) -> Result<Vec<Reviewed>> {
        let mut query = self.0.prepare(&format!(
            "SELECT {SCHEDULE}, iif(reversed, clue, answer), iif(reversed, answer, clue), reversed
             FROM schedules JOIN cards ON id = card
             WHERE listed AND (?1 IS NULL OR deck = ?1) ORDER BY card, reversed"
        ))?;
        let card = |row: &rusqlite::Row| {
            Ok(Reviewed {
                schedule: schedule_in(row)?,
                answer: row.get(7)?,
                clue: row.get(8)?,
                reversed: row.get(9)?,
            })
        };
        Ok(query.query_map([deck], card)?.collect::<Result<_, _>>()?)
    }
}
