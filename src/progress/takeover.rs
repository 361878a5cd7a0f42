//! Takes over what Anki knows of a package's cards: at first all of it, and later what is newer.

use std::collections::{BTreeMap, BTreeSet};

use fsrs::{FSRS, MemoryState};
use hashbrown::HashMap;
use rusqlite::{Connection, params};

use super::day::{Day, Now, calendar_day};
use super::error::Result;
use super::memory::Memory;
use super::rounds::REVIEW;
use super::schedule::{Grade, Schedule};
use super::{Direction, Id, anki_decks, presets, query, suspensions};
use crate::decks::RETENTION;
use crate::formats::anki_history::{Answer, Asked, Happening, History, Logged, StoredCard};

/// A `due` above this is a Unix time, and not a number of days.
const LATEST_DAY: i64 = 1_000_000;

/// What was taken over.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TakenOver {
    /// How many cards got their schedules.
    pub cards: usize,
    /// How many reviews were added.
    pub reviews: usize,
    /// How many cards were suspended.
    pub suspended: usize,
    /// How many studied cards were left out, since another asks the same.
    pub doubles: usize,
}

/// One of Anki's cards as it was last taken over.
#[derive(Clone, Copy, Default)]
struct Taken {
    /// When Anki had last changed it.
    changed: i64,
    checksum: u32,
    /// The time of its last line in the log.
    last_logged: i64,
    is_suspended: bool,
    /// Its id in Anki.
    id: Option<i64>,
    /// That of its note. Versions before 7 stored none.
    note: Option<i64>,
}

impl Taken {
    /// Whether it was taken from a card, which is as it was then.
    fn is_same_as(&self, card: &StoredCard) -> bool {
        (card.changed, checksum(card)) == (self.changed, self.checksum)
    }

    /// Whether it was taken from a card, as far as can be told.
    fn is_of(&self, card: &StoredCard) -> bool {
        self.id.map_or_else(|| self.is_same_as(card), |id| id == card.id)
    }
}

/// One of Anki's cards that has changed since then.
struct Newer<'h> {
    asked: &'h Asked,
    direction: Direction,
    taken: Taken,
    /// The time of its last line in the log now.
    last_logged: i64,
    /// Its answers since it was last new, with their days.
    answers: Vec<(Day, Answer)>,
    /// Whether it is as it was, and is only taken again since an earlier version took less of it.
    is_as_before: bool,
}

/// Gives what one of a package's cards is saved as, if it is.
pub(super) type SavedAs<'a> = &'a dyn Fn(&Asked) -> Option<Direction>;

/// Takes over a package's history, and says what was new in it.
pub(super) fn run(
    db: &Connection,
    deck: Id,
    saved_as: SavedAs,
    history: &History,
    now: Now,
    progress: &dyn Fn(usize, usize),
) -> Result<Option<TakenOver>> {
    anki_decks::take(db, deck, history)?;
    let now = anki_decks::now_in(db, Some(deck), now)?;
    let mut done = TakenOver::default();
    let mut newer = newer_cards(db, deck, saved_as, history, &mut done)?;
    if newer.is_empty() {
        return Ok(None);
    }
    // With less than these 32 MB, years of reviews keep spilling their index to disk.
    db.pragma_update(None, "cache_size", -32_000)?;
    let models = take_presets(db, deck, history)?;
    let own_reviews = own_reviews(db, deck)?;
    // A collection with a damaged log or date still gives what its cards say.
    let log = history.log().unwrap_or_default();
    done.reviews = take_log(db, &log, &mut newer, &own_reviews, now, progress)?;
    let (created, offset) = history.creation().unwrap_or((now.time, None));
    let first_day = calendar_day(created, offset.unwrap_or(now.offset));
    let usual = Memory { model: FSRS::default(), past_retention: RETENTION };

    for Newer { asked, direction, taken, last_logged, answers, is_as_before } in newer {
        let (card, reversed) = direction;
        let stored = &asked.stored;
        let last_in_anki = stored.last_review.unwrap_or(0).max(last_logged / 1000);
        if own_reviews
            .get(&direction)
            .and_then(BTreeSet::last)
            .is_none_or(|&own| own < last_in_anki)
        {
            let memory = models.get(&asked.preset).unwrap_or(&usual);
            let schedule = schedule(stored, &answers, memory, first_day, now);
            done.cards += usize::from(schedule.is_some() && !is_as_before);
            Schedule::write(db, card, reversed, schedule)?;
        }
        if stored.is_suspended != taken.is_suspended {
            done.suspended += usize::from(stored.is_suspended);
            suspensions::set(db, direction, stored.is_suspended)?;
        }
        let preset = if models.contains_key(&asked.preset) { asked.preset } else { 0 };
        db.prepare_cached("UPDATE cards SET preset = ? WHERE id = ?")?.execute([preset, card])?;
        let seen = params![
            card,
            reversed,
            stored.changed,
            checksum(stored),
            last_logged.max(taken.last_logged),
            stored.is_suspended,
            stored.id,
            stored.due,
            stored.note,
            stored.deck,
            asked.is_turned
        ];
        db.prepare_cached("REPLACE INTO anki_cards VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")?
            .execute(seen)?;
    }
    Ok(if done.cards + done.reviews + done.suspended > 0 { Some(done) } else { None })
}

/// A number that changes when a card is reviewed, moved or suspended. It is stored, so the text that
/// it is made from must stay as it is.
pub(super) fn checksum(card: &StoredCard) -> u32 {
    let StoredCard { due, interval, is_new, is_suspended, .. } = card;
    let last_review = match card.last_review {
        Some(time) => format!("Some({time})"),
        None => "None".to_owned(),
    };
    let text = format!("({due}, {interval}, {is_new}, {is_suspended}, {last_review})");
    crc32fast::hash(text.as_bytes())
}

/// Those of Anki's cards that have changed since they were taken over. Of several that ask the
/// same, one that is being studied stands for all: the same as before, or else the one that fits best.
fn newer_cards<'h>(
    db: &Connection,
    deck: Id,
    saved_as: SavedAs,
    history: &'h History,
    done: &mut TakenOver,
) -> Result<Vec<Newer<'h>>> {
    let sql = "SELECT card, reversed, changed, checksum, last_logged, suspended, anki_id, note
               FROM anki_cards JOIN cards ON id = card WHERE deck = ?";
    let all_taken: HashMap<Direction, Taken> = query::all(db, sql, [deck], |row| {
        let (card, reversed, changed, checksum, last_logged, is_suspended, id, note) =
            row.try_into()?;
        Ok(((card, reversed), Taken { changed, checksum, last_logged, is_suspended, id, note }))
    })?;

    let mut chosen: BTreeMap<Direction, &Asked> = BTreeMap::new();
    for asked in &history.cards {
        let Some(direction) = saved_as(asked) else { continue };
        let best = chosen.entry(direction).or_insert(asked);
        if best.stored.id != asked.stored.id && !best.stored.is_new && !asked.stored.is_new {
            done.doubles += 1;
        }
        let rank = |Asked { stored, is_exact, .. }: &Asked| {
            let was_taken = all_taken.get(&direction).is_some_and(|taken| taken.is_of(stored));
            (stored.is_suspended, stored.is_new, !was_taken, !is_exact)
        };
        if rank(asked) < rank(best) {
            *best = asked;
        }
    }

    let mut newer = Vec::new();
    for (direction, asked) in chosen {
        let taken = all_taken.get(&direction);
        let stored = &asked.stored;
        let is_as_before = taken.is_some_and(|taken| taken.is_same_as(stored));
        let is_newer = taken.is_none_or(|taken| stored.changed >= taken.changed && !is_as_before);
        let taken = taken.copied().unwrap_or_default();
        if is_newer || (is_as_before && taken.note.is_none()) {
            let answers = Vec::new();
            newer.push(Newer { asked, direction, taken, last_logged: 0, answers, is_as_before });
        } else if taken.id != Some(stored.id) {
            // Anki may give a card other ids when it imports it.
            let update = "UPDATE anki_cards SET (anki_id, place, note, anki_deck) = (?, ?, ?, ?)
                          WHERE card = ? AND reversed = ?";
            let (card, reversed) = direction;
            let values = (stored.id, stored.due, stored.note, stored.deck, card, reversed);
            db.prepare_cached(update)?.execute(values)?;
        }
    }
    Ok(newer)
}

/// Saves the presets, and gives the model of each. Weights that were fitted here stay until Anki's
/// own change.
fn take_presets(db: &Connection, deck: Id, history: &History) -> Result<BTreeMap<i64, Memory>> {
    let mut models = BTreeMap::new();
    for (id, preset) in history.presets().unwrap_or_default() {
        let weights = serde_json::to_string(preset.weights())?;
        let retention = presets::if_sound(preset.retention);
        db.execute(
            "INSERT INTO presets VALUES (?1, ?2, ?3, ?4, ?3, 0) ON CONFLICT DO UPDATE
             SET weights = iif(anki_weights = ?3, weights, ?3), retention = ?4, anki_weights = ?3,
                 version = version + 1
             WHERE (anki_weights, retention) IS NOT (?3, ?4)",
            params![deck, id, weights, retention],
        )?;
        let past_retention = presets::if_sound(preset.past_retention).unwrap_or(RETENTION);
        models.insert(id, Memory { model: presets::model(&weights), past_retention });
    }
    Ok(models)
}

/// When each card of a deck was reviewed here, in Unix seconds.
fn own_reviews(db: &Connection, deck: Id) -> Result<HashMap<Direction, BTreeSet<i64>>> {
    let sql = "SELECT card, reversed, time FROM rounds JOIN cards ON cards.id = card
               WHERE deck = ? AND grade AND NOT from_anki";
    let reviews: Vec<(Id, bool, i64)> = query::all(db, sql, [deck], |row| row.try_into())?;
    let mut times: HashMap<Direction, BTreeSet<i64>> = HashMap::new();
    for (card, reversed, time) in reviews {
        times.entry((card, reversed)).or_default().insert(time);
    }
    Ok(times)
}

/// Adds the reviews in a log that have not been taken yet, and counts them. It also fills in each
/// card's answers and the time of its last line.
fn take_log(
    db: &Connection,
    log: &[Logged],
    cards: &mut [Newer],
    own_reviews: &HashMap<Direction, BTreeSet<i64>>,
    now: Now,
    progress: &dyn Fn(usize, usize),
) -> Result<usize> {
    let places: HashMap<i64, usize> =
        cards.iter().enumerate().map(|(at, card)| (card.asked.stored.id, at)).collect();
    let mut insert = db.prepare(
        "INSERT INTO rounds (card, reversed, game, time, day, won, missed, misses, hints, grade,
                             from_anki)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6 > 1, ?6 = 1, 0, 0, ?6, 1)",
    )?;
    let mut added = 0;
    for (done, line) in log.iter().enumerate() {
        if done % 5000 == 0 {
            progress(done, log.len());
        }
        let Some(card) = places.get(&line.card).map(|&at| &mut cards[at]) else { continue };
        card.last_logged = line.time;
        match line.what {
            Happening::Graded(answer) => {
                let (id, reversed) = card.direction;
                let time = line.time / 1000;
                let day = now.day_of(time);
                card.answers.push((day, answer));
                // A review that went from here to Anki has come back.
                let is_own =
                    own_reviews.get(&card.direction).is_some_and(|times| times.contains(&time));
                if line.time > card.taken.last_logged && !is_own {
                    added +=
                        insert.execute(params![id, reversed, REVIEW, time, day, answer.grade])?;
                }
            }
            Happening::Reset => card.answers.clear(),
            Happening::Other => {}
        }
    }
    Ok(added)
}

/// The schedule of one of Anki's cards, unless it is new. Its collection was made on `created`.
fn schedule(
    card: &StoredCard,
    answers: &[(Day, Answer)],
    memory: &Memory,
    created: Day,
    now: Now,
) -> Option<Schedule> {
    if card.is_new {
        return None;
    }
    let due_day = if card.due > LATEST_DAY {
        now.day_of(card.due)
    } else {
        created + card.due.max(-LATEST_DAY)
    };
    let interval = card.interval.clamp(1, LATEST_DAY);
    let logged = answers.last().map(|&(day, _)| day);
    let last_day = logged
        .or(card.last_review.map(|time| now.day_of(time)))
        .unwrap_or((due_day - interval).min(now.day));

    let stored = card.memory.map(|(stability, difficulty)| MemoryState { stability, difficulty });
    let memory = stored.or_else(|| memory.of(card, answers))?;
    Some(Schedule {
        stability: memory.stability.clamp(0.001, 36_500.0),
        difficulty: memory.difficulty.clamp(1.0, 10.0),
        reviews: answers.len().max(1) as u32,
        grade: answers.last().map_or(Grade::Good, |(_, last)| Grade::numbered(last.grade)),
        first_day: answers.first().map_or(last_day - 1, |&(day, _)| day),
        last_day,
        due_day,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_checksum_is_what_released_databases_hold() {
        let mut card =
            StoredCard { due: 412, interval: 30, is_suspended: true, ..StoredCard::default() };
        assert_eq!(checksum(&card), 1311802765);
        card.last_review = Some(1_700_000_000);
        assert_eq!(checksum(&card), 2800932654);
    }
}
