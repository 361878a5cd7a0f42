//! Paints a player's `View`, and their summary at the end.

use maud::{Markup, html};

use super::layout::{self, direction, language};
use crate::classroom::player::Player;
use crate::classroom::room::Setup;
use crate::engine::clues;
use crate::engine::deck::Deck;
use crate::engine::marking::NearMiss;
use crate::engine::moves::Event;
use crate::engine::view::{Ending, Outcome, Tried, View};
use crate::library::builtin;
use crate::sitting::{Briefing, Progress, Score};
use crate::ui::messages;

/// The page of a player's round. `problem` is why their last form was refused, if it was.
pub fn page(setup: &Setup, player: &Player, problem: Option<&str>) -> Markup {
    let view = player.round.view();
    let progress =
        messages::progress(Progress::Round(player.at as u64 + 1, Some(setup.cards.len() as u64)));
    let said = player.event.iter().flat_map(|event| {
        if view.ending.is_some() { messages::verdict(event) } else { messages::comment(event) }
    });
    let said: Vec<String> = said.chain(messages::ending(&view)).collect();
    let right = view.ending.as_ref().map(|ending| ending.outcome == Outcome::Won).or(player
        .event
        .as_ref()
        .and_then(Event::guess)
        .map(|(_, right)| right));
    let verdict = html! {
        div #verdict .verdict.right[right == Some(true)].wrong[right == Some(false)] role="status" {
            @for line in &said { p { (line) } }
            @if let Some(Event::Marked { near: Some(NearMiss::Misspelt { letters, .. }), .. }) = &player.event {
                p { "You typed " bdi { @for (text, differs) in letters {
                    @if *differs { mark { @if text.is_empty() { "_" } @else { (text) } } } @else { (text) }
                } } }
            }
        }
    };
    let body = html! {
        div.status { span { bdi { (player.name) } } span { (progress) } span { (player.won()) " won" } }
        progress max=(setup.cards.len()) value=(player.finished.len()) aria-label="Rounds finished" {}
        h1.small { (messages::game_on(view.game, &setup.deck)) }
        (layout::alert(problem))
        @match &view.ending {
            Some(ending) => (ended(setup, player, &view, ending, verdict)),
            None => (going(setup, player, &view, verdict)),
        }
    };
    // A screen reader starts each new page with its title, so the verdict comes first there.
    layout::page(said.first().unwrap_or(&progress), "narrow play", body)
}

/// A form that makes one move. It names the step that it was shown at, and so counts only once.
fn form(player: &Player, class: &str, inside: Markup) -> Markup {
    html! { form method="post" class=(class) { input type="hidden" name="step" value=(player.step()); (inside) } }
}

/// A round that is going on.
fn going(setup: &Setup, player: &Player, view: &View, verdict: Markup) -> Markup {
    let deck = &setup.deck;
    let briefing = Briefing {
        settings: setup.settings,
        instructions: Some(builtin::embedded_instructions().to_owned()),
        deck: None,
        evil: false,
        review: None,
    };
    let entry = html! {
        label for="guess" { (messages::request(view.game)) }
        div.row {
            input #guess name="guess" type="text" lang=[language(deck)] dir="auto" maxlength="4096" aria-describedby="verdict clues remaining"
                autocomplete="off" autocorrect="off" autocapitalize="none" spellcheck="false" enterkeyhint="send"
                autofocus[view.used_letters.is_none()];
            button.primary { "Guess" }
        }
    };
    html! {
        div #clues .clues { @for detail in &view.details { p.question[detail.is_question()] { (messages::detail(detail)) } } }
        @if !view.board.is_empty() {
            p.caption { (messages::board_caption(view.game)) }
            (layout::tiles(deck, &view.board, messages::blank(view.game)))
        }
        p #remaining .remaining {
            @if view.allowed <= 10 { span.balloons aria-hidden="true" { @for at in 0..view.allowed { i.gone[at >= view.remaining] {} } } }
            (messages::remaining(view))
        }
        (verdict)
        (form(player, "entry", entry))
        @match &view.used_letters {
            Some(used) => (form(player, "keyboard", keyboard(deck, used))),
            None => (special_letters(deck)),
        }
        (form(player, "hint", html! { button name="guess" value="?" disabled[view.remaining == 1] { "Hint (costs 1 " (messages::try_noun(view.game)) ")" } }))
        @if !view.tried.is_empty() {
            ul.tried aria-label="Past guesses" { @for Tried { text, right } in &view.tried {
                li.right[*right].wrong[!right] { @if *right { "✓ " } @else { "× " } bdi { (text) } }
            } }
        }
        details open[player.at == 0] { summary { "How to play" } @for line in messages::instructions(&briefing) { p { (line) } } }
    }
}

/// The deck's alphabet, as buttons that guess. A used key is off, so that a double tap is free.
fn keyboard(deck: &Deck, used: &[Tried]) -> Markup {
    html! {
        div.keys role="group" aria-label="Letters" dir=(direction(deck)) lang=[language(deck)] {
            @for row in deck.keyboard() { div { @for letter in row {
                @let state = used.iter().find(|tried| tried.text == *letter).map(|tried| if tried.right { "right" } else { "wrong" });
                button name="guess" value=(letter) class=[state] disabled[state.is_some()] aria-label=[state.map(|state| format!("{letter}, {state}"))] { (letter) }
            } } }
        }
    }
}

/// The letters that an English keyboard lacks. They type into the field, so the script shows them.
fn special_letters(deck: &Deck) -> Markup {
    html! {
        @if !deck.special_letters().is_empty() {
            div.keys.special hidden role="group" aria-label="Special letters" dir=(direction(deck)) lang=[language(deck)] {
                div { @for letter in deck.special_letters().iter().flatten() { button type="button" value=(letter) { (letter) } } }
            }
        }
    }
}

/// A round that is over.
fn ended(setup: &Setup, player: &Player, view: &View, ending: &Ending, verdict: Markup) -> Markup {
    let next = html! { button.primary autofocus aria-describedby="verdict" { @if player.has_next() { "Next round" } @else { "See how you did" } } };
    html! {
        div.answer.won[ending.outcome == Outcome::Won] { (layout::tiles(&setup.deck, &ending.board, "")) }
        (verdict)
        div.clues { @for line in messages::meaning(view) { p dir="auto" { (line) } } }
        (form(player, "next", next))
    }
}

/// How a player did, and what to practise. `note` is something to say first.
pub fn summary(setup: &Setup, player: &Player, note: Option<&str>) -> Markup {
    let missed: Vec<usize> =
        player.finished.iter().filter(|round| round.missed).map(|round| round.place).collect();
    let body = html! {
        (layout::alert(note))
        h1 { "Finished, " bdi { (player.name) } "!" }
        p.score { (messages::score(Score { won: player.won() as u64, played: player.finished.len() as u64 })) }
        @if missed.is_empty() { p { "There is nothing to practise." } } @else {
            h2 { "To practise" }
            ul.cards { @for place in missed { li {
                strong { bdi lang=[language(&setup.deck)] { (setup.answer(place)) } }
                @for detail in clues::all(&setup.deck, setup.cards[place]) { " " span { (messages::detail(&detail)) } }
            } } }
        }
        p { a href="?another" { "Let someone else play on this device" } }
    };
    layout::page("Finished", "narrow", body)
}
