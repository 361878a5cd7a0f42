//! `stats`: progress as a report, and the forgetting of one deck's.

use std::path::Path;

use serde::Serialize;

use super::check_options_have_a_deck;
use super::printing::{print_json, print_lines, print_table};
use crate::decks::LoadedDeck;
use crate::formats::ReadOptions;
use crate::messages::english;
use crate::native::cli::Mode;
use crate::native::cli::learning::StatsFlags;
use crate::native::cli::options::Format;
use crate::native::database::ProgressFile;
use crate::native::error::{Misuse, Result};
use crate::native::line::Console;
use crate::native::sources::Source;
use crate::native::{output, system};
use crate::progress::day::{Day, date_of};
use crate::progress::stats::{Hard, Record, Stats};
use crate::progress::{Id, Store, history};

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
    let mut store = ProgressFile::for_report(!mode.no_save, false)?;
    let trouble = ProgressFile::unusable;
    let mut deck = None;
    if let Some(name) = &flags.deck {
        let (loaded, own) = saved_deck(&mut store, name, &options)?;
        if flags.forget {
            return forget(
                &mut store,
                own,
                loaded.as_ref(),
                &name.display().to_string(),
                flags.yes,
            );
        }
        // No deck has the id 0, so one that was never played has no rounds.
        deck = Some(own.unwrap_or(0));
        if let Some(loaded) = loaded
            && let Some((copy, id)) = store.preview(own, &loaded)?
        {
            store = copy;
            deck = Some(id);
        }
    }
    if flags.output.format == Format::Csv {
        let mut failure = None;
        // The rows are streamed, so an error ends them and is reported afterwards.
        let rows = store.history(deck, options.reverse).map_while(|row| match row {
            Ok(row) => Some(row),
            Err(cause) => {
                failure = Some(cause);
                None
            }
        });
        print_table(Format::Csv, &history::COLUMNS, rows)?;
        return failure.map_or(Ok(()), |cause| Err(trouble(cause)));
    }
    let today = store.now_in(deck, system::now()).map_err(trouble)?.day;
    let stats = store.stats(deck, options.reverse, today).map_err(trouble)?;
    match flags.output.format {
        Format::Json => print_json(&report(&stats, deck.is_some(), today)),
        _ => print_lines(output::stats::lines(&stats, today)),
    }
}

/// The list that `name` means, unless its file is gone, and its saved deck, if it has been played.
fn saved_deck(
    store: &mut Store,
    name: &Path,
    options: &ReadOptions,
) -> Result<(Option<LoadedDeck>, Option<Id>)> {
    match Source::named(name).and_then(|source| source.load(options)) {
        Ok(loaded) => {
            let deck = store.played_deck(&loaded)?;
            Ok((Some(loaded), deck))
        }
        Err(error) => Ok((None, Some(store.deck_called(&name.to_string_lossy())?.ok_or(error)?))),
    }
}

/// Deletes one deck's history, once the user has confirmed it. A copy that has none of its own yet
/// will then not start from its original's.
fn forget(
    store: &mut Store,
    deck: Option<Id>,
    loaded: Option<&LoadedDeck>,
    name: &str,
    confirmed: bool,
) -> Result<()> {
    let mut console = Console::new();
    let name = crate::engine::letters::clean(name);
    let preview = loaded.map(|loaded| store.preview(deck, loaded)).transpose()?.flatten();
    let count = match (preview, deck) {
        (Some((copy, id)), _) => copy.round_count(id)?,
        (None, Some(id)) => store.round_count(id)?,
        (None, None) => return Ok(console.say([english!("forget-nothing", deck = name)])?),
    };
    let question = english!("forget-question", count = count, deck = &*name) + " ";
    if confirmed || console.ask(&question)?.is_some_and(|typed| typed.eq_ignore_ascii_case("yes")) {
        if store.file_decks()?.iter().any(|file| Some(file.id) == deck && file.list.is_some())
            || loaded.is_some_and(LoadedDeck::is_kept)
        {
            output::notice(&english!("forget-in-backups"));
        }
        store.forget(deck, loaded)?;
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
    suspended: bool,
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
        suspended: card.is_suspended,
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
