//! The host's first page: choose a list, or go back to a room.

use std::sync::Arc;

use axum::extract::{Path, State};
use maud::{Markup, html};

use super::{Site, board, host_path, layout, lock};
use crate::messages;
use crate::native::library;
use crate::native::output::notice;

/// `GET /host/{key}`.
pub async fn page(State(site): State<Arc<Site>>, Path(key): Path<String>) -> Markup {
    render(&site, &key, None).await
}

/// The page, with why the last list was refused if it was.
pub async fn render(site: &Site, key: &str, problem: Option<&str>) -> Markup {
    let decks = tokio::task::spawn_blocking(|| library::list(&mut |problem| notice(&problem)))
        .await
        .unwrap_or_default();
    let (home, classroom) = (host_path(key), lock(&site.classroom));
    let way = |title: &str, button: &str, field: Markup| {
        html! {
            form.panel method="post" action={ (home) "/lists" } enctype="multipart/form-data" {
                h3 { (title) }
                (field)
                button.primary { (button) }
            }
        }
    };
    let body = html! {
        h1 { "Host a game" }
        p { "This page is private: anyone with its address can run your rooms." }
        (layout::alert(problem))
        (board::reach_warning(site))
        h2 { "Choose a list" }
        div.columns {
            ({
                way(
                    "Upload a file",
                    "Upload",
                    html! {
                        label for = "file" {
                        "A spreadsheet, text file, Anki deck or library export" } input #
                        file name = "file" type = "file" required;
                    },
                )
            })
            ({
                way(
                    "Paste words",
                    "Use these words",
                    html! {
                        label for = "words" {
                        "One word on each line, or a word, a comma and its meaning" }
                        textarea # words name = "words" rows = "4" required dir = "auto"
                        spellcheck = "false" {}
                    },
                )
            })
            ({
                way(
                    "Pick a deck",
                    "Use this deck",
                    html! {
                        label for = "deck" { "Built in, or added on this computer" }
                        select # deck name = "deck" { @ for deck in & decks { option
                        value = (deck.source.argument()) { (deck.name)
                        " ("(messages::count(deck.card_count, "card")) ")" } } }
                    },
                )
            })
        }
        @if !classroom.rooms.is_empty() {
            h2 { "Your rooms" }
            ul.cards {
                @for room in classroom.rooms.iter().rev() {
                    li {
                        a href={ (home) "/rooms/" (room.id) } { (layout::name(room.setup())) }
                        " "
                        span {
                            (room.fixed.code)
                            ", "
                            (messages::count(room.players.len(), "player"))
                            ", "
                            @if room.open { "open" } @else { "closed" }
                        }
                    }
                }
            }
        }
    };
    layout::page("Host a game", "wide", body)
}
