//! Fits FSRS's weights to a learner's own reviews.

use std::collections::BTreeMap;
use std::rc::Rc;

use fsrs::{ComputeParametersInput, FSRS, FSRSItem};
use hashbrown::{HashMap, HashSet};
use rusqlite::params;

use super::day::Day;
use super::error::Result;
use super::schedule::item_of;
use super::{Direction, Id, Store, presets};

/// FSRS fits little to fewer reviews than this.
pub const ENOUGH: usize = 64;

/// FSRS learns only from this many of a card's first reviews.
const LONGEST_HISTORY: usize = 64;

/// What came of fitting.
pub struct Fit {
    /// How many reviews came a day or more after the one before, and so test the memory.
    pub reviews: usize,
    /// The log loss before and after, if there were enough.
    pub loss: Option<(f32, f32)>,
}

impl Store {
    /// Fits weights to the reviews of one deck, or of all, and keeps them if they predict better.
    pub fn optimise(&mut self, deck: Option<Id>) -> Result<Fit> {
        let items = self.items(deck)?;
        let reviews = items.len();
        if reviews < ENOUGH {
            return Ok(Fit { reviews, loss: None });
        }
        let train_set = items.iter().map(|(_, item)| item.clone()).collect();
        let weights = fsrs::compute_parameters(ComputeParametersInput {
            train_set,
            enable_short_term: true,
            ..ComputeParametersInput::default()
        })?;

        let mut by_weights: BTreeMap<Rc<str>, Vec<FSRSItem>> = BTreeMap::new();
        for (old_weights, item) in items {
            by_weights.entry(old_weights).or_default().push(item);
        }
        let mut before = 0.0;
        let mut after = 0.0;
        for (old_weights, items) in by_weights {
            let share = items.len() as f32 / reviews as f32;
            before +=
                share * presets::model(&old_weights).evaluate(items.clone(), |_| true)?.log_loss;
            after += share * FSRS::new(&weights)?.evaluate(items, |_| true)?.log_loss;
        }
        if after < before {
            let keep =
                "INSERT INTO presets (deck, preset, weights, version)
                 SELECT deck, preset, ?2, 1 FROM (SELECT deck, preset FROM presets UNION SELECT id, 0 FROM decks)
                 WHERE ?1 IS NULL OR deck = ?1 ON CONFLICT DO UPDATE SET weights = ?2, version = version + 1";
            self.db.execute(keep, params![deck, serde_json::to_string(&weights)?])?;
        }
        Ok(Fit { reviews, loss: Some((before, after)) })
    }

    /// Each review that tests the memory, oldest first, with those before it since its card was new.
    /// Each has its card's weights, as JSON.
    fn items(&self, deck: Option<Id>) -> Result<Vec<(Rc<str>, FSRSItem)>> {
        let mut query = self.db.prepare(
            "SELECT card, reversed, day, rounds.grade, ifnull(weights, '')
             FROM rounds JOIN schedules USING (card, reversed) JOIN cards ON cards.id = card
                  LEFT JOIN presets USING (deck, preset)
             WHERE rounds.grade AND day >= first_day AND iif(?1 IS NULL, NOT copied, deck = ?1)
             ORDER BY time, rounds.id",
        )?;
        let mut rows = query.query([deck])?;
        let mut histories: HashMap<Direction, Vec<(Day, u8)>> = HashMap::new();
        let mut items = Vec::new();
        let mut all_weights = HashSet::<Rc<str>>::new();
        while let Some(row) = rows.next()? {
            let grades = histories.entry((row.get(0)?, row.get(1)?)).or_default();
            let day = row.get(2)?;
            let is_later = grades.last().is_some_and(|&(last, _)| day > last);
            grades.push((day, row.get(3)?));
            if !is_later || grades.len() > LONGEST_HISTORY {
                continue;
            }
            let weights =
                all_weights.get_or_insert_with(row.get_ref(4)?.as_str()?, |json| json.into());
            items.push((weights.clone(), item_of(grades)));
        }
        Ok(items)
    }
}
