//! `stats`: progress as a report, and the forgetting of one deck's.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::{print, print_json, print_table};
use crate::cli::Mode;
use crate::cli::learning::StatsFlags;
use crate::cli::options::Format;
use crate::formats::ReadOptions;
use crate::library::Source;
use crate::progress::day::{Day, Now, date_of};
use crate::progress::schedule::Grade;
use crate::progress::stats::{Reviewed, Stats};
use crate::progress::{self, Id, Store, history};
use crate::sitting::Misuse;
use crate::ui::line::Console;
use crate::ui::{self, messages};

/// Prints progress, or forgets a deck's.
pub fn run(flags: StatsFlags, mode: Mode) -> Result<()> {
    let options: ReadOptions = flags.read.into();
    ensure!(
        options.tags.is_empty(),
        Misuse("history is kept by deck and not by tag; leave out --tag".to_owned())
    );
    ensure!(
        flags.deck.is_some() || options == ReadOptions::default(),
        Misuse("deck options need a deck; name one".to_owned())
    );
    ensure!(
        !(flags.forget && mode.no_save),
        Misuse("--forget changes saved progress; leave out --no-save".to_owned())
    );
    ensure!(
        !(flags.forget && options.reverse),
        Misuse("--forget takes both directions of a deck; leave out --reverse".to_owned())
    );
    let file = progress::path()?;
    let trouble = || {
        format!(
            "{} cannot be used; move it away to start afresh, or set GUESSWORK_HOME",
            file.display()
        )
    };
    let mut store = match Store::existing().with_context(trouble)? {
        Some(_) if !mode.no_save => Store::open().with_context(trouble)?,
        other => Store::scratch(other)?,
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
            store.history(deck, options.reverse).with_context(trouble)?.into_iter(),
        );
    }
    let (stats, today) =
        (store.stats(deck, options.reverse).with_context(trouble)?, Now::read().day);
    match flags.output.format {
        Format::Json => print_json(&as_json(&stats, deck.is_some(), today)),
        _ => print(|out| {
            ui::stats::lines(&stats, today).iter().try_for_each(|line| writeln!(out, "{line}"))
        }),
    }
}

/// The saved deck that `name` means, if it has been played. Its file may be gone.
fn saved_deck(store: &mut Store, name: &Path, options: &ReadOptions) -> Result<Option<Id>> {
    match Source::named(name).and_then(|source| source.load(options)) {
        Ok(loaded) => store.played_deck(&loaded),
        Err(error) => store.deck_called(&name.to_string_lossy())?.map(Some).ok_or(error),
    }
}

/// Deletes one deck's history, once the user has confirmed it.
fn forget(store: &mut Store, deck: Option<Id>, name: &str, confirmed: bool) -> Result<()> {
    let (mut console, name) = (Console::new(), crate::engine::letters::clean(name));
    let Some(deck) = deck else {
        return Ok(console.say([format!("There is no history of {name} to forget.")])?);
    };
    let question = format!(
        "Forget {} of {name}, and its review schedule, for good? Type yes: ",
        messages::count(store.round_count(deck)?, "round")
    );
    if confirmed || console.ask(&question)?.is_some_and(|typed| typed.eq_ignore_ascii_case("yes")) {
        store.forget(deck)?;
        Ok(console.say([format!("The history of {name} is forgotten.")])?)
    } else {
        Ok(console.say(["Nothing was forgotten."])?)
    }
}

/// The report as JSON has it. Cards are listed only for a named deck.
fn as_json(stats: &Stats, with_cards: bool, today: Day) -> Value {
    // Through text, so that 2.3065 does not gain the noise of a wider float.
    let short = |number: f32| number.to_string().parse::<f64>().unwrap_or_default();
    let card = |Reviewed { answer, clue, reversed, schedule }: &Reviewed| {
        json!({
            "answer": answer,
            "clue": clue,
            "reversed": reversed,
            "reviews": schedule.reviews,
            "stability": short(schedule.stability),
            "difficulty": short(schedule.difficulty),
            "due_on": date_of(schedule.due_day).to_string(),
        })
    };
    json!({
        "rounds": stats.games.iter().map(|game| game.rounds).sum::<usize>(),
        "won": stats.games.iter().map(|game| game.won).sum::<usize>(),
        "games": stats.games,
        "daily_streak": stats.daily_streak(today),
        "due_count": stats.count(|card| card.due_day <= today),
        "learned_count": stats.count(|card| card.grade != Grade::Again),
        "hardest": stats.hardest,
        "cards": stats.cards.iter().filter(|_| with_cards).map(card).collect::<Value>(),
    })
}
