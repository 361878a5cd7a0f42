//! A round on a worksheet, where nobody answers guesses.

use std::sync::Arc;

use hashbrown::HashMap;

use super::{Round, puzzle_on};
use crate::engine::clues;
use crate::engine::deck::{Card, Deck};
use crate::engine::moves::Move;
use crate::engine::quiz::Quiz;
use crate::engine::settings::{Game, Settings};
use crate::engine::title::Title;
use crate::engine::view::{Cell, Detail, RoundView};

/// The answers of a whole list as they would fill boxes, to see which fit an item.
pub struct Boards(HashMap<usize, Vec<(usize, Vec<Cell>)>>);

impl Boards {
    /// Those of a deck in one game, by their lengths.
    pub fn of(deck: &Arc<Deck>, settings: Settings) -> Self {
        let mut by_length: HashMap<usize, Vec<_>> = HashMap::new();
        for card in 0..deck.len() {
            let board = match settings.game {
                Game::Puzzle => puzzle_on(deck, card, 1).board(true),
                Game::Quiz => Quiz::new(deck.clone(), card, settings).board(true),
                Game::Title => Title::new(deck.alphabet.clone(), &deck.title(card), 1).board(true),
            };
            by_length.entry(board.len()).or_default().push((card, folded(deck, &board)));
        }
        Self(by_length)
    }
}

impl Round {
    /// The round as it is printed, so that no other answer of the list fits it.
    pub fn on_paper(self, Boards(boards): &Boards) -> RoundView {
        let deck = &self.deck;
        let whole = self.rules.board(true);
        let mut view = self.with_a_start();
        if self.game() == Game::Title && !self.has_clue() {
            start_each_word(&mut view, &whole);
        }
        // A word too short for a hint, or with one letter over and over, has had no start.
        let is_blank = !view.board.iter().any(|cell| matches!(cell, Cell::Shown(_)));
        if is_blank && !view.board.is_empty() && !self.has_clue() && self.sentence().is_none() {
            view.details.push(clues::scramble(deck, self.card, &mut self.dice.clone()));
            return view;
        }
        view.media.retain(|name| !Card::is_sound(name));
        let own = folded(deck, &whole);
        let is_rival =
            |card: usize, board: &[Cell]| board != own && self.asks_the_same(card, board, &own);
        let of_its_length = boards.get(&own.len()).into_iter().flatten();
        let mut rivals: Vec<&[Cell]> = of_its_length
            .filter(|(card, board)| is_rival(*card, board))
            .map(|(_, board)| &board[..])
            .collect();

        // A line to write on would take a word of any length.
        let mut all = boards.values().flatten();
        if view.board.is_empty() && all.any(|(card, board)| is_rival(*card, board)) {
            let hide =
                |cell: &Cell| if let Cell::Shown(_) = cell { Cell::Hidden } else { cell.clone() };
            view.board = whole.iter().map(hide).collect();
        }
        loop {
            let shown = folded(deck, &view.board);
            rivals.retain(|rival| fits(rival, &shown));
            let hidden = (0..shown.len()).filter(|&at| shown[at] == Cell::Hidden);
            let ruled_out =
                |&at: &usize| rivals.iter().filter(|rival| rival[at] != own[at]).count();
            let Some(at) = hidden.rev().max_by_key(ruled_out).filter(|at| ruled_out(at) > 0) else {
                return view;
            };
            // To fill the last box would leave nothing to do, so the letters are given instead.
            if empty_boxes(&view) == 1 {
                view.details.push(clues::scramble(deck, self.card, &mut self.dice.clone()));
                return view;
            }
            view.board[at] = whole[at].clone();
        }
    }

    /// Whether the clues of this round, whose answer is `own`, would do for another card as well.
    fn asks_the_same(&self, card: usize, board: &[Cell], own: &[Cell]) -> bool {
        let count =
            |cells: &[Cell], wanted: &Cell| cells.iter().filter(|&cell| cell == wanted).count();
        if let Some(Detail::Scramble(_)) = self.details.last() {
            board.len() == own.len()
                && own.iter().all(|cell| count(own, cell) == count(board, cell))
        } else {
            !self.has_clue()
                || (!self.deck.clue(card).is_empty()
                    && self.deck.clue(card) == self.deck.clue(self.card))
        }
    }

    /// Its card's sentence, if it is of a spelling list. Many words could fill the gap in that.
    fn sentence(&self) -> Option<&str> {
        if self.deck.is_of_spellings() { self.deck.sentence(self.card) } else { None }
    }

    /// Whether the round has a clue that is enough by itself, in words or as a picture.
    fn has_clue(&self) -> bool {
        let is_clue = |detail: &Detail| {
            matches!(
                detail,
                Detail::Clue(_)
                    | Detail::Question { .. }
                    | Detail::MediaQuestion { .. }
                    | Detail::Dictation
            )
        };
        self.details.iter().any(is_clue) && self.sentence().is_none()
    }

    /// The round with a start: if it has boxes to fill and no clue, hints fill about a third of them,
    /// and never more than two thirds.
    fn with_a_start(&self) -> RoundView {
        let with_free_hints = Settings { guesses: Settings::MOST_GUESSES, ..self.settings };
        let mut round = Self::new(self.deck.clone(), self.card, with_free_hints, self.dice.clone());
        let mut view = round.view();
        if self.has_clue() {
            return view;
        }
        if self.game() == Game::Quiz && self.sentence().is_some() {
            round.play(Move::Hint);
            return round.view();
        }
        let boxes = empty_boxes(&view);
        while empty_boxes(&view) * 3 > boxes * 2 {
            let hinted = round.play(Move::Hint).is_hint();
            let next = round.view();
            if !hinted || empty_boxes(&next) * 3 < boxes {
                break;
            }
            view = next;
        }
        view
    }
}

/// Fills in every third letter of a title's hidden words, unless its author and some of its words are given.
fn start_each_word(view: &mut RoundView, whole: &[Cell]) {
    let has_author = view.details.iter().any(|detail| matches!(detail, Detail::Author(_)));
    if has_author && view.board.iter().any(|cell| matches!(cell, Cell::Shown(_))) {
        return;
    }
    view.details.retain(|detail| *detail != Detail::WordCount(1));
    let mut start = 0;
    // Hidden cells are all equal, so each hidden word is one run. Its last letter is always left to write.
    for word in view.board.chunk_by_mut(|one, next| one == next) {
        for at in (0..word.len() - 1).step_by(3) {
            if word[at] == Cell::Hidden {
                word[at] = whole[start + at].clone();
            }
        }
        start += word.len();
    }
}

/// A board without capitals, which tell no two words apart in a box.
fn folded(deck: &Deck, board: &[Cell]) -> Vec<Cell> {
    let fold = |cell: &Cell| match cell {
        Cell::Shown(text) => Cell::Shown(deck.alphabet.fold(text)),
        other => other.clone(),
    };
    board.iter().map(fold).collect()
}

/// Whether a whole answer could be written into a board of its length.
fn fits(answer: &[Cell], board: &[Cell]) -> bool {
    let fits = |(own, shown): (&Cell, &Cell)| {
        own == shown || matches!((own, shown), (Cell::Shown(_), Cell::Hidden))
    };
    answer.iter().zip(board).all(fits)
}

/// How many cells of the board are still to be filled.
fn empty_boxes(view: &RoundView) -> usize {
    view.board.iter().filter(|&cell| *cell == Cell::Hidden).count()
}
