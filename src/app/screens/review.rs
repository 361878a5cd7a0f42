//! A list's settings for review, and the cards that are suspended.

use maud::{Markup, html};

use super::frame::{self, button};
use super::parts;
use crate::app::action::Action;
use crate::app::choice::{Chosen, for_search, has_words};
use crate::decks::{NEW, Pace, RETENTION, RETENTIONS};
use crate::html::fields::Fields;
use crate::html::form;
use crate::html::layout::Page;
use crate::messages::{Messages, text};
use crate::progress::suspensions::Suspended;

/// The most cards in a day that the form takes.
const MOST_CARDS: usize = 9999;

/// How many suspended cards are listed at once.
const LISTED: usize = 100;

/// A retention as a whole percentage.
fn percent(retention: f32) -> usize {
    (retention * 100.0).round() as usize
}

/// The pace that the form of the settings asks for.
pub fn pace_in(fields: &Fields) -> Pace {
    let retention = fields.number("retention").map(|percent: f32| percent / 100.0);
    Pace {
        new: fields.number("new"),
        limit: fields.number("limit"),
        both: fields.has("both"),
        retention: retention.filter(|retention| RETENTIONS.contains(retention)),
        flip: fields.number("flip"),
    }
}

/// The screen of the settings of one list, which may have a pace from `anki`, and `suspended` cards.
pub fn settings(messages: Messages, chosen: &Chosen, anki: Pace, suspended: usize) -> Page {
    let on_it = chosen.choice.fields();
    let list = &chosen.lists[0];
    let Pace { new, limit, both, retention, flip } = list.pace;
    let is_from_anki = !list.packages.is_empty();
    let usual = |in_anki: Option<usize>, own: String| match in_anki {
        _ if !is_from_anki => own,
        Some(number) => format!("{} ({number})", text!(messages, "as-in-anki")),
        None => text!(messages, "as-in-anki"),
    };
    let number = |name: &str,
                  label: String,
                  value: Option<usize>,
                  usual: String,
                  range: [usize; 2]| {
        html! {
            label for=(name) { (label) }
            input id=(name) name=(name) type="number" inputmode="numeric" min=(range[0]) max=(range[1]) value=[value] placeholder=(usual);
        }
    };
    let way = |flips: bool, name: String, summary: String| {
        html! {
            label.choice {
                input type="radio" name="flip" value=(flips) checked[flip.unwrap_or(false) == flips];
                span { strong { (name) } br; small { (summary) } }
            }
        }
    };
    let retentions = [RETENTIONS.start(), RETENTIONS.end()].map(|end| percent(*end));
    let settings = html! {
        fieldset {
            legend { (text!(messages, "which-way")) }
            (way(false, messages.review_way(false), text!(messages, "typing-summary")))
            (way(true, messages.review_way(true), text!(messages, "flip-summary")))
        }
        (number("new", text!(messages, "field-new"), new, usual(anki.new, NEW.to_string()), [0, MOST_CARDS]))
        (number("limit", text!(messages, "field-limit"), limit, usual(anki.limit, text!(messages, "no-limit")), [0, MOST_CARDS]))
        p.aside { (text!(messages, "limits-how")) @if is_from_anki { " " (text!(messages, "ankis-limits")) } }
        (number("retention", text!(messages, "field-retention"), retention.map(percent), usual(anki.retention.map(percent), percent(RETENTION).to_string()), retentions))
        p.aside { (text!(messages, "retention-how")) }
        (form::tick(&Fields::of(both.then_some(("both", "yes"))), "both", text!(messages, "field-both")))
        @if is_from_anki { p.aside { (text!(messages, "ankis-directions")) } }
        div.actions { button.primary { (text!(messages, "save")) } }
    };
    let body = html! {
        (parts::heading(messages, chosen))
        h2 { (text!(messages, "review-settings")) }
        div.stack {
            section.panel { (frame::form(Action::SaveReviewSettings, &on_it, settings)) }
            section.panel { (optimiser(messages, &on_it)) }
            div.actions { (suspended_button(messages, &on_it, suspended)) }
        }
    };
    Page { title: text!(messages, "review-settings"), class: "narrow", body }
}

/// The button that fits the weights of a `list` or of all, with what that is for.
pub fn optimiser(messages: Messages, list: &[(&str, &str)]) -> Markup {
    html! {
        p.aside { (text!(messages, "optimise-how")) }
        div.actions { (button(Action::Optimise, list, text!(messages, "optimise"), "")) }
    }
}

/// The button that leads to the suspended cards of a `list` or of all, of which there are `count`.
pub fn suspended_button(messages: Messages, list: &[(&str, &str)], count: usize) -> Markup {
    button(Action::Suspended, list, format!("{} ({count})", text!(messages, "suspended-cards")), "")
}

/// Those of some cards that have each word of a search.
pub fn found(mut cards: Vec<Suspended>, search: &str) -> Vec<Suspended> {
    let wanted = for_search(search);
    cards.retain(|card| has_words(&for_search(&format!("{} {}", card.answer, card.clue)), &wanted));
    cards
}

/// The screen of the suspended cards of a `list` or of all, as far as they have the text to `search` for.
pub fn suspended(
    messages: Messages,
    list: &[(&str, &str)],
    cards: Vec<Suspended>,
    search: &str,
) -> Page {
    let has_any = !cards.is_empty();
    let cards = found(cards, search);
    let finder = parts::search_box(messages, search);
    let restore = |Suspended { direction: (card, is_reversed), .. }: &Suspended| {
        let card = card.to_string();
        let mut fields = [list, &[("card", &card)]].concat();
        fields.extend(is_reversed.then_some(("reversed", "yes")));
        button(Action::Unsuspend, &fields, text!(messages, "restore-card"), "")
    };
    let body = html! {
        @if has_any { (frame::form(Action::Suspended, list, finder)) } @else { p { (text!(messages, "none-suspended")) } }
        ul.suspended {
            @for card in cards.iter().take(LISTED) {
                li {
                    div { strong { bdi { (card.answer) } } br; bdi { (card.clue) } @if list.is_empty() { br; small { bdi { (card.deck) } } } }
                    (restore(card))
                }
            }
        }
        @if cards.len() > LISTED { p.aside { (text!(messages, "page-range", first = 1, last = LISTED, all = cards.len())) } }
        @if cards.len() > 1 {
            @let fields = [list, &[("search", search)]].concat();
            div.actions { (button(Action::Unsuspend, &fields, text!(messages, "restore-suspended", count = cards.len()), "")) }
        }
    };
    frame::titled(text!(messages, "suspended-cards"), "narrow", body)
}
