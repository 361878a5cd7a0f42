//! Which languages a deck is in: from the option, the file, its name, or plainly Klingon words.

use std::sync::Arc;

use super::report::Assumption;
use crate::engine::deck::Deck;
use crate::engine::letters::Alphabet;

/// How many cards are looked at.
const SAMPLE: usize = 200;

/// Common English words of four letters or more, one to a line.
const ENGLISH_WORDS: &str = include_str!("../../data/decks/english.txt");

/// Gives a deck the alphabets of its answers and its clues. `found` are those that its file
/// names, and `asked` is the user's word for the answers.
pub fn settle(deck: &mut Deck, mut found: [Option<Arc<Alphabet>>; 2], asked: Option<&str>) {
    let step = deck.len().div_ceil(SAMPLE);
    let sample = || (0..deck.len()).step_by(step);
    let sides: [Vec<&str>; 2] = [
        sample().map(|card| deck.answer(card)).collect(),
        sample().map(|card| deck.clue(card)).filter(|clue| !clue.is_empty()).collect(),
    ];
    // A name can mislead (`chinese` may list the zodiac in English), so the words must fit.
    let fits = |alphabet: &Alphabet, side: usize| {
        let own_letters =
            |side: usize| sides[side].iter().filter(|word| alphabet.shows_in(word)).count();
        let rather_the_clues = side == 0 && own_letters(1) > 1 + own_letters(0) * 5;
        !rather_the_clues
            && sides[side].iter().filter(|word| alphabet.could_spell(word)).count() * 2
                > sides[side].len()
    };
    // A library's file is called `lt` for LibraryThing, and not for Lithuanian.
    let mut named =
        if deck.titles && deck.name.len() <= 3 { Vec::new() } else { in_name(&deck.name) };

    let klingon = Alphabet::named("tlh");
    for side in 0..2 {
        if found[side].is_none() && is_plainly_klingon(&klingon, &sides[side]) {
            found[side] = Some(klingon.clone());
        }
    }
    named.retain(|name| found.iter().flatten().all(|known| known.tag() != name.tag()));
    for (side, language) in found.iter_mut().enumerate().filter(|(_, language)| language.is_none())
    {
        *language = named.iter().position(|name| fits(name, side)).map(|at| named.remove(at));
    }

    let [mut answers, mut clues] = found.map(Option::unwrap_or_default);
    // To name the clues' language is to ask for the deck the other way round, which is done later.
    match asked.map(Alphabet::named) {
        Some(given) if given.tag() != clues.tag() => answers = given,
        Some(given) if given.region().is_some() => clues = given,
        _ => {}
    }
    deck.alphabet = answers;
    deck.clue_alphabet = clues;
}

/// Whether `language` is plainly that of the `second` entries, and not that of the `first`.
pub fn is_rather_the_second(language: &Alphabet, first: &[&str], second: &[&str]) -> bool {
    let count = |entries: &[&str], test: &dyn Fn(&str) -> bool| {
        entries.iter().filter(|entry| test(entry)).count()
    };
    // A meaning may name the word or give an example, but seldom at its start.
    let opening = |entry: &str| {
        entry.split(['\n', ',', ';', '(']).next().unwrap_or_default().trim().to_lowercase()
    };
    let is_spelt_so = |entry: &str| language.could_spell(&opening(entry));
    let are_wordy =
        count(second, &|entry| opening(entry).split(' ').count() > 4) * 2 > second.len();
    if are_wordy || count(second, &is_spelt_so) * 4 < second.len() * 3 {
        return false;
    }
    if count(first, &is_spelt_so) * 4 < first.len() {
        return true;
    }
    let shows = |entry: &str| {
        language.shows_in(&opening(entry)) || language.split_article(&opening(entry)).0.is_some()
    };
    let in_first = count(first, &shows);
    let in_second = count(second, &shows);
    let english = |entries: &[&str]| {
        let text =
            entries.iter().take(50).map(|entry| opening(entry)).collect::<Vec<_>>().join(" ");
        let words: Vec<&str> = text.split(' ').filter(|word| word.len() > 3).take(100).collect();
        let known = count(&words, &|word| ENGLISH_WORDS.contains(&format!("\n{word}\n")));
        (known, words.len() - known)
    };
    if language.tag() == Some("en") {
        let (known, other) = english(second);
        return known > other * 3
            && count(first, &|entry| !opening(entry).is_ascii()) * 10 > first.len();
    }
    let (first_known, first_other) = english(first);
    let (second_known, second_other) = english(second);
    let is_english_first = first_known >= first_other * 3
        && second_other >= (second_known * 2).max(2)
        && first_known > 0;
    (in_first == 0
        && in_second * 5 >= second.len()
        && in_second > 0
        && second_other >= second_known)
        || (is_english_first && in_first <= in_second)
}

/// Whether most of the first words of a deck are in the English dictionary.
pub fn is_plainly_english(deck: &Deck) -> bool {
    let words: Vec<&str> = deck.answers().filter(|word| word.len() > 3).take(20).collect();
    let is_known = |word: &&&str| ENGLISH_WORDS.contains(&format!("\n{}\n", word.to_lowercase()));
    words.iter().filter(is_known).count() * 3 > words.len() * 2
}

/// What is assumed if no known language has the name that was `asked` for.
pub fn if_unknown(asked: &str) -> Option<Assumption> {
    if Alphabet::find(asked).is_some() {
        return None;
    }
    let is_near = |known: &&str| {
        strsim::damerau_levenshtein(&known.to_lowercase(), &asked.to_lowercase()) < 2
    };
    let all = Alphabet::all();
    let near = all.iter().filter_map(|known| known.name()).find(is_near);
    Some(Assumption::DefaultLetters { asked: asked.to_owned(), near: near.map(String::from) })
}

/// The languages that a file's name mentions, in order: `klingon-english`, `es_ES`, `de-en`.
pub fn in_name(name: &str) -> Vec<Arc<Alphabet>> {
    let words: Vec<&str> =
        name.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    let mut found: Vec<Arc<Alphabet>> = match words.as_slice() {
        [language, region, ..]
            if language.len() <= 3
                && region.len() == 2
                && *region == region.to_uppercase()
                && *language == language.to_lowercase()
                && name.starts_with(&format!("{language}_")) =>
        {
            vec![Alphabet::named(language).in_region(Some(region))]
        }
        // A short word is a tag only where the name is nothing but tags.
        _ if words.iter().all(|word| word.len() == 2 && Alphabet::find(word).is_some()) => {
            words.iter().filter_map(|word| Alphabet::find(word)).collect()
        }
        _ => words
            .iter()
            .filter(|word| word.len() > 3)
            .filter_map(|word| Alphabet::find(word))
            .collect(),
    };
    found.dedup_by(|a, b| a.tag() == b.tag());
    found
}

/// Whether nearly all `entries` are spelt as Klingon, and some as nothing else could be.
fn is_plainly_klingon(klingon: &Alphabet, entries: &[&str]) -> bool {
    let is_vowel = |key: &str| klingon.consonants().all(|consonant| consonant != key);
    let well_formed = |word: &str| {
        let keys: Vec<String> =
            klingon.letters(word).into_iter().map(|letter| letter.key).collect();
        let hiatus = keys.windows(2).any(|pair| is_vowel(&pair[0]) && is_vowel(&pair[1]));
        klingon.could_spell(word) && !hiatus && !keys.first().is_some_and(|key| is_vowel(key))
    };
    let telltale = |entry: &str| {
        let inner_capital = |word: &str| {
            word.chars().skip(1).any(char::is_uppercase) && word.contains(char::is_lowercase)
        };
        let marks = |word: &str| {
            inner_capital(word)
                || word.contains("tlh")
                || word.starts_with('\'')
                || word.ends_with('\'')
        };
        klingon.fold(entry).split(' ').any(marks)
    };
    // Most lists are ruled out at a glance, by letters that Klingon lacks.
    let foreign = entries.iter().filter(|entry| entry.contains(['d', 'f', 'i', 'k', 's'])).count();
    foreign * 5 <= entries.len()
        && entries.iter().any(|entry| telltale(entry))
        && entries.iter().filter(|entry| entry.split(' ').all(well_formed)).count() * 10
            >= entries.len() * 8
}
