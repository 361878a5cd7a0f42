//! The start of a review: what was asked for, and the cards of all of its decks.

use std::sync::Arc;

use super::lineup::{Lineup, Plan};
use crate::decks::{LoadedDeck, Pace};
use crate::engine::playable::Flaw;
use crate::engine::settings::{Game, Marking, Settings};
use crate::progress::study::Study;
use crate::session::closing::Unasked;
use crate::session::saver::{Environment, Notice};

/// The decks of a review.
pub enum ReviewDecks {
    /// The deck that the learner named. It gives new cards as well as those that are due.
    Named(Box<LoadedDeck>),
    /// The decks that have been studied before. They give no new cards.
    Due(Vec<LoadedDeck>),
}

/// What a learner asked of a review.
#[derive(Clone)]
pub struct ReviewOptions {
    /// The quiz's rules.
    pub settings: Settings,
    /// What outranks each deck's own pace.
    pub pace: Pace,
    /// The most rounds in this session.
    pub rounds: Option<u64>,
    /// Whether a new card is shown before it is asked.
    pub teaches: bool,
    /// Whether it is on a screen, which no script reads. There the learner grades a typed sentence that does not
    /// match, and a card that an earlier session left missed comes back, as it does wherever cards are flipped.
    pub is_on_screen: bool,
}

impl ReviewOptions {
    /// The usual ones on a screen.
    pub fn for_screen() -> Self {
        Self { teaches: true, is_on_screen: true, ..Self::default() }
    }
}

/// A deck of a review, one way round.
pub struct ReviewedDeck {
    /// Its cards.
    pub loaded: LoadedDeck,
    /// How it is reviewed.
    pub pace: Pace,
    /// The hour at which its day turns.
    pub turn: u8,
}

impl Default for ReviewOptions {
    fn default() -> Self {
        let settings = Settings { marking: Marking::Lenient, ..Settings::usual(Game::Quiz) };
        Self { settings, pace: Pace::default(), rounds: None, teaches: false, is_on_screen: false }
    }
}

/// Each deck in each direction that is reviewed, and their cards for today. `progress` hears how much of
/// an Anki package's log has been taken over.
pub fn line_up(
    options: &ReviewOptions,
    decks: ReviewDecks,
    environment: &mut Environment,
    progress: &dyn Fn(usize, usize),
) -> (Vec<ReviewedDeck>, Lineup, Vec<Unasked>) {
    let now = (environment.clock)();
    let saver = &mut environment.saver;
    if saver.read(|store| store.has_days_ahead(now.day)) == Some(true) {
        saver.write(|store| store.note_days_ahead(now.day));
    }
    let (decks, is_named) = match decks {
        ReviewDecks::Named(deck) => (deck.parts().to_vec(), true),
        ReviewDecks::Due(decks) => (decks, false),
    };
    let mut all_directions = Vec::new();
    let mut all = Lineup::default();
    let mut unasked = Vec::new();
    for loaded in decks {
        let Some(study) = saver.write(|store| store.study(&loaded, now, progress)) else {
            continue;
        };
        let pace = options.pace.over(loaded.pace);
        let first = all_directions.len();
        let reviewed = |loaded| ReviewedDeck { loaded, pace, turn: study.now.turn };
        all_directions
            .extend(directions(loaded.clone(), &study, pace, is_named).into_iter().map(reviewed));
        let directions =
            all_directions.iter().map(|deck| &deck.loaded).enumerate().skip(first).collect();
        let is_for_scripts = !options.is_on_screen && pace.flip != Some(true);
        let mut own =
            Plan { is_for_scripts, directions, study: &study, pace, settings: options.settings }
                .lineup();
        let mut new = 0;
        if !is_named {
            new = own.new.drain(..).count();
            own.later.retain(|(direction, _)| study.schedules.contains_key(direction));
        }
        let is_idle = !is_named && own.due.is_empty();
        for notice in notices_of(&loaded, &study, options.settings.shows_media || is_idle) {
            saver.notify(notice);
        }
        if new > 0 {
            unasked.push(Unasked { name: loaded.label, address: loaded.address, new });
        }
        all.due.extend(own.due);
        all.new.extend(own.new);
        all.later.extend(own.later);
        all.held_back += own.held_back;
        all.buried += own.buried;
    }
    if let Some(limit) = options.pace.limit
        && !is_named
    {
        let done = saver.read(|store| store.reviewed_on(now.day)).unwrap_or(0);
        all.limit(limit.saturating_sub(done), now.day);
    }
    (all_directions, all, unasked)
}

/// What the learner should know about a deck that has just been made ready.
pub fn notices_of(loaded: &LoadedDeck, study: &Study, shows_media: bool) -> Vec<Notice> {
    let deck = || loaded.label.clone();
    let mut notices = Vec::new();
    notices.extend(
        study.started_from.clone().map(|original| Notice::StartedFrom { deck: deck(), original }),
    );
    notices.extend(study.taken_over.map(|taken| Notice::TookOver { deck: deck(), taken }));
    let count = (0..loaded.deck.len()).filter(|&card| loaded.deck.needs_media(card)).count();
    if count > 0 && !shows_media {
        notices.push(Notice::PassedOver { deck: deck(), count, flaw: Flaw::NeedsMedia });
    }
    notices
}

/// A deck in each direction that is reviewed. A list is reviewed as it was asked for. A package, or
/// a deck that was not named, is also reviewed in any other direction that it has been.
fn directions(loaded: LoadedDeck, study: &Study, pace: Pace, is_named: bool) -> Vec<LoadedDeck> {
    let was_reversed = || study.schedules.keys().any(|&(_, reversed)| reversed);
    let is_from_anki = loaded.history.is_some() || !study.in_anki.is_empty();
    let needs_both = if pace.both {
        true
    } else if !is_named {
        was_reversed()
    } else if is_from_anki && !loaded.deck.reversed {
        was_reversed() || study.in_anki.keys().any(|&(_, reversed)| reversed)
    } else {
        false
    };
    let turned = if needs_both { loaded.turned() } else { None };
    [loaded].into_iter().chain(turned).map(|way| with_synonyms(way, study)).collect()
}

/// A deck in which the answers that the learner has passed are right.
fn with_synonyms(mut loaded: LoadedDeck, study: &Study) -> LoadedDeck {
    let synonyms =
        |at: usize| study.synonyms.get(&(study.ids[loaded.origin(at)], loaded.deck.reversed));
    if (0..loaded.deck.len()).any(|at| synonyms(at).is_some()) {
        let mut deck = loaded.deck.emptied();
        for (at, mut card) in loaded.deck.cards().enumerate() {
            card.other_answers.extend(synonyms(at).into_iter().flatten().cloned());
            deck.push(&card);
        }
        loaded.deck = Arc::new(deck);
    }
    loaded
}
