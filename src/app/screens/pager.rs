//! Long lists, a page at a time.

use std::ops::Range;

use maud::{Markup, html};

use crate::messages::{Messages, text};

/// One page of some rows.
pub struct Paging {
    /// Which page it is, from 0.
    pub page: usize,
    /// How many rows a page has.
    size: usize,
    /// How many rows there are.
    count: usize,
}

impl Paging {
    /// The page that is `wanted`, or else the last.
    pub fn new(wanted: usize, size: usize, count: usize) -> Self {
        Self { page: wanted.min(count.saturating_sub(1) / size), size, count }
    }

    /// The places of its rows.
    pub fn range(&self) -> Range<usize> {
        self.page * self.size..self.count.min((self.page + 1) * self.size)
    }

    /// The buttons that turn the page, if there are several. Each sends `page` with the form of this id.
    pub fn buttons(&self, messages: Messages, form: &str) -> Markup {
        let Range { start, end } = self.range();
        html! {
            @if self.count > self.size {
                div.pager {
                    button.earlier name="page" value=(self.page.saturating_sub(1)) form=(form) disabled[start == 0] { (text!(messages, "page-earlier")) }
                    span { (text!(messages, "page-range", first = start + 1, last = end, all = self.count)) }
                    button.later name="page" value=(self.page + 1) form=(form) disabled[end == self.count] { (text!(messages, "page-later")) }
                }
            }
        }
    }
}
