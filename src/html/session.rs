//! Paints a session's `View`, whatever its phase.

use maud::{Markup, html};

use super::layout::{self, Page, SLOT};
use super::round::Painter;
use crate::engine::view::RoundView;
use crate::messages::{Messages, text};
use crate::session::{Phase, Progress, View};

/// What a page says besides the view.
pub struct Player<'a> {
    /// The player's name.
    pub name: &'a str,
    /// Something to tell them first, such as why their last form was refused.
    pub alert: Option<&'a str>,
    /// Hidden fields for each form that makes a move.
    pub hidden_fields: Markup,
}

/// The page of a session. A form's `guess` field is a line of input, and a form without one goes
/// on to the next round.
pub fn page(words: Messages, view: &View, player: &Player) -> Page {
    let painter = Painter { words, view, hidden_fields: &player.hidden_fields };
    let (said, inside) = match &view.phase {
        Phase::Choosing(consonants) => (Vec::new(), painter.choosing(consonants)),
        Phase::Guessing(round) => {
            let said: Vec<String> =
                view.event.iter().flat_map(|event| words.comment(event)).collect();
            let inside = painter.guessing(round, &said);
            (said, inside)
        }
        Phase::RoundOver(round) => {
            let said = last_words(words, view, round);
            let inside = painter.round_over(round, &said);
            (said, inside)
        }
        Phase::Teaching(_) | Phase::Finished => return summary(words, view, player),
    };
    let progress = words.progress(view.progress);
    let body = html! {
        div.status {
            span { bdi { (player.name) } }
            span { (progress) }
            span { (text!(words, "rounds-won", count = view.score.won)) }
        }
        @if let Progress::Round(_, Some(rounds)) = view.progress {
            progress max=(rounds) value=(view.score.played)
                aria-label=(text!(words, "rounds-finished")) {}
        }
        h1.small { (words.heading(&view.briefing)) }
        (layout::alert(player.alert))
        (inside)
    };
    // A screen reader starts each new page with its title, so the verdict comes first there.
    Page { title: said.into_iter().next().unwrap_or(progress), class: "narrow play", body }
}

/// The verdict on a round's last move, and how the round ended.
fn last_words(words: Messages, view: &View, round: &RoundView) -> Vec<String> {
    view.event.iter().flat_map(|event| words.verdict(event)).chain(words.ending(round)).collect()
}

/// How a player did, and what to practise.
fn summary(words: Messages, view: &View, player: &Player) -> Page {
    let heading = text!(words, "finished-with-name", name = SLOT);
    let body = html! {
        (layout::alert(player.alert))
        h1 { (layout::around(heading, html! { bdi { (player.name) } })) }
        p.score { (words.score(view.score)) }
        @if view.to_practise.is_empty() {
            p { (text!(words, "nothing-to-practise")) }
        } @else {
            h2 { (text!(words, "to-practise")) }
            ul.cards {
                @for card in &view.to_practise {
                    li {
                        strong { (layout::answer(&card.writing, &card.answer)) }
                        @for detail in words.details(&card.details) { " " span { (detail) } }
                    }
                }
            }
        }
    };
    Page { title: text!(words, "finished"), class: "narrow", body }
}
