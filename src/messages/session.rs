//! The sentences around the rounds: instructions, the score and what to share.

use super::{REVIEW, count, game_name, game_on};
use crate::engine::settings::{Game, Settings};
use crate::engine::view::{Outcome, RoundView};
use crate::session::{Briefing, Closing, DAILY_GAMES, OVERRULE, Progress, Score};

/// The Klingon quiz's first question.
pub const WHICH_CONSONANT: &str = "Which consonant do you want to practice with?";

/// The reply to anything but one of `consonants`.
pub fn invalid_consonant(consonants: &[String]) -> String {
    format!("Please enter a valid Klingon consonant: {}", consonants.join(" "))
}

/// A game's instructions, one paragraph to a line.
pub fn instructions(briefing: &Briefing) -> Vec<String> {
    let Settings { game, guesses, .. } = briefing.settings;
    let attempts = count(guesses, "attempt");
    let text = match game {
        Game::Puzzle => (briefing.instructions.as_deref().unwrap_or_default())
            .replace("{guesses} guesses", &count(guesses, "guess"))
            .replace("{guesses}", &guesses.to_string()),
        Game::Quiz if let Some((due, new)) = briefing.review => format!(
            "To review: {due} due and {new} new. A card that needs a hint or another attempt \
             comes back.\n\
             Type ? for a hint, {OVERRULE} if you were right after all, or QUIT to stop."
        ),
        Game::Quiz => format!(
            "Type the word that I ask for. You have {attempts}, and each miss earns a bigger hint."
        ),
        Game::Title => format!(
            "Welcome to Book Title! I am thinking of a book. Guess the words of its title, \
             one at a time or all at once.\n\
             You have {attempts}, and every new guess uses one. Type QUIT to stop and see the answer."
        ),
    };
    let warning = "This puzzle is evil: I have not fixed my word. I will change it whenever \
                   that hurts you, but never so as to contradict what I have shown.";
    briefing
        .evil
        .then_some(warning)
        .into_iter()
        .chain(text.trim_end().lines())
        .map(String::from)
        .collect()
}

/// What a worksheet asks for.
pub fn paper_instructions(game: Game) -> &'static str {
    match game {
        Game::Puzzle => "Fill in the missing letters of each word.",
        Game::Quiz => "Write each answer on its line.",
        Game::Title => "Fill in the missing words of each title.",
    }
}

/// What line mode says before a game's first round. The quiz opens with its question.
pub fn welcome(briefing: &Briefing) -> Vec<String> {
    if briefing.settings.game == Game::Quiz && briefing.review.is_none() {
        Vec::new()
    } else {
        instructions(briefing)
    }
}

/// `Round 2 of 5`, `Round 2` or `7 cards left`.
pub fn progress(progress: Progress) -> String {
    match progress {
        Progress::Round(number, Some(rounds)) => format!("Round {number} of {rounds}"),
        Progress::Round(number, None) => format!("Round {number}"),
        Progress::CardsLeft(cards) => format!("{} left", count(cards, "card")),
    }
}

/// The name of what is being played.
pub fn heading(briefing: &Briefing) -> String {
    match &briefing.deck {
        Some(deck) if briefing.evil => format!("Evil {} · {}", game_name(Game::Puzzle), deck.name),
        Some(deck) => format!("{} · {}", game_on(briefing.settings.game, deck), deck.name),
        None => REVIEW.to_owned(),
    }
}

/// Where a session has got to, with its wins, for a title bar.
pub fn standing(progress: &str, score: Score) -> String {
    if score.played == 0 { progress.to_owned() } else { format!("{progress} · {} won", score.won) }
}

/// The running score.
pub fn score(Score { won, played }: Score) -> String {
    format!("Score: {won} out of {}.", count(played, "round"))
}

/// What a player takes away from a session.
pub fn closing(closing: &Closing) -> Vec<String> {
    match closing {
        Closing::Daily(day, views) => {
            let line = |game| daily_line(game, views.iter().find(|view| view.game == game));
            [format!("guesswork daily {day}")].into_iter().chain(DAILY_GAMES.map(line)).collect()
        }
        Closing::Review { left: 0, next } => vec![match next {
            Some((day, ..=1)) => {
                format!("Nothing more is due. The next card is due tomorrow, on {day}.")
            }
            Some((day, wait)) => {
                format!("Nothing more is due. The next card is due in {wait} days, on {day}.")
            }
            None => "Nothing is due. New cards come when you name a deck, with --new above 0."
                .to_owned(),
        }],
        Closing::Review { left, .. } => vec![format!("{} still to review.", count(left, "card"))],
        Closing::Replay(commands) if commands.is_empty() => Vec::new(),
        Closing::Replay(commands) => ["A friend can play the same rounds:".to_owned()]
            .into_iter()
            .chain(commands.iter().cloned())
            .collect(),
    }
}

/// One round of the daily, without a letter of its answer.
fn daily_line(game: Game, view: Option<&RoundView>) -> String {
    let name = game_name(game);
    let Some((view, ending)) = view.and_then(|view| Some((view, view.ending.as_ref()?))) else {
        return format!("{name}: not played");
    };
    // The shapes differ as well as the colours.
    let marks: String =
        view.tried.iter().map(|tried| if tried.right { "🟩" } else { "❌" }).collect();
    let result = match ending.outcome {
        Outcome::Won => "won",
        Outcome::Lost => "lost",
        Outcome::Quit => "quit",
    };
    format!("{name}: {result} {marks}").trim_end().to_owned()
}
