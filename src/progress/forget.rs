//! Forgetting a deck's history.

use super::error::Result;
use super::{Id, Store, cards, copies, identity};
use crate::decks::LoadedDeck;

impl Store {
    /// Deletes all that is saved of a deck. If its list is given, that will not start again from
    /// the history of another.
    pub fn forget(&mut self, deck: Option<Id>, list: Option<&LoadedDeck>) -> Result<()> {
        let change = self.db.transaction()?;
        let keep_last_id = "UPDATE forgotten
                            SET last_card = max(last_card, ifnull((SELECT max(id) FROM cards), 0))";
        change.execute(keep_last_id, [])?;
        change.execute("DELETE FROM decks WHERE id = ? AND list IS NULL", [deck])?;
        // A file that has been in a backup must stay the list that other devices know.
        for table in ["cards", "positions", "presets", "anki_decks", "dailies"] {
            change.execute(&format!("DELETE FROM {table} WHERE deck = ?"), [deck])?;
        }
        let reset =
            "UPDATE decks SET (fingerprint, seed, origin, list_checksum) = (-1, NULL, NULL, NULL)
                     WHERE id = ?";
        let stays = change.execute(reset, [deck])? > 0;
        if let Some(loaded) = list
            && copies::original(&change, deck, loaded)?.is_some()
        {
            let deck = match deck.filter(|_| stays) {
                Some(deck) => deck,
                None => identity::create(&change, loaded)?,
            };
            identity::refresh(&change, deck, loaded)?;
            cards::all_ids(&change, deck, loaded)?;
            copies::settle(&change, deck)?;
        }
        Ok(change.commit()?)
    }
}
