//! The form on which a host sees how a list was read, mends that, and chooses the game.

use maud::{Markup, html};

use super::problem::Fields;
use super::{USUAL_ROUNDS, WORDS, frame, host_path};
use crate::decks::LoadedDeck;
use crate::engine::letters::Alphabet;
use crate::engine::playable::playable;
use crate::engine::settings::{Game, Marking, Settings};
use crate::formats::ReadOptions;
use crate::html::{layout, preview};
use crate::messages::text;
use crate::native::error::Refused;
use crate::session::{GameOptions, MOST_ROUNDS};

/// One choice of a list: its value and its name.
type Choice = (String, String);

/// How the form says to read the list, apart from its columns.
pub fn read_options(fields: &Fields) -> ReadOptions {
    let field = |name| fields.filled(name).map(String::from);
    ReadOptions {
        language: field("language"),
        reverse: fields.filled("reverse").is_some(),
        columns: None,
        separator: field("separator"),
        encoding: field("encoding"),
        header: fields.filled("header").map(|header| header == "yes"),
        sheet: field("sheet"),
        tags: field("tag").into_iter().collect(),
    }
}

/// The game that the form asks for, or else the one that suits the deck.
fn game(fields: &Fields, loaded: &LoadedDeck) -> Game {
    let asked = Game::ALL.into_iter().find(|game| fields.sent("game") == Some(game.id()));
    asked.unwrap_or_else(|| Game::suiting(&loaded.deck))
}

/// The game and the options that the form asks for.
pub fn game_options(fields: &Fields, loaded: &LoadedDeck) -> Result<GameOptions, Refused> {
    let mut options = GameOptions::usual(game(fields, loaded));
    if let Some(typed) = fields.filled("guesses") {
        let guesses = typed.parse().ok().filter(|n| (1..=Settings::MOST_GUESSES).contains(n));
        options.settings.guesses = guesses.ok_or(Refused::BadGuesses)?;
    }
    if let Some(typed) = fields.filled("rounds") {
        let rounds = typed.parse().ok().filter(|n| (1..=MOST_ROUNDS).contains(n));
        options.rounds = Some(rounds.ok_or(Refused::BadRounds)?);
    }
    if fields.sent("marking") == Some("lenient") {
        options.settings.marking = Marking::Lenient;
    }
    Ok(options)
}

/// A labelled list of choices.
fn select(fields: &Fields, name: &str, label: String, choices: &[Choice]) -> Markup {
    html! {
        div {
            label for=(name) { (label) }
            select id=(name) name=(name) {
                @for (value, shown) in choices {
                    option value=(value) selected[fields.sent(name) == Some(value)] { (shown) }
                }
            }
        }
    }
}

/// A labelled field of text, or of a number up to `most`.
fn entry(fields: &Fields, name: &str, label: String, empty: String, most: Option<u64>) -> Markup {
    html! {
        div {
            label for=(name) { (label) }
            input id=(name) name=(name) value=[fields.sent(name)] placeholder=(empty)
                type=(if most.is_some() { "number" } else { "text" })
                min=[most.map(|_| 1)] max=[most];
        }
    }
}

/// The page of a list at `path`. `loaded` is what was read, unless there was a `problem`.
pub fn page(
    key: &str,
    path: &str,
    fields: &Fields,
    loaded: Option<&LoadedDeck>,
    problem: Option<&str>,
) -> Markup {
    let body = html! {
        p { a href=(host_path(key)) { (text!(WORDS, "choose-another-list")) } }
        h1 { (text!(WORDS, "list-heading")) }
        (layout::alert(problem))
        @if let Some(loaded) = loaded { (preview::of(WORDS, loaded)) }
        form.columns method="post" action=(path) {
            section.panel { (game_fields(path, fields, loaded)) }
            section.panel { (reading_fields(fields, loaded)) }
        }
    };
    frame::page(text!(WORDS, "list-title"), "wide", body)
}

/// What the game that suits it would pass over in a list.
fn passed_over(loaded: &LoadedDeck) -> Vec<String> {
    let mut lines = Vec::new();
    // Of a vocabulary list, Book Title passes over nearly all, and nobody expects otherwise.
    let game = if loaded.deck.titles { Game::Title } else { Game::Puzzle };
    for (flaw, count) in playable(&loaded.deck, Settings::usual(game), None).passed_over {
        lines.push(WORDS.passed_over(&WORDS.game_name(game), count, flaw));
    }
    lines
}

/// The fields that choose the game.
fn game_fields(path: &str, fields: &Fields, loaded: Option<&LoadedDeck>) -> Markup {
    let chosen = loaded.map_or(Game::Quiz, |loaded| game(fields, loaded));
    let usual = loaded.map_or(USUAL_ROUNDS, |loaded| USUAL_ROUNDS.min(loaded.deck.len() as u64));
    let rounds =
        entry(fields, "rounds", text!(WORDS, "field-rounds"), usual.to_string(), Some(MOST_ROUNDS));
    let guesses = entry(
        fields,
        "guesses",
        text!(WORDS, "field-guesses"),
        text!(WORDS, "as-usual"),
        Some(Settings::MOST_GUESSES.into()),
    );
    let markings = [
        ("strict".to_owned(), text!(WORDS, "marking-strict")),
        ("lenient".to_owned(), text!(WORDS, "marking-lenient")),
    ];
    html! {
        h2 { (text!(WORDS, "choose-game")) }
        fieldset {
            legend { (text!(WORDS, "field-game")) }
            @for game in Game::ALL {
                label.choice {
                    input type="radio" name="game" value=(game.id()) checked[game == chosen];
                    span { strong { (WORDS.game_name(game)) } ": " (WORDS.game_summary(game)) }
                }
            }
        }
        @for line in loaded.iter().flat_map(|loaded| passed_over(loaded)) { p.aside { (line) } }
        div.pair { (rounds) (guesses) }
        (select(fields, "marking", text!(WORDS, "field-marking"), &markings))
        div.actions {
            button.primary { (text!(WORDS, "open-room")) }
            button formmethod="get" formaction={ (path) "/worksheet" } {
                (text!(WORDS, "print-worksheet"))
            }
        }
    }
}

/// The fields that mend how the list is read.
fn reading_fields(fields: &Fields, loaded: Option<&LoadedDeck>) -> Markup {
    let as_found = || text!(WORDS, "as-found");
    let mut languages: Vec<Choice> = Vec::new();
    for known in Alphabet::all() {
        if let (Some(tag), Some(name)) = (known.tag(), known.name()) {
            languages.push((tag.to_owned(), format!("{name} ({tag})")));
        }
    }
    languages.sort_by(|a, b| a.1.cmp(&b.1));
    languages.insert(0, (String::new(), as_found()));

    let mut answers = vec![(String::new(), as_found())];
    for (number, name) in (1..).zip(loaded.iter().flat_map(|loaded| &loaded.report.all_columns)) {
        answers.push((format!("{number}"), format!("{number}: {name}")));
    }
    let mut clues = answers.clone();
    clues.push(("none".to_owned(), text!(WORDS, "no-column")));
    let headers = [
        (String::new(), as_found()),
        ("yes".to_owned(), text!(WORDS, "field-header-yes")),
        ("no".to_owned(), text!(WORDS, "field-header-no")),
    ];
    let rare = ["sheet", "tag", "header", "separator", "encoding"];
    html! {
        h2 { (text!(WORDS, "mend-heading")) }
        (select(fields, "language", text!(WORDS, "field-language"), &languages))
        div.pair {
            (select(fields, "answer", text!(WORDS, "field-answer-column"), &answers))
            (select(fields, "clue", text!(WORDS, "field-clue-column"), &clues))
        }
        label.choice {
            input type="checkbox" name="reverse" value="yes"
                checked[fields.filled("reverse").is_some()];
            span { (text!(WORDS, "field-reverse")) }
        }
        details open[rare.iter().any(|name| fields.filled(name).is_some())] {
            summary { (text!(WORDS, "mend-more")) }
            div.pair {
                (entry(fields, "sheet", text!(WORDS, "field-sheet"), text!(WORDS, "all"), None))
                (entry(fields, "tag", text!(WORDS, "field-tag"), text!(WORDS, "all"), None))
                (select(fields, "header", text!(WORDS, "field-header"), &headers))
                (entry(fields, "separator", text!(WORDS, "field-separator"), as_found(), None))
                (entry(fields, "encoding", text!(WORDS, "field-encoding"), as_found(), None))
            }
        }
        div.actions { button formmethod="get" { (text!(WORDS, "read-again")) } }
    }
}
