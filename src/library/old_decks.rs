//! Lists for the decks of which only the history is at hand: a file that is gone, or one in the `progress.db` of a
//! release that had no lists. Their saved cards have an answer and a clue, which is enough to review them.

use hashbrown::{HashMap, HashSet};

use super::error::Result;
use super::ids::CardIds;
use super::list::{Entry, List, ListId};
use super::names::fit_name;
use super::{Library, log, places};
use crate::decks::CardId;
use crate::engine::deck::{Card, Deck};
use crate::engine::letters::Alphabet;
use crate::progress::files::FileDeck;
use crate::progress::matching::{self, Saved};
use crate::progress::{Id, Store};

/// A list that a deck may be, with every text that its cards have had.
struct Candidate {
    id: ListId,
    is_removed: bool,
    /// How many cards it has now.
    card_count: usize,
    texts: Deck,
    /// The card of each text.
    cards: Vec<CardId>,
}

impl Library {
    /// Gives a list to each deck of a `store` that has history and no list. If that store is another's, the list is
    /// one of ours where the deck plainly is that.
    pub(super) fn give_lists(&self, store: &Store) -> Result<()> {
        let db = store.database();
        let mut decks = store.file_decks()?;
        decks.retain(|deck| deck.list.is_none());
        if decks.is_empty() {
            return Ok(());
        }
        let mut candidates = Vec::new();
        for list in log::summaries(self.db())? {
            if !log::is_taken(db, list.id)? {
                candidates.push(self.candidate(list.id, list.properties.is_removed)?);
            }
        }
        for deck in decks {
            let saved = store.saved_cards(deck.id)?;
            let played = store.cards_with_history(deck.id)?;
            if played.is_empty() {
                continue;
            }
            let (mut list, linked);
            if let Some(at) = self.likest(store, &deck, &saved, &candidates)? {
                (list, linked) =
                    self.as_candidate(store, &saved, &played, &candidates.remove(at))?;
                places::settle(&mut list.entries);
                log::write_first_rows(db, &list)?;
            } else if saved.iter().any(|card| card.listed && played.contains(&card.id)) {
                (list, linked) = as_new_list(store, &deck, &saved)?;
                places::settle(&mut list.entries);
                log::write_new(db, &list, self.stamp_after(log::latest_stamp(db, list.id)?))?;
            } else {
                continue;
            }
            store.link(deck.id, &list.id.to_string(), None, &linked)?;
        }
        Ok(())
    }

    /// One of our lists as a candidate.
    fn candidate(&self, id: ListId, is_removed: bool) -> Result<Candidate> {
        let card_count = self.card_count(id)?;
        let mut candidate =
            Candidate { id, is_removed, card_count, texts: Deck::default(), cards: Vec::new() };
        for (card, answer, clue) in log::all_texts(self.db(), id)? {
            candidate.texts.push(&Card { answer, clue, ..Card::default() });
            candidate.cards.push(card);
        }
        Ok(candidate)
    }

    /// The place of the candidate that a deck is, if it is any. Over half of the larger of the two must be in the
    /// other. If they have a round in common, over half of the smaller will do.
    fn likest(
        &self,
        store: &Store,
        deck: &FileDeck,
        saved: &[Saved],
        candidates: &[Candidate],
    ) -> Result<Option<usize>> {
        let listed = saved.iter().filter(|card| card.listed).count();
        let mut times = None;
        let mut best = None;
        for (at, candidate) in candidates.iter().enumerate() {
            let cards = matching::shared(saved, &candidate.texts);
            if cards == 0 || cards * 2 <= listed.min(candidate.card_count) {
                continue;
            }
            let times = match &mut times {
                Some(times) => times,
                none => none.insert(store.round_times(deck.id)?),
            };
            let rounds = match self.store.deck_of_list(&candidate.id.to_string())? {
                Some(own) => self.store.round_times(own)?.intersection(times).count(),
                None => 0,
            };
            if rounds > 0 || (cards * 2 > listed.max(candidate.card_count) && !candidate.is_removed)
            {
                best = best.max(Some((rounds, cards, at)));
            }
        }
        Ok(best.map(|(_, _, at)| at))
    }

    /// The id of each saved card in a candidate, and a list of those that were played and that it has never had.
    fn as_candidate(
        &self,
        store: &Store,
        saved: &[Saved],
        played: &HashSet<Id>,
        candidate: &Candidate,
    ) -> Result<(List, Vec<(Id, CardId)>)> {
        let mut linked: HashMap<CardId, Id> = HashMap::new();
        let mut lacked = Vec::new();
        for (card, found) in saved.iter().zip(matching::after_edits(saved, &candidate.texts)) {
            match found.filter(|found| !linked.contains_key(&candidate.cards[found.card])) {
                Some(found) => {
                    linked.insert(candidate.cards[found.card], card.id);
                    if found.is_turned {
                        store.turn(card.id)?;
                    }
                }
                None if card.listed && played.contains(&card.id) => lacked.push(card),
                None => {}
            }
        }
        // A card that has left the file here since is still saved here, and the merge finds it by its text.
        if let Some(own) = self.store.deck_of_list(&candidate.id.to_string())? {
            let own = self.store.saved_cards(own)?;
            let known: HashSet<_> = own.iter().map(|card| (&card.answer, &card.clue)).collect();
            lacked.retain(|card| !known.contains(&(&card.answer, &card.clue)));
        }
        let mut list = List::empty(candidate.id);
        let mut ids = CardIds::new(&list, candidate.cards.iter().copied());
        for (card, place) in lacked.into_iter().zip(candidate.cards.len() + 1..) {
            let id = ids.next((&card.answer, &card.clue));
            list.entries.push(Entry { id, place: place as f64, ..Entry::own(&card_of(card)) });
            linked.insert(id, card.id);
        }
        Ok((list, linked.into_iter().map(|(id, card)| (card, id)).collect()))
    }
}

/// A saved card as a list's.
fn card_of(saved: &Saved) -> Card {
    let clue = Some(saved.clue.clone()).filter(|clue| !clue.is_empty());
    Card { answer: saved.answer.clone(), clue, ..Card::default() }
}

/// The list of the saved cards that were last in a deck's file, and the id of each in that.
fn as_new_list(
    store: &Store,
    deck: &FileDeck,
    saved: &[Saved],
) -> Result<(List, Vec<(Id, CardId)>)> {
    let listed = || saved.iter().filter(|card| card.listed);
    let mut list = List::empty(ListId(0));
    list.entries = listed().map(|card| Entry::from_file(&card_of(card))).collect();
    list.give_card_ids();
    list.properties.name = fit_name(&deck.list_name());
    list.properties.is_of_file = true;
    list.properties.language = deck
        .options
        .language
        .as_deref()
        .and_then(|name| Alphabet::named(name).tag().map(String::from));
    list.properties.reading = deck.options.clone();
    for id in list.possible_ids() {
        list.id = id;
        if !log::is_taken(store.database(), id)? && store.deck_of_list(&id.to_string())?.is_none() {
            break;
        }
    }
    let linked = listed().zip(&list.entries).map(|(card, entry)| (card.id, entry.id)).collect();
    Ok((list, linked))
}
