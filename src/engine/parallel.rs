//! Work on every card of a deck, shared among the cores if there is enough of it.

use rayon::prelude::*;

/// With fewer items than this, starting threads costs more than it saves.
const WORTH_THREADS: usize = 100_000;

/// How many items a core takes at a time.
const SHARE: usize = 8192;

/// What `work` gives for each number below `count`, in order.
pub fn map<T: Clone + Default + Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    // With one place that calls `work`, it becomes part of a tight loop.
    let fill = |(share, results): (usize, &mut [T])| {
        for (result, number) in results.iter_mut().zip(share * SHARE..) {
            *result = work(number);
        }
    };
    let mut results = vec![T::default(); count];
    if count < WORTH_THREADS {
        fill((0, &mut results));
    } else {
        results.par_chunks_mut(SHARE).enumerate().for_each(fill);
    }
    results
}
