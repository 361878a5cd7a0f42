//! How the solver spells words.

/// A letter, or a space, digit or punctuation mark, as a small number. A lexicon gives them out.
pub type Symbol = u32;
