//! The frame that every screen shares: a title bar, a body and the keys.

use ratatui::Frame;
use ratatui::layout::{Position, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding, Paragraph};
use unicode_width::UnicodeWidthStr;

use super::text::{ACCENT, FAINT, PLAIN, STRONG, flow_lines, wrap};
use crate::messages::english;

/// The smallest window that can be played in.
const SMALLEST: Size = Size::new(40, 12);

/// The widest that a page gets.
const WIDEST: u16 = 100;

/// The width of the panel beside the body.
const PANEL: u16 = 32;

/// A key's name, with what it does.
pub type Key = (String, String);

/// The key `name`, which does `action`.
pub fn key(name: &str, action: String) -> Key {
    (name.to_owned(), action)
}

/// One screen's content.
#[derive(Default)]
pub struct Page {
    /// At the top left.
    pub title: String,
    /// At the top right.
    pub status: String,
    /// The lines in the middle.
    pub body: Vec<Line<'static>>,
    /// Whether they start at the left, and not in the centre.
    pub flush_left: bool,
    /// The cursor's line in the body, and its column within that line.
    pub cursor: Option<(usize, usize)>,
    /// How many lines of a long body have been scrolled past.
    pub scroll: usize,
    /// Instructions in a panel beside the body.
    pub panel: Vec<Line<'static>>,
    /// The keys, at the bottom.
    pub keys: Vec<Key>,
}

/// Whether a window has room for a panel, and if so the width of its text.
pub fn panel_width(window: Size) -> Option<usize> {
    if window.width >= 78 && window.height >= 18 { Some(usize::from(PANEL) - 4) } else { None }
}

impl Page {
    /// The lines that name the keys.
    fn key_lines(&self, width: u16) -> Vec<Line<'static>> {
        let key = |(name, action): &Key| {
            Line::from(vec![
                Span::styled(name.clone(), ACCENT),
                Span::raw(" "),
                Span::styled(action.clone(), PLAIN),
            ])
        };
        flow_lines(
            self.keys.iter().map(key),
            if width < 60 { "  " } else { "   " },
            usize::from(width),
        )
    }

    /// Where the body goes, given the page's keys and panel.
    fn body_area(&self, window: Size) -> Rect {
        let width = window.width.min(WIDEST);
        let rules = u16::from(window.height >= 18);
        let margin = u16::from(width >= 50);
        let height = window.height - 1 - 2 * rules - self.key_lines(width).len() as u16;
        let panel = if self.panel.is_empty() { 0 } else { PANEL + 1 };
        Rect::new(
            (window.width - width) / 2 + margin,
            1 + rules,
            width - 2 * margin - panel,
            height,
        )
    }

    /// The columns and rows that the body has.
    pub fn room(&self, window: Size) -> (usize, usize) {
        let area = self.body_area(window);
        (usize::from(area.width), usize::from(area.height))
    }
}

/// Draws the page that `layout` makes. False if the window is too small for it.
pub fn draw(frame: &mut Frame, layout: &mut impl FnMut(Size) -> Page) -> bool {
    let window = frame.area().as_size();
    if window.width < SMALLEST.width || window.height < SMALLEST.height {
        let plea = english!("window-too-small", width = SMALLEST.width, height = SMALLEST.height);
        frame.render_widget(
            Paragraph::new(wrap(&plea, PLAIN, usize::from(window.width))),
            frame.area(),
        );
        return false;
    }
    let page = layout(window);
    let body = page.body_area(window);
    let width = window.width.min(WIDEST);
    let row = |y| Rect::new((window.width - width) / 2, y, width, 1);

    let status = Line::styled(format!(" {} ", page.status), PLAIN).right_aligned();
    let title = Rect { width: width.saturating_sub(status.width() as u16), ..row(0) };
    frame.render_widget(status, row(0));
    // A title that is too long loses its last part whole.
    let fits = page.title.width() < usize::from(title.width);
    let name = if fits { &page.title } else { page.title.split(" · ").next().unwrap_or_default() };
    frame.render_widget(Line::styled(format!(" {name}"), STRONG), title);
    let keys = page.key_lines(width);
    for (y, line) in (window.height - keys.len() as u16..).zip(keys) {
        frame.render_widget(line.centered(), row(y));
    }
    if body.y > 1 {
        for y in [1, body.bottom()] {
            frame.render_widget(Line::styled("─".repeat(usize::from(width)), FAINT), row(y));
        }
    }
    if !page.panel.is_empty() {
        let height = (page.panel.len() + 2).min(usize::from(body.height)) as u16;
        let area = Rect::new(body.right() + 1, body.y + (body.height - height) / 2, PANEL, height);
        let border = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(FAINT)
            .padding(Padding::horizontal(1));
        let mut lines = page.panel.clone();
        if lines.len() + 2 > usize::from(height) {
            lines[usize::from(height) - 3] = Line::styled(english!("more-help"), FAINT);
        }
        frame.render_widget(
            Paragraph::new(lines).block(
                border.title(Span::styled(
                    format!(" {} ", english!("how-to-play")),
                    ACCENT.not_dim(),
                )),
            ),
            area,
        );
    }
    draw_body(frame, page, body);
    true
}

/// Draws the body in the middle of its area or, if it is too long, the part scrolled to.
fn draw_body(
    frame: &mut Frame,
    Page { mut body, flush_left, mut cursor, scroll, .. }: Page,
    area: Rect,
) {
    let rows = usize::from(area.height);
    if body.len() > rows {
        // The line being typed stays in sight, under the part that scrolls.
        let typed = cursor.map(|(line, _)| body.remove(line));
        let shown = rows - 1 - usize::from(typed.is_some());
        let first = scroll.min(body.len() - shown);
        let more =
            english!("more-lines", first = first + 1, last = first + shown, count = body.len());
        body = body
            .drain(first..first + shown)
            .chain([Line::styled(more, FAINT)])
            .chain(typed)
            .collect();
        cursor = cursor.map(|(_, column)| (rows - 1, column));
    }
    let widest = body.iter().map(Line::width).max().unwrap_or(0);
    let top = area.y + ((rows - body.len()) / 2) as u16;
    for (at, line) in body.into_iter().enumerate() {
        let indent =
            usize::from(area.width).saturating_sub(if flush_left { widest } else { line.width() })
                as u16
                / 2;
        let place = Rect::new(area.x + indent, top + at as u16, area.width - indent, 1);
        if let Some((_, column)) = cursor.filter(|&(line, _)| line == at) {
            frame.set_cursor_position(Position::new(place.x + column as u16, place.y));
        }
        frame.render_widget(line, place);
    }
}
