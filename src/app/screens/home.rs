//! The first screen: what the player was doing, what is due, their lists, and a game at one press.

use chrono::NaiveDate;
use maud::{Markup, html};

use super::backups;
use super::frame::{self, button, tile};
use super::parts::{self, Listed, Workload};
use super::starters::{daily_result, daily_tile, evil_tile, sign};
use crate::app::action::Action;
use crate::app::draft::{Draft, Purpose};
use crate::app::preferences::Preferences;
use crate::decks::BUILTIN;
use crate::decks::builtin::Builtin;
use crate::engine::settings::{AnswerBy, Game};
use crate::html::fields::Fields;
use crate::html::layout::Page;
use crate::html::{form, game_form};
use crate::messages::{Messages, text};
use crate::session::Daily;

/// What the player did last.
pub struct Latest {
    /// The form that started it.
    pub start: Fields,
    /// The names of its lists and tags.
    pub names: Vec<String>,
    /// Whether it is there to go on with.
    pub is_under_way: bool,
}

/// All that the screen shows.
pub struct Home {
    /// What the player did last, if its lists are still here.
    pub latest: Option<Latest>,
    /// How many cards are due in all.
    pub due: usize,
    /// Their lists, removed ones too.
    pub lists: Vec<Listed>,
    /// What they have typed, and not kept.
    pub drafts: Vec<Draft>,
    /// What they have typed in the box for words.
    pub words: String,
    /// Today's daily.
    pub daily: Daily,
    /// Whether any list or round is saved.
    pub has_saved: bool,
    /// Whether the mark book has anything.
    pub has_marks: bool,
    /// The date of the last backup, if there has been one.
    pub last_backup: Option<NaiveDate>,
    /// Whether much has been done that is in none.
    pub needs_backup: bool,
}

/// The screen.
pub fn page(preferences: &Preferences, home: &Home) -> Page {
    let messages = preferences.messages;
    let has_lists = home.lists.iter().any(|list| list.removal.is_none()) || !home.drafts.is_empty();
    let games = html! {
        div.starters {
            @for game in Game::ALL {
                (tile(Action::Play, &[("game", game.id())], sign(game), messages.game_name(game), messages.game_summary(game, None)))
            }
            (daily_tile(messages, &home.daily, &[]))
            (evil_tile(messages, &[]))
        }
        (daily_result(messages, &home.daily))
    };
    let body = html! {
        h1.is-small[has_lists] { (text!(messages, "motto")) }
        @if home.latest.is_some() || home.due > 0 || home.has_marks {
            div.starters.leading {
                @if let Some(latest) = &home.latest { (go_on(messages, latest)) }
                @if home.due > 0 {
                    (tile(Action::Review, &[], "↻", text!(messages, "review"), text!(messages, "review-summary", count = home.due)))
                }
                @if home.has_marks {
                    (tile(Action::Marks, &[], "✓×", text!(messages, "mark-book"), text!(messages, "mark-book-summary")))
                }
            }
        }
        @if has_lists {
            h2 { (text!(messages, "your-lists")) }
            (own_lists(messages, home))
        }
        (removed_lists(messages, &home.lists))
        @if home.needs_backup { (backups::reminder(messages, home.last_backup)) }
        @if has_lists || home.latest.is_some() { h2 { (text!(messages, "home-games")) } }
        (games)
        (records(preferences, home))
        div.columns.spaced {
            section.panel { (opener(messages, &home.words)) }
            section.panel {
                h2 { (text!(messages, "built-in-lists")) }
                div.actions {
                    @for deck in Builtin::all() { (button(Action::List, &[("list", &format!("{BUILTIN}{}", deck.name))], messages.builtin_name(deck), "")) }
                }
            }
            section.panel { (settings(preferences)) }
        }
    };
    Page { title: text!(messages, "home"), class: "wide home", body }
}

/// The button that goes on with what the player did last.
fn go_on(messages: Messages, Latest { start, names, is_under_way }: &Latest) -> Markup {
    let game = game_form::game_in(start).unwrap_or(Game::Puzzle);
    let what = match start.choice("go") {
        Some(Action::Daily) => text!(messages, "daily"),
        Some(Action::Review) => text!(messages, "review"),
        Some(Action::Project) => text!(messages, "play-here"),
        _ if start.has("evil") => text!(messages, "evil-puzzle"),
        _ if start.has("dictate") => text!(messages, "spelling"),
        _ if names.is_empty() => messages.game_name(game),
        _ => messages.kind_of_room(Some(game)),
    };
    let way = start.choice("answer-by").filter(|&way| way != AnswerBy::Typing);
    let mut parts = vec![what];
    parts.extend(way.map(|way| messages.way(way)));
    let summary = [&parts, &names[..]].concat().join(" · ");
    if !is_under_way && start.choice("go") == Some(Action::Review) {
        return tile(Action::GoOn, &[], "↻", text!(messages, "review"), names.join(" · "));
    }
    let label =
        if *is_under_way { text!(messages, "go-on-with") } else { text!(messages, "play-again") };
    tile(Action::GoOn, &[], "▶", label, summary)
}

/// A button for each of the player's lists, and for each that they have not kept yet.
fn own_lists(messages: Messages, home: &Home) -> Markup {
    let kept: Vec<&Listed> = home.lists.iter().filter(|list| list.removal.is_none()).collect();
    html! {
        div.shelf {
            @for list in &kept {
                (frame::form(Action::List, &[("list", &list.id.to_string())], html! {
                    button {
                        strong { bdi { (list.name) } } " "
                        span {
                            (text!(messages, "cards", count = list.card_count))
                            @let Workload { due, new, .. } = list.workload;
                            @if due > 0 { " · " b { (text!(messages, "due-count", count = due)) } }
                            @if new > 0 { " · " i { (text!(messages, "new-count", count = new)) } }
                        }
                    }
                }))
            }
            @for draft in &home.drafts {
                (frame::form(Action::Draft, &[("draft", &draft.id)], html! {
                    button.unkept { strong { bdi { (draft.name) } } " " span { (draft_state(messages, draft)) } }
                }))
            }
        }
        div.actions {
            button type="button" data-focus="words" { (text!(messages, "open-list")) }
            @if kept.len() > 1 { (button(Action::Together, &[], text!(messages, "choose-several"), "")) }
        }
    }
}

/// What a draft is waiting for.
fn draft_state(messages: Messages, draft: &Draft) -> String {
    match draft.purpose {
        Purpose::New => text!(messages, "not-kept-yet"),
        Purpose::Add(_) | Purpose::Update(_) => text!(messages, "not-added-yet"),
    }
}

/// The lists that were removed, each with a way to put it back and one to delete it for good.
fn removed_lists(messages: Messages, lists: &[Listed]) -> Markup {
    let removed: Vec<(&Listed, i64)> =
        lists.iter().filter_map(|list| Some((list, list.removal?))).collect();
    html! {
        @if !removed.is_empty() {
            details.removed {
                summary { (text!(messages, "removed-lists", count = removed.len())) }
                @for (list, stamp) in removed {
                    p { strong { bdi { (list.name) } } " " small { (text!(messages, "cards", count = list.card_count)) } }
                    div.actions {
                        (frame::undo(list.id, stamp, text!(messages, "put-back"), ""))
                        (button(Action::Erase, &[("list", &list.id.to_string())], text!(messages, "erase"), "danger"))
                    }
                }
            }
        }
    }
}

/// The ways to add a list.
fn opener(messages: Messages, words: &str) -> Markup {
    let paste = html! {
        label for="words" { (text!(messages, "paste-label")) }
        textarea #words name="text" rows="3" dir="auto" spellcheck="false" autocapitalize="off" data-live { "\n" (words) }
        button.primary name="go" value=(Action::Paste) { (text!(messages, "paste-button")) }
    };
    html! {
        h2 { (text!(messages, "open-list")) }
        (frame::form(Action::TypeWords, &[], paste))
        div.actions {
            (parts::file_button(Action::Open, &[], text!(messages, "choose-files"), true))
            (button(Action::NewList, &[], text!(messages, "start-empty"), ""))
        }
        p.aside { (text!(messages, "open-list-how")) }
    }
}

/// The ways to the stats, to backups and, unless it is at the top, to the mark book.
fn records(preferences: &Preferences, home: &Home) -> Markup {
    let messages = preferences.messages;
    html! {
        div.actions {
            (button(Action::Stats, &[], text!(messages, "home-stats"), ""))
            (button(Action::Backups, &[], text!(messages, "backups"), ""))
            @if !home.has_marks { (button(Action::Marks, &[], text!(messages, "mark-book"), "")) }
        }
        @if home.has_saved {
            @if !home.needs_backup { (backups::standing(messages, home.last_backup)) }
            (backups::safari_warning(preferences))
        }
    }
}

/// The settings.
fn settings(preferences: &Preferences) -> Markup {
    let Preferences { messages, settings, .. } = preferences;
    let messages = *messages;
    html! {
        h2 { (text!(messages, "settings")) }
        form data-preview {
            (form::hidden("go", Action::Settings))
            (form::interface(messages, settings))
            @if messages.tag() != "en" { p.aside { (text!(messages, "translated-by-model")) } }
            div.needs-voice { (form::tick(settings, "says", text!(messages, "says-words"))) }
        }
    }
}
