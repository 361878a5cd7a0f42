//! Paints one round, with the forms that make its moves.

use maud::{Markup, html};

use super::layout::{self, SLOT, direction, language};
use super::painter::Painter;
use super::{comparison, flashcard, media, speech};
use crate::engine::moves::Event;
use crate::engine::round::LONGEST_LINE;
use crate::engine::settings::{AnswerBy, Game};
use crate::engine::view::{Detail, InputKind, Outcome, RoundView, Tried, Writing};
use crate::messages::{self, text};
use crate::session::{Phase, ShownCard, View};

/// With more guesses than this, only their number is shown.
const MOST_BALLOONS: u32 = 10;

/// How many pieces of confetti a win throws.
const CONFETTI: usize = 18;

impl Painter<'_> {
    /// The question for a consonant, with a button for each.
    pub(super) fn choosing(&self, view: &View, consonants: &[String]) -> Markup {
        let keys = html! {
            div.keys dir="ltr" { div { @for one in consonants { button name="guess" value=(one) { (one) } } } }
        };
        html! {
            div.clues { p.question { (text!(self.messages, "which-consonant")) } }
            (self.form("consonants", keys))
            (self.instructions(view))
        }
    }

    /// A round that is going on, with what was `said` of the last move.
    pub(super) fn guessing(&self, view: &View, round: &RoundView, said: &[String]) -> Markup {
        let right = view.event.as_ref().and_then(Event::guess).map(|(_, right)| right);
        let messages = self.messages;
        let verdict = self.verdict(view, said, right);
        let button = if round.game == Game::Quiz {
            text!(messages, "check-button")
        } else {
            text!(messages, "guess-button")
        };
        let controls = self.controls(round, button);
        let comparison = comparison::of(messages, &round.writing, &round.comparison);
        let is_off = !round.affords_hint;
        let other_moves = html! {
            @if self.purpose.allows_help() {
                (self.form("hint", html! {
                    button name="guess" value="?" type=[is_off.then_some("button")] aria-disabled=[is_off.then_some("true")] {
                        (text!(messages, "hint-button", game = round.game.id()))
                    }
                }))
            }
            @if !self.purpose.can_be_stopped() {
                (self.form("skip", html! { button name="do" value="skip" { (text!(messages, "skip")) } }))
            } @else if !view.briefing.is_review() {
                (self.form("give-up", html! { button name="do" value="give-up" { (text!(messages, "give-up")) } }))
            }
        };
        html! {
            (self.clues(round))
            @if let Some(prospect) = messages.prospect(round) { p.caption { (prospect) } }
            @if let Some(saying) = &self.saying { (speech::dictated(messages, &round.writing, saying)) }
            @if self.purpose.withholds_marks() {
                (self.controls(round, text!(messages, "send")))
                (verdict)
            } @else if round.game == Game::Quiz {
                // The field stays near the question, where a phone's keyboard does not hide either.
                (self.remaining(round)) (controls) (verdict)
                @if round.comparison.is_empty() { (self.board(round)) } @else { div.board { (comparison) } }
            } @else {
                (self.board(round)) (self.remaining(round)) (verdict) (controls)
            }
            div.actions { (other_moves) }
            (self.shortcuts(view))
            (self.past_guesses(&round.tried))
            (self.instructions(view))
        }
    }

    /// A round that is over, with what was `said` of its end.
    pub(super) fn round_over(&self, view: &View, round: &RoundView, said: &[String]) -> Markup {
        let Some(ending) = &round.ending else { return Markup::default() };
        let messages = self.messages;
        let won = ending.outcome == Outcome::Won;
        let onward = match (view.has_next, view.briefing.is_review()) {
            (true, false) => text!(messages, "next-round"),
            (true, true) => text!(messages, "next-card"),
            (false, _) => text!(messages, "see-summary"),
        };
        let next = html! { button.primary autofocus aria-describedby="verdict" { (onward) } };
        html! {
            (media::files(messages, &round.media, self.media, true))
            div.answer.won[won] {
                (layout::tiles(messages, &round.writing, &ending.board, ""))
                @if won && !ending.was_helped {
                    div.confetti aria-hidden="true" { @for at in 0..CONFETTI { i style={ "--at:" (at) } {} } }
                }
            }
            (self.verdict(view, said, Some(won)))
            (comparison::of(messages, &round.writing, &round.comparison))
            div.meaning { @for line in messages.meaning(round) { p dir="auto" { (line) } } }
            @if let Some(saying) = &self.saying { (speech::after_verdict(messages, saying, self.says_words)) }
            (self.form("next", next))
            @if view.has_next && view.briefing.settings.answer_by == AnswerBy::Any { (self.other_ways(round)) }
            (self.shortcuts(view))
        }
    }

    /// A new card, which will be asked soon.
    pub(super) fn teaching(&self, view: &View, card: &ShownCard, said: &[String]) -> Markup {
        let messages = self.messages;
        html! {
            p.caption { (text!(messages, "new-card")) }
            (media::files(messages, &card.media, self.media, true))
            p #taught .number { (layout::answer(&card.writing, &card.answer)) }
            div.meaning { @for line in messages.details(&card.details) { p dir="auto" { (line) } } }
            (speech::after_verdict(messages, &card.saying, self.says_words))
            (self.verdict(view, said, None))
            (self.form("next", html! { button.primary autofocus aria-describedby="taught" { (text!(messages, "ready")) } }))
            (self.shortcuts(view))
        }
    }

    /// What a learner can do besides answering. Each sign is a key too.
    pub(super) fn shortcuts(&self, view: &View) -> Markup {
        let buttons = html! {
            @for shortcut in &view.shortcuts {
                button name="guess" value=(shortcut.sign) { kbd dir="ltr" { (shortcut.sign) } span { (self.messages.shortcut(shortcut)) } }
            }
        };
        html! {
            @if let Some(leech) = self.messages.leech(view) { p.note { (leech) } }
            @if !view.shortcuts.is_empty() { (self.form("commands actions", buttons)) }
        }
    }

    /// What was `said` of the last move and, after a near miss, the typed letters that differ.
    fn verdict(&self, view: &View, said: &[String], right: Option<bool>) -> Markup {
        let is_compared = matches!(&view.phase, Phase::Guessing(round) | Phase::RoundOver(round) if !round.comparison.is_empty());
        let misspelling = view.event.as_ref().and_then(Event::misspelling).filter(|_| !is_compared);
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
                role="status" tabindex="0" {
                @if said.is_empty() { (self.greeting) }
                @for line in said { p { (line) } }
                @if let Some(letters) = misspelling {
                    @let sentence = text!(self.messages, "you-typed", typed = SLOT);
                    p { (layout::around(sentence, marked(letters))) }
                }
                // A screen reader says only what changes here, and not the board.
                @if let (Phase::Guessing(round), Some(_)) = (&view.phase, &view.event) {
                    @if !round.board.is_empty() {
                        p.unseen { (self.messages.board_caption(round)) " " (layout::spoken(self.messages, &round.board)) }
                    }
                }
            }
        }
    }

    /// The clues, of which pictures and emoji are large.
    fn clues(&self, round: &RoundView) -> Markup {
        let messages = self.messages;
        let line = |detail: &Detail| match detail {
            Detail::Clue(clue) if media::is_emoji(clue) => html! { p.emoji { (clue) } },
            Detail::Question { lines, language, .. } if !lines.is_empty() => html! {
                (flashcard::side(lines, None))
                p.caption {
                    @match language {
                        Some(language) => (text!(messages, "answer-in", language = messages.language(language))),
                        None => (text!(messages, "other-side")),
                    }
                }
            },
            Detail::Question { clue, language, .. } if media::is_emoji(clue) => html! {
                p.emoji { (clue) }
                p.question { (messages.detail(&Detail::MediaQuestion { language: language.clone() })) }
            },
            Detail::Dictation => self.dictation_question(round),
            Detail::Sentence(sentence) => {
                html! { p.sentence { (layout::answer(&round.writing, sentence)) } }
            }
            _ => html! { p.question[detail.is_question()] { (messages.detail(detail)) } },
        };
        html! {
            (media::files(messages, &round.media, self.media, true))
            div #clues .clues { @for detail in &round.details { (line(detail)) } }
        }
    }

    /// The question for a dictated word, and the one that takes its place on a device without a voice.
    fn dictation_question(&self, round: &RoundView) -> Markup {
        let messages = self.messages;
        let (heard, unheard) = match round.input {
            InputKind::Options(_) => {
                (text!(messages, "dictation-choice"), text!(messages, "look-choice"))
            }
            _ => (messages.detail(&Detail::Dictation), text!(messages, "look-question")),
        };
        let is_by_device = self.saying.is_some();
        html! {
            p.question.heard[is_by_device] { (heard) }
            @if is_by_device { p.question.unheard { (unheard) } }
        }
    }

    /// The board. The quiz keeps room for its hint, so that no key moves.
    fn board(&self, round: &RoundView) -> Markup {
        let messages = self.messages;
        html! {
            div.board.small[round.game == Game::Quiz] {
                @if !round.board.is_empty() {
                    p.caption { (messages.board_caption(round)) }
                    (layout::tiles(messages, &round.writing, &round.board, messages::blank(round.game)))
                }
            }
        }
    }

    /// The guesses left.
    fn remaining(&self, round: &RoundView) -> Markup {
        html! {
            p.remaining {
                @if round.allowed <= MOST_BALLOONS {
                    span.balloons aria-hidden="true" {
                        @for at in 0..round.allowed { i.gone[at >= round.remaining] {} }
                    }
                }
                (self.messages.remaining(round))
            }
        }
    }

    /// The ways to guess, of which the field has this `button`.
    fn controls(&self, round: &RoundView, button: String) -> Markup {
        let messages = self.messages;
        // The field is required, or Enter pressed twice for the next round would miss its question.
        let entry = html! {
            label for="guess" { (messages.request(round)) }
            div.row {
                input #guess name="guess" type="text" required maxlength=(LONGEST_LINE)
                    lang=[language(&round.writing)] dir="auto"
                    placeholder=[(round.game == Game::Puzzle).then(|| text!(messages, "whole-word-here"))]
                    aria-describedby="verdict clues"
                    autocomplete="off" autocorrect="off" autocapitalize="none" spellcheck="false"
                    enterkeyhint="send" autofocus[round.input == InputKind::Line];
                button.primary { (button) }
            }
        };
        let keys = match &round.input {
            InputKind::Letters { used, .. } => self.form("keyboard", self.keyboard(round, used)),
            InputKind::Line => self.special_letters(&round.writing),
            InputKind::Tiles { tiles, between } => return self.rack(round, tiles, between, button),
            InputKind::Options(options) => return self.options(round, options),
        };
        html! { (self.form("entry", entry)) (keys) }
    }

    /// The guesses so far.
    fn past_guesses(&self, tried: &[Tried]) -> Markup {
        html! {
            @if !tried.is_empty() {
                ul.tried aria-label=(text!(self.messages, "past-guesses")) {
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

    /// The alphabet, as buttons that guess. A used key sends nothing, so that a double tap is free. It is
    /// not disabled, since it would then lose the focus.
    fn keyboard(&self, round: &RoundView, used: &[Tried]) -> Markup {
        let writing = &round.writing;
        let key = |letter: &String| {
            let Some(tried) = used.iter().find(|tried| tried.text == *letter) else {
                return html! { button name="guess" value=(letter) { (letter) } };
            };
            let (class, label) = if tried.right {
                ("right", text!(self.messages, "key-right", letter = letter))
            } else {
                ("wrong", text!(self.messages, "key-wrong", letter = letter))
            };
            html! {
                button name="guess" value=(letter) class=(class) type="button" aria-disabled="true" aria-label=(label) {
                    (letter)
                }
            }
        };
        html! {
            div.keys role="group" aria-label=(text!(self.messages, "letters"))
                dir=(direction(writing)) lang=[language(writing)] {
                @for row in round.keys() { div { @for letter in &row { (key(letter)) } } }
            }
        }
    }

    /// The letters that an English keyboard lacks. They type into the field, which needs the
    /// script, so they are hidden until it runs.
    fn special_letters(&self, writing: &Writing) -> Markup {
        let label = text!(self.messages, "special-letters");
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
    pub(super) fn instructions(&self, view: &View) -> Markup {
        let briefing = &view.briefing;
        let is_open = view.briefing.is_first_round && !self.is_large;
        html! {
            details.opening[is_open] open[is_open] {
                summary { (text!(self.messages, "how-to-play")) }
                @for line in self.messages.instructions(briefing) { p { (line) } }
            }
        }
    }

    /// Klingon's letters and sounds, where that is played. They start open before the first question.
    pub(super) fn klingon_letters(&self, view: &View) -> Markup {
        let is_open = view.round_number == 1 && matches!(view.phase, Phase::Choosing(_));
        html! {
            @if view.is_in_klingon() {
                // With another first class, the page's script takes it for a new section, which is folded.
                details.opening[is_open].sounds open[is_open] {
                    summary { (text!(self.messages, "klingon-letters")) }
                    @for line in self.messages.klingon_rules() { p { (line) } }
                    dl {
                        @for (letter, sound) in self.messages.klingon_sounds() { dt lang="tlh" { (letter) } dd { (sound) } }
                    }
                }
            }
        }
    }
}
