//! The games themselves. Nothing here touches a file, a clock, a terminal, a socket or the
//! system's randomness: callers pass those in.

pub mod clues;
pub mod deck;
pub mod dice;
pub mod klingon;
pub mod letters;
pub mod marking;
pub mod moves;
pub mod pile;
pub mod playable;
mod puzzle;
mod quiz;
pub mod round;
pub mod saying;
pub mod series;
pub mod settings;
pub mod solver;
mod title;
pub mod view;

#[cfg(test)]
mod properties;
