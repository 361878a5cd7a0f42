//! Limits on how often something may be done.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::Instant;

/// Something that may be done only so often.
#[derive(Clone, Copy, Eq, Hash, PartialEq)]
pub enum Rate {
    /// Any request from one address, which a whole school may share.
    Requests(IpAddr),
    /// Wrong join codes from one address.
    WrongCodes(IpAddr),
    /// Wrong join codes from anywhere.
    AllWrongCodes,
    /// Wrong PINs for the player with this id.
    WrongPins(i64),
}

impl Rate {
    /// How many may come at once, and how many more each second.
    fn allowance(self) -> (f64, f64) {
        match self {
            Self::Requests(_) => (30_000.0, 10_000.0),
            Self::WrongCodes(_) => (200.0, 2.0),
            Self::AllWrongCodes => (1000.0, 10.0),
            Self::WrongPins(_) => (5.0, 1.0 / 60.0),
        }
    }
}

/// How much of each allowance was used up, and when.
#[derive(Default)]
pub struct Rates(HashMap<Rate, (f64, Instant)>);

impl Rates {
    /// What is used up of an allowance now.
    fn used(rate: Rate, (used, at): (f64, Instant)) -> f64 {
        (used - at.elapsed().as_secs_f64() * rate.allowance().1).max(0.0)
    }

    /// Whether there is room for one more.
    pub fn allows(&self, rate: Rate) -> bool {
        self.0.get(&rate).is_none_or(|&state| Self::used(rate, state) + 1.0 <= rate.allowance().0)
    }

    /// Counts one more.
    pub fn count(&mut self, rate: Rate) {
        if self.0.len() == self.0.capacity() {
            self.0.retain(|&rate, &mut state| Self::used(rate, state) > 0.0);
        }
        let used = self.0.get(&rate).map_or(0.0, |&state| Self::used(rate, state));
        self.0.insert(rate, (used + 1.0, Instant::now()));
    }
}
