//! `print` and `page`: a list as one file, for paper or for a browser.

use std::io::Write;

use super::class_game;
use super::output_file::write_file;
use super::printing::print;
use crate::class::Venue;
use crate::engine::letters::clean;
use crate::formats::ReadOptions;
use crate::formats::handout::is_page;
use crate::html::handout::{self, Handout, Start};
use crate::html::scorm;
use crate::html::worksheet::{self, Paper, Sheet};
use crate::messages::Messages;
use crate::native::cli::class::{ClassGame, Page, Print};
use crate::native::error::{Misuse, Result};
use crate::native::output::notices;
use crate::native::sources::Source;
use crate::native::system;

/// All of guesswork as one HTML file, which `scripts/page.sh` makes.
pub const WHOLE_PAGE: &str = include_str!("../../../dist/guesswork.html");

/// Writes a worksheet.
pub fn worksheet(
    Print { decks, output, title, word_bank, look_cover, test, large_print, interface, class }: Print,
) -> Result<()> {
    let source = Source::all_named(&decks)?.ok_or(Misuse::OptionsNeedDeck)?;
    let (loaded, mut options) = class_game::load(&source, &class, Venue::Paper)?;
    let sheet = match (look_cover, test) {
        (true, _) => Sheet::LookCover,
        (_, true) => Sheet::Test,
        _ => Sheet::Game,
    };
    let paper = Paper {
        sheet,
        title: title.map(|title| clean(&title).into_owned()),
        has_word_bank: word_bank,
        is_large: large_print,
        cards: options.game.rounds,
    };
    paper.adjust(&mut options, &loaded);
    let (assignment, pictures) = class_game::deal(&loaded, &options)?;
    if test {
        notices(class_game::sentence_notice(&loaded, &assignment.as_test()));
    }
    notices(paper.shortfall(Messages::ENGLISH, &assignment));
    let messages = interface.messages.unwrap_or(Messages::ENGLISH);
    let page = worksheet::page(messages, &assignment, &pictures, &paper).into_string();
    match output {
        Some(file) => write_file(file, page.as_bytes(), loaded.parts(), worksheet::is_one),
        None => print(|out| writeln!(out, "{page}")),
    }
}

/// Writes the whole page, or a hand-out.
pub fn run(Page { decks, output, scorm, pupils }: Page) -> Result<()> {
    let mut start = Start::new(pupils.interface.messages, None);
    let Some(source) = class_game::source(&decks, &pupils.class)? else {
        if scorm
            || pupils.homework
            || pupils.no_look
            || pupils.marking.is_some()
            || pupils.answering.answer_by.is_some()
            || pupils.class != ClassGame::default()
        {
            return Err(Misuse::OptionsNeedHandout.into());
        }
        let page = if start.interface.is_some() { &start.page(WHOLE_PAGE) } else { WHOLE_PAGE };
        return write_file(output, page.as_bytes(), &[], is_page);
    };
    let (mut loaded, options) = class_game::load_for_pupils(&source, &pupils)?;
    if pupils.homework {
        loaded.name_by_tags(&ReadOptions::from(pupils.class.read).tags);
    }
    let (assignment, media) = class_game::deal(&loaded, &options)?;
    notices(class_game::sentence_notice(&loaded, &assignment));
    let assignment = assignment.for_handing_out();
    let id = if pupils.homework {
        assignment.link_id(start.interface.as_deref())
    } else {
        system::random_number()?
    };
    let handout = Handout::new(id, assignment, &media);
    start.handout = Some(Handout { is_scorm: scorm, ..handout });
    let is_of_the_kind = if scorm { scorm::is_package } else { is_page };
    write_file(
        output,
        &start.file(handout::pupils_page(WHOLE_PAGE))?,
        loaded.parts(),
        is_of_the_kind,
    )
}
