//! No reader panics, hangs or lets a control code through, whatever is done to a sample.

use std::fs;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::{Input, ReadOptions, read};

/// Bytes that mean something to one reader or another.
const MEANINGFUL: &[u8] = b"\0\t\n\r\x1b\x1f \"#&,-/:;<>[\\]{|}0\x80\xc3\xff";

#[test]
fn every_reader_survives_mutated_samples() {
    let byte = prop_oneof![any::<u8>(), prop::sample::select(MEANINGFUL)];
    let edits = prop::collection::vec((any::<Index>(), byte, 0..7u8), 1..6);
    let config = Config {
        cases: 120,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let mut accepted = 0;
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples")).unwrap() {
        let path = entry.unwrap().path();
        let (name, sample) =
            (path.file_name().unwrap().to_str().unwrap(), fs::read(&path).unwrap());
        let read_some = std::cell::Cell::new(false);
        let outcome = TestRunner::new(config.clone()).run(&edits, |edits| {
            let mut bytes = sample.clone();
            for (place, byte, kind) in edits {
                let at = place.index(bytes.len() + 1);
                match kind {
                    0 => bytes.truncate(at),
                    1 | 2 => bytes.insert(at, byte),
                    3 if at < bytes.len() => drop(bytes.remove(at)),
                    _ => bytes.iter_mut().skip(at).take(1).for_each(|old| *old = byte),
                }
            }
            if let Ok((deck, _)) = read(Input::alone(name, bytes), &ReadOptions::default()) {
                read_some.set(true);
                for card in deck.cards() {
                    let shown = [Some(card.answer.clone()), card.clue, card.author, card.category];
                    prop_assert!(!card.answer.is_empty());
                    prop_assert!(
                        !shown
                            .iter()
                            .flatten()
                            .chain(&card.tags)
                            .any(|text| text.contains(char::is_control))
                    );
                }
            }
            Ok(())
        });
        assert!(outcome.is_ok(), "{name}: {outcome:?}");
        accepted += usize::from(read_some.get());
    }
    assert!(accepted > 25, "only {accepted} samples were ever read");
}
