//! `print` and `page`: a list as one file, for paper or for a browser.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::{class_game, print};
use crate::class::Venue;
use crate::engine::letters::clean;
use crate::html::handout::{self, Handout, Start};
use crate::html::worksheet::{self, Paper};
use crate::messages::Messages;
use crate::native::cli::class::{ClassGame, Page, Print};
use crate::native::error::{Error, Misuse, Result};
use crate::native::library::Source;
use crate::native::{files, system};

/// All of guesswork as one HTML file, which `scripts/page.sh` makes.
const WHOLE_PAGE: &str = include_str!("../../../dist/guesswork.html");

/// Writes a file, unless that is the `list` at this address or is not of the kind being written.
fn write(file: PathBuf, bytes: &[u8], list: &str, is_of_the_kind: fn(&str) -> bool) -> Result<()> {
    let failed = |cause| Error::CannotWriteOutput(file.clone(), cause);
    let whole_path = file.canonicalize().or(std::path::absolute(&file));
    if whole_path.is_ok_and(|path| path == Path::new(list)) {
        return Err(Misuse::OutputIsList(file).into());
    } else if !files::may_replace(&file, is_of_the_kind).map_err(failed)? {
        return Err(Misuse::OutputIsOther(file).into());
    }
    files::write_whole(&file, bytes).map_err(failed)
}

/// Writes a worksheet.
pub fn worksheet(
    Print { deck, output, title, word_bank, look_cover, interface, class }: Print,
) -> Result<()> {
    let (loaded, options) = class_game::load(&Source::named(&deck)?, &class, Venue::Paper)?;
    let (assignment, pictures) = class_game::deal(&loaded, &options)?;
    let title = title.map(|title| clean(&title).into_owned());
    let paper = Paper { title, has_word_bank: word_bank, is_look_cover: look_cover };
    let messages = interface.messages.unwrap_or(Messages::ENGLISH);
    let page = worksheet::page(messages, &assignment, &pictures, &paper).into_string();
    match output {
        Some(file) => write(file, page.as_bytes(), &loaded.address, worksheet::is_one),
        None => print(|out| writeln!(out, "{page}")),
    }
}

/// Writes the whole page, or a hand-out.
pub fn run(Page { deck, output, scorm, no_look, marking, interface, class }: Page) -> Result<()> {
    let mut start = Start::new(interface.messages, None);
    let mut list = String::new();
    if let Some(source) = class_game::source(deck.as_deref(), &class)? {
        let (loaded, mut options) = class_game::load(&source, &class, Venue::Page)?;
        options.game.settings.marking = marking.unwrap_or_default();
        options.may_look = !no_look;
        let (assignment, media) = class_game::deal(&loaded, &options)?;
        start.handout = Some(Handout::new(&assignment, &media, scorm, system::random_number()?));
        list = loaded.address;
    } else if scorm || no_look || marking.is_some() || class != ClassGame::default() {
        return Err(Misuse::OptionsNeedHandout.into());
    } else if interface.messages.is_none() {
        return write(output, WHOLE_PAGE.as_bytes(), &list, handout::is_page);
    }
    let is_of_the_kind = if scorm { handout::is_package } else { handout::is_page };
    write(output, &start.file(WHOLE_PAGE)?, &list, is_of_the_kind)
}
