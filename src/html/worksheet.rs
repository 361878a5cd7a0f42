//! Cards on paper: one page of HTML that needs nothing else, with any answer key on a sheet of
//! its own.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::fields::Fields;
use super::{form, layout, media};
use crate::class::{Assignment, Files};
use crate::engine::settings::Game;
use crate::engine::view::{Detail, RoundView};
use crate::messages::{Messages, text};

/// What lets a browser run the Print button's `print()`, and no other script in the page.
pub const PRINT_POLICY: &str =
    "'unsafe-hashes' 'sha256-Ul1RMxNBbPGH9E+ofhdT7m0RVSwiCXU33cMrTtNPpo8='";

/// What a teacher asks of a worksheet.
pub struct Paper {
    /// Its title, if not the names of its game and deck.
    pub title: Option<String>,
    /// Whether the answers are listed at the top, to choose from.
    pub has_word_bank: bool,
    /// Whether it is for looking at each word, covering it, writing it and checking it.
    pub is_look_cover: bool,
    /// How many cards it is to have, if the teacher has said.
    pub cards: Option<u64>,
}

impl Paper {
    /// The fields that ask for one.
    pub fn fields(messages: Messages, fields: &Fields) -> Markup {
        html! {
            (form::entry(fields, "title", text!(messages, "field-title"), String::new(), None))
            (form::tick(fields, "bank", text!(messages, "field-bank")))
            (form::tick(fields, "cover", text!(messages, "field-cover")))
        }
    }

    /// What those fields ask for.
    pub fn asked(fields: &Fields) -> Self {
        Self {
            title: fields.filled("title").map(String::from),
            has_word_bank: fields.filled("bank").is_some(),
            is_look_cover: fields.filled("cover").is_some(),
            cards: fields.number("rounds"),
        }
    }

    /// What to tell the teacher if an assignment has fewer cards than that.
    pub fn shortfall(&self, messages: Messages, assignment: &Assignment) -> Option<String> {
        let count = assignment.rounds();
        let asked = self.cards.filter(|&asked| asked > count as u64)?;
        Some(text!(messages, "paper-has-fewer", count = count, asked = asked))
    }
}

/// Whether a file's text is a worksheet of this release or an earlier one.
pub fn is_one(text: &str) -> bool {
    text.starts_with("<!DOCTYPE html><html lang=")
        && text.contains("<section><div class=\"top\"><h1>")
}

/// The whole document. `files` are the pictures of the cards.
pub fn page(messages: Messages, assignment: &Assignment, files: &Files, paper: &Paper) -> Markup {
    let kind = if paper.is_look_cover {
        text!(messages, "look-cover")
    } else {
        messages.name_of(assignment.settings(), &assignment.subject())
    };
    let title =
        paper.title.clone().unwrap_or_else(|| format!("{kind} · {}", assignment.deck_name().name));
    let sheets = html! {
        @if let Some(shortfall) = paper.shortfall(messages, assignment) { p.note role="status" { (shortfall) } }
        section {
            div.top { h1 { bdi { (title) } } p.name { (text!(messages, "name")) } }
            @if paper.is_look_cover {
                (look_cover(messages, assignment))
            } @else {
                (exercise(messages, assignment, files, paper.has_word_bank))
            }
        }
        @if !paper.is_look_cover {
            section.key {
                h2 { (text!(messages, "answer-key")) }
                p { bdi { (title) } }
                ol { @for place in 0..assignment.rounds() { li { (layout::answer(&assignment.writing(), assignment.answer(place))) } } }
            }
        }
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
                style { (PreEscaped(include_str!("assets/worksheet.css"))) }
            }
            body { main {
                button.print onclick="print()" { (text!(messages, "print")) }
                (sheets)
            } }
        }
    }
}

/// A row for each word, with room to write it three times.
fn look_cover(messages: Messages, assignment: &Assignment) -> Markup {
    html! {
        p { (text!(messages, "look-cover-instructions")) }
        table {
            thead { tr {
                th { (text!(messages, "look-at-it")) }
                @for number in 1..=3 { th { (text!(messages, "try-number", number = number)) } }
            } }
            tbody {
                @for place in 0..assignment.rounds() {
                    tr {
                        th scope="row" { (layout::answer(&assignment.writing(), &assignment.card(place).answer)) }
                        @for _ in 0..3 { td {} }
                    }
                }
            }
        }
    }
}

/// The instruction, any word bank, and the items.
fn exercise(
    messages: Messages,
    assignment: &Assignment,
    files: &Files,
    has_word_bank: bool,
) -> Markup {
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
    html! {
        p { (instructions.join(" ")) }
        @if has_word_bank {
            ul.bank aria-label=(text!(messages, "word-bank")) {
                @for card in assignment.list() { li { (layout::answer(&card.writing, &card.answer)) } }
            }
        }
        ol.items.two[is_narrow].quiz[game == Game::Quiz] {
            @for round in &rounds { li { (item(messages, round, files)) } }
        }
    }
}

/// What to do with an item.
fn instruction(messages: Messages, round: &RoundView) -> String {
    match round
        .details
        .iter()
        .find(|detail| detail.is_question())
        .filter(|_| round.game == Game::Quiz)
    {
        Some(
            Detail::Question { language: Some(language), .. }
            | Detail::MediaQuestion { language: Some(language) },
        ) => {
            text!(messages, "paper-translate", language = messages.language(language))
        }
        Some(Detail::Scramble(_)) => text!(messages, "paper-unscramble"),
        Some(Detail::Dictation) => text!(messages, "dictation-question"),
        _ => text!(messages, "paper-instructions", game = round.game.id()),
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
        Detail::MediaQuestion { .. } | Detail::Dictation => Some(text!(messages, "paper-listen")),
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
