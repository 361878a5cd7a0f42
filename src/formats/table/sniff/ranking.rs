//! Candidates with scores, and whether the best is clearly so.

/// A rival whose score is this near the best's is a close call.
const CLOSE: f32 = 0.12;

/// Fewer texts than this can repeat by chance.
const ENOUGH_TO_REPEAT: usize = 8;

/// Labels occur at least this often each, on average.
const REPEATS: usize = 4;

/// The best of some candidates.
pub struct Ranked<T> {
    /// The best one. Of equals, that is the first.
    pub best: T,
    /// Its score, from about 0 to 1.
    pub score: f32,
    /// The next best that reads the list otherwise, if it is a close call.
    pub rival: Option<T>,
}

/// Ranks some candidates. Two that are `alike` are no rivals.
pub fn rank<T>(mut candidates: Vec<(T, f32)>, alike: impl Fn(&T, &T) -> bool) -> Option<Ranked<T>> {
    candidates.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut candidates = candidates.into_iter();
    let (best, score) = candidates.next()?;
    let rival = candidates
        .take_while(|(_, other)| score - other <= CLOSE)
        .find(|(other, _)| !alike(&best, other));
    Some(Ranked { best, score, rival: rival.map(|(rival, _)| rival) })
}

/// Whether a few texts make up most of a fair number, as labels do and answers do not.
pub fn is_repetitive<'t>(texts: impl Iterator<Item = &'t str>) -> bool {
    let mut texts: Vec<&str> = texts.collect();
    let all = texts.len();
    texts.sort_unstable();
    texts.dedup();
    all >= ENOUGH_TO_REPEAT && texts.len() * REPEATS <= all
}

/// The share of `items` that pass a test, from 0 to 1.
pub fn share<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> f32 {
    let mut passed = 0;
    let mut all = 0;
    for item in items {
        passed += usize::from(test(item));
        all += 1;
    }
    passed as f32 / all.max(1) as f32
}
