//! What a session can ask of a review, besides its rounds.

use super::flashcard::Flashcard;
use super::results::ShownCard;
use crate::decks::LoadedDeck;
use crate::engine::deck::Card;
use crate::progress::schedule::Grade;

/// A review, as the learner's shortcuts see and change it.
pub trait Reviewing {
    /// The current card, with both of its sides.
    fn shown(&self) -> Option<ShownCard>;

    /// The current card's deck, and its place in the whole of that.
    fn current_card(&self) -> Option<(&LoadedDeck, usize)>;

    /// Whether it could be flipped.
    fn can_flip(&self) -> bool;

    /// Whether its list is flipped, and not typed.
    fn is_flashcard(&self) -> bool;

    /// Whether the learner is to grade an answer to it that does not match.
    fn asks_for_grade(&self) -> bool;

    /// Its list, if that is of sentences or from Anki, and nobody has said whether to flip it.
    fn list_to_flip(&self) -> Option<&LoadedDeck>;

    /// Its question, if it can be flipped.
    fn front(&self) -> Option<Flashcard>;

    /// That with its answer, against whatever was `typed`.
    fn back(&mut self, typed: &str) -> Option<Flashcard>;

    /// Gives the card that is being asked the learner's own grade. Gives its place in its deck, if there is one.
    fn grade(&mut self, grade: Grade) -> Option<usize>;

    /// Whether that card keeps being missed.
    fn is_leech(&self) -> bool;

    /// Whether a card is being asked.
    fn is_asking(&self) -> bool;

    /// The last grade, unless something else has been done since.
    fn last_grade(&self) -> Option<Grade>;

    /// Whether there is a grade or a suspension to take back.
    fn can_undo(&self) -> bool;

    /// Makes the last grade a better one, and gives the wrong answer that is right from now on, if any is.
    fn regrade(&mut self, grade: Grade) -> Option<String>;

    /// Leaves the current card out of this review and all later ones.
    fn suspend(&mut self);

    /// Takes back the last grade or suspension, so that its card is asked next. True if that was a grade.
    fn undo(&mut self) -> bool;

    /// Gives the current card other content, in each direction that it is reviewed.
    fn mend(&mut self, card: &Card);

    /// Puts the card that is being asked back at the front of the queue.
    fn put_back(&mut self);
}
