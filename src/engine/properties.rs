//! What must hold for any text and any play.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::deck::{Card, Deck};
use super::dice::{Dice, Stream};
use super::letters::{Alphabet, Piece, clean};
use super::moves::{Event, Move};
use super::playable::playable;
use super::round::Round;
use super::series::{Order, Series};
use super::settings::{AnswerBy, Game, Settings};
use super::view::{Cell, InputKind, Outcome};

/// Awkward characters from many scripts.
const AWKWARD: &str = "[a-dghlntzDHIQ'’ ,/()&?1éñßİıσςйがか\u{301}\u{200b}\u{1b}ส้स्ते사-]{0,14}";

/// Any known language's tag.
fn language() -> impl Strategy<Value = String> {
    prop::sample::select(
        Alphabet::all()
            .iter()
            .filter_map(|known| known.tag().map(String::from))
            .collect::<Vec<_>>(),
    )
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
        let alphabet = Alphabet::named(&language);
        let text = clean(&text);
        let pieces = alphabet.split(&text);
        prop_assert_eq!(pieces.iter().map(Piece::text).collect::<String>(), &*text);
        prop_assert_eq!(alphabet.count(&text), alphabet.letters(&text).len());
    }

    #[test]
    fn just_one_option_is_right_and_the_tiles_spell_the_answer(
        language in language(),
        cards in prop::collection::vec((AWKWARD, "[a-c]|a, b"), 1..8),
        seed: u64,
    ) {
        let mut deck = Deck::of(&language, &[]).emptied();
        for (answer, clue) in cards.iter().filter(|(answer, _)| !clean(answer).is_empty()) {
            deck.push(&Card { answer: clean(answer).into_owned(), clue: Some(clue.clone()), ..Card::default() });
        }
        prop_assume!(!deck.is_empty());
        let word = deck.word(0).into_owned();
        let round = Round::new(deck.into(), 0, Settings::usual(Game::Quiz), Dice::new(seed, Stream::Hints, 0));
        if let InputKind::Options(options) = round.clone().answered_by(AnswerBy::Choice).view().input {
            prop_assert_eq!(options.iter().filter(|option| round.is_right(option)).count(), 1);
        }
        let InputKind::Tiles { mut tiles, between } = round.clone().answered_by(AnswerBy::Tiles).view().input else { panic!() };
        let alphabet = &round.deck().alphabet;
        let pieces: Vec<String> = match between {
            "" => alphabet.split(&word).iter().map(|piece| piece.text().to_owned()).collect(),
            _ => word.split(between).map(String::from).collect(),
        };
        let mut take = |piece: &String| {
            let same = tiles.iter().position(|tile| tile == piece);
            tiles.remove(same.or(tiles.iter().position(|tile| *tile == alphabet.fold(piece))).unwrap())
        };
        let built = pieces.iter().map(&mut take).collect::<Vec<_>>().join(between);
        prop_assert!(round.is_right(&built), "{built} for {word}");
    }

    /// Two secrets that differ only where they are still hidden must look exactly alike, however
    /// many hints have been given.
    #[test]
    fn a_view_never_leaks(
        game in game(),
        seed: u64,
        lines in prop::collection::vec("[a-f]{1,2}|\\?|\\?", 0..12),
    ) {
        let secret = "mno pq rs";
        let play = |secret: &str, lines: &[String]| {
            let deck = Deck::of("en", &[&format!("{secret}|some clue")]);
            let settings = Settings { guesses: 20, ..Settings::usual(game) };
            let mut round = Round::new(deck, 0, settings, Dice::new(seed, Stream::Hints, 0));
            let events: Vec<Event> = lines.iter().map(|line| round.play(round.read(line))).collect();
            (events, round.view())
        };
        for played in 0..=lines.len() {
            let (events, view) = play(secret, &lines[..played]);
            if view.ending.is_some() {
                break;
            }
            let twin = secret.bytes().enumerate().map(|(at, letter)| match view.board.get(at) {
                Some(Cell::Shown(_) | Cell::Given(_)) => char::from(letter),
                _ if letter == b' ' => ' ',
                _ => char::from(letter + 7),
            });
            let twin: String = twin.collect();
            prop_assert_ne!(&twin, secret);
            prop_assert_eq!(play(&twin, &lines[..played]), (events, view));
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
        let answer = clean(&answer);
        let settings = Settings::usual(game);
        let deck = Deck::of(&language, &[&format!("{answer}|{}", clean(&clue))]);
        if answer.is_empty() || playable(&deck, settings, None).cards.is_empty() {
            return Ok(());
        }
        let mut round = Round::new(deck, 0, settings, Dice::new(1, Stream::Hints, 0));
        prop_assert!(round.outcome().is_none());
        for line in &lines {
            let before = round.view();
            let event = round.play(round.read(line));
            let after = round.view();
            // Every accepted move uses a guess or a key, or shows more, and all of those run out.
            let moved_on = after.remaining < before.remaining
                || after.board != before.board || after.input != before.input
                || after.ending != before.ending;
            prop_assert_eq!(moved_on, !matches!(event, Event::Refused(_)));
        }
        round.play(Move::Quit);
        prop_assert!(round.outcome().is_some());
    }

    #[test]
    fn the_keys_on_screen_win_any_word_without_a_miss(
        language in prop_oneof![language(), Just("?".to_owned())],
        words in prop::collection::vec("[a-zñ]{1,4}|[ء-ْ]{1,5}|[א-ת]{1,4}|[क-्]{1,6}|[ก-๎]{1,5}|[가-힣]{1,3}|[ぁ-ヶ]{1,4}|[ሀ-ፐ]{1,3}|[一-丿べ]{1,3}|[ꀀ-ꂀ]{9}", 1..20),
    ) {
        let words: Vec<String> = words.iter().map(|word| clean(word).into_owned()).collect();
        let deck = Deck::of(&language, &words.iter().map(String::as_str).collect::<Vec<_>>());
        let settings = Settings::usual(Game::Puzzle);
        for card in playable(&deck, settings, None).cards {
            let mut round = Round::new(deck.clone(), card as usize, settings, Dice::new(1, Stream::Hints, 0));
            let rows = round.view().keys();
            prop_assert!(rows.len() <= 10 && rows.iter().all(|row| row.len() <= 12), "{rows:?}");
            for key in rows.concat() {
                let mut after = round.clone();
                if matches!(after.play(after.read(&key)), Event::LetterFound(_)) { round = after; }
            }
            prop_assert_eq!(round.outcome(), Some(Outcome::Won), "{} with {:?}", &words[card as usize], rows);
        }
    }

    #[test]
    fn no_card_repeats_until_all_are_dealt(seed: u64, passes in 0..1000u64) {
        let deck = Deck::of("en", &["a", "b", "c", "b", "d", "e"]);
        let settings = Settings::usual(Game::Puzzle);
        let order = Order { seed, skip: passes * 5, ..Order::default() };
        let cards = playable(&deck, settings, None).cards;
        let mut series = Series::new(deck, settings, cards, None, order).unwrap();
        let mut dealt: Vec<usize> = (0..5).map(|_| series.deal("").unwrap().card()).collect();
        dealt.sort_unstable();
        prop_assert_eq!(dealt, [0, 1, 2, 4, 5]);
    }
}
