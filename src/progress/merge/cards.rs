//! Which of our decks and cards each of theirs is. Those that we lack are saved.

use hashbrown::{HashMap, HashSet};
use rusqlite::{Connection, params};

use crate::decks::{BUILTIN, CardId, KEPT};
use crate::engine::letters::clean;
use crate::progress::error::Result;
use crate::progress::files::ELSEWHERE;
use crate::progress::{Id, cards, query};

/// Our id for each of their cards. The tables `deck_pairs` and `card_pairs` have the same for SQL.
pub struct Pairs {
    /// The ids.
    pub cards: HashMap<Id, Id>,
    /// The addresses of the lists and built-in decks that got new cards.
    pub grown: HashSet<String>,
}

/// A saved deck of either side.
struct Deck {
    id: Id,
    /// Its address, on whichever device that is.
    address: String,
    part: String,
    name: String,
    list: Option<String>,
}

impl Deck {
    /// What it is known by on every device.
    fn key(&self) -> (&str, &str) {
        self.list.as_deref().map_or((&self.address, &self.part), |list| (list, ""))
    }
}

/// The decks of one side.
fn decks(db: &Connection, side: &str) -> Result<Vec<Deck>> {
    let sql = format!("SELECT id, address, part, name, list FROM {side}.decks ORDER BY id");
    query::all(db, &sql, [], |row| {
        let (id, address, part, name, list): (_, String, _, _, _) = row.try_into()?;
        let address = address.trim_start_matches(ELSEWHERE).to_owned();
        Ok(Deck { id, address, part, name, list })
    })
}

/// A saved card of either side.
struct Card {
    id: Id,
    kept_id: CardId,
    answer: String,
    clue: String,
    listed: bool,
}

impl Card {
    /// Its two sides.
    fn sides(&self) -> (&str, &str) {
        (&self.answer, &self.clue)
    }

    /// What it is known by: its id in a list, or else its text.
    fn key(&self) -> (CardId, (&str, &str)) {
        if self.kept_id == 0 { (0, self.sides()) } else { (self.kept_id, ("", "")) }
    }
}

/// The cards of a deck of one side.
fn cards_of(db: &Connection, side: &str, deck: Id) -> Result<Vec<Card>> {
    let sql = format!(
        "SELECT id, kept_id, answer, clue, listed FROM {side}.cards WHERE deck = ? ORDER BY id"
    );
    query::all(db, &sql, [deck], |row| {
        let (id, kept_id, answer, clue, listed) = row.try_into()?;
        Ok(Card { id, kept_id, answer, clue, listed })
    })
}

/// Pairs their decks and cards with ours.
pub fn pair(db: &Connection) -> Result<Pairs> {
    db.execute_batch(
        "CREATE TEMP TABLE deck_pairs (theirs INTEGER PRIMARY KEY, ours INTEGER);
         CREATE TEMP TABLE card_pairs (theirs INTEGER PRIMARY KEY, ours INTEGER)",
    )?;
    let mut pairs = Pairs { cards: HashMap::new(), grown: HashSet::new() };
    for theirs in decks(db, "theirs")? {
        // Two of theirs are one of ours if they are files at one path on two devices.
        let our_decks = decks(db, "main")?;
        let own = our_decks.iter().find(|ours| ours.key() == theirs.key());
        let deck = own.map_or_else(|| add_deck(db, &theirs), |own| Ok(own.id))?;
        db.execute("INSERT INTO deck_pairs VALUES (?, ?)", [theirs.id, deck])?;

        let their_cards = cards_of(db, "theirs", theirs.id)?;
        let mut found = same_cards(&their_cards, &cards_of(db, "main", deck)?);
        // When a file was kept, the cards that its list did not take stayed with the file.
        let is_the_file = |ours: &&Deck| {
            ours.list.is_none() && (&ours.address, &ours.part) == (&theirs.address, &theirs.part)
        };
        if let Some(file) = our_decks.iter().find(is_the_file) {
            let left = same_cards(&their_cards, &cards_of(db, "main", file.id)?);
            for ((found, left), card) in found.iter_mut().zip(left).zip(&their_cards) {
                *found = found.or(left.filter(|_| card.kept_id == 0));
            }
        }
        let is_builtin = theirs.address.starts_with(BUILTIN);
        for (card, found) in their_cards.iter().zip(found) {
            let id = match found {
                Some(id) => id,
                None => {
                    pairs.grown.get_or_insert_with(theirs.key().0, str::to_owned);
                    cards::insert(db, deck, card.kept_id, card.sides(), card.listed && is_builtin)?
                }
            };
            let give_id =
                "UPDATE main.cards SET kept_id = ?1 WHERE id = ?2 AND kept_id = 0 AND ?1 > 0";
            if db.prepare_cached(give_id)?.execute([card.kept_id, id])? > 0 {
                pairs.grown.get_or_insert_with(theirs.key().0, str::to_owned);
            }
            db.prepare_cached("INSERT INTO card_pairs VALUES (?, ?)")?.execute([card.id, id])?;
            pairs.cards.insert(card.id, id);
        }
    }
    Ok(pairs)
}

/// Saves one of their decks.
fn add_deck(db: &Connection, deck: &Deck) -> Result<Id> {
    let (address, part) = deck.key();
    let is_file =
        deck.list.is_some() || !(address.starts_with(BUILTIN) || address.starts_with(KEPT));
    let address = if is_file { format!("{ELSEWHERE}{address}") } else { address.to_owned() };
    let insert = "INSERT INTO main.decks (address, part, name, options, fingerprint, list)
                  VALUES (?, ?, ?, '{}', -1, ?)";
    Ok(db.prepare(insert)?.insert(params![address, part, clean(&deck.name), deck.list])?)
}

/// Our id for each of their cards of one deck, if we have it. One that is in no list on one side goes by its text.
fn same_cards(theirs: &[Card], ours: &[Card]) -> Vec<Option<Id>> {
    let mut by_key: HashMap<_, &Card> = ours.iter().map(|card| (card.key(), card)).collect();
    let mut found: Vec<Option<Id>> =
        theirs.iter().map(|card| Some(by_key.remove(&card.key())?.id)).collect();
    let left = ours.iter().filter(|card| by_key.contains_key(&card.key()));
    let mut by_text: HashMap<_, &Card> = left.map(|card| (card.sides(), card)).collect();
    for (card, found) in theirs.iter().zip(&mut found).filter(|(_, found)| found.is_none()) {
        if by_text.get(&card.sides()).is_some_and(|own| own.kept_id == 0 || card.kept_id == 0) {
            *found = by_text.remove(&card.sides()).map(|own| own.id);
        }
    }
    found
}
