//! `deck rate`: how hard each word is in Word Puzzle.

use std::io::Write;

use anyhow::{Result, ensure};
use serde::Serialize;

use super::{load, print, print_json, print_table, progress_bar, show_notices};
use crate::engine::solver::rate::{Rater, Rating};
use crate::messages;
use crate::native::cli::options::Format;
use crate::native::cli::solver::Rate;
use crate::native::output::chart;
use crate::session;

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
    ensure!(!cards.is_empty(), "{}: no answer has letters to guess; try --reverse", loaded.label);
    let lexicon = session::lexicon(&loaded, flags.solver.dictionary()?.as_ref())?;
    let bar = progress_bar(Some(cards.len()));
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
    let with_misses =
        |misses| ratings.iter().filter(|rating| rating.won && rating.misses == misses).count();
    let most = ratings.iter().filter(|rating| rating.won).map(|rating| rating.misses).max();
    let bars = most
        .into_iter()
        .flat_map(|most| 0..=most)
        .map(|misses| (messages::count(misses, "miss"), with_misses(misses)));
    let histogram = chart::bars(bars.chain([("lost".to_owned(), ratings.len() - won)]).collect());
    print(|out| {
        writeln!(
            out,
            "\n{}\n\n{}",
            histogram.join("\n"),
            messages::rating(won, ratings.len(), guesses)
        )
    })
}
