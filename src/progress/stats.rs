//! Totals, streaks and forecasts, for everything or for one deck.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use chrono::Datelike;
use hashbrown::HashSet;
use serde::Serialize;

use super::day::{Day, date_of};
use super::error::Result;
use super::schedule::{Grade, Schedule};
use super::{Id, Store, query};
use crate::decks::BUILTIN;
use crate::decks::builtin::Builtin;
use crate::engine::settings::Game;

/// How many of the hardest words are named.
const HARDEST: usize = 5;

/// How many weeks a calendar shows.
pub const WEEKS: Day = 16;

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

/// How often a card was played, and how often it was missed.
#[derive(Clone, Default)]
struct Tally {
    missed: u32,
    rounds: u32,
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
    /// Whether review leaves it out.
    pub is_suspended: bool,
}

/// All that `stats` shows.
#[derive(Default)]
pub struct Stats {
    /// Each game that has been played.
    pub games: Vec<Record>,
    /// Whether the quiz has been played on another deck than the built-in Klingon.
    pub has_other_quiz: bool,
    /// The rounds of each day that has any.
    pub activity: BTreeMap<Day, usize>,
    /// The most missed words.
    pub hardest: Vec<Hard>,
    /// The reviewed cards that are still in their decks.
    pub cards: Vec<Reviewed>,
}

impl Stats {
    /// Counts one more round, which is later than all so far.
    fn add(&mut self, day: Day, game: &str, won: bool) {
        let known = self.games.iter().position(|record| record.game == game);
        let at = known.unwrap_or(self.games.len());
        if known.is_none() {
            self.games.push(Record { game: game.to_owned(), ..Record::default() });
        }
        let record = &mut self.games[at];
        record.rounds += 1;
        record.won += usize::from(won);
        record.streak = if won { record.streak + 1 } else { 0 };
        record.best_streak = record.best_streak.max(record.streak);
        // Nearly every round is on the latest day, which takes no search to find.
        match self.activity.last_entry() {
            Some(latest) if *latest.key() == day => *latest.into_mut() += 1,
            _ => *self.activity.entry(day).or_default() += 1,
        }
    }

    /// The days in a row with a round, up to today or yesterday.
    pub fn daily_streak(&self, today: Day) -> usize {
        let last = if self.activity.contains_key(&today) { today } else { today - 1 };
        (0..).take_while(|back| self.activity.contains_key(&(last - back))).count()
    }

    /// The Monday on which a calendar starts that ends with this week.
    pub fn calendar_start(today: Day) -> Day {
        today - Day::from(date_of(today).weekday().num_days_from_monday()) - (WEEKS - 1) * 7
    }

    /// How much was played on a day, from 0 to 3.
    pub fn level(&self, day: Day) -> usize {
        match self.activity.get(&day) {
            None => 0,
            Some(..5) => 1,
            Some(..20) => 2,
            Some(_) => 3,
        }
    }

    /// How many cards are due.
    pub fn due(&self, today: Day) -> usize {
        self.count(|card| card.due_day <= today)
    }

    /// How many cards were right when they were last asked.
    pub fn learned(&self) -> usize {
        self.count(|card| card.grade != Grade::Again)
    }

    /// How many cards that are not suspended pass a test of their schedules.
    pub fn count(&self, test: impl Fn(&Schedule) -> bool) -> usize {
        self.cards.iter().filter(|card| !card.is_suspended && test(&card.schedule)).count()
    }
}

impl Store {
    /// The stats of one deck or of all, in both directions or `only_reversed`.
    pub fn stats(&self, deck: Option<Id>, only_reversed: bool, today: Day) -> Result<Stats> {
        let mut stats = Stats::default();
        let wanted = self.card_flags(deck)?;
        let sql = "SELECT cards.id FROM cards JOIN decks ON decks.id = deck WHERE address = ?";
        let klingon = format!("{BUILTIN}{}", Builtin::of(Game::Quiz).name);
        let klingon: HashSet<Id> = query::all(&self.db, sql, [klingon], |row| row.get(0))?;
        // One pass in the order of play. SQLite's own join with the cards would take twice as long.
        // Each column adds to the time, so `won` and `missed` are two bits of one.
        let direction = if only_reversed { "reversed" } else { "true" };
        let own = if deck.is_some() { "true" } else { "NOT copied" };
        let mut query = self.db.prepare(&format!(
            "SELECT card, day, game, won + 2 * missed FROM rounds WHERE {direction} AND {own} ORDER BY id"
        ))?;
        let mut rows = query.query([])?;
        let mut outcomes = Vec::new();
        while let Some(row) = rows.next()? {
            let number = |column: usize| row.get_ref_unwrap(column).as_i64();
            let card = number(0)?;
            if wanted.get(card as usize) == Some(&true) {
                let bits = number(3)?;
                let won = bits & 1 != 0;
                let missed = bits & 2 != 0;
                let game = row.get_ref_unwrap(2).as_str()?;
                stats.add(number(1)?, game, won);
                if !stats.has_other_quiz && game == Game::Quiz.id() {
                    stats.has_other_quiz = !klingon.contains(&card);
                }
                outcomes.push((card as u32, missed));
            }
        }
        stats.games.sort_by(|a, b| a.game.cmp(&b.game));
        stats.hardest = self.hardest(&outcomes, wanted.len())?;
        stats.cards = self.reviewed(deck, today)?;
        stats.cards.retain(|card| card.reversed || !only_reversed);
        Ok(stats)
    }

    /// For each id, whether it is a card of the deck. Ids count from 1, so this stays small.
    fn card_flags(&self, deck: Option<Id>) -> Result<Vec<bool>> {
        let sql = "SELECT id FROM cards WHERE ?1 IS NULL OR deck = ?1";
        let ids: Vec<u32> = query::all(&self.db, sql, [deck], |row| row.get(0))?;
        let highest = ids.iter().copied().max().unwrap_or(0);
        let mut flags = vec![false; highest as usize + 1];
        for id in ids {
            flags[id as usize] = true;
        }
        Ok(flags)
    }

    /// The most missed cards, from each round's card (which is below `ids`) and whether it was
    /// missed. To count while the rows are read would be slower, with a wait for memory on each.
    fn hardest(&self, outcomes: &[(u32, bool)], ids: usize) -> Result<Vec<Hard>> {
        let mut tallies = vec![Tally::default(); ids];
        for &(card, was_missed) in outcomes {
            let tally = &mut tallies[card as usize];
            tally.rounds += 1;
            tally.missed += u32::from(was_missed);
        }
        let mut missed: Vec<(Id, Tally)> =
            (0..).zip(tallies).filter(|(_, tally)| tally.missed > 0).collect();
        missed.sort_unstable_by_key(|(card, tally)| (Reverse(tally.missed), tally.rounds, *card));
        let mut hardest = Vec::new();
        for (card, Tally { missed, rounds }) in missed.into_iter().take(HARDEST) {
            let answer =
                self.db
                    .query_row("SELECT answer FROM cards WHERE id = ?", [card], |row| row.get(0))?;
            hardest.push(Hard { answer, missed, rounds });
        }
        Ok(hardest)
    }

    /// The reviewed cards of one deck, or of all.
    fn reviewed(&self, deck: Option<Id>, today: Day) -> Result<Vec<Reviewed>> {
        let sql = format!(
            "SELECT {}, iif(reversed, clue, answer), iif(reversed, answer, clue), reversed,
                    (card, reversed) IN (SELECT card, reversed FROM suspensions)
             FROM schedules JOIN cards ON id = card
             WHERE listed AND (?2 IS NULL OR deck = ?2) ORDER BY card, reversed",
            Schedule::columns()
        );
        query::all(&self.db, &sql, (today, deck), |row| {
            Ok(Reviewed {
                schedule: Schedule::in_row(row)?,
                answer: row.get(8)?,
                clue: row.get(9)?,
                reversed: row.get(10)?,
                is_suspended: row.get(11)?,
            })
        })
    }
}
