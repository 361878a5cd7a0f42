//! No reader panics, hangs or lets a control code through, whatever is done to a sample, and no
//! cell of a table is lost without a word.

use std::cell::Cell;
use std::fs;
use std::io::{Cursor, Write};

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::report::Place;
use super::{Input, List, ReadError, ReadOptions, anki, archive, read};

/// Bytes that mean something to one reader or another.
const MEANINGFUL: &[u8] = b"\0\t\n\r\x1b\x1f \"#&,-/:;<>[\\]{|}0\x80\xc3\xff";

/// Each sample's name and content.
fn samples() -> Vec<(String, Vec<u8>)> {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples")).unwrap();
    let sample = |file: fs::DirEntry| {
        (file.file_name().into_string().unwrap(), fs::read(file.path()).unwrap())
    };
    folder.flatten().map(sample).collect()
}

/// Reads damaged copies of `original`, each made into a file by `pack`. Gives how many were read,
/// and how many were refused by a reader and not for their packing.
fn read_damaged(
    name: &str,
    original: &[u8],
    cases: u32,
    pack: impl Fn(Vec<u8>) -> Vec<u8>,
) -> (u32, u32) {
    let byte = prop_oneof![any::<u8>(), prop::sample::select(MEANINGFUL)];
    let edits = prop::collection::vec((any::<Index>(), byte, 0..7u8), 1..6);
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let accepted = Cell::new(0);
    let refused = Cell::new(0);
    let outcome = TestRunner::new(config).run(&edits, |edits| {
        let mut bytes = original.to_vec();
        for (place, byte, kind) in edits {
            let at = place.index(bytes.len() + 1);
            match kind {
                0 => bytes.truncate(at),
                1 | 2 => bytes.insert(at, byte),
                3 if at < bytes.len() => {
                    bytes.remove(at);
                }
                _ if at < bytes.len() => bytes[at] = byte,
                _ => {}
            }
        }
        match read(Input::alone(name, pack(bytes)), &ReadOptions::default()) {
            Ok(List { deck, .. }) => {
                accepted.update(|count| count + 1);
                for card in deck.cards() {
                    prop_assert!(!card.answer.is_empty());
                    let shown = [Some(card.answer), card.clue, card.author, card.category];
                    for text in shown.iter().flatten().chain(&card.tags) {
                        prop_assert!(!text.contains(char::is_control));
                    }
                }
            }
            Err(ReadError::DamagedArchive) => {}
            Err(_) => refused.update(|count| count + 1),
        }
        Ok(())
    });
    assert!(outcome.is_ok(), "{name}: {outcome:?}");
    (accepted.get(), refused.get())
}

/// The parts of an archive, unpacked. Of an Anki package that is its collection.
fn parts(sample: &[u8]) -> Vec<(String, Vec<u8>)> {
    if let Some(collection) = anki::package::collection(Cursor::new(sample)).unwrap() {
        return vec![("collection.anki21".to_owned(), collection)];
    }
    let mut zip = archive::open(Cursor::new(sample)).unwrap();
    let names: Vec<String> = zip.file_names().map(|name| name.unwrap().to_string()).collect();
    let part = |name: String| {
        let bytes = archive::part(&mut zip, &name).unwrap().unwrap();
        (name, bytes)
    };
    names.into_iter().map(part).collect()
}

/// A sound archive of some parts.
fn zipped(parts: &[(String, Vec<u8>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, bytes) in parts {
        zip.start_file(name, options).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn every_reader_survives_mutated_samples() {
    let was_read =
        |(name, sample): &(String, Vec<u8>)| read_damaged(name, sample, 120, |bytes| bytes).0 > 0;
    let read = samples().into_iter().filter(was_read).count();
    assert!(read > 70, "only {read} samples were ever read");
}

/// Damage to an archive itself is caught by its checksums, and seldom reaches the parser inside.
#[test]
fn every_reader_survives_mutated_parts_of_an_archive() {
    for (name, sample) in samples().iter().filter(|(_, bytes)| bytes.starts_with(archive::ZIP)) {
        let parts = parts(sample);
        // Word's own styles are most of a docx, and are parsed again for each case.
        let is_large =
            parts.iter().any(|(part, bytes)| part.ends_with(".xml") && bytes.len() > 100_000);
        let cases = if is_large { 50 } else { 240 } / parts.len() as u32;
        for (at, (part, original)) in parts.iter().enumerate() {
            let (accepted, refused) = read_damaged(name, original, cases, |bytes| {
                let mut parts = parts.clone();
                parts[at].1 = bytes;
                zipped(&parts)
            });
            assert_eq!(accepted + refused, cases, "{part} of {name} did not reach its reader");
        }
    }
}

/// The cell at `row` and `column`, of one of the kinds that lead the sniffer different ways. All
/// but the last kinds hold a mark that no other cell has.
fn cell(kind: u8, row: usize, column: usize) -> (String, Option<String>) {
    let letter = |n: usize| char::from(b'a' + n as u8);
    let mark = format!("zq{}{}z", letter(row), letter(column));
    let text = match kind {
        0..=3 => mark.clone(),
        4 => format!("Anna X{mark}"),
        5 => format!("山{mark}"),
        6 => format!("/{mark}/"),
        7 => format!("it is a {mark} of many more words"),
        8 => format!("{mark}.mp3"),
        9 => return ((1950 + row).to_string(), None),
        10 => return ("der".to_owned(), None),
        _ => return (String::new(), None),
    };
    (text, Some(mark))
}

proptest! {
#![proptest_config(Config { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

#[test]
fn every_cell_is_used_or_reported(
    kinds in prop::collection::vec(0..12u8, 1..6),
    odd_ones in prop::collection::vec((0..12usize, 0..6usize, 0..14u8), 0..8),
    rows in 1..12usize,
    separator in prop::sample::select(vec![",", ";", "\t", "|", " - ", ": "]),
    header in prop::sample::select(vec!["", "", "Word,Meaning,Notes", "id,Title,Author", "English,Kana,Kanji,Tags"]),
) {
    let mut lines: Vec<String> = header.lines().map(|line| line.replace(',', separator)).collect();
    let mut marks = Vec::new();
    let mut has_an_empty_cell = false;
    for row in 0..rows {
        let mut cells = Vec::new();
        for (column, &usual) in kinds.iter().enumerate() {
            let odd = odd_ones.iter().find(|odd| (odd.0, odd.1) == (row, column));
            let (text, mark) = cell(odd.map_or(usual, |odd| odd.2), row, column);
            marks.extend(mark.map(|mark| (mark, lines.len() + 1, column)));
            has_an_empty_cell |= text.is_empty();
            cells.push(text);
        }
        lines.push(cells.join(separator));
    }
    let text = lines.join("\n");
    let input = Input::alone("list.txt", text.clone().into_bytes());
    let List { deck, report, .. } = match read(input, &ReadOptions::default()) {
        Ok(list) => list,
        // The only reason to refuse a list is that cells are missing from it.
        Err(error) => {
            let is_for_gaps = matches!(error, ReadError::NoUsableCards(_) | ReadError::NoCards);
            let has_gaps = has_an_empty_cell || kinds.len() < header.split(',').count();
            prop_assert!(is_for_gaps && has_gaps, "{error:?} for\n{text}");
            return Ok(());
        }
    };
    let cards = serde_json::to_string(&deck).unwrap();
    for (mark, line, column) in marks {
        let is_named = report.columns.iter().any(|column| column.name.as_ref().is_some_and(|name| name.contains(&mark)));
        let is_skipped = report.skipped.iter().any(|row| matches!(row.place, Place::Line(own) if own == line));
        let is_unused = report.unused_columns.contains(&column);
        prop_assert!(cards.contains(&mark) || is_named || is_skipped || is_unused, "{mark} was lost from\n{text}");
    }
}
}
