//! A game as the page stores it after every move, so that a reload, Back or another tab goes on with it.

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use super::action::Action;
use super::class_play::Attempt;
use super::device::Device;
use crate::html::fields::Fields;
use crate::progress::day::{Day, Now};
use crate::session::Bookmark;

/// What starts the key of a game.
const GAMES: &str = "game/";

/// How many games are stored. Those that were played longest ago make way.
const MOST_GAMES: usize = 20;

/// How a game began.
#[derive(Clone, Deserialize, Serialize)]
pub struct Origin {
    /// Tells it from the others, in its key and its address.
    pub id: String,
    /// The form that started it.
    pub form: Fields,
    /// The day on which it did.
    pub day: Day,
    /// The date, which turns before the day does, in days from the year 1.
    date: i32,
}

impl Origin {
    /// That of a game that a form starts now.
    pub fn new(device: &Device, form: &Fields) -> Self {
        let now = (device.clock)();
        Self {
            id: format!("{:08x}", (device.random_number)() as u32),
            form: form.filled_only(),
            day: now.day,
            date: now.date().num_days_from_ce(),
        }
    }

    /// The date on which it began.
    pub fn date(&self) -> NaiveDate {
        NaiveDate::from_num_days_from_ce_opt(self.date).unwrap_or_default()
    }
}

/// A stored game.
#[derive(Deserialize, Serialize)]
pub struct SavedGame {
    /// How it began.
    pub origin: Origin,
    /// When it was last played, in seconds since 1970 began.
    time: i64,
    /// How often it has changed.
    pub step: usize,
    /// Whether it is over.
    pub is_finished: bool,
    /// Where it stands.
    pub state: State,
}

/// Where a stored game stands.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum State {
    /// A player's own session. A review of all that is due names the lists that it found.
    Solo { bookmark: Bookmark, due_lists: Vec<String> },
    /// A class at the projector, whose cards were dealt by this number from a list with this fingerprint.
    Class { random_number: u64, fingerprint: u32, attempt: Attempt },
}

impl SavedGame {
    /// Stores a game as it stands now.
    pub fn store(device: &Device, origin: &Origin, step: usize, is_finished: bool, state: State) {
        let key = format!("{GAMES}{}", origin.id);
        if device.storage.size(&key).is_none() {
            for old in Self::all(device).iter().skip(MOST_GAMES - 1) {
                device.storage.remove(&format!("{GAMES}{}", old.origin.id));
            }
        }
        let time = (device.clock)().time;
        device
            .storage
            .put_json(&key, &Self { origin: origin.clone(), time, step, is_finished, state });
    }

    /// The game with an id.
    pub fn find(device: &Device, id: &str) -> Option<Self> {
        device.storage.get_json(&format!("{GAMES}{id}"))
    }

    /// Every game, from the one that was played last.
    fn all(device: &Device) -> Vec<Self> {
        let keys = device.storage.keys(GAMES);
        let mut all: Vec<Self> =
            keys.iter().filter_map(|key| device.storage.get_json(key)).collect();
        all.sort_by_key(|game| std::cmp::Reverse((game.time, game.step)));
        all
    }

    /// Whether it has been played today.
    pub fn is_of_today(&self, now: Now) -> bool {
        now.day_of(self.time) == now.day
    }

    /// The latest game that a form started. Only a player's own game outlasts its day. A daily is another one from
    /// midnight on, and a review is out of date once another has been played.
    pub fn started_by(device: &Device, form: &Fields) -> Option<Self> {
        let form = form.filled_only();
        let action = form.choice("go");
        let now = (device.clock)();
        let is_like_it = |game: &Self| match action {
            Some(Action::Review) => game.origin.form.choice("go") == action,
            Some(Action::Daily) => game.origin.form == form && game.origin.date() == now.date(),
            _ => game.origin.form == form,
        };
        let is_current = |game: &Self| action == Some(Action::Play) || game.is_of_today(now);
        let mut current = Self::all(device).into_iter().filter(is_current);
        current.find(is_like_it).filter(|game| game.origin.form == form)
    }

    /// The same, unless it is over.
    pub fn under_way(device: &Device, form: &Fields) -> Option<Self> {
        Self::started_by(device, form).filter(|game| !game.is_finished)
    }
}
