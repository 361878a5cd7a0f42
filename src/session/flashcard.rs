//! A card that the learner flips and grades, as a front end may show it.

use std::sync::Arc;

use super::results::ShownCard;
use crate::engine::deck::Deck;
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
        mut card: ShownCard,
        typed: &str,
        intervals: &[Day],
    ) -> Self {
        let shown: String = self.question.iter().flatten().map(|run| run.text.as_str()).collect();
        card.details.retain(|detail| match detail {
            Detail::Clue(_) | Detail::Deck(_) => false,
            Detail::Category(text) | Detail::Reading(text) => !shown.contains(text),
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
        self.back.iter().flat_map(|back| &back.typed).map(|run| run.text.as_str()).collect()
    }
}
