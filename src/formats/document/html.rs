//! Web pages: their tables, lists and paragraphs.

use html5gum::{DefaultEmitter, Token, Tokenizer};

use super::outline::{Kind, Outline};
use crate::formats::builder::DeckBuilder;
use crate::formats::elements;
use crate::formats::error::{FileKind, ReadError, Result};
use crate::formats::report::Place;

/// Whether `text` is a web page with a table, a list or paragraphs in it.
pub fn recognises(text: &str) -> bool {
    if !text.trim_start().starts_with('<') {
        return false;
    }
    let lower = text.to_ascii_lowercase();
    let first = lower.trim_start().lines().next().unwrap_or_default();
    // An export from Anki may start with a tag too, but has tabs in its first line.
    !first.trim().contains('\t')
        && (has_list(&lower) || lower.matches("<p").count() + lower.matches("<br").count() > 2)
}

/// Whether HTML in lower case has a table or a list.
fn has_list(lower: &str) -> bool {
    ["<tr", "<li>", "<li ", "<dt"].iter().any(|tag| lower.contains(tag))
}

/// Reads a page.
pub fn read(text: &str, builder: &mut DeckBuilder) -> Result<()> {
    builder.report.format = "html";
    let mut found = Outline::default();
    outline(text, 1, &mut found);
    if !has_list(&text.to_ascii_lowercase()) && found.is_prose() {
        return Err(ReadError::OtherDocument(FileKind::WebPage));
    }
    found.read(builder)
}

/// Adds to `outline` what is in some HTML that starts on `first_line`.
pub fn outline(html: &str, first_line: usize, outline: &mut Outline) {
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    emitter.naively_switch_states(true);
    let mut reader = Reader {
        outline,
        line: first_line,
        kind: Kind::Paragraph,
        lists: 0,
        unshown: None,
        in_cell: false,
        is_header: true,
    };
    let mut counted = 0;
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        match token {
            Token::String(text) if reader.unshown.is_none() => {
                let start = text.span.start.clamp(counted, html.len());
                reader.line +=
                    html.as_bytes()[counted..start].iter().filter(|&&byte| byte == b'\n').count();
                counted = start;
                reader.outline.push(&String::from_utf8_lossy(&text));
            }
            Token::StartTag(tag) => {
                reader.tag(&tag.name, true);
                if elements::is_hidden(&tag) && !elements::is_empty(&tag) {
                    reader.unshown.get_or_insert((tag.name.to_vec(), 1));
                }
            }
            Token::EndTag(tag) => reader.tag(&tag.name, false),
            _ => {}
        }
    }
    reader.end_row();
    reader.end_line();
}

/// Whether a tag ends an `open` element whose own end tag has been left out.
fn ends(open: &[u8], name: &[u8], opens: bool) -> bool {
    match open {
        b"td" | b"th" => matches!(name, b"td" | b"th" | b"tr" | b"table"),
        b"tr" => matches!(name, b"tr" | b"table"),
        b"p" => matches!(name, b"p" | b"table" | b"ul" | b"ol"),
        b"li" => name == b"li" || (!opens && matches!(name, b"ul" | b"ol")),
        _ => false,
    }
}

/// HTML being read. Most end tags may be left out, so a start tag ends what came before it too.
struct Reader<'o> {
    outline: &'o mut Outline,
    /// The line of the latest text, from 1.
    line: usize,
    /// What the line being read is.
    kind: Kind,
    /// How many lists are open.
    lists: usize,
    /// The open element whose text is no part of the list, and how many of its name are open.
    unshown: Option<(Vec<u8>, usize)>,
    in_cell: bool,
    /// Whether every cell of the row so far is a heading.
    is_header: bool,
}

impl Reader<'_> {
    /// Takes a tag that `opens` an element or closes one.
    fn tag(&mut self, name: &[u8], opens: bool) {
        self.unshown.take_if(|(open, _)| ends(open, name, opens));
        if let Some((open, depth)) = &mut self.unshown {
            if open == name && !matches!(name, b"rt" | b"rp") {
                *depth = if opens { *depth + 1 } else { *depth - 1 };
            } else if !opens && (open == name || name == b"ruby") {
                *depth = 0;
            }
            self.unshown.take_if(|(_, depth)| *depth == 0);
            return;
        }
        match name {
            b"script" | b"style" | b"title" | b"nav" | b"footer" | b"template" | b"select"
            | b"button" | b"rt" | b"rp"
                if opens =>
            {
                self.unshown = Some((name.to_vec(), 1))
            }
            b"table" | b"tr" => {
                self.end_row();
                self.end_line();
                if opens && name == b"table" {
                    self.outline.start_table();
                }
            }
            b"td" | b"th" => {
                if self.in_cell {
                    self.outline.end_cell();
                } else {
                    self.outline.discard();
                }
                self.in_cell = opens;
                self.is_header &= name == b"th";
            }
            b"b" | b"strong" | b"i" | b"em" | b"a" | b"cite" | b"code" => self.outline.mark(opens),
            b"br" | b"p" | b"div" | b"li" | b"ul" | b"ol" if self.in_cell => self.outline.push(" "),
            _ if self.in_cell => {}
            b"br" | b"p" | b"div" if matches!(self.kind, Kind::Heading(_)) => {}
            b"br" | b"p" | b"div" => self.end_line(),
            b"ul" | b"ol" | b"dl" => {
                self.start_line(Kind::Paragraph);
                self.lists = if opens { self.lists + 1 } else { self.lists.saturating_sub(1) };
            }
            b"li" | b"dt" => self.start_line(Kind::Item(self.lists.saturating_sub(1))),
            b"dd" => self.start_line(Kind::Item(self.lists)),
            [b'h', level @ b'1'..=b'6'] => {
                self.start_line(if opens { Kind::Heading(level - b'0') } else { Kind::Paragraph })
            }
            _ => {}
        }
    }

    /// Ends the line being read, and says what the next is.
    fn start_line(&mut self, kind: Kind) {
        self.end_line();
        self.kind = kind;
    }

    /// Ends the line being read.
    fn end_line(&mut self) {
        self.outline.end_line(self.kind, Place::Line(self.line));
    }

    /// Ends the table row being read, if there is one.
    fn end_row(&mut self) {
        if self.in_cell {
            self.outline.end_cell();
        }
        self.outline.end_row(self.is_header, Place::Line(self.line));
        self.in_cell = false;
        self.is_header = true;
    }
}
