//! Codes that are whole, cut, changed and made up.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::engine::dice::{Dice, Stream};
use crate::engine::moves::Move;
use crate::engine::round::Round;

/// The text of a link that uses every field.
const FULL: &str = "Week 1\tquiz\t3\t7\tes\ten\ttrldh\tfr\n1 0\n\
    año\tyear\ta\u{1f}b\tr\tc\tAuthor\t-5\tg\ts\td\tx\u{1f}y\n<b>día</b>";

/// The code of a text.
fn code(text: &str) -> String {
    code_of(text.as_bytes()).unwrap()
}

/// Why a code is refused, if it is.
fn refusal(code: &str) -> Option<LinkError> {
    Link::unpack(code).err()
}

#[test]
fn every_field_comes_back() {
    let link = Link::unpack(&code(FULL)).unwrap();
    assert_eq!(text::write(&link), FULL);
    assert_eq!(link.pack(), Some(code(FULL)));
    assert_eq!(link.deck.card(0).year, Some(-5));
}

#[test]
fn a_code_that_is_cut_anywhere_says_so_and_one_that_is_changed_is_never_misread() {
    let code = code(FULL);
    assert!(code.ends_with('A'));
    // The last two characters hold only the byte that ends it.
    for end in 1..code.len() - 2 {
        assert_eq!(refusal(&code[..end]), Some(LinkError::CutShort), "{end}");
    }
    for at in 0..code.len() {
        for other in ["A", "z", "7", "-", ""] {
            let changed = [&code[..at], other, &code[at + 1..]].concat();
            assert!(Link::unpack(&changed).map_or(true, |link| text::write(&link) == FULL));
        }
    }
    assert_eq!(refusal(""), Some(LinkError::Missing));
    assert_eq!(refusal(&code.replacen('1', "2", 1)), Some(LinkError::Newer));
    assert_eq!(refusal("é"), Some(LinkError::Damaged));
}

#[test]
fn what_no_release_writes_is_refused() {
    for (right, wrong) in
        [("1 0", "1 1"), ("1 0", "0"), ("\t3\t", "\t0\t"), ("quiz", "chess"), ("año", "")]
    {
        assert_eq!(
            refusal(&code(&FULL.replace(right, wrong))),
            Some(LinkError::Damaged),
            "{wrong}"
        );
    }
    assert_eq!(refusal(&code(&"a".repeat(20_000_000))), Some(LinkError::TooLarge));
    assert_eq!(refusal(&"1".repeat(300_000)), Some(LinkError::TooLarge));
}

#[test]
fn a_link_is_known_as_mail_and_chats_leave_it() {
    let code = code(FULL);
    let (start, end) = code.split_at(30);
    for text in [
        format!("https://a.example/play.html#{code}"),
        format!(" https://a.example/b/play#{start}\r\n{end}).\n"),
        format!("<https://a.example/play.html#{code}?look>"),
        format!("Homework #3: https://a.example/play.html#{start}%20{end} by Friday"),
    ] {
        assert!(Link::pasted(&text).is_some_and(|link| link.is_ok()), "{text}");
    }
    assert!(Link::pasted("work\nhttps://a.example/play#1").is_none());
    assert!(Link::pasted(&format!("https://a.example/play.html#{code}\ncat\ndog")).is_none());
    for list in [
        "tocar, hear https://a.example/play#1\ncasa, house",
        "https://a.example/play#t=3",
        &format!("casa|play.html#{code}"),
    ] {
        assert!(Link::pasted(list).is_none(), "{list}");
    }
}

#[test]
fn a_site_is_found_from_any_of_its_addresses() {
    let at = |typed| Site::at(typed).map(|site| site.to_string());
    for typed in [
        "a.example/words",
        "a.example/words/play#1abc",
        " HTTPS://a.example/words/ ",
        "https://a.example/words/index.html#home",
        "https://a.example/words/play.html?from=mail#1abc",
    ] {
        assert_eq!(at(typed).as_deref(), Some("https://a.example/words/"), "{typed}");
    }
    assert_eq!(at("a.example/play").as_deref(), Some("https://a.example/play/"));
    assert_eq!(at("http://[::1]:8000/my words").as_deref(), Some("http://[::1]:8000/my%20words/"));
    let wrong = "school|javascript:alert(1)|javascript://a.example/%0A|file:///tmp/site|C:\\site|./site|a b.example||\
        guesswork.html|https://|https://a.example/\"><b>|me@a.example";
    for typed in wrong.split('|') {
        assert_eq!(at(typed), None, "{typed}");
    }
}

proptest! {
    #![proptest_config(Config { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn whatever_opens_is_clean_plays_and_packs_again_to_the_same(
        game in prop::sample::select(vec!["puzzle", "quiz", "title"]),
        edits in prop::collection::vec((any::<Index>(), "[\t\n\x1f\x1b 0-2,;()|\\[\\]]|\\PC{0,3}"), 0..5),
    ) {
        let mut text = FULL.replace("quiz", game);
        for (place, inserted) in edits {
            text.insert_str(text.floor_char_boundary(place.index(text.len() + 1)), &inserted);
        }
        if let Ok(link) = Link::unpack(&code(&text)) {
            let written = text::write(&link);
            prop_assert!(!written.contains(|c: char| c.is_control() && !"\t\n\x1f".contains(c)));
            prop_assert_eq!(Link::unpack(&link.pack().unwrap()).unwrap().id(), link.id());
            let deck = std::sync::Arc::new(link.deck);
            for card in link.order {
                let mut round = Round::new(deck.clone(), card, link.settings, Dice::new(1, Stream::Hints, 0));
                for played in [Move::Hint, Move::Guess("a".into()), Move::GiveUp] {
                    round.play(played);
                }
                prop_assert!(round.view().ending.is_some());
            }
        }
    }
}
