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

/// How often something may be done.
struct Allowance {
    /// How many may come at once.
    at_once: f64,
    /// How many more may come each second.
    each_second: f64,
}

impl Rate {
    /// Its allowance.
    fn allowance(self) -> Allowance {
        match self {
            Self::Requests(_) => Allowance { at_once: 30_000.0, each_second: 10_000.0 },
            Self::WrongCodes(_) => Allowance { at_once: 200.0, each_second: 2.0 },
            Self::AllWrongCodes => Allowance { at_once: 1000.0, each_second: 10.0 },
            Self::WrongPins(_) => Allowance { at_once: 5.0, each_second: 1.0 / 60.0 },
        }
    }
}

/// How much of an allowance was used up at some time.
struct Usage {
    used: f64,
    at: Instant,
}

impl Usage {
    /// How much is still used up at a later time.
    fn at(&self, rate: Rate, now: Instant) -> f64 {
        let regained = now.duration_since(self.at).as_secs_f64() * rate.allowance().each_second;
        (self.used - regained).max(0.0)
    }
}

/// The usage of each allowance.
#[derive(Default)]
pub struct Rates(HashMap<Rate, Usage>);

impl Rates {
    /// Whether there is room for one more.
    pub fn allows(&self, rate: Rate, now: Instant) -> bool {
        self.used(rate, now) + 1.0 <= rate.allowance().at_once
    }

    /// Counts one more.
    pub fn count(&mut self, rate: Rate, now: Instant) {
        // Before the map grows, it forgets the allowances that are whole again.
        if self.0.len() == self.0.capacity() {
            self.0.retain(|&rate, usage| usage.at(rate, now) > 0.0);
        }
        self.0.insert(rate, Usage { used: self.used(rate, now) + 1.0, at: now });
    }

    /// Counts one more if there is room for it, and says whether there was.
    pub fn take(&mut self, rate: Rate, now: Instant) -> bool {
        let is_allowed = self.allows(rate, now);
        if is_allowed {
            self.count(rate, now);
        }
        is_allowed
    }

    /// What is used up of an allowance.
    fn used(&self, rate: Rate, now: Instant) -> f64 {
        self.0.get(&rate).map_or(0.0, |usage| usage.at(rate, now))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    /// How many wrong PINs a player's name may take at one moment.
    fn pins_allowed(rates: &mut Rates, player: i64, now: Instant) -> usize {
        (0..100).filter(|_| rates.take(Rate::WrongPins(player), now)).count()
    }

    #[test]
    fn five_wrong_pins_may_come_at_once_and_then_one_a_minute() {
        let mut rates = Rates::default();
        let start = Instant::now();
        let after = |seconds| start + Duration::from_secs(seconds);
        assert_eq!(pins_allowed(&mut rates, 1, start), 5);
        assert_eq!(pins_allowed(&mut rates, 2, start), 5);
        assert_eq!(pins_allowed(&mut rates, 1, after(59)), 0);
        assert_eq!(pins_allowed(&mut rates, 1, after(61)), 1);
        assert_eq!(pins_allowed(&mut rates, 1, after(86_400)), 5);
    }

    #[test]
    fn only_allowances_that_are_whole_again_are_forgotten() {
        let mut rates = Rates::default();
        let mut now = Instant::now();
        for player in 0..1000 {
            now += Duration::from_secs(100);
            assert_eq!(pins_allowed(&mut rates, player, now), 5);
            rates.count(Rate::AllWrongCodes, now);
            assert_eq!(pins_allowed(&mut rates, player, now), 0);
        }
        assert!(rates.0.len() < 20);
    }
}
