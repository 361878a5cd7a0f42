//! `review`: a session, or the tasks around one.

use super::printing::{print_lines, print_table};
use super::{load_if_named, play};
use crate::decks::LoadedDeck;
use crate::engine::letters::clean;
use crate::engine::settings::{Game, Settings};
use crate::messages::{Messages, english};
use crate::native::cli::Mode;
use crate::native::cli::learning::ReviewFlags;
use crate::native::cli::options::Format;
use crate::native::database::ProgressFile;
use crate::native::error::{Error, Result};
use crate::native::output::{self, progress_bar};
use crate::native::play::Play;
use crate::native::system;
use crate::progress::optimise::{ENOUGH, Fit};
use crate::progress::suspensions::Suspended;
use crate::progress::{Id, Store};
use crate::session::{self, ReviewOptions};

/// Reviews a deck or all that is due, or does one of the tasks.
pub fn run(flags: ReviewFlags, mode: Mode) -> Result<()> {
    let deck = load_if_named(flags.deck.as_deref(), &flags.read.into())?;
    if flags.suspended || flags.optimise || flags.restore.is_some() {
        let (mut store, deck) = open(deck.as_ref(), mode)?;
        return match flags.restore {
            Some(word) => restore(&mut store, deck, &clean(&word)),
            None if flags.optimise => optimise(&mut store, deck),
            None => list(&store.suspended(deck)?),
        };
    }
    let options = ReviewOptions {
        settings: Settings {
            guesses: flags.guesses,
            marking: flags.marking,
            ..Settings::usual(Game::Quiz)
        },
        pace: flags.pace.into(),
        rounds: flags.rounds,
        teaches: flags.teach || play::is_full_screen(mode),
        is_on_screen: play::is_full_screen(mode),
    };
    play::run(Play::review(deck, options, !mode.no_save)?, mode, false)
}

/// The store, and the id of the deck if one is named. That has first taken over any history.
fn open(loaded: Option<&LoadedDeck>, mode: Mode) -> Result<(Store, Option<Id>)> {
    let mut store = ProgressFile::for_report(!mode.no_save, loaded.is_some())?;
    let Some(loaded) = loaded else { return Ok((store, None)) };
    let study = store.study(loaded, system::now(), &|_, _| {})?;
    output::notices(
        session::notices_of(loaded, &study, false)
            .iter()
            .map(|notice| Messages::ENGLISH.notice(notice)),
    );
    let deck = store.played_deck(loaded)?;
    Ok((store, deck))
}

/// Prints some suspended cards.
fn list(cards: &[Suspended]) -> Result<()> {
    if cards.is_empty() {
        return print_lines(vec![english!("none-suspended")]);
    }
    let header = [
        english!("card-field", field = "answer"),
        english!("card-field", field = "clue"),
        english!("suspended-deck"),
    ];
    let row = |card: &Suspended| vec![card.answer.clone(), card.clue.clone(), card.deck.clone()];
    print_table(Format::Text, &header, cards.iter().map(row))
}

/// Restores the suspended cards with `word` on one side or, if that is empty, all of them.
fn restore(store: &mut Store, deck: Option<Id>, word: &str) -> Result<()> {
    let mut cards = store.suspended(deck)?;
    if !word.is_empty() {
        cards.retain(|card| {
            [&card.answer, &card.clue].iter().any(|side| side.to_lowercase() == word.to_lowercase())
        });
        if cards.is_empty() {
            return Err(Error::NoSuchSuspended(word.to_owned()));
        }
    }
    store.restore(&cards)?;
    print_lines(vec![english!("restored", count = cards.len())])
}

/// Fits the weights, and says what came of it.
fn optimise(store: &mut Store, deck: Option<Id>) -> Result<()> {
    let spinner = progress_bar(&english!("optimising"), None);
    let Fit { reviews, loss } = store.optimise(deck)?;
    drop(spinner);
    let Some((before, after)) = loss else {
        return print_lines(vec![english!(
            "too-little-history",
            reviews = reviews,
            enough = ENOUGH
        )]);
    };
    print_lines(vec![
        english!(
            "fitted",
            reviews = reviews,
            before = format!("{before:.4}"),
            after = format!("{after:.4}")
        ),
        if after < before { english!("fit-kept") } else { english!("fit-dropped") },
    ])
}
