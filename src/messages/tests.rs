//! Checks every use of a message in the source against the catalogue.

use std::collections::{BTreeMap, BTreeSet};

use super::catalogue::{LOCALES, ONLY_IN_ENGLISH};
use crate::engine::letters::Alphabet;
use crate::layers::source_files;

/// The id of each message, with its text.
fn catalogue(text: &str) -> BTreeMap<String, String> {
    let mut messages: Vec<(String, String)> = Vec::new();
    for line in text.lines().filter(|line| !line.starts_with('#')) {
        // In Fluent, only a message's first line starts with a letter.
        if line.starts_with(char::is_alphabetic) {
            messages.push((line.split([' ', '=']).next().unwrap().to_owned(), String::new()));
        }
        if let Some((_, text)) = messages.last_mut() {
            text.push_str(line);
        }
    }
    messages.into_iter().collect()
}

/// All the messages that there are in English.
fn all_in_english() -> String {
    [LOCALES[0].1, &ONLY_IN_ENGLISH.concat()].concat()
}

/// The values that a message takes, with those of the messages in it, which are noted as `used`.
fn values(
    id: &str,
    all: &BTreeMap<String, String>,
    used: &mut BTreeSet<String>,
) -> BTreeSet<String> {
    used.insert(id.to_owned());
    let mut found = BTreeSet::new();
    let text = all.get(id).unwrap_or_else(|| panic!("there is no message {id}"));
    for placeable in text.split("{ ").skip(1) {
        let name = placeable.split(' ').next().unwrap();
        match name.strip_prefix('$') {
            Some("naming") => {}
            None if name.starts_with('"') => {}
            Some(value) => found.extend([value.to_owned()]),
            None => found.extend(values(name, all, used)),
        }
    }
    found
}

/// The id and the names of the values in a macro call, given the source after its bracket.
fn call(source: &str) -> (&str, BTreeSet<String>) {
    let (id, rest) = source.split_once('"').unwrap().1.split_once('"').unwrap();
    let mut depth = 0;
    let mut names = BTreeSet::new();
    for (at, c) in rest.char_indices() {
        match c {
            '(' => depth += 1,
            ')' if depth == 0 => break,
            ')' => depth -= 1,
            '=' if depth == 0 => {
                names.extend(rest[..at].split_whitespace().last().map(String::from))
            }
            _ => {}
        }
    }
    (id, names)
}

#[test]
fn every_message_is_used_and_is_given_exactly_its_values() {
    let all = catalogue(&all_in_english());
    let mut used = BTreeSet::new();
    for (path, source) in source_files() {
        if path.ends_with("messages/catalogue.rs") || path.ends_with("messages/tests.rs") {
            continue;
        }
        for (at, start) in source.match_indices("text!(").chain(source.match_indices("english!(")) {
            let (id, given) = call(&source[at + start.len()..]);
            assert_eq!(given, values(id, &all, &mut used), "{id} in {path}");
        }
    }
    // scripts/page.sh puts this one in the page.
    used.insert("too-old".to_owned());
    let unused: Vec<&String> = all.keys().filter(|id| !used.contains(*id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn every_translation_has_every_message_and_takes_no_other_values() {
    let english = catalogue(LOCALES[0].1);
    for messages in super::Messages::all() {
        let (tag, text) = LOCALES.iter().find(|(tag, _)| *tag == messages.tag()).unwrap();
        let own = catalogue(text);
        let used = &mut BTreeSet::new();
        let missing: Vec<_> = english.keys().filter(|id| !own.contains_key(*id)).collect();
        assert!(
            missing.is_empty() && own.len() == english.len(),
            "{tag} lacks {missing:?}, or has more"
        );
        for id in own.keys() {
            let mut taken = values(id, &own, used);
            let given = values(id, &english, used);
            assert!(taken.is_subset(&given), "{id} in {tag} takes {taken:?}");
            // Only a number that English uses for a plural may go unsaid.
            taken.extend(["count", "game", "key", "english"].map(String::from));
            assert!(given.is_subset(&taken), "{id} in {tag} leaves out some of {given:?}");
        }
        assert!(["ltr", "rtl"].contains(&&*messages.format("interface-direction", [])));
    }
}

#[test]
fn all_that_the_page_says_is_translated() {
    let translated = catalogue(LOCALES[0].1);
    let of_the_page = [
        "app/",
        "html/",
        "messages/reading",
        "messages/library",
        "messages/backup",
        "messages/marks",
    ];
    // These are for the host's page and for `deck edit`.
    let elsewhere = ["html/preview", "test-summary", "-column", "mend-more", "unknown-field"];
    for (path, source) in source_files() {
        if !of_the_page.iter().any(|start| path.starts_with(start)) {
            continue;
        }
        for (at, start) in source.match_indices("text!(") {
            let (id, _) = call(&source[at + start.len()..]);
            let is_elsewhere =
                elsewhere.iter().any(|own| path.starts_with(own) || id.ends_with(own));
            assert!(
                translated.contains_key(id) || is_elsewhere,
                "{id} in {path} is only in English"
            );
        }
    }
}

#[test]
fn every_translation_names_every_language_of_a_deck() {
    for (tag, text) in &LOCALES[1..] {
        let names = &catalogue(text)["language-name"];
        for alphabet in Alphabet::all() {
            let key = alphabet.name().unwrap().to_lowercase().replace(' ', "-");
            assert!(names.contains(&format!("[{key}]")), "language-name in {tag} lacks [{key}]");
        }
    }
}

#[test]
fn all_that_a_pupils_page_says_is_in_the_part_of_each_catalogue_that_it_holds() {
    let of_a_pupil = "app/pupil app/class_play html/answering html/comfort html/comparison html/speech html/layout html/media html/round html/session \
                      html/summary html/qr messages/hand_in messages/link messages/round messages/klingon";
    let mut files = source_files();
    files.retain(|(path, _)| of_a_pupil.split(' ').any(|start| path.starts_with(start)));
    for (tag, text) in LOCALES {
        let (held, rest) = text.split_once("### A pupil's page holds nothing below").unwrap();
        let held = catalogue(held);
        let rest = catalogue(rest);
        for (path, source) in &files {
            for (at, start) in source.match_indices("text!(") {
                let (id, _) = call(&source[at + start.len()..]);
                assert!(!rest.contains_key(id), "{id} in {path} is too far down in {tag}");
                // This fails if a message inside it is too far down.
                if held.contains_key(id) {
                    values(id, &held, &mut BTreeSet::new());
                }
            }
        }
    }
}
