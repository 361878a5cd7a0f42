//! Cards that a teacher has set: played from a hand-out, or by a class at the projector.

use std::sync::Arc;

use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use super::frame::{self, Painted, Reported};
use super::shelf;
use super::speech::{self, Voices};
use crate::html::Painter;
use crate::html::fields::Fields;
use crate::html::form::{hidden, move_in};
use crate::html::handout::Handout;
use crate::messages::{Messages, text};
use crate::session::{Credit, Pupil, PupilMove, Record, Stage, Teams, Work};

/// What is stored of a hand-out, as JSON.
#[derive(Default, Deserialize, Serialize)]
struct Saved {
    /// How often it has been started again, which decides the order of its cards.
    attempt: u64,
    moves: Vec<Record>,
}

/// Which screen is wanted, besides the game.
#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    Game,
    List,
    Stop,
    Summary,
    Restart,
}

/// An assignment in the page.
pub struct Class {
    set: Handout,
    pupil: Pupil,
    wanted: Wanted,
    /// At the projector, how many teams play, or 0.
    teams: Option<usize>,
    /// Where a hand-out's moves are stored.
    key: Option<String>,
}

impl Class {
    /// A class at the projector.
    pub fn at_projector(set: Handout, teams: usize, voices: &Voices) -> Self {
        let pupil = pupil(&set, Saved::default(), voices);
        Self { set, pupil, wanted: Wanted::Game, teams: Some(teams), key: None }
    }

    /// A hand-out where it was left by the `learner` whom a learning platform names, or by anyone.
    pub fn handed_out(set: Handout, learner: &str, voices: &Voices) -> Self {
        let key = Some(format!("handout/{}/{learner}", set.id));
        Self { teams: None, key, ..Self::at_projector(set, 0, voices) }
    }

    /// Goes back to what is stored, which another tab may have changed, with the voices that there are now.
    pub fn load(&mut self, voices: &Voices) {
        let saved = self.key.as_deref().and_then(shelf::get_json).unwrap_or_else(|| self.saved());
        self.pupil = pupil(&self.set, saved, voices);
    }

    /// What there is to store.
    fn saved(&self) -> Saved {
        Saved { attempt: self.pupil.work.number, moves: self.pupil.work.records.to_vec() }
    }

    /// Whether there are cards left to play.
    pub fn is_playing(&self) -> bool {
        matches!(self.pupil.stage(false), Stage::Playing(_))
    }

    /// Does what a form asks, unless another tab has moved since it was shown.
    pub fn make(&mut self, fields: &Fields, voices: &Voices) {
        self.wanted = Wanted::Game;
        if fields.number("step").is_some_and(|step: usize| step != self.pupil.step()) {
            return;
        }
        match (fields.sent("go"), move_in(fields)) {
            (Some("look"), _) => self.wanted = Wanted::List,
            (Some("summary"), _) => self.wanted = Wanted::Summary,
            (Some("restart"), _) => self.wanted = Wanted::Restart,
            (Some("restart-now"), _) => {
                let afresh = Saved { attempt: self.pupil.work.number + 1, moves: Vec::new() };
                self.pupil = pupil(&self.set, afresh, voices);
                self.store();
            }
            (None, Some(PupilMove::Line(line))) if self.pupil.would_quit(&line) => {
                self.wanted = Wanted::Stop
            }
            (None, Some(made)) => self.play(made),
            (Some("resume"), _) => self.play(PupilMove::Next),
            (Some(_), _) | (None, None) => {}
        }
    }

    /// Makes a move, and stores it unless it was refused.
    fn play(&mut self, made: PupilMove) {
        if self.pupil.make(made, false).is_some() {
            self.store();
        }
    }

    /// Stores a hand-out's moves.
    fn store(&self) {
        if let Some(key) = &self.key {
            shelf::put_json(key, &self.saved());
        }
    }

    /// Paints the round, or whichever other screen is wanted.
    pub fn paint(&self, messages: Messages, voices: &Voices) -> Painted {
        let (Self { set, pupil, .. }, is_handout) = (self, self.key.is_some());
        let saying =
            voices.saying(messages, pupil.session()).filter(|_| self.wanted == Wanted::Game);
        let may_look = is_handout && pupil.may_look();
        let painter = Painter {
            messages,
            name: "",
            badge: html! { span.badge { strong { bdi { (set.assignment.deck_name().name) } } } },
            greeting: html! {
                @if may_look && self.wanted == Wanted::Game { (frame::button("look", &[], text!(messages, "look-at-list"), "quiet")) }
            },
            speech: speech::button(messages, saying.as_ref()),
            alert: None,
            hidden_fields: hidden("step", pupil.step()),
            may_play: !self.is_playing(),
            is_large: !is_handout,
            teams: self.teams.and_then(|count| Teams::after(count, &pupil.work.records)),
            media: &|name| set.media.get(name).cloned().unwrap_or_default(),
        };
        let (mut page, more) = match (pupil.stage(false), self.wanted) {
            (_, Wanted::Restart) => {
                let yes =
                    frame::button("restart-now", &[], text!(messages, "start-again"), "danger");
                let warning = text!(messages, "start-again-warning");
                (
                    frame::question(messages, text!(messages, "start-again"), warning, yes, "back"),
                    Markup::default(),
                )
            }
            (Stage::Playing(_), Wanted::List) => {
                (painter.list(&set.assignment.list()), Markup::default())
            }
            (Stage::Playing(_), Wanted::Stop) => (painter.confirm_stop(), Markup::default()),
            (Stage::Playing(view), Wanted::Game) => {
                let so_far = frame::button("summary", &[], text!(messages, "see-summary"), "quiet");
                (
                    painter.playing(&view),
                    html! { @if view.score.played > 0 && view.has_next { div.actions.so-far { (so_far) } } },
                )
            }
            (Stage::Playing(_), _) => {
                (painter.summary_so_far(&pupil.work.summary()), self.ending(messages))
            }
            _ => (painter.summary(&pupil.work.summary()), self.ending(messages)),
        };
        page.body = html! { (page.body) (more) };
        Painted { page, saying, score: if set.is_scorm { Some(self.score()) } else { None } }
    }

    /// What follows the summary: the way on and, for a pupil, their result to hand in.
    fn ending(&self, messages: Messages) -> Markup {
        let (set, work) = (&self.set.assignment, &self.pupil.work);
        let heading = messages.name_of(set.settings().game, &set.subject());
        let mut lines = vec![
            format!("{heading} · {} · {}", set.deck_name().name, shelf::now().date()),
            messages.score(work.score()),
        ];
        lines.push(format!(
            "{}: {}",
            text!(messages, "rounds-finished"),
            text!(messages, "played-of", played = work.score().played, count = set.rounds())
        ));
        for mark in work.marks() {
            let sign = match mark.credit {
                Credit::Won => "✓",
                Credit::Helped => "~",
                Credit::Lost => "×",
            };
            lines.push(format!("{sign} {}", set.answer(mark.place)));
        }
        html! {
            @if self.is_playing() { div.onward { (frame::button("resume", &[], text!(messages, "resume"), "primary")) } }
            @if self.key.is_some() { (frame::share(messages, &lines)) }
            // A learning platform counts attempts by itself.
            @if !self.set.is_scorm { div.actions { (frame::button("restart", &[], text!(messages, "start-again"), "quiet")) } }
        }
    }

    /// The share of all cards that were won, of which those won with help count half.
    fn score(&self) -> Reported {
        let (score, all) = (self.pupil.work.score(), self.set.assignment.rounds());
        Reported {
            percent: (score.won * 100 - score.helped * 50 + all / 2) / all,
            is_finished: score.played == all,
        }
    }
}

/// A pupil who has made some moves, on a device with these voices.
fn pupil(set: &Handout, Saved { attempt, moves }: Saved, voices: &Voices) -> Pupil {
    let assignment = Arc::new(set.assignment.voiced(|deck| voices.language_for(deck).is_some()));
    Pupil::new(Work { records: Arc::new(moves), ..Work::new(assignment, attempt) }, None)
}
