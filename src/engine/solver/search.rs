//! Branch and bound for the letter that loses the fewest words.
//!
//! The loss of a set of words is the least, over letters, of the losses of the parts that the
//! letter splits it into, where the part that lacks the letter has one guess less. Four facts
//! keep the search small:
//!
//! - A letter that is in every word costs nothing, so it is played at once.
//! - Words that hold none of the next letters tried are lost.
//! - A letter in `n` words loses at least what the whole set loses with one guess less, minus
//!   `n`. One search with fewer guesses therefore rules out all the rare letters together.
//! - A family such as `_ill` loses all but one word for each guess, as each letter finds at
//!   most one of them. Losses of disjoint sets add up to a lower bound for their union.

use std::cmp::Reverse;

use hashbrown::HashMap;

use super::families::families;
use super::patterns::Patterns;
use super::symbol::Symbol;
use crate::engine::dice::{Dice, Stream};

/// How hard the solver tries.
#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    /// The commonest letters at each step, within a fixed amount of work.
    Usual,
    /// Every letter, until the best is proved.
    Exact,
}

/// The letters tried at each step with the usual effort.
const USUAL_WIDTH: usize = 4;

/// With so few words, the usual effort tries every letter.
const SMALL: usize = 24;

/// The words that the usual effort may look at. After that it only follows the commonest letter.
const USUAL_WORK: i64 = 3_000_000;

/// Sets of letters are one machine word, so only the 64 commonest are searched.
const MOST_LETTERS: usize = 64;

/// The table of known sets starts afresh at this size, which bounds memory.
const MOST_REMEMBERED: usize = 3_500_000;

/// The best letter of a position.
pub struct Best {
    /// The letter.
    pub letter: Symbol,
    /// How many words it wins.
    pub wins: usize,
    /// Whether no letter can win more.
    pub exact: bool,
}

/// What the search needs of one word.
#[derive(Clone, Copy)]
struct Word {
    /// Its letters, as bits.
    letters: u64,
    /// Random bits. Their sum names a set of words.
    mark: [u64; 2],
    /// The family that it is counted in. Members are neighbours in every set.
    family: u32,
}

/// A set of words: a stretch of [`Search::stack`].
#[derive(Clone, Copy)]
struct Set {
    start: usize,
    end: usize,
}

impl Set {
    /// How many words it has.
    fn len(self) -> u32 {
        (self.end - self.start) as u32
    }
}

/// What is known of a set's loss.
#[derive(Clone, Copy)]
struct Known {
    /// It is at least this.
    least: u32,
    /// It is exactly that.
    settled: bool,
}

/// One part of a split, with what is known of it so far.
#[derive(Clone, Copy)]
struct Part {
    set: Set,
    key: [u64; 2],
    known: Known,
}

/// The search of one position.
pub struct Search {
    symbols: Vec<Symbol>,
    words: Vec<Word>,
    /// For each letter and word, a number that stands for the letter's places. 0 is nowhere.
    patterns: Vec<Vec<u32>>,
    lives: u32,
    width: usize,
    work_left: i64,
    /// Whether any letter has been passed over without proof.
    cut: bool,
    known: HashMap<[u64; 2], Known>,
    /// The words of every set that is being worked on.
    stack: Vec<u32>,
    parts: Vec<Part>,
    /// A counter for each pattern, all zero between splits.
    tally: Vec<u32>,
    touched: Vec<u32>,
}

impl Search {
    /// A search of distinct `words` of one length. `letters` are the untried ones that they
    /// hold, commonest first. `parts` are the letters of each symbol, if some have several.
    pub fn new(
        words: &[&[Symbol]],
        mut letters: Vec<Symbol>,
        lives: u32,
        effort: Effort,
        parts: Option<&[Vec<Symbol>]>,
    ) -> Self {
        let cut = letters.len() > MOST_LETTERS;
        letters.truncate(MOST_LETTERS);
        let patterns = Patterns::of(words, &letters, parts);
        // One letter can find several syllables, so words that differ in one make no family.
        let families = if parts.is_some() {
            (0..words.len() as u32).collect()
        } else {
            families(words, lives)
        };
        let mut dice = Dice::new(0, Stream::Deal, 0);
        let word = |(&letters, family)| Word { letters, mark: [dice.bits(), dice.bits()], family };
        let all: Vec<Word> = patterns.held.iter().zip(families).map(word).collect();
        let mut stack: Vec<u32> = (0..words.len() as u32).collect();
        stack.sort_by_key(|&word| all[word as usize].family);
        Self {
            symbols: letters,
            words: all,
            patterns: patterns.numbers,
            lives,
            width: if effort == Effort::Exact || words.len() <= SMALL {
                MOST_LETTERS
            } else {
                USUAL_WIDTH
            },
            work_left: if effort == Effort::Exact { i64::MAX } else { USUAL_WORK },
            cut,
            known: HashMap::new(),
            stack,
            parts: Vec::new(),
            tally: vec![0; patterns.count],
            touched: Vec::new(),
        }
    }

    /// All the words.
    fn everything(&self) -> Set {
        Set { start: 0, end: self.words.len() }
    }

    /// The best letter.
    pub fn best(&mut self) -> Best {
        let all = self.everything();
        let least = self.part(all, self.lives).known.least;
        let (loss, letter) = self.choose(all, self.lives, 0, least, u32::MAX);
        Best {
            letter: self.symbols[letter],
            wins: (all.len() - loss) as usize,
            exact: loss == least || !self.cut,
        }
    }

    /// How many words are won by playing `letter` first.
    pub fn wins_after(&mut self, letter: Symbol) -> usize {
        let all = self.everything();
        self.work_left = self.work_left.max(USUAL_WORK / 10);
        let loss = match self.symbols.iter().position(|&symbol| symbol == letter) {
            Some(bit) => self.play(all, self.lives, 0, bit, u32::MAX),
            None => self.loss(self.part(all, self.lives - 1), self.lives - 1, 0, u32::MAX),
        };
        (all.len() - loss) as usize
    }

    /// What is known of a set without searching it.
    fn part(&self, set: Set, lives: u32) -> Part {
        if lives == 0 || set.len() <= lives {
            let least = if lives == 0 { set.len() } else { 0 };
            return Part { set, key: [0; 2], known: Known { least, settled: true } };
        }
        let mut key = [u64::from(lives), 0];
        let mut least = 0;
        let mut family = u32::MAX;
        let mut members = 0;
        for &word in &self.stack[set.start..set.end] {
            let word = &self.words[word as usize];
            key = [key[0].wrapping_add(word.mark[0]), key[1].wrapping_add(word.mark[1])];
            members = members * u32::from(word.family == family) + 1;
            family = word.family;
            least += u32::from(members > lives);
        }
        Part {
            set,
            key,
            known: self.known.get(&key).copied().unwrap_or(Known { least, settled: false }),
        }
    }

    /// The loss of a part if that is below `limit`, and else a lower bound of at least `limit`.
    /// `played` are the letters that are known to tell nothing more.
    fn loss(&mut self, part: Part, lives: u32, played: u64, limit: u32) -> u32 {
        if part.known.settled || part.known.least >= limit {
            return part.known.least;
        }
        let (least, _) = self.choose(part.set, lives, played, part.known.least, limit);
        if self.known.len() >= MOST_REMEMBERED {
            self.known.clear();
        }
        self.known.insert(part.key, Known { least, settled: least < limit });
        least
    }

    /// As [`Search::loss`], for a set that loses at least `least`, and with the letter.
    fn choose(
        &mut self,
        set: Set,
        lives: u32,
        played: u64,
        least: u32,
        limit: u32,
    ) -> (u32, usize) {
        self.work_left -= i64::from(set.len());
        let words = || {
            self.stack[set.start..set.end]
                .iter()
                .map(|&word| self.words[word as usize].letters & !played)
        };
        let (in_all, in_any) =
            words().fold((!0, 0), |(all, any), letters| (all & letters, any | letters));
        if in_all != 0 {
            let letter = in_all.trailing_zeros() as usize;
            return (self.play(set, lives, played, letter, limit), letter);
        }
        if in_any == 0 {
            // Only letters too rare to be searched tell these words apart.
            return (set.len().saturating_sub(lives), 0);
        }
        let mut counts = [0u32; MOST_LETTERS];
        for letter in words().flat_map(ones) {
            counts[letter] += 1;
        }
        let mut order = [(Reverse(0), 0u8); MOST_LETTERS];
        let order = &mut order[..in_any.count_ones() as usize];
        for (entry, letter) in order.iter_mut().zip(ones(in_any)) {
            *entry = (Reverse(counts[letter]), letter as u8);
        }
        order.sort_unstable();

        // The most words that the commonest letters could save with the other guesses.
        let rescued: u32 =
            order.iter().take(lives as usize - 1).map(|(Reverse(count), _)| count).sum();
        let mut best = (limit, usize::from(order[0].1));
        let mut bound = u32::MAX;
        for (rank, &(Reverse(count), letter)) in order.iter().enumerate() {
            let unsaved = set.len().saturating_sub(count + rescued);
            if best.0 <= least || unsaved >= best.0 {
                bound = bound.min(unsaved.max(best.0));
                break;
            }
            if rank >= self.width || (rank > 0 && self.work_left < 0) {
                self.cut = true;
                break;
            }
            // The extra search pays only where it can rule out many letters.
            if rank > 0 && count * 2 < set.len() && self.width > USUAL_WIDTH {
                let needed = best.0 + count;
                if self.loss(self.part(set, lives - 1), lives - 1, played, needed) >= needed {
                    bound = bound.min(best.0);
                    break;
                }
            }
            let loss = self.play(set, lives, played, letter.into(), best.0);
            bound = bound.min(loss);
            if loss < best.0 {
                best = (loss, letter.into());
            }
        }
        (bound, best.1)
    }

    /// As [`Search::loss`], when `letter` is played first.
    fn play(&mut self, set: Set, lives: u32, played: u64, letter: usize, limit: u32) -> u32 {
        self.work_left -= i64::from(set.len());
        let stack_top = self.stack.len();
        let first_part = self.parts.len();
        let played = played | 1 << letter;
        let missed = self.split(set, letter, lives);
        let mut total: u32 = missed.known.least
            + self.parts[first_part..].iter().map(|part| part.known.least).sum::<u32>();
        // The miss has fewer guesses, so it is quicker to search and loses more: it goes first.
        if total < limit {
            total -= missed.known.least;
            total += self.loss(missed, lives - 1, played, limit - total);
        }
        for at in first_part..self.parts.len() {
            if total >= limit {
                break;
            }
            let part = self.parts[at];
            total -= part.known.least;
            total += self.loss(part, lives, played, limit - total);
        }
        self.stack.truncate(stack_top);
        self.parts.truncate(first_part);
        total
    }

    /// Splits a set by the places of `letter`, keeping its order within each part. The parts
    /// that hold the letter and may lose go on `parts`, smallest first; the other is returned.
    fn split(&mut self, set: Set, letter: usize, lives: u32) -> Part {
        let patterns = &self.patterns[letter];
        let top = self.stack.len();
        let first_part = self.parts.len();
        for &word in &self.stack[set.start..set.end] {
            let pattern = patterns[word as usize];
            if self.tally[pattern as usize] == 0 {
                self.touched.push(pattern);
            }
            self.tally[pattern as usize] += 1;
        }
        // Each counter becomes the place where its part's next word goes.
        let mut end = top as u32;
        for &pattern in &self.touched {
            end += std::mem::replace(&mut self.tally[pattern as usize], end);
        }
        self.stack.resize(end as usize, 0);
        for at in set.start..set.end {
            let word = self.stack[at];
            let next = &mut self.tally[patterns[word as usize] as usize];
            self.stack[*next as usize] = word;
            *next += 1;
        }
        let mut missed = Set { start: top, end: top };
        let mut start = top;
        for at in 0..self.touched.len() {
            let pattern = self.touched[at] as usize;
            let set = Set { start, end: std::mem::take(&mut self.tally[pattern]) as usize };
            start = set.end;
            if pattern == 0 {
                missed = set;
            } else if set.len() > lives {
                self.parts.push(self.part(set, lives));
            }
        }
        self.touched.clear();
        self.parts[first_part..].sort_unstable_by_key(|part| (part.set.len(), part.set.start));
        self.part(missed, lives - 1)
    }
}

/// The numbers of the bits that are set.
fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = if bits == 0 { None } else { Some(bits.trailing_zeros() as usize) };
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
