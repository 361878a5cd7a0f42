//! Collects the cards that a reader finds, so that every format is cleaned and limited alike.

use std::sync::Arc;

use super::error::{ReadError, Result};
use super::language;
use super::limits::{LARGEST_DECK, LONGEST_FIELD, MOST_CARDS};
use super::options::ReadOptions;
use super::report::{Assumption, Place, Report, Skip, Skipped};
use super::warnings::{self, Warning};
use crate::engine::deck::{Card, Deck, LONGEST_ANSWER};
use crate::engine::letters::{Alphabet, clean};

/// About the most bytes that are kept of a skipped row.
const LONGEST_SHOWN: usize = 200;

/// A card that was typed, cleaned and limited as one that was read is.
pub fn checked(card: Card) -> std::result::Result<Card, Skip> {
    let options = ReadOptions::default();
    let mut builder = DeckBuilder::new("", &options);
    // Only a deck that is full refuses a card without saying why.
    let _ = builder.card(&Place::Entry(1), card);
    match builder.report.skipped.first() {
        Some(skipped) => Err(skipped.reason),
        None => Ok(builder.deck.listed_card(0)),
    }
}

/// A deck in the making.
pub struct DeckBuilder<'a> {
    /// What the user said about the list.
    pub options: &'a ReadOptions,
    /// The cards so far.
    pub deck: Deck,
    /// What has been found so far.
    pub report: Report,
    /// The languages of answers and clues, as far as the file itself names them.
    pub languages: [Option<Arc<Alphabet>>; 2],
    /// Whether a language that the file does not name is not to be guessed.
    pub names_all_languages: bool,
    /// Whether a reader has a card that it has yet to add, which stands above any row that is skipped now.
    pub holds_a_card: bool,
    /// How many bytes of the list's words are in no card.
    pub unused: usize,
    /// Whether any of its rows were lines, which a separator splits.
    pub has_lines: bool,
}

impl<'a> DeckBuilder<'a> {
    /// An empty deck called `name`.
    pub fn new(name: &str, options: &'a ReadOptions) -> Self {
        let mut deck = Deck::default();
        deck.name = clean(name).into_owned();
        let report = Report { encoding: "UTF-8", ..Report::default() };
        Self {
            options,
            deck,
            report,
            languages: [None, None],
            names_all_languages: false,
            holds_a_card: false,
            unused: 0,
            has_lines: false,
        }
    }

    /// Adds a card, or reports why not.
    pub fn card(&mut self, place: &Place, mut card: Card) -> Result<()> {
        let Some(answer) = self.checked(place, &card.answer, card.clue.as_deref())? else {
            return Ok(());
        };
        card.answer = answer.into_owned();
        let mut longest = 0;
        let mut tidy = |text: &mut String| {
            longest = longest.max(text.len());
            let cleaned = clean(text);
            if cleaned != text.as_str() {
                *text = cleaned.into_owned();
            }
        };
        for field in [
            &mut card.clue,
            &mut card.category,
            &mut card.author,
            &mut card.genre,
            &mut card.subtitle,
            &mut card.reading,
            &mut card.notes,
            &mut card.deck,
        ] {
            if let Some(text) = field {
                tidy(text);
            }
            field.take_if(|text| text.is_empty());
        }
        card.tags.extend(card.category.clone());
        for list in [
            &mut card.tags,
            &mut card.other_answers,
            &mut card.other_clues,
            &mut card.clue_media,
            &mut card.answer_media,
            &mut card.note_media,
        ] {
            for text in list.iter_mut() {
                tidy(text);
            }
            list.retain(|text| !text.is_empty());
            if list.len() > 1 {
                let mut seen = hashbrown::HashSet::new();
                list.retain(|text| seen.insert(text.clone()));
            }
        }
        for lines in [&mut card.question, &mut card.reverse_question] {
            // A card can be asked without them.
            if lines.iter().map(String::len).sum::<usize>() > LONGEST_FIELD {
                lines.clear();
            }
            lines.iter_mut().for_each(|line| *line = clean(line).into_owned());
            lines.retain(|line| !line.is_empty());
        }
        if longest > LONGEST_FIELD {
            self.skip(place, Skip::LongDetail, [card.answer.as_str()]);
        } else {
            self.deck.push(&card);
        }
        Ok(())
    }

    /// Adds a card that is only an answer, or reports why not.
    pub fn word(&mut self, place: &Place, word: &str) -> Result<()> {
        if let Some(word) = self.checked(place, word, None)? {
            self.deck.push_word(&word);
        }
        Ok(())
    }

    /// The clean answer, if it and the deck are within the limits.
    fn checked<'t>(
        &mut self,
        place: &Place,
        answer: &'t str,
        clue: Option<&str>,
    ) -> Result<Option<std::borrow::Cow<'t, str>>> {
        if self.deck.len() >= MOST_CARDS {
            return Err(ReadError::TooManyCards);
        } else if self.deck.size() > LARGEST_DECK {
            return Err(ReadError::TooMuchInCards);
        }
        let too_long = Skip::LongAnswer { limit: LONGEST_ANSWER };
        if answer.len() > LONGEST_FIELD {
            self.skip(place, too_long, [answer]);
            return Ok(None);
        }
        let answer = clean(answer);
        let reason = if answer.len() > LONGEST_ANSWER && answer.chars().count() > LONGEST_ANSWER {
            too_long
        } else if answer.is_empty() {
            Skip::EmptyAnswer
        } else if !answer.is_ascii() && answer.contains(char::REPLACEMENT_CHARACTER) {
            Skip::DamagedCharacter
        } else {
            return Ok(Some(answer));
        };
        self.skip(place, reason, [&*answer].into_iter().chain(clue));
        Ok(None)
    }

    /// Whether the list's name says that it is of books.
    pub fn is_about_books(&self) -> bool {
        let name = self.deck.name.to_lowercase();
        let mut words = name.split(|c: char| !c.is_alphabetic());
        words.any(|word| {
            [
                "books",
                "booklist",
                "bookshelf",
                "read",
                "reading",
                "readinglist",
                "novels",
                "titles",
                "bücher",
                "libros",
                "livres",
                "livros",
            ]
            .contains(&word)
        })
    }

    /// Notes some cells that gave no card.
    pub fn skip<'c>(
        &mut self,
        place: &Place,
        reason: Skip,
        cells: impl IntoIterator<Item = &'c str>,
    ) {
        self.report.skipped_count += 1;
        if self.report.skipped.len() >= Report::MOST_LISTED {
            return;
        }
        let mut text = String::new();
        for cell in cells.into_iter().filter(|cell| !cell.trim().is_empty()) {
            if text.len() > LONGEST_SHOWN {
                break;
            } else if !text.is_empty() {
                text += " | ";
            }
            text += &clean(&cell[..cell.floor_char_boundary(LONGEST_SHOWN)]);
        }
        let next_card = self.deck.len() + usize::from(self.holds_a_card);
        self.report.skipped.push(Skipped { place: place.clone(), reason, text, next_card });
    }

    /// Notes an assumption, unless one that the same option overrules is noted already.
    pub fn assume(&mut self, assumption: Assumption) {
        if self.report.assumptions.iter().all(|noted| noted.remedy() != assumption.remedy()) {
            self.report.assumptions.push(assumption);
        }
    }

    /// Notes a warning of a reader's own, unless one is noted already.
    pub fn warn(&mut self, warning: Warning) {
        if self.report.warnings.is_empty() {
            self.report.warnings.push(warning);
        }
    }

    /// The finished deck, with its languages settled.
    pub fn finish(mut self) -> Result<(Deck, Report)> {
        if self.deck.is_empty() {
            return Err(match self.report.skipped.first() {
                Some(first) => ReadError::NoUsableCards(Box::new(first.clone())),
                None => ReadError::NoCards,
            });
        }
        self.report
            .skipped
            .sort_by_key(|row| if let Place::Line(line) = row.place { line } else { 0 });
        self.report.warnings.extend(warnings::of(&self.deck, self.unused, self.has_lines));
        // What the user has chosen needs no warning.
        self.report.warnings.retain(|warning| match warning {
            Warning::MuchUnused => self.options.columns.is_none(),
            Warning::WholeRows { .. } => self.options.separator.as_deref() != Some("none"),
            Warning::MissingClues { .. } | Warning::MediaLeftOut => true,
            // Its card may have been skipped since.
            Warning::CutAtHyphen { first } => *first < self.deck.len(),
        });
        let asked = self.options.language.as_deref();
        if self.names_all_languages {
            self.languages = self.languages.map(|named| Some(named.unwrap_or_default()));
        }
        language::settle(&mut self.deck, self.languages, asked);
        self.report.assumptions.extend(asked.and_then(language::if_unknown));
        Ok((self.deck, self.report))
    }
}
