//! Paints the screens that only the page has.

pub mod frame;
pub mod home;
pub mod list;
pub mod stats;
