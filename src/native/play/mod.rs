//! Starts a session in a terminal: reads its files, and hands it the disk, the clock and a seed.

mod request;

use std::cell::OnceCell;

use chrono::NaiveDate;
pub use request::{Choice, GameRequest};

use super::database::ProgressFile;
use super::error::{Misuse, Result};
use super::output::progress_bar;
use super::sources::{self, Instructions, Source, added};
use super::system;
use crate::decks::LoadedDeck;
use crate::engine::settings::Game;
use crate::formats::ReadOptions;
use crate::messages::{Messages, english};
use crate::session::{
    Daily, DailyOptions, Environment, Material, ReviewDecks, ReviewOptions, Saver, Session,
};

/// An Anki log of this many lines takes long enough to want a progress bar.
const LONG_LOG: usize = 10_000;

/// A session, with what a terminal has to say around it.
pub struct Play {
    /// The session.
    pub session: Session,
    /// What the player has not yet been told about the files that were read.
    notices: Vec<String>,
    /// What was asked for, if that was one game.
    request: Option<GameRequest>,
}

impl Play {
    /// Rounds of one game.
    pub fn game(request: GameRequest, saves: bool) -> Result<Self> {
        request.options.check().map_err(Misuse::Conflict)?;
        let mut material = Material::of(request.source.load(&request.read)?);
        let mut notices = sources::notices(&material.loaded);
        if request.options.settings.game == Game::Puzzle {
            let instructions = Instructions::find(request.instructions.as_deref())?;
            notices.extend(instructions.notice());
            material.instructions = instructions.text;
        }
        if let Some(dictionary) = &request.dictionary {
            material.dictionary = Some(dictionary.load(&ReadOptions::default())?.deck);
        }
        let session = Session::game(request.options.clone(), material, environment(saves)?)?;
        Ok(Self { session, notices, request: Some(request) })
    }

    /// The daily of a date, on a `list` or else on the built-in decks. If it `resumes`, one that was begun
    /// goes on from where it stopped.
    pub fn daily(
        date: NaiveDate,
        list: Option<LoadedDeck>,
        resumes: bool,
        saves: bool,
    ) -> Result<Self> {
        let instructions = Instructions::find(None)?;
        let notices = list.iter().flat_map(sources::notices).chain(instructions.notice()).collect();
        let options =
            DailyOptions { instructions: instructions.text, resumes, ..DailyOptions::default() };
        let session = Session::daily(date, list, &options, environment(saves)?)?;
        Ok(Self { session, notices, request: None })
    }

    /// A review of one deck or, without one, of all that is due.
    pub fn review(deck: Option<LoadedDeck>, options: ReviewOptions, saves: bool) -> Result<Self> {
        let mut environment = environment(saves)?;
        let mut notices = Vec::new();
        let decks = match deck {
            Some(loaded) => {
                notices = sources::notices(&loaded);
                ReviewDecks::Named(Box::new(loaded))
            }
            None => ReviewDecks::Due(decks_studied(&mut environment.saver, &mut notices)),
        };
        let bar = OnceCell::new();
        let progress = |done: usize, all: usize| {
            if all >= LONG_LOG {
                bar.get_or_init(|| progress_bar(&english!("taking-over"), Some(all)))
                    .set_position(done as u64);
            }
        };
        Ok(Self {
            session: Session::review(options, decks, environment, &progress),
            notices,
            request: None,
        })
    }

    /// Whatever the player has not yet been told about files.
    pub fn take_notices(&mut self) -> Vec<String> {
        let mut notices = std::mem::take(&mut self.notices);
        for notice in self.session.take_notices() {
            notices.push(Messages::ENGLISH.notice(&notice));
        }
        notices
    }

    /// The result of the daily, or where a review stands. A game has nothing to add.
    pub fn closing(&mut self) -> Vec<String> {
        match self.session.closing() {
            Some(closing) => Messages::ENGLISH.closing(&closing),
            None => Vec::new(),
        }
    }

    /// The offer of commands with which a friend can play the same rounds, if there are any.
    pub fn replay(&self) -> Vec<String> {
        let Some(request) = &self.request else { return Vec::new() };
        let mut lines: Vec<String> =
            self.session.replays().iter().map(|replay| request.command(replay)).collect();
        if !lines.is_empty() {
            lines.insert(0, english!("replay"));
        }
        lines
    }
}

/// This computer's saved progress, clock and randomness.
fn environment(saves: bool) -> Result<Environment> {
    Ok(Environment {
        saver: Saver::new(ProgressFile, saves),
        clock: system::now,
        seed: system::random_number()?,
    })
}

/// The decks that have been reviewed. One that cannot be read is left out, and named if any of it is due.
fn decks_studied(saver: &mut Saver, notices: &mut Vec<String>) -> Vec<LoadedDeck> {
    let paces = added::Paces::default();
    let mut decks = Vec::new();
    for studied in saver.read(|store| store.studied(system::now())).unwrap_or_default() {
        match Source::at(&studied.address, &studied.name).load(&studied.options) {
            Ok(mut loaded) => {
                if !loaded.is_kept() {
                    loaded.pace = paces.of(&studied.name, &studied.address).unwrap_or_default();
                }
                loaded.label = studied.name;
                if studied.due > 0 {
                    notices.extend(sources::notices(&loaded));
                }
                decks.push(loaded);
            }
            Err(_) if studied.due == 0 => {}
            Err(error) => notices
                .push(Messages::ENGLISH.with_advice(error.to_string(), english!("advice-moved"))),
        }
    }
    decks
}

/// How many cards are due, for a menu. Trouble is left for a game to report.
pub fn due_count() -> usize {
    let due = Saver::new(ProgressFile, false).read(|store| store.due(system::now()));
    due.map_or(0, |(count, _)| count)
}

/// Today's daily on a list or on the built-in decks, for a menu. Trouble is left for a game to report.
pub fn todays_daily(list: Option<&Source>) -> Daily {
    let deck = list.and_then(|source| Some(source.load(&ReadOptions::default()).ok()?.deck));
    Daily::of(system::now().date(), deck.as_deref(), &mut Saver::new(ProgressFile, false))
}
