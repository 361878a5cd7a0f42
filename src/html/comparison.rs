//! A wrong spelling above the right one. Shapes and signs mark what differs, and colour only repeats them.

use maud::{Markup, html};

use super::layout::{direction, language, spoken};
use crate::engine::view::{Cell, Column, Writing};
use crate::messages::{Messages, text};

/// The two spellings, if there are any columns. To a screen reader they are one sentence.
pub(super) fn of(messages: Messages, writing: &Writing, columns: &[Column]) -> Markup {
    if columns.is_empty() {
        return Markup::default();
    }
    let theirs = text!(messages, "you-wrote");
    let right = text!(messages, "right-spelling");
    let typed: Vec<Cell> =
        columns.iter().filter_map(|column| column.typed.clone().map(Cell::Shown)).collect();
    let wanted: Vec<Cell> = columns.iter().filter_map(|column| column.right.clone()).collect();
    let label =
        format!("{theirs}: {}. {right}: {}.", spoken(messages, &typed), spoken(messages, &wanted));
    html! {
        div.comparison role="img" aria-label=(label) style={ "--columns:" (columns.len()) } {
            p.caption { (theirs) }
            div dir=(direction(writing)) lang=[language(writing)] { @for one in columns { (column(one)) } }
            p.caption { (right) }
        }
    }
}

/// The player's letter, a sign that it is right, wrong or missing, and the right letter.
fn column(Column { typed, right, is_same }: &Column) -> Markup {
    html! {
        span.same[*is_same].differs[!is_same] {
            @match typed {
                Some(letter) => b.theirs { (letter) },
                None => b {},
            }
            i { @if *is_same { "✓" } @else if typed.is_some() { "×" } @else { "+" } }
            @match right {
                Some(Cell::Shown(letter) | Cell::Given(letter)) => b.wanted { (letter) },
                Some(Cell::Hidden) => b.wanted { "?" },
                None => b {},
            }
        }
    }
}
