//! One card, and the packed line that a deck stores it as.

use serde::{Deserialize, Serialize};

use super::LONGEST_ANSWER;

/// What stands between a card's notes.
pub const BETWEEN_NOTES: &str = " · ";

/// An answer with whatever helps to find it. Its text is always clean, so it holds no tab or
/// line break.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(default)]
pub struct Card {
    /// What the player must find, as the list has it.
    pub answer: String,
    /// Its meaning, or a hint.
    pub clue: Option<String>,
    /// Groups that the card is in: categories, shelves, sheets, Anki tags and decks.
    pub tags: Vec<String>,
    /// A group that is shown to the player.
    pub category: Option<String>,
    /// A book's author.
    pub author: Option<String>,
    /// The year that a book first appeared; negative for BC.
    pub year: Option<i32>,
    /// A book's genre.
    pub genre: Option<String>,
    /// The part of a title that is shown at the end and not guessed.
    pub subtitle: Option<String>,
    /// How the word is read: kana, romaji, pinyin or a pronunciation. It is shown at the end.
    pub reading: Option<String>,
    /// Whatever else the list says. It is shown at the end.
    pub notes: Option<String>,
    /// Other right answers, where a format lists them apart.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub other_answers: Vec<String>,
    /// The same for the clue, which is the answer once reversed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub other_clues: Vec<String>,
    /// Its Anki deck, where a list has several. Cards of different ones are not each other's answers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deck: Option<String>,
    /// The file names of the pictures and sounds that go with its clue.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub clue_media: Vec<String>,
    /// Those that go with its answer.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub answer_media: Vec<String>,
    /// Those that go with its notes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub note_media: Vec<String>,
    /// The lines with which Anki asks for its answer, where those say more than its clue. Words that stand out
    /// are between asterisks.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub question: Vec<String>,
    /// The same for its clue.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub reverse_question: Vec<String>,
}

/// A part of a card, as a table has it in a column.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Field {
    Answer,
    /// The answer, in a deck of titles.
    Title,
    Clue,
    Category,
    Author,
    Year,
    Genre,
    Subtitle,
    Tags,
    Reading,
    Notes,
}

impl Field {
    /// Its name as a CSV column or a JSON key.
    pub fn id(self) -> &'static str {
        match self {
            Self::Answer => "answer",
            Self::Title => "title",
            Self::Clue => "clue",
            Self::Category => "category",
            Self::Author => "author",
            Self::Year => "year",
            Self::Genre => "genre",
            Self::Subtitle => "subtitle",
            Self::Tags => "tags",
            Self::Reading => "reading",
            Self::Notes => "notes",
        }
    }
}

impl Card {
    /// Appends the card to `text`: fields between tabs, and the items of a list between line
    /// breaks.
    pub(super) fn pack(&self, text: &mut String) {
        let start = text.len();
        let year = self.year.map(|year| year.to_string());
        text.push_str(&self.answer);
        for field in [&self.clue, &self.author, &year, &self.category, &self.genre, &self.subtitle]
        {
            text.push('\t');
            text.push_str(field.as_deref().unwrap_or_default());
        }
        for list in [&self.tags, &self.other_answers, &self.other_clues] {
            pack_list(list, text);
        }
        for field in [&self.reading, &self.notes, &self.deck] {
            text.push('\t');
            text.push_str(field.as_deref().unwrap_or_default());
        }
        for list in [&self.clue_media, &self.answer_media, &self.note_media] {
            pack_list(list, text);
        }
        pack_list(&self.question, text);
        pack_list(&self.reverse_question, text);
        text.truncate(start + text[start..].trim_end_matches('\t').len());
    }

    /// Whether it has more than an answer and what is shown at the end.
    pub(super) fn has_details(&self) -> bool {
        let fields = [&self.clue, &self.author, &self.category, &self.genre, &self.subtitle];
        let lists = [&self.tags, &self.other_answers, &self.other_clues, &self.clue_media];
        self.year.is_some()
            || fields.into_iter().flatten().any(|field| !field.is_empty())
            || lists.iter().any(|list| !list.is_empty())
    }

    /// Reads back what [`Card::pack`] wrote.
    pub(super) fn unpack(line: &str) -> Self {
        let mut fields = line.split('\t');
        let mut next = || fields.next().filter(|field| !field.is_empty()).map(String::from);
        let list = |field: Option<String>| {
            field.iter().flat_map(|f| f.lines()).map(String::from).collect()
        };
        Self {
            answer: next().unwrap_or_default(),
            clue: next(),
            author: next(),
            year: next().and_then(|year| year.parse().ok()),
            category: next(),
            genre: next(),
            subtitle: next(),
            tags: list(next()),
            other_answers: list(next()),
            other_clues: list(next()),
            reading: next(),
            notes: next(),
            deck: next(),
            clue_media: list(next()),
            answer_media: list(next()),
            note_media: list(next()),
            question: list(next()),
            reverse_question: list(next()),
        }
    }

    /// The names of all its pictures and sounds.
    pub fn media(&self) -> impl Iterator<Item = &String> {
        self.clue_media.iter().chain(&self.answer_media).chain(&self.note_media)
    }

    /// The lists of those, to change them.
    pub fn media_lists(&mut self) -> [&mut Vec<String>; 3] {
        [&mut self.clue_media, &mut self.answer_media, &mut self.note_media]
    }

    /// Whether it has any picture or sound.
    pub fn has_media(&self) -> bool {
        self.media().next().is_some()
    }

    /// The card without any.
    pub fn without_media(mut self) -> Self {
        self.media_lists().into_iter().for_each(Vec::clear);
        self
    }

    /// Whether a file of its media is a sound or a film, and not a picture.
    pub fn is_sound(name: &str) -> bool {
        has_ending(name, "3gp aac aif aiff amr flac m4a mp3 oga ogg opus spx wav weba wma")
            || Self::is_film(name)
    }

    /// Whether it is a film.
    pub fn is_film(name: &str) -> bool {
        has_ending(name, "avi flv m4v mkv mov mp4 mpeg mpg ogv swf webm wmv")
    }

    /// The card with answer and clue swapped. A book without a clue asks for its author. Nothing, if
    /// it has no clue that could be typed.
    pub fn reversed(self) -> Option<Self> {
        self.turned().filter(|turned| turned.answer.chars().count() <= LONGEST_ANSWER)
    }

    /// The same, however long its clue is.
    pub fn turned(mut self) -> Option<Self> {
        let answer = self.clue.take().or_else(|| self.author.take())?;
        self.clue = Some(std::mem::replace(&mut self.answer, answer));
        std::mem::swap(&mut self.other_answers, &mut self.other_clues);
        std::mem::swap(&mut self.answer_media, &mut self.clue_media);
        std::mem::swap(&mut self.question, &mut self.reverse_question);
        Some(self)
    }
}

/// Whether a file's name has one of some endings.
fn has_ending(name: &str, endings: &str) -> bool {
    let ending = name.rsplit('.').next().unwrap_or_default().to_lowercase();
    endings.split(' ').any(|own| own == ending)
}

/// Appends a field that is a list to a packed card.
fn pack_list(list: &[String], text: &mut String) {
    text.push('\t');
    for (at, item) in list.iter().enumerate() {
        if at > 0 {
            text.push('\n');
        }
        text.push_str(item);
    }
}

/// The answer of a packed card.
pub(super) fn answer_in(line: &str) -> &str {
    line.split('\t').next().unwrap_or_default()
}
