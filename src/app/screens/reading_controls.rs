//! The controls that mend how a draft is read.

use maud::{Markup, html};

use crate::app::draft::{Draft, OtherReading, Purpose, ROLE, as_typed};
use crate::decks::{self, LoadedDeck};
use crate::engine::deck::Field;
use crate::formats::{ReadOptions, choice};
use crate::html::fields::Fields;
use crate::html::form::{self, Choice};
use crate::html::reading_form;
use crate::messages::{Messages, text};

/// The first cards of a reading.
pub fn sample(reading: &OtherReading) -> Markup {
    html! { span.sample { @for [answer, clue] in &reading.sample { b { bdi { (answer) } } " " span { bdi { (clue) } } " " } } }
}

/// A button for each other reading, which shows its first cards. They are folded away unless there are doubts.
pub fn other_readings(messages: Messages, others: &[OtherReading], has_doubts: bool) -> Markup {
    html! {
        @if !others.is_empty() {
            details.others open[has_doubts] {
                summary { (text!(messages, "other-readings")) }
                div.readings {
                    @for other in others {
                        button name="reading" value=(serde_json::to_string(&other.options).unwrap_or_default()) {
                            (sample(other)) small { (text!(messages, "cards", count = other.count)) }
                        }
                    }
                }
            }
        }
    }
}

/// What the controls show for a draft. Its separator and encoding are those that were found, until others are given.
fn shown(draft: &Draft) -> Fields {
    let options = &draft.options;
    let header = options.header.map(|header| if header { "yes" } else { "no" });
    let separator = options.separator.as_deref().map(as_typed);
    let found_language = draft.loaded().and_then(|loaded| loaded.deck.alphabet.full_tag());
    let values = [
        ("reverse", options.reverse.then_some("yes")),
        ("language", draft.language.as_deref().or(found_language.as_deref())),
        ("header", header),
        ("separator", separator.as_deref()),
        ("encoding", options.encoding.as_deref()),
        ("sheet", options.sheet.as_deref()),
        ("tag", options.tags.first().map(String::as_str)),
    ];
    Fields::of(values.into_iter().filter_map(|(name, value)| Some((name, value?))))
}

/// A menu for the role of each column, under that column's name or its first cell.
fn columns(messages: Messages, draft: &Draft, loaded: &LoadedDeck) -> Markup {
    let mut choices: Vec<Choice> =
        choice::ROLES.map(|role| (role.id().to_owned(), messages.field(role))).into();
    choices.push((String::new(), text!(messages, "role-none")));
    let names = &loaded.report.all_columns;
    let menu = |at: usize, role: Option<Field>| {
        let name = format!("{ROLE}{at}");
        let shown = Fields::of([(name.as_str(), role.map_or("", |role| role.id()))]);
        form::select(&shown, &name, format!("{}: {}", at + 1, names[at]), &choices)
    };
    html! {
        fieldset.roles {
            legend { (text!(messages, "finding-columns")) }
            div.menus {
                @for (at, role) in draft.roles().into_iter().enumerate() {
                    @if role.is_some() || !names[at].is_empty() { (menu(at, role)) }
                }
            }
        }
    }
}

/// The usual controls, and the rare ones under "More".
pub fn all(messages: Messages, draft: &Draft) -> Markup {
    let shown = shown(draft);
    let loaded = draft.loaded();
    let report = loaded.map(|loaded| &loaded.report);
    let tags =
        loaded.map(|loaded| decks::tags(&loaded.whole, decks::MOST_TAGS)).unwrap_or_default();
    let sheets = report.map(|report| report.sheets.clone()).filter(|sheets| sheets.len() > 1);
    let separator = report
        .and_then(|report| report.separator.as_deref())
        .map(|found| messages.separator(found));
    let encoding = report.map(|report| report.encoding.to_owned());
    let can_swap = loaded.is_some_and(|loaded| !loaded.whole.is_bare()) || draft.options.reverse;
    html! {
        @if let Some(loaded) = loaded.filter(|loaded| loaded.report.roles.len() > 1) { (columns(messages, draft, loaded)) }
        @if can_swap { (form::tick(&shown, "reverse", text!(messages, "field-reverse"))) }
        @if loaded.is_some() && draft.purpose == Purpose::New {
            (reading_form::language(messages, &shown, text!(messages, "as-found")))
        }
        @if draft.outcome.is_some() {
            details.rare {
                summary { (text!(messages, "more")) }
                @if let Some(report) = report { p.aside { (text!(messages, "read-as-format", format = report.format)) } }
                div.pair {
                    (reading_form::header(messages, &shown))
                    (form::entry(&shown, "separator", text!(messages, "field-separator"), separator.unwrap_or_default(), None))
                    (form::entry(&shown, "encoding", text!(messages, "field-encoding"), encoding.unwrap_or_default(), None))
                    (reading_form::one_or_all(messages, &shown, "sheet", text!(messages, "field-sheet"), sheets.unwrap_or_default()))
                    (reading_form::one_or_all(messages, &shown, "tag", text!(messages, "field-tag"), tags))
                }
            }
        }
        @if loaded.is_none() && !draft.is_pasted() && draft.text().is_some_and(|text| !text.trim().is_empty()) {
            button name="plain" value="yes" { (text!(messages, "read-as-text")) }
        }
        @if draft.options != ReadOptions::default() { button.quiet name="afresh" value="yes" { (text!(messages, "read-afresh")) } }
    }
}
