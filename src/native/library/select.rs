//! Which cards of a list are played, and which way round: `--tag` and `--reverse`.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use crate::engine::deck::{Card, Deck, LONGEST_ANSWER};
use crate::engine::letters::{Alphabet, clean};
use crate::formats::ReadOptions;

/// The chosen cards, with where each is in `whole`. Nothing, if that is all of it as it is.
pub fn cards(whole: &Deck, options: &ReadOptions) -> Result<Option<(Deck, Vec<usize>)>> {
    // To name the language of the clues is to ask for answers in it.
    let wanted = options.language.as_deref().map(Alphabet::named);
    let in_clue_language = wanted.is_some_and(|wanted| {
        wanted.tag() == whole.clue_alphabet.tag() && wanted.tag() != whole.alphabet.tag()
    });
    let reverse = options.reverse || in_clue_language;
    if !reverse && options.tags.is_empty() {
        return Ok(None);
    }
    let (mut deck, mut origins) = (whole.emptied(), Vec::new());
    if reverse {
        std::mem::swap(&mut deck.alphabet, &mut deck.clue_alphabet);
        (deck.reversed, deck.titles) = (true, false);
    }
    let wanted: Vec<String> = options.tags.iter().map(|tag| levels(&clean(tag))).collect();
    let is_wanted = |group: String| wanted.iter().any(|tag| levels(&group).contains(tag));
    let mut tagged = 0;
    for (origin, card) in whole.cards().enumerate() {
        if !wanted.is_empty() && !groups(whole, &card).any(is_wanted) {
            continue;
        }
        tagged += 1;
        let card = if reverse { card.reversed() } else { Some(card) };
        if let Some(card) = card.filter(|card| card.answer.chars().count() <= LONGEST_ANSWER) {
            deck.push(&card);
            origins.push(origin);
        }
    }
    ensure!(
        tagged > 0,
        "no card has the tag \"{}\"; {}",
        options.tags.join("\" or \""),
        tags_of(whole)
    );
    ensure!(
        !deck.is_empty(),
        "its cards have no clues to swap with their answers; leave out --reverse"
    );
    Ok(Some((deck, origins)))
}

/// A tag in a form in which one holds another if it has the same levels: `French` is in
/// `Languages::French`.
fn levels(tag: &str) -> String {
    format!("::{}::", tag.to_lowercase())
}

/// Every group that a card is in.
fn groups(deck: &Deck, card: &Card) -> impl Iterator<Item = String> + use<> {
    let shared_clue = card.clue.clone().filter(|clue| deck.is_category(clue));
    card.tags.clone().into_iter().chain(card.genre.clone()).chain(shared_clue)
}

/// The way out of a wrong tag: some of those that the deck has.
fn tags_of(deck: &Deck) -> String {
    let tags: BTreeSet<String> = deck.cards().flat_map(|card| groups(deck, &card)).collect();
    match tags.into_iter().take(30).collect::<Vec<_>>() {
        tags if tags.is_empty() => "it has no tags, so leave out --tag".to_owned(),
        tags => format!("try one of: {}", tags.join(", ")),
    }
}
