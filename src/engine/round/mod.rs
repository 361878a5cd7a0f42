//! One round of any game: actions go in, and events and views come out. The rules that all
//! three games share (quitting, and no hint on the last guess) are here.

use std::sync::Arc;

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
use super::view::{Cell, Detail, Ending, Outcome, Tried, View};

/// The longest line that a player may type, in bytes.
pub const LONGEST_LINE: usize = 4096;

/// Whether a line typed where no guess is wanted asks to stop.
pub fn is_quit(line: &str) -> bool {
    line.eq_ignore_ascii_case("quit")
}

/// The game being played.
enum Rules {
    Puzzle(Puzzle),
    Quiz(Quiz),
    Title(Title),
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
        let mut details = clues::opening(&deck, card);
        let alphabet = deck.alphabet.clone();
        let rules = match settings.game {
            Game::Puzzle => {
                Rules::Puzzle(Puzzle::new(alphabet, &deck.word(card), settings.guesses))
            }
            Game::Quiz => {
                let quiz = Quiz::new(deck.clone(), card, settings);
                let clue = details.iter().find_map(|detail| match detail {
                    Detail::Clue(clue) => Some(clue.clone()),
                    _ => None,
                });
                details.retain(|detail| match detail {
                    Detail::Clue(_) => false,
                    Detail::Category(_) => clue.is_none(),
                    _ => true,
                });
                details.push(quiz.question(clue, &mut dice));
                Rules::Quiz(quiz)
            }
            Game::Title => {
                let title = Title::new(alphabet, &deck.title(card), settings.guesses);
                details.push(Detail::WordCount(title.score().words));
                Rules::Title(title)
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
        let is_right = || match &self.rules {
            Rules::Puzzle(puzzle) => puzzle.is_right(&line),
            Rules::Quiz(quiz) => quiz.is_right(&line),
            Rules::Title(title) => title.is_right(&line),
        };
        if line == "QUIT" || (is_quit(&line) && !is_right()) {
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
        if let Action::Guess(typed) = &action {
            self.dodge(typed, false);
        }
        let affords_hint = self.affords_hint();
        let event = match (action, &mut self.rules) {
            (Action::Quit, _) => Event::Quit,
            (Action::Overrule, Rules::Quiz(quiz)) => quiz.overrule(),
            (Action::Overrule, _) => Event::Refused(Refusal::NoVerdict),
            (Action::Hint, _) if !affords_hint => Event::Refused(Refusal::LastGuess),
            (Action::Hint, Rules::Puzzle(puzzle)) => puzzle.hint(&mut self.dice),
            (Action::Hint, Rules::Quiz(quiz)) => quiz.hint(&mut self.dice),
            (Action::Hint, Rules::Title(title)) => title.hint(&mut self.dice),
            (Action::Guess(typed), Rules::Puzzle(puzzle)) => puzzle.guess(&typed),
            (Action::Guess(typed), Rules::Quiz(quiz)) => quiz.guess(&typed, &mut self.dice),
            (Action::Guess(typed), Rules::Title(title)) => title.guess(&typed),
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
        self.remaining() > 1
    }

    /// The guesses left.
    fn remaining(&self) -> u32 {
        match &self.rules {
            Rules::Puzzle(puzzle) => puzzle.remaining,
            Rules::Quiz(quiz) => quiz.remaining,
            Rules::Title(title) => title.remaining,
        }
    }

    /// The partly hidden answer or, with `show_all`, the whole of it.
    fn board(&self, show_all: bool) -> Vec<Cell> {
        match &self.rules {
            Rules::Puzzle(puzzle) => puzzle.board(show_all),
            Rules::Quiz(quiz) => quiz.board(show_all),
            Rules::Title(title) => title.board(show_all),
        }
    }

    /// How the round ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let solved = match &self.rules {
            Rules::Puzzle(puzzle) => puzzle.is_solved(),
            Rules::Quiz(quiz) => quiz.is_solved(),
            Rules::Title(title) => title.is_solved(),
        };
        if solved {
            Some(Outcome::Won)
        } else if self.remaining() == 0 {
            Some(Outcome::Lost)
        } else {
            (self.events.last() == Some(&Event::Quit)).then_some(Outcome::Quit)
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

    /// The round as a worksheet has it. Paper answers no guesses, so where there are boxes to fill
    /// and no clue of the card's own, hints fill a third of them.
    pub fn on_paper(self) -> View {
        let has_clue = self.details.iter().any(|detail| matches!(detail, Detail::Clue(_)));
        let mut round = Self::new(
            self.deck,
            self.card,
            Settings { guesses: Settings::MOST_GUESSES, ..self.settings },
            self.dice,
        );
        let hidden = |view: &View| view.board.iter().filter(|&cell| *cell == Cell::Hidden).count();
        let mut view = round.view();
        let all = hidden(&view);
        while !has_clue && hidden(&view) * 3 > all * 2 && round.play(Action::Hint).is_hint() {
            let next = round.view();
            if hidden(&next) * 3 < all {
                break;
            }
            view = next;
        }
        view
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

    /// What the player may see now.
    pub fn view(&self) -> View {
        let tried = |(text, right): (&str, bool)| Tried { text: text.to_owned(), right };
        let letter = |event: &Event| match event {
            Event::LetterFound(letter) | Event::LetterShown(letter) => Some(tried((letter, true))),
            Event::LetterMissed(letter) => Some(tried((letter, false))),
            _ => None,
        };
        View {
            game: self.settings.game,
            details: self.details.clone(),
            board: self.board(false),
            remaining: self.remaining(),
            allowed: self.settings.guesses,
            affords_hint: self.affords_hint(),
            tried: self.events.iter().filter_map(Event::guess).map(tried).collect(),
            used_letters: matches!(self.rules, Rules::Puzzle(_))
                .then(|| self.events.iter().filter_map(letter).collect()),
            title_score: match &self.rules {
                Rules::Title(title) => Some(title.score()),
                Rules::Puzzle(_) | Rules::Quiz(_) => None,
            },
            ending: self.outcome().map(|outcome| self.ending(outcome)),
        }
    }

    /// The answer and all that the card says about it.
    fn ending(&self, outcome: Outcome) -> Ending {
        let in_full = self.deck.answer(self.card);
        let answer = match self.rules {
            Rules::Puzzle(_) => self.deck.word(self.card).into_owned(),
            Rules::Quiz(_) => in_full.to_owned(),
            Rules::Title(_) => self.deck.title(self.card).into_owned(),
        };
        let mut details = clues::all(&self.deck, self.card);
        if answer != in_full {
            details.insert(0, Detail::InFull(in_full.to_owned()));
        }
        Ending { outcome, answer, board: self.board(true), details }
    }
}
