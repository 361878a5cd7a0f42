//! Paints a card that is flipped, with the buttons that grade it.

use maud::{Markup, html};

use super::layout::language;
use super::painter::Painter;
use super::{media, speech};
use crate::engine::deck::BETWEEN_NOTES;
use crate::engine::letters::Alphabet;
use crate::engine::view::{Detail, Line};
use crate::messages::text;
use crate::progress::schedule::Grade;
use crate::session::{Back, Flashcard, View};

/// With more characters than this, a side is set in smaller type.
const LONG: usize = 90;

/// The lines of one side of a card, in the language with a tag.
pub(super) fn side(lines: &[Line], tag: Option<String>) -> Markup {
    let length: usize = lines.iter().flatten().map(|run| run.text.chars().count()).sum();
    html! {
        div.side.long[length > LONG] lang=[tag.filter(|tag| Alphabet::tag_in(tag).is_some())] {
            @for line in lines {
                p dir="auto" { @for run in line { @if run.is_marked { mark { (run.text) } } @else { (run.text) } } }
            }
        }
    }
}

impl Painter<'_> {
    /// A card with its question up or both its sides, and what was `said` of the last move.
    pub(super) fn flashcard(&self, view: &View, card: &Flashcard, said: &[String]) -> Markup {
        let messages = self.messages;
        let mut captions = Vec::from_iter(card.is_new.then(|| text!(messages, "new-card")));
        captions.extend(card.deck.clone().map(|name| messages.detail(&Detail::Deck(name))));
        let show = html! { button.primary autofocus aria-describedby="clues" { (text!(messages, "show-answer")) } };
        html! {
            div.flashcard {
                p.caption { (captions.join(" · ")) }
                (media::files(messages, &card.media, self.media, card.back.is_none()))
                div #clues { (side(&card.question, card.language.clone())) }
                @if let Some(back) = &card.back { (self.back(back)) }
            }
            div.grading {
                div role="status" { @for line in said { p { (line) } } }
                @match &card.back {
                    Some(back) => (self.grades(back)),
                    None => (self.form("next", show)),
                }
            }
            (self.shortcuts(view))
            (self.instructions(view))
        }
    }

    /// The answer, under whatever was typed for it.
    fn back(&self, Back { card, answer, typed, .. }: &Back) -> Markup {
        let messages = self.messages;
        html! {
            div #back .back {
                @if !typed.is_empty() {
                    p.caption { (text!(messages, "you-wrote")) }
                    div.typed { (side(std::slice::from_ref(typed), language(&card.writing))) }
                    p.caption { (text!(messages, "card-says")) }
                }
                (side(std::slice::from_ref(answer), language(&card.writing)))
            }
            (media::files(messages, &card.media, self.media, true))
            (speech::after_verdict(messages, &card.saying, self.says_words))
            div.meaning {
                @for line in messages.details(&card.details) { @for note in line.split(BETWEEN_NOTES) { p dir="auto" { (note) } } }
            }
        }
    }

    /// A button for each grade. Enter presses Good, unless an answer that was typed is in doubt.
    fn grades(&self, back: &Back) -> Markup {
        let messages = self.messages;
        let is_in_doubt = !back.typed.is_empty();
        let buttons = html! {
            p #how-well .caption { (text!(messages, "how-well")) }
            div role="group" aria-labelledby="back how-well" tabindex="-1" autofocus[is_in_doubt] {
                @for &(grade, days) in &back.grades {
                    @let leads = grade == Grade::Good && !is_in_doubt;
                    button.primary[leads] name="grade" value=(grade as u8) autofocus[leads] aria-keyshortcuts=(grade as u8) {
                        strong { (messages.grade(grade)) } " " small { (messages.interval(days)) }
                    }
                }
            }
        };
        self.form("grades", buttons)
    }
}
