//! The sentences of one round.

use super::count;
use crate::engine::marking::{Fault, NearMiss};
use crate::engine::moves::{Event, Refusal};
use crate::engine::settings::Game;
use crate::engine::view::{Cell, Detail, Outcome, RoundView, TitleScore};

/// One thing that the player is told about the answer.
pub fn detail(detail: &Detail) -> String {
    match detail {
        Detail::Clue(clue) => format!("Clue: {clue}"),
        Detail::Category(name) => format!("Category: {name}"),
        Detail::Author(author) => format!("Author: {author}"),
        Detail::Year(year) if *year < 0 => format!("Year: {} BC", year.unsigned_abs()),
        Detail::Year(year) => format!("Year: {year}"),
        Detail::Genre(genre) => format!("Genre: {genre}"),
        Detail::Subtitle(subtitle) => format!("Subtitle: {subtitle}"),
        Detail::InFull(answer) => format!("In full: {answer}"),
        Detail::Question { clue, language: Some(language) } => {
            format!("How do you translate \"{clue}\" to {language}?")
        }
        Detail::Question { clue, language: None } => format!("What is the word for \"{clue}\"?"),
        Detail::Scramble(letters) => format!("Unscramble these letters: {letters}"),
        Detail::WordCount(words) => format!("The title has {}.", count(words, "word")),
    }
}

/// What stands for a hidden cell.
pub fn blank(game: Game) -> &'static str {
    if game == Game::Quiz { "*" } else { "_" }
}

/// The partly hidden answer as a sentence, where the game shows one now.
pub fn board(view: &RoundView) -> Option<String> {
    let cells = view.board.iter().map(|cell| match cell {
        Cell::Hidden => blank(view.game),
        Cell::Shown(text) | Cell::Given(text) => text,
    });
    let cells: Vec<&str> = cells.collect();
    let between = if view.game == Game::Puzzle { " " } else { "" };
    (!cells.is_empty()).then(|| format!("{} {}", board_caption(view.game), cells.join(between)))
}

/// The words before the board.
pub fn board_caption(game: Game) -> &'static str {
    match game {
        Game::Puzzle => "The answer so far is",
        Game::Quiz => "Hint:",
        Game::Title => "The title so far is",
    }
}

/// What the line for a whole word in the puzzle is called.
pub const WHOLE_WORD: &str = "Guess the whole word";

/// What the player is asked to type.
pub fn request(game: Game) -> &'static str {
    match game {
        Game::Puzzle => "Guess a letter",
        Game::Quiz => "Your answer",
        Game::Title => "Guess a word in the title",
    }
}

/// What a game calls one of its tries.
pub fn try_noun(game: Game) -> &'static str {
    if game == Game::Puzzle { "guess" } else { "attempt" }
}

/// `3 guesses remaining`, `1 attempt remaining`.
pub fn remaining(view: &RoundView) -> String {
    format!("{} remaining", count(view.remaining, try_noun(view.game)))
}

/// Line mode's prompt. Word Puzzle's keeps its form at `1 guesses`, which scripts wait for.
pub fn prompt(view: &RoundView) -> String {
    format!("{} ({}): ", request(view.game), remaining(view).replace("guess ", "guesses "))
}

/// The verdict on an action. Word Puzzle has none for a guess, as its board says it all.
pub fn verdict(event: &Event) -> Vec<String> {
    let line = match event {
        Event::LetterFound(_)
        | Event::LetterMissed(_)
        | Event::LetterRepeated(_)
        | Event::WholeWord { .. }
        | Event::HintGrew
        | Event::Quit => return Vec::new(),
        Event::Marked { typed, right, near } => {
            let verdict = if *right { "Correct!" } else { "Sorry, you're wrong!" };
            return [verdict.to_owned()]
                .into_iter()
                .chain(near.iter().map(|near| near_miss(typed, near)))
                .collect();
        }
        Event::TitleWord { typed, right: true } => format!("Correct! \"{typed}\" is in the title."),
        Event::TitleWord { typed, right: false } => {
            format!("Incorrect. \"{typed}\" is not in the title.")
        }
        Event::WholeTitle { typed, right: true } => format!("Correct! \"{typed}\" is the title."),
        Event::WholeTitle { typed, right: false } => {
            format!("Incorrect. \"{typed}\" is not the title.")
        }
        Event::LetterShown(letter) => format!("Hint: the word has the letter {letter}."),
        Event::WordShown(word) => format!("Hint: the title has the word \"{word}\"."),
        Event::Overruled => "Counted as right.".to_owned(),
        Event::Refused(why) => refusal(why),
    };
    vec![line]
}

/// The verdict on an action or, where line mode has none, a word on what it did.
pub fn comment(event: &Event) -> Vec<String> {
    vec![match event {
        Event::LetterFound(letter) => format!("Yes, the word has {letter}."),
        Event::LetterMissed(letter) => format!("No, the word has no {letter}."),
        Event::LetterRepeated(letter) => format!("You had {letter} already. That cost a guess."),
        Event::WholeWord { typed, right: false } => format!("No, the word is not {typed}."),
        _ => return verdict(event),
    }]
}

/// What a near miss was.
fn near_miss(typed: &str, near: &NearMiss) -> String {
    match near {
        NearMiss::OtherCard(Some(meaning)) => format!("\"{typed}\" means \"{meaning}\"."),
        NearMiss::OtherCard(None) => format!("\"{typed}\" is another card's answer."),
        NearMiss::Misspelt { fault, spelling, .. } => {
            let fault = match fault {
                Fault::Accents => "check the accents",
                Fault::Case => "check the capitals",
                Fault::Slip => "one letter is off",
            };
            let spelling: String =
                spelling.iter().map(|spelling| format!(" The spelling is {spelling}")).collect();
            format!("Almost: {fault}.{spelling}")
        }
    }
}

/// Why an action was not taken.
fn refusal(why: &Refusal) -> String {
    match why {
        Refusal::NotALetter { letters: 1 } => {
            "Please type one letter. That cost nothing.".to_owned()
        }
        Refusal::NotALetter { letters } => format!(
            "Please type one letter, or the whole word of {letters} letters. That cost nothing."
        ),
        Refusal::ForeignLetter(letter) => {
            format!("This alphabet has no letter {letter}. That cost nothing.")
        }
        Refusal::NoWord => "Please type a word. That cost nothing.".to_owned(),
        Refusal::Repeated(word) => {
            format!("You have already tried or seen \"{word}\". That cost nothing.")
        }
        Refusal::LastGuess => "There is no hint on the last try. That cost nothing.".to_owned(),
        Refusal::NoHintLeft => "Another hint would give it away. That cost nothing.".to_owned(),
        Refusal::TooLong => super::TOO_LONG.to_owned(),
        Refusal::NoVerdict => "There is no verdict to correct. That cost nothing.".to_owned(),
        Refusal::RoundOver => "This round is over.".to_owned(),
    }
}

/// The sentences that end a round, if it is over.
pub fn ending(view: &RoundView) -> Vec<String> {
    let Some(ending) = &view.ending else { return Vec::new() };
    let answer = &ending.answer;
    match (view.game, ending.outcome) {
        (Game::Puzzle, Outcome::Won) => vec![format!("Good job! You found the word {answer}!")],
        (Game::Puzzle, Outcome::Lost) => {
            vec![format!("Not quite, the correct word was {answer}. Better luck next time")]
        }
        (Game::Puzzle, Outcome::Quit) => vec![format!("The word was {answer}.")],
        (Game::Quiz, Outcome::Won) => Vec::new(),
        (Game::Quiz, Outcome::Lost | Outcome::Quit) => {
            vec![format!("The correct answer is {answer}")]
        }
        (Game::Title, outcome) => {
            let opening = match outcome {
                Outcome::Won => Some("Well done! You found the whole title.".to_owned()),
                Outcome::Lost => Some("You have no attempts left.".to_owned()),
                Outcome::Quit => None,
            };
            let title = [format!("The title is {answer}")]
                .into_iter()
                .chain(ending.details.iter().map(detail));
            opening.into_iter().chain(title).chain(view.title_score.map(title_score)).collect()
        }
    }
}

/// What a screen adds to an ending that does not already say what the answer means.
pub fn meaning(view: &RoundView) -> Vec<String> {
    let Some(ending) = view.ending.as_ref().filter(|_| view.game != Game::Title) else {
        return Vec::new();
    };
    let line = |one: &Detail| match one {
        Detail::Clue(clue) => format!("{}: {clue}", ending.answer),
        other => detail(other),
    };
    ending.details.iter().map(line).collect()
}

/// Book Title's score.
fn title_score(TitleScore { guessed, words, attempts }: TitleScore) -> String {
    format!(
        "You guessed {guessed} out of the {words} title words in {}.",
        count(attempts, "attempt")
    )
}

/// A round's ending as line mode has it: a finished puzzle shows its board once more first.
pub fn line_ending(view: &RoundView) -> Vec<String> {
    board(view).filter(|_| is_finished_puzzle(view)).into_iter().chain(ending(view)).collect()
}

/// The prompt with which line mode waits after its last round, in the game that has one.
pub fn farewell(view: &RoundView) -> Option<&'static str> {
    is_finished_puzzle(view).then_some("Press enter to end the game.")
}

/// Whether this is a Word Puzzle that was won or lost.
fn is_finished_puzzle(view: &RoundView) -> bool {
    view.game == Game::Puzzle
        && view.ending.as_ref().is_some_and(|ending| ending.outcome != Outcome::Quit)
}
