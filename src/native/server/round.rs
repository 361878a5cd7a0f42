//! Paints a player's `RoundView`, and their summary at the end.

use maud::{Markup, html};

use super::Site;
use super::layout::{self, direction, language};
use crate::engine::clues;
use crate::engine::deck::Deck;
use crate::engine::moves::Event;
use crate::engine::round::LONGEST_LINE;
use crate::engine::view::{Ending, InputKind, Outcome, RoundView, Tried};
use crate::messages;
use crate::native::rooms::player::Player;
use crate::native::rooms::room::Assignment;
use crate::session::{Briefing, Progress, Score};

/// With more guesses than this, only their number is shown.
const MOST_BALLOONS: u32 = 10;

/// The page of a player's round. `problem` is why their last form was refused, if it was.
pub fn page(site: &Site, setup: &Assignment, player: &Player, problem: Option<&str>) -> Markup {
    let (view, rounds) = (player.round.view(), setup.cards.len());
    let progress = messages::progress(Progress::Round(player.at as u64 + 1, Some(rounds as u64)));
    let words = if view.ending.is_some() { messages::verdict } else { messages::comment };
    let said: Vec<String> =
        player.event.iter().flat_map(words).chain(messages::ending(&view)).collect();
    let verdict = verdict(&view, player.event.as_ref(), &said);
    let body = html! {
        div.status {
            span { bdi { (player.name) } }
            span { (progress) }
            span { (player.won()) " won" }
        }
        progress max=(rounds) value=(player.finished.len()) aria-label="Rounds finished" {}
        h1.small { (messages::game_on(view.game, &setup.deck)) }
        (layout::alert(problem))
        @if let Some(ending) = &view.ending {
            (ended(&setup.deck, player, &view, ending, verdict))
        } @else {
            (state(&setup.deck, &view))
            (verdict)
            (controls(&setup.deck, player, &view))
            (instructions(site, setup, player.at == 0))
        }
    };
    // A screen reader starts each new page with its title, so the verdict comes first there.
    layout::page(said.first().unwrap_or(&progress), "narrow play", body)
}

/// What was `said` of the last move and, after a near miss, the typed letters that differ.
fn verdict(view: &RoundView, event: Option<&Event>, said: &[String]) -> Markup {
    let right = match &view.ending {
        Some(ending) => Some(ending.outcome == Outcome::Won),
        None => event.and_then(Event::guess).map(|(_, right)| right),
    };
    html! {
        div #verdict .verdict.right[right == Some(true)].wrong[right == Some(false)] role="status" {
            @for line in said { p { (line) } }
            @if let Some(letters) = event.and_then(Event::misspelling) {
                p {
                    "You typed "
                    bdi {
                        @for (text, differs) in letters {
                            @if *differs { mark { (text) } } @else { (text) }
                        }
                    }
                }
            }
        }
    }
}

/// The clues, the board and the guesses left.
fn state(deck: &Deck, view: &RoundView) -> Markup {
    html! {
        div #clues .clues {
            @for detail in &view.details {
                p.question[detail.is_question()] { (messages::detail(detail)) }
            }
        }
        @if !view.board.is_empty() {
            p.caption { (messages::board_caption(view.game)) }
            (layout::tiles(deck, &view.board, messages::blank(view.game)))
        }
        p #remaining .remaining {
            @if view.allowed <= MOST_BALLOONS {
                span.balloons aria-hidden="true" {
                    @for at in 0..view.allowed { i.gone[at >= view.remaining] {} }
                }
            }
            (messages::remaining(view))
        }
    }
}

/// A form that makes one move. It names the step that it was shown at, and so counts only once.
fn form(player: &Player, class: &str, inside: Markup) -> Markup {
    html! {
        form method="post" class=(class) {
            input type="hidden" name="step" value=(player.step());
            (inside)
        }
    }
}

/// The ways to guess, and the guesses so far.
fn controls(deck: &Deck, player: &Player, view: &RoundView) -> Markup {
    // The field is required, or Enter pressed twice for the next round would miss its question.
    let entry = html! {
        label for="guess" { (messages::request(view.game)) }
        div.row {
            input #guess name="guess" type="text" required maxlength=(LONGEST_LINE)
                lang=[language(deck)] dir="auto" aria-describedby="verdict clues remaining"
                autocomplete="off" autocorrect="off" autocapitalize="none" spellcheck="false"
                enterkeyhint="send" autofocus[view.input == InputKind::Line];
            button.primary { "Guess" }
        }
    };
    let hint = html! {
        button name="guess" value="?" disabled[!view.affords_hint] {
            "Hint (costs 1 " (messages::try_noun(view.game)) ")"
        }
    };
    html! {
        (form(player, "entry", entry))
        @match &view.input {
            InputKind::Letters { used } => (form(player, "keyboard", keyboard(deck, used))),
            InputKind::Line => (special_letters(deck)),
        }
        (form(player, "hint", hint))
        @if !view.tried.is_empty() {
            ul.tried aria-label="Past guesses" {
                @for Tried { text, right } in &view.tried {
                    li.right[*right].wrong[!right] {
                        @if *right { "✓ " } @else { "× " }
                        bdi { (text) }
                    }
                }
            }
        }
    }
}

/// The deck's alphabet, as buttons that guess. A used key is off, so that a double tap is free.
fn keyboard(deck: &Deck, used: &[Tried]) -> Markup {
    let key = |letter: &String| {
        let tried = used.iter().find(|tried| tried.text == *letter);
        let state = tried.map(|tried| if tried.right { "right" } else { "wrong" });
        html! {
            button name="guess" value=(letter) class=[state] disabled[state.is_some()]
                aria-label=[state.map(|state| format!("{letter}, {state}"))] { (letter) }
        }
    };
    html! {
        div.keys role="group" aria-label="Letters" dir=(direction(deck)) lang=[language(deck)] {
            @for row in deck.keyboard() {
                div { @for letter in row { (key(letter)) } }
            }
        }
    }
}

/// The letters that an English keyboard lacks. They type into the field, so the script shows them.
fn special_letters(deck: &Deck) -> Markup {
    html! {
        @if !deck.special_letters().is_empty() {
            div.keys.special hidden role="group" aria-label="Special letters" {
                div dir=(direction(deck)) lang=[language(deck)] {
                    @for letter in deck.special_letters().iter().flatten() {
                        button type="button" value=(letter) { (letter) }
                    }
                }
            }
        }
    }
}

/// The game's instructions, which start `open` in the first round.
fn instructions(site: &Site, setup: &Assignment, open: bool) -> Markup {
    let briefing = Briefing {
        settings: setup.settings,
        instructions: Some(site.instructions.clone()),
        deck: None,
        evil: false,
        review: None,
    };
    html! {
        details open[open] {
            summary { "How to play" }
            @for line in messages::instructions(&briefing) { p { (line) } }
        }
    }
}

/// A round that is over.
fn ended(
    deck: &Deck,
    player: &Player,
    view: &RoundView,
    ending: &Ending,
    verdict: Markup,
) -> Markup {
    let onward = if player.has_next() { "Next round" } else { "See how you did" };
    let next = html! { button.primary autofocus aria-describedby="verdict" { (onward) } };
    html! {
        div.answer.won[ending.outcome == Outcome::Won] { (layout::tiles(deck, &ending.board, "")) }
        (verdict)
        div.clues { @for line in messages::meaning(view) { p dir="auto" { (line) } } }
        (form(player, "next", next))
    }
}

/// How a player did, and what to practise. `note` is something to say first.
pub fn summary(setup: &Assignment, player: &Player, note: Option<&str>) -> Markup {
    let missed: Vec<usize> =
        player.finished.iter().filter(|round| round.missed).map(|round| round.place).collect();
    let score = Score { won: player.won() as u64, played: player.finished.len() as u64 };
    let card = |place: usize| {
        html! {
            strong { (layout::answer(setup, place)) }
            @for detail in clues::all(&setup.deck, setup.cards[place]) {
                " " span { (messages::detail(&detail)) }
            }
        }
    };
    let body = html! {
        (layout::alert(note))
        h1 { "Finished, " bdi { (player.name) } "!" }
        p.score { (messages::score(score)) }
        @if missed.is_empty() {
            p { "There is nothing to practise." }
        } @else {
            h2 { "To practise" }
            ul.cards { @for place in missed { li { (card(place)) } } }
        }
        p { a href="?another" { "Let someone else play on this device" } }
    };
    layout::page("Finished", "narrow", body)
}
