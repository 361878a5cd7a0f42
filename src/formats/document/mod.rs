//! Documents: Markdown, HTML and Word. Each reader only says what it finds, as an [`Outline`].

mod cards;
pub mod docx;
pub mod html;
pub mod markdown;
mod outline;
mod questions;
