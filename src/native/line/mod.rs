//! Line mode: prompts and replies, for pipes and screen readers. It never moves the cursor.

mod console;
mod flashcard;
pub mod menu;

use std::io;

pub use console::Console;

use super::output::{aside, notices};
use super::play::Play;
use crate::engine::view::{Detail, RoundView};
use crate::messages::{Messages, english, with_asterisks};
use crate::session::{Input, Phase, Progress, ShownCard};

/// Scripts rely on line mode's sentences, so it is always in English.
const MESSAGES: Messages = Messages::ENGLISH;

/// Plays a session to its end, with the `coach` after each puzzle if asked.
pub fn play(mut play: Play, console: &mut Console, coach: bool) -> io::Result<()> {
    let has_several = !matches!(play.session.view().progress, Progress::Round(_, Some(1)));
    let mut last_round = None;
    let mut farewell = None;
    notices(play.take_notices());
    while play.session.phase() != Phase::Finished {
        show_opening(&play, has_several, console)?;
        farewell = None;
        if let Phase::Teaching(card) = play.session.phase() {
            teach(&mut play, &card, console)?;
            continue;
        }
        choose_consonant(&mut play, console)?;
        if play.session.phase() == Phase::Finished {
            break;
        }
        let round_number = play.session.view().round_number;
        last_round = run_round(&mut play, console)?;
        flashcard::flip(&mut play, round_number, console)?;
        if let Some(round) = &last_round {
            show_result(&play, round, coach, console)?;
            farewell = MESSAGES.farewell(round);
            play.session.apply(Input::Next);
        }
        if has_several && play.session.score().played > 0 {
            console.say([MESSAGES.score(play.session.score())])?;
        }
        if play.session.phase() != Phase::Finished {
            console.say([""])?;
        }
    }
    // Without help, the output stays as scripts have known it.
    if play.session.score().helped > 0 {
        console.say(MESSAGES.to_practise(&play.session.missed_cards()))?;
    }
    show_closing(&mut play, last_round.is_some(), console)?;
    if let Some(prompt) = farewell {
        console.ask(&prompt)?;
    }
    Ok(())
}

/// Shows a game's instructions before its first round and, if there are several, which this is.
fn show_opening(play: &Play, has_several: bool, console: &Console) -> io::Result<()> {
    let view = play.session.view();
    let mut lines = MESSAGES.welcome(&view.briefing);
    if !lines.is_empty() {
        lines.push(String::new());
    }
    if has_several {
        lines.push(MESSAGES.progress(view.progress));
    }
    console.say(lines)
}

/// Shows a new card, and waits for a line.
fn teach(play: &mut Play, card: &ShownCard, console: &mut Console) -> io::Result<()> {
    console.say([english!("new-card-line", answer = &card.answer)])?;
    show_details(&card.details, console)?;
    let typed = console.ask(&(english!("go-on") + " "))?;
    apply(play, typed, console)?;
    console.say([""])
}

/// Asks for a consonant for as long as the session waits for one.
fn choose_consonant(play: &mut Play, console: &mut Console) -> io::Result<()> {
    let view = play.session.view();
    if matches!(view.phase, Phase::Choosing(_)) && view.round_number == 1 && console.is_attended() {
        aside(&english!("klingon-flag"));
    }
    while let Phase::Choosing(_) = play.session.phase() {
        let typed = console.ask(&(english!("which-consonant") + " "))?;
        apply(play, typed, console)?;
    }
    Ok(())
}

/// Runs the loop of one round: show the state, read a guess, apply it. Gives the ended round,
/// unless its card is flipped or a command of review made the session go on without it.
fn run_round(play: &mut Play, console: &mut Console) -> io::Result<Option<RoundView>> {
    let opening = play.session.view();
    if let Phase::Guessing(round) = &opening.phase {
        console.say(MESSAGES.leech(&opening))?;
        console.say(MESSAGES.details(&round.details))?;
        console.say(round.details.iter().filter_map(in_full))?;
        console.say(MESSAGES.choices(round))?;
    }
    loop {
        let view = play.session.view();
        match view.phase {
            Phase::Guessing(round) if view.round_number == opening.round_number => {
                console.say(MESSAGES.prospect(&round))?;
                console.say(MESSAGES.board(&round))?;
                let typed = console.ask(&MESSAGES.prompt(&round))?;
                apply(play, typed, console)?;
            }
            Phase::RoundOver(round) => return Ok(Some(round)),
            _ => return Ok(None),
        }
    }
}

/// The line that has all of a question, if Anki's says more than its clue.
fn in_full(detail: &Detail) -> Option<String> {
    let Detail::Question { clue, lines, .. } = detail else { return None };
    let whole = lines.iter().map(with_asterisks).collect::<Vec<_>>().join(" / ");
    (!whole.is_empty() && whole != *clue).then(|| english!("in-full", answer = whole))
}

/// Shows what a card says of its answer.
fn show_details(details: &[Detail], console: &Console) -> io::Result<()> {
    let lines = details.iter().filter(|one| !matches!(one, Detail::Pronunciation(_)));
    console.say(lines.map(|detail| MESSAGES.detail(detail)))?;
    say_pronunciation(details);
    Ok(())
}

/// Says how a Klingon word sounds. The quiz's transcript on standard output is fixed.
fn say_pronunciation<'d>(details: impl IntoIterator<Item = &'d Detail>) {
    for detail in details.into_iter().filter(|one| matches!(one, Detail::Pronunciation(_))) {
        aside(&MESSAGES.detail(detail));
    }
}

/// Applies what was typed, and gives the verdict. The end of input quits.
fn apply(play: &mut Play, typed: Option<String>, console: &Console) -> io::Result<()> {
    let event = play.session.apply(typed.map_or(Input::Quit, Input::Line));
    notices(play.take_notices());
    console.say(MESSAGES.verdict(&event))?;
    // Book Title's transcript on standard output is fixed.
    if let Some(lesson) = MESSAGES.lesson(&event) {
        aside(&lesson);
    }
    Ok(())
}

/// Shows how a round ended and, if asked, what the `coach` makes of it.
fn show_result(play: &Play, round: &RoundView, coach: bool, console: &Console) -> io::Result<()> {
    console.say(MESSAGES.line_ending(round))?;
    say_pronunciation(round.ending.iter().flat_map(|ending| &ending.details));
    if coach && let Some(analysis) = play.session.coach() {
        console.say([String::new(), english!("coach")])?;
        console.say(MESSAGES.coach(&analysis))?;
    }
    Ok(())
}

/// Shows what the player takes away. A script has no friend to send a command to.
fn show_closing(play: &mut Play, after_a_round: bool, console: &Console) -> io::Result<()> {
    let mut lines = play.closing();
    if console.is_attended() {
        lines.extend(play.replay());
    }
    if after_a_round && !lines.is_empty() {
        lines.insert(0, String::new());
    }
    console.say(lines)
}
