//! Paints one round, with the forms that make its moves.

use maud::{Markup, html};

use super::layout::{self, SLOT, direction, language};
use crate::engine::moves::Event;
use crate::engine::round::LONGEST_LINE;
use crate::engine::view::{InputKind, Outcome, RoundView, Tried, Writing};
use crate::messages::{self, Messages, text};
use crate::session::View;

/// With more guesses than this, only their number is shown.
const MOST_BALLOONS: u32 = 10;

/// What every part of a round is painted with.
pub struct Painter<'a> {
    /// The language.
    pub words: Messages,
    /// The session.
    pub view: &'a View,
    /// Hidden fields for each form.
    pub hidden_fields: &'a Markup,
}

impl Painter<'_> {
    /// The question for a consonant, with a button for each.
    pub fn choosing(&self, consonants: &[String]) -> Markup {
        let keys = html! {
            div.keys { div { @for one in consonants { button name="guess" value=(one) { (one) } } } }
        };
        html! {
            div.clues { p.question { (text!(self.words, "which-consonant")) } }
            (self.form("choice", keys))
            (self.instructions())
        }
    }

    /// A round that is going on, with what was `said` of the last move.
    pub fn guessing(&self, round: &RoundView, said: &[String]) -> Markup {
        let right = self.view.event.as_ref().and_then(Event::guess).map(|(_, right)| right);
        html! {
            (self.state(round))
            (self.verdict(said, right))
            (self.controls(round))
            (self.past_guesses(&round.tried))
            (self.instructions())
        }
    }

    /// A round that is over, with what was `said` of its end.
    pub fn round_over(&self, round: &RoundView, said: &[String]) -> Markup {
        let Some(ending) = &round.ending else { return Markup::default() };
        let (words, won) = (self.words, ending.outcome == Outcome::Won);
        let onward = if self.view.has_next {
            text!(words, "next-round")
        } else {
            text!(words, "see-summary")
        };
        let next = html! { button.primary autofocus aria-describedby="verdict" { (onward) } };
        html! {
            div.answer.won[won] { (layout::tiles(words, &round.writing, &ending.board, "")) }
            (self.verdict(said, Some(won)))
            div.clues { @for line in words.meaning(round) { p dir="auto" { (line) } } }
            (self.form("next", next))
        }
    }

    /// What was `said` of the last move and, after a near miss, the typed letters that differ.
    fn verdict(&self, said: &[String], right: Option<bool>) -> Markup {
        let misspelling = self.view.event.as_ref().and_then(Event::misspelling);
        let marked = |letters: &[(String, bool)]| {
            html! {
                bdi {
                    @for (text, differs) in letters {
                        @if *differs { mark { (text) } } @else { (text) }
                    }
                }
            }
        };
        html! {
            div #verdict .verdict.right[right == Some(true)].wrong[right == Some(false)]
                role="status" {
                @for line in said { p { (line) } }
                @if let Some(letters) = misspelling {
                    @let sentence = text!(self.words, "you-typed", typed = SLOT);
                    p { (layout::around(sentence, marked(letters))) }
                }
            }
        }
    }

    /// The clues, the board and the guesses left.
    fn state(&self, round: &RoundView) -> Markup {
        let words = self.words;
        html! {
            div #clues .clues {
                @for detail in &round.details {
                    p.question[detail.is_question()] { (words.detail(detail)) }
                }
            }
            @if !round.board.is_empty() {
                p.caption { (words.board_caption(round)) }
                (layout::tiles(words, &round.writing, &round.board, messages::blank(round.game)))
            }
            p #remaining .remaining {
                @if round.allowed <= MOST_BALLOONS {
                    span.balloons aria-hidden="true" {
                        @for at in 0..round.allowed { i.gone[at >= round.remaining] {} }
                    }
                }
                (words.remaining(round))
            }
        }
    }

    /// A form that makes one move.
    fn form(&self, class: &str, inside: Markup) -> Markup {
        html! { form method="post" class=(class) { (self.hidden_fields) (inside) } }
    }

    /// The ways to guess.
    fn controls(&self, round: &RoundView) -> Markup {
        let words = self.words;
        // The field is required, or Enter pressed twice for the next round would miss its question.
        let entry = html! {
            label for="guess" { (words.request(round)) }
            div.row {
                input #guess name="guess" type="text" required maxlength=(LONGEST_LINE)
                    lang=[language(&round.writing)] dir="auto"
                    aria-describedby="verdict clues remaining"
                    autocomplete="off" autocorrect="off" autocapitalize="none" spellcheck="false"
                    enterkeyhint="send" autofocus[round.input == InputKind::Line];
                button.primary { (text!(words, "guess-button")) }
            }
        };
        let hint = html! {
            button name="guess" value="?" disabled[!round.affords_hint] {
                (text!(words, "hint-button", game = round.game.id()))
            }
        };
        let keys = match &round.input {
            InputKind::Letters { used, .. } => self.form("keyboard", self.keyboard(round, used)),
            InputKind::Line => self.special_letters(&round.writing),
        };
        html! { (self.form("entry", entry)) (keys) (self.form("hint", hint)) }
    }

    /// The guesses so far.
    fn past_guesses(&self, tried: &[Tried]) -> Markup {
        html! {
            @if !tried.is_empty() {
                ul.tried aria-label=(text!(self.words, "past-guesses")) {
                    @for Tried { text, right } in tried {
                        li.right[*right].wrong[!right] {
                            @if *right { "✓ " } @else { "× " }
                            bdi { (text) }
                        }
                    }
                }
            }
        }
    }

    /// The alphabet, as buttons that guess. A used key is off, so that a double tap is free.
    fn keyboard(&self, round: &RoundView, used: &[Tried]) -> Markup {
        let writing = &round.writing;
        let key = |letter: &String| {
            let Some(tried) = used.iter().find(|tried| tried.text == *letter) else {
                return html! { button name="guess" value=(letter) { (letter) } };
            };
            let (class, label) = if tried.right {
                ("right", text!(self.words, "key-right", letter = letter))
            } else {
                ("wrong", text!(self.words, "key-wrong", letter = letter))
            };
            html! {
                button name="guess" value=(letter) class=(class) disabled aria-label=(label) {
                    (letter)
                }
            }
        };
        html! {
            div.keys role="group" aria-label=(text!(self.words, "letters"))
                dir=(direction(writing)) lang=[language(writing)] {
                @for row in round.keys() { div { @for letter in &row { (key(letter)) } } }
            }
        }
    }

    /// The letters that an English keyboard lacks. They type into the field, which needs the
    /// script, so they are hidden until it runs.
    fn special_letters(&self, writing: &Writing) -> Markup {
        let label = text!(self.words, "special-letters");
        html! {
            @if !writing.special_letters().is_empty() {
                div.keys.special hidden role="group" aria-label=(label) {
                    div dir=(direction(writing)) lang=[language(writing)] {
                        @for letter in writing.special_letters().iter().flatten() {
                            button type="button" value=(letter) { (letter) }
                        }
                    }
                }
            }
        }
    }

    /// The game's instructions, which start open in its first round.
    fn instructions(&self) -> Markup {
        let briefing = &self.view.briefing;
        html! {
            details open[briefing.is_first_round] {
                summary { (text!(self.words, "how-to-play")) }
                @for line in self.words.instructions(briefing) { p { (line) } }
            }
        }
    }
}
