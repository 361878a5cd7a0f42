//! Paints a card that is flipped and graded.

use ratatui::text::{Line, Span};

use super::MESSAGES;
use super::text::{ACCENT, FAINT, PLAIN, RIGHT, STRONG, flow_lines, wrap, wrap_all, wrap_marked};
use crate::engine::view::Detail;
use crate::messages::english;
use crate::session::{Back, Flashcard};

/// The lines of a card, with some `remarks` under it.
pub fn body(card: &Flashcard, remarks: &[String], width: usize) -> Vec<Line<'static>> {
    let mut captions = Vec::from_iter(card.is_new.then(|| english!("new-card")));
    captions.extend(card.deck.clone().map(|name| MESSAGES.detail(&Detail::Deck(name))));
    let mut groups = vec![
        wrap_all(&captions, FAINT, width),
        card.question.iter().flat_map(|line| wrap_marked(line, STRONG, width)).collect(),
    ];
    groups.extend(card.back.iter().flat_map(|back| back_groups(back, width)));
    groups.push(wrap_all(remarks, FAINT, width));
    groups.retain(|group| !group.is_empty());
    groups.join(&Line::default())
}

/// What was typed, the answer, the grades, and last the notes, which may be long.
fn back_groups(back: &Back, width: usize) -> [Vec<Line<'static>>; 4] {
    let mut typed = Vec::new();
    if !back.typed.is_empty() {
        typed =
            [wrap(&english!("you-wrote"), FAINT, width), wrap_marked(&back.typed, PLAIN, width)]
                .concat();
    }
    let grades = back.grades.iter().map(|&(grade, days)| {
        Line::from(vec![
            Span::styled(format!("{} ", grade as u8), ACCENT),
            Span::styled(MESSAGES.grade(grade), STRONG),
            Span::styled(format!(" {}", MESSAGES.interval(days)), FAINT),
        ])
    });
    [
        typed,
        wrap_marked(&back.answer, RIGHT, width),
        flow_lines(grades, "   ", width),
        wrap_all(&MESSAGES.details(&back.card.details), PLAIN, width),
    ]
}
