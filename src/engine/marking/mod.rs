//! Whether a typed answer is right and, if it is not quite, how near it came.

mod comparison;
mod contractions;
mod fault;
mod reading;
mod rivals;

#[cfg(test)]
mod tests;

pub use comparison::{compared, compared_by_words, compared_with};
pub use fault::{Fault, Slip};
use fault::{differing_letters, is_same, slots};
pub use rivals::rivals;

use super::clues;
use super::deck::{Deck, forms};
use super::letters::{has_half_space, with_tone_marks};
use super::settings::Marking;

/// An answer that is nearly right. It holds nothing of the answer unless that is forgiven.
#[derive(Clone, Debug, PartialEq)]
pub enum NearMiss {
    /// It is not written as the card has it.
    Misspelt {
        /// In what way.
        fault: Fault,
        /// The typed letters, each with whether it differs. A dropped letter is `_`.
        letters: Vec<(String, bool)>,
        /// The right spelling, if the fault was forgiven.
        spelling: Option<String>,
    },
    /// It answers another card, which has this meaning.
    OtherCard(Option<String>),
    /// It is another word of a spelling list, which has this sentence.
    OtherSpelling(String),
}

/// What an answer comes to.
#[derive(Debug, PartialEq)]
pub enum Verdict {
    /// It counts as right. A near miss was forgiven.
    Right(Option<NearMiss>),
    /// It is wrong.
    Wrong(Option<NearMiss>),
    /// It is a fair answer to the question, but another word is wanted.
    TryAnother,
}

/// Marks `typed` as the answer to a card.
pub fn mark(deck: &Deck, card: usize, typed: &str, marking: Marking) -> Verdict {
    if is_listed(deck, card, typed) {
        return Verdict::Right(None);
    }
    let rules = deck.marking_rules();
    let mut others = deck.cards_spelt_like(typed);
    others.retain(|&other| {
        is_listed(deck, other, typed) && deck.card(other).deck == deck.card(card).deck
    });
    if others.iter().any(|&other| answers_the_same_question(deck, card, other)) {
        return Verdict::Right(None);
    } else if others.iter().any(|&other| shares_a_meaning(deck, card, other)) {
        return Verdict::TryAnother;
    } else if let Some(&other) = others.first() {
        // Its meaning may hold this card's answer, which must not be given away.
        let meaning = own_clue(deck, other).and_then(|clue| deck.with_gaps(card, &clue));
        let is_sentence = deck.is_of_spellings() && deck.sentence(other).is_some();
        return Verdict::Wrong(Some(match meaning {
            Some(sentence) if is_sentence => NearMiss::OtherSpelling(sentence),
            meaning => NearMiss::OtherCard(meaning),
        }));
    }
    let typed_half_space = has_half_space(typed);
    // `to swim` for `swim`. This comes late, since `to fish` may be another card than `fish`.
    let typed = rules.comparable(typed);
    if rules.without_infinitive(&typed).is_some_and(|verb| is_listed(deck, card, verb)) {
        return Verdict::Right(None);
    }

    let Some((mut fault, answer)) = nearest(deck, card, &typed) else {
        return Verdict::Wrong(None);
    };
    // Comparable text has no half-spaces, so one of those looks like any other space out of place.
    let is_spacing = matches!(fault, Fault::Slip(Slip::Spacing) | Fault::Spelling(Slip::Spacing));
    if is_spacing && (typed_half_space || has_half_space(&answer)) {
        fault = Fault::HalfSpace;
    }
    let letters = differing_letters(rules, &typed, &rules.comparable(&answer), &fault);
    if fault.is_forgivable() && marking == Marking::Lenient {
        Verdict::Right(Some(NearMiss::Misspelt { fault, letters, spelling: Some(answer) }))
    } else {
        Verdict::Wrong(Some(NearMiss::Misspelt { fault, letters, spelling: None }))
    }
}

/// Marks `typed` where no other card can be right: a dictated `from` is not `form`.
pub fn mark_alone(deck: &Deck, card: usize, typed: &str, marking: Marking) -> Verdict {
    match mark(deck, card, typed, marking) {
        Verdict::Right(None) | Verdict::TryAnother if !is_listed(deck, card, typed) => {
            Verdict::Wrong(None)
        }
        verdict => verdict,
    }
}

/// Whether the word of an `other` card is wrong for a card by any marking, and in whichever Anki deck it is.
pub fn is_surely_wrong(deck: &Deck, card: usize, other: usize) -> bool {
    let pictures = |card| deck.listed_card(card).clue_media;
    let has_same_picture = deck.needs_media(card) && pictures(card) == pictures(other);
    let verdict = mark(deck, card, &deck.word(other), Marking::Lenient);
    matches!(verdict, Verdict::Wrong(_))
        && !shares_a_meaning(deck, card, other)
        && !has_same_picture
}

/// Whether `typed` is one of a card's answers, or lists several of them.
fn is_listed(deck: &Deck, card: usize, typed: &str) -> bool {
    let rules = deck.marking_rules();
    let answers = deck.right_answers(card);
    let listed = |typed: &str| {
        let key = rules.comparable(typed);
        // The capitals of `Straße` are `STRASSE`.
        let in_capitals = |answer: &String| answer.contains('ß') && answer.to_uppercase() == typed;
        // Digits show that this is pinyin, even where the list is too short to tell.
        let has_tone_digits = |answer: &str| {
            key.contains(['1', '2', '3', '4'])
                && !answer.is_ascii()
                && with_tone_marks(&key) == with_tone_marks(answer)
        };
        answers.iter().any(|answer| {
            let comparable = rules.comparable(answer);
            is_same(&key, &comparable) || has_tone_digits(&comparable) || in_capitals(answer)
        })
    };
    let parts = forms::alternatives(typed);
    listed(typed) || (!parts.is_empty() && parts.iter().all(|part| listed(part)))
}

/// The answer that `typed` comes nearest to, if it is near any, and what is wrong with it.
fn nearest(deck: &Deck, card: usize, typed: &str) -> Option<(Fault, String)> {
    let rules = deck.marking_rules();
    let mut near = Vec::new();
    for answer in deck.right_answers(card) {
        if let Some(fault) = fault::of(rules, typed, &rules.comparable(&answer)) {
            near.push((fault, answer));
        }
    }
    if let Some(fault) = reading::fault(deck, card, typed) {
        near.push((fault, deck.word(card).into_owned()));
    }
    // `die Hund` adds an article to `Hund`, but the card may also say that it is `der Hund`.
    if near.iter().any(|(fault, _)| *fault == Fault::WrongArticle) {
        near.retain(|(fault, _)| *fault != Fault::AddedArticle);
    }
    near.into_iter().min_by_key(|(fault, _)| !fault.is_forgivable())
}

/// A card's clue, unless that is only a category.
fn own_clue(deck: &Deck, card: usize) -> Option<String> {
    let clue = deck.clue(card);
    if clue.is_empty() || deck.is_category(clue) { None } else { Some(clue.to_owned()) }
}

/// Whether `other` fits what `card` asks: the same clue, or the same scrambled letters.
fn answers_the_same_question(deck: &Deck, card: usize, other: usize) -> bool {
    if clues::own(deck, card).is_some() {
        let clue = |card| own_clue(deck, card).map(|clue| deck.clue_alphabet.fold(&clue));
        return clue(card) == clue(other);
    }
    sorted_letters(deck, card) == sorted_letters(deck, other)
}

/// The letters of a card's word in order, which a scramble shares with it.
fn sorted_letters(deck: &Deck, card: usize) -> Vec<String> {
    let mut slots = slots(&deck.alphabet, &deck.alphabet.fold(&deck.word(card)));
    slots.sort_unstable();
    slots
}

/// Whether the clues of two cards list a meaning in common, as `to begin, to start` and
/// `to start` do.
fn shares_a_meaning(deck: &Deck, card: usize, other: usize) -> bool {
    let wanted = meanings(deck, card);
    meanings(deck, other).iter().any(|meaning| wanted.contains(meaning))
}

/// The meanings that a card's clue lists.
fn meanings(deck: &Deck, card: usize) -> Vec<String> {
    let language = &deck.clue_alphabet;
    let listed = own_clue(deck, card).map(|clue| forms::all(&clue)).unwrap_or_default();
    let bare = |meaning: &String| {
        let meaning = language.comparable(meaning);
        // Most clues are English without saying so, and a list writes `to` only once.
        let meaning = meaning.strip_prefix("to ").unwrap_or(&meaning);
        language.split_article(meaning).1.to_owned()
    };
    listed.iter().map(bare).collect()
}
