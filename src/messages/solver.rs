//! The sentences of the solver and the coach.

use super::catalogue::{Messages, text};
use crate::engine::moves::Event;
use crate::engine::solver::Advice;
use crate::engine::solver::coach::{Analysis, Turn, Worth};
use crate::engine::solver::scope::Scope;
use crate::engine::view::{Prospect, RoundView};

/// How many fitting words are listed.
const LISTED: usize = 30;

/// A chance as a percentage, which is 0 or 100 only when it is certain.
fn percent(chance: f64) -> String {
    let rounded = (chance * 100.0).round();
    format!("{}%", if chance > 0.0 && chance < 1.0 { rounded.clamp(1.0, 99.0) } else { rounded })
}

/// A change in the winning chance, in whole percentage points.
fn points(change: f64) -> u32 {
    (change.abs() * 100.0).round() as u32
}

impl Messages {
    /// The best letter, the runners-up and the words that fit.
    pub fn advice(self, Advice { words, letters, exact }: &Advice) -> Vec<String> {
        let best = &letters[0];
        let others = &letters[1..];
        let mut lines = vec![text!(self, "best-letter", letter = &best.letter)];
        let Some(wins) = best.wins else {
            let others: Vec<&str> =
                others.iter().take(4).map(|other| other.letter.as_str()).collect();
            lines.push(text!(self, "no-word-fits"));
            lines.push(text!(self, "runners-up", letters = others.join(", ")));
            return lines;
        };
        let chance = |wins: usize| percent(wins as f64 / words.len() as f64);
        let winning =
            text!(self, "winning-chance", chance = chance(wins), wins = wins, count = words.len());
        let proof =
            if *exact { text!(self, "chance-proved") } else { text!(self, "chance-not-proved") };
        lines.push(format!("{winning} {proof}"));

        let weighed: Vec<String> = others
            .iter()
            .filter_map(|other| Some(format!("{} ({})", other.letter, chance(other.wins?))))
            .collect();
        if !weighed.is_empty() {
            lines.push(text!(self, "runners-up", letters = weighed.join(", ")));
        }
        let (listed, more) = words.split_at(words.len().min(LISTED));
        lines.push(text!(self, "words-that-fit", list = listed.join(", "), more = more.len()));
        lines
    }

    /// What a deck's ratings come to. `informed` is how many are won by knowing each word's category
    /// or list, where that is another game.
    pub fn rating(
        self,
        won: usize,
        informed: Option<usize>,
        words: usize,
        guesses: u32,
    ) -> Vec<String> {
        let guesses = text!(self, "guesses", count = guesses);
        let mut lines = vec![text!(self, "rating", guesses = guesses, won = won, count = words)];
        lines.extend(informed.map(|won| text!(self, "rating-informed", won = won)));
        if informed.unwrap_or(won) < words {
            lines.push(text!(self, "rating-unfair"));
        }
        lines
    }

    /// The best possible chance, in a round that tells it.
    pub fn prospect(self, round: &RoundView) -> Option<String> {
        let Prospect { wins, words } = round.prospect?;
        let chance = percent(wins as f64 / words as f64);
        let best = text!(self, "evil-chance", chance = chance, count = words);
        let outlook =
            if wins == words { text!(self, "evil-beatable") } else { text!(self, "evil-escaping") };
        Some(format!("{best} {outlook}"))
    }

    /// The coach's account of a round.
    pub fn coach(self, analysis: &Analysis) -> Vec<String> {
        let had_luck = analysis.knows_word && !analysis.evil;
        let mut lines = Vec::new();
        for (number, one) in (1..).zip(&analysis.moves) {
            lines.push(format!("{number}. {}", self.one_move(one, had_luck)));
        }
        if analysis.moves.iter().all(|one| one.worth.is_none()) {
            lines.push(text!(self, "coach-nothing"));
            return lines;
        }
        lines.push(match analysis.given_away {
            given if given < 0.005 && analysis.moves.iter().any(Turn::is_wasted) => {
                text!(self, "skill-wasteful")
            }
            given if given < 0.005 => text!(self, "skill-best"),
            given if given < 0.15 => text!(self, "skill-good", count = points(given)),
            given => text!(self, "skill-poor", count = points(given)),
        });
        lines.push(match analysis.luck {
            _ if !analysis.knows_word => text!(self, "luck-unknown-word"),
            _ if analysis.evil => text!(self, "luck-evil"),
            luck if luck > 0.1 => text!(self, "luck-good", count = points(luck)),
            luck if luck < -0.1 => text!(self, "luck-bad", count = points(luck)),
            _ => text!(self, "luck-even"),
        });
        let count = analysis.known;
        lines.push(match &analysis.scope {
            Scope::Category(name) => text!(self, "coach-by-category", name = name, count = count),
            Scope::List(name) => text!(self, "coach-by-list", name = name, count = count),
            Scope::Dictionary(name) => {
                text!(self, "coach-by-dictionary", name = name, count = count)
            }
        });
        if analysis.had_clue {
            lines.push(text!(self, "coach-no-clue"));
        }
        lines
    }

    /// One move, with what it was worth and, if the round `had_luck` in it, how that fell.
    fn one_move(self, one: &Turn, had_luck: bool) -> String {
        let Turn { event, fitting, worth } = one;
        let Some((guess, right)) = event.guess() else {
            return text!(self, "coach-hint", count = fitting);
        };
        let opening = text!(self, "coach-guess", guess = guess, count = fitting);
        let result = if right { text!(self, "coach-hit") } else { text!(self, "coach-miss") };
        let Some(Worth { hit_chance, chance, best, best_chance }) = worth else {
            return format!("{opening} {result}");
        };
        let is_repeat = matches!(event, Event::LetterRepeated(_));
        let chance = percent(*chance);
        let best_chance = percent(*best_chance);
        let choice = if one.is_wasted() && chance == best_chance {
            text!(self, "coach-wasted", chance = chance)
        } else if best == guess || chance == best_chance {
            text!(self, "coach-best", chance = chance)
        } else {
            text!(self, "coach-not-best", chance = chance, best = best, best_chance = best_chance)
        };
        let result = if is_repeat {
            text!(self, "coach-repeat")
        } else if one.is_wasted() {
            text!(self, "coach-sure-miss")
        } else if had_luck && right && *hit_chance < 0.35 {
            text!(self, "coach-lucky-hit")
        } else if had_luck && !right && *hit_chance >= 0.5 {
            text!(self, "coach-unlucky-miss")
        } else {
            result
        };
        format!("{opening} {choice} {result}")
    }
}
