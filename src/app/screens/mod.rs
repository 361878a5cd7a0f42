//! Paints the screens that only the page has.

pub mod backups;
pub mod cards;
pub mod frame;
pub mod home;
pub mod link;
pub mod list;
pub mod manage;
pub mod marks;
pub mod pager;
pub mod parts;
pub mod reading;
mod reading_controls;
pub mod review;
mod starters;
pub mod stats;
pub mod teacher;
pub mod text;
pub mod together;
pub mod update;
pub mod versions;
