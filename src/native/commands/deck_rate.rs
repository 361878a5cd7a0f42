//! `deck rate`: how hard each word is in Word Puzzle.

use hashbrown::HashSet;
use serde::Serialize;

use super::printing::{print_json, print_lines, print_table};
use super::{load, show_notices};
use crate::decks;
use crate::engine::solver::rate::{Rater, Rating};
use crate::engine::solver::scope::categories;
use crate::formats::ReadOptions;
use crate::messages::{Messages, english};
use crate::native::cli::options::Format;
use crate::native::cli::solver::Rate;
use crate::native::error::{Error, Result};
use crate::native::output::{chart, progress_bar};

/// The report as JSON has it.
#[derive(Serialize)]
struct Report<'a> {
    card_count: usize,
    won: usize,
    won_informed: usize,
    guesses: u32,
    cards: Vec<Rated<'a>>,
}

/// One card of the report.
#[derive(Serialize)]
struct Rated<'a> {
    answer: &'a str,
    played: &'a [String],
    misses: u32,
    won: bool,
    /// Whether it is won by knowing its category or list.
    won_informed: bool,
}

/// Has the solver play every word, and prints them hardest first.
pub fn run(flags: Rate) -> Result<()> {
    let loaded = load(flags.deck)?;
    show_notices(&loaded);
    let deck = &loaded.deck;
    let guesses = flags.guesses;
    let cards: Vec<u32> = (0..deck.len() as u32)
        .filter(|&card| deck.alphabet.count(&deck.word(card as usize)) > 0)
        .collect();
    if cards.is_empty() {
        return Err(Error::NothingToRate(loaded.label));
    }
    let dictionary = match flags.solver.dictionary()? {
        Some(source) => Some(source.load(&ReadOptions::default())?.deck),
        None => None,
    };
    let lexicon = decks::lexicon(deck, dictionary.as_ref());
    // A dictionary that is named is all that the solver may know, and scripts rely on the CSV's columns.
    let format = flags.output.format;
    let rates_informed = format != Format::Csv
        && dictionary.is_none()
        && (!lexicon.is_of(deck) || !categories(deck).is_empty());
    let rounds = cards.len() * if rates_informed { 2 } else { 1 };
    let bar = progress_bar(&english!("rated-so-far", done = "{pos}", all = "{len}"), Some(rounds));
    let progress = |done| bar.inc(done as u64);
    let rater =
        Rater { lexicon: &lexicon, guesses, effort: flags.solver.effort(), progress: &progress };
    let ratings = rater.rate(deck, &cards);
    let won = winners(&ratings);
    let won_informed =
        if rates_informed { winners(&rater.rate_informed(deck, &cards)) } else { won.clone() };
    drop(bar);

    let rated = ratings.iter().map(|Rating { card, played, misses, won, .. }| Rated {
        answer: deck.answer(*card as usize),
        played,
        misses: *misses,
        won: *won,
        won_informed: won_informed.contains(card),
    });
    if format == Format::Json {
        return print_json(&Report {
            card_count: ratings.len(),
            won: won.len(),
            won_informed: won_informed.len(),
            guesses,
            cards: rated.collect(),
        });
    }
    let width = if rates_informed { 5 } else { 4 };
    let result = |won| if won { "won" } else { "lost" }.to_owned();
    let row = |card: Rated| {
        let answer = card.answer.to_owned();
        let played = card.played.join(" ");
        let cells =
            [answer, result(card.won), card.misses.to_string(), played, result(card.won_informed)];
        cells.into_iter().take(width).collect()
    };
    print_table(
        format,
        &["answer", "result", "misses", "played", "informed"][..width],
        rated.map(row),
    )?;
    if format == Format::Csv {
        return Ok(());
    }
    // The summary comes last, where a long list cannot scroll it away.
    let informed = if rates_informed { Some(won_informed.len()) } else { None };
    let summary = Messages::ENGLISH.rating(won.len(), informed, ratings.len(), guesses);
    print_lines(
        [vec![String::new()], histogram(&ratings), vec![String::new(), summary.join(" ")]].concat(),
    )
}

/// The cards that were won.
fn winners(ratings: &[Rating]) -> HashSet<u32> {
    ratings.iter().filter(|rating| rating.won).map(|rating| rating.card).collect()
}

/// A bar for the words won with each number of misses, and one for those lost.
fn histogram(ratings: &[Rating]) -> Vec<String> {
    let (won, lost): (Vec<&Rating>, Vec<&Rating>) = ratings.iter().partition(|rating| rating.won);
    let mut bars = Vec::new();
    if let Some(most) = won.iter().map(|rating| rating.misses).max() {
        for misses in 0..=most {
            let words = won.iter().filter(|rating| rating.misses == misses).count();
            bars.push((english!("rating-misses", count = misses), words));
        }
    }
    bars.push((english!("rating-lost"), lost.len()));
    chart::bars(bars)
}
