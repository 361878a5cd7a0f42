//! One round of any game: actions go in, and events and views come out. The rules that all
//! three games share (quitting, and no hint on the last guess) are here.

mod paper;
mod rules;
mod show;

use std::sync::Arc;

use rules::Rules;

use super::clues;
use super::deck::Deck;
use super::dice::Dice;
use super::letters::clean;
use super::moves::{Action, Event, Refusal};
use super::puzzle::Puzzle;
use super::quiz::Quiz;
use super::settings::{Game, Settings};
use super::solver::Lexicon;
use super::solver::evil::Evil;
use super::title::Title;
use super::view::{Detail, Outcome};

/// The longest line that a player may type, in bytes.
pub const LONGEST_LINE: usize = 4096;

/// Whether a line typed where no guess is wanted asks to stop.
pub fn is_quit(line: &str) -> bool {
    line.eq_ignore_ascii_case("quit")
}

/// One card, played to its end.
pub struct Round {
    deck: Arc<Deck>,
    card: usize,
    settings: Settings,
    rules: Rules,
    details: Vec<Detail>,
    dice: Dice,
    events: Vec<Event>,
    /// In an evil puzzle, the words that the card may still be changed for.
    evil: Option<Evil>,
}

impl Round {
    /// Starts a round on one card of `deck`. The dice are for its hints.
    pub fn new(deck: Arc<Deck>, card: usize, settings: Settings, mut dice: Dice) -> Self {
        let alphabet = deck.alphabet.clone();
        let (rules, details) = match settings.game {
            Game::Puzzle => {
                let puzzle = Puzzle::new(alphabet, &deck.word(card), settings.guesses);
                (Rules::Puzzle(puzzle), clues::opening(&deck, card))
            }
            Game::Quiz => {
                let quiz = Quiz::new(deck.clone(), card, settings);
                (Rules::Quiz(quiz), clues::question(&deck, card, &mut dice))
            }
            Game::Title => {
                let title = Title::new(alphabet, &deck.title(card), settings.guesses);
                let mut details = clues::opening(&deck, card);
                details.push(Detail::WordCount(title.score().words));
                (Rules::Title(title), details)
            }
        };
        Self { deck, card, settings, rules, details, dice, events: Vec::new(), evil: None }
    }

    /// Makes a puzzle evil: its word may become any of the same shape in `lexicon`, which was
    /// made from this deck. It has no clue, since that would fix the word.
    pub fn made_evil(self, lexicon: Arc<Lexicon>) -> Self {
        Self {
            evil: Some(Evil::new(lexicon, &self.deck.word(self.card))),
            details: Vec::new(),
            ..self
        }
    }

    /// Lets an evil puzzle change its word to suit a guess, or the letter that a hint shows.
    fn dodge(&mut self, typed: &str, is_hint: bool) {
        let (Some(evil), Rules::Puzzle(puzzle)) = (&mut self.evil, &mut self.rules) else { return };
        let alphabet = &self.deck.alphabet;
        match alphabet.one_letter(typed) {
            Some(letter) => evil.answer_letter(&letter, puzzle.remaining, is_hint),
            None => evil.answer_word(|word| Puzzle::new(alphabet.clone(), word, 1).is_right(typed)),
        }
        self.card = evil.card(&mut self.dice);
        puzzle.swap_secret(&self.deck.word(self.card));
    }

    /// The action that a typed line stands for.
    pub fn read(&self, line: &str) -> Action {
        let line = clean(line);
        // `quit` in small letters is a guess if it happens to be right.
        if line == "QUIT" || (is_quit(&line) && !self.rules.is_right(&line)) {
            Action::Quit
        } else if line == "?" || line == "？" {
            Action::Hint
        } else {
            Action::Guess(line.into_owned())
        }
    }

    /// Applies an action.
    pub fn play(&mut self, action: Action) -> Event {
        if self.outcome().is_some() {
            return Event::Refused(Refusal::RoundOver);
        }
        let event = match action {
            Action::Guess(typed) => {
                self.dodge(&typed, false);
                self.rules.guess(&typed, &mut self.dice)
            }
            Action::Hint if self.affords_hint() => self.rules.hint(&mut self.dice),
            Action::Hint => Event::Refused(Refusal::LastGuess),
            Action::Overrule => self.rules.overrule(),
            Action::Quit => Event::Quit,
        };
        if let Event::LetterShown(letter) = &event {
            self.dodge(letter, true);
        }
        if !matches!(event, Event::Refused(_)) {
            self.events.push(event.clone());
        }
        event
    }

    /// Whether a hint can be paid for, which it cannot with the last guess.
    fn affords_hint(&self) -> bool {
        self.rules.remaining() > 1
    }

    /// How the round ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.rules.is_solved() {
            Some(Outcome::Won)
        } else if self.rules.is_lost() {
            Some(Outcome::Lost)
        } else if self.events.last() == Some(&Event::Quit) {
            Some(Outcome::Quit)
        } else {
            None
        }
    }

    /// Whether a finished round shows that its card was not known: it was lost, or a question
    /// needed another try or a hint. A stray letter in a puzzle that was won shows nothing.
    pub fn was_missed(&self) -> bool {
        let needed_help = self.game() == Game::Quiz
            && self.events.len() > 1
            && self.events.last() != Some(&Event::Overruled);
        needed_help || self.outcome() == Some(Outcome::Lost)
    }

    /// The game being played.
    pub fn game(&self) -> Game {
        self.settings.game
    }

    /// The deck being played.
    pub fn deck(&self) -> &Arc<Deck> {
        &self.deck
    }

    /// The index of the card being played.
    pub fn card(&self) -> usize {
        self.card
    }

    /// What has happened so far, without refusals.
    pub fn events(&self) -> &[Event] {
        &self.events
    }
}
