//! Paints a session's `View`, whatever its phase.

use maud::{Markup, html};

use super::layout::{self, Page};
use super::painter::Painter;
use crate::engine::settings::AnswerBy;
use crate::engine::view::RoundView;
use crate::messages::{Messages, text};
use crate::session::{Briefing, Phase, Progress, View};

impl Painter<'_> {
    /// The page of a session that is being played.
    pub fn playing(&self, view: &View) -> Page {
        let messages = self.messages;
        let said: Vec<String> =
            view.event.iter().flat_map(|event| messages.comment(event)).collect();
        let (said, inside) = match &view.phase {
            Phase::Choosing(consonants) => (Vec::new(), self.choosing(view, consonants)),
            Phase::Guessing(round) => {
                let inside = self.guessing(view, round, &said);
                (said, inside)
            }
            Phase::RoundOver(round) => {
                let said = last_words(messages, view, round);
                let inside = self.round_over(view, round, &said);
                (said, inside)
            }
            Phase::Teaching(card) => (Vec::new(), self.teaching(view, card, &said)),
            Phase::Flashcard(card) => (Vec::new(), self.flashcard(view, card, &said)),
            Phase::Finished => (Vec::new(), Markup::default()),
        };
        // A test has no score to show. It shows the number that the teacher calls out.
        let is_numbered = self.purpose.withholds_marks();
        let progress = match view.progress {
            Progress::Round(number, Some(count)) if is_numbered => {
                text!(messages, "number-of", number = number, count = count)
            }
            progress => messages.progress(progress),
        };
        let Briefing { settings, subject, .. } = &view.briefing;
        let heading = match settings.answer_by {
            AnswerBy::Any => messages.heading(&view.briefing),
            _ => messages.name_with_way(*settings, subject),
        };
        let body = html! {
            div.status {
                (self.badge)
                @if !is_numbered {
                    span { (progress) }
                    @if !matches!(view.progress, Progress::Step(..)) && self.teams.is_none() { span.stars { (text!(messages, "rounds-won", count = view.score.won)) } }
                }
            }
            @if let Progress::Round(_, Some(rounds)) = view.progress {
                progress max=(rounds) value=(view.score.played) aria-label=(text!(messages, "rounds-finished")) {}
            }
            @if let Progress::Step(number, steps) = view.progress {
                progress max=(steps) value=(number - 1) aria-label=(text!(messages, "rounds-finished")) {}
            }
            h1.small {
                @if self.is_practising { (text!(messages, "practising")) " · " }
                (heading)
            }
            @if is_numbered { p.number { (progress) } }
            @if !self.is_practising { (self.scoreboard()) }
            (layout::alert(self.alert))
            (inside)
            (self.klingon_letters(view))
        };
        // A screen reader starts each new page with its title, so the verdict comes first there.
        Page { title: said.into_iter().next().unwrap_or(progress), class: self.class(), body }
    }

    /// The classes of a page of play.
    pub(super) fn class(&self) -> &'static str {
        if self.is_large { "play large" } else { "play narrow" }
    }

    /// Each team's points, with whose turn it is or who has won.
    pub(super) fn scoreboard(&self) -> Markup {
        let Some(teams) = &self.teams else { return Markup::default() };
        let messages = self.messages;
        let winners = teams.winners();
        let remark = |team: usize| match winners.len() {
            _ if teams.turn == Some(team) => Some(text!(messages, "your-turn")),
            _ if !winners.contains(&team) => None,
            1 => Some(text!(messages, "winner")),
            _ => Some(text!(messages, "draw")),
        };
        html! {
            ul.teams aria-label=(text!(messages, "teams")) {
                @for (team, score) in teams.scores.iter().enumerate() {
                    @let remark = remark(team);
                    li.team.marked[remark.is_some()] {
                        (text!(messages, "team", number = team + 1)) " " strong { (score) }
                        @if let Some(remark) = remark { " " small { (remark) } }
                    }
                }
            }
        }
    }
}

/// The verdict on a round's last move, and how the round ended.
fn last_words(messages: Messages, view: &View, round: &RoundView) -> Vec<String> {
    view.event
        .iter()
        .flat_map(|event| messages.verdict(event))
        .chain(messages.ending(round))
        .collect()
}
