//! The quiz's tiles and options, and a pupil's choice among the ways to answer.

use maud::{Markup, html};

use super::layout::{Page, direction, language};
use super::painter::Painter;
use crate::engine::round::LONGEST_LINE;
use crate::engine::settings::AnswerBy;
use crate::engine::view::{InputKind, RoundView, are_numbered};
use crate::messages::text;

impl Painter<'_> {
    /// The question of how to answer.
    pub(super) fn choose_way(&self) -> Page {
        let messages = self.messages;
        let buttons = html! {
            @for way in AnswerBy::WAYS {
                button name="answer-by" value=(way.id()) {
                    strong { (messages.way(way)) } " " span { (messages.way_summary(way)) }
                }
            }
        };
        let inside = html! {
            h1 { (text!(messages, "which-way")) }
            div data-speaks { (self.form("ways", buttons)) }
            (self.greeting)
        };
        self.plain(text!(messages, "which-way"), self.class(), inside)
    }

    /// The buttons that go on to the next round in another way than that of this one.
    pub(super) fn other_ways(&self, round: &RoundView) -> Markup {
        let own = match round.input {
            InputKind::Tiles { .. } => AnswerBy::Tiles,
            InputKind::Options(_) => AnswerBy::Choice,
            InputKind::Line | InputKind::Letters { .. } => AnswerBy::Typing,
        };
        let buttons = html! {
            span.aside { (text!(self.messages, "other-way")) }
            @for way in AnswerBy::WAYS.into_iter().filter(|&way| way != own) {
                button name="answer-by" value=(way.id()) { (self.messages.way(way)) }
            }
        };
        self.form("other-ways actions", buttons)
    }

    /// A button for each answer that may be chosen. One that has been tried sends nothing.
    pub(super) fn options(&self, round: &RoundView, options: &[String]) -> Markup {
        let buttons = html! {
            div role="group" aria-labelledby="clues" tabindex="-1" autofocus lang=[language(&round.writing)] {
                @for (at, option) in options.iter().enumerate() {
                    @let is_tried = round.tried.iter().any(|tried| tried.text == *option);
                    button.wrong[is_tried] name="answer" value=(option) type=[is_tried.then_some("button")]
                        aria-disabled=[is_tried.then_some("true")] aria-keyshortcuts=[are_numbered(options).then_some(at + 1)] {
                        @if is_tried { "× " } bdi { (option) }
                    }
                }
            }
        };
        self.form("options", buttons)
    }

    /// Tiles to tap into place, and the `button` that sends them. Until `rack.js` runs, they are typed into a field.
    pub(super) fn rack(
        &self,
        round: &RoundView,
        tiles: &[String],
        between: &str,
        button: String,
    ) -> Markup {
        let messages = self.messages;
        let writing = &round.writing;
        let inside = html! {
            div.placed role="group" aria-label=(messages.request(round)) aria-live="polite" dir=(direction(writing))
                lang=[language(writing)] data-between=(between) data-empty=(text!(messages, "tap-tiles")) {}
            div.loose role="group" aria-describedby="clues" tabindex="-1" autofocus aria-label=(text!(messages, "letters")) dir=(direction(writing)) lang=[language(writing)] {
                @for tile in tiles {
                    @if tile == " " {
                        button.space type="button" value=" " { (text!(messages, "space")) }
                    } @else {
                        button type="button" value=(tile) { (tile) }
                    }
                }
            }
            div.row {
                input name="answer" type="text" required maxlength=(LONGEST_LINE) aria-label=(messages.request(round))
                    placeholder=(text!(messages, "type-tiles")) dir="auto" autocomplete="off" autocapitalize="none" spellcheck="false";
                button.unplace type="button" { (text!(messages, "take-back-tile")) }
                button.primary { (button) }
            }
        };
        self.form("rack", inside)
    }
}
