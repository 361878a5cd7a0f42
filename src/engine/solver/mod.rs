//! Plays Word Puzzle to win as often as it can, seeing only what a player sees.
//!
//! Every known word that fits is taken to be equally likely. When none fits, it falls back on
//! the letter contexts of the words that it knows.

pub mod coach;
pub mod contest;
mod contexts;
pub mod evil;
mod families;
mod lexicon;
mod patterns;
mod position;
pub mod rate;
pub mod scope;
mod search;
mod symbol;

#[cfg(test)]
mod brute_force;

pub use lexicon::Lexicon;
pub use position::{Advice, Position};
pub use search::Effort;
