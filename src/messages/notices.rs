//! The sentences about cards that are passed over, and about saved progress.

use super::catalogue::{Messages, text};
use crate::engine::playable::Flaw;
use crate::progress::StoreError;
use crate::session::Notice;

impl Messages {
    /// Something about the player's saved progress.
    pub fn notice(self, notice: &Notice) -> String {
        match notice {
            Notice::NotSaving { place, error } => {
                let problem = match place {
                    Some(place) => format!("{place}: {}", self.store_error(error)),
                    None => self.store_error(error),
                };
                text!(self, "not-saving", problem = problem)
            }
            Notice::PassedOver { deck, count, flaw } => {
                let passed = self.passed_over(deck, *count, *flaw);
                if flaw.is_fatal() || self.names_fields {
                    passed
                } else {
                    self.with_advice(passed, text!(self, "advice-all-lengths"))
                }
            }
            Notice::StartedFrom { deck, original } => {
                text!(self, "started-from", deck = deck, original = original)
            }
            Notice::TookOver { deck, taken } => text!(
                self,
                "took-over",
                deck = deck,
                count = taken.cards,
                reviews = taken.reviews,
                suspended = taken.suspended,
                doubles = taken.doubles
            ),
            Notice::DailyPlayed { is_over: true } => text!(self, "daily-replay"),
            Notice::DailyPlayed { is_over: false } => text!(self, "daily-part-replay"),
            Notice::RoundPlayedElsewhere { was_won: true } => text!(self, "daily-won-elsewhere"),
            Notice::RoundPlayedElsewhere { was_won: false } => text!(self, "daily-lost-elsewhere"),
            Notice::ReviewedElsewhere => text!(self, "reviewed-elsewhere"),
            Notice::NothingWeak { deck } => text!(self, "nothing-weak", deck = deck),
        }
    }

    /// How many cards of `deck` are not dealt, and why.
    pub fn passed_over(self, deck: &str, count: usize, flaw: Flaw) -> String {
        let reason = match flaw {
            Flaw::OneWord => "one-word",
            Flaw::ManyWords => "many-words",
            Flaw::NoOrdinaryWord => "dictionary",
            Flaw::NoLetters => "no-letters",
            Flaw::NeedsMedia => "media",
        };
        text!(self, "passed-over", deck = deck, count = count, reason = reason)
    }

    /// Why a database cannot be used.
    pub fn store_error(self, error: &StoreError) -> String {
        match error {
            StoreError::NoHome => text!(self, "no-home"),
            StoreError::Damaged => text!(self, "database-damaged"),
            StoreError::Foreign => text!(self, "database-foreign"),
            StoreError::Newer => text!(self, "database-newer"),
            StoreError::Failed(cause) => cause.to_string(),
        }
    }
}
