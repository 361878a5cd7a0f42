//! An assignment in the page: played from a hand-out, or by a class at the projector.

use std::sync::Arc;

use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use super::action::Action;
use super::preferences::Preferences;
use super::screens::frame;
use crate::class::{self, Assignment, Conditions, HandIn, Pupil, Screen, Teams, Work};
use crate::html::Painter;
use crate::html::fields::Fields;
use crate::html::form::hidden;
use crate::html::handout::Handout;
use crate::html::layout::Page;
use crate::html::moves::{action_in, step_in};
use crate::messages::{Messages, text};
use crate::session::{Input, Phase, Record};

/// One go at an assignment. A hand-out stores it as JSON.
#[derive(Default, Deserialize, Serialize)]
pub struct Attempt {
    /// How often it has been started again, which decides the order of its cards.
    #[serde(rename = "attempt")]
    number: u64,
    moves: Vec<Record>,
    /// When a card was last won or lost, in Unix seconds.
    #[serde(default)]
    time: i64,
}

impl Attempt {
    /// A first go, with some moves.
    pub fn of(moves: Vec<Record>) -> Self {
        Self { moves, ..Self::default() }
    }
}

/// Who plays.
#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    /// One pupil, from a link or a hand-out.
    Pupil,
    /// One on a learning platform, which knows their name and takes their score.
    Learner,
    /// A class at the projector, in this many teams or with 0 in none.
    Class { teams: usize },
}

/// An assignment that is being played.
pub struct ClassPlay {
    /// What was set.
    pub handout: Handout,
    /// Who plays.
    pub audience: Audience,
    pupil: Pupil,
    screen: Screen,
    /// Whether the question before starting again covers that screen.
    asks_to_restart: bool,
    /// When a card was last won or lost, in Unix seconds.
    time: i64,
    /// Whether the last move came from a screen that another tab had played past.
    was_overtaken: bool,
}

impl ClassPlay {
    /// An assignment at its first card.
    pub fn new(handout: Handout, audience: Audience) -> Self {
        let pupil = pupil(Arc::new(handout.assignment.clone()), Attempt::default());
        let screen = pupil.screen(&class::Action::ShowGame, Conditions::OPEN);
        Self {
            handout,
            audience,
            pupil,
            screen,
            asks_to_restart: false,
            time: 0,
            was_overtaken: false,
        }
    }

    /// What has been done.
    pub fn work(&self) -> &Work {
        &self.pupil.work
    }

    /// The same, as it is stored.
    pub fn attempt(&self) -> Attempt {
        Attempt { number: self.work().number, moves: self.work().records.to_vec(), time: self.time }
    }

    /// Whether a class plays it.
    fn is_class(&self) -> bool {
        matches!(self.audience, Audience::Class { .. })
    }

    /// Whether there are cards left to play.
    pub fn is_playing(&self) -> bool {
        self.pupil.is_playing()
    }

    /// Goes on from an attempt, such as one that another tab has stored.
    pub fn go_on_from(&mut self, attempt: Attempt) {
        self.time = attempt.time;
        self.pupil = pupil(self.work().assignment.clone(), attempt);
        self.screen = self.pupil.screen(&self.screen.asked_by(), Conditions::OPEN);
    }

    /// Does what a form asks at a time, and says whether that changed the attempt.
    pub fn act(&mut self, action: Option<Action>, fields: &Fields, time: i64) -> bool {
        let before = (self.work().number, self.pupil.step());
        let marked = self.work().marks().len();
        self.was_overtaken = step_in(fields).is_some_and(|step| step != self.pupil.step());
        self.follow(action, fields);
        if self.work().marks().len() > marked {
            self.time = time;
        }
        before != (self.work().number, self.pupil.step())
    }

    /// Goes to the screen that a form leads to.
    fn follow(&mut self, action: Option<Action>, fields: &Fields) {
        self.asks_to_restart = action == Some(Action::Restart);
        if action == Some(Action::RestartNow) {
            self.go_on_from(Attempt { number: self.work().number + 1, ..Attempt::default() });
        }
        let pupils_action = match action {
            None => action_in(fields),
            Some(Action::Look) => class::Action::ShowList,
            Some(Action::Summary) => class::Action::ShowSummary,
            Some(Action::AskToGiveUp) => class::Action::AskToGiveUp,
            Some(Action::Resume) => class::Action::Play(Input::Next),
            Some(_) => class::Action::ShowGame,
        };
        self.screen = self.pupil.act(pupils_action, step_in(fields), Conditions::OPEN);
    }

    /// The action that leads from the game to this screen, unless this is the game itself.
    pub fn aside(&self) -> Option<Action> {
        match self.screen {
            _ if self.asks_to_restart => Some(Action::Restart),
            Screen::List(_) => Some(Action::Look),
            Screen::SoFar(_) => Some(Action::Summary),
            Screen::ConfirmGiveUp => Some(Action::AskToGiveUp),
            Screen::Round(_)
            | Screen::ChooseWay
            | Screen::HandedIn
            | Screen::Paused
            | Screen::Hidden
            | Screen::Summary(_) => None,
        }
    }

    /// Goes to the screen of such an action by its name, or else to the game. That makes no move.
    pub fn show(&mut self, aside: &str) {
        let asides = [Action::Restart, Action::Look, Action::Summary, Action::AskToGiveUp];
        let action = asides.into_iter().find(|action| action.to_string() == aside);
        self.was_overtaken = false;
        self.follow(action.or(Some(Action::Back)), &Fields::default());
    }

    /// Paints the screen of a pupil with a `name`, or with none.
    pub fn paint(&self, preferences: &Preferences, name: &str) -> Page {
        let messages = preferences.messages.suiting(self.handout.assignment.settings());
        if self.asks_to_restart {
            return restart_question(messages);
        }
        let is_in_round = matches!(self.screen, Screen::Round(_) | Screen::ChooseWay);
        let offers_list = is_in_round && !self.is_class() && self.pupil.may_look();
        let overtaken = self.was_overtaken.then(|| text!(messages, "played-on-elsewhere"));
        let painter = Painter {
            messages,
            name,
            badge: html! { span.badge { strong { bdi { (self.handout.assignment.deck_name().name) } } } },
            mark: (self.audience == Audience::Pupil && self.work().is_finished())
                .then(|| self.mark(messages)),
            greeting: html! {
                @if offers_list { (frame::button(Action::Look, &[], text!(messages, "look-at-list"), "quiet")) }
            },
            saying: self.pupil.to_say(),
            says_words: preferences.says_words,
            alert: overtaken.as_deref(),
            hidden_fields: hidden("step", self.pupil.step()),
            purpose: self.pupil.purpose(),
            is_practising: self.pupil.is_practising(),
            may_practise: !self.is_playing(),
            is_large: self.is_class(),
            teams: match self.audience {
                Audience::Pupil | Audience::Learner => None,
                Audience::Class { teams } => Teams::after(teams, self.work()),
            },
            media: &|name| self.handout.media.get(name).cloned().unwrap_or_default(),
        };
        let mut page = painter.screen(&self.screen);
        page.body = html! { (page.body) (self.footer(messages)) };
        page
    }

    /// The mark as it is handed in, and the way to do that.
    fn mark(&self, messages: Messages) -> Markup {
        html! {
            p.score { (messages.mark_of(&self.hand_in(""))) }
            div.onward { (frame::button(Action::HandIn, &[], text!(messages, "hand-in"), "primary")) }
        }
    }

    /// What has been done, as the pupil with a name hands it in.
    pub fn hand_in(&self, name: &str) -> HandIn {
        let id = u64::from_str_radix(&self.handout.id, 16).unwrap_or_default();
        HandIn {
            restarts: self.work().number as u32,
            ..HandIn::of(id, name, self.time, self.work())
        }
    }

    /// What the page adds below the screen.
    fn footer(&self, messages: Messages) -> Markup {
        match &self.screen {
            Screen::Round(view) if self.pupil.step() > 0 => html! {
                div.actions.so-far {
                    @if self.is_class() { (frame::button(Action::Restart, &[], text!(messages, "start-again"), "quiet")) }
                    @let has_marks = self.pupil.is_practising() || view.score.played > 0;
                    @let is_last_verdict = !view.has_next && matches!(view.phase, Phase::RoundOver(_));
                    @if has_marks && !is_last_verdict { (frame::button(Action::Summary, &[], text!(messages, "see-summary"), "quiet")) }
                }
            },
            Screen::SoFar(_) | Screen::Summary(_) => html! {
                @if self.is_playing() {
                    div.onward { (frame::button(Action::Resume, &[], text!(messages, "resume"), "primary")) }
                }
                @if self.audience == Audience::Pupil && !self.work().is_finished() { p.aside { (text!(messages, "finish-to-hand-in")) } }
                // A learning platform counts attempts by itself.
                @if self.audience != Audience::Learner {
                    div.actions { (frame::button(Action::Restart, &[], text!(messages, "start-again"), "quiet")) }
                }
            },
            _ => Markup::default(),
        }
    }
}

/// A pupil who is making an attempt.
fn pupil(assignment: Arc<Assignment>, attempt: Attempt) -> Pupil {
    Pupil::new(Work::new(assignment, attempt.number, attempt.moves), None)
}

/// The question before starting again.
fn restart_question(messages: Messages) -> Page {
    let start_again = text!(messages, "start-again");
    let yes = frame::button(Action::RestartNow, &[], start_again.clone(), "danger");
    frame::question(
        messages,
        start_again,
        text!(messages, "start-again-warning"),
        yes,
        Action::Back,
    )
}
