//! What a learner can look at and change in a review, besides by answering.

use super::lineup::Item;
use super::{Review, Step, asking};
use crate::decks::LoadedDeck;
use crate::engine::deck::Card;
use crate::progress::Played;
use crate::progress::schedule::Grade;
use crate::session::flashcard::Flashcard;
use crate::session::results::ShownCard;
use crate::session::reviewing::Reviewing;

impl Reviewing for Review {
    fn shown(&self) -> Option<ShownCard> {
        let item = self.current?;
        Some(ShownCard::of(&self.decks[item.deck].loaded.deck, item.card, self.options.settings))
    }

    fn current_card(&self) -> Option<(&LoadedDeck, usize)> {
        let item = self.current?;
        let loaded = &self.decks[item.deck].loaded;
        Some((loaded, loaded.origin(item.card)))
    }

    fn can_flip(&self) -> bool {
        self.asking.is_some_and(|item| self.decks[item.deck].can_flip(item.card))
    }

    fn is_flashcard(&self) -> bool {
        self.asking.is_some_and(|item| self.decks[item.deck].flips(item.card))
    }

    fn asks_for_grade(&self) -> bool {
        let is_sentence = |item: Item| self.decks[item.deck].loaded.deck.is_sentence(item.card);
        self.options.is_on_screen && self.can_flip() && self.asking.is_some_and(is_sentence)
    }

    fn list_to_flip(&self) -> Option<&LoadedDeck> {
        let item = self.current?;
        let deck = &self.decks[item.deck];
        let is_open = deck.pace.flip.is_none() && deck.can_flip(item.card);
        let is_from_anki = !deck.loaded.packages.is_empty();
        (is_open && (is_from_anki || deck.loaded.deck.is_of_sentences())).then_some(&deck.loaded)
    }

    fn front(&self) -> Option<Flashcard> {
        self.front_of(self.asking?)
    }

    fn back(&mut self, typed: &str) -> Option<Flashcard> {
        self.back_of(self.asking?, typed)
    }

    fn grade(&mut self, grade: Grade) -> Option<usize> {
        let card = self.asking?.card;
        self.give(grade, Played::by_own_word(grade), None);
        Some(card)
    }

    fn is_leech(&self) -> bool {
        self.is_leech
    }

    fn last_grade(&self) -> Option<Grade> {
        match self.steps.last()? {
            Step::Grade(step) => Some(step.grade),
            Step::Suspension { .. } => None,
        }
    }

    fn is_asking(&self) -> bool {
        self.asking.is_some()
    }

    fn can_undo(&self) -> bool {
        !self.steps.is_empty()
    }

    fn regrade(&mut self, grade: Grade) -> Option<String> {
        let Some(Step::Grade(step)) = self.steps.last_mut() else { return None };
        let item = step.item;
        let synonym = step.wrong_answer.take();
        step.grade = grade;
        step.saved = step.saved.take().and_then(|saved| {
            self.environment.saver.write(|store| store.regrade(&saved, grade, synonym.as_deref()))
        });
        self.withdraw(item);
        synonym
    }

    fn suspend(&mut self) {
        let Some(item) = self.current else { return };
        let was_waiting = self.withdraw(item);
        let asking = asking(&self.decks, item);
        self.environment.saver.write(|store| store.suspend(asking, true));
        self.steps.push(Step::Suspension { item, was_waiting });
    }

    fn undo(&mut self) -> bool {
        let Some(step) = self.steps.pop() else { return false };
        self.put_back();
        let saver = &mut self.environment.saver;
        let was_a_grade = matches!(step, Step::Grade(_));
        let (item, is_asked_again) = match step {
            Step::Grade(step) => {
                if let Some(saved) = step.saved {
                    saver.write(|store| store.undo(&saved));
                }
                self.graded -= 1;
                (step.item, true)
            }
            Step::Suspension { item, was_waiting } => {
                saver.write(|store| store.suspend(asking(&self.decks, item), false));
                (item, was_waiting)
            }
        };
        if is_asked_again {
            self.withdraw(item);
            self.queue.push_front(item);
        }
        was_a_grade
    }

    fn mend(&mut self, card: &Card) {
        let Some((loaded, place)) = self.current_card() else { return };
        let address = loaded.address.clone();
        for deck in self.decks.iter_mut().filter(|deck| deck.loaded.address == address) {
            deck.loaded.replace_card(place, card);
        }
    }

    fn put_back(&mut self) {
        if let Some(asked) = self.asking.take() {
            self.queue.push_front(asked);
        }
    }
}

impl Review {
    /// Stops asking a card, now and later, and says whether it was still to be asked.
    fn withdraw(&mut self, item: Item) -> bool {
        let before = self.left();
        self.queue.retain(|queued| queued.direction != item.direction);
        self.asking.take_if(|asked| asked.direction == item.direction);
        self.left() < before
    }
}
