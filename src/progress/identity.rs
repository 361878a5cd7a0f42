//! Knows a deck and its cards again after the file is moved, reordered or edited.

use hashbrown::HashMap;
use rusqlite::{Connection, OptionalExtension, params};

use super::error::Result;
use super::rereading::{self, words_of};
use crate::decks::LoadedDeck;
use crate::engine::deck::Deck;

/// A row's id.
pub type Id = i64;

/// Says whether there is still a file at a deck's address.
pub type FileExists = fn(&str) -> bool;

/// Every card of a deck up to this size is saved, played or not, so that the deck can be known
/// again and a new card told from an edited one. Of a dictionary, only played cards are.
const KEPT_WHOLE: usize = 20_000;

/// A card as it was last seen.
struct Saved {
    id: Id,
    answer: String,
    clue: String,
    /// Whether it was in the file then.
    listed: bool,
}

/// Which part of a file a deck is. Other columns or another sheet hold other cards.
fn part(loaded: &LoadedDeck) -> String {
    let options = [&loaded.options.sheet, &loaded.options.columns];
    options
        .map(|option| option.as_deref().unwrap_or_default().to_lowercase())
        .join("\t")
        .trim_end()
        .to_owned()
}

/// The saved cards of a deck.
fn saved_cards(db: &Connection, deck: Id) -> Result<Vec<Saved>> {
    let mut query =
        db.prepare_cached("SELECT id, answer, clue, listed FROM cards WHERE deck = ?")?;
    let card = |row: &rusqlite::Row| {
        Ok(Saved { id: row.get(0)?, answer: row.get(1)?, clue: row.get(2)?, listed: row.get(3)? })
    };
    Ok(query.query_map([deck], card)?.collect::<rusqlite::Result<_>>()?)
}

/// For each card of `deck`, the place in `saved` of the one with the same answer and clue.
fn unchanged(saved: &[Saved], deck: &Deck) -> Vec<Option<u32>> {
    let places: HashMap<(&str, &str), u32> =
        saved.iter().zip(0..).map(|(card, at)| ((&*card.answer, &*card.clue), at)).collect();
    (0..deck.len()).map(|card| places.get(&(deck.answer(card), deck.clue(card))).copied()).collect()
}

/// The saved deck that `loaded` is, under its own address or an earlier one.
pub fn find(db: &Connection, loaded: &LoadedDeck, file_exists: FileExists) -> Result<Option<Id>> {
    let by_address = db.query_row(
        "SELECT id FROM decks WHERE address = ? AND part = ?",
        [&loaded.address, &part(loaded)],
        |row| row.get(0),
    );
    if let Some(id) = by_address.optional()? {
        return Ok(Some(id));
    }
    if loaded.is_builtin() {
        return Ok(None);
    }
    let same = "SELECT id FROM decks WHERE fingerprint = ? AND address NOT LIKE 'builtin:%'";
    match db.query_row(same, [loaded.whole.fingerprint()], |row| row.get(0)).optional()? {
        Some(id) => Ok(Some(id)),
        None => most_alike(db, loaded, file_exists),
    }
}

/// The saved deck that `loaded` is an edited version of. A file that is gone has moved, if half
/// its cards are here. One that is still there must be nearly alike, as a fresh export is.
fn most_alike(db: &Connection, loaded: &LoadedDeck, file_exists: FileExists) -> Result<Option<Id>> {
    let mut others = db.prepare(
        "SELECT id, address, (SELECT count(*) FROM cards WHERE deck = decks.id AND listed)
         FROM decks WHERE part = ? AND address NOT LIKE 'builtin:%'",
    )?;
    let (deck, mut best) = (&loaded.whole, None);
    for other in others.query_map([part(loaded)], |row| row.try_into())? {
        let (id, address, known): (Id, String, u32) = other?;
        let known = known as usize;
        let needed = if file_exists(&address) {
            (known.max(deck.len()) * 4).div_ceil(5)
        } else {
            known.div_ceil(2).max(deck.len().div_ceil(4))
        };
        if needed <= known {
            let shared = unchanged(&saved_cards(db, id)?, deck).into_iter().flatten().count();
            if shared >= needed {
                best = best.max(Some((shared, id)));
            }
        }
    }
    Ok(best.map(|(_, id)| id))
}

/// The saved deck that `loaded` is, made if need be, and brought up to date with its file.
pub fn claim(db: &Connection, loaded: &LoadedDeck, file_exists: FileExists) -> Result<Id> {
    let id = match find(db, loaded, file_exists)? {
        Some(id) => id,
        None => {
            // No fingerprint is negative, so the new deck counts as changed.
            let insert = "INSERT INTO decks (address, part, name, options, fingerprint)
                          VALUES (?, ?, '', '{}', -1) RETURNING id";
            db.query_row(insert, [&loaded.address, &part(loaded)], |row| row.get(0))?
        }
    };
    refresh(db, id, loaded)
}

/// Brings the saved deck `id` up to date with `loaded`, and gives the id back.
pub fn refresh(db: &Connection, id: Id, loaded: &LoadedDeck) -> Result<Id> {
    let (part, fingerprint) = (part(loaded), loaded.whole.fingerprint());
    let changed = "SELECT fingerprint != ? FROM decks WHERE id = ?";
    if db.query_row(changed, params![fingerprint, id], |row| row.get(0))? {
        follow_edits(db, id, &loaded.whole)?;
        if !loaded.is_builtin() && loaded.whole.len() <= KEPT_WHOLE {
            every_card(db, id, &loaded.whole)?;
        }
    }
    let update = "UPDATE decks SET (address, part, name, fingerprint) = (?2, ?3, ?4, ?5)
                  WHERE id = ?1 AND (address, part, name, fingerprint) != (?2, ?3, ?4, ?5)";
    db.execute(update, params![id, loaded.address, part, loaded.label, fingerprint])?;
    Ok(id)
}

/// Carries each card's history over an edit of its answer or its clue, and notes which cards
/// have left the file or come back.
fn follow_edits(db: &Connection, id: Id, deck: &Deck) -> Result<()> {
    let saved = saved_cards(db, id)?;
    let matches = unchanged(&saved, deck);
    let mut present = vec![false; saved.len()];
    for &at in matches.iter().flatten() {
        present[at as usize] = true;
    }
    let mut fresh = deck.distinct(
        (0..deck.len() as u32).filter(|&card| matches[card as usize].is_none()).collect(),
    );

    for by_clue in [false, true] {
        // An edit is one card gone and one card new that still share a side, and no others.
        let mut sharing: HashMap<&str, (Vec<usize>, Vec<u32>)> = HashMap::new();
        for (at, card) in saved.iter().enumerate().filter(|&(at, card)| card.listed && !present[at])
        {
            sharing.entry(if by_clue { &card.clue } else { &card.answer }).or_default().0.push(at);
        }
        for &card in &fresh {
            let side = if by_clue { deck.clue(card as usize) } else { deck.answer(card as usize) };
            if let Some((_, new)) = sharing.get_mut(side) {
                new.push(card);
            }
        }
        let mut edited = hashbrown::HashSet::new();
        for (side, (gone, new)) in &sharing {
            if let (&[at], &[card]) = (&gone[..], &new[..])
                && !(by_clue && (side.is_empty() || deck.is_category(side)))
            {
                present[at] = rename(db, saved[at].id, deck, card)?;
                edited.insert(card);
            }
        }
        fresh.retain(|card| !edited.contains(card));
    }
    // A better reader may change both sides at once.
    let gone: Vec<usize> =
        (0..saved.len()).filter(|&at| saved[at].listed && !present[at]).collect();
    if !gone.is_empty() && fresh.len() <= KEPT_WHOLE {
        let old: Vec<_> =
            gone.iter().map(|&at| words_of(&saved[at].answer, &saved[at].clue)).collect();
        let new: Vec<_> = fresh
            .iter()
            .map(|&card| words_of(deck.answer(card as usize), deck.clue(card as usize)))
            .collect();
        for (old, new) in rereading::pairs(&old, &new) {
            present[gone[old]] = rename(db, saved[gone[old]].id, deck, fresh[new])?;
        }
    }
    for (card, present) in
        saved.iter().zip(present).filter(|(card, present)| card.listed != *present)
    {
        db.prepare_cached("UPDATE cards SET listed = ? WHERE id = ?")?
            .execute(params![present, card.id])?;
    }
    Ok(())
}

/// Gives a saved card the sides of a card of `deck`, and says whether it could.
fn rename(db: &Connection, id: Id, deck: &Deck, card: u32) -> Result<bool> {
    let mut update =
        db.prepare_cached("UPDATE OR IGNORE cards SET answer = ?, clue = ? WHERE id = ?")?;
    Ok(update.execute(params![deck.answer(card as usize), deck.clue(card as usize), id])? > 0)
}

/// The id of one card of a whole list, which is made if need be.
pub fn card(db: &Connection, id: Id, deck: &Deck, card: usize) -> Result<Id> {
    let upsert = "INSERT INTO cards (deck, answer, clue) VALUES (?, ?, ?)
                  ON CONFLICT DO UPDATE SET listed = 1 RETURNING id";
    Ok(db
        .prepare_cached(upsert)?
        .query_row(params![id, deck.answer(card), deck.clue(card)], |row| row.get(0))?)
}

/// The id of each card of a whole list that has one.
pub fn known_cards(db: &Connection, id: Id, deck: &Deck) -> Result<Vec<Option<Id>>> {
    let saved = saved_cards(db, id)?;
    Ok(unchanged(&saved, deck).into_iter().map(|at| Some(saved[at? as usize].id)).collect())
}

/// The id of each card of a whole list. Those that have none are given one.
pub fn every_card(db: &Connection, id: Id, deck: &Deck) -> Result<Vec<Id>> {
    let known = known_cards(db, id, deck)?.into_iter().enumerate();
    known.map(|(at, known)| known.map_or_else(|| card(db, id, deck, at), Ok)).collect()
}
