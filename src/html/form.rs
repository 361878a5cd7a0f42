//! The parts that forms are made of. Each shows what was last sent for it.

use maud::{Markup, html};

use super::fields::Fields;
use crate::class::Action;
use crate::messages::{Messages, text};
use crate::progress::schedule::Grade;
use crate::session::Input;

/// One choice of a list: its value and its name.
pub type Choice = (String, String);

/// A labelled list of choices.
pub fn select(fields: &Fields, name: &str, label: String, choices: &[Choice]) -> Markup {
    html! {
        div {
            label for=(name) { (label) }
            select id=(name) name=(name) {
                @for (value, shown) in choices {
                    option value=(value) selected[fields.sent(name) == Some(value)] { (shown) }
                }
            }
        }
    }
}

/// A labelled field of text, or of a number up to `most`. `empty` is what it counts as when it is.
pub fn entry(
    fields: &Fields,
    name: &str,
    label: String,
    empty: String,
    most: Option<u64>,
) -> Markup {
    html! {
        div {
            label for=(name) { (label) }
            input id=(name) name=(name) value=[fields.sent(name)] placeholder=(empty) dir="auto"
                type=(if most.is_some() { "number" } else { "text" })
                min=[most.map(|_| 1)] max=[most];
        }
    }
}

/// A box to tick.
pub fn tick(fields: &Fields, name: &str, label: String) -> Markup {
    html! {
        label.choice {
            input type="checkbox" name=(name) value="yes" checked[fields.filled(name).is_some()];
            span { (label) }
        }
    }
}

/// A field that is sent without being shown.
pub fn hidden(name: &str, value: impl ToString) -> Markup {
    html! { input type="hidden" name=(name) value=(value.to_string()); }
}

/// The list of languages for the interface.
pub fn interface(messages: Messages, fields: &Fields) -> Markup {
    let mut choices = vec![(String::new(), text!(messages, "as-browser"))];
    choices.extend(Messages::all().map(|own| (own.tag().to_owned(), text!(own, "interface-name"))));
    select(fields, "interface", text!(messages, "field-interface"), &choices)
}

/// The language that was chosen from that list, if one was.
pub fn interface_in(fields: &Fields) -> Option<Messages> {
    Messages::tagged(fields.sent("interface")?)
}

/// What a form of a pupil's page asks for.
pub fn action_in(fields: &Fields) -> Action {
    match fields.sent("do") {
        Some("stop" | "skip") => Action::Play(Input::GiveUp),
        Some("give-up") => Action::AskToGiveUp,
        Some("practise") => Action::Practise,
        Some(_) => Action::ShowGame,
        None => Action::Play(input_in(fields)),
    }
}

/// The input in a form that names no other move: a typed line, an answer that was tapped, a grade, a way to answer, or
/// going on.
pub fn input_in(fields: &Fields) -> Input {
    if let Some(line) = fields.sent("guess") {
        Input::Line(line.to_owned())
    } else if let Some(answer) = fields.sent("answer") {
        Input::Answer(answer.to_owned())
    } else if let Some(grade) = fields.number("grade") {
        Input::Grade(Grade::numbered(grade))
    } else {
        fields.choice("answer-by").map_or(Input::Next, Input::AnswerBy)
    }
}

/// The step at which that form was shown, if it says. One that is no number matches no step.
pub fn step_in(fields: &Fields) -> Option<usize> {
    fields.sent("step").map(|step| step.parse().unwrap_or(usize::MAX))
}
