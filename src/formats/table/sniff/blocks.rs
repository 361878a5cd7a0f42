//! Lists that stand side by side in one table.

use crate::formats::table::heading;
use crate::formats::table::layout::{Block, Sides};
use crate::formats::table::names::Name;

/// One list for each column, under a header of headings such as `Week 1, Week 2`.
pub fn under_headings(names: &[Name]) -> Vec<Block> {
    let named: Vec<usize> = (0..names.len()).filter(|&at| !names[at].text.is_empty()).collect();
    let kind = |at: usize| Some(heading::named(&names[at].text)?.split_once(' ')?.0);
    if named.len() < 2 || named.iter().any(|&at| kind(at).is_none() || kind(at) != kind(named[0])) {
        return Vec::new();
    }
    named
        .into_iter()
        .map(|at| Block { sides: (at, None), tag: Some(names[at].text.clone()) })
        .collect()
}

/// The lists under a header that repeats itself: `French, English, French, English`.
pub fn repeating(names: &[Name], (answer, clue): Sides) -> Vec<Block> {
    let text = |at: usize| names.get(at).map(|name| &name.text).filter(|text| !text.is_empty());
    let repeats = |at: usize, shift: usize| text(at).is_some() && text(at) == text(at + shift);
    let blocks: Vec<Block> = (0..names.len())
        .filter(|&shift| repeats(answer, shift) && clue.is_none_or(|clue| repeats(clue, shift)))
        .map(|shift| Block { sides: (answer + shift, clue.map(|clue| clue + shift)), tag: None })
        .collect();
    if blocks.len() > 1 { blocks } else { Vec::new() }
}

/// One list of bare words for each column.
pub fn grid(width: usize) -> Vec<Block> {
    (0..width).map(|at| Block { sides: (at, None), tag: None }).collect()
}
