//! A hand-in in words.

use super::catalogue::{Messages, text};
use crate::class::HandIn;
use crate::progress::day::Now;

impl Messages {
    /// Its one line, with the title of its homework if that is known. It is the zone of `now` that counts.
    pub fn hand_in_line(self, hand_in: &HandIn, title: Option<&str>, now: Now) -> String {
        let mut parts = vec![hand_in.name.clone()];
        parts.extend(title.map(String::from));
        parts.extend([self.mark_of(hand_in), self.when(hand_in, now)]);
        parts.retain(|part| !part.is_empty());
        parts.join(" · ")
    }

    /// Its mark.
    pub fn mark_of(self, hand_in: &HandIn) -> String {
        let score = hand_in.score();
        let cards = hand_in.results.len();
        let mut parts = vec![text!(self, "mark-of", right = hand_in.right(), count = cards)];
        if score.helped > 0 {
            parts.push(text!(self, "mark-helped", count = score.helped));
        }
        if score.played < cards {
            parts.push(text!(self, "mark-unplayed", count = cards - score.played));
        }
        parts.join(" · ")
    }

    /// When it was finished, and at which try if not the first. A room does not know either.
    pub fn when(self, hand_in: &HandIn, now: Now) -> String {
        let finished = now.date_and_time_at(hand_in.time);
        match hand_in.restarts {
            _ if hand_in.player.is_some() => String::new(),
            0 => finished,
            restarts => format!(
                "{finished} · {}",
                text!(self, "try-number", number = u64::from(restarts) + 1)
            ),
        }
    }
}
