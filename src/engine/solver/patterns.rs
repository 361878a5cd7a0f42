//! What each letter would reveal in each word, as numbers that are equal where that looks alike.

use hashbrown::HashMap;

use super::symbol::Symbol;

/// The patterns of some letters in some words.
pub struct Patterns {
    /// For each letter and word, a number that stands for what is revealed. 0 is nothing.
    pub numbers: Vec<Vec<u32>>,
    /// For each word, the letters that it holds, as bits.
    pub held: Vec<u64>,
    /// One more than the highest number.
    pub count: usize,
}

impl Patterns {
    /// The patterns of at most 64 `letters` in `words` of one length. `parts` are the letters of
    /// each symbol, if some have several.
    pub fn of(words: &[&[Symbol]], letters: &[Symbol], parts: Option<&[Vec<Symbol>]>) -> Self {
        let mut bits = vec![None; letters.iter().max().map_or(0, |&most| most as usize + 1)];
        for (bit, &letter) in letters.iter().enumerate() {
            bits[letter as usize] = Some(bit);
        }
        let length = words[0].len();
        let mut numbers = vec![vec![0; words.len()]; letters.len()];
        let mut held = vec![0; words.len()];
        // A pattern is a path in a tree, with one step for each slot that is revealed. For a plain
        // letter the place says it all, and a table is much quicker than a map.
        let mut by_place = vec![0; length];
        let mut by_symbol = HashMap::new();
        let mut count = 1;
        for (index, word) in words.iter().enumerate() {
            for (place, symbol) in word.iter().enumerate() {
                let keys =
                    parts.map_or(std::slice::from_ref(symbol), |parts| &parts[*symbol as usize]);
                for bit in keys.iter().filter_map(|&key| *bits.get(key as usize)?) {
                    let so_far: u32 = numbers[bit][index];
                    let next = match parts {
                        Some(_) => by_symbol.entry((so_far, place, *symbol)).or_insert(0),
                        None => &mut by_place[so_far as usize * length + place],
                    };
                    let is_new = *next == 0;
                    if is_new {
                        *next = count;
                    }
                    numbers[bit][index] = *next;
                    held[index] |= 1 << bit;
                    if is_new {
                        count += 1;
                        by_place.resize(count as usize * length, 0);
                    }
                }
            }
        }
        Self { numbers, held, count: count as usize }
    }
}
