//! A hand-in in words.

use super::catalogue::{Messages, text};
use crate::class::HandIn;
use crate::engine::letters::is_right_to_left;
use crate::progress::day::Now;

/// Unicode's marks that set text apart, to be read in its own direction or else from the left.
const FIRST_STRONG: char = '\u{2068}';
const END: char = '\u{2069}';

impl Messages {
    /// Its one line, with the title of its homework if that is known. It is the zone of `now` that counts.
    pub fn hand_in_line(self, hand_in: &HandIn, title: Option<&str>, now: Now) -> String {
        let mut parts = vec![hand_in.name.clone()];
        parts.extend(title.map(String::from));
        parts.extend([self.mark_of(hand_in), self.when(hand_in, now)]);
        parts.retain(|part| !part.is_empty());
        // Where directions are mixed, each part must keep its own, or a number would leave its words.
        if parts.iter().any(|part| is_right_to_left(part)) {
            parts.iter_mut().for_each(|part| *part = format!("{FIRST_STRONG}{part}{END}"));
        }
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
        parts.extend(self.answered_by(&hand_in.ways));
        parts.join(" · ")
    }

    /// When it was finished, and at which try if not the first. A room does not know either.
    pub fn when(self, hand_in: &HandIn, now: Now) -> String {
        let mut finished = now.date_and_time_at(hand_in.time);
        if text!(self, "interface-direction") == "rtl" {
            finished = format!("{FIRST_STRONG}{finished}{END}");
        }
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
