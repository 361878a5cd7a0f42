//! `stats`: progress as a report, and the forgetting of one deck's.

use std::path::Path;

use serde::Serialize;

use super::{check_options_have_a_deck, print_json, print_lines, print_table};
use crate::formats::ReadOptions;
use crate::messages::english;
use crate::native::cli::Mode;
use crate::native::cli::learning::StatsFlags;
use crate::native::cli::options::Format;
use crate::native::database::ProgressFile;
use crate::native::error::{Error, Misuse, Result};
use crate::native::library::Source;
use crate::native::line::Console;
use crate::native::{output, system};
use crate::progress::day::{Day, date_of};
use crate::progress::stats::{Hard, Record, Stats};
use crate::progress::{Id, Store, history};
use crate::session::Storage;

/// Prints progress, or forgets a deck's.
pub fn run(flags: StatsFlags, mode: Mode) -> Result<()> {
    let options: ReadOptions = flags.read.into();
    if !options.tags.is_empty() {
        return Err(Misuse::StatsByTag.into());
    }
    check_options_have_a_deck(flags.deck.is_some(), &options)?;
    if flags.forget && mode.no_save {
        return Err(Misuse::ForgetWithoutSaving.into());
    } else if flags.forget && options.reverse {
        return Err(Misuse::ForgetOneDirection.into());
    }
    let file = ProgressFile::path()?;
    let trouble = |cause| Error::ProgressUnusable(file.clone(), cause);
    let mut store = match ProgressFile.existing().map_err(trouble)? {
        Some(saved) if mode.no_save => saved.in_memory()?,
        Some(_) => ProgressFile.open().map_err(trouble)?,
        None => Store::empty()?,
    };
    let deck =
        flags.deck.as_deref().map(|name| saved_deck(&mut store, name, &options)).transpose()?;
    if let (true, Some(name)) = (flags.forget, &flags.deck) {
        return forget(&mut store, deck.flatten(), &name.display().to_string(), flags.yes);
    }
    // No deck has the id 0, so one that was never played has no rounds.
    let deck = deck.map(|id| id.unwrap_or(0));
    if flags.output.format == Format::Csv {
        return print_table(
            Format::Csv,
            &history::COLUMNS,
            store.history(deck, options.reverse).map_err(trouble)?.into_iter(),
        );
    }
    let (stats, today) = (store.stats(deck, options.reverse).map_err(trouble)?, system::now().day);
    match flags.output.format {
        Format::Json => print_json(&report(&stats, deck.is_some(), today)),
        _ => print_lines(output::stats::lines(&stats, today)),
    }
}

/// The saved deck that `name` means, if it has been played. Its file may be gone.
fn saved_deck(store: &mut Store, name: &Path, options: &ReadOptions) -> Result<Option<Id>> {
    match Source::named(name).and_then(|source| source.load(options)) {
        Ok(loaded) => Ok(store.played_deck(&loaded)?),
        Err(error) => store.deck_called(&name.to_string_lossy())?.map(Some).ok_or(error),
    }
}

/// Deletes one deck's history, once the user has confirmed it.
fn forget(store: &mut Store, deck: Option<Id>, name: &str, confirmed: bool) -> Result<()> {
    let (mut console, name) = (Console::new(), crate::engine::letters::clean(name));
    let Some(deck) = deck else {
        return Ok(console.say([english!("forget-nothing", deck = name)])?);
    };
    let question =
        english!("forget-question", count = store.round_count(deck)?, deck = &*name) + " ";
    if confirmed || console.ask(&question)?.is_some_and(|typed| typed.eq_ignore_ascii_case("yes")) {
        store.forget(deck)?;
        Ok(console.say([english!("forget-done", deck = name)])?)
    } else {
        Ok(console.say([english!("forget-declined")])?)
    }
}

/// The report as JSON has it.
#[derive(Serialize)]
struct Report<'a> {
    rounds: usize,
    won: usize,
    games: &'a [Record],
    daily_streak: usize,
    due_count: usize,
    learned_count: usize,
    hardest: &'a [Hard],
    cards: Vec<Card<'a>>,
}

/// One reviewed card of the report.
#[derive(Serialize)]
struct Card<'a> {
    answer: &'a str,
    clue: &'a str,
    reversed: bool,
    reviews: u32,
    stability: f32,
    difficulty: f32,
    due_on: String,
}

/// The report for scripts. Cards are listed only for a named deck.
fn report(stats: &Stats, with_cards: bool, today: Day) -> Report<'_> {
    let listed = if with_cards { &stats.cards[..] } else { &[] };
    let cards = listed.iter().map(|card| Card {
        answer: &card.answer,
        clue: &card.clue,
        reversed: card.reversed,
        reviews: card.schedule.reviews,
        stability: card.schedule.stability,
        difficulty: card.schedule.difficulty,
        due_on: date_of(card.schedule.due_day).to_string(),
    });
    Report {
        rounds: stats.games.iter().map(|game| game.rounds).sum(),
        won: stats.games.iter().map(|game| game.won).sum(),
        games: &stats.games,
        daily_streak: stats.daily_streak(today),
        due_count: stats.due(today),
        learned_count: stats.learned(),
        hardest: &stats.hardest,
        cards: cards.collect(),
    }
}
