//! Decks that are ready to play: the built-in ones, and the choice of cards from any list.

pub mod builtin;
mod combined;
mod corrections;
mod dictionary;
mod error;
mod loaded;
mod pace;
mod select;
pub mod table;

pub use dictionary::lexicon;
pub use error::{DeckError, DeckProblem};
pub use loaded::{BUILTIN, CardId, KEPT, LoadedDeck, Substitute};
pub use pace::{NEW, Pace, RETENTION, RETENTIONS};
pub use select::{MOST_TAGS, in_order, is_all_tagged, tags};
