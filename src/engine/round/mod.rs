//! One round of any game: moves go in, and events and views come out. The rules that all
//! three games share (quitting, and no hint on the last guess) are here.

mod choices;
mod evil;
mod offer;
mod paper;
mod replay;
mod rules;
mod show;

use std::sync::Arc;

use evil::Opponent;
pub use paper::Boards;
use rules::Rules;

use super::clues;
use super::deck::Deck;
use super::dice::Dice;
use super::letters::clean;
use super::moves::{Event, Move, Refusal};
use super::puzzle::Puzzle;
use super::quiz::Quiz;
use super::settings::{AnswerBy, Game, Settings};
use super::solver::Lexicon;
use super::solver::coach::{self, Analysis};
use super::solver::scope::Scope;
use super::title::Title;
use super::view::{Detail, InputKind, Outcome, Prospect, are_numbered};

/// The longest line that a player may type, in bytes.
pub const LONGEST_LINE: usize = 4096;

/// The line that always ends all rounds.
pub const QUIT: &str = "QUIT";

/// The question marks that ask for a hint.
pub const HINT_MARKS: [char; 3] = ['?', '？', '؟'];

/// Whether a line typed where no guess is wanted asks to stop.
pub fn is_quit(line: &str) -> bool {
    line.eq_ignore_ascii_case(QUIT)
}

/// The puzzle on a card: on its reading, if it is in Chinese characters and has one.
fn puzzle_on(deck: &Deck, card: usize, guesses: u32) -> Puzzle {
    let alphabet = deck.alphabet.clone();
    let word = deck.word(card);
    match deck.puzzle_reading(card) {
        Some(reading) => Puzzle::new(alphabet, &reading, guesses).read_from(&word),
        None => Puzzle::new(alphabet, &word, guesses),
    }
}

/// One card, played to its end.
#[derive(Clone)]
pub struct Round {
    deck: Arc<Deck>,
    card: usize,
    settings: Settings,
    rules: Rules,
    details: Vec<Detail>,
    dice: Dice,
    /// Every move, since even one that is refused can change an evil puzzle's word.
    moves: Vec<Move>,
    events: Vec<Event>,
    /// In an evil puzzle, what changes the word.
    evil: Option<Opponent>,
    /// The best chance to win, in an evil puzzle. It takes a search, so it is kept from move to move.
    prospect: Option<Prospect>,
    /// The keys to choose from, in a puzzle that its deck's keyboard cannot win.
    choices: Vec<String>,
    /// How the quiz is answered: by a line, by tiles or from options.
    input: InputKind,
    /// How the round ended when it was first played, if this is a replay.
    recorded: Option<Outcome>,
}

impl Round {
    /// Starts a round on one card of `deck`. The dice are for its hints.
    pub fn new(deck: Arc<Deck>, card: usize, settings: Settings, mut dice: Dice) -> Self {
        let mut choices = Vec::new();
        let (rules, details) = match settings.game {
            Game::Puzzle => {
                // These have their own copy of the dice, so that they never change a hint.
                choices = choices::of(&deck, card, dice.clone());
                let mut details = clues::opening(&deck, card);
                if deck.puzzle_reading(card).is_some() {
                    details.push(Detail::ByReading);
                }
                (Rules::Puzzle(puzzle_on(&deck, card, settings.guesses)), details)
            }
            Game::Quiz => {
                let question = clues::question(&deck, card, settings, &mut dice);
                let mut quiz = Quiz::new(deck.clone(), card, settings);
                quiz.has_one_answer = question.iter().any(|detail| {
                    matches!(detail, Detail::Dictation | Detail::MediaQuestion { .. })
                });
                quiz.keeps_right_letters = question.contains(&Detail::Dictation);
                (Rules::Quiz(quiz), question)
            }
            Game::Title => {
                let title = Title::new(deck.alphabet.clone(), &deck.title(card), settings.guesses);
                let mut details = clues::opening(&deck, card);
                details.push(Detail::WordCount(title.score().words));
                (Rules::Title(title), details)
            }
        };
        let round = Self {
            deck,
            card,
            settings,
            rules,
            details,
            dice,
            choices,
            moves: Vec::new(),
            events: Vec::new(),
            evil: None,
            prospect: None,
            input: InputKind::Line,
            recorded: None,
        };
        round.answered_by(settings.answer_by)
    }

    /// The same round before its first move, to be answered in one way if it is the quiz.
    pub fn answered_by(mut self, way: AnswerBy) -> Self {
        // These have their own copy of the dice, so that they never change a hint.
        let dice = self.dice.clone();
        let is_only_heard = self.is_dictated() && self.deck.sentence(self.card).is_none();
        self.input = match way {
            _ if self.game() != Game::Quiz => InputKind::Line,
            AnswerBy::Tiles => offer::tiles(&self.deck, self.card, dice),
            AnswerBy::Choice => offer::options(&self.deck, self.card, is_only_heard, dice),
            AnswerBy::Typing | AnswerBy::Any | AnswerBy::Learn => InputKind::Line,
        };
        if let (Rules::Quiz(quiz), InputKind::Options(_)) = (&mut self.rules, &self.input) {
            quiz.keeps_right_letters = false;
        }
        self
    }

    /// The same round as a question of a test. That shows no sentence, which could spell another of its words.
    pub fn in_test(mut self) -> Self {
        self.details.retain(|detail| !matches!(detail, Detail::Sentence(_)));
        if let Rules::Quiz(quiz) = &mut self.rules {
            quiz.is_test = true;
        }
        self
    }

    /// The same round with its question as a review asks it.
    pub fn in_review(mut self) -> Self {
        let question = clues::in_review(&self.deck, self.card).filter(|_| !self.is_dictated());
        if let Some(question) = question {
            self.details.retain(|one| !one.is_question() && !matches!(one, Detail::Category(_)));
            self.details.push(question);
        }
        self
    }

    /// The move that a typed line stands for.
    pub fn read(&self, line: &str) -> Move {
        let line = clean(line);
        if let Some(option) = self.option_named(&line) {
            return Move::Guess(option.clone());
        }
        // `quit` in small letters is a guess if it happens to be right, or may be a misheard `quiet`.
        if line == QUIT || (is_quit(&line) && !self.is_right(&line) && !self.is_dictated()) {
            Move::Quit
        } else if line.parse().is_ok_and(|c| HINT_MARKS.contains(&c)) {
            Move::Hint
        } else {
            Move::Guess(line.into_owned())
        }
    }

    /// The option that a typed line is, or whose number it is.
    fn option_named(&self, line: &str) -> Option<&String> {
        let InputKind::Options(options) = &self.input else { return None };
        let number = line.parse::<usize>().ok().filter(|_| are_numbered(options));
        let by_number = || options.get(number?.checked_sub(1)?);
        options.iter().find(|option| *option == line && line != QUIT).or_else(by_number)
    }

    /// Whether its word is read aloud.
    pub fn is_dictated(&self) -> bool {
        self.details.contains(&Detail::Dictation)
    }

    /// Whether a typed line would be a right answer.
    pub fn is_right(&self, line: &str) -> bool {
        self.rules.is_right(line)
    }

    /// Applies a move.
    pub fn play(&mut self, played: Move) -> Event {
        if self.outcome().is_some() {
            return Event::Refused(Refusal::RoundOver);
        }
        self.moves.push(played.clone());
        let event = match played {
            Move::Guess(typed) => {
                self.dodge(&typed, false);
                self.rules.guess(&typed, &mut self.dice)
            }
            Move::Hint if self.affords_hint() => self.rules.hint(&mut self.dice),
            Move::Hint => Event::Refused(Refusal::LastGuess),
            Move::Overrule => self.rules.overrule(),
            Move::GiveUp => Event::Revealed,
            Move::Quit => Event::Quit,
        };
        if let Event::LetterShown(letter) = &event {
            self.dodge(letter, true);
        }
        if !matches!(event, Event::Refused(_)) {
            self.events.push(event.clone());
            self.prospect = self.best_chance();
        }
        event
    }

    /// Whether a hint can be paid for, which it cannot with the last guess.
    fn affords_hint(&self) -> bool {
        self.rules.remaining() > 1
    }

    /// How the round ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.recorded.is_some() {
            self.recorded
        } else if self.rules.is_solved() {
            Some(Outcome::Won)
        } else if self.rules.is_lost() || self.events.last() == Some(&Event::Revealed) {
            Some(Outcome::Lost)
        } else if self.events.last() == Some(&Event::Quit) {
            Some(Outcome::Quit)
        } else {
            None
        }
    }

    /// Whether the round was won with help: a hint or, in the quiz, another try, which earns one. A
    /// stray letter in a puzzle is no help.
    fn was_helped(&self) -> bool {
        let had_help = match self.game() {
            Game::Quiz => self.events.len() > 1 && self.events.last() != Some(&Event::Overruled),
            Game::Puzzle | Game::Title => self.events.iter().any(Event::is_hint),
        };
        had_help && self.outcome() == Some(Outcome::Won)
    }

    /// Whether a finished round shows that its card was not known: it was lost, or won with help.
    pub fn was_missed(&self) -> bool {
        self.was_helped() || self.outcome() == Some(Outcome::Lost)
    }

    /// The coach's analysis of a puzzle, by the words of `lexicon`, which are those of `scope`.
    pub fn analysis(&self, scope: Scope, lexicon: &Lexicon) -> Analysis {
        let word = self.deck.puzzle_word(self.card);
        Analysis {
            had_clue: self.details.iter().any(|detail| matches!(detail, Detail::Clue(_))),
            evil: self.evil.is_some(),
            ..coach::analyse(lexicon, scope, &word, self.settings.guesses, &self.events)
        }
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

    /// The moves that lead from its start to where it stands.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// What has happened so far, without refusals.
    pub fn events(&self) -> &[Event] {
        &self.events
    }
}
