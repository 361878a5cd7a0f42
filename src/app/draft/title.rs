//! The line above pasted words, such as `Year 8 French: Week 3`. A file has a name of its own, but a paste has only this.

use std::sync::Arc;

use crate::decks::LoadedDeck;
use crate::engine::deck::Deck;
use crate::formats::report::{Report, Skip, Skipped};
use crate::library::LONGEST_NAME;

/// The place among a list's skipped rows of its title: a title or a heading that alone stands over all its cards.
fn place_in(loaded: &LoadedDeck) -> Option<usize> {
    let Report { skipped, .. } = &loaded.report;
    let is_over_cards = |row: &Skipped| {
        let kinds = [Skip::TitleRow, Skip::LikelyTitleRow, Skip::Heading];
        kinds.contains(&row.reason) && row.next_card < loaded.whole.len()
    };
    let place = skipped.iter().position(is_over_cards)?;
    let title = &skipped[place];
    let is_alone = !skipped[place + 1..].iter().any(is_over_cards);
    let fits = (1..=LONGEST_NAME).contains(&title.text.chars().count());
    (is_alone && fits && title.next_card == 0).then_some(place)
}

/// The title of a list, if it has one.
pub fn of(loaded: &LoadedDeck) -> Option<&str> {
    let text = &loaded.report.skipped[place_in(loaded)?].text;
    Some(text.trim_matches(['#', '*', ':', ' ']))
}

/// Makes a list's title a heading, and so the tag of its cards, which sets them apart from any that come later.
pub fn make_heading(loaded: &mut LoadedDeck) {
    let (Some(place), Some(title)) = (place_in(loaded), of(loaded).map(String::from)) else {
        return;
    };
    let row = &mut loaded.report.skipped[place];
    if std::mem::replace(&mut row.reason, Skip::Heading) != Skip::Heading {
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
