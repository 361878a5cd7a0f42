//! The cards that `serve`, `print`, `page` and `link` set for a class.

use std::path::PathBuf;

use super::show_notices;
use crate::class::{Assignment, ClassOptions, Files, MOST_ROUNDS, Purpose, Venue, homework_number};
use crate::decks::LoadedDeck;
use crate::decks::builtin::Builtin;
use crate::engine::settings::Game;
use crate::messages::{Messages, english};
use crate::native::cli::class::{Answering, ClassGame, ForPupils};
use crate::native::error::{Misuse, Result};
use crate::native::output::notice;
use crate::native::sources::{self, Source};
use crate::native::system;
use crate::session::{fair_guesses, is_spelling_list};

/// What stands for the id of a class, where homework is set outside a mark book.
const NO_CLASS: i64 = 0;

/// The decks that were named, or else that of the game that was.
pub fn source(decks: &[PathBuf], flags: &ClassGame) -> Result<Option<Source>> {
    let of_game = flags.game.map(|game| Source::Builtin(Builtin::of(game)));
    Ok(Source::all_named(decks)?.or(of_game))
}

/// Reads a deck, and gives it with the options that the flags ask for. A game that is named has its
/// own number of guesses.
pub fn load(
    source: &Source,
    flags: &ClassGame,
    venue: Venue,
) -> Result<(LoadedDeck, ClassOptions)> {
    let loaded = source.load(&flags.read.clone().into())?;
    show_notices(&loaded);
    let mut game = flags.options.clone().for_game(flags.game.unwrap_or(venue.game_for(&loaded)));
    if game.rounds.is_some_and(|rounds| rounds > MOST_ROUNDS) {
        return Err(Misuse::TooManyRounds.into());
    } else if flags.game.is_none() && flags.options.guesses.is_none() {
        game.settings.guesses = fair_guesses(game.settings.game, &loaded);
    }
    Ok((
        loaded,
        ClassOptions { game, venue, purpose: Purpose::Practice, may_look: true, homework: None },
    ))
}

/// Has the cards answered as a flag asks, which makes the game the quiz if no other was named.
pub fn answer_by(
    options: &mut ClassOptions,
    flags: &ClassGame,
    answering: Answering,
) -> Result<()> {
    let Some(way) = answering.answer_by else { return Ok(()) };
    if flags.game.is_some_and(|game| game != Game::Quiz) {
        return Err(Misuse::WaysNeedQuiz.into());
    }
    let settings = &mut options.game.settings;
    settings.game = Game::Quiz;
    settings.guesses = flags.options.guesses.unwrap_or(Game::Quiz.usual_guesses());
    settings.answer_by = way;
    Ok(())
}

/// The same as [`load`] for a hand-out or a link.
pub fn load_for_pupils(source: &Source, flags: &ForPupils) -> Result<(LoadedDeck, ClassOptions)> {
    let (loaded, mut options) = load(source, &flags.class, Venue::Page)?;
    options.game.settings.marking = flags.marking.unwrap_or_default();
    answer_by(&mut options, &flags.class, flags.answering)?;
    options.may_look = !flags.no_look;
    options.homework = flags.homework.then(|| homework_number(NO_CLASS, system::now()));
    Ok((loaded, options))
}

/// Deals the cards. Those of homework are the same all day.
pub fn deal(loaded: &LoadedDeck, options: &ClassOptions) -> Result<(Assignment, Files)> {
    let notify = |passed| notice(&Messages::ENGLISH.notice(&passed));
    let random_number = options.homework.map_or(system::random_number()?, u64::from);
    Ok(Assignment::deal(options, loaded, sources::media(loaded), random_number, notify)?)
}

/// What to tell whoever has a spelling list dictated that has no sentences.
pub fn sentence_notice(loaded: &LoadedDeck, assignment: &Assignment) -> Option<String> {
    let is_needed = is_spelling_list(loaded) && assignment.lacks_sentences();
    is_needed.then(|| english!("needs-sentences"))
}
