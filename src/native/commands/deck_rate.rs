//! `deck rate`: how hard each word is in Word Puzzle.

use serde::Serialize;

use super::{load, print_json, print_lines, print_table, show_notices};
use crate::decks;
use crate::engine::solver::rate::{Rater, Rating};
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
}

/// Has the solver play every word, and prints them hardest first.
pub fn run(flags: Rate) -> Result<()> {
    let loaded = load(flags.deck)?;
    show_notices(&loaded);
    let (deck, guesses) = (&loaded.deck, flags.guesses);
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
    let bar =
        progress_bar(&english!("rated-so-far", done = "{pos}", all = "{len}"), Some(cards.len()));
    let progress = |done| bar.inc(done as u64);
    let ratings =
        Rater { lexicon: &lexicon, guesses, effort: flags.solver.effort(), progress: &progress }
            .rate(deck, &cards);
    drop(bar);

    let won = ratings.iter().filter(|rating| rating.won).count();
    let rated = ratings.iter().map(|Rating { card, played, misses, won, .. }| Rated {
        answer: deck.answer(*card as usize),
        played,
        misses: *misses,
        won: *won,
    });
    let format = flags.output.format;
    if format == Format::Json {
        return print_json(&Report {
            card_count: ratings.len(),
            won,
            guesses,
            cards: rated.collect(),
        });
    }
    let row = |card: Rated| {
        vec![
            card.answer.to_owned(),
            if card.won { "won" } else { "lost" }.to_owned(),
            card.misses.to_string(),
            card.played.join(" "),
        ]
    };
    print_table(format, &["answer", "result", "misses", "played"], rated.map(row))?;
    if format == Format::Csv {
        return Ok(());
    }
    // The summary comes last, where a long list cannot scroll it away.
    let mut summary = vec![String::new()];
    summary.extend(histogram(&ratings));
    summary.extend([String::new(), Messages::ENGLISH.rating(won, ratings.len(), guesses)]);
    print_lines(summary)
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
