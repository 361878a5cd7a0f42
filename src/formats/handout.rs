//! Our own hand-outs and links, read as lists.

use serde::Deserialize;

use super::builder::DeckBuilder;
use super::error::{FileKind, ReadError, Result};
use super::link::Link;
use super::report::Place;
use super::warnings::Warning;
use crate::engine::deck::Deck;

/// What the start of one of our pages is put between, as JSON.
pub const SLOT: [&str; 2] = [r#"<script id="start" type="application/json">"#, "</script>"];

/// As much of a hand-out's assignment as a list needs.
#[derive(Deserialize)]
struct Assignment {
    /// Other cards too, which were not set.
    deck: Deck,
    cards: Vec<usize>,
}

/// Whether a file that starts with this text is the page, or a hand-out.
pub fn is_page(start: &str) -> bool {
    start.starts_with("<!DOCTYPE html>")
        && start.contains(r#"<meta name="generator" content="guesswork page">"#)
}

/// Reads the cards that a hand-out sets.
pub fn read(page: &str, builder: &mut DeckBuilder) -> Result<()> {
    let Assignment { deck, mut cards } =
        assignment_in(page).ok_or(ReadError::OtherDocument(FileKind::WebPage))?;
    cards.retain(|&card| card < deck.len());
    cards.sort_unstable();
    builder.report.format = "hand-out";
    add(&deck, cards, builder)
}

/// The assignment in one of our pages, if it has one.
fn assignment_in(page: &str) -> Option<Assignment> {
    Assignment::deserialize(&json_in(page)?["assignment"]).ok()
}

/// The hand-out in one of our pages, as JSON.
pub fn json_in(page: &str) -> Option<serde_json::Value> {
    let (json, _) = page.split_once(SLOT[0])?.1.split_once(SLOT[1])?;
    let mut start: serde_json::Value = serde_json::from_str(json).ok()?;
    Some(start.get_mut("handout")?.take())
}

/// Reads the cards of a link, which also names the list.
pub fn read_link(Link { deck, .. }: &Link, builder: &mut DeckBuilder) -> Result<()> {
    builder.report.format = "link";
    builder.deck.name.clone_from(&deck.name);
    add(deck, (0..deck.len()).collect(), builder)
}

/// Adds some cards of a deck, in its languages and without their pictures and sounds.
fn add(deck: &Deck, cards: Vec<usize>, builder: &mut DeckBuilder) -> Result<()> {
    builder.deck.titles = deck.titles;
    builder.languages = [Some(deck.alphabet.clone()), Some(deck.clue_alphabet.clone())];
    builder.names_all_languages = true;
    for (at, card) in cards.into_iter().map(|card| deck.listed_card(card)).enumerate() {
        if card.has_media() {
            builder.warn(Warning::MediaLeftOut);
        }
        builder.card(&Place::Entry(at + 1), card.without_media())?;
    }
    Ok(())
}
