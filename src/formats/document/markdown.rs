//! Markdown, with the cards of Obsidian and hashcards.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::html;
use super::outline::{Kind, Outline};
use crate::formats::builder::DeckBuilder;
use crate::formats::error::Result;
use crate::formats::report::Place;
use crate::formats::table::splitter::lines;

/// In a document with no more lines than this to each code block, fences and gaps included, the blocks are cards.
const LINES_TO_A_BLOCK: usize = 6;

/// Whether a file's name says that it is Markdown.
pub fn is_named(name: &str) -> bool {
    [".md", ".markdown", ".mdx"].iter().any(|end| name.to_lowercase().ends_with(end))
}

/// Whether text has marks of Markdown that plain lists never have.
pub fn has_marks(text: &str) -> bool {
    let is_marked_up = |line: &&str| {
        line.starts_with("Q: ")
            || line.starts_with("Front: ")
            || *line == "?"
            || line.contains("](")
            || (line.contains("**") && !line.ends_with("**"))
            || line.starts_with("#flashcards")
    };
    let is_table_rule = |line: &str| {
        line.contains("--") && line.contains('|') && line.chars().all(|c| "|-: ".contains(c))
    };
    let sample = || lines(&text[..text.floor_char_boundary(2048)]);
    sample().any(is_table_rule)
        || (sample().filter(is_marked_up).count() > 1 && !text.contains('\t'))
}

/// Reads a document.
pub fn read(text: &str, builder: &mut DeckBuilder) -> Result<()> {
    builder.report.format = "markdown";
    let text = &text.replace("\r\n", "\n").replace('\r', "\n");
    let blocks = text.matches("```").count() / 2;
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS
        | Options::ENABLE_WIKILINKS;
    let mut reader = Reader {
        outline: Outline::default(),
        line: 1,
        lists: 0,
        is_under_item: false,
        heading: None,
        is_hidden: false,
        in_table: false,
        in_code: false,
        blocks_are_cards: blocks > 3 && text.lines().count() <= blocks * LINES_TO_A_BLOCK,
        html: String::new(),
        html_line: 1,
    };
    let mut counted = 0;
    for (event, range) in Parser::new_ext(text, options).into_offset_iter() {
        if matches!(event, Event::Text(_) | Event::Code(_) | Event::Html(_))
            && range.start > counted
        {
            reader.line += text[counted..range.start].matches('\n').count();
            counted = range.start;
        }
        reader.take(event);
    }
    reader.end_html();
    reader.outline.read(builder)
}

/// A document being read.
struct Reader {
    outline: Outline,
    /// The line of the latest text, from 1.
    line: usize,
    /// How many lists are open.
    lists: usize,
    /// Whether the open item's first line has ended.
    is_under_item: bool,
    /// The level of the heading that is open.
    heading: Option<u8>,
    /// Whether the text is front matter, a picture's description or a link within the page.
    is_hidden: bool,
    in_table: bool,
    in_code: bool,
    /// Whether each code block is one card, with its notes under its first line.
    blocks_are_cards: bool,
    /// HTML that has not been read yet, and the line that it starts on.
    html: String,
    html_line: usize,
}

impl Reader {
    /// Takes the parser's next event.
    fn take(&mut self, event: Event) {
        if !matches!(
            event,
            Event::Html(_) | Event::Start(Tag::HtmlBlock) | Event::End(TagEnd::HtmlBlock)
        ) {
            self.end_html();
        }
        match event {
            Event::Start(tag) => self.start(tag),
            Event::End(tag) => self.end(tag),
            Event::Text(_) | Event::Code(_) if self.is_hidden => {}
            Event::Text(code) if self.in_code => self.code(&code),
            Event::Text(text) if text.starts_with("#flashcards") => {}
            Event::Text(text) => self.outline.push(&text),
            Event::Code(text) => {
                self.outline.mark(true);
                self.outline.push(&text);
                self.outline.mark(false);
            }
            Event::Html(html) => {
                if self.html.is_empty() {
                    self.html_line = self.line;
                }
                self.html.push_str(&html);
            }
            Event::InlineHtml(tag) if !tag.starts_with("<br") => {}
            Event::InlineHtml(_) | Event::SoftBreak | Event::HardBreak => {
                if self.in_table {
                    self.outline.push(" ")
                } else {
                    self.line_break()
                }
            }
            _ => {}
        }
    }

    /// Opens an element.
    fn start(&mut self, tag: Tag) {
        match tag {
            Tag::Paragraph if self.lists > 0 => {}
            Tag::Paragraph => self.outline.gap(),
            Tag::Heading { level, .. } => self.heading = Some(level as u8),
            Tag::List(_) => {
                self.end_line();
                self.lists += 1;
            }
            Tag::Item => self.is_under_item = false,
            Tag::CodeBlock(_) => {
                self.end_line();
                self.in_code = true;
            }
            Tag::Table(_) => {
                self.end_line();
                self.outline.start_table();
                self.in_table = true;
            }
            Tag::MetadataBlock(_) | Tag::Image { .. } => self.is_hidden = true,
            Tag::Link { dest_url, .. } if dest_url.starts_with('#') && !self.in_table => {
                self.is_hidden = true
            }
            Tag::Emphasis | Tag::Strong | Tag::Link { .. } => self.outline.mark(true),
            _ => {}
        }
    }

    /// Closes an element.
    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Paragraph | TagEnd::Item | TagEnd::Heading(_) => self.end_line(),
            TagEnd::List(_) => self.lists -= 1,
            TagEnd::CodeBlock => self.in_code = false,
            TagEnd::Table => self.in_table = false,
            TagEnd::TableCell => self.outline.end_cell(),
            TagEnd::TableHead | TagEnd::TableRow => {
                self.outline.end_row(tag == TagEnd::TableHead, Place::Line(self.line))
            }
            TagEnd::MetadataBlock(_) | TagEnd::Image => self.is_hidden = false,
            TagEnd::Link if self.is_hidden => self.is_hidden = false,
            TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link => self.outline.mark(false),
            _ => {}
        }
    }

    /// Takes the text of a code block, in which people keep lists that must line up.
    fn code(&mut self, code: &str) {
        for (below, line) in code.lines().enumerate() {
            if line.trim().is_empty() {
                self.outline.gap();
            }
            self.outline.push(line);
            let item = Kind::Item(usize::from(below > 0));
            let kind = if self.blocks_are_cards { item } else { Kind::Paragraph };
            self.outline.end_line(kind, Place::Line(self.line + below));
        }
    }

    /// Ends a line inside a paragraph.
    fn line_break(&mut self) {
        // Lines just above a rule look like a heading, but a heading has only one.
        self.heading = None;
        self.end_line();
    }

    /// Ends the line being read.
    fn end_line(&mut self) {
        let kind = match (self.heading.take(), self.lists) {
            (Some(level), _) => Kind::Heading(level),
            (None, 0) => Kind::Paragraph,
            (None, lists) => Kind::Item(lists - usize::from(!self.is_under_item)),
        };
        self.outline.end_line(kind, Place::Line(self.line));
        self.is_under_item = true;
    }

    /// Reads the HTML that has been gathered.
    fn end_html(&mut self) {
        if !self.html.is_empty() {
            html::outline(&std::mem::take(&mut self.html), self.html_line, &mut self.outline);
        }
    }
}
