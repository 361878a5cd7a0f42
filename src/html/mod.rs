//! Views to HTML, once, for whatever serves it. `maud` escapes all text.
//!
//! Nothing here knows an address: a form posts to the page that it is on.

mod answering;
pub mod comfort;
mod comparison;
pub mod fields;
mod flashcard;
pub mod form;
pub mod game_form;
pub mod handout;
pub mod layout;
pub mod media;
pub mod moves;
mod painter;
pub mod preview;
pub mod qr;
pub mod reading_form;
mod round;
pub mod scorm;
mod session;
pub mod slips;
pub mod speech;
mod summary;
pub mod worksheet;

pub use painter::Painter;

/// The style sheet of the server's pages.
pub const STYLE: &str = concat!(
    include_str!("assets/style.css"),
    include_str!("assets/play.css"),
    include_str!("assets/class.css"),
    include_str!("assets/comfort.css")
);

/// The script of those pages.
pub const SCRIPT: &str = concat!(
    include_str!("assets/morph.js"),
    include_str!("assets/comfort.js"),
    include_str!("assets/speech.js"),
    include_str!("assets/rack.js"),
    include_str!("assets/play.js"),
    include_str!("assets/rooms.js")
);
