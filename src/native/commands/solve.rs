//! `solve`: the best next letter for a Word Puzzle position.

use serde_json::{Value, json};

use super::printing::{print_json, print_lines, print_table};
use super::show_notices;
use crate::decks::LoadedDeck;
use crate::decks::builtin::{Builtin, ENGLISH};
use crate::engine::deck::LONGEST_ANSWER;
use crate::engine::letters::{Alphabet, Piece, clean};
use crate::engine::settings::Game;
use crate::engine::solver::{Advice, Effort, Lexicon, Position};
use crate::formats::ReadOptions;
use crate::messages::{Messages, english};
use crate::native::cli::options::Format;
use crate::native::cli::solver::Solve;
use crate::native::error::{Misuse, Result};
use crate::native::output::progress_bar;
use crate::native::sources::Source;

/// Prints the advice for a position.
pub fn run(flags: Solve) -> Result<()> {
    let loaded = dictionary(flags.solver.dictionary()?, &flags.read.into())?;
    show_notices(&loaded);
    let alphabet = &loaded.deck.alphabet;
    let board = board(alphabet, &flags.pattern.join(" "))?;
    let wrong = wrong_letters(alphabet, &flags.wrong, &board)?;
    let usual = Game::Puzzle.usual_guesses().saturating_sub(wrong.len() as u32);
    let lives = flags.remaining.unwrap_or(usual);
    if lives == 0 {
        return Err(Misuse::PositionLost.into());
    }

    let lexicon = Lexicon::new(loaded.deck.clone(), alphabet.clone());
    let bar = if flags.solver.effort() == Effort::Exact {
        Some(progress_bar(&english!("searching"), None))
    } else {
        None
    };
    let advice = Position::new(&lexicon, &board, &wrong, lives).advice(flags.solver.effort());
    drop(bar);
    if advice.letters.is_empty() {
        return Err(Misuse::AllLettersTried.into());
    }
    write(&advice, flags.output.format)
}

/// The words to solve with: those chosen, or else the built-in ones of the language.
fn dictionary(chosen: Option<Source>, options: &ReadOptions) -> Result<LoadedDeck> {
    let language = options.language.as_deref().map(Alphabet::named);
    let builtin = match language.as_ref().and_then(|language| language.tag()) {
        None | Some("en") => Some(&ENGLISH),
        Some(_) => {
            language.as_ref().and_then(|language| Builtin::find(&language.name()?.to_lowercase()))
        }
    };
    match chosen.or(builtin.map(Source::Builtin)) {
        Some(source) => source.load(options),
        None => Err(Misuse::NoDictionary.into()),
    }
}

/// The slots of a pattern, with `None` for a hidden one. It may be spaced out, as the game
/// shows it.
fn board(alphabet: &Alphabet, pattern: &str) -> Result<Vec<Option<Piece>>> {
    if pattern.chars().count() > LONGEST_ANSWER * 4 {
        return Err(Misuse::PatternTooLong.into());
    }
    let slots = |text: &str| {
        let meant =
            |piece: Piece| match piece.letter().map(|letter| alphabet.guessed_keys(&letter.text)) {
                Some(keys) => alphabet.split(&keys.concat()),
                None => vec![piece],
            };
        alphabet
            .split(&clean(text).replace('.', "_"))
            .into_iter()
            .flat_map(meant)
            .collect::<Vec<_>>()
    };
    let pieces = if pattern.split_whitespace().all(|part| slots(part).len() == 1) {
        let words = pattern
            .trim()
            .split("   ")
            .map(|word| word.split_whitespace().flat_map(slots).collect::<Vec<_>>());
        words.collect::<Vec<_>>().join(&Piece::Given(" ".to_owned()))
    } else {
        slots(pattern)
    };
    let board: Vec<Option<Piece>> =
        pieces.into_iter().map(|piece| Some(piece).filter(|piece| piece.text() != "_")).collect();
    if !board.contains(&None) {
        return Err(Misuse::NothingHidden.into());
    }
    Ok(board)
}

/// The letters of `--wrong`. One that was guessed twice is there twice, as it cost two guesses.
fn wrong_letters(
    alphabet: &Alphabet,
    lists: &[String],
    board: &[Option<Piece>],
) -> Result<Vec<String>> {
    let mut wrong = Vec::new();
    for part in lists.iter().flat_map(|list| list.split([',', ' '])).map(clean) {
        let keys = alphabet.guessed_keys(&part);
        let only_letters = alphabet.split(&part).iter().all(|piece| piece.letter().is_some());
        if !only_letters || !keys.iter().all(|key| alphabet.allows(key)) {
            return Err(Misuse::WrongNotLetters(part.into_owned()).into());
        }
        wrong.extend(keys);
    }
    match board.iter().flatten().filter_map(Piece::letter).find(|shown| wrong.contains(&shown.key))
    {
        Some(both) => Err(Misuse::ShownAndWrong(both.key.clone()).into()),
        None => Ok(wrong),
    }
}

/// Prints advice that has at least one letter.
fn write(advice: &Advice, format: Format) -> Result<()> {
    let letters = advice.letters.iter();
    match format {
        Format::Text => print_lines(Messages::ENGLISH.advice(advice)),
        Format::Csv => {
            let rows = letters.map(|one| {
                vec![
                    one.letter.clone(),
                    one.held_by.to_string(),
                    one.wins.map(|wins| wins.to_string()).unwrap_or_default(),
                ]
            });
            print_table(format, &["letter", "in", "wins"], rows)
        }
        Format::Json => print_json(&json!({
            "candidates": advice.words.len(),
            "best": advice.letters[0].letter,
            "wins": advice.letters[0].wins.unwrap_or(0),
            "exact": advice.exact,
            "words": advice.words,
            "letters": letters.map(|one| json!({ "letter": one.letter, "in": one.held_by, "wins": one.wins })).collect::<Value>(),
        })),
    }
}
