//! What the quiz offers a player who does not type: tiles, or answers to choose from.

use crate::engine::deck::Deck;
use crate::engine::dice::Dice;
use crate::engine::letters::may_sound_alike;
use crate::engine::marking;
use crate::engine::view::InputKind;

/// How many answers there are to choose from, if the list has as many.
const OPTIONS: usize = 4;

/// Answers of this many words or more all look long.
const LONG_ANSWER: usize = 3;

/// How many tiles are not needed.
const SPARE_TILES: usize = 3;

/// An answer of several words with more letters than this has a tile for each word.
const MOST_LETTER_TILES: usize = 16;

/// How many other cards are looked at, for wrong answers and spare tiles.
const MOST_LOOKED_AT: usize = 60;

/// A card's answer among some of its list that are surely wrong. If there are none, it gets tiles. A word that
/// `is_only_heard` has no sentence to tell it from those that sound like it.
pub fn options(deck: &Deck, card: usize, is_only_heard: bool, mut dice: Dice) -> InputKind {
    let mut options = vec![deck.word(card).into_owned()];
    let mut rivals = others(deck, card, &mut dice);
    // An answer of another shape could be ruled out unread, and another spelling by its first sound.
    let shape = |word: &str| {
        let first = deck.alphabet.fold(word).chars().next().filter(|_| deck.is_of_spellings());
        (word.split(' ').count().min(LONG_ANSWER), first)
    };
    let own_shape = shape(&options[0]);
    rivals.sort_by_cached_key(|&other| {
        let word = deck.word(other);
        (!may_sound_alike(&options[0], &word), shape(&word) != own_shape)
    });
    for other in rivals {
        if options.len() == OPTIONS {
            break;
        }
        let word = deck.word(other).into_owned();
        let is_new = options.iter().all(|own| deck.alphabet.fold(own) != deck.alphabet.fold(&word));
        let has_same_reading =
            deck.reading(card).is_some() && deck.reading(card) == deck.reading(other);
        let sounds_right =
            is_only_heard && (has_same_reading || may_sound_alike(&options[0], &word));
        if is_new && !sounds_right && marking::is_surely_wrong(deck, card, other) {
            options.push(word);
        }
    }
    if options.len() == 1 {
        return tiles(deck, card, dice);
    }
    dice.shuffle(&mut options);
    InputKind::Options(options)
}

/// The tiles of a card's answer, among a few from other cards or from its keyboard.
pub fn tiles(deck: &Deck, card: usize, mut dice: Dice) -> InputKind {
    let word = deck.word(card);
    let is_by_word = word.contains(' ') && deck.alphabet.count(&word) > MOST_LETTER_TILES;
    let tiles_of = |text: &str| if is_by_word { words(text) } else { letters(deck, text) };
    let own = tiles_of(&word);
    let mut spares = Vec::new();
    for other in others(deck, card, &mut dice) {
        spares.extend(dice.pick(&tiles_of(&deck.word(other))).cloned());
    }
    if !is_by_word {
        let mut keys = deck.keyboard().concat();
        dice.shuffle(&mut keys);
        spares.extend(keys);
    }

    let mut tiles = own.clone();
    for spare in spares {
        let has_letters = deck.alphabet.count(&spare) > 0;
        if tiles.len() < own.len() + SPARE_TILES && has_letters && !tiles.contains(&spare) {
            tiles.push(spare);
        }
    }
    dice.shuffle(&mut tiles);
    // A shuffle can spell the answer out.
    if tiles.starts_with(&own) {
        tiles.rotate_left(1);
    }
    InputKind::Tiles { tiles, between: if is_by_word { " " } else { "" } }
}

/// The words of some text.
fn words(text: &str) -> Vec<String> {
    text.split(' ').map(String::from).collect()
}

/// The letters, spaces and marks of some text. They have no capitals, which would show where it starts.
fn letters(deck: &Deck, text: &str) -> Vec<String> {
    let small = |slot: &str| {
        if slot.contains(char::is_uppercase) { deck.alphabet.fold(slot) } else { slot.to_owned() }
    };
    deck.alphabet.split(text).iter().map(|slot| small(slot.text())).collect()
}

/// Some other cards than one, in no order. Of a small deck, they are all the others.
fn others(deck: &Deck, card: usize, dice: &mut Dice) -> Vec<usize> {
    let mut others: Vec<usize> = if deck.len() <= MOST_LOOKED_AT {
        (0..deck.len()).collect()
    } else {
        (0..MOST_LOOKED_AT).map(|_| dice.below(deck.len())).collect()
    };
    dice.shuffle(&mut others);
    others.retain(|&other| other != card && !deck.is_withheld(other));
    others
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::dice::Stream;

    /// What is offered for the first of some cards, in order.
    fn offered(
        make: fn(&Deck, usize, Dice) -> InputKind,
        tag: &str,
        lines: &[&str],
    ) -> Vec<String> {
        let offer = make(&Deck::of(tag, lines), 0, Dice::new(1, Stream::Hints, 0));
        let (InputKind::Options(mut all) | InputKind::Tiles { tiles: mut all, .. }) = offer else {
            panic!("{offer:?}")
        };
        all.sort();
        all
    }

    #[test]
    fn no_two_options_are_both_right() {
        let lines = [
            "coche|car",
            "carro|car",
            "auto|car, automobile",
            "Coche|vehicle",
            "perro|dog",
            "gato|cat",
            "gato|jack",
        ];
        assert_eq!(
            offered(|deck, card, dice| options(deck, card, false, dice), "es", &lines),
            ["coche", "gato", "perro"]
        );
    }

    #[test]
    fn a_word_that_is_only_heard_is_not_set_against_one_that_sounds_like_it() {
        let words = ["which", "witch", "friend"];
        assert_eq!(
            offered(|deck, card, dice| options(deck, card, true, dice), "en", &words),
            ["friend", "which"]
        );
    }

    #[test]
    fn a_word_with_a_sentence_is_set_against_those_most_like_it() {
        let words =
            ["their|Get their coats.", "ant", "bee", "there", "cow", "they're", "fish", "thumb"];
        let all = offered(|deck, card, dice| options(deck, card, false, dice), "en", &words);
        assert_eq!(all, ["their", "there", "they're", "thumb"]);
    }

    #[test]
    fn a_phrase_is_set_against_phrases() {
        let lines = [
            "el gato|cat",
            "ir|go",
            "la vaca|cow",
            "ver|see",
            "el oso|bear",
            "ser|be",
            "el pez|fish",
        ];
        let all = offered(|deck, card, dice| options(deck, card, false, dice), "es", &lines);
        assert_eq!(all, ["el gato", "el oso", "el pez", "la vaca"]);
    }

    #[test]
    fn tiles_are_the_letters_of_the_words_own_alphabet_and_three_more() {
        for (tag, word, letters) in [
            ("cy", "Llong", vec!["ll", "o", "ng"]),
            ("tlh", "tlhIngan", vec!["tlh", "I", "ng", "a", "n"]),
            ("en", "it's", vec!["i", "t", "'", "s"]),
        ] {
            let all = offered(tiles, tag, &[word]);
            assert!(letters.iter().all(|letter| all.iter().any(|own| own == letter)), "{all:?}");
            assert_eq!(all.len(), letters.len() + 3, "{all:?}");
        }
        let sentences = offered(tiles, "en", &["The weather is cold today|x", "go|y"]);
        assert_eq!(sentences, ["The", "cold", "go", "is", "today", "weather"]);
    }
}
