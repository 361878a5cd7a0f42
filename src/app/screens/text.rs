//! A list as text, with its cards shown as it is typed.

use maud::html;

use super::pager::Paging;
use super::{frame, parts};
use crate::app::action::Action;
use crate::app::choice::Chosen;
use crate::app::editor::{LINES_TO_A_PAGE, TextEdit};
use crate::decks::table;
use crate::formats::lines;
use crate::html::form::hidden;
use crate::html::layout::Page;
use crate::library::TextCard;
use crate::messages::{Messages, text};

/// The screen of one page of a list's text, of whose cards `count` are found.
pub fn page(
    messages: Messages,
    chosen: &Chosen,
    edit: &TextEdit,
    page: usize,
    count: usize,
) -> Page {
    let names: Vec<String> =
        edit.written.fields.iter().map(|&field| messages.field(field)).collect();
    let read = edit.written.read(&edit.text);
    let lines: Vec<&str> = lines(&edit.text).collect();
    let cards = || read.iter().filter_map(|line| line.card.as_ref().ok());
    let fields = table::filled_fields(chosen.loaded.whole.titles, cards());
    let has_clues = cards().filter(|card| card.clue.is_some()).count() * 2 > read.len();
    let rows = html! {
        (parts::table_head(messages, &fields))
        tbody {
            @for TextCard { line, card, .. } in read.iter().take(2 * LINES_TO_A_PAGE) {
                @match card {
                    Ok(card) => {
                        @let lacks_clue = has_clues && card.clue.is_none() && card.clue_media.is_empty();
                        (parts::table_row(card, &fields, lacks_clue.then(|| text!(messages, "mark-no-clue"))))
                    },
                    Err(problem) => (parts::other_row(lines[line - 1], messages.line_problem(*problem), fields.len())),
                }
            }
        }
    };
    let body = html! {
        (parts::heading(messages, chosen))
        form #turn { (hidden("go", Action::Text)) }
        // To turn the page would leave the changes behind.
        div.found inert[edit.is_changed()] { (Paging::new(page, LINES_TO_A_PAGE, count).buttons(messages, "turn")) }
        div.columns {
            (frame::form(Action::Retype, &[], html! {
                p.caption { (text!(messages, "text-how", fields = names.join(" | "))) }
                (parts::text_area(messages, &edit.text))
                div.actions {
                    button.primary name="go" value=(Action::SaveText) { (text!(messages, "save")) }
                    button name="go" value=(Action::Discard) { (text!(messages, "discard")) }
                }
            }))
            section {
                h2 { (text!(messages, "cards", count = cards().count())) }
                (parts::scrolling(text!(messages, "the-cards"), rows))
            }
        }
    };
    Page { title: text!(messages, "edit-as-text"), class: "wide typing", body }
}
