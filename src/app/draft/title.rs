//! The line above pasted words, such as `Year 8 French: Week 3`. A file has a name of its own, but a paste has only this.

use std::sync::Arc;

use crate::decks::LoadedDeck;
use crate::engine::deck::Deck;
use crate::engine::letters::clean;
use crate::formats::report::{Place, Skip, Skipped};
use crate::library::LONGEST_NAME;

/// The title of a list that was read from some text, with its place among the skipped rows. It is a title or a heading
/// that alone stands over all the cards.
pub fn find(loaded: &LoadedDeck, text: &str) -> Option<(usize, String)> {
    let skipped = &loaded.report.skipped;
    let is_over_cards = |row: &Skipped| {
        let kinds = [Skip::TitleRow, Skip::LikelyTitleRow, Skip::Heading];
        kinds.contains(&row.reason) && row.next_card < loaded.whole.len()
    };
    let at = skipped.iter().position(is_over_cards)?;
    let Skipped { place: Place::Line(line), next_card: 0, .. } = skipped[at] else { return None };
    let line = text.lines().nth(line - 1)?.replace('\t', " ");
    let title = clean(line.trim_matches(['#', '*', ':', ',', ';', ' '])).into_owned();
    let is_alone = !skipped[at + 1..].iter().any(is_over_cards);
    let fits = (1..=LONGEST_NAME).contains(&title.chars().count());
    (is_alone && fits).then_some((at, title))
}

/// Makes that title a heading, and so the tag of its cards, which sets them apart from any that come later.
pub fn make_heading(loaded: &mut LoadedDeck, text: &str) {
    let Some((at, title)) = find(loaded, text) else { return };
    let row = &mut loaded.report.skipped[at];
    if row.reason != Skip::Heading {
        row.reason = Skip::Heading;
        row.text.clone_from(&title);
        loaded.deck = tagged(&loaded.deck, &title);
        loaded.whole = tagged(&loaded.whole, &title);
    }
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
