//! What a column holds, going by its first cells.

use unicode_script::Script;
use wana_kana::ConvertJapanese;

use super::ranking::{is_repetitive, share};
use crate::engine::letters::{has_han, is_kana, unmarked};
use crate::formats::table::columns::Columns;
use crate::formats::table::names::{Name, Role};
use crate::formats::table::values;

/// The kind of thing that most cells of a column are.
#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    /// Nothing, or nothing for a player.
    Debris,
    /// Numbers or dates.
    Numbers,
    /// Articles.
    Articles,
    /// Parts of speech and their like.
    Labels,
    /// Pronunciations.
    Sounds,
    /// Anything else.
    Words,
}

/// Signs of the phonetic alphabet that are in no language's own.
const PHONETIC: &str = "ːˈˌɪʊʌɑɒɜʃʒ";

/// How many cells decide what a column holds. The tests are slow.
const TESTED_FOR_CONTENT: usize = 30;

/// How many are looked at for any other share.
const TESTED_FOR_SHARES: usize = 60;

/// A column holds what more than this share of its cells are, so that a few odd ones do not matter.
const MOSTLY: f32 = 0.7;

/// A column counts as filled if more than this share of the rows have something in it.
const FILLED: f32 = 0.2;

/// The share of pronunciations that have a phonetic sign. Many need only plain letters.
const WITH_PHONETIC_SIGNS: f32 = 0.4;

/// The share of cells that must be in a script for the column to be.
const IN_SCRIPT: f32 = 0.5;

/// The share of a column of kana or romaji that must be so. English words often pass for romaji.
const NEARLY_ALL: f32 = 0.85;

/// Kana are the reading of a column of which this share has Chinese characters. Many words have none.
const WITH_KANJI: f32 = 0.2;

/// A column of which this share has kana is Japanese, and so may have romaji beside it.
const WITH_KANA: f32 = 0.1;

/// Whether a cell is of some kind.
type Test = fn(&str) -> bool;

/// One column.
pub struct Profile<'a> {
    /// Which it is, from 0.
    pub at: usize,
    /// Its name, which is empty if it has none.
    pub name: Name,
    /// Its filled cells.
    pub cells: Vec<&'a str>,
    /// What they are.
    pub content: Content,
    /// Whether it has something in a fair share of the rows.
    pub is_filled: bool,
}

impl<'a> Profile<'a> {
    /// Every column of a table.
    pub fn all(columns: &Columns<'a>) -> Vec<Self> {
        let full_rows = columns.rows.iter().filter(|row| row.filled() > 1).count();
        let profile = |at: usize| {
            let cells = columns.cells(at);
            let content = content_of(&cells);
            let name = columns.names.get(at).cloned().unwrap_or_default();
            let is_filled = cells.len() as f32 > FILLED * full_rows as f32;
            Self { at, name, is_filled, cells, content }
        };
        (0..columns.width).map(profile).collect()
    }

    /// The share of its cells that pass a test.
    pub fn share(&self, test: impl Fn(&str) -> bool) -> f32 {
        share(self.cells.iter().take(TESTED_FOR_SHARES), |cell| test(cell))
    }

    /// Whether its name gives it this role.
    pub fn is(&self, role: Role) -> bool {
        self.name.role == Some(role)
    }

    /// The script of most of its cells. A cell with any other letter does not count as Latin.
    pub fn script(&self) -> Script {
        let foreign = |cell: &str| {
            cell.chars().filter_map(values::script_of).find(|&script| script != Script::Latin)
        };
        match self.cells.iter().find_map(|cell| foreign(cell)) {
            Some(script) if self.share(|cell| foreign(cell).is_some()) > IN_SCRIPT => script,
            _ => Script::Latin,
        }
    }

    /// How many words its cells have on average.
    pub fn words(&self) -> f32 {
        let words: usize = self.cells.iter().map(|cell| cell.split(' ').count()).sum();
        words as f32 / self.cells.len().max(1) as f32
    }

    /// Whether a few texts fill it.
    pub fn is_repetitive(&self) -> bool {
        is_repetitive(self.cells.iter().copied())
    }

    /// Whether it only counts the rows.
    pub fn counts_rows(&self) -> bool {
        values::count_up(
            self.cells.iter().map(|cell| cell.trim_end_matches(['.', ')']).parse().ok()),
        )
    }

    /// Whether it is kana without Chinese characters.
    pub fn is_kana(&self) -> bool {
        self.share(|cell| cell.contains(is_kana) && !has_han(cell)) > NEARLY_ALL
    }

    /// Whether it says how `other` is read, in kana, pinyin or romaji.
    pub fn is_reading_of(&self, other: &Self) -> bool {
        if self.at == other.at || other.script() != Script::Han {
            return false;
        }
        let has_tones = |cell: &str| {
            cell.contains(|c| "āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ\u{300}\u{301}\u{304}\u{30c}".contains(c))
                || (cell.starts_with(char::is_alphabetic)
                    && cell.ends_with(['1', '2', '3', '4', '5']))
        };
        let is_romaji = |cell: &str| {
            cell.len() < 100
                && !unmarked(&cell.to_lowercase())
                    .to_kana()
                    .contains(|c: char| c.is_ascii_alphabetic())
        };
        match self.script() {
            Script::Han => self.is_kana() && other.share(has_han) > WITH_KANJI,
            Script::Latin => {
                self.share(has_tones) > MOSTLY
                    || (other.share(|cell| cell.contains(is_kana)) > WITH_KANA
                        && self.share(is_romaji) > NEARLY_ALL)
            }
            _ => false,
        }
    }
}

/// What most of some filled cells are.
fn content_of(cells: &[&str]) -> Content {
    let mostly =
        |test: Test| share(cells.iter().take(TESTED_FOR_CONTENT), |cell| test(cell)) > MOSTLY;
    let has_phonetic_sign = |cell: &&str| cell.contains(|c| PHONETIC.contains(c));
    if cells.is_empty() || mostly(values::is_debris) {
        Content::Debris
    } else if mostly(values::is_number) {
        Content::Numbers
    } else if mostly(values::is_pronunciation) {
        Content::Sounds
    } else if mostly(values::is_article) {
        Content::Articles
    } else if mostly(values::is_label) {
        Content::Labels
    } else if share(cells, has_phonetic_sign) > WITH_PHONETIC_SIGNS {
        Content::Sounds
    } else {
        Content::Words
    }
}
