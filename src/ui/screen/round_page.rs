//! Paints a `View`, as large as the window allows.

use ratatui::layout::Size;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::page::{MORE_HELP, Page};
use super::picture;
use super::text::{ACCENT, FAINT, PLAIN, RIGHT, STRONG, WRONG, flow_lines, wrap, wrap_all};
use super::tiles;
use super::typing::Typing;
use crate::engine::marking::NearMiss;
use crate::engine::moves::Event;
use crate::engine::view::{Cell, Outcome, Tried, View};
use crate::ui::messages;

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
    pub view: &'a View,
    /// What is being typed.
    pub typing: &'a Typing,
    /// What the last action did.
    pub event: Option<&'a Event>,
    /// Lines from the sitting: notices while the round goes on, and the score after it.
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

impl Scene<'_> {
    /// Fills in the body of `page` with the roomiest layout that fits.
    pub fn fill(&self, mut page: Page, window: Size) -> Page {
        use tiles::Size::{Narrow, Spaced, Tight, Wide};
        let (width, height) = page.room(window);
        let extra = wrap_all(self.extra, FAINT, width);
        let roomy = [Squeeze::None, Squeeze::Gaps]
            .map(|squeeze| [(squeeze, Wide), (squeeze, Narrow)])
            .concat();
        let cramped = [Squeeze::Extras, Squeeze::Keys]
            .map(|squeeze| tiles::Size::ALL.map(|size| (squeeze, size)))
            .concat();
        let layouts = roomy
            .into_iter()
            .chain([(Squeeze::None, Spaced), (Squeeze::Gaps, Spaced)])
            .chain(cramped);
        let bodies: Vec<Body> =
            layouts.filter_map(|(squeeze, size)| self.body(squeeze, size, width)).collect();

        // The keyboard gives way to the instructions only until the first move.
        let may_drop_keys = self.event.is_none();
        let with_extra = bodies.iter().position(|body| {
            body.lines.len() + extra.len() < height
                && (may_drop_keys || body.squeeze < Squeeze::Keys)
        });
        let alone = bodies
            .iter()
            .position(|body| body.lines.len() <= height)
            .filter(|_| extra.is_empty() || !may_drop_keys);
        let smallest = || {
            self.body(Squeeze::Keys, Spaced, width)
                .filter(|body| body.lines.len() <= height)
                .or_else(|| self.body(Squeeze::Keys, Tight, width))
        };
        let Some(mut body) =
            with_extra.or(alone).and_then(|at| bodies.into_iter().nth(at)).or_else(smallest)
        else {
            return page;
        };

        let spare = height.saturating_sub(body.lines.len());
        if !extra.is_empty() && extra.len() <= spare {
            body.lines.extend((extra.len() < spare).then(Line::default).into_iter().chain(extra));
        } else if !extra.is_empty() && spare > 1 && self.view.ending.is_none() {
            body.lines
                .extend(extra.into_iter().take(spare - 1).chain([Line::styled(MORE_HELP, FAINT)]));
        }
        (page.body, page.cursor) = (body.lines, body.cursor);
        page
    }

    /// One layout, unless its tiles are too wide.
    fn body(&self, squeeze: Squeeze, size: tiles::Size, width: usize) -> Option<Body> {
        let Self { view, typing, .. } = *self;
        let (mut body, roomy) =
            (Body { lines: Vec::new(), cursor: None, squeeze }, squeeze < Squeeze::Extras);
        let Some(ending) = &view.ending else {
            let details = view.details.iter().map(|detail| {
                (messages::detail(detail), if detail.is_question() { STRONG } else { PLAIN })
            });
            body.group(if roomy || view.details.len() < 2 {
                details.flat_map(|(text, style)| wrap(&text, style, width)).collect()
            } else {
                wrap(&details.map(|(text, _)| text).collect::<Vec<_>>().join(" · "), PLAIN, width)
            });
            let mut board =
                tiles::board(&view.board, messages::blank(view.game), |_| RIGHT, size, width)?;
            let caption = Span::styled(messages::board_caption(view.game), FAINT);
            if roomy && !board.is_empty() {
                board.insert(0, caption.into());
            } else if let [line] = &mut board[..]
                && caption.width() + line.width() < width
            {
                line.spans.splice(0..0, [caption, Span::raw(" ")]);
            }
            body.group(board);
            body.group(picture::lines(view, roomy));
            let mut feedback = self.feedback(width);
            // A line is kept for it, so that the first verdict does not move the page.
            feedback.extend((roomy && feedback.is_empty()).then(Line::default));
            body.group(feedback);
            let (line, column) = self.input_line(width);
            body.cursor = Some((body.lines.len(), column));
            body.lines.push(line);
            if roomy
                || (squeeze < Squeeze::Keys && view.used_letters.is_some())
                || typing.keys.picked().is_some()
            {
                body.group(typing.keys.lines(
                    view.used_letters.as_deref().unwrap_or_default(),
                    roomy,
                    width,
                ));
            }
            body.lines.extend(past_guesses(&view.tried, if roomy { 2 } else { 1 }, width));
            body.group(wrap_all(self.remarks, FAINT, width));
            return Some(body);
        };
        let won = ending.outcome == Outcome::Won;
        let found = |at: usize| won || matches!(view.board.get(at), Some(Cell::Shown(_)));
        body.group(tiles::board(
            &ending.board,
            "",
            |at| if found(at) { RIGHT } else { ACCENT },
            size,
            width,
        )?);
        body.group(if squeeze < Squeeze::Keys { picture::lines(view, roomy) } else { Vec::new() });
        let mut verdict = self
            .event
            .map(|event| verdict(event, messages::verdict(event), width))
            .unwrap_or_default();
        verdict.extend(wrap_all(&messages::ending(view), STRONG, width));
        verdict.extend(wrap_all(&messages::meaning(view), PLAIN, width));
        body.group(verdict);
        body.group(wrap_all(self.remarks, PLAIN, width));
        Some(body)
    }

    /// What the last action did.
    fn feedback(&self, width: usize) -> Vec<Line<'static>> {
        self.event.map(|event| verdict(event, messages::comment(event), width)).unwrap_or_default()
    }

    /// The line that is typed in, and the cursor's column.
    fn input_line(&self, width: usize) -> (Line<'static>, usize) {
        let Typing { field, whole_word, .. } = self.typing;
        let label =
            if *whole_word { messages::WHOLE_WORD } else { messages::request(self.view.game) };
        if !self.typing.is_by_letter() {
            return field.line(label, (width - label.width() - 3).min(28));
        }
        let (mut line, column) = field.line(label, field.text().width().clamp(2, 8) + 1);
        if !field.text().is_empty() {
            line.push_span(Span::styled(" more, or Enter", FAINT));
        }
        (line, column)
    }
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
    if let Event::Marked { near: Some(NearMiss::Misspelt { letters, .. }), .. } = event {
        let letter = |(text, differs): &(String, bool)| match differs {
            true => Span::styled(
                format!("[{}]", if text.is_empty() { "_" } else { text }),
                ACCENT.underlined(),
            ),
            false => Span::styled(text.clone(), PLAIN),
        };
        lines.extend(flow_lines(
            [Span::styled("You typed ", FAINT)]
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
        let text = wrap(if tried.text.is_empty() { "(nothing)" } else { &tried.text }, style, 24)
            .swap_remove(0);
        Line::from(Span::styled(format!("{mark}{text}"), style))
    };
    let from = |first: usize| {
        flow_lines(
            [Line::from(Span::styled("Tried:", FAINT))]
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
