//! Facts to sentences, once, for every front end. The words are in the `.ftl` files under `data`.

mod backup;
mod catalogue;
mod daily;
mod deck;
mod hand_in;
mod klingon;
mod library;
mod link;
mod marks;
mod notices;
mod reading;
mod review;
mod round;
mod session;
mod solver;
mod stats;

#[cfg(test)]
mod tests;

pub use catalogue::Messages;
pub(crate) use catalogue::{english, text};
pub use deck::column;
pub use review::with_asterisks;
pub use round::blank;
