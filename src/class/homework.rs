//! Cards that have been set, as a mark book keeps them.

use serde::{Deserialize, Serialize};

use super::assignment::Assignment;
use super::hand_in::HandIn;
use super::options::{ClassOptions, MOST_ROUNDS};
use crate::decks::{DeckError, LoadedDeck};
use crate::formats::handout;
use crate::formats::link::Link;
use crate::progress::day::Now;
use crate::session::Notice;

/// The version of a room's file of marks.
const MARKS_VERSION: u32 = 1;

/// The key that only such a file has.
const MARKS_SIGNATURE: &str = "\"guesswork_marks\"";

/// Some homework, or the cards of a room.
#[derive(Clone, Deserialize, Serialize)]
pub struct Homework {
    /// What its hand-ins name it by.
    pub id: u64,
    /// When it was set, in Unix seconds.
    pub time: i64,
    /// What is played.
    pub assignment: Assignment,
    /// The tag of the language that pupils see, if it is not their browser's.
    #[serde(default)]
    pub interface: Option<String>,
    /// Which lists it was set from, as the page names them.
    #[serde(default)]
    pub lists: String,
    /// How many of its class's homeworks of the same name were set before it.
    #[serde(skip)]
    pub earlier_of_name: usize,
}

/// A room's results as a file.
#[derive(Deserialize, Serialize)]
struct MarksFile {
    guesswork_marks: u32,
    homework: Homework,
    codes: Vec<String>,
}

/// What tells the homework of a class on a day from any other. To set the same twice that day makes only one.
pub fn homework_number(class: i64, now: Now) -> u32 {
    crc32fast::hash(format!("{class} {}", now.date()).as_bytes())
}

impl Homework {
    /// The homework that some options set now, on a deck that `has_media` or not. `notify` hears of cards that are
    /// passed over.
    pub fn deal(
        options: &ClassOptions,
        loaded: &LoadedDeck,
        has_media: bool,
        interface: Option<&str>,
        now: Now,
        notify: impl FnMut(Notice),
    ) -> Result<Self, DeckError> {
        let number = options.homework.unwrap_or_default().into();
        let dealt = Assignment::deal_cards(options, loaded, has_media, number, notify)?;
        let assignment = dealt.for_handing_out();
        let id = assignment.link_id(interface);
        Ok(Self { interface: interface.map(String::from), ..Self::new(id, now.time, assignment) })
    }

    /// Homework of which no more is known.
    pub fn new(id: u64, time: i64, assignment: Assignment) -> Self {
        Self { id, time, assignment, interface: None, lists: String::new(), earlier_of_name: 0 }
    }

    /// That of a link, which was set at a time.
    pub fn of_link(link: Link, time: i64) -> Self {
        Self {
            interface: link.interface.clone(),
            ..Self::new(link.id(), time, Assignment::of_link(link))
        }
    }

    /// That of a page, if it is a hand-out.
    pub fn of_handout(page: &str, time: i64) -> Option<Self> {
        let handout = handout::json_in(page)?;
        let id = u64::from_str_radix(handout["id"].as_str()?, 16).ok()?;
        let assignment = Assignment::deserialize(&handout["assignment"]).ok()?;
        Some(Self::new(id, time, assignment)).filter(Self::is_sound)
    }

    /// Whether some text is meant as a room's file of marks.
    pub fn is_marks_file(text: &str) -> bool {
        text.trim_start().starts_with('{') && text.contains(MARKS_SIGNATURE)
    }

    /// That of such a file, unless the file is damaged or of a later version.
    pub fn of_marks_file(text: &str) -> Option<Self> {
        let file: MarksFile = serde_json::from_str(text).ok()?;
        Some(file.homework)
            .filter(|homework| file.guesswork_marks == MARKS_VERSION && homework.is_sound())
    }

    /// Such a file, with some hand-ins.
    pub fn marks_file(self, hand_ins: &[HandIn]) -> String {
        let codes = hand_ins.iter().map(HandIn::code).collect();
        let file = MarksFile { guesswork_marks: MARKS_VERSION, homework: self, codes };
        serde_json::to_string(&file).unwrap_or_default()
    }

    /// Whether it can be used. One that was read from a damaged file may not be.
    pub(super) fn is_sound(&self) -> bool {
        self.assignment.is_sound() && self.assignment.rounds() as u64 <= MOST_ROUNDS
    }

    /// What it is called. A number tells it from earlier ones of its name.
    pub fn title(&self) -> String {
        let name = self.assignment.deck_name().name;
        if self.earlier_of_name == 0 {
            name
        } else {
            format!("{name} ({})", self.earlier_of_name + 1)
        }
    }

    /// Whether its link can be made again. A room has none, nor has a hand-out that was made elsewhere.
    pub fn can_be_sent(&self) -> bool {
        self.assignment.link_id(self.interface.as_deref()) == self.id
    }

    /// Whether a hand-in is for it.
    pub fn takes(&self, hand_in: &HandIn) -> bool {
        hand_in.homework == self.id && hand_in.results.len() == self.assignment.rounds()
    }
}
