//! The form on which a host sees how a list was read, mends that, and chooses the game.

use anyhow::{Context, Result};
use maud::{Markup, html};

use super::problem::Fields;
use super::{USUAL_ROUNDS, host_path, layout};
use crate::engine::letters::Alphabet;
use crate::engine::settings::{Game, Marking, Settings};
use crate::formats::ReadOptions;
use crate::messages::{self, Messages};
use crate::native::library::LoadedDeck;
use crate::native::output::table;
use crate::native::rooms::room::MOST_ROUNDS;
use crate::session::GameOptions;

/// How many cards, and how many skipped rows, are shown.
const SAMPLE: usize = 8;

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
pub fn plan(fields: &Fields, loaded: &LoadedDeck) -> Result<GameOptions> {
    let game = Game::ALL
        .into_iter()
        .find(|game| fields.sent("game") == Some(game.id()))
        .unwrap_or(Game::suiting(&loaded.deck));
    let number = |name: &str, most: u64| {
        let checked = |text: &str| text.parse().ok().filter(|number| (1..=most).contains(number));
        fields
            .filled(name)
            .map(|text| {
                checked(text).with_context(|| format!("{name} must be a number from 1 to {most}"))
            })
            .transpose()
    };
    let guesses = number("guesses", Settings::MOST_GUESSES.into())?
        .map_or(game.usual_guesses(), |guesses: u64| guesses as u32);
    let marking =
        if fields.sent("marking") == Some("lenient") { Marking::Lenient } else { Marking::Strict };
    Ok(GameOptions {
        settings: Settings { game, guesses, marking },
        rounds: number("rounds", MOST_ROUNDS)?,
        ..GameOptions::usual(game)
    })
}

/// A labelled list of choices, each a value and its name.
fn choice(
    fields: &Fields,
    name: &str,
    label: &str,
    options: impl IntoIterator<Item = (String, String)>,
) -> Markup {
    html! {
        div {
            label for=(name) { (label) }
            select id=(name) name=(name) {
                @for (value, text) in options {
                    option value=(value) selected[fields.sent(name) == Some(&value)] { (text) }
                }
            }
        }
    }
}

/// A labelled field of text, or of a number up to `most`.
fn entry(fields: &Fields, name: &str, label: &str, empty: &str, most: Option<u64>) -> Markup {
    html! {
        div {
            label for=(name) { (label) }
            input
                id=(name)
                name=(name)
                value=[fields.sent(name)]
                placeholder=(empty)
                type=(if most.is_some() { "number" } else { "text" })
                min=[most.map(|_| 1)]
                max=[most];
        }
    }
}

/// A value and its name.
fn option(value: &str, text: &str) -> (String, String) {
    (value.to_owned(), text.to_owned())
}

/// The page of a list at `path`. `loaded` is what was read, unless there was a `problem`.
pub fn page(
    key: &str,
    path: &str,
    fields: &Fields,
    loaded: Option<&LoadedDeck>,
    problem: Option<&str>,
) -> Markup {
    let as_found = || [option("", "As found")].into_iter();
    let mut languages: Vec<(String, String)> = Alphabet::all()
        .iter()
        .filter_map(|known| {
            Some(option(known.tag()?, &format!("{} ({})", known.name()?, known.tag()?)))
        })
        .collect();
    languages.sort_by(|a, b| a.1.cmp(&b.1));
    let columns = || {
        loaded.into_iter().flat_map(|loaded| (1..).zip(&loaded.report.all_columns)).map(
            |(number, name): (usize, _)| option(&number.to_string(), &format!("{number}: {name}")),
        )
    };
    let game = loaded
        .and_then(|loaded| plan(fields, loaded).ok())
        .map_or(Game::Quiz, |plan| plan.settings.game);
    let body = html! {
        p {
            a href=(host_path(key)) { "← Choose another list" }
        }
        h1 { "Check the list, then play" }
        (layout::alert(problem))
        @if let Some(loaded) = loaded { (findings(loaded)) }
        form.columns method="post" action=(path) {
            section.panel {
                h2 { "Choose the game" }
                fieldset {
                    legend { "Game" }
                    @for one in Game::ALL {
                        label.choice {
                            input type="radio" name="game" value=(one.id()) checked[one == game];
                            span {
                                strong { (messages::game_name(one)) }
                                ": "
                                (messages::game_summary(one))
                            }
                        }
                    }
                }
                div.pair {
                    ({
                        entry(
                            fields,
                            "rounds",
                            "Rounds",
                            &loaded
                                .map_or(
                                    USUAL_ROUNDS,
                                    |loaded| USUAL_ROUNDS.min(loaded.deck.len() as u64),
                                )
                                .to_string(),
                            Some(MOST_ROUNDS),
                        )
                    })
                    ({
                        entry(
                            fields,
                            "guesses",
                            "Guesses",
                            "As usual",
                            Some(Settings::MOST_GUESSES.into()),
                        )
                    })
                }
                ({
                    choice(
                        fields,
                        "marking",
                        "Marking in the quiz",
                        [
                            option("strict", "Strict"),
                            option("lenient", "Lenient: forgive accents and small slips"),
                        ],
                    )
                })
                div.actions {
                    button.primary { "Open a room" }
                    button formmethod="get" formaction={ (path) "/worksheet" } {
                        "Print a worksheet"
                    }
                }
            }
            section.panel {
                h2 { "Not read rightly?" }
                ({
                    choice(
                        fields,
                        "language",
                        "Language of the answers",
                        as_found().chain(languages),
                    )
                })
                div.pair {
                    ({
                        choice(
                            fields,
                            "answer",
                            "Answer column",
                            as_found().chain(columns()),
                        )
                    })
                    ({
                        choice(
                            fields,
                            "clue",
                            "Clue column",
                            as_found().chain(columns()).chain([option("none", "None")]),
                        )
                    })
                }
                label.choice {
                    input
                        type="checkbox"
                        name="reverse"
                        value="yes"
                        checked[fields.filled("reverse").is_some()];
                    span { "Swap answers and clues" }
                }
                details
                    open[
                        ["sheet", "tag", "header", "separator", "encoding"]
                            .iter()
                            .any(|name| fields.filled(name).is_some())
                    ]
                {
                    summary { "More ways to read it" }
                    div.pair {
                        (entry(fields, "sheet", "Sheet", "All", None))
                        (entry(fields, "tag", "Category, shelf or tag", "All", None))
                        ({
                            choice(
                                fields,
                                "header",
                                "First row",
                                as_found()
                                    .chain([
                                        option("yes", "Column names"),
                                        option("no", "A card"),
                                    ]),
                            )
                        })
                        (entry(fields, "separator", "Separator", "As found", None))
                        (entry(fields, "encoding", "Encoding", "As found", None))
                    }
                }
                div.actions {
                    button formmethod="get" { "Read it again" }
                }
            }
        }
    };
    layout::page("Check the list", "wide", body)
}

/// What was found in the list, with its first cards and any skipped rows.
fn findings(loaded: &LoadedDeck) -> Markup {
    let (header, rows) = table::cards(&loaded.deck, SAMPLE);
    let report = &loaded.report;
    html! {
        div.columns {
            section {
                h2 {
                    bdi { (loaded.label) }
                }
                dl {
                    @for (name, value) in Messages::ENGLISH.for_forms().findings(loaded) {
                        dt { (name) }
                        dd { (value) }
                    }
                }
                @if report.skipped_count > 0 {
                    h3 { "Skipped " (messages::count(report.skipped_count, "row")) }
                    ul {
                        @for row in report.skipped.iter().take(SAMPLE) {
                            li { (Messages::ENGLISH.for_forms().skipped(row)) }
                        }
                    }
                }
            }
            section {
                h2 { "First cards" }
                table {
                    thead {
                        tr {
                            @for name in header {
                                th { (name) }
                            }
                        }
                    }
                    tbody {
                        @for row in rows {
                            tr {
                                @for cell in row {
                                    td dir="auto" { (cell) }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
