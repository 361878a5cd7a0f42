//! A plan made ready: its deck read, and its cards chosen and ordered.

use std::sync::Arc;

use anyhow::{Result, anyhow, bail};

use super::saver::Saver;
use super::{Briefing, GameOptions, Misuse, lexicon, quoted};
use crate::engine::dice::{Dice, Stream};
use crate::engine::playable::playable;
use crate::engine::round::Round;
use crate::engine::series::{ANY_LETTER, NoSuchLetter, Order, Series};
use crate::engine::settings::Game;
use crate::engine::solver::rate::Rater;
use crate::engine::solver::{Effort, Lexicon, coach};
use crate::engine::view::Outcome;
use crate::messages::{Messages, english};
use crate::native::library::{LoadedDeck, builtin};

/// `--difficulty` rates a sample of this many cards from a larger deck, to start promptly.
const MOST_RATED: usize = 3000;

/// The rounds of one game within a session.
pub struct GameRun {
    /// What was asked for.
    pub plan: GameOptions,
    /// Deals the rounds.
    pub series: Series,
    /// How many rounds have been dealt.
    pub dealt: u64,
    loaded: LoadedDeck,
    instructions: Option<String>,
    /// Whether the order is the saved one, and so is saved again.
    resumes: bool,
    /// Whether the order comes from the history of misses, which no seed can repeat.
    weakest_first: bool,
    /// The words that an evil puzzle chooses among.
    evil: Option<Arc<Lexicon>>,
}

impl GameRun {
    /// Reads what a plan needs, and tells `saver` whatever the player should know of that.
    pub(super) fn new(plan: GameOptions, saver: &mut Saver) -> Result<Self> {
        plan.check()?;
        let loaded = plan.source.load(&plan.read)?;
        saver.notices.extend(deck_notices(&loaded));
        let instructions = (plan.settings.game == Game::Puzzle)
            .then(|| builtin::instructions(plan.instructions.as_deref()));
        let (instructions, notice) = instructions.transpose()?.unzip();
        saver.notices.extend(notice.flatten());

        let mut resumes = plan.seed.is_none() && plan.skip.is_none() && saver.saves();
        let (seed, resume) =
            match resumes.then(|| saver.read(|store| store.dealing(&loaded))).flatten().flatten() {
                Some(saved) => saved,
                None => (plan.seed.map_or_else(fresh_seed, Ok)?, Default::default()),
            };
        let mut cards = cards(&plan, &loaded, seed)?;
        let weak = plan
            .weak
            .then(|| saver.write(|store| store.weakest(&loaded, &cards)))
            .flatten()
            .unwrap_or_default();
        let weakest_first = !weak.is_empty();
        if weakest_first {
            (cards, resumes) = (weak, false);
        } else if plan.weak {
            saver.notices.push(format!(
                "{}: no card that this game deals has been missed yet, so --weak deals as usual",
                loaded.label
            ));
        }
        let evil = plan.evil.then(|| {
            Arc::new(Lexicon::of_cards(loaded.deck.clone(), loaded.deck.alphabet.clone(), &cards))
        });
        let resume = if resumes { resume } else { Default::default() };
        let order = Order { seed, skip: plan.skip.unwrap_or(0), resume, as_listed: weakest_first };
        let series = series(&plan, &loaded, cards, plan.letter.as_deref(), order)?;
        Ok(Self { plan, series, dealt: 0, loaded, instructions, resumes, weakest_first, evil })
    }

    /// Whether every round has been dealt.
    pub fn is_done(&self) -> bool {
        self.plan.rounds.is_some_and(|rounds| self.dealt >= rounds)
    }

    /// What the game's instructions are made from.
    pub fn briefing(&self) -> Briefing {
        Briefing {
            settings: self.plan.settings,
            instructions: self.instructions.clone(),
            deck: Some(self.loaded.deck.clone()),
            evil: self.plan.evil,
            review: None,
        }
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

    /// Saves a round that has ended. One that was quit only moves the dealing on.
    pub(super) fn save(&self, round: &Round, saver: &mut Saver) {
        if saver.saves() && (self.resumes || round.outcome() != Some(Outcome::Quit)) {
            saver.write(|store| {
                store.save_game(&self.loaded, round, self.resumes.then_some(&self.series))
            });
        }
    }

    /// The coach's account of a finished puzzle.
    pub fn coach(&self, round: &Round) -> Result<coach::Analysis> {
        let lexicon = lexicon(&self.loaded, self.plan.dictionary.as_ref())?;
        let review = coach::analyse(
            &lexicon,
            &self.loaded.deck.word(round.card()),
            self.plan.settings.guesses,
            round.events(),
        );
        Ok(coach::Analysis { evil: self.plan.evil, ..review })
    }

    /// The commands that deal the same rounds again, if any can.
    pub fn replay_commands(&self) -> Vec<String> {
        if self.weakest_first { Vec::new() } else { self.plan.replay_commands(&self.series) }
    }
}

/// The cards that a plan deals from, of which there is at least one.
fn cards(plan: &GameOptions, loaded: &LoadedDeck, seed: u64) -> Result<Vec<u32>> {
    let mut cards = playable(&loaded.deck, plan.settings, plan.length.as_ref());
    if cards.is_empty() && plan.length.is_some() {
        bail!("{}: no answer has that length; widen --length", loaded.label);
    } else if cards.is_empty() {
        bail!("{}: no answer has letters to guess; play the quiz, or try --reverse", loaded.label);
    }
    let Some(difficulty) = plan.difficulty else { return Ok(cards) };
    if cards.len() > MOST_RATED {
        Dice::new(seed, Stream::Sample, 0).shuffle(&mut cards);
        cards.truncate(MOST_RATED);
    }
    let guesses = if plan.settings.game == Game::Puzzle {
        plan.settings.guesses
    } else {
        Game::Puzzle.usual_guesses()
    };
    let lexicon = lexicon(loaded, plan.dictionary.as_ref())?;
    Ok(difficulty.cards(
        &Rater { lexicon: &lexicon, guesses, effort: Effort::Usual, progress: &|_| {} }
            .rate(&loaded.deck, &cards),
    ))
}

/// The first cards that a seed deals by a plan, none of them twice. No consonant is asked for.
pub fn deal_ahead(
    plan: &GameOptions,
    loaded: &LoadedDeck,
    seed: u64,
    rounds: u64,
) -> Result<Vec<usize>> {
    let order = Order { seed, skip: plan.skip.unwrap_or(0), ..Order::default() };
    let letter = plan.letter.as_deref().or(Some(ANY_LETTER));
    Ok(series(plan, loaded, cards(plan, loaded, seed)?, letter, order)?
        .different_cards(rounds as usize))
}

/// The series that deals those of `cards` that start with `letter`.
fn series(
    plan: &GameOptions,
    loaded: &LoadedDeck,
    cards: Vec<u32>,
    letter: Option<&str>,
    order: Order,
) -> Result<Series> {
    Series::new(loaded.deck.clone(), plan.settings, cards, letter, order).map_err(|NoSuchLetter| {
        let letter = letter.unwrap_or_default();
        let alphabet = &loaded.deck.alphabet;
        let meant = alphabet.one_letter(letter).filter(|meant| *meant != alphabet.plain(letter));
        let case = meant.map(|meant| format!(", such as {meant}")).unwrap_or_default();
        Misuse(format!(
            "{}: no answer to deal starts with the letter \"{letter}\"; choose another --letter{case}",
            loaded.label
        ))
        .into()
    })
}

/// A number from the system's own randomness.
pub fn random_number() -> Result<u64> {
    getrandom::u64().map_err(|error| anyhow!("the system gives no randomness: {error}"))
}

/// A seed from the system, short enough to read out to a friend.
pub fn fresh_seed() -> Result<u64> {
    Ok(random_number()? % 1_000_000)
}

/// What to tell a player about how a deck was read: where it came from, and in one line what
/// was guessed and skipped.
pub fn deck_notices(loaded: &LoadedDeck) -> Vec<String> {
    let LoadedDeck { report, label, .. } = loaded;
    let words = Messages::ENGLISH;
    let mut parts: Vec<String> =
        report.assumptions.iter().map(|assumption| words.assumption(assumption)).collect();
    if let Some(first) = report.skipped.first() {
        parts.push(english!(
            "skipped-in-brief",
            count = report.skipped_count,
            place = words.place(&first.place),
            reason = words.skip_in_brief(first.reason),
            deck = quoted(label)
        ));
    }
    let reading = (!parts.is_empty()).then(|| format!("{label}: {}", parts.join("; ")));
    loaded.notice.iter().cloned().chain(reading).collect()
}
