//! Verdicts of version 1, which no change to today's rules may alter.

use serde_json::json;

use super::version_1::{Deck, Rules};
use crate::engine::dice::{Dice, Stream};
use crate::engine::settings::{Game, Marking, Settings};

/// Whether version 1 took a line as right for the first of some `answer|clue` cards.
fn was_right(settings: Settings, language: &str, cards: &[&str], line: &str) -> bool {
    let card = |text: &&str| {
        let mut sides = text.split('|');
        json!({ "answer": sides.next(), "clue": sides.next() })
    };
    let cards: Vec<_> = cards.iter().map(card).collect();
    let deck: Deck =
        serde_json::from_value(json!({ "language": language, "cards": cards })).unwrap();
    let verdicts =
        Rules::new(&deck, settings).judge(0, &[line], false, Dice::new(1, Stream::Hints, 0));
    verdicts[0].right.unwrap()
}

#[test]
fn the_quiz_took_forms_synonyms_and_anagrams() {
    let pets = ["gato|pet", "perro|pet", "pez|pet", "loro|pet", "rata|pet"];
    for (cards, line, expected) in [
        (&["coche, carro|car"][..], "Carro", true),
        (&["coche, carro|car"], "carro / coche", true),
        (&["el/la niño/a|child"], "la niña", true),
        (&["(se) llama|is called"], "llama", true),
        (&["niño|child"], "nino", false),
        (&["coche|car", "auto|Car"], "auto", true),
        (&["amor", "roma"], "roma", true),
        (&["amor|love", "roma|Rome"], "roma", false),
        (&["amor|Amor!", "roma|Rome"], "roma", true),
        (&pets[..4], "perro", true),
        (&pets, "perro", false),
    ] {
        assert_eq!(
            was_right(Settings::usual(Game::Quiz), "es", cards, line),
            expected,
            "{cards:?} {line}"
        );
    }
}

#[test]
fn lenient_marking_forgave_accents_and_one_slip_in_a_long_word() {
    let lenient = Settings { marking: Marking::Lenient, ..Settings::usual(Game::Quiz) };
    for (card, line, expected) in
        [("café|x", "cafe", true), ("fromage|x", "fromgae", true), ("chat|x", "chta", false)]
    {
        assert_eq!(was_right(lenient, "fr", &[card], line), expected, "{card} {line}");
    }
}

#[test]
fn the_puzzle_and_book_title_went_by_the_letters_of_the_language() {
    for (game, language, card, line, expected) in [
        (Game::Puzzle, "fr", "été", "e", true),
        (Game::Puzzle, "es", "año", "n", false),
        (Game::Puzzle, "tlh", "Qapla'", "q", false),
        (Game::Puzzle, "en", "cat (pet)", "p", false),
        (Game::Title, "en", "Jekyll & Hyde", "jekyll and hyde", true),
        (Game::Title, "fr", "Les Misérables", "miserables", true),
        (Game::Title, "en", "Moby-Dick", "moby", true),
    ] {
        assert_eq!(
            was_right(Settings::usual(game), language, &[card], line),
            expected,
            "{card} {line}"
        );
    }
}
