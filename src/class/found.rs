//! What there is to collect in text that a teacher has pasted, or in files.

use hashbrown::HashSet;

use super::code::{BadCode, find_codes};
use super::hand_in::HandIn;
use super::homework::Homework;
use crate::formats::link::{Link, LinkError};
use crate::formats::{ReadError, handout, loose_text};

/// What is wrong with a text or a file, or with a part of it.
pub enum Trouble {
    /// The file cannot be read.
    Unreadable(ReadError),
    /// It has no code, and is no homework.
    Nothing,
    /// It has only a link, which cannot be opened.
    BadLink(LinkError),
    /// It is a room's file of marks that is damaged, or from a newer release.
    BadMarks,
    /// A code in it cannot be read.
    BadCode(BadCode),
}

/// All that has been found so far.
#[derive(Default)]
pub struct Found {
    /// The homework of each link, hand-out and room.
    pub homeworks: Vec<Homework>,
    /// The hand-ins, each once.
    pub hand_ins: Vec<HandIn>,
    /// How many more were the same as one of those.
    pub repeats: usize,
    /// What was wrong, each with the name of its file if it was in one.
    pub troubles: Vec<(Option<String>, Trouble)>,
    /// The code of each of the hand-ins.
    codes: HashSet<String>,
}

impl Found {
    /// Looks in a file, at a time.
    pub fn look_in_file(&mut self, name: &str, bytes: &[u8], time: i64) {
        let troubles = match loose_text::read(bytes) {
            Ok(texts) => self.take_all(texts.iter().map(String::as_str), time),
            Err(cause) => vec![Trouble::Unreadable(cause)],
        };
        self.troubles.extend(troubles.into_iter().map(|trouble| (Some(name.to_owned()), trouble)));
    }

    /// Looks in some text, at a time.
    pub fn look_in(&mut self, text: &str, time: i64) {
        let troubles = self.take_all([text].into_iter(), time);
        self.troubles.extend(troubles.into_iter().map(|trouble| (None, trouble)));
    }

    /// Takes what is in the texts of one paste or file, and gives what is wrong with it.
    fn take_all<'t>(&mut self, texts: impl Iterator<Item = &'t str>, time: i64) -> Vec<Trouble> {
        let count = |found: &Self| found.homeworks.len() + found.hand_ins.len() + found.repeats;
        let before = count(self);
        let mut troubles = Vec::new();
        for text in texts {
            if handout::is_page(text) {
                self.homeworks.extend(Homework::of_handout(text, time));
            } else if !Homework::is_marks_file(text) {
                troubles.extend(self.take_codes_and_links(text, time));
            } else if let Some(homework) = Homework::of_marks_file(text) {
                self.homeworks.push(homework);
                troubles.extend(self.take_codes(text));
            } else {
                troubles.push(Trouble::BadMarks);
            }
        }
        if troubles.is_empty() && count(self) == before {
            troubles.push(Trouble::Nothing);
        }
        troubles
    }

    /// Adds a hand-in, unless it is a repeat.
    pub fn add(&mut self, hand_in: HandIn) {
        if self.codes.insert(hand_in.code()) {
            self.hand_ins.push(hand_in);
        } else {
            self.repeats += 1;
        }
    }

    /// Takes the codes in some text, and gives those that cannot be read.
    fn take_codes(&mut self, text: &str) -> Vec<Trouble> {
        let mut troubles = Vec::new();
        for code in find_codes(text) {
            match code {
                Ok(hand_in) => self.add(hand_in),
                Err(bad) => troubles.push(Trouble::BadCode(bad)),
            }
        }
        troubles
    }

    /// The same, with its links. Beside codes, a link counts only if one is for it, since replies quote all sorts.
    fn take_codes_and_links(&mut self, text: &str, time: i64) -> Vec<Trouble> {
        let before = self.hand_ins.len() + self.repeats;
        let mut troubles = self.take_codes(text);
        let has_codes = self.hand_ins.len() + self.repeats > before || !troubles.is_empty();
        for link in Link::among_words(text) {
            match link.map(|link| Homework::of_link(link, time)) {
                Ok(homework)
                    if !has_codes || self.hand_ins.iter().any(|one| homework.takes(one)) =>
                {
                    self.homeworks.push(homework)
                }
                Err(cause) if !has_codes => troubles.push(Trouble::BadLink(cause)),
                _ => {}
            }
        }
        troubles
    }
}
