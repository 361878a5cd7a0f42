//! Which letters follow which: the solver's guide when no word that it knows fits.
//!
//! It is an n-gram model with Kneser-Ney smoothing. A forward and a backward pass over the
//! board give each letter's chance in each hidden slot, in the light of all that is shown.

use hashbrown::HashMap;

use super::symbol::Symbol;

/// How many symbols before a slot are taken into account.
const MEMORY: usize = 5;

/// How much of each count is set aside for shorter contexts.
const DISCOUNT: f64 = 0.85;

/// How many contexts are followed from one slot to the next.
const BEAM: usize = 256;

/// A run of symbols that some word has.
#[derive(Default)]
struct Context {
    /// The same run without its first symbol.
    shorter: usize,
    /// Each symbol that follows, with its count and the context that it leads to.
    next: Vec<(Symbol, u32, usize)>,
    total: u32,
}

/// The contexts of a dictionary. The first is the empty one.
pub struct Contexts {
    all: Vec<Context>,
    /// The context at the start of a word.
    start: usize,
    /// The symbol that stands for the end of a word.
    end: Symbol,
}

/// One way through one slot.
struct Step {
    from: usize,
    to: usize,
    symbol: Symbol,
    chance: f64,
}

impl Contexts {
    /// Counts the contexts of `words`, whose symbols are all below `symbols`.
    pub fn learn<'w>(words: impl Iterator<Item = &'w [Symbol]>, symbols: usize) -> Self {
        let mut contexts = Self {
            all: vec![Context::default(), Context::default()],
            start: 1,
            end: symbols as Symbol,
        };
        let mut places = HashMap::new();
        for word in words {
            let mut context = contexts.start;
            let mut length = 1;
            for &symbol in word.iter().chain(&[contexts.end]) {
                context = contexts.count(context, length, symbol, &mut places);
                length = MEMORY.min(length + 1);
            }
        }
        contexts
    }

    /// Counts `symbol` after a context of this length, and gives the context that follows. A
    /// shorter context counts it only when it is new here, as Kneser and Ney have it.
    fn count(
        &mut self,
        context: usize,
        length: usize,
        symbol: Symbol,
        places: &mut HashMap<(usize, Symbol), usize>,
    ) -> usize {
        let place = places.get(&(context, symbol)).copied().unwrap_or_else(|| {
            let shorter = if length == 0 {
                0
            } else {
                self.count(self.all[context].shorter, length - 1, symbol, places)
            };
            let leads_to = if length == MEMORY { shorter } else { self.all.len() };
            if length < MEMORY {
                self.all.push(Context { shorter, ..Context::default() });
            }
            self.all[context].next.push((symbol, 0, leads_to));
            *places.entry((context, symbol)).or_insert(self.all[context].next.len() - 1)
        });
        let Context { next, total, .. } = &mut self.all[context];
        let (_, count, leads_to) = &mut next[place];
        *count += 1;
        *total += 1;
        *leads_to
    }

    /// Fills `row` with each symbol's chance after a context, and the context that it leads to.
    fn predict(&self, context: usize, row: &mut [(f64, usize)]) {
        let Context { shorter, next, total } = &self.all[context];
        if context == 0 {
            row.fill((1.0 / row.len() as f64, 0));
        } else {
            self.predict(*shorter, row);
        }
        if *total > 0 {
            let kept = DISCOUNT * next.len() as f64 / f64::from(*total);
            for (chance, _) in row.iter_mut() {
                *chance *= kept;
            }
        }
        for &(symbol, count, leads_to) in next {
            row[symbol as usize] = (
                row[symbol as usize].0 + (f64::from(count) - DISCOUNT) / f64::from(*total),
                leads_to,
            );
        }
    }

    /// The `open` letters, the likeliest to be in a hidden slot of `board` first.
    pub fn rank(&self, board: &[Option<Symbol>], open: &[Symbol]) -> Vec<Symbol> {
        let mut row = vec![(0.0, 0); self.end as usize + 1];
        let mut reached = vec![(self.start, 1.0)];
        // For each slot: the weight of each context before it, the ways through, and how many
        // contexts they reach.
        let mut slots: Vec<(Vec<f64>, Vec<Step>, usize)> = Vec::new();
        for slot in board.iter().chain(&[Some(self.end)]) {
            let mut steps = Vec::new();
            let mut after = Vec::new();
            let mut numbers = HashMap::new();
            let mut likeliest: Vec<usize> = (0..reached.len()).collect();
            likeliest.sort_by(|&a, &b| f64::total_cmp(&reached[b].1, &reached[a].1));
            for from in likeliest.into_iter().take(BEAM) {
                self.predict(reached[from].0, &mut row);
                for &symbol in slot.as_ref().map_or(open, std::slice::from_ref) {
                    let (chance, context) = row[symbol as usize];
                    let to = *numbers.entry(context).or_insert(after.len());
                    if to == after.len() {
                        after.push((context, 0.0));
                    }
                    after[to].1 += reached[from].1 * chance;
                    steps.push(Step { from, to, symbol, chance });
                }
            }
            // Weights are rescaled at each slot, or a long title's would underflow.
            let sum: f64 = after.iter().map(|&(_, weight)| weight).sum();
            for (_, weight) in after.iter_mut() {
                *weight /= sum;
            }
            for step in steps.iter_mut() {
                step.chance /= sum;
            }
            slots.push((reached.iter().map(|&(_, weight)| weight).collect(), steps, after.len()));
            reached = after;
        }

        let mut absent = vec![1.0; row.len()];
        let mut onward: Option<Vec<f64>> = None;
        for (before, steps, reach) in slots.into_iter().rev() {
            let after = onward.unwrap_or_else(|| vec![1.0; reach]);
            let mut backward = vec![0.0; before.len()];
            let mut here = vec![0.0; row.len()];
            for Step { from, to, symbol, chance } in steps {
                backward[from] += chance * after[to];
                here[symbol as usize] += before[from] * chance * after[to];
            }
            for (absent, here) in absent.iter_mut().zip(here) {
                *absent *= 1.0 - here;
            }
            onward = Some(backward);
        }
        let mut ranked = open.to_vec();
        ranked.sort_by(|&a, &b| f64::total_cmp(&absent[a as usize], &absent[b as usize]));
        ranked
    }
}
