//! How a list that is being opened was read, so that a wrong guess is seen and mended.

use maud::{Markup, html};

use super::frame::{self, button};
use super::pager::Paging;
use super::{parts, reading_controls};
use crate::app::action::Action;
use crate::app::draft::{self, Doubt, Draft, OtherReading, PreviewRow, Purpose};
use crate::app::editor::LINES_TO_A_PAGE;
use crate::decks::{LoadedDeck, table};
use crate::engine::deck::Deck;
use crate::engine::letters::natural_order;
use crate::formats::report::Skip;
use crate::html::form::hidden;
use crate::html::layout::{self, Page};
use crate::library::LONGEST_NAME;
use crate::messages::{Messages, text};

/// The id of the preview's form.
const FORM: &str = "reading";

/// A list of no more rows than this is seen whole, and needs no way to show only the marked ones.
const SEEN_AT_ONCE: usize = 15;

/// One page of a draft's preview, with all its rows or `only_marked` ones. Its cards may be for a `list`.
pub fn page(
    messages: Messages,
    draft: &Draft,
    others: &[OtherReading],
    list: Option<&Deck>,
    page: usize,
    only_marked: bool,
) -> Page {
    let loaded = draft.loaded();
    let problem = draft.outcome.as_ref().and_then(|outcome| outcome.as_ref().err());
    let doubts = loaded.map(|loaded| doubts(messages, loaded)).unwrap_or_default();
    let text = draft.text();
    let title = text!(messages, "check-list");
    let body = html! {
        h1 { (title) }
        // Enter presses a form's first button, which only reads the list again.
        form id=(FORM) data-preview {
            (hidden("go", Action::Read))
            button hidden { (text!(messages, "read-again")) }
            div.keeping { (keeping(messages, draft, text.is_some())) }
            div.problem { (layout::alert(problem.map(|error| messages.deck_error(error)).as_deref())) }
            div.parts {
                div.source {
                    @if let Some(text) = &text {
                        details.text open[draft.is_pasted() || loaded.is_none()] {
                            summary { (text!(messages, "edit-text")) }
                            // Text that has a layout already must go on in that.
                            @if draft.is_pasted() && draft.options.separator.is_none() {
                                p.caption { (text!(messages, "paste-label")) }
                            }
                            (parts::text_area(messages, text))
                        }
                    }
                }
                div.result {
                    div.doubts role="status" { (parts::doubt_note(&doubts)) }
                    @if let Some(loaded) = loaded { (cards(messages, loaded, list, page, only_marked)) }
                }
                div.controls {
                    (reading_controls::other_readings(messages, others, !doubts.is_empty()))
                    (reading_controls::all(messages, draft))
                }
            }
        }
    };
    Page { title, class: "wide reading", body }
}

/// The name that a draft will have, and the buttons that keep it and drop it. One that cannot be read has
/// only the last, unless it `has_text` to mend.
fn keeping(messages: Messages, draft: &Draft, has_text: bool) -> Markup {
    let count = draft.loaded().map(|loaded| loaded.deck.len());
    let label = match draft.purpose {
        Purpose::New => text!(messages, "keep-list"),
        Purpose::Add(_) => text!(messages, "add-to-list", name = &draft.name),
        Purpose::Update(_) => text!(messages, "see-changes"),
    };
    let may_keep = count.is_some() || has_text;
    html! {
        @if draft.purpose == Purpose::New && may_keep {
            div {
                label for="name" { (text!(messages, "list-name")) }
                input #name name="name" value=(draft.name) maxlength=(LONGEST_NAME) data-live dir="auto" autocomplete="off";
            }
        }
        @if may_keep { button.primary name="go" value=(Action::Keep) disabled[count.is_none()] { bdi { (label) } } }
        button name="go" value=(Action::Discard) { (text!(messages, "discard")) }
    }
}

/// All that is doubtful about how a list was read.
fn doubts(messages: Messages, loaded: &LoadedDeck) -> Vec<String> {
    let report = &loaded.report;
    let mut doubts = messages.warnings(loaded);
    doubts.extend(report.assumptions.iter().map(|one| messages.assumed(one)));
    let headings = report.skipped.iter().filter(|row| row.reason == Skip::Heading).count();
    if report.skipped_count > headings {
        doubts.push(text!(messages, "skipped-rows", count = report.skipped_count - headings));
    }
    doubts
}

/// One page of a list's cards, with its other rows in their places.
fn cards(
    messages: Messages,
    loaded: &LoadedDeck,
    list: Option<&Deck>,
    page: usize,
    only_marked: bool,
) -> Markup {
    let deck = &loaded.deck;
    let mut rows = draft::rows(loaded, list);
    let marked = rows.iter().filter(|row| row.is_marked()).count();
    let offers_marked = marked > 0 && rows.len() > SEEN_AT_ONCE;
    if only_marked && offers_marked {
        rows.retain(PreviewRow::is_marked);
    }
    let paging = Paging::new(page, LINES_TO_A_PAGE, rows.len());
    let rows = &rows[paging.range()];
    let shown = rows.iter().filter_map(|row| {
        if let PreviewRow::Card(at, _) = row { Some(deck.card(*at)) } else { None }
    });
    let fields = table::filled_fields(deck.titles, shown);
    let doubt = |mark: Doubt| match mark {
        Doubt::MayBeHeader => text!(messages, "mark-may-be-header"),
        Doubt::WholeRow => text!(messages, "mark-whole-row"),
        Doubt::NoClue => text!(messages, "mark-no-clue"),
        Doubt::InList => text!(messages, "mark-in-list"),
        Doubt::Repeat => text!(messages, "mark-repeat"),
    };
    let left_out = |why: String| text!(messages, "mark-skipped", reason = why);
    let table = html! {
        (parts::table_head(messages, &fields))
        tbody {
            @for row in rows {
                @match row {
                    PreviewRow::Card(at, mark) => (parts::table_row(&deck.card(*at), &fields, mark.map(doubt))),
                    PreviewRow::Skipped(text, Skip::Heading) => (parts::other_row(text, text!(messages, "mark-heading"), fields.len())),
                    // Its advice names a control that is folded away, and the other readings offer the same.
                    PreviewRow::Skipped(text, Skip::LikelyTitleRow) => (parts::other_row(text, left_out(messages.skip(Skip::TitleRow)), fields.len())),
                    PreviewRow::Skipped(text, reason) => (parts::other_row(text, left_out(messages.skip(*reason)), fields.len())),
                    PreviewRow::Header(names) => (parts::other_row(names, left_out(text!(messages, "field-header-yes")), fields.len())),
                }
            }
        }
    };
    html! {
        h2 { (text!(messages, "cards", count = deck.len())) }
        div.found {
            @if offers_marked {
                label.choice {
                    input type="checkbox" name="only-marked" value="yes" checked[only_marked];
                    span { (text!(messages, "only-marked", count = marked)) }
                }
            }
            (paging.buttons(messages, FORM))
        }
        (parts::scrolling(text!(messages, "the-cards"), table))
    }
}

/// The screen of several files, each of which becomes a list.
pub fn several(messages: Messages, drafts: &[Draft]) -> Page {
    let readable = drafts.iter().filter(|draft| draft.loaded().is_some()).count();
    let mut drafts: Vec<&Draft> = drafts.iter().collect();
    drafts.sort_by(|a, b| natural_order(&a.name, &b.name));
    let body = html! {
        @if readable > 0 { div.actions { (button(Action::KeepAll, &[], text!(messages, "keep-lists", count = readable), "primary")) } }
        div.stack.spaced {
            @for draft in drafts {
                section.panel {
                    h2 { bdi { (draft.name) } @if let Some(loaded) = draft.loaded() { " " small { (text!(messages, "cards", count = loaded.deck.len())) } } }
                    @match &draft.outcome {
                        Some(Ok(loaded)) => { (reading_controls::sample(&OtherReading::of(loaded))) (parts::doubt_note(&doubts(messages, loaded))) },
                        Some(Err(error)) => p.alert { (messages.deck_error(error)) },
                        None => {},
                    }
                    div.actions { (button(Action::Draft, &[("draft", &draft.id)], text!(messages, "check-list"), "")) }
                }
            }
        }
    };
    frame::titled(text!(messages, "check-lists"), "narrow", body)
}
