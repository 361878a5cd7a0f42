//! How a table is laid out. `sniff` finds this, and `apply` follows it.

use super::names::Name;

/// The answer's column and the clue's, from 0.
pub type Sides = (usize, Option<usize>);

/// Which column holds what, from 0.
#[derive(Clone, Default)]
pub struct Roles {
    /// The word or title to find.
    pub answer: usize,
    /// Its meaning.
    pub clue: Option<usize>,
    /// The columns that have the rest of that.
    pub more_clues: Vec<usize>,
    /// How it is read, with kana first.
    pub readings: Vec<usize>,
    /// Whether a reading is the answer of a row that has none, as for a word without kanji.
    pub reading_may_answer: bool,
    /// Articles or genders, and the column of the nouns that they join.
    pub article: Option<(usize, usize)>,
    /// Whatever else is worth showing, each with the name to put before it.
    pub notes: Vec<(usize, Option<String>)>,
    /// A group that the player is told.
    pub category: Option<usize>,
    /// Groups to choose by, each with whether spaces part them.
    pub tags: Vec<(usize, bool)>,
    /// Whether the answers are titles.
    pub are_titles: bool,
    /// A book's author.
    pub author: Option<usize>,
    /// Its year.
    pub year: Option<usize>,
    /// Its genre.
    pub genre: Option<usize>,
    /// Lists that stand side by side, if there are several. They replace all of the above.
    pub blocks: Vec<Block>,
}

/// One of several lists that stand side by side.
#[derive(Clone)]
pub struct Block {
    /// Its columns.
    pub sides: Sides,
    /// Its heading.
    pub tag: Option<String>,
}

/// How the entries of a list are numbered.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Numbering {
    /// They are not.
    #[default]
    None,
    /// `1. apple`.
    Marked,
    /// `1 apple`.
    Bare,
}

/// What a row with one cell is, right under a card, in a list of pairs.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum LoneRow {
    /// A card without a clue.
    #[default]
    Card,
    /// That, unless it is a sentence.
    CardOrProse,
    /// The rest of the clue above, as in Quizlet's exports.
    MoreClue,
    /// An example or a note for the card above.
    Note,
}

/// All that is needed to turn a table's rows into cards.
#[derive(Clone, Default)]
pub struct Layout {
    /// How many rows at the top are titles.
    pub titles: usize,
    /// The names in the row after those. There are none if that is a card.
    pub header: Vec<Name>,
    /// Which column holds what.
    pub roles: Roles,
    /// How the answers are numbered.
    pub numbering: Numbering,
    /// The separator, if cells after the clue are the rest of it.
    pub rejoin_with: Option<String>,
    /// What a row with one cell is.
    pub lone_row: LoneRow,
    /// Whether one with a capital, after a blank row, is a heading.
    pub has_sections: bool,
    /// Whether lines such as `Lesson 2` are headings.
    pub has_headings: bool,
}

impl Roles {
    /// These roles with the answer and the clue changed over, if there is a clue.
    pub fn turned(mut self) -> Self {
        if let Some(clue) = &mut self.clue {
            std::mem::swap(clue, &mut self.answer);
            self.notes.extend(self.more_clues.drain(..).map(|at| (at, None)));
        }
        self
    }

    /// Every column that is read.
    pub fn used(&self) -> Vec<usize> {
        if !self.blocks.is_empty() {
            return self
                .blocks
                .iter()
                .flat_map(|block| [Some(block.sides.0), block.sides.1])
                .flatten()
                .collect();
        }
        let single =
            [Some(self.answer), self.clue, self.category, self.author, self.year, self.genre];
        let mut used: Vec<usize> = single.into_iter().flatten().collect();
        used.extend(&self.more_clues);
        used.extend(&self.readings);
        used.extend(self.article.map(|(at, _)| at));
        used.extend(self.notes.iter().map(|(at, _)| at));
        used.extend(self.tags.iter().map(|(at, _)| at));
        used
    }
}
