//! Signs, in the cards that a list gave, that it may have been misread.

use crate::engine::deck::Deck;

/// What stands between the sides of a row, and seldom in an answer. The likeliest come first.
const BETWEEN_SIDES: [&str; 13] =
    [" | ", "|", " = ", " - ", " – ", " — ", " -- ", "::", "→", "=", ": ", "：", ";"];

/// How many answers are looked at for whole rows.
const SAMPLE: usize = 200;

/// Whole rows are named if at least one answer in this many is one.
const ANSWERS_TO_A_ROW: usize = 10;

/// With fewer cards than this, that each is a phrase may be chance.
const ENOUGH_PHRASES: usize = 5;

/// A sign of a misreading.
#[derive(Clone, Debug, PartialEq)]
pub enum Warning {
    /// More of the list's text is in no card than is in its cards.
    MuchUnused,
    /// It is a hand-out, whose pictures and sounds are not read.
    MediaLeftOut,
    /// This many cards lack a clue though others have one, and this is the first.
    MissingClues { count: usize, first: usize },
    /// Lines such as this card's were cut at a hyphen, which could be a part of a word.
    CutAtHyphen { first: usize },
    /// Answers such as this card's look like whole rows, which `separator` would split if they are lines.
    WholeRows { first: usize, separator: Option<&'static str> },
}

/// Whether a card lacks a clue, in a deck in which others may have one. A book needs none.
pub fn lacks_clue(deck: &Deck, card: usize) -> bool {
    !deck.titles && deck.clue(card).is_empty() && !deck.needs_media(card)
}

/// The mark by which a card without a clue looks like a whole row, if it does.
pub fn mark_of_a_row(deck: &Deck, card: usize) -> Option<&'static str> {
    let answer = deck.answer(card);
    if !deck.clue(card).is_empty() || (deck.titles && deck.listed_card(card).author.is_some()) {
        return None;
    }
    let parts_words = |mark: &&str| {
        let has_letters = |side: &str| side.contains(char::is_alphabetic);
        answer
            .split_once(*mark)
            .is_some_and(|(left, right)| has_letters(left) && has_letters(right))
    };
    let has_tight_comma =
        answer.split(',').skip(1).any(|rest| rest.starts_with(char::is_alphabetic));
    // A colon in a title starts its subtitle.
    let marks =
        BETWEEN_SIDES.into_iter().filter(|mark| !(deck.titles && mark.starts_with([':', '：'])));
    let is_by = deck.titles && answer.contains(" by ");
    let others = [is_by.then_some("author"), has_tight_comma.then_some(",")];
    marks.into_iter().find(parts_words).or(others.into_iter().flatten().next())
}

/// The warnings about a deck, of whose list `unused` bytes of words are in no card. If its rows `are_lines`,
/// another separator can be chosen for them.
pub fn of(deck: &Deck, unused: usize, are_lines: bool) -> Vec<Warning> {
    let mut warnings = Vec::new();
    if unused > deck.size() {
        warnings.push(Warning::MuchUnused);
    }
    // In a spelling list, only the words that sound alike need sentences.
    let needs_no_clues = deck.is_bare() || (deck.is_of_spellings() && deck.has_sentences());
    if !needs_no_clues {
        let mut lacking = (0..deck.len()).filter(|&card| lacks_clue(deck, card));
        let first = lacking.next();
        let count = 1 + lacking.count();
        warnings.extend(
            first
                .filter(|_| count < deck.len())
                .map(|first| Warning::MissingClues { count, first }),
        );
    }
    let sample = 0..deck.len().min(SAMPLE);
    let rows: Vec<(usize, &str)> =
        sample.clone().filter_map(|card| Some((card, mark_of_a_row(deck, card)?))).collect();
    // A term and its meaning may have only a space between them.
    let is_a_phrase = |card: usize| {
        let answer = deck.answer(card);
        deck.clue(card).is_empty() && answer.contains(' ') && answer.starts_with(char::is_lowercase)
    };
    if let [(first, mark), _, ..] = rows[..]
        && rows.len() * ANSWERS_TO_A_ROW >= sample.len()
    {
        warnings.push(Warning::WholeRows { first, separator: Some(mark).filter(|_| are_lines) });
    } else if are_lines && sample.len() >= ENOUGH_PHRASES && sample.clone().all(is_a_phrase) {
        warnings.push(Warning::WholeRows { first: 0, separator: Some("space") });
    }
    warnings
}
