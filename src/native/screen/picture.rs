//! The guesses left, as a cat with balloons: one floats away with each guess that is spent.

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::MESSAGES;
use super::text::{FAINT, PLAIN, STRONG};
use crate::engine::view::{Outcome, RoundView};

/// With more guesses than this, each balloon stands for several.
const MOST_BALLOONS: u32 = 10;

/// The colours that the balloons take in turn.
const COLOURS: [Color; 4] = [Color::Red, Color::Blue, Color::Green, Color::Magenta];

/// The cat's face.
fn face(view: &RoundView) -> &'static str {
    match (view.ending.as_ref().map(|ending| ending.outcome), view.remaining) {
        (Some(Outcome::Won), _) => "^o^",
        (Some(_), _) => "u.u",
        (None, left) if left == view.allowed => "^.^",
        (None, 1) => "O.O",
        (None, left) if left % 2 == 1 => "o.o",
        (None, _) => "o.O",
    }
}

/// The picture with its caption, on three lines if there is `room` and otherwise on one.
pub fn lines(view: &RoundView, room: bool) -> Vec<Line<'static>> {
    let all = view.allowed.min(MOST_BALLOONS);
    let held = (view.remaining * all).div_ceil(view.allowed);
    let balloons = |shape: &'static str, gone: &'static str| {
        let balloon = move |at: u32| {
            Span::styled(shape, Style::new().fg(COLOURS[at as usize % COLOURS.len()]))
        };
        (0..all).map(move |at| if at < held { balloon(at) } else { Span::styled(gone, FAINT) })
    };
    let caption = Span::styled(MESSAGES.remaining(view), STRONG);
    if !room {
        let cat = Span::raw(format!("({}) ", face(view)));
        return vec![
            [cat].into_iter().chain(balloons("●", "·")).chain([Span::raw(" "), caption]).collect(),
        ];
    }
    let mut lines: Vec<Line> = vec![
        [Span::raw(r" /\_/\   ")].into_iter().chain(balloons("● ", "· ")).collect(),
        [
            Span::raw(format!("( {} )  ", face(view))),
            Span::styled("╎ ".repeat(held as usize), FAINT),
        ]
        .into_iter()
        .collect(),
        [Span::styled("(\")_(\")  ", PLAIN), caption].into_iter().collect(),
    ];
    // Lines are centred one by one, so they must be equally wide to stay together.
    let width = lines.iter().map(Line::width).max().unwrap_or(0);
    for line in lines.iter_mut() {
        line.push_span(" ".repeat(width - line.width()));
    }
    lines
}
