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
            let first = &cells[..cells.len().min(30)];
            // The tests are slow, so they stop once three cells in ten have failed.
            let too_many = (first.len() * 3).div_ceil(10);
            let mostly = |test: Test| {
                first.iter().filter(|cell| !test(cell)).take(too_many).count() < too_many
            };
            let kinds: [(Test, Content); 5] = [
                (values::is_debris, Content::Debris),
                (values::is_number, Content::Numbers),
                (values::is_pronunciation, Content::Sounds),
                (values::is_article, Content::Articles),
                (values::is_label, Content::Labels),
            ];
            let content = match kinds.into_iter().find(|&(test, _)| mostly(test)) {
                _ if cells.is_empty() => Content::Debris,
                Some((_, content)) => content,
                None if share(&cells, |cell| {
                    cell.contains(|c: char| !c.is_ascii() && PHONETIC.contains(c))
                }) > 0.4 =>
                {
                    Content::Sounds
                }
                None => Content::Words,
            };
            let name = columns.names.get(at).cloned().unwrap_or_default();
            Self { at, name, is_filled: cells.len() * 5 > full_rows, cells, content }
        };
        (0..columns.width).map(profile).collect()
    }

    /// The share of its cells that pass a test.
    pub fn share(&self, test: impl Fn(&str) -> bool) -> f32 {
        share(self.cells.iter().take(60), |cell| test(cell))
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
            Some(script) if self.share(|cell| foreign(cell).is_some()) > 0.5 => script,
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
        self.share(|cell| cell.contains(is_kana) && !has_han(cell)) > 0.85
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
            Script::Han => self.is_kana() && other.share(has_han) > 0.2,
            Script::Latin => {
                self.share(has_tones) > 0.7
                    || (other.share(|cell| cell.contains(is_kana)) > 0.1
                        && self.share(is_romaji) > 0.85)
            }
            _ => false,
        }
    }
}
