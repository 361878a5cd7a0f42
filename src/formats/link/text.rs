//! The text inside a link of version 1: a line of settings, a line with the order of play, and a line for each
//! card. Tabs part the fields, which clean text never holds.

use std::sync::Arc;

use super::Link;
use crate::engine::deck::{Card, Deck, LONGEST_ANSWER};
use crate::engine::letters::{Alphabet, clean};
use crate::engine::settings::{AnswerBy, Game, Marking, Settings};
use crate::formats::limits::MOST_CARDS_IN_LINK;

/// What parts the items of a field that is a list.
const BETWEEN_ITEMS: &str = "\u{1f}";

/// The switch of each way to answer but typing.
const WAYS: [(char, AnswerBy); 4] =
    [('T', AnswerBy::Tiles), ('C', AnswerBy::Choice), ('A', AnswerBy::Any), ('L', AnswerBy::Learn)];

/// The text of a link.
pub fn write(link: &Link) -> String {
    let Link { deck, settings, .. } = link;
    let switches = [
        ('t', deck.titles),
        ('r', deck.reversed),
        ('l', settings.marking == Marking::Lenient),
        ('d', settings.dictates),
        ('g', settings.is_gentle),
        ('h', !link.may_look),
    ];
    let ways = WAYS.map(|(letter, way)| (letter, settings.answer_by == way));
    let letters: String = switches
        .iter()
        .chain(&ways)
        .filter(|(_, is_on)| *is_on)
        .map(|(letter, _)| letter)
        .collect();
    let mut head = [
        &*clean(&deck.name),
        settings.game.id(),
        &settings.guesses.to_string(),
        &link.seed.to_string(),
        &deck.alphabet.full_tag().unwrap_or_default(),
        &deck.clue_alphabet.full_tag().unwrap_or_default(),
        &letters,
        link.interface.as_deref().unwrap_or_default(),
    ]
    .join("\t");
    head.extend(link.homework.map(|number| format!("\t{number}")));
    let order: Vec<String> = link.order.iter().map(usize::to_string).collect();
    let mut lines = vec![head, order.join(" ")];
    lines.extend(deck.listed_cards().map(line_of));
    lines.join("\n")
}

/// The line of a card.
fn line_of(card: Card) -> String {
    let fields = [
        Some(card.answer),
        card.clue,
        Some(card.other_answers.join(BETWEEN_ITEMS)),
        card.reading,
        card.category,
        card.author,
        card.year.map(|year| year.to_string()),
        card.genre,
        card.subtitle,
        card.deck,
        Some(card.other_clues.join(BETWEEN_ITEMS)),
    ];
    fields.map(Option::unwrap_or_default).join("\t").trim_end_matches('\t').to_owned()
}

/// The link that some text describes, unless its settings, its order or an answer could not be played.
pub fn read(text: &str) -> Option<Link> {
    let mut lines = text.split('\n');
    let head: Vec<&str> = lines.next()?.split('\t').collect();
    let [name, game, guesses, seed, language, clue_language, switches, interface, ref rest @ ..] =
        head[..]
    else {
        return None;
    };
    let homework = match rest {
        [] => None,
        [number] => Some(number.parse().ok()?),
        _ => return None,
    };
    let order: Vec<usize> =
        lines.next()?.split(' ').map(|place| place.parse().ok()).collect::<Option<_>>()?;
    let alphabet = |tag| filled(tag).map_or_else(Arc::default, |tag| Alphabet::named(&tag));
    let mut deck = Deck::default();
    deck.name = clean(name).into_owned();
    deck.alphabet = alphabet(language);
    deck.clue_alphabet = alphabet(clue_language);
    deck.titles = switches.contains('t');
    deck.reversed = switches.contains('r');
    for line in lines {
        deck.push(&card_in(line)?);
    }
    let mut places = order.clone();
    places.sort_unstable();
    if deck.len() > MOST_CARDS_IN_LINK || !places.into_iter().eq(0..deck.len()) {
        return None;
    }
    let way = WAYS.into_iter().find(|(letter, _)| switches.contains(*letter));
    let settings = Settings {
        game: Game::named(game)?,
        guesses: guesses
            .parse()
            .ok()
            .filter(|guesses| (1..=Settings::MOST_GUESSES).contains(guesses))?,
        marking: if switches.contains('l') { Marking::Lenient } else { Marking::Strict },
        shows_media: false,
        dictates: switches.contains('d'),
        is_gentle: switches.contains('g'),
        answer_by: way.map_or(AnswerBy::Typing, |(_, way)| way),
    };
    let may_look = !switches.contains('h');
    Some(Link {
        deck,
        settings,
        order,
        seed: seed.parse().ok()?,
        may_look,
        interface: filled(interface),
        homework,
    })
}

/// A field as clean text, if it holds any.
fn filled(field: &str) -> Option<String> {
    Some(clean(field).into_owned()).filter(|text| !text.is_empty())
}

/// The card on a line.
fn card_in(line: &str) -> Option<Card> {
    let mut fields = line.split('\t');
    let mut next = || fields.next().unwrap_or_default();
    let items = |field: &str| field.split(BETWEEN_ITEMS).filter_map(filled).collect();
    Some(Card {
        answer: filled(next()).filter(|answer| answer.chars().count() <= LONGEST_ANSWER)?,
        clue: filled(next()),
        other_answers: items(next()),
        reading: filled(next()),
        category: filled(next()),
        author: filled(next()),
        year: next().parse().ok(),
        genre: filled(next()),
        subtitle: filled(next()),
        deck: filled(next()),
        other_clues: items(next()),
        ..Card::default()
    })
}
