//! A round on a worksheet, where nobody answers guesses.

use super::Round;
use crate::engine::moves::Action;
use crate::engine::settings::Settings;
use crate::engine::view::{Cell, Detail, RoundView};

impl Round {
    /// The round as it is printed. If it has boxes to fill and no clue of its own, hints fill
    /// about a third of them, and never more than two thirds.
    pub fn on_paper(self) -> RoundView {
        let has_clue = self.details.iter().any(|detail| matches!(detail, Detail::Clue(_)));
        let with_free_hints = Settings { guesses: Settings::MOST_GUESSES, ..self.settings };
        let mut round = Self::new(self.deck, self.card, with_free_hints, self.dice);
        let mut view = round.view();
        if has_clue {
            return view;
        }
        let boxes = empty_boxes(&view);
        while empty_boxes(&view) * 3 > boxes * 2 {
            let hinted = round.play(Action::Hint).is_hint();
            let next = round.view();
            if !hinted || empty_boxes(&next) * 3 < boxes {
                break;
            }
            view = next;
        }
        view
    }
}

/// How many cells of the board are still to be filled.
fn empty_boxes(view: &RoundView) -> usize {
    view.board.iter().filter(|&cell| *cell == Cell::Hidden).count()
}
