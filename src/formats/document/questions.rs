//! The cards of flash-card programs that keep them in notes: Obsidian's, hashcards' and Obsidian_to_Anki's.

use crate::engine::deck::GAP;
use crate::formats::table::row::Row;

/// What starts the line of a card's front.
const FRONTS: [&str; 2] = ["Q:", "Front:"];

/// What starts the line of its back.
const BACKS: [&str; 2] = ["A:", "Back:"];

/// Lines that only frame a card.
const FRAMES: [&str; 3] = ["START", "Basic", "END"];

/// A document is of such cards only if it has one to every this many lines.
const LINES_TO_A_CARD: usize = 8;

/// The most cards that are made of one sentence with deletions.
const MOST_DELETIONS: usize = 20;

/// The cards among a document's lines.
pub struct Questions {
    /// Each card, with the side to type first.
    pub cards: Vec<Row<'static>>,
    /// The places of the lines that are in no card.
    pub other_lines: Vec<usize>,
}

/// A line without the one of some labels that it starts with.
fn after<'l>(labels: &[&str], line: &'l str) -> Option<&'l str> {
    labels.iter().find_map(|label| line.strip_prefix(label))
}

/// The cards that have labels before their sides, or `?` on a line between them, if there are enough of those.
/// Beside them, `::` parts a line, and `C:` starts a sentence with deletions.
pub fn find(lines: &[&Row<'static>]) -> Option<Questions> {
    let mut cards = Vec::<Row>::new();
    let mut deletions = Vec::new();
    let mut other_lines = Vec::new();
    // How many of the other lines are above the latest paragraph or card.
    let mut start = 0;
    let mut has_question = false;
    // The side of the last card that goes on in the next line.
    let mut open_side = None;
    for (at, line) in lines.iter().enumerate() {
        let text = line.cell(0).trim();
        if line.after_blank {
            start = other_lines.len();
            open_side = None;
        }
        let card = |front: &str, back: &str| {
            let cells = vec![front.to_owned().into(), back.to_owned().into()];
            Row { cells, marked: None, ..(*line).clone() }
        };
        if let Some(front) = after(&FRONTS, text) {
            cards.push(card(front, ""));
            has_question = true;
            open_side = Some(0);
        } else if matches!(text, "?" | "??") && start < other_lines.len() {
            let above: Vec<&str> =
                other_lines.drain(start..).map(|at: usize| lines[at].cell(0)).collect();
            cards.push(card(&above.join(" "), ""));
            has_question = true;
            open_side = Some(1);
        } else if let Some(sentence) = text.strip_prefix("C:").filter(|rest| rest.contains('[')) {
            for (answer, clue) in with_gaps(sentence) {
                deletions.push((cards.len(), card(&answer, &clue)));
            }
            open_side = None;
        } else if FRAMES.contains(&text) && (text == "END" || open_side.is_none()) {
            open_side = None;
        } else if let Some(card) = cards.last_mut()
            && let Some(side) = after(&BACKS, text).map(|_| 1).or(open_side)
        {
            card.cells[side].to_mut().extend([" ", after(&BACKS, text).unwrap_or(text)]);
            open_side = Some(side);
        } else if let Some((front, back)) = text.split_once("::") {
            cards.push(card(front, back.trim_start_matches(':')));
            start = other_lines.len();
        } else {
            other_lines.push(at);
        }
    }
    if !has_question || (cards.len() + deletions.len()) * LINES_TO_A_CARD < lines.len() {
        return None;
    }
    // The shorter side is the one to type.
    let length = |side: usize| cards.iter().map(|card| card.cell(side).trim().len()).sum::<usize>();
    if length(0) > length(1) * 3 / 2 {
        for card in cards.iter_mut() {
            card.cells.swap(0, 1);
        }
    }
    let mut all: Vec<(usize, Row)> = deletions.into_iter().chain((0..).zip(cards)).collect();
    all.sort_by_key(|&(place, _)| place);
    Some(Questions { cards: all.into_iter().map(|(_, card)| card).collect(), other_lines })
}

/// Each part of a sentence that is in square brackets, with the sentence that has a gap for it.
fn with_gaps(sentence: &str) -> Vec<(String, String)> {
    let plain = |text: &str| text.replace(['[', ']'], "");
    let deletion = |(start, _): (usize, &str)| {
        let (answer, rest) = sentence[start + 1..].split_once(']')?;
        Some((plain(answer), plain(&sentence[..start]) + GAP + &plain(rest)))
    };
    sentence.match_indices('[').take(MOST_DELETIONS).filter_map(deletion).collect()
}
