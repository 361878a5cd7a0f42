//! A card that the learner flips and grades, as a front end may show it.

use std::sync::Arc;

use super::results::ShownCard;
use crate::engine::deck::{BETWEEN_NOTES, Deck};
use crate::engine::settings::Settings;
use crate::engine::view::{Detail, Line, Run};
use crate::engine::{clues, marking};
use crate::progress::day::Day;
use crate::progress::schedule::Grade;

/// A card with its question up, or both its sides.
#[derive(Clone, Debug, PartialEq)]
pub struct Flashcard {
    /// The Anki deck that it is in, where its list has several.
    pub deck: Option<String>,
    /// Whether it has never been graded.
    pub is_new: bool,
    /// Its question.
    pub question: Vec<Line>,
    /// The tag of the question's language.
    pub language: Option<String>,
    /// The pictures and sounds of that.
    pub media: Vec<String>,
    /// Its answer, once it has been flipped.
    pub back: Option<Box<Back>>,
}

/// What a flipped card shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Back {
    /// The card, without what its question has shown.
    pub card: ShownCard,
    /// Its answer, in which the words stand out that the learner did not type.
    pub answer: Line,
    /// What they typed, if anything, in which those stand out that the answer lacks.
    pub typed: Line,
    /// Each grade, with the days until it brings the card back. After Again, that is in this session.
    pub grades: Vec<(Grade, Option<Day>)>,
}

impl Flashcard {
    /// The front of one card of a deck.
    pub fn of(deck: &Deck, index: usize, settings: Settings, is_new: bool) -> Self {
        let card = deck.card(index);
        // The sounds of an answer say that, so they give nothing away once it is the question.
        let media = if deck.reversed { card.clue_media } else { clues::media_before(deck, index) };
        Self {
            deck: card.deck,
            is_new,
            question: clues::front(deck, index),
            language: deck.clue_alphabet.full_tag(),
            media: if settings.shows_media { media } else { Vec::new() },
            back: None,
        }
    }

    /// The same card flipped, given what was `typed` and the days that each grade gives.
    pub fn flipped(
        mut self,
        deck: &Arc<Deck>,
        index: usize,
        settings: Settings,
        typed: &str,
        intervals: &[Day],
    ) -> Self {
        let mut card = ShownCard::of(deck, index, settings);
        // The answers to several gaps are easier to read with the commas that may be typed between them.
        let mut forms = deck.card(index).other_answers.into_iter();
        let with_commas = forms.find(|form| form.replace(", ", " ") == card.answer);
        card.answer = with_commas.unwrap_or(card.answer);
        let shown: Vec<String> = self.question.iter().map(|line| text_of(line)).collect();
        let is_new = |text: &str| shown.iter().all(|line| line != text);
        card.details.retain_mut(|detail| match detail {
            Detail::Clue(_) | Detail::Deck(_) => false,
            Detail::Notes(notes) => {
                let others = notes.split(BETWEEN_NOTES).filter(|note| is_new(note));
                *notes = others.collect::<Vec<_>>().join(BETWEEN_NOTES);
                !notes.is_empty()
            }
            Detail::Category(text) | Detail::Reading(text) => is_new(text),
            _ => true,
        });
        card.media.retain(|name| !self.media.contains(name));
        let [typed, answer] = if typed.is_empty() {
            [Vec::new(), vec![Run { text: card.answer.clone(), is_marked: false }]]
        } else {
            marking::compared_by_words(deck, typed, &card.answer)
        };
        let days = |at: usize| intervals.get(at).copied().filter(|_| at > 0);
        let grades =
            Grade::ALL.into_iter().enumerate().map(|(at, grade)| (grade, days(at))).collect();
        self.back = Some(Box::new(Back { card, answer, typed, grades }));
        self
    }

    /// What the learner typed, if they did.
    pub fn typed(&self) -> String {
        self.back.as_ref().map(|back| text_of(&back.typed)).unwrap_or_default()
    }
}

/// The text of a line.
fn text_of(line: &[Run]) -> String {
    line.iter().map(|run| run.text.as_str()).collect()
}
