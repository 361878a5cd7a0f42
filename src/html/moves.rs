//! What the forms of a round ask for.

use super::fields::Fields;
use crate::class::Action;
use crate::progress::schedule::Grade;
use crate::session::Input;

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
