//! The sentences of the daily.

use super::catalogue::{Messages, text};
use crate::progress::dailies::DailyRound;
use crate::session::{Credit, Daily};

impl Messages {
    /// What a menu says of a daily: what it is, or how far it has been played.
    pub fn daily_summary(self, daily: &Daily) -> String {
        let played = daily.played.len();
        let all = daily.games.len();
        if daily.is_over() {
            text!(self, "daily-over", won = daily.score().won, all = all)
        } else if played > 0 {
            text!(self, "daily-begun", played = played, all = all)
        } else {
            text!(self, "daily-summary")
        }
    }

    /// A daily's result, to share. It holds no letter of an answer.
    pub fn daily_result(self, daily: &Daily) -> Vec<String> {
        let heading = text!(self, "daily-heading", date = daily.key.date.to_string());
        let mut lines = vec![match &daily.list {
            Some(list) => format!("{heading} · {}", list.name),
            None => heading,
        }];
        for (place, &game) in daily.games.iter().enumerate() {
            let name = match &daily.list {
                Some(list) => self.game_on(game, list),
                None => self.game_name(game),
            };
            lines.push(match daily.played.get(&place) {
                Some(round) => self.daily_round(&name, round),
                None => text!(self, "daily-not-played", name = name),
            });
        }
        lines
    }

    /// One round of the game called `name`.
    fn daily_round(self, name: &str, round: &DailyRound) -> String {
        let outcome = match Credit::of(round.outcome, round.missed) {
            Some(Credit::Helped) => text!(self, "daily-helped", name = name),
            Some(Credit::Won) => text!(self, "daily-won", name = name),
            Some(Credit::Lost) => text!(self, "daily-lost", name = name),
            None => text!(self, "daily-quit", name = name),
        };
        // The shapes differ as well as the colours.
        let marks: String =
            round.guesses.iter().map(|&right| if right { "🟩" } else { "❌" }).collect();
        format!("{outcome} {marks}").trim_end().to_owned()
    }
}
