//! How the solver spells words.

/// A letter, or a space, digit or punctuation mark, as a small number. A lexicon gives them out.
pub type Symbol = u32;

/// What a guess reveals: some places of a word, each with its symbol.
pub type Shown = Vec<(usize, Symbol)>;

/// The slots of a word, each with its symbol if that is shown.
pub type Board = Vec<Option<Symbol>>;
