//! What a card tells the player about its answer, without giving it away.

use super::deck::{Card, Deck, GAP, furigana, question, reads_as_sentence};
use super::dice::Dice;
use super::klingon;
use super::settings::Settings;
use super::view::{Detail, Line, Run};

/// Everything that a card says about its answer, for when the round is over.
pub fn all(deck: &Deck, index: usize) -> Vec<Detail> {
    let card = deck.card(index);
    let kind = |clue: String| {
        if deck.is_category(&clue) {
            Detail::Category(clue)
        } else {
            Detail::Clue(furigana::shown(&clue))
        }
    };
    let details = [
        card.deck.map(Detail::Deck),
        card.subtitle.map(Detail::Subtitle),
        card.author.map(Detail::Author),
        card.year.map(Detail::Year),
        card.genre.map(Detail::Genre),
        card.clue.map(kind),
        card.category.map(Detail::Category),
        card.reading.map(Detail::Reading),
        klingon::of_card(deck, index).map(Detail::Pronunciation),
        card.notes.map(|notes| Detail::Notes(furigana::shown(&notes))),
    ];
    details.into_iter().flatten().collect()
}

/// What a card may say about its answer at the start of a round.
pub fn opening(deck: &Deck, index: usize) -> Vec<Detail> {
    let hide = |detail| match detail {
        Detail::Subtitle(_) | Detail::Reading(_) | Detail::Pronunciation(_) | Detail::Notes(_) => {
            None
        }
        Detail::Clue(clue) => deck.with_gaps(index, &clue).map(Detail::Clue),
        Detail::Category(name) => deck.with_gaps(index, &name).map(Detail::Category),
        Detail::Deck(name) => deck.with_gaps(index, &name).map(Detail::Deck),
        other => Some(other),
    };
    all(deck, index).into_iter().filter_map(hide).collect()
}

/// What the quiz shows at the start of a round, with its question: the card's clue or picture
/// or, when it has none, its letters mixed up. A dictated word shows only its sentence.
pub fn question(deck: &Deck, index: usize, settings: Settings, dice: &mut Dice) -> Vec<Detail> {
    if settings.dictates && deck.spoken_sentence(index).is_some() {
        let sentence = deck.sentence(index).and_then(|sentence| deck.with_gaps(index, sentence));
        return [Detail::Dictation].into_iter().chain(sentence.map(Detail::Sentence)).collect();
    }
    let mut details = opening(deck, index);
    let language = deck.alphabet.name().map(String::from);
    if let Some(clue) = own(deck, index) {
        details.retain(|detail| !matches!(detail, Detail::Clue(_) | Detail::Category(_)));
        details.push(Detail::Question { clue, language, lines: Vec::new() });
    } else if settings.shows_media && !media_before(deck, index).is_empty() {
        details.push(Detail::MediaQuestion { language });
    } else if settings.dictates {
        details = vec![Detail::Dictation];
    } else {
        details.push(scramble(deck, index, dice));
    }
    details
}

/// A card's clue with gaps for its answer, or whole if those would leave nothing.
fn always_shown(deck: &Deck, index: usize) -> String {
    let clue = furigana::shown(deck.clue(index));
    deck.with_gaps(index, &clue).unwrap_or(clue)
}

/// The lines with which Anki asks a card, if they say more than its clue. They hide its answer where that does.
fn ankis_lines(deck: &Deck, index: usize) -> Vec<Line> {
    let lines = deck.listed_card(index).question;
    let clue = deck.clue(index);
    if !question::has_side(&lines, clue) {
        return Vec::new();
    }
    let hides = deck.with_gaps(index, clue).is_some();
    let runs = |line: String| {
        let line = if hides { with_gaps_across_marks(deck, index, &line) } else { line };
        let run = |(at, text): (usize, &str)| Run { text: text.to_owned(), is_marked: at % 2 == 1 };
        line.split(question::MARK).enumerate().map(run).filter(|run| !run.text.is_empty()).collect()
    };
    lines.into_iter().map(runs).collect()
}

/// A line of those with gaps for a card's answer. If a mark cuts through that, the line loses its marks.
fn with_gaps_across_marks(deck: &Deck, index: usize, line: &str) -> String {
    let with_gaps = |text: &str| deck.with_gaps(index, text).unwrap_or(GAP.to_owned());
    let marked = with_gaps(line);
    let plain = with_gaps(&line.replace(question::MARK, ""));
    if marked.replace(question::MARK, "") == plain { marked } else { plain }
}

/// The lines on the front of a card: Anki's, or else its clue if it has one.
pub fn front(deck: &Deck, index: usize) -> Vec<Line> {
    let lines = ankis_lines(deck, index);
    if !lines.is_empty() || deck.clue(index).is_empty() {
        return lines;
    }
    vec![vec![Run { text: always_shown(deck, index), is_marked: false }]]
}

/// The question with which a review asks a card, unless its clue is only its answer again or a category. It has
/// lines where "the word for" would not fit: Anki's, or a clue that is a sentence.
pub fn in_review(deck: &Deck, index: usize) -> Option<Detail> {
    let listed = deck.clue(index);
    let has_lines = !ankis_lines(deck, index).is_empty();
    let is_the_answer = deck.alphabet.fold(listed) == deck.alphabet.fold(&deck.word(index));
    if listed.is_empty() || is_the_answer || (deck.is_category(listed) && !has_lines) {
        return None;
    }
    let clue = always_shown(deck, index);
    let is_long = has_lines || clue.contains(GAP) || reads_as_sentence(&clue);
    let lines = if is_long { front(deck, index) } else { Vec::new() };
    Some(Detail::Question { clue, language: deck.alphabet.name().map(String::from), lines })
}

/// The clue that a round opens with, if the card has one of its own.
pub fn own(deck: &Deck, index: usize) -> Option<String> {
    opening(deck, index).into_iter().find_map(|detail| match detail {
        Detail::Clue(clue) => Some(clue),
        _ => None,
    })
}

/// The group that a round names for a card: its Anki deck and its categories, if it has any.
pub fn category(deck: &Deck, index: usize) -> Option<String> {
    if deck.is_bare() {
        return None;
    }
    let name = |detail| match detail {
        Detail::Deck(name) | Detail::Category(name) => Some(name),
        _ => None,
    };
    let names: Vec<String> = all(deck, index).into_iter().filter_map(name).collect();
    if names.is_empty() { None } else { Some(names.join(", ")) }
}

/// The pictures and sounds that a round opens with. A sound often says the answer, so it is played
/// first only where there is no other clue.
pub fn media_before(deck: &Deck, index: usize) -> Vec<String> {
    let mut media = deck.card(index).clue_media;
    if !deck.clue(index).is_empty() || media.iter().any(|name| !Card::is_sound(name)) {
        media.retain(|name| !Card::is_sound(name));
    }
    media
}

/// All of a card's pictures and sounds, for when the round is over.
pub fn media_after(deck: &Deck, index: usize) -> Vec<String> {
    let mut names = Vec::new();
    for name in deck.card(index).media() {
        if !names.contains(name) {
            names.push(name.clone());
        }
    }
    names
}

/// The letters of each word of a card's answer, mixed up.
pub fn scramble(deck: &Deck, index: usize, dice: &mut Dice) -> Detail {
    let words: Vec<String> =
        deck.word(index).split(' ').map(|word| scrambled(deck, word, dice)).collect();
    Detail::Scramble(words.join(" / "))
}

/// One word's letters mixed up, in lower case so that a capital gives nothing away.
fn scrambled(deck: &Deck, word: &str, dice: &mut Dice) -> String {
    let slots = deck.alphabet.split(word);
    let in_order: Vec<String> = slots.iter().map(|slot| deck.alphabet.fold(slot.text())).collect();
    let mut mixed = in_order.clone();
    dice.shuffle(&mut mixed);
    // A shuffle can land on the answer itself. Moving every letter along mends that.
    if mixed == in_order {
        mixed.rotate_left(1);
    }
    mixed.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clue_hides_its_answer_but_not_longer_words() {
        let deck = Deck::of("en", &["art|Art is a part of art.", "猫|猫が好き", "hotel|Hotel"]);
        assert_eq!(opening(&deck, 0), [Detail::Clue("___ is a part of ___.".into())]);
        assert_eq!(opening(&deck, 1), [Detail::Clue("___が好き".into())]);
        assert_eq!(opening(&deck, 2), []);
    }

    #[test]
    fn a_mark_within_the_answer_does_not_let_a_question_show_it() {
        let deck =
            Deck::of("de", &[&format!("der Hund|dog{}dog: *der* Hund bellt", "|".repeat(15))]);
        assert_eq!(front(&deck, 0), [[Run { text: "dog: ___ bellt".into(), is_marked: false }]]);
    }

    #[test]
    fn a_clue_that_five_cards_share_is_a_category() {
        let lines = ["a|pet", "b|pet", "c|pet", "d|pet", "e|pet"];
        assert_eq!(opening(&Deck::of("en", &lines[..4]), 0), [Detail::Clue("pet".into())]);
        assert_eq!(opening(&Deck::of("en", &lines), 0), [Detail::Category("pet".into())]);
    }
}
