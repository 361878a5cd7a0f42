//! The sentences of the solver and the coach.

use super::count;
use crate::engine::moves::Event;
use crate::engine::solver::Advice;
use crate::engine::solver::coach::{Analysis, Move, Worth};

/// How many fitting words are listed.
const LISTED: usize = 30;

/// A chance as a percentage, which is 0 or 100 only when it is certain.
fn percent(chance: f64) -> String {
    let rounded = (chance * 100.0).round();
    format!("{}%", if chance > 0.0 && chance < 1.0 { rounded.clamp(1.0, 99.0) } else { rounded })
}

/// The best letter, the runners-up and the words that fit.
pub fn advice(Advice { words, letters, exact }: &Advice) -> Vec<String> {
    let mut lines = vec![format!("Best letter: {}", letters[0].letter)];
    let Some(wins) = letters[0].wins else {
        let others: Vec<&str> =
            letters.iter().skip(1).take(4).map(|other| other.letter.as_str()).collect();
        lines.push(
            "No known word fits, so this goes by which letters tend to stand together.".to_owned(),
        );
        lines.push(format!("Runners-up: {}", others.join(", ")));
        return lines;
    };
    let chance = |wins: usize| percent(wins as f64 / words.len() as f64);
    let proof = if *exact {
        "No letter does better."
    } else {
        "A deeper search may do better: try --exact."
    };
    lines.push(format!(
        "Winning chance: {} ({wins} of {}). {proof}",
        chance(wins),
        count(words.len(), "word")
    ));
    let others: Vec<String> = letters
        .iter()
        .skip(1)
        .filter_map(|other| Some(format!("{} ({})", other.letter, chance(other.wins?))))
        .collect();
    lines.extend((!others.is_empty()).then(|| format!("Runners-up: {}", others.join(", "))));
    let more = words
        .len()
        .checked_sub(LISTED)
        .filter(|&more| more > 0)
        .map(|more| format!(", and {more} more"));
    lines.push(format!(
        "Words that fit: {}{}",
        words[..words.len().min(LISTED)].join(", "),
        more.unwrap_or_default()
    ));
    lines
}

/// What a deck's ratings come to.
pub fn rating(won: usize, words: usize, guesses: u32) -> String {
    let summary = format!(
        "With {} and no clue, the solver wins {won} of {}.",
        count(guesses, "guess"),
        count(words, "word")
    );
    if won == words {
        summary
    } else {
        summary + " The lost ones need a clue, or more --guesses, to be fair."
    }
}

/// The coach's account of a round.
pub fn coach(analysis: &Analysis) -> Vec<String> {
    let mut lines: Vec<String> = analysis
        .moves
        .iter()
        .zip(1..)
        .map(|(one, number)| {
            format!("{number}. {}", one_move(one, analysis.knows_word && !analysis.evil))
        })
        .collect();
    if analysis.moves.iter().all(|one| one.worth.is_none()) {
        lines.push("There were no letters that the coach could weigh.".to_owned());
        return lines;
    }
    let points = |chance: f64| count((chance.abs() * 100.0).round(), "point");
    lines.push(match analysis.given_away {
        given if given < 0.005 => "Skill: your letters were as good as the coach's own.".to_owned(),
        given if given < 0.15 => {
            format!("Skill: good. Your letters gave away only {} of winning chance.", points(given))
        }
        given => {
            format!("Skill: your letters gave away {} of winning chance in all.", points(given))
        }
    });
    lines.push(match analysis.luck {
        _ if !analysis.knows_word => {
            "Luck: the coach does not know this word, so it judged by those that it does."
                .to_owned()
        }
        _ if analysis.evil => "Luck: there was none, as the word dodged you.".to_owned(),
        luck if luck > 0.1 => {
            format!("Luck: on your side. What the letters turned up added {}.", points(luck))
        }
        luck if luck < -0.1 => {
            format!("Luck: against you. What the letters turned up took {}.", points(luck))
        }
        _ => "Luck: about even.".to_owned(),
    });
    lines.push(format!(
        "The coach knows {}, and sees the board but not the clue.",
        count(analysis.known, "word")
    ));
    lines
}

/// One move, with what it was worth and, where `luck` had a part, how that fell.
fn one_move(Move { event, fitting, worth }: &Move, luck: bool) -> String {
    let fitted = if *fitting == 0 {
        "no known word fitted".to_owned()
    } else {
        format!("{} fitted", count(fitting, "word"))
    };
    let Some((guess, right)) = event.guess() else { return format!("Hint: {fitted}.") };
    let Some(Worth { hit_chance, chance, best, best_chance }) = worth else {
        return format!("{guess}: {fitted}. {}", if right { "A hit." } else { "A miss." });
    };
    let choice = if best == guess
        || percent(*chance) == percent(*best_chance) && !matches!(event, Event::LetterRepeated(_))
    {
        "none was better".to_owned()
    } else {
        format!("best was {best}, with {}", percent(*best_chance))
    };
    let fortune = match (right, hit_chance) {
        _ if matches!(event, Event::LetterRepeated(_)) => "A repeat.",
        (true, ..0.35) if luck => "A lucky hit.",
        (true, _) => "A hit.",
        (false, 0.5..) if luck => "An unlucky miss.",
        (false, _) => "A miss.",
    };
    format!("{guess}: {fitted}. It gave a {} chance to win; {choice}. {fortune}", percent(*chance))
}
