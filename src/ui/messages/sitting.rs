//! The sentences around the rounds: instructions, the score and what to share.

use super::{count, game_name};
use crate::engine::settings::{Game, Settings};
use crate::engine::view::{Outcome, View};
use crate::sitting::{Briefing, Closing, Score};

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
        Game::Quiz => format!(
            "Type the word that I ask for. You have {attempts}, and each miss earns a bigger hint."
        ),
        Game::Title => format!(
            "Welcome to Book Title! I am thinking of a book. Guess the words of its title, one at a time or all at once.\n\
             You have {attempts}, and every new guess uses one. Type QUIT to stop and see the answer."
        ),
    };
    let warning = "This puzzle is evil: I have not fixed my word. I will change it whenever that hurts you, but never so as to contradict what I have shown.";
    text.trim_end().lines().chain(briefing.evil.then_some(warning)).map(String::from).collect()
}

/// What line mode says before a game's first round. The quiz opens with its question.
pub fn welcome(briefing: &Briefing) -> Vec<String> {
    if briefing.settings.game == Game::Quiz { Vec::new() } else { instructions(briefing) }
}

/// `Round 2 of 5`, or `Round 2`.
pub fn round_number(number: u64, of: Option<u64>) -> String {
    format!("Round {number}{}", of.map(|rounds| format!(" of {rounds}")).unwrap_or_default())
}

/// The running score.
pub fn score(Score { won, played }: Score) -> String {
    format!("Score: {won} out of {}.", count(played, "round"))
}

/// What a player takes away from a sitting.
pub fn closing(closing: &Closing) -> Vec<String> {
    match closing {
        Closing::Daily(day, views) => {
            let line = |game| daily_line(game, views.iter().find(|view| view.game == game));
            [format!("guesswork daily {day}")].into_iter().chain(Game::ALL.map(line)).collect()
        }
        Closing::Replay(commands) if commands.is_empty() => Vec::new(),
        Closing::Replay(commands) => ["A friend can play the same rounds:".to_owned()]
            .into_iter()
            .chain(commands.iter().cloned())
            .collect(),
    }
}

/// One round of the daily, without a letter of its answer.
fn daily_line(game: Game, view: Option<&View>) -> String {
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
