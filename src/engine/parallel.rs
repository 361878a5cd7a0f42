//! Work on every card of a deck, shared among the cores if there is enough of it.

use rayon::prelude::*;

/// With fewer items than this, starting threads costs more than it saves.
const WORTH_THREADS: usize = 100_000;

/// What `work` gives for each number below `count`, in order.
pub fn map<T: Send>(count: usize, work: impl Fn(usize) -> T + Send + Sync) -> Vec<T> {
    if count < WORTH_THREADS {
        (0..count).map(work).collect()
    } else {
        (0..count).into_par_iter().map(work).collect()
    }
}
