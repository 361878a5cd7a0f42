//! The host's page for one room.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::IntoResponse;
use maud::{Markup, html};

use super::host_actions::{Action, button, form};
use super::problem::Answer;
use super::site::{Site, lock};
use super::{HOST_MESSAGES, board, frame, host_marks, host_path, host_questions, host_room_path};
use crate::class::{LONGEST_NAME, Purpose, score_of};
use crate::html::fields::Fields;
use crate::html::worksheet::Paper;
use crate::html::{form, game_form, layout, speech};
use crate::messages::text;
use crate::native::error::Error;
use crate::native::rooms::player::Listed;
use crate::native::rooms::register::Register;
use crate::native::rooms::room::Heading;

/// How many of the most missed words are listed.
const MOST_MISSED: usize = 10;

/// `GET /host/{key}/rooms/{room}`: the room or, by its query, its marks, a player or a question.
pub async fn page(
    State(site): State<Arc<Site>>,
    Path((key, id)): Path<(String, String)>,
    query: Fields,
) -> Answer {
    let home = host_path(&key);
    let paint = move |site: &Site, room: Register| {
        let player = room.players.iter().find(|player| query.number("player") == Some(player.id));
        match player {
            Some(player) if query.has("remove") => host_questions::remove(player),
            Some(player) => host_marks::player_page(&room, player),
            None if query.has("marks") => host_marks::page(&room),
            None if query.has("delete") => host_questions::delete(&room),
            None if query.has("release") => host_questions::release(&room),
            None => room_page(site, &key, &room, query.has("answers")),
        }
    };
    match site.with_register(&id, paint).await {
        Err(Error::DamagedRoom { name, .. }) => {
            Ok((StatusCode::GONE, host_questions::damaged(&name, &home)).into_response())
        }
        page => Ok(page?.into_response()),
    }
}

/// The room with its controls, and with the `answers` of missed cards if asked.
fn room_page(site: &Site, key: &str, room: &Register, answers: bool) -> Markup {
    let Register { heading, assignment, .. } = room;
    let here = host_room_path(key, &room.heading.id);
    let body = html! {
        p { a href=(host_path(key)) { (text!(HOST_MESSAGES, "all-rooms")) } }
        h1 { (frame::room_name(HOST_MESSAGES, heading, assignment)) }
        p.aside {
            @if let Some(date) = frame::room_date(heading) { (date) " · " }
            (HOST_MESSAGES.extent(assignment.rounds(), assignment.settings()))
        }
        (board::invitation(HOST_MESSAGES, site, heading))
        (hiding(site, key, heading))
        div.actions {
            a.button.primary href={ "/board/" (heading.board) } target="_blank" rel="noopener" {
                (text!(HOST_MESSAGES, "open-board"))
            }
            @if assignment.purpose.withholds_marks() && heading.is_released {
                (button(Action::Withhold, text!(HOST_MESSAGES, "withhold-marks"), ""))
            } @else if assignment.purpose.withholds_marks() {
                (form(Action::Release, "", html! { button name="warn" value="yes" { (text!(HOST_MESSAGES, "release-marks")) } }))
            }
            @if heading.is_open {
                (button(Action::Close, text!(HOST_MESSAGES, "close-room"), ""))
            } @else {
                (button(Action::Open, text!(HOST_MESSAGES, "reopen-room"), ""))
            }
        }
        p.aside { (text!(HOST_MESSAGES, "project-the-board")) }
        (dictation(room))
        div.columns {
            section { (players(room)) }
            section {
                (most_missed(room, answers))
                div.actions {
                    a.button href="?marks" { (text!(HOST_MESSAGES, "check-marks")) }
                    a.button href={ (here) "/results.csv" } { (text!(HOST_MESSAGES, "download-results")) }
                    a.button href={ (here) "/answers.csv" } { (text!(HOST_MESSAGES, "download-answers")) }
                    a.button href={ (here) "/marks.json" } { (text!(HOST_MESSAGES, "download-marks")) }
                }
                p.aside { (text!(HOST_MESSAGES, "download-marks-how")) }
            }
        }
        noscript { p { a href="" { (text!(HOST_MESSAGES, "refresh")) } } }
        div.columns.spaced {
            @if heading.is_open && assignment.purpose.allows_help() { (projector(room.teams)) }
            (again(room))
            form.panel action={ (here) "/worksheet" } {
                h2 { (text!(HOST_MESSAGES, "on-paper")) }
                (Paper::fields(HOST_MESSAGES, &Fields::default(), assignment.purpose == Purpose::Practice && assignment.settings().dictates))
                (form::interface(HOST_MESSAGES, &Fields::default()))
                button { (text!(HOST_MESSAGES, "print-worksheet")) }
            }
        }
        (form(Action::RenameRoom, "entry spaced", html! {
            label for="name" { (text!(HOST_MESSAGES, "room-name")) }
            div.row {
                input #name name="name" type="text" value=(heading.name) required dir="auto" maxlength=(LONGEST_NAME);
                button { (text!(HOST_MESSAGES, "rename")) }
            }
        }))
        a.button.danger href="?delete" { (text!(HOST_MESSAGES, "delete-room")) }
    };
    frame::page(HOST_MESSAGES, heading.name.clone(), "wide live", body)
}

/// That a room is hidden for a test, or which rooms are hidden for it.
fn hiding(site: &Site, key: &str, heading: &Heading) -> Markup {
    let hidden = lock(&site.rooms).store.hidden_for(&heading.id).unwrap_or_default();
    html! {
        @if heading.is_hidden {
            div.note { p { (text!(HOST_MESSAGES, "room-is-hidden")) } (button(Action::Show, text!(HOST_MESSAGES, "show-room"), "")) }
        }
        @if !hidden.is_empty() && !heading.is_released {
            p.note {
                (text!(HOST_MESSAGES, "test-hides-rooms"))
                @for room in hidden { " · " a href=(host_room_path(key, &room.id)) { bdi { (room.name) } } }
            }
        }
    }
}

/// The words of a test that the teacher reads aloud, by the numbers that pupils see.
fn dictation(Register { assignment, .. }: &Register) -> Markup {
    let words = assignment.dictation();
    html! {
        @if !words.is_empty() {
            section.panel.spaced {
                h2 { (text!(HOST_MESSAGES, "dictation")) }
                p.aside { (text!(HOST_MESSAGES, "dictation-how")) }
                (speech::script(&assignment.writing(), &words))
            }
        }
    }
}

/// The form that plays on the host's own screen, where `teams` played last.
fn projector(teams: usize) -> Markup {
    form(
        Action::Play,
        "panel",
        html! {
            h2 { (text!(HOST_MESSAGES, "whole-class")) }
            p.aside { (text!(HOST_MESSAGES, "whole-class-how")) }
            (game_form::teams(HOST_MESSAGES, Some(teams)))
            button { (text!(HOST_MESSAGES, "play-here")) }
        },
    )
}

/// The buttons that open another room on these cards.
fn again(room: &Register) -> Markup {
    let missed = room.most_missed().len();
    html! {
        section.panel.stack {
            h2 { (text!(HOST_MESSAGES, "again-heading")) }
            (button(Action::Again, text!(HOST_MESSAGES, "again-same"), ""))
            @if missed > 0 { (button(Action::Missed, text!(HOST_MESSAGES, "again-missed", count = missed), "")) }
            @if room.assignment.purpose == Purpose::Practice { (button(Action::Test, text!(HOST_MESSAGES, "again-test"), "")) }
            @if missed > 0 { (button(Action::Retest, text!(HOST_MESSAGES, "again-retest", count = missed), "")) }
        }
    }
}

/// The players, with how far each has got.
fn players(room: &Register) -> Markup {
    let rounds = room.assignment.rounds();
    let row = |player: &Listed| {
        let score = score_of(&player.work.marks());
        html! {
            th scope="row" { a href={ "?player=" (player.id) } { bdi { (player.name) } } }
            td.played {
                progress max=(rounds) value=(score.played) aria-hidden="true" {}
                " " (text!(HOST_MESSAGES, "played-of", played = score.played, count = rounds))
            }
            td { (score.won) }
            @if room.assignment.purpose.allows_help() { td { (score.helped) } }
            @if room.assignment.has_ways() { td { (HOST_MESSAGES.ways(&player.work.ways())) } }
        }
    };
    html! {
        h2 { (text!(HOST_MESSAGES, "players", count = room.players.len())) }
        @if room.players.is_empty() {
            p { (text!(HOST_MESSAGES, "nobody-joined")) }
        } @else {
            table {
                thead { tr {
                    th { (text!(HOST_MESSAGES, "name")) } th { (text!(HOST_MESSAGES, "played")) } th { (text!(HOST_MESSAGES, "won")) }
                    @if room.assignment.purpose.allows_help() { th { (text!(HOST_MESSAGES, "with-help")) } }
                    @if room.assignment.has_ways() { th { (text!(HOST_MESSAGES, "answered-by")) } }
                } }
                tbody { @for player in &room.players { tr id={ "player-" (player.id) } { (row(player)) } } }
            }
            p.aside { (text!(HOST_MESSAGES, "choose-a-name")) }
        }
    }
}

/// The most missed cards, by their `answers` or else only by their numbers.
fn most_missed(room: &Register, answers: bool) -> Markup {
    let assignment = &room.assignment;
    let missed = room.most_missed();
    let card = |place: usize| {
        if answers {
            layout::answer(&assignment.writing(), assignment.answer(place))
        } else {
            html! { (text!(HOST_MESSAGES, "card-number", number = place + 1)) }
        }
    };
    html! {
        h2 { (text!(HOST_MESSAGES, "most-missed")) }
        @if missed.is_empty() {
            p { (text!(HOST_MESSAGES, "nothing-missed")) }
        } @else {
            table {
                thead { tr { th { (text!(HOST_MESSAGES, "card")) } th { (text!(HOST_MESSAGES, "missed-by")) } } }
                tbody {
                    @for &(place, players) in missed.iter().take(MOST_MISSED) {
                        tr { th scope="row" { (card(place)) } td { (players) } }
                    }
                }
            }
            @if answers {
                p { a href="?" { (text!(HOST_MESSAGES, "hide-answers")) } }
            } @else {
                p { a href="?answers=show" { (text!(HOST_MESSAGES, "show-answers")) } }
            }
        }
    }
}
