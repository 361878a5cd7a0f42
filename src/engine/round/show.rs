//! A round as the player may see it.

use super::Round;
use super::rules::Rules;
use crate::engine::moves::Event;
use crate::engine::view::{Column, Detail, Ending, InputKind, Outcome, RoundView, Tried, Writing};
use crate::engine::{clues, marking};

impl Round {
    /// What the player may see now.
    pub fn view(&self) -> RoundView {
        let guesses = self.events.iter().filter_map(Event::guess);
        RoundView {
            game: self.settings.game,
            details: self.details.clone(),
            media: match self.outcome() {
                _ if !self.settings.shows_media || self.evil.is_some() => Vec::new(),
                Some(_) => clues::media_after(&self.deck, self.card),
                None => clues::media_before(&self.deck, self.card),
            },
            board: self.rules.board(false),
            remaining: self.rules.remaining(),
            allowed: self.settings.guesses,
            affords_hint: self.affords_hint(),
            tried: guesses.map(|(text, right)| Tried { text: text.to_owned(), right }).collect(),
            comparison: self.comparison(),
            input: match self.rules {
                Rules::Puzzle(_) => {
                    InputKind::Letters { used: self.used_letters(), choices: self.choices.clone() }
                }
                Rules::Quiz(_) | Rules::Title(_) => self.input.clone(),
            },
            writing: Writing::of(self.deck.clone()),
            title_score: match &self.rules {
                Rules::Title(title) => Some(title.score()),
                Rules::Puzzle(_) | Rules::Quiz(_) => None,
            },
            prospect: self.prospect,
            ending: self.outcome().map(|outcome| self.ending(outcome)),
        }
    }

    /// The quiz's last wrong answer against the right one. In a dictation that is shown at once, with only the
    /// letters that were right or are in the hint. Otherwise it waits for a loss, and for an answer that is like it.
    fn comparison(&self) -> Vec<Column> {
        let is_spelt =
            matches!(self.rules, Rules::Quiz(_)) && !matches!(self.input, InputKind::Options(_));
        let mut guesses = self.events.iter().filter_map(Event::guess);
        let Some((typed, _)) = guesses.rfind(|&(_, right)| is_spelt && !right) else {
            return Vec::new();
        };
        if self.outcome() == Some(Outcome::Won) {
            return Vec::new();
        } else if self.outcome().is_some() {
            let columns = marking::compared(&self.deck, self.card, typed);
            let is_like_it =
                columns.iter().filter(|column| column.is_same).count() * 2 >= columns.len();
            return if is_like_it || self.is_dictated() { columns } else { Vec::new() };
        } else if !self.is_dictated() {
            return Vec::new();
        }
        let mut columns = marking::compared_with(&self.deck, typed, &self.deck.word(self.card));
        let of_the_word = columns.iter_mut().filter(|column| column.right.is_some());
        for (column, hinted) in of_the_word.zip(self.rules.board(false)) {
            if !column.is_same {
                column.right = Some(hinted);
            }
        }
        columns
    }

    /// The letters that have been guessed or shown by a hint.
    fn used_letters(&self) -> Vec<Tried> {
        let used = |event: &Event| match event {
            Event::LetterFound(letter) | Event::LetterShown(letter) => {
                Some(Tried { text: letter.clone(), right: true })
            }
            Event::LetterMissed(letter) => Some(Tried { text: letter.clone(), right: false }),
            _ => None,
        };
        self.events.iter().filter_map(used).collect()
    }

    /// The answer and all that the card says about it.
    fn ending(&self, outcome: Outcome) -> Ending {
        let listed = self.deck.answer(self.card);
        let in_full = &*self.deck.written(self.card);
        let answer = match self.rules {
            Rules::Puzzle(_) => self.deck.word(self.card).into_owned(),
            Rules::Quiz(_) => in_full.to_owned(),
            Rules::Title(_) => self.deck.title(self.card).into_owned(),
        };
        let mut details = clues::all(&self.deck, self.card);
        if answer != in_full && answer != listed {
            details.insert(0, Detail::InFull(in_full.to_owned()));
        }
        let typed = self.events.last().and_then(Event::guess).filter(|&(_, right)| right);
        let is_typed_small = typed.is_some_and(|(typed, _)| !typed.contains(char::is_uppercase));
        let can_have_capitals = self.is_dictated() && self.input == InputKind::Line;
        Ending {
            lacks_capital: can_have_capitals
                && is_typed_small
                && self.deck.word(self.card).contains(char::is_uppercase),
            outcome,
            was_helped: self.was_helped(),
            answer,
            board: self.rules.board(true),
            details,
        }
    }
}
