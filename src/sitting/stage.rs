//! A plan made ready: its deck read, and its cards chosen and ordered.

use anyhow::{Result, bail};

use super::{Misuse, Plan, quoted};
use crate::engine::pile::playable;
use crate::engine::series::{Order, Series};
use crate::engine::settings::Game;
use crate::library::{Loaded, builtin};

/// The rounds of one game within a sitting.
pub struct Stage {
    /// What was asked for.
    pub plan: Plan,
    /// The deck.
    pub loaded: Loaded,
    /// Deals the rounds.
    pub series: Series,
    /// Word Puzzle's instructions.
    pub instructions: Option<String>,
    /// How many rounds have been dealt.
    pub dealt: u64,
}

impl Stage {
    /// Reads what a plan needs, and adds to `notices` whatever the player should know of that.
    pub fn new(plan: Plan, notices: &mut Vec<String>) -> Result<Self> {
        let loaded = plan.source.load(&plan.read)?;
        notices.extend(deck_notices(&loaded));
        let instructions = (plan.settings.game == Game::Puzzle)
            .then(|| builtin::instructions(plan.instructions.as_deref()));
        let (instructions, notice) = instructions.transpose()?.unzip();
        notices.extend(notice.flatten());

        let cards = playable(&loaded.deck, plan.settings, plan.length.as_ref());
        if cards.is_empty() && plan.length.is_some() {
            bail!("{}: no answer has that length; widen --length", loaded.label);
        } else if cards.is_empty() {
            bail!(
                "{}: no answer has letters to guess; try guesswork quiz, or --reverse",
                loaded.label
            );
        }
        let seed = plan.seed.map_or_else(fresh_seed, Ok)?;
        let order = Order { seed, skip: plan.skip.unwrap_or(0), ..Order::default() };
        let Ok(series) =
            Series::new(loaded.deck.clone(), plan.settings, cards, plan.letter.as_deref(), order)
        else {
            let letter = plan.letter.unwrap_or_default();
            bail!(Misuse(format!(
                "{}: no answer starts with the letter \"{letter}\"; choose another --letter",
                loaded.label
            )));
        };
        Ok(Self { plan, loaded, series, instructions, dealt: 0 })
    }

    /// Whether every round has been dealt.
    pub fn is_done(&self) -> bool {
        self.plan.rounds.is_some_and(|rounds| self.dealt >= rounds)
    }
}

/// A seed from the system, short enough to read out to a friend.
pub fn fresh_seed() -> Result<u64> {
    Ok(getrandom::u64().map_err(|error| {
        anyhow::anyhow!("the system gives no randomness ({error}); pass --seed")
    })? % 1_000_000)
}

/// What to tell a player about how a deck was read: where it came from, and in one line what
/// was guessed and skipped.
pub fn deck_notices(loaded: &Loaded) -> Vec<String> {
    let Loaded { report, label, .. } = loaded;
    let mut parts: Vec<String> = report.guesses.iter().map(ToString::to_string).collect();
    if let Some(first) = report.skipped.first() {
        let rows = match report.skipped_count {
            1 => format!("1 row, at {}", first.place),
            count => format!("{count} rows, from {}", first.place),
        };
        parts.push(format!("skipped {rows} (guesswork deck check {} says why)", quoted(label)));
    }
    let reading = (!parts.is_empty()).then(|| format!("{label}: {}", parts.join("; ")));
    loaded.notice.iter().cloned().chain(reading).collect()
}
