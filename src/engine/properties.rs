//! What must hold for any text and any play.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::deck::Deck;
use super::dice::{Dice, Stream};
use super::letters::{Alphabet, Piece, clean};
use super::moves::{Action, Event};
use super::playable::playable;
use super::round::Round;
use super::series::{Order, Series};
use super::settings::{Game, Settings};

/// Awkward characters from many scripts.
const AWKWARD: &str = "[a-dghlntzDHIQ'’ ,/()&?1éñßİıσςйがか\u{301}\u{200b}\u{1b}ส้स्ते사-]{0,14}";

/// Any known language's tag.
fn language() -> impl Strategy<Value = &'static str> {
    prop::sample::select(Alphabet::all().iter().filter_map(|known| known.tag()).collect::<Vec<_>>())
}

/// Any game.
fn game() -> impl Strategy<Value = Game> {
    prop::sample::select(Game::ALL.to_vec())
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn letters_split_and_rejoin(language in language(), text in AWKWARD) {
        let (alphabet, text) = (Alphabet::named(language), clean(&text));
        let pieces = alphabet.split(&text);
        prop_assert_eq!(pieces.iter().map(Piece::text).collect::<String>(), &*text);
        prop_assert_eq!(alphabet.count(&text), alphabet.letters(&text).len());
    }

    /// Two secrets that the guesses cannot tell apart must look exactly alike.
    #[test]
    fn a_view_never_leaks(
        game in game(),
        middle in "[u-z]{2} [u-z]{2}",
        guesses in prop::collection::vec("[a-f]{1,2}", 0..12),
    ) {
        // The quiz's second hint shows a middle character on purpose.
        let guesses = &guesses[..guesses.len().min(if game == Game::Quiz { 1 } else { 12 })];
        let mut rounds = [middle.as_str(), "mn op"].map(|middle| {
            let deck = Deck::of("en", &[&format!("a{middle}b|some clue")]);
            Round::new(deck, 0, Settings::usual(game), Dice::new(1, Stream::Hints, 0))
        });
        for guess in guesses {
            let events = rounds.each_mut().map(|round| round.play(round.read(guess)));
            prop_assert_eq!(&events[0], &events[1]);
            if rounds[0].outcome().is_none() {
                prop_assert_eq!(rounds[0].view(), rounds[1].view());
            }
        }
    }

    #[test]
    fn every_game_ends(
        language in language(),
        game in game(),
        answer in AWKWARD,
        clue in AWKWARD,
        lines in prop::collection::vec(AWKWARD, 0..40),
    ) {
        let (answer, settings) = (clean(&answer), Settings::usual(game));
        let deck = Deck::of(language, &[&format!("{answer}|{}", clean(&clue))]);
        if answer.is_empty() || playable(&deck, settings, None).is_empty() {
            return Ok(());
        }
        let mut round = Round::new(deck, 0, settings, Dice::new(1, Stream::Hints, 0));
        prop_assert!(round.outcome().is_none());
        for line in &lines {
            let before = round.view();
            let event = round.play(round.read(line));
            let after = round.view();
            // Every accepted action uses a guess or shows more, and both run out.
            let moved_on = after.remaining < before.remaining
                || after.board != before.board
                || after.ending != before.ending;
            prop_assert_eq!(moved_on, !matches!(event, Event::Refused(_)));
        }
        round.play(Action::Quit);
        prop_assert!(round.outcome().is_some());
    }

    #[test]
    fn no_card_repeats_until_all_are_dealt(seed: u64, passes in 0..1000u64) {
        let deck = Deck::of("en", &["a", "b", "c", "b", "d", "e"]);
        let settings = Settings::usual(Game::Puzzle);
        let order = Order { seed, skip: passes * 5, ..Order::default() };
        let cards = playable(&deck, settings, None);
        let mut series = Series::new(deck, settings, cards, None, order).unwrap();
        let mut dealt: Vec<usize> = (0..5).map(|_| series.deal("").unwrap().card()).collect();
        dealt.sort_unstable();
        prop_assert_eq!(dealt, [0, 1, 2, 4, 5]);
    }
}
