//! How a deck is reviewed: how much of it in a day, how well it is to be kept, and whether it is typed.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// The most new cards in a day, unless the learner says otherwise.
pub const NEW: usize = 20;

/// The chance of recall at which a card falls due, unless they do.
pub const RETENTION: f32 = 0.9;

/// The chances that they may ask for.
pub const RETENTIONS: RangeInclusive<f32> = 0.5..=0.99;

/// What a learner has said about their review. Added decks and kept lists keep this. It outranks Anki's options.
#[derive(Clone, Copy, Default, Deserialize, PartialEq, Serialize)]
#[serde(default)]
pub struct Pace {
    /// The most new cards in a day.
    pub new: Option<usize>,
    /// The most cards in a day that are not new.
    pub limit: Option<usize>,
    /// Whether each card is reviewed in both directions.
    pub both: bool,
    /// The chance of recall at which a card falls due.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub retention: Option<f32>,
    /// Whether each card is flipped and graded, and not typed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flip: Option<bool>,
}

impl Pace {
    /// This pace, with `kept` filling in what it leaves unsaid.
    pub fn over(self, kept: Self) -> Self {
        Self {
            new: self.new.or(kept.new),
            limit: self.limit.or(kept.limit),
            both: self.both || kept.both,
            retention: self.retention.or(kept.retention.filter(|own| RETENTIONS.contains(own))),
            flip: self.flip.or(kept.flip),
        }
    }
}
