//! A plan made ready: its deck read, and its cards chosen and ordered.

use std::sync::Arc;

use anyhow::{Result, bail};

use super::{Misuse, Plan, lexicon, quoted};
use crate::engine::dice::{Dice, Stream};
use crate::engine::pile::playable;
use crate::engine::round::Round;
use crate::engine::series::{NoSuchLetter, Order, Series};
use crate::engine::settings::Game;
use crate::engine::solver::rate::Rater;
use crate::engine::solver::{Effort, Lexicon};
use crate::library::{Loaded, builtin};

/// `--difficulty` rates a sample of this many cards from a larger deck, to start promptly.
const MOST_RATED: usize = 3000;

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
    /// The words that an evil puzzle chooses among.
    evil: Option<Arc<Lexicon>>,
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

        let mut cards = playable(&loaded.deck, plan.settings, plan.length.as_ref());
        if cards.is_empty() && plan.length.is_some() {
            bail!("{}: no answer has that length; widen --length", loaded.label);
        } else if cards.is_empty() {
            bail!(
                "{}: no answer has letters to guess; try guesswork quiz, or --reverse",
                loaded.label
            );
        }
        let seed = plan.seed.map_or_else(fresh_seed, Ok)?;
        if let Some(difficulty) = plan.difficulty {
            if cards.len() > MOST_RATED {
                Dice::new(seed, Stream::Sample, 0).shuffle(&mut cards);
                cards.truncate(MOST_RATED);
            }
            let guesses = if plan.settings.game == Game::Puzzle {
                plan.settings.guesses
            } else {
                Game::Puzzle.usual_guesses()
            };
            let lexicon = lexicon(&loaded, plan.dictionary.as_ref())?;
            cards = difficulty.cards(
                &Rater { lexicon: &lexicon, guesses, effort: Effort::Usual, progress: &|_| {} }
                    .rate(&loaded.deck, &cards),
            );
        }
        let evil = plan.evil.then(|| {
            Arc::new(Lexicon::of_cards(loaded.deck.clone(), loaded.deck.alphabet.clone(), &cards))
        });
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
        Ok(Self { plan, loaded, series, instructions, dealt: 0, evil })
    }

    /// Deals the next round, with the consonant if one was asked for.
    pub fn deal(&mut self, consonant: &str) -> Result<Round, NoSuchLetter> {
        let round = self.series.deal(consonant)?;
        self.dealt += 1;
        Ok(match &self.evil {
            Some(words) => round.made_evil(words.clone()),
            None => round,
        })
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
