//! The line above pasted words, such as `Year 8 French: Week 3`. A file has a name of its own, but a paste has only this.

use std::sync::Arc;

use crate::decks::LoadedDeck;
use crate::engine::deck::Deck;
use crate::engine::letters::clean;
use crate::formats::report::{Place, Skip, Skipped};
use crate::library::LONGEST_NAME;

/// The line above some cards.
pub struct Title {
    /// Its place among the skipped rows.
    row: usize,
    /// What it calls their list.
    pub name: String,
    /// What sets them apart from cards that come later.
    tag: String,
}

impl Title {
    /// That of a list that was read from some text: the last title or heading, if that stands over all the cards.
    pub fn find(loaded: &LoadedDeck, text: &str) -> Option<Self> {
        let skipped = &loaded.report.skipped;
        let is_over_cards = |row: &Skipped| {
            let kinds = [Skip::TitleRow, Skip::LikelyTitleRow, Skip::Heading];
            kinds.contains(&row.reason) && row.next_card < loaded.whole.len()
        };
        let row = skipped.iter().rposition(is_over_cards)?;
        let Skipped { place: Place::Line(line), next_card: 0, .. } = skipped[row] else {
            return None;
        };
        let line = text.lines().nth(line - 1)?.replace('\t', " ");
        let line = clean(line.trim_matches(['#', '*', ':', ';', ' ']));
        // A greeting or a sentence is no title.
        if line.ends_with([',', '.']) || !(1..=LONGEST_NAME).contains(&line.chars().count()) {
            return None;
        }
        let (name, tag) = with_week_apart(&line).unwrap_or((&line, &line));
        Some(Self { row, name: name.to_owned(), tag: tag.to_owned() })
    }

    /// Makes it a heading of its list, and so the tag of the cards.
    pub fn make_heading(&self, loaded: &mut LoadedDeck) {
        let row = &mut loaded.report.skipped[self.row];
        if row.reason != Skip::Heading {
            row.reason = Skip::Heading;
            row.text.clone_from(&self.tag);
            loaded.deck = tagged(&loaded.deck, &self.tag);
            loaded.whole = tagged(&loaded.whole, &self.tag);
        }
    }
}

/// The two parts of a title such as `Year 8 French - Week 3`, whose second has a number.
fn with_week_apart(title: &str) -> Option<(&str, &str)> {
    let splits =
        [" - ", " – ", " — ", ": ", ", "].into_iter().filter_map(|mark| title.split_once(mark));
    let first = splits.min_by_key(|(name, _)| name.len());
    first.filter(|(_, rest)| rest.contains(char::is_numeric))
}

/// The same cards, of which those without a tag have this one.
fn tagged(deck: &Deck, tag: &str) -> Arc<Deck> {
    let mut tagged = deck.emptied();
    for mut card in deck.listed_cards() {
        if card.tags.is_empty() {
            card.tags.push(tag.to_owned());
        }
        tagged.push(&card);
    }
    Arc::new(tagged)
}
