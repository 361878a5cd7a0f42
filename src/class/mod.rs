//! Play for a class: the cards that a teacher sets, each pupil's way through them, teams, marks and the mark book.
//!
//! Rooms, hand-outs and the projector all send an [`Action`] to [`Pupil::act`], and paint the
//! [`Screen`] that it gives.

mod assignment;
pub mod book;
mod code;
mod found;
mod hand_in;
mod homework;
mod kept_cards;
mod link;
mod options;
mod pupil;
mod purpose;
mod screen;
mod teams;
mod work;

#[cfg(test)]
mod tests;

pub use assignment::Assignment;
pub use code::{BadCode, find_codes};
pub use found::{Found, Trouble};
pub use hand_in::{HandIn, LONGEST_NAME};
pub use homework::{Homework, homework_number};
pub use kept_cards::Files;
pub use link::{LONGEST_SAFE, SentLink};
pub use options::{ClassOptions, MOST_ROUNDS, Venue};
pub use pupil::{Conditions, Pupil};
pub use purpose::Purpose;
pub use screen::{Action, Screen};
pub use teams::{TEAM_COUNTS, Teams};
pub use work::{Mark, Summary, TestAnswer, Work, score_of};
