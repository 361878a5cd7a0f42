//! What a player can start for themselves: a game, the daily or a review.

use super::{Route, WholePage};
use crate::app::action::Action;
use crate::app::choice::Choice;
use crate::app::error::PageError;
use crate::app::saved_game::{Origin, SavedGame, State};
use crate::app::screens::frame::Note;
use crate::app::solo::Solo;
use crate::decks::{BUILTIN, DeckProblem, LoadedDeck};
use crate::engine::settings::{AnswerBy, Game};
use crate::html::fields::Fields;
use crate::html::game_form;
use crate::messages::text;
use crate::session::{
    DailyOptions, GameOptions, Material, Session, fair_guesses, for_dictation, is_spelling_list,
};

/// The key of the form that started the latest game or class, or the latest daily or review of a list.
const LATEST: &str = "latest";

/// Spelling on a list of up to this many words asks each once, and ends.
const LONGEST_AT_ONE_GO: usize = 40;

/// Whether a form starts a way through a list, as Spelling and Learn do. To choose one again goes on with it.
fn keeps_its_place(form: &Fields) -> bool {
    form.has("dictate") || form.choice("answer-by") == Some(AnswerBy::Learn)
}

impl WholePage {
    /// Starts what a form asks for: a game, the daily or a review. One that was left in a round goes on, since
    /// to start it again would give fresh guesses at the same word. So does a daily, which is played only once.
    pub(super) fn start(&mut self, fields: &Fields) -> Result<(), PageError> {
        let action = fields.choice("go");
        let under_way = SavedGame::under_way(&self.device, fields);
        let goes_on = |saved: &SavedGame| match &saved.state {
            _ if action == Some(Action::Daily) => true,
            State::Solo { bookmark, .. } => {
                (bookmark.is_mid_round() || keeps_its_place(fields)) && !fields.has("seed")
            }
            State::Class { .. } => false,
        };
        match under_way.filter(goes_on) {
            Some(saved) => self.resume(saved)?,
            None => self.start_afresh(fields)?,
        }
        // The first screen has the daily and all that is due anyway.
        let is_on_home = action != Some(Action::Play) && !fields.has("list");
        if !is_on_home {
            self.set_latest(&fields.without(&["seed"]));
        }
        Ok(())
    }

    /// Stores the form that started what the player did last.
    pub(super) fn set_latest(&self, form: &Fields) {
        if self.latest().as_ref() != Some(form) {
            self.device.storage.put_json(LATEST, form);
        }
    }

    /// Starts a new session, whatever is under way.
    fn start_afresh(&mut self, fields: &Fields) -> Result<(), PageError> {
        let mut solo = self.begin(Origin::new(&self.device, fields), None)?;
        solo.store(&self.device);
        self.show_solo(solo);
        Ok(())
    }

    /// The session that a form asks for. A review of all that is due takes `due_lists`, if they are known.
    fn begin(&mut self, origin: Origin, due_lists: Option<Vec<String>>) -> Result<Solo, PageError> {
        let choice = Choice::in_form(&origin.form);
        let list = choice.map(|choice| self.cards_to_play(&choice)).transpose()?;
        match origin.form.choice("go") {
            Some(Action::Daily) => self.daily(list.map(for_dictation), origin),
            Some(Action::Review) => Ok(self.review(list.map(for_dictation), due_lists, origin)),
            _ => self.game(list, origin),
        }
    }

    /// Puts a session on screen.
    fn show_solo(&mut self, solo: Solo) {
        self.solo = Some(Box::new(solo));
        self.projector = None;
        self.route = Route::Solo;
    }

    /// Goes on with a stored game, from where it stands. A review of another day begins again.
    pub(super) fn resume(&mut self, saved: SavedGame) -> Result<(), PageError> {
        let SavedGame { origin, step, is_finished, state, .. } = saved;
        let (bookmark, due_lists) = match state {
            State::Solo { bookmark, due_lists } => (bookmark, due_lists),
            State::Class { random_number, fingerprint, attempt } => {
                return self.resume_class(origin, step, random_number, fingerprint, attempt);
            }
        };
        if origin.form.choice("go") == Some(Action::Review)
            && origin.day != (self.device.clock)().day
        {
            return self.start_afresh(&origin.form);
        }
        let mut solo = self.begin(origin, Some(due_lists))?;
        solo.step = step;
        if !solo.session.resume(&bookmark) {
            if is_finished {
                return Err(PageError::NoSuchGame);
            }
            self.notes.push(Note::plain(text!(self.messages, "game-list-changed")));
            solo.store(&self.device);
        }
        self.show_solo(solo);
        Ok(())
    }

    /// The cards of a choice, of which there must be some.
    pub(super) fn cards_to_play(&mut self, choice: &Choice) -> Result<LoadedDeck, PageError> {
        let loaded = &self.choose(choice)?.loaded;
        if loaded.deck.is_empty() {
            return Err(DeckProblem::Empty.in_deck(&loaded.label).into());
        }
        Ok(loaded.clone())
    }

    /// The form that started what the player did last.
    pub(super) fn latest(&self) -> Option<Fields> {
        self.device.storage.get_json(LATEST)
    }

    /// Goes back to what the player did last, or starts it again if it is over.
    pub(super) fn go_on(&mut self) -> Result<(), PageError> {
        let Some(latest) = self.latest() else { return Ok(()) };
        match SavedGame::under_way(&self.device, &latest) {
            Some(saved) => self.resume(saved),
            None if latest.choice("go") == Some(Action::Project) => self.project(&latest),
            None => self.start(&latest),
        }
    }

    /// Starts another game like the last.
    pub(super) fn play_again(&mut self) -> Result<(), PageError> {
        let Some(solo) = &self.solo else { return Ok(()) };
        self.start_afresh(&solo.origin.form.clone())
    }

    /// A game on a list, or on its own.
    fn game(&self, list: Option<LoadedDeck>, origin: Origin) -> Result<Solo, PageError> {
        let fields = &origin.form;
        let game = game_form::game_in(fields).unwrap_or(Game::Puzzle);
        let mut options = GameOptions::usual(game);
        options.evil = fields.has("evil");
        options.seed = fields.number("seed");
        let loaded = match list {
            Some(list) if fields.has("dictate") => for_dictation(list),
            Some(list) => list,
            None => self.load(&format!("{BUILTIN}{}", options.own_deck().name))?,
        };
        let media = self.device.media(&loaded);
        options.settings.guesses = fair_guesses(game, &loaded);
        options.settings.shows_media = media.is_some();
        options.settings.dictates = fields.has("dictate");
        let way =
            fields.choice("answer-by").filter(|&way| game == Game::Quiz && way != AnswerBy::Any);
        options.settings.answer_by = way.unwrap_or_default();
        let is_first_step =
            options.settings.dictates || options.settings.answer_by != AnswerBy::Typing;
        options.settings.is_gentle =
            !loaded.is_builtin() && (is_first_step || is_spelling_list(&loaded));
        let is_learn = way == Some(AnswerBy::Learn);
        if options.settings.dictates && !is_learn && loaded.deck.len() <= LONGEST_AT_ONE_GO {
            // With a seed of its own, it starts at the top of a shuffle, and so has each word once.
            options.seed.get_or_insert((self.device.random_number)());
            options.rounds = Some((loaded.deck.len() - loaded.deck.repeats()) as u64);
        }
        let session = Session::game(options, Material::of(loaded), self.memory.environment())?;
        Ok(Solo::new(session, origin, media.map(|media| (None, media))))
    }

    /// The daily of the date on which it began, on a list or on the built-in decks.
    fn daily(&self, list: Option<LoadedDeck>, origin: Origin) -> Result<Solo, PageError> {
        let media = list.as_ref().and_then(|list| self.device.media(list));
        let options = DailyOptions {
            instructions: None,
            resumes: true,
            shows_media: media.is_some(),
            is_spelling: list.as_ref().is_some_and(is_spelling_list),
        };
        let session = Session::daily(origin.date(), list, &options, self.memory.environment())?;
        Ok(Solo::new(session, origin, media.map(|media| (None, media))))
    }
}
