//! `print` and `page`: a list as one file, for paper or for a browser.

use std::io::Write;

use super::{class_game, print, write_file};
use crate::class::Venue;
use crate::engine::letters::clean;
use crate::html::handout::{self, Handout, Start};
use crate::html::worksheet::{self, Paper};
use crate::messages::Messages;
use crate::native::cli::class::{ClassGame, Page, Print};
use crate::native::error::{Misuse, Result};
use crate::native::sources::Source;
use crate::native::system;

/// All of guesswork as one HTML file, which `scripts/page.sh` makes.
const WHOLE_PAGE: &str = include_str!("../../../dist/guesswork.html");

/// Writes a worksheet.
pub fn worksheet(
    Print { decks, output, title, word_bank, look_cover, interface, class }: Print,
) -> Result<()> {
    let source = Source::all_named(&decks)?.ok_or(Misuse::OptionsNeedDeck)?;
    let (loaded, options) = class_game::load(&source, &class, Venue::Paper)?;
    let (assignment, pictures) = class_game::deal(&loaded, &options)?;
    let title = title.map(|title| clean(&title).into_owned());
    let paper = Paper { title, has_word_bank: word_bank, is_look_cover: look_cover };
    let messages = interface.messages.unwrap_or(Messages::ENGLISH);
    let page = worksheet::page(messages, &assignment, &pictures, &paper).into_string();
    match output {
        Some(file) => write_file(file, page.as_bytes(), loaded.parts(), worksheet::is_one),
        None => print(|out| writeln!(out, "{page}")),
    }
}

/// Writes the whole page, or a hand-out.
pub fn run(Page { decks, output, scorm, no_look, marking, interface, class }: Page) -> Result<()> {
    let mut start = Start::new(interface.messages, None);
    let mut lists = Vec::new();
    if let Some(source) = class_game::source(&decks, &class)? {
        let (loaded, mut options) = class_game::load(&source, &class, Venue::Page)?;
        options.game.settings.marking = marking.unwrap_or_default();
        options.may_look = !no_look;
        let (assignment, media) = class_game::deal(&loaded, &options)?;
        start.handout = Some(Handout::new(&assignment, &media, scorm, system::random_number()?));
        lists = loaded.parts().to_vec();
    } else if scorm || no_look || marking.is_some() || class != ClassGame::default() {
        return Err(Misuse::OptionsNeedHandout.into());
    } else if interface.messages.is_none() {
        return write_file(output, WHOLE_PAGE.as_bytes(), &lists, handout::is_page);
    }
    let is_of_the_kind = if scorm { handout::is_package } else { handout::is_page };
    write_file(output, &start.file(WHOLE_PAGE)?, &lists, is_of_the_kind)
}
