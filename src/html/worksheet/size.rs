//! How large a sheet's items are, so that a short list fills its page. Lengths are in millimetres.

use crate::engine::view::{Detail, RoundView};
use crate::html::media;

/// The height below the heading of a page of Letter, which is shorter than A4.
const ROOM: f32 = 208.0;

/// What a word bank, or the heading of large print, takes of that.
const LONG_HEADING: f32 = 28.0;

/// The most height that an item is given.
const TALLEST: f32 = 21.0;

/// How much larger than usual the type of a short list may be.
const MOST_ZOOM: f32 = 1.45;

/// The same for large print, which is then 18 points.
const LARGE_PRINT: f32 = 1.65;

/// How many characters of a clue fit in a line at that size.
const LINE: usize = 45;

/// The size of a sheet's items.
pub struct Size {
    /// How much larger than usual its type is.
    zoom: f32,
    /// The height that each item is given, unless it needs more.
    height: f32,
}

impl Size {
    /// That which fills a page with the rows of one column, of which the tallest has a `height` in the usual type.
    pub fn of(rows: usize, height: f32, has_word_bank: bool, is_large: bool) -> Self {
        let room = if has_word_bank || is_large { ROOM - LONG_HEADING } else { ROOM };
        let each = (room / rows as f32).min(TALLEST);
        let zoom = if is_large { LARGE_PRINT } else { (each / height).clamp(1.0, MOST_ZOOM) };
        Self { zoom, height: each }
    }

    /// The style that gives it to the style sheet.
    pub fn style(&self) -> String {
        format!("--zoom:{:.2};--height:{:.1}mm", self.zoom, self.height)
    }
}

/// About how high an item is in the usual type, with the space below it.
pub fn height_of(round: &RoundView) -> f32 {
    let of_detail = |detail: &Detail| match detail {
        Detail::Clue(clue) | Detail::Question { clue, .. } if media::is_emoji(clue) => 12.0,
        Detail::Clue(clue) | Detail::Question { clue, .. } => {
            // A short clue stands beside its line.
            let lines = clue.chars().count() / LINE + usize::from(!round.board.is_empty());
            5.5 * lines as f32
        }
        _ if round.board.is_empty() => 0.0,
        _ => 5.5,
    };
    let picture = if round.media.is_empty() { 0.0 } else { 21.0 };
    let boxes = 11.5 * round.board.len().div_ceil(14) as f32;
    round.details.iter().map(of_detail).fold(0.0, f32::max) + picture + boxes.max(9.0)
}
