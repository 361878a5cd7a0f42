//! One player's own session: a game, the daily or a review.

use std::cell::RefCell;

use maud::{Markup, html};

use super::action::Action;
use super::device::Device;
use super::preferences::Preferences;
use super::saved_game::{Origin, SavedGame, State};
use super::screens::frame;
use crate::class::{Purpose, Summary};
use crate::decks::CardId;
use crate::engine::settings::AnswerBy;
use crate::formats::Media;
use crate::html::Painter;
use crate::html::fields::Fields;
use crate::html::form::hidden;
use crate::html::layout::Page;
use crate::html::media::data_address;
use crate::html::moves::{input_in, step_in};
use crate::library::ListId;
use crate::messages::{Messages, text};
use crate::session::{Closing, Input, Phase, Session};

/// A session in the page.
pub struct Solo {
    /// The session.
    pub session: Session,
    /// How it began.
    pub origin: Origin,
    /// How often it has been stored, as it is after each move. A form carries this, so that it counts only once.
    pub step: usize,
    /// The addresses of the lists, in a review of all that is due.
    pub due_lists: Vec<String>,
    /// Its pictures and sounds. In a review, each list's are under its address.
    media: RefCell<Vec<(Option<String>, Media)>>,
    /// Whether the coach has been asked about this round.
    shows_coach: bool,
    /// Whether the last move came from a screen that another tab had played past.
    was_overtaken: bool,
}

impl Solo {
    /// A session before its first move.
    pub fn new(
        session: Session,
        origin: Origin,
        media: impl IntoIterator<Item = (Option<String>, Media)>,
    ) -> Self {
        let media = RefCell::new(media.into_iter().collect());
        Self {
            session,
            origin,
            step: 0,
            due_lists: Vec::new(),
            media,
            shows_coach: false,
            was_overtaken: false,
        }
    }

    /// The card that a review has on screen, if it is of a kept list.
    pub fn card_to_mend(&self) -> Option<(ListId, CardId)> {
        let (list, place) = self.session.card_under_review()?;
        Some((ListId::at(&list.address)?, list.id_of(place)))
    }

    /// Makes the move that a form asks for, and stores the game, or asks the coach. A form from a screen that
    /// showed another step does nothing.
    pub fn act(&mut self, fields: &Fields, device: &Device) {
        self.shows_coach = false;
        self.was_overtaken = step_in(fields).is_some_and(|step| step != self.step);
        if self.was_overtaken {
            return;
        }
        match fields.sent("do") {
            Some("coach") => {
                self.shows_coach = true;
                return;
            }
            Some("finish") => self.session.finish(),
            Some("give-up") => self.session.apply(Input::GiveUp),
            Some("undo") => self.session.apply(Input::Undo),
            _ => self.session.apply(input_in(fields)),
        };
        self.store(device);
    }

    /// Stores it, as one step further on.
    pub fn store(&mut self, device: &Device) {
        self.step += 1;
        let state =
            State::Solo { bookmark: self.session.bookmark(), due_lists: self.due_lists.clone() };
        SavedGame::store(device, &self.origin, self.step, self.session.is_finished(), state);
    }

    /// Paints the round or how the session ended.
    pub fn paint(&mut self, preferences: &Preferences) -> Page {
        let view = self.session.view();
        let messages = preferences.messages.suiting(view.briefing.settings);
        let closing = if self.session.is_finished() { self.session.closing() } else { None };
        // A daily may have been played in part or whole before, and only its first results count.
        let score =
            if let Some(Closing::Daily(daily)) = &closing { daily.score() } else { view.score };
        let is_review = matches!(closing, Some(Closing::Review(_)));
        let has_cards_left = matches!(&closing, Some(Closing::Review(end)) if end.left > 0);
        let footer = if self.session.is_finished() {
            html! {
                (ending(messages, closing))
                @if view.shortcuts.iter().any(|shortcut| shortcut.input == Input::Undo) {
                    form.commands.actions { (hidden("step", self.step)) button name="do" value="undo" { (text!(messages, "undo-last-grade")) } }
                }
            }
        } else {
            let is_between_rounds =
                matches!(view.phase, Phase::RoundOver(_) | Phase::Choosing(_) | Phase::Teaching(_));
            let is_on_a_card = view.briefing.is_review() && !is_between_rounds;
            html! {
                @if (view.has_next && is_between_rounds) || is_on_a_card {
                    form.finish.actions {
                        (hidden("step", self.step))
                        button.quiet name="do" value="finish" { (text!(messages, "finish")) }
                    }
                }
                @if view.has_coach { (self.coach(messages)) }
                @if self.card_to_mend().is_some() {
                    div.actions.mend { (frame::button(Action::Mend, &[], text!(messages, "mend-card"), "quiet")) }
                }
            }
        };
        let list = self.session.card_under_review().map(|(list, _)| &list.address);
        let address = |name: &str| {
            let mut all = self.media.borrow_mut();
            let own = all.iter_mut().find(|(address, _)| address.as_ref() == list);
            let bytes = own.and_then(|(_, media)| media.read(name));
            data_address(name, &bytes.unwrap_or_default())
        };
        let overtaken = self.was_overtaken.then(|| text!(messages, "played-on-elsewhere"));
        let painter = Painter {
            messages,
            name: "",
            badge: html! { span.badge {} },
            greeting: Markup::default(),
            mark: None,
            saying: self.session.to_say(),
            says_words: preferences.says_words,
            alert: overtaken.as_deref(),
            hidden_fields: hidden("step", self.step),
            purpose: Purpose::Practice,
            is_practising: false,
            may_practise: false,
            is_large: false,
            teams: None,
            media: &address,
        };
        let mut page = if is_review && score.played == 0 {
            frame::titled(text!(messages, "review"), "narrow", Markup::default())
        } else if self.session.is_finished() {
            let to_practise = self.session.missed_cards();
            let way = view.briefing.settings.answer_by;
            let ways = if way == AnswerBy::Typing { Vec::new() } else { vec![way] };
            let summary = Summary { score, ways, to_practise, answers: Vec::new() };
            if has_cards_left {
                painter.summary_so_far(&summary)
            } else {
                painter.summary(&summary)
            }
        } else {
            painter.playing(&view)
        };
        let offer = self.session.list_to_flip().map(|list| offer_to_flip(messages, &list.address));
        page.body = html! { (offer.unwrap_or_default()) (page.body) (footer) };
        page
    }

    /// The coach's account of a puzzle that is over, or the button that asks for it.
    fn coach(&self, messages: Messages) -> Markup {
        let analysis = if self.shows_coach { self.session.coach() } else { None };
        html! {
            @if let Some(analysis) = analysis {
                section.panel.coach tabindex="-1" autofocus {
                    h2 { (text!(messages, "coach")) }
                    @for line in messages.coach(&analysis) { p { (line) } }
                }
            } @else {
                form.ask.actions { (hidden("step", self.step)) button name="do" value="coach" { (text!(messages, "ask-coach")) } }
            }
        }
    }
}

/// The offer to flip and grade the list at an address.
fn offer_to_flip(messages: Messages, address: &str) -> Markup {
    html! {
        div.note.offer {
            p { (text!(messages, "flip-offer")) }
            div.actions {
                (frame::button(Action::SetFlip, &[("list", address), ("flip", "yes")], messages.review_way(true), "primary"))
                (frame::button(Action::SetFlip, &[("list", address)], text!(messages, "keep-typing"), ""))
            }
        }
    }
}

/// What follows a session's summary: the daily's result, where a review stands, or a way to play again.
fn ending(messages: Messages, closing: Option<Closing>) -> Markup {
    match closing {
        Some(Closing::Daily(daily)) => frame::share(messages, &messages.daily_result(&daily)),
        Some(Closing::Review(end)) => html! {
            @for line in messages.review_end(&end) { p.note { (line) } }
            @for list in &end.with_new {
                @let new = text!(messages, "new-count", count = list.new);
                div.starters { (frame::tile(Action::Review, &[("list", &list.address)], "↻", list.name.clone(), new)) }
            }
        },
        None => {
            html! { div.onward { (frame::button(Action::Again, &[], text!(messages, "play-again"), "primary")) } }
        }
    }
}
