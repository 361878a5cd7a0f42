//! Paints a `RoundView`, as large as the window allows.

use ratatui::layout::Size;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::page::Page;
use super::text::{
    ACCENT, FAINT, PLAIN, RIGHT, STRONG, WRONG, flow_lines, wrap, wrap_all, wrap_marked,
};
use super::typing::Typing;
use super::{MESSAGES, picture, tiles};
use crate::engine::moves::Event;
use crate::engine::view::{Cell, Detail, Ending, InputKind, Outcome, RoundView, Tried};
use crate::messages::{self, english};

/// How much is left out to make a round fit, from least to most.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Squeeze {
    /// Nothing.
    None,
    /// Blank lines.
    Gaps,
    /// The large picture, the board's caption and the keyboard's rows.
    Extras,
    /// The keyboard.
    Keys,
}

/// Everything on the screen of one round.
pub struct Scene<'a> {
    /// The round.
    pub view: &'a RoundView,
    /// What is being typed.
    pub typing: &'a Typing,
    /// What the last move did.
    pub event: Option<&'a Event>,
    /// Lines from the session: notices while the round goes on, and the score after it.
    pub remarks: &'a [String],
    /// Lines to show only if there is room: instructions, or the command to share.
    pub extra: &'a [String],
}

/// A body in the making.
struct Body {
    lines: Vec<Line<'static>>,
    cursor: Option<(usize, usize)>,
    squeeze: Squeeze,
}

impl Body {
    /// Adds a group of lines, with a blank one before it if there is room.
    fn group(&mut self, lines: Vec<Line<'static>>) {
        if self.squeeze == Squeeze::None && !self.lines.is_empty() && !lines.is_empty() {
            self.lines.push(Line::default());
        }
        self.lines.extend(lines);
    }
}

/// Every layout, from the roomiest. Boxed tiles are worth more than blank lines.
const LAYOUTS: [(Squeeze, tiles::Size); 14] = {
    use Squeeze::{Extras, Gaps, Keys, None};
    use tiles::Size::{Narrow, Spaced, Tight, Wide};
    [
        (None, Wide),
        (None, Narrow),
        (Gaps, Wide),
        (Gaps, Narrow),
        (None, Spaced),
        (Gaps, Spaced),
        (Extras, Wide),
        (Extras, Narrow),
        (Extras, Spaced),
        (Extras, Tight),
        (Keys, Wide),
        (Keys, Narrow),
        (Keys, Spaced),
        (Keys, Tight),
    ]
};

impl Scene<'_> {
    /// Fills in the body of `page` with the roomiest layout that fits.
    pub fn fill(&self, page: Page, window: Size) -> Page {
        let (width, height) = page.room(window);
        let extra = wrap_all(self.extra, FAINT, width);
        let layout = |(squeeze, size)| match &self.view.ending {
            Some(ending) => self.ended(ending, squeeze, size, width),
            None => self.going(squeeze, size, width),
        };
        let mut bodies: Vec<Body> = LAYOUTS.into_iter().filter_map(layout).collect();
        // The keyboard gives way to the instructions only until the first move.
        let is_new = self.event.is_none();
        let fits_with_extra = |body: &Body| {
            body.lines.len() + extra.len() < height && (is_new || body.squeeze < Squeeze::Keys)
        };
        let fits_alone = |body: &Body| body.lines.len() <= height && (extra.is_empty() || !is_new);
        let shortest = (0..bodies.len()).min_by_key(|&at| bodies[at].lines.len());
        let best = bodies.iter().position(fits_with_extra).or(bodies.iter().position(fits_alone));
        let Some(Body { mut lines, cursor, .. }) =
            best.or(shortest).map(|at| bodies.swap_remove(at))
        else {
            return page;
        };

        let spare = height.saturating_sub(lines.len());
        if !extra.is_empty() && extra.len() <= spare {
            if extra.len() < spare {
                lines.push(Line::default());
            }
            lines.extend(extra);
        } else if !extra.is_empty() && spare > 1 && self.view.ending.is_none() {
            lines.extend(
                extra
                    .into_iter()
                    .take(spare - 1)
                    .chain([Line::styled(english!("more-help"), FAINT)]),
            );
        }
        Page { body: lines, cursor, ..page }
    }

    /// A round that is going on, unless its tiles are too wide.
    fn going(&self, squeeze: Squeeze, size: tiles::Size, width: usize) -> Option<Body> {
        let Self { view, typing, event, .. } = *self;
        let mut body = Body { lines: Vec::new(), cursor: None, squeeze };
        let roomy = squeeze < Squeeze::Extras;
        body.group(details(view, roomy, width));
        body.group(wrap_all(MESSAGES.offer(view).as_slice(), ACCENT, width));
        body.group(wrap_all(MESSAGES.prospect(view).as_slice(), PLAIN, width));
        body.group(board(view, size, roomy, width)?);
        body.group(picture::lines(view, roomy));
        body.group(match event {
            Some(event) => verdict(event, MESSAGES.comment(event), width),
            // A line is kept for it, so that the first verdict does not move the page.
            None => vec![Line::default(); usize::from(roomy)],
        });
        let (line, column) = self.input_line(width);
        body.cursor = Some((body.lines.len(), column));
        body.lines.push(line);
        let (is_alphabet, used) = match &view.input {
            InputKind::Letters { used, .. } => (true, used.as_slice()),
            InputKind::Line | InputKind::Tiles { .. } | InputKind::Options(_) => {
                (false, [].as_slice())
            }
        };
        if roomy || (is_alphabet && squeeze < Squeeze::Keys) || typing.keys.picked().is_some() {
            body.group(typing.keys.lines(used, roomy, width));
        }
        body.lines.extend(past_guesses(&view.tried, if roomy { 2 } else { 1 }, width));
        body.group(wrap_all(self.remarks, FAINT, width));
        Some(body)
    }

    /// A round that is over, unless its tiles are too wide.
    fn ended(
        &self,
        ending: &Ending,
        squeeze: Squeeze,
        size: tiles::Size,
        width: usize,
    ) -> Option<Body> {
        let view = self.view;
        let mut body = Body { lines: Vec::new(), cursor: None, squeeze };
        let was_shown = |at: usize| matches!(view.board.get(at), Some(Cell::Shown(_)));
        let style =
            |at| if ending.outcome == Outcome::Won || was_shown(at) { RIGHT } else { ACCENT };
        body.group(tiles::board(&ending.board, "", style, size, width)?);
        if squeeze < Squeeze::Keys {
            body.group(picture::lines(view, squeeze < Squeeze::Extras));
        }
        let last = self.event.map(|event| verdict(event, MESSAGES.verdict(event), width));
        let result = wrap_all(&MESSAGES.ending(view), STRONG, width);
        let meaning = wrap_all(&MESSAGES.meaning(view), PLAIN, width);
        body.group([last.unwrap_or_default(), result, meaning].concat());
        body.group(wrap_all(self.remarks, PLAIN, width));
        Some(body)
    }

    /// The line that is typed in, and the cursor's column.
    fn input_line(&self, width: usize) -> (Line<'static>, usize) {
        let Typing { field, whole_word, .. } = self.typing;
        let label =
            &if *whole_word { english!("request-whole-word") } else { MESSAGES.request(self.view) };
        if !self.typing.is_by_letter() {
            return field.line(label, (width - label.width() - 3).min(28));
        }
        let (mut line, column) = field.line(label, field.text().width().clamp(2, 8) + 1);
        if !field.text().is_empty() {
            line.push_span(Span::styled(format!(" {}", english!("more-or-enter")), FAINT));
        }
        (line, column)
    }
}

/// The clues, each on its own line if there is `room`.
fn details(view: &RoundView, room: bool, width: usize) -> Vec<Line<'static>> {
    let has_lines =
        |one: &Detail| matches!(one, Detail::Question { lines, .. } if !lines.is_empty());
    if !room && view.details.len() > 1 && !view.details.iter().any(has_lines) {
        return wrap(&MESSAGES.details(&view.details).join(" · "), PLAIN, width);
    }
    let paint = |one: &Detail| match one {
        Detail::Question { lines, .. } if has_lines(one) => {
            lines.iter().flat_map(|line| wrap_marked(line, STRONG, width)).collect()
        }
        _ => wrap(&MESSAGES.detail(one), if one.is_question() { STRONG } else { PLAIN }, width),
    };
    view.details.iter().flat_map(paint).collect()
}

/// The tiles, with their caption above them if there is `room`, or else beside them if it fits.
fn board(
    view: &RoundView,
    size: tiles::Size,
    room: bool,
    width: usize,
) -> Option<Vec<Line<'static>>> {
    let mut lines = tiles::board(&view.board, messages::blank(view.game), |_| RIGHT, size, width)?;
    let caption = Span::styled(MESSAGES.board_caption(view), FAINT);
    match &mut lines[..] {
        [_, ..] if room => lines.insert(0, caption.into()),
        [line] if caption.width() + line.width() < width => {
            line.spans.splice(0..0, [caption, Span::raw(" ")]);
        }
        _ => {}
    }
    Some(lines)
}

/// The sentences about an event and, after a near miss, the typed letters with those that differ
/// in brackets.
fn verdict(event: &Event, sentences: Vec<String>, width: usize) -> Vec<Line<'static>> {
    let style = match event.guess() {
        Some((_, true)) => RIGHT,
        Some((_, false)) => WRONG,
        None => PLAIN,
    };
    let mut lines = wrap_all(&sentences, style, width);
    if let Some(letters) = event.misspelling() {
        let letter = |(text, differs): &(String, bool)| match differs {
            true => Span::styled(format!("[{text}]"), ACCENT.underlined()),
            false => Span::styled(text.clone(), PLAIN),
        };
        lines.extend(flow_lines(
            [Span::styled(english!("you-typed", typed = ""), FAINT)]
                .into_iter()
                .chain(letters.iter().map(letter))
                .map(Line::from),
            "",
            width,
        ));
    }
    lines
}

/// The latest guesses that fit in `most` lines, each with a tick or a cross.
fn past_guesses(tried: &[Tried], most: usize, width: usize) -> Vec<Line<'static>> {
    let guess = |tried: &Tried| {
        let (mark, style) = if tried.right { ("✓", RIGHT.not_bold()) } else { ("×", WRONG) };
        let text =
            if tried.text.is_empty() { english!("tried-nothing") } else { tried.text.clone() };
        let lines = wrap(&text, style, 24);
        let more = if lines.len() > 1 { "…" } else { "" };
        Line::from(Span::styled(format!("{mark}{}{more}", lines[0]), style))
    };
    let from = |first: usize| {
        flow_lines(
            [Line::from(Span::styled(english!("tried"), FAINT))]
                .into_iter()
                .chain(tried[first..].iter().map(guess)),
            " ",
            width,
        )
    };
    (tried.len().saturating_sub(60)..tried.len())
        .map(from)
        .find(|lines| lines.len() <= most)
        .unwrap_or_default()
}
