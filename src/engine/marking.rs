//! Whether a typed answer is right and, if it is not quite, how near it came.

use super::clues;
use super::deck::{Deck, forms};
use super::letters::{Alphabet, unligated, unmarked};
use super::settings::Marking;
use super::view::Detail;

/// A slip is forgiven only in an answer of this many letters or more.
const LONG_ENOUGH: usize = 5;

/// What kind of small mistake an answer has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// Accents or other marks.
    Accents,
    /// Capitals, in a language where they matter.
    Case,
    /// One letter added, dropped, changed, or swapped with its neighbour.
    Slip,
}

/// An answer that is nearly right. It holds nothing of the answer unless that is forgiven.
#[derive(Clone, Debug, PartialEq)]
pub enum NearMiss {
    /// It is misspelt.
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
}

/// Marks `typed` as the answer to a card: whether it counts as right, and any near miss.
pub fn mark(deck: &Deck, card: usize, typed: &str, marking: Marking) -> (bool, Option<NearMiss>) {
    let answers = deck.right_answers(card);
    if is_listed(deck, &answers, typed) {
        return (true, None);
    }
    let others = deck.answered_by(typed);
    if others.iter().any(|&other| answers_the_same_question(deck, card, other)) {
        return (true, None);
    }
    if let Some(&other) = others.first() {
        // Its meaning may hold this card's answer, which must not be given away.
        let meaning = own_clue(deck, other).and_then(|clue| clues::with_gaps(deck, card, &clue));
        return (false, Some(NearMiss::OtherCard(meaning)));
    }
    let typed = deck.alphabet.comparable(typed);
    let nearest = (answers.iter())
        .filter_map(|answer| {
            Some((compare(&deck.alphabet, &typed, &deck.alphabet.comparable(answer))?, answer))
        })
        .min_by_key(|(difference, _)| !difference.forgivable);
    let Some((Difference { fault, letters, forgivable }, answer)) = nearest else {
        return (false, None);
    };
    let forgiven = forgivable && marking == Marking::Lenient;
    let spelling = if forgiven { Some(answer.clone()) } else { None };
    (forgiven, Some(NearMiss::Misspelt { fault, letters, spelling }))
}

/// Whether `typed` is one of `answers`, or lists several of them.
fn is_listed(deck: &Deck, answers: &[String], typed: &str) -> bool {
    let listed = |typed: &str| {
        let key = deck.alphabet.comparable(typed);
        // The capitals of `Straße` are `STRASSE`.
        let in_capitals = |answer: &String| answer.contains('ß') && answer.to_uppercase() == typed;
        answers.iter().any(|answer| deck.alphabet.comparable(answer) == key || in_capitals(answer))
    };
    let parts = forms::alternatives(typed);
    listed(typed) || (!parts.is_empty() && parts.iter().all(|part| listed(part)))
}

/// A card's clue, unless that is only a category.
fn own_clue(deck: &Deck, card: usize) -> Option<String> {
    let clue = deck.clue(card);
    if clue.is_empty() || deck.is_category(clue) { None } else { Some(clue.to_owned()) }
}

/// Whether `other` fits what `card` asks: the same clue, or the same scrambled letters.
fn answers_the_same_question(deck: &Deck, card: usize, other: usize) -> bool {
    if clues::opening(deck, card).iter().any(|detail| matches!(detail, Detail::Clue(_))) {
        let clue = |card| own_clue(deck, card).map(|clue| deck.clue_alphabet.fold(&clue));
        return clue(card) == clue(other);
    }
    let letters = |card| {
        let mut slots = slots(&deck.alphabet, &deck.alphabet.fold(&deck.word(card)));
        slots.sort_unstable();
        slots
    };
    letters(card) == letters(other)
}

/// The slots of `text`, as they are written.
fn slots(alphabet: &Alphabet, text: &str) -> Vec<String> {
    alphabet.split(text).iter().map(|slot| slot.text().to_owned()).collect()
}

/// How a nearly right answer differs from the right one.
struct Difference {
    fault: Fault,
    letters: Vec<(String, bool)>,
    forgivable: bool,
}

/// How `typed` differs from `answer`, if it is near. Both are folded.
fn compare(alphabet: &Alphabet, typed: &str, answer: &str) -> Option<Difference> {
    let (got, wanted) = (slots(alphabet, typed), slots(alphabet, answer));
    let start = got.iter().zip(&wanted).take_while(|(a, b)| a == b).count();
    let end = got[start..]
        .iter()
        .rev()
        .zip(wanted[start..].iter().rev())
        .take_while(|(a, b)| a == b)
        .count();
    let (extra, missing) = (&got[start..got.len() - end], &wanted[start..wanted.len() - end]);

    let plain = |text| unligated(&alphabet.plain(text));
    let length = alphabet.count(answer);
    let (fault, forgivable) = if plain(typed) == plain(answer) {
        (Fault::Accents, true)
    } else if typed.eq_ignore_ascii_case(answer) {
        (Fault::Case, false)
    } else if unmarked(typed) == unmarked(answer) {
        // These marks make other letters: `ano` is not `año`.
        (Fault::Accents, false)
    } else if length > 2 && is_one_slip(extra, missing) {
        let never_a_slip = |slot: &String| slot == "'" || slot.starts_with(char::is_numeric);
        (Fault::Slip, length >= LONG_ENOUGH && !extra.iter().chain(missing).any(never_a_slip))
    } else {
        return None;
    };

    let differs = |at: usize| {
        (start..got.len() - end).contains(&at)
            && (got.len() != wanted.len() || got[at] != wanted[at])
    };
    let mut letters: Vec<(String, bool)> =
        (0..got.len()).map(|at| (got[at].clone(), differs(at))).collect();
    if extra.is_empty() {
        letters.insert(start, ("_".to_owned(), true));
    }
    Some(Difference { fault, letters, forgivable })
}

/// Whether typing `extra` in place of `missing` is one slip of the fingers.
fn is_one_slip(extra: &[String], missing: &[String]) -> bool {
    match (extra, missing) {
        ([_], [] | [_]) | ([], [_]) => true,
        ([a, b], [c, d]) => a == d && b == c,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether `typed` answers the first card, strictly and leniently.
    fn marks(language: &str, cards: &[&str], typed: &str) -> [bool; 2] {
        let deck = Deck::of(language, cards);
        [Marking::Strict, Marking::Lenient].map(|marking| mark(&deck, 0, typed, marking).0)
    }

    const RIGHT: [bool; 2] = [true, true];
    const FORGIVEN: [bool; 2] = [false, true];
    const WRONG: [bool; 2] = [false, false];

    #[test]
    fn alternatives_and_synonyms_are_right() {
        for typed in ["coche", "Carro", "carro, coche", "auto"] {
            assert_eq!(
                marks("es", &["coche, carro (m.)|car", "auto|Car"], typed),
                RIGHT,
                "{typed}"
            );
        }
        assert_eq!(marks("es", &["¿Cómo estás?|How are you?"], "cómo estás"), RIGHT);
    }

    #[test]
    fn a_category_makes_no_other_answer_right() {
        let pets = ["cat|pet", "dog|pet", "fish|pet", "bird|pet", "mouse|pet"];
        assert_eq!(marks("en", &pets, "dog"), WRONG);
    }

    #[test]
    fn an_anagram_in_the_deck_answers_a_scramble() {
        assert_eq!(marks("en", &["lemon", "melon"], "melon"), RIGHT);
    }

    #[test]
    fn lenient_marking_forgives_accents_and_one_slip_in_a_long_word() {
        for typed in ["arbol", "árbo", "árboll", "árbul", "árobl"] {
            assert_eq!(marks("es", &["árbol|tree"], typed), FORGIVEN, "{typed}");
        }
        assert_eq!(marks("fr", &["cœur|heart"], "coeur"), FORGIVEN);
        assert_eq!(marks("es", &["gato|cat"], "gata"), WRONG);
        assert_eq!(marks("es", &["árbol|tree"], "ábrlo"), WRONG);
    }

    #[test]
    fn some_mistakes_are_never_forgiven() {
        assert_eq!(marks("es", &["mañana|tomorrow"], "manana"), WRONG);
        assert_eq!(marks("es", &["papá|dad", "papa|potato"], "papa"), WRONG);
        assert_eq!(marks("tlh", &["tlhIngan|Klingon"], "tlhingan"), WRONG);
        assert_eq!(marks("tlh", &["Qapla'|success"], "Qapla"), WRONG);
        assert_eq!(marks("ru", &["хороший|good"], "хорошии"), WRONG);
        assert_eq!(marks("pl", &["łatwość|ease"], "latwość"), WRONG);
    }

    #[test]
    fn another_cards_meaning_does_not_give_the_answer_away() {
        let deck = Deck::of("es", &["banco|bank", "bancos|plural of banco"]);
        let near = mark(&deck, 0, "bancos", Marking::Strict).1;
        assert_eq!(near, Some(NearMiss::OtherCard(Some("plural of ___".to_owned()))));
    }

    #[test]
    fn a_near_miss_points_at_the_typed_letters_that_differ() {
        let near = mark(&Deck::of("es", &["perro|dog"]), 0, "pero", Marking::Strict).1;
        let letters = [("p", false), ("e", false), ("r", false), ("_", true), ("o", false)];
        let letters = letters.map(|(letter, differs)| (letter.to_owned(), differs)).to_vec();
        assert_eq!(near, Some(NearMiss::Misspelt { fault: Fault::Slip, letters, spelling: None }));
    }
}
