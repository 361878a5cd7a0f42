//! The numbers that put a list's cards in order. As few as possible change, since to change one is an edit
//! of its card, which could hide another device's.

use super::list::Entry;

/// Gives cards places that rise in the order that they stand in. A new card has none yet.
pub fn settle(entries: &mut [Entry]) {
    let mut from = 0;
    let mut below = None;
    let ends = longest_rise(entries).into_iter().chain([entries.len()]);
    for end in ends {
        let above = entries.get(end).map(|entry| entry.place);
        let steps = (end - from + 1) as f64;
        let low = below.or(above.map(|above| above - steps)).unwrap_or(0.0);
        let high = above.unwrap_or(low + steps);
        for (step, entry) in (1..).zip(&mut entries[from..end]) {
            entry.place = low + (high - low) / steps * f64::from(step);
        }
        from = end + 1;
        below = above;
    }
}

/// The positions of the most cards whose places are in order already.
fn longest_rise(entries: &[Entry]) -> Vec<usize> {
    // The last card of the best rise of each length, and the card before each card in its rise.
    let mut lasts: Vec<usize> = Vec::new();
    let mut before = vec![None; entries.len()];
    for (at, entry) in entries.iter().enumerate().filter(|(_, entry)| !entry.place.is_nan()) {
        let length = lasts.partition_point(|&last| entries[last].place < entry.place);
        before[at] = lasts[..length].last().copied();
        match lasts.get_mut(length) {
            Some(last) => *last = at,
            None => lasts.push(at),
        }
    }
    let mut rise: Vec<usize> =
        std::iter::successors(lasts.last().copied(), |&at| before[at]).collect();
    rise.reverse();
    rise
}
