//! A card that is flipped and graded, in line mode.

use std::io;

use super::{Console, MESSAGES, apply, show_details};
use crate::engine::view::Detail;
use crate::messages::{english, with_asterisks};
use crate::native::play::Play;
use crate::progress::schedule::Grade;
use crate::session::{Back, Flashcard, Phase};

/// Has the card of the round with this number flipped and graded, if it is to be.
pub fn flip(play: &mut Play, round_number: u64, console: &mut Console) -> io::Result<()> {
    let opening = play.session.view();
    // A card that was being typed has shown its question.
    if let Phase::Flashcard(card @ Flashcard { back: None, .. }) = &opening.phase
        && opening.round_number == round_number
    {
        console.say(MESSAGES.leech(&opening))?;
        console.say(card.deck.iter().map(|name| MESSAGES.detail(&Detail::Deck(name.clone()))))?;
        console.say(card.question.iter().map(with_asterisks))?;
    }
    let mut shows_answer = false;
    while let view = play.session.view()
        && view.round_number == round_number
        && let Phase::Flashcard(card) = view.phase
    {
        let prompt = match card.back {
            None => english!("flip-prompt"),
            Some(back) => {
                if !shows_answer {
                    show_back(&back, console)?;
                    shows_answer = true;
                }
                let choice = |&(grade, days): &(Grade, _)| {
                    format!(
                        "{} {} ({})",
                        grade as u8,
                        MESSAGES.grade(grade),
                        MESSAGES.interval(days)
                    )
                };
                let choices: Vec<String> = back.grades.iter().map(choice).collect();
                choices.join(", ") + ":"
            }
        };
        let typed = console.ask(&(prompt + " "))?;
        apply(play, typed, console)?;
    }
    Ok(())
}

/// Shows the back of a card.
fn show_back(back: &Back, console: &Console) -> io::Result<()> {
    if !back.typed.is_empty() {
        console.say([english!("you-typed", typed = with_asterisks(&back.typed))])?;
    }
    console.say([english!("flipped-line", answer = with_asterisks(&back.answer))])?;
    show_details(&back.card.details, console)
}
