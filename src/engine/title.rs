//! The rules of Book Title: find the words of a title, in ten attempts.
//!
//! Words are compared "bare": without case, accents or punctuation, so that `sorcerers`
//! finds `Sorcerer’s`.

use std::sync::Arc;

use super::dice::Dice;
use super::letters::Alphabet;
use super::moves::{Event, Refusal};
use super::view::{Cell, TitleScore};

/// What joins the halves of a word such as `Looking-Glass`.
const HYPHENS: [char; 6] = ['-', '‐', '‑', '–', '—', '/'];

/// How far the player has got with one word.
#[derive(Clone, Copy, PartialEq)]
enum State {
    /// Still to be found.
    Hidden,
    /// Found by the player, so it scores.
    Guessed,
    /// Shown by a hint, so it does not score.
    Hinted,
    /// A lone `&` or dash: always shown, and never counted.
    Given,
}

/// One word of the title: the text between two spaces.
#[derive(Clone)]
struct Word {
    /// The word as it is written.
    text: String,
    /// The word without case, accents or punctuation.
    bare: String,
    /// How far the player has got with it.
    state: State,
}

/// One round of Book Title.
#[derive(Clone)]
pub struct Title {
    /// Says which words are the same.
    alphabet: Arc<Alphabet>,
    /// The title, word by word.
    words: Vec<Word>,
    /// Every guess so far, bare, to notice a repeat.
    tried: Vec<String>,
    /// How many attempts have been used, right or wrong.
    used: u32,
    /// How many attempts are left.
    pub remaining: u32,
}

/// The words that count in a title, bare. Punctuation by itself is not a word.
pub fn words_of(alphabet: &Alphabet, title: &str) -> Vec<String> {
    title.split(' ').map(|word| alphabet.bare(word)).filter(|bare| !bare.is_empty()).collect()
}

/// Whether two bare words are nearly the same: one slip apart (`grey`, `gray`), or one stem with two
/// short endings (`story`, `stories`). Short words are too alike for that to mean anything.
fn is_near(guess: &str, word: &str) -> bool {
    let longer = guess.chars().count().max(word.chars().count());
    let stem = guess.chars().zip(word.chars()).take_while(|(one, other)| one == other).count();
    let is_slip = longer >= 4 && strsim::osa_distance(guess, word) == 1;
    is_slip || (stem >= 4 && longer - stem <= 3)
}

impl Title {
    /// Starts a round with every word hidden.
    pub fn new(alphabet: Arc<Alphabet>, title: &str, attempts: u32) -> Self {
        let mut words = Vec::new();
        for text in title.split(' ') {
            let bare = alphabet.bare(text);
            let state = if bare.is_empty() { State::Given } else { State::Hidden };
            words.push(Word { text: text.to_owned(), bare, state });
        }
        Self { alphabet, words, tried: Vec::new(), used: 0, remaining: attempts }
    }

    /// The round is won when no word is hidden any more.
    pub fn is_solved(&self) -> bool {
        self.count(State::Hidden) == 0
    }

    /// The round is lost when the attempts run out while a word is still hidden.
    pub fn is_lost(&self) -> bool {
        self.remaining == 0 && !self.is_solved()
    }

    /// Applies whatever the player typed.
    pub fn guess(&mut self, typed: &str) -> Event {
        // An empty line is free.
        let typed_words = words_of(&self.alphabet, typed);
        if typed_words.is_empty() {
            return Event::Refused(Refusal::NoWord);
        }

        // So is a repeat: the same guess again, or a word that is already showing.
        let guess = typed_words.join(" ");
        let found = self.found_by(typed);
        let right = !found.is_empty();
        let already_showing = right && !self.any_hidden(&found);
        if already_showing || self.tried.contains(&guess) {
            return Event::Refused(Refusal::Repeated(typed.to_owned()));
        }

        // Every new guess uses an attempt, right or wrong.
        self.tried.push(guess);
        self.spend_attempt();
        self.reveal(&found, State::Guessed);
        if typed_words.len() == 1 {
            let near = if right { None } else { self.hidden_word_near(&typed_words[0]) };
            Event::TitleWord { typed: typed.to_owned(), right, near }
        } else {
            let right_words = self.count_in_title(&typed_words);
            Event::WholeTitle { typed: typed.to_owned(), right, right_words }
        }
    }

    /// The number, counting from 1, of the first hidden word that a bare guess nearly is.
    fn hidden_word_near(&self, guess: &str) -> Option<usize> {
        let counted = self.words.iter().filter(|word| word.state != State::Given);
        for (number, word) in (1..).zip(counted) {
            let is_close = self.finders(word).iter().any(|finder| is_near(guess, finder));
            if is_close && word.state == State::Hidden {
                return Some(number);
            }
        }
        None
    }

    /// How many of some bare words the title has. Each of its own words counts only once.
    fn count_in_title(&self, guesses: &[String]) -> usize {
        let mut unused: Vec<&Word> = self.words.iter().collect();
        for guess in guesses {
            if let Some(place) = unused.iter().position(|word| self.finders(word).contains(guess)) {
                unused.remove(place);
            }
        }
        self.words.len() - unused.len()
    }

    /// The places of the words that `typed` finds.
    fn found_by(&self, typed: &str) -> Vec<usize> {
        let guess = self.alphabet.bare(typed);
        if words_of(&self.alphabet, typed).len() > 1 {
            // A line of several words must be the whole title, and then it finds them all.
            let right = self.is_whole_title(&guess);
            self.places_where(|_| right)
        } else {
            self.places_where(|word| self.finders(word).contains(&guess))
        }
    }

    /// Whether a bare guess is the whole title. Someone who reads "&" aloud may type "and".
    fn is_whole_title(&self, guess: &str) -> bool {
        let title: String = self.words.iter().map(|word| word.text.as_str()).collect();
        guess == self.alphabet.bare(&title)
            || guess == self.alphabet.bare(&title.replace('&', "and"))
    }

    /// The bare guesses that find a word: itself, and either half if it has a hyphen.
    fn finders(&self, word: &Word) -> Vec<String> {
        let halves = word.text.split(HYPHENS).map(|half| self.alphabet.bare(half));
        halves.chain([word.bare.clone()]).collect()
    }

    /// The places of the words that pass a test.
    fn places_where(&self, test: impl Fn(&Word) -> bool) -> Vec<usize> {
        let mut places = Vec::new();
        for (place, word) in self.words.iter().enumerate() {
            if test(word) {
                places.push(place);
            }
        }
        places
    }

    /// Whether any of the words at these places is still hidden.
    fn any_hidden(&self, places: &[usize]) -> bool {
        places.iter().any(|&place| self.words[place].state == State::Hidden)
    }

    /// Whether `typed` would show a word that is still hidden.
    pub fn is_right(&self, typed: &str) -> bool {
        self.any_hidden(&self.found_by(typed))
    }

    /// Spends an attempt to show one hidden word, wherever it occurs. It is not scored.
    pub fn hint(&mut self, dice: &mut Dice) -> Event {
        let hidden = self.places_where(|word| word.state == State::Hidden);
        let Some(&chosen) = dice.pick(&hidden) else {
            return Event::Refused(Refusal::NoHintLeft);
        };
        let same = self.places_where(|word| word.bare == self.words[chosen].bare);
        self.spend_attempt();
        self.reveal(&same, State::Hinted);
        Event::WordShown(self.words[chosen].text.clone())
    }

    /// Uses up one attempt.
    pub fn spend_attempt(&mut self) {
        self.used += 1;
        self.remaining -= 1;
    }

    /// Shows the words at these places. One that is already showing keeps its state.
    fn reveal(&mut self, places: &[usize], state: State) {
        for &place in places {
            if self.words[place].state == State::Hidden {
                self.words[place].state = state;
            }
        }
    }

    /// How many of the title's words are in a state.
    fn count(&self, state: State) -> usize {
        self.words.iter().filter(|word| word.state == state).count()
    }

    /// The words guessed, out of those that count, and the attempts that it took.
    pub fn score(&self) -> TitleScore {
        let words = self.words.len() - self.count(State::Given);
        TitleScore { guessed: self.count(State::Guessed), words, attempts: self.used }
    }

    /// The title as the player sees it or, with `show_all`, as it really is.
    pub fn board(&self, show_all: bool) -> Vec<Cell> {
        let mut board = Vec::new();
        for word in &self.words {
            if !board.is_empty() {
                board.push(Cell::Given(" ".to_owned()));
            }
            for slot in self.alphabet.split(&word.text) {
                let text = slot.text().to_owned();
                // Digits are hidden too, since "451" is a word to be guessed.
                if !self.alphabet.is_letter_or_digit(&text) {
                    board.push(Cell::Given(text));
                } else if word.state == State::Hidden && !show_all {
                    board.push(Cell::Hidden);
                } else {
                    board.push(Cell::Shown(text));
                }
            }
        }
        board
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The words guessed, the words in all and the attempts used after `guesses`.
    fn score(title: &str, guesses: &[&str]) -> (usize, usize, u32) {
        let mut title = Title::new(Alphabet::named("en"), title, 10);
        for guess in guesses {
            title.guess(guess);
        }
        let TitleScore { guessed, words, attempts } = title.score();
        (guessed, words, attempts)
    }

    #[test]
    fn whole_words_match_whatever_their_case_accents_or_punctuation() {
        assert_eq!(score("The Sorcerer’s Café", &["SORCERERS", "cafe", "th"]), (2, 3, 3));
    }

    #[test]
    fn either_half_finds_a_hyphenated_word_and_the_other_is_then_free() {
        assert_eq!(score("The Looking-Glass War", &["glass", "looking"]), (1, 3, 1));
    }

    #[test]
    fn empty_lines_and_repeats_are_free() {
        assert_eq!(score("War & Peace", &["", "&", "love", "Love!", "war", "WAR"]), (1, 2, 2));
    }

    #[test]
    fn a_wrong_word_is_told_which_hidden_word_it_is_near() {
        let mut title =
            Title::new(Alphabet::named("en"), "The Gray Years & Other Ghost-Stories", 10);
        let mut near = |typed| match title.guess(typed) {
            Event::TitleWord { near, .. } => near,
            other => panic!("{other:?}"),
        };
        assert_eq!(["grey", "year", "story"].map(&mut near), [Some(2), Some(3), Some(5)]);
        assert_eq!(["she", "yeast", "other", "others"].map(&mut near), [None; 4]);
    }

    #[test]
    fn several_words_guess_the_whole_title() {
        assert_eq!(score("War & Peace", &["war and love", "war and peace"]), (2, 2, 2));
    }
}
