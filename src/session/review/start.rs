//! The start of a review: what was asked for, and the cards of all of its decks.

use std::sync::Arc;

use super::lineup::{Lineup, Plan};
use crate::decks::{LoadedDeck, Pace};
use crate::engine::playable::Flaw;
use crate::engine::settings::{Game, Marking, Settings};
use crate::progress::study::Study;
use crate::session::saver::{Environment, Notice};

/// The decks of a review.
pub enum ReviewDecks {
    /// The deck that the learner named. It gives new cards as well as those that are due.
    Named(Box<LoadedDeck>),
    /// The decks studied before in which something is due. They give no new cards.
    Due(Vec<LoadedDeck>),
}

/// What a learner asked of a review.
#[derive(Clone)]
pub struct ReviewOptions {
    /// The quiz's rules.
    pub settings: Settings,
    /// How much to review in a day.
    pub pace: Pace,
    /// The chance of recall at which a card falls due, if not its deck's own.
    pub retention: Option<f32>,
    /// The most rounds in this session.
    pub rounds: Option<u64>,
    /// Whether a new card is shown before it is asked.
    pub teaches: bool,
}

impl Default for ReviewOptions {
    fn default() -> Self {
        let settings = Settings { marking: Marking::Lenient, ..Settings::usual(Game::Quiz) };
        Self { settings, pace: Pace::default(), retention: None, rounds: None, teaches: false }
    }
}

/// Each deck in each direction that is reviewed, and their cards for today. `progress` hears how much of
/// an Anki package's log has been taken over.
pub fn line_up(
    options: &ReviewOptions,
    decks: ReviewDecks,
    environment: &mut Environment,
    progress: &dyn Fn(usize, usize),
) -> (Vec<LoadedDeck>, Lineup) {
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
    for loaded in decks {
        let Some(study) = saver.write(|store| store.study(&loaded, now, progress)) else {
            continue;
        };
        for notice in notices_of(&loaded, &study, options.settings.shows_media) {
            saver.notify(notice);
        }
        let mut pace = options.pace.over(loaded.pace);
        if !is_named {
            pace.new = Some(0);
        }
        let first = all_directions.len();
        all_directions.extend(directions(loaded, &study, pace, is_named));
        let directions = all_directions.iter().enumerate().skip(first).collect();
        let Lineup { due, new, later, held_back } =
            Plan { directions, study: &study, pace, settings: options.settings, today: now.day }
                .lineup();
        all.due.extend(due);
        all.new.extend(new);
        all.later.extend(later);
        all.held_back += held_back;
    }
    if let Some(limit) = options.pace.limit
        && !is_named
    {
        let done = saver.read(|store| store.reviewed_on(now.day)).unwrap_or(0);
        all.limit(limit.saturating_sub(done), now.day);
    }
    (all_directions, all)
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
