//! Families of words such as `_ill`, which give the search its lower bound.

use std::cmp::Reverse;

use super::symbol::Symbol;

/// A family for each word. Members differ in one place only, by a letter that is nowhere else
/// in them. A word that could join several joins the largest.
pub fn families(words: &[&[Symbol]], lives: u32) -> Vec<u32> {
    let mut family: Vec<u32> = (0..words.len() as u32).collect();
    if words.len() <= lives as usize {
        return family;
    }
    let mut groups: Vec<Vec<u32>> = Vec::new();
    for place in
        (0..words[0].len()).filter(|&place| words.iter().any(|word| word[place] != words[0][place]))
    {
        let rest = |word: u32| (&words[word as usize][..place], &words[word as usize][place + 1..]);
        let alone = |&word: &u32| {
            words[word as usize]
                .iter()
                .filter(|&&symbol| symbol == words[word as usize][place])
                .count()
                == 1
        };
        let mut members: Vec<u32> = (0..words.len() as u32).filter(alone).collect();
        members.sort_by_key(|&word| rest(word));
        groups.extend(
            members
                .chunk_by(|&a, &b| rest(a) == rest(b))
                .filter(|group| group.len() > 1)
                .map(<[u32]>::to_vec),
        );
    }
    groups.sort_by_key(|group| Reverse(group.len()));
    for (number, mut group) in (words.len() as u32..).zip(groups) {
        group.retain(|&word| family[word as usize] == word);
        if group.len() > 1 {
            for word in group {
                family[word as usize] = number;
            }
        }
    }
    family
}
