//! Views to HTML, once, for whatever serves it. `maud` escapes all text.
//!
//! Nothing here knows an address: a form posts to the page that it is on.

pub mod layout;
pub mod preview;
mod round;
mod session;
pub mod worksheet;

pub use session::{Player, page};

/// The style sheet of every page but the worksheet.
pub const STYLE: &str = include_str!("assets/style.css");

/// The script of those pages.
pub const SCRIPT: &str = include_str!("assets/script.js");
