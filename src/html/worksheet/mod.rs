//! Cards on paper: one page of HTML that needs nothing else, with any answer key or script on a sheet of
//! its own.

mod paper;
mod size;

use maud::{DOCTYPE, Markup, PreEscaped, html};
pub use paper::{Paper, Sheet};
use size::Size;

use super::{layout, media, speech};
use crate::class::{Assignment, Files};
use crate::engine::deck::GAP;
use crate::engine::settings::{Game, Settings};
use crate::engine::view::{Detail, RoundView};
use crate::messages::{Messages, text};

/// What lets a browser run the Print button's `print()`, and no other script in the page.
pub const PRINT_POLICY: &str =
    "'unsafe-hashes' 'sha256-Ul1RMxNBbPGH9E+ofhdT7m0RVSwiCXU33cMrTtNPpo8='";

/// With more items than this, those that are narrow stand in two columns.
const MOST_IN_ONE_COLUMN: usize = 16;

/// Whether a file's text is a worksheet of this release or an earlier one.
pub fn is_one(text: &str) -> bool {
    text.starts_with("<!DOCTYPE html><html lang=")
        && text.contains("<section><div class=\"top\"><h1>")
}

/// The whole document. `files` are the pictures of the cards.
pub fn page(messages: Messages, assignment: &Assignment, files: &Files, paper: &Paper) -> Markup {
    let as_test = assignment.as_test();
    let assignment = if paper.sheet == Sheet::Test { &as_test } else { assignment };
    let kind = if paper.sheet == Sheet::LookCover {
        text!(messages, "look-cover")
    } else {
        messages
            .name_of(Settings { dictates: false, ..assignment.settings() }, &assignment.subject())
    };
    let title =
        paper.title.clone().unwrap_or_else(|| format!("{kind} · {}", assignment.deck_name().name));
    let sheets = html! {
        @if let Some(shortfall) = paper.shortfall(messages, assignment) { p.note role="status" { (shortfall) } }
        div.large-print[paper.is_large] {
            section {
                div.top { h1 { bdi { (title) } } p.name { (text!(messages, "name")) } }
                @if paper.sheet == Sheet::LookCover {
                    (look_cover(messages, assignment, paper))
                } @else {
                    (exercise(messages, assignment, files, paper))
                }
            }
        }
        @if paper.sheet != Sheet::LookCover { (key(messages, assignment, &title)) }
    };
    document(messages, &title, sheets)
}

/// A whole document to print.
pub(super) fn document(messages: Messages, title: &str, sheets: Markup) -> Markup {
    html! {
        (DOCTYPE)
        html lang=(messages.tag()) dir=(text!(messages, "interface-direction")) {
            head {
                (layout::head(title))
                style { (PreEscaped(include_str!("../assets/worksheet.css"))) }
            }
            body { main {
                button.print onclick="print()" { (text!(messages, "print")) }
                (sheets)
            } }
        }
    }
}

/// The teacher's page: what to read aloud in a test, and any other answers.
fn key(messages: Messages, assignment: &Assignment, title: &str) -> Markup {
    let writing = assignment.writing();
    let to_read = assignment.dictation();
    html! {
        section.key {
            @if to_read.len() < assignment.rounds() {
                h2 { (text!(messages, "answer-key")) }
                p { bdi { (title) } }
                ol { @for place in 0..assignment.rounds() { li { (layout::answer(&writing, assignment.answer(place))) } } }
            }
            @if !to_read.is_empty() {
                h2 { (text!(messages, "script-heading")) }
                p { bdi { (title) } }
                (speech::script(&writing, &to_read))
            }
        }
    }
}

/// A row for each word and its sentence, in the teacher's order, with room to write it a few times.
fn look_cover(messages: Messages, assignment: &Assignment, paper: &Paper) -> Markup {
    let cards = assignment.as_listed();
    let has_sentences = cards.iter().any(|card| card.saying.sentence.is_some());
    let tries = if paper.is_large { 2 } else { 3 };
    // The head of the table takes about one row.
    let size =
        Size::of(cards.len() + 1, if has_sentences { 18.0 } else { 10.5 }, false, paper.is_large);
    html! {
        p { (text!(messages, "look-cover-instructions")) }
        table.sentences[has_sentences] style=(size.style()) {
            thead { tr {
                th { (text!(messages, "look-at-it")) }
                @for number in 1..=tries { th { (text!(messages, "try-number", number = number)) } }
            } }
            tbody {
                @for card in &cards {
                    tr {
                        th scope="row" {
                            (layout::answer(&card.writing, &card.answer))
                            @if let Some(sentence) = &card.saying.sentence { small { (layout::answer(&card.writing, sentence)) } }
                        }
                        @for _ in 0..tries { td {} }
                    }
                }
            }
        }
    }
}

/// The instruction, any word bank, and the items.
fn exercise(messages: Messages, assignment: &Assignment, files: &Files, paper: &Paper) -> Markup {
    let rounds = assignment.on_paper();
    let game = assignment.settings().game;
    let mut instructions: Vec<String> = Vec::new();
    for instruction in rounds.iter().map(|round| instruction(messages, round)) {
        if !instructions.contains(&instruction) {
            instructions.push(instruction);
        }
    }
    // Boxes for a long word need the whole width.
    let is_narrow = game != Game::Title && rounds.iter().all(|round| round.board.len() <= 10);
    let has_two_columns = is_narrow && rounds.len() > MOST_IN_ONE_COLUMN && !paper.is_large;
    let rows = rounds.len().div_ceil(if has_two_columns { 2 } else { 1 });
    // Half a page's width has no room for larger type.
    let tallest = if has_two_columns {
        f32::MAX
    } else {
        rounds.iter().map(size::height_of).fold(0.0, f32::max)
    };
    let size = Size::of(rows, tallest, paper.has_word_bank, paper.is_large);
    html! {
        p { (instructions.join(" ")) }
        @if paper.has_word_bank {
            ul.bank aria-label=(text!(messages, "word-bank")) {
                @for card in assignment.list() { li { (layout::answer(&card.writing, &card.answer)) } }
            }
        }
        ol.items.two[has_two_columns].quiz[game == Game::Quiz] style=(size.style()) {
            @for round in &rounds { li { (item(messages, round, files)) } }
        }
    }
}

/// What to do with an item.
fn instruction(messages: Messages, round: &RoundView) -> String {
    let question = round.details.iter().find(|detail| detail.is_question());
    let has_word_count = round.details.iter().any(|detail| matches!(detail, Detail::WordCount(_)));
    let of_game = |game: Game| text!(messages, "paper-instructions", game = game.id());
    match question.filter(|_| round.game == Game::Quiz) {
        Some(Detail::Question { clue, .. }) if clue.contains(GAP) && !round.board.is_empty() => {
            of_game(Game::Puzzle)
        }
        Some(
            Detail::Question { language: Some(language), .. }
            | Detail::MediaQuestion { language: Some(language) },
        ) => {
            text!(messages, "paper-translate", language = messages.language(language))
        }
        Some(Detail::Scramble(_)) => text!(messages, "paper-unscramble"),
        Some(Detail::Dictation) => text!(messages, "paper-dictation"),
        None if round.game == Game::Title && !has_word_count => of_game(Game::Puzzle),
        _ => of_game(round.game),
    }
}

/// One card's clues, and boxes or a line to write in.
fn item(messages: Messages, round: &RoundView, files: &Files) -> Markup {
    let address = |name: &str| {
        files.get(name).map(|bytes| media::data_address(name, bytes)).unwrap_or_default()
    };
    let clue = |detail: &Detail| match detail {
        Detail::Question { clue, .. } | Detail::Clue(clue) => Some(clue.clone()),
        Detail::Scramble(letters) if round.game == Game::Quiz => Some(letters.clone()),
        Detail::Category(name) if round.game == Game::Quiz => Some(name.clone()),
        Detail::MediaQuestion { .. } if !round.media.is_empty() => None,
        Detail::Dictation => None,
        Detail::MediaQuestion { .. } => Some(text!(messages, "paper-listen")),
        other => Some(messages.detail(other)),
    };
    let clues: Vec<String> =
        round.details.iter().filter_map(clue).chain(messages.choices(round)).collect();
    let clues = clues.join(" · ");
    html! {
        div.item {
            (media::files(messages, &round.media, &address, false))
            @if !clues.is_empty() { p.emoji[media::is_emoji(&clues)] { bdi { (clues) } } }
            @if round.board.is_empty() {
                div.line {}
            } @else {
                (layout::tiles(messages, &round.writing, &round.board, ""))
            }
        }
    }
}
