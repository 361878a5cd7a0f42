//! What pupils typed and the marks that it got, which the host can overrule.

use maud::{Markup, html};

use super::host_actions::{Action, form};
use super::{HOST_MESSAGES, frame};
use crate::class::{LONGEST_NAME, Mark};
use crate::engine::settings::AnswerBy;
use crate::html::form::hidden;
use crate::html::layout;
use crate::messages::text;
use crate::native::rooms::player::Listed;
use crate::native::rooms::register::Register;
use crate::session::Credit;

/// Every answer that was marked wrong or overruled, card by card.
pub fn page(room: &Register) -> Markup {
    let mut marks: Vec<(&Listed, Mark)> = Vec::new();
    for player in &room.players {
        let to_check = player
            .work
            .marks()
            .into_iter()
            .filter(|mark| mark.credit == Credit::Lost || mark.is_overruled);
        marks.extend(to_check.map(|mark| (player, mark)));
    }
    marks.sort_by_key(|(_, mark)| mark.place);
    let body = html! {
        p { a href="?" { (text!(HOST_MESSAGES, "back-to-room")) } }
        h1 { (text!(HOST_MESSAGES, "check-marks")) }
        p { (text!(HOST_MESSAGES, "check-marks-how", count = marks.len())) }
        (marks_table(room, &marks, true))
    };
    frame::page(HOST_MESSAGES, text!(HOST_MESSAGES, "check-marks"), "wide", body)
}

/// One player's PIN and answers, with the ways to rename and remove them.
pub fn player_page(room: &Register, player: &Listed) -> Markup {
    let mut marks: Vec<(&Listed, Mark)> =
        player.work.marks().into_iter().map(|mark| (player, mark)).collect();
    marks.sort_by_key(|(_, mark)| mark.place);
    let rename = html! {
        (hidden("player", player.id))
        label for="name" { (text!(HOST_MESSAGES, "name")) }
        div.row {
            input #name name="name" type="text" value=(player.name) required dir="auto" maxlength=(LONGEST_NAME);
            button { (text!(HOST_MESSAGES, "rename")) }
        }
    };
    let body = html! {
        p { a href="?" { (text!(HOST_MESSAGES, "back-to-room")) } }
        h1 { bdi { (player.name) } }
        p { (text!(HOST_MESSAGES, "their-pin", pin = &player.pin)) }
        (marks_table(room, &marks, false))
        (form(Action::RenamePlayer, "entry spaced", rename))
        a.button.danger href={ "?player=" (player.id) "&remove" } { (text!(HOST_MESSAGES, "remove-player")) }
    };
    frame::page(HOST_MESSAGES, text!(HOST_MESSAGES, "player"), "wide", body)
}

/// Some marks, each with a button that turns it round. If they are `of_all`, each has its player's name.
fn marks_table(
    Register { assignment, .. }: &Register,
    marks: &[(&Listed, Mark)],
    of_all: bool,
) -> Markup {
    let row = |player: &Listed, mark: &Mark| {
        let is_won = mark.credit.is_win();
        let overrule = html! {
            (hidden("player", player.id)) (hidden("place", mark.place))
            @if of_all { (hidden("marks", "yes")) }
            button { @if is_won { (text!(HOST_MESSAGES, "count-wrong")) } @else { (text!(HOST_MESSAGES, "count-right")) } }
        };
        html! {
            th scope="row" { (layout::answer(&assignment.writing(), assignment.answer(mark.place))) }
            @if of_all { td { bdi { (player.name) } } }
            td.typed { @for (at, typed) in mark.typed.iter().enumerate() { @if at > 0 { ", " } bdi { (typed) } } }
            td.right[is_won].wrong[!is_won] {
                @match mark.credit {
                    Credit::Won => (text!(HOST_MESSAGES, "mark-right")),
                    Credit::Helped => (text!(HOST_MESSAGES, "with-help")),
                    Credit::Lost => (text!(HOST_MESSAGES, "mark-wrong")),
                }
                @if assignment.settings().answer_by == AnswerBy::Any { " " small { (HOST_MESSAGES.way(mark.answer_by)) } }
                @if mark.is_overruled { " " small { (text!(HOST_MESSAGES, "by-you")) } }
            }
            td { (form(if is_won { Action::Wrong } else { Action::Right }, "", overrule)) }
        }
    };
    html! {
        @if !marks.is_empty() {
            div.scroll { table.marking {
                thead { tr {
                    th { (text!(HOST_MESSAGES, "answer")) }
                    @if of_all { th { (text!(HOST_MESSAGES, "name")) } }
                    th { (text!(HOST_MESSAGES, "typed")) } th { (text!(HOST_MESSAGES, "mark")) } th { (text!(HOST_MESSAGES, "overrule")) }
                } }
                tbody { @for (player, mark) in marks { tr id={ "mark-" (player.id) "-" (mark.place) } { (row(player, mark)) } } }
            } }
        }
    }
}
