//! Stamps, which tell apart and order what is done on several devices.
//!
//! A stamp is the time of a device's clock or, if that is behind, just after the latest stamp that the device knows
//! of. So what is done always outranks what was known then, whatever the clocks say.

/// A stamp is Unix time shifted by this many bits, which leaves room for many in a second.
pub const TIME_SHIFT: u32 = 29;

/// No stamp is later than this, so that another can always follow.
pub const LAST: i64 = i64::MAX >> 1;

/// A stamp is up to this much later than it must be, so that no two devices make the same one.
const JITTER: u64 = 1 << 18;

/// The first stamp of a second.
pub fn at(time: i64) -> i64 {
    time.clamp(0, LAST >> (TIME_SHIFT + 1)) << TIME_SHIFT
}

/// The stamp of something that is done at `time`, and after what has the `latest` stamp.
pub fn next(time: i64, latest: i64, random_number: u64) -> i64 {
    at(time).max(latest + 1) + (random_number % JITTER) as i64
}
