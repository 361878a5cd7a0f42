//! Paints a session's `View`, whatever its phase.

use maud::{Markup, html};

use super::layout::{self, Page};
use super::painter::Painter;
use crate::engine::view::RoundView;
use crate::messages::{Messages, text};
use crate::session::{Phase, Progress, Subject, Teams, View};

impl Painter<'_> {
    /// The page of a session that is being played.
    pub fn playing(&self, view: &View) -> Page {
        let words = self.words;
        let (said, inside) = match &view.phase {
            Phase::Choosing(consonants) => (Vec::new(), self.choosing(view, consonants)),
            Phase::Guessing(round) => {
                let said: Vec<String> =
                    view.event.iter().flat_map(|event| words.comment(event)).collect();
                let inside = self.guessing(view, round, &said);
                (said, inside)
            }
            Phase::RoundOver(round) => {
                let said = last_words(words, view, round);
                let inside = self.round_over(view, round, &said);
                (said, inside)
            }
            Phase::Teaching(card) => {
                let said: Vec<String> =
                    view.event.iter().flat_map(|event| words.comment(event)).collect();
                (Vec::new(), self.teaching(view, card, &said))
            }
            Phase::Finished => (Vec::new(), Markup::default()),
        };
        let is_test = matches!(view.briefing.subject, Subject::Test);
        let progress = match view.progress {
            Progress::Round(number, Some(count)) if is_test => {
                text!(words, "number-of", number = number, count = count)
            }
            progress => words.progress(progress),
        };
        let body = html! {
            div.status {
                (self.badge)
                @if !is_test {
                    span { (progress) }
                    span.stars { (text!(words, "rounds-won", count = view.score.won)) }
                }
            }
            @if let Progress::Round(_, Some(rounds)) = view.progress {
                progress max=(rounds) value=(view.score.played) aria-label=(text!(words, "rounds-finished")) {}
            }
            h1.small { (words.heading(&view.briefing)) }
            @if is_test { p.number { (progress) } }
            (self.scoreboard(true))
            (layout::alert(self.alert))
            (inside)
        };
        // A screen reader starts each new page with its title, so the verdict comes first there.
        Page { title: said.into_iter().next().unwrap_or(progress), class: self.class(), body }
    }

    /// The classes of a page of play.
    pub(super) fn class(&self) -> &'static str {
        if self.is_large { "play large" } else { "play narrow" }
    }

    /// Each team's points, with whose turn it is while they are `playing`, and then who has won.
    pub(super) fn scoreboard(&self, playing: bool) -> Markup {
        let Some(Teams { scores, turn }) = &self.teams else { return Markup::default() };
        let words = self.words;
        html! {
            ul.teams aria-label=(text!(words, "teams")) {
                @for (team, score) in scores.iter().enumerate() {
                    @let leads = !playing && Some(score) == scores.iter().max();
                    @let is_up = playing && team == *turn;
                    li.team.marked[leads || is_up] {
                        (text!(words, "team", number = team + 1)) " " strong { (score) }
                        @if is_up { " " small { (text!(words, "your-turn")) } }
                        @if leads { " " small { (text!(words, "winner")) } }
                    }
                }
            }
        }
    }
}

/// The verdict on a round's last move, and how the round ended.
fn last_words(words: Messages, view: &View, round: &RoundView) -> Vec<String> {
    view.event.iter().flat_map(|event| words.verdict(event)).chain(words.ending(round)).collect()
}
