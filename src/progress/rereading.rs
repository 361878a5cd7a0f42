//! Pairs the cards of a list that was misread with those of the same list read rightly.

use hashbrown::HashMap;

/// A word in more cards than this says nothing about which is which.
const TOO_COMMON: usize = 20;

/// The words of a card's two sides, each once and in order.
pub fn words_of(answer: &str, clue: &str) -> Vec<String> {
    let words =
        [answer, clue].into_iter().flat_map(|side| side.split(|c: char| !c.is_alphanumeric()));
    let mut words: Vec<String> =
        words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect();
    words.sort_unstable();
    words.dedup();
    words
}

/// Which of the `gone` cards became which `fresh` one, given the words of each. The words of one
/// must all be in the other, as `gato - cat` holds `gato` and `cat`, and no other may fit as well.
pub fn pairs(gone: &[Vec<String>], fresh: &[Vec<String>]) -> Vec<(usize, usize)> {
    let mut holding: HashMap<&str, Vec<usize>> = HashMap::new();
    for (at, words) in gone.iter().enumerate() {
        for word in words {
            holding.entry(word).or_default().push(at);
        }
    }
    let mut fits: Vec<(usize, usize, usize)> = Vec::new();
    for (new, words) in fresh.iter().enumerate() {
        let mut shared: HashMap<usize, usize> = HashMap::new();
        let rare = words
            .iter()
            .filter_map(|word| holding.get(word.as_str()))
            .filter(|cards| cards.len() <= TOO_COMMON);
        for &old in rare.flatten() {
            shared.entry(old).or_insert_with(|| {
                words.iter().filter(|word| gone[old].binary_search(word).is_ok()).count()
            });
        }
        shared.retain(|&old, &mut count| count == words.len().min(gone[old].len()));
        let distance = |old: usize| words.len().abs_diff(gone[old].len());
        let mut nearest: Vec<(usize, usize)> =
            shared.keys().map(|&old| (distance(old), old)).collect();
        nearest.sort_unstable();
        match nearest[..] {
            // The deletions of one sentence have the same words, and either may stand for both.
            [(best, one), (next, other), ..] if best == next && gone[one] != gone[other] => {}
            [(distance, old), ..] => fits.push((old, distance, new)),
            [] => {}
        }
    }
    fits.sort_unstable();
    fits.dedup_by_key(|(old, _, _)| *old);
    fits.into_iter().map(|(old, _, new)| (old, new)).collect()
}
