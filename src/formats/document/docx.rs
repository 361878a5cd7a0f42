//! Word documents: their tables and paragraphs.

use super::outline::{Kind, Outline};
use crate::formats::builder::DeckBuilder;
use crate::formats::error::Result;
use crate::formats::report::Place;
use crate::formats::xml::{self, Element};

/// The part of the archive that holds the text.
pub const PART: &str = "word/document.xml";

/// Reads the text of a document.
pub fn read(document: &str, builder: &mut DeckBuilder) -> Result<()> {
    builder.report.format = "docx";
    let mut outline = Outline::default();
    let mut entries = 0;
    blocks(&xml::parse(document)?, &mut entries, &mut outline);
    outline.read(builder)
}

/// Adds the paragraphs and tables in an element. `entries` counts paragraphs and rows.
fn blocks(parent: &Element, entries: &mut usize, outline: &mut Outline) {
    for block in &parent.elements {
        match block.name() {
            "p" => {
                *entries += 1;
                let line = Some((kind_of(block), Place::Entry(*entries)));
                if !runs(block, line.as_ref(), outline) {
                    outline.gap();
                }
                outline.end_line(kind_of(block), Place::Entry(*entries));
            }
            "tbl" => {
                outline.start_table();
                for row in block.children("tr") {
                    for cell in row.children("tc") {
                        runs(cell, None, outline);
                        outline.end_cell();
                    }
                    *entries += 1;
                    outline.end_row(
                        setting(row, "trPr", "tblHeader").is_some(),
                        Place::Entry(*entries),
                    );
                }
            }
            _ => blocks(block, entries, outline),
        }
    }
}

/// One of the settings in an element's group of them, unless it is turned off.
fn setting<'x>(
    element: &'x Element,
    group: &'static str,
    name: &'static str,
) -> Option<&'x Element> {
    let setting = element.children(group).next()?.children(name).next()?;
    if matches!(setting.attribute("w:val"), Some("0" | "false")) { None } else { Some(setting) }
}

/// What a paragraph is, by its style and its numbering.
fn kind_of(paragraph: &Element) -> Kind {
    let style = setting(paragraph, "pPr", "pStyle")
        .and_then(|style| style.attribute("w:val"))
        .unwrap_or_default();
    if let Some(numbering) = setting(paragraph, "pPr", "numPr") {
        let level = numbering
            .children("ilvl")
            .next()
            .and_then(|level| level.attribute("w:val")?.parse().ok());
        Kind::Item(level.unwrap_or(0))
    } else if let Some(level) = style.strip_prefix("Heading") {
        Kind::Heading(level.parse().unwrap_or(1))
    } else if style == "Title" {
        Kind::Heading(1)
    } else {
        Kind::Paragraph
    }
}

/// Adds the text in an element, and says whether it had any. A break ends the `line`, or in a
/// cell is a space.
fn runs(parent: &Element, line: Option<&(Kind, Place)>, outline: &mut Outline) -> bool {
    let mut has_text = false;
    for element in &parent.elements {
        match (element.name(), line) {
            // Deleted text, readings above the line, settings, and a second copy of a drawing.
            ("del" | "rt" | "pPr" | "rPr" | "Fallback", _) => {}
            ("t", _) => {
                outline.push(&element.text);
                has_text = true;
            }
            ("tab", _) => outline.push("\t"),
            ("noBreakHyphen", _) => outline.push("-"),
            ("br", Some((kind, place))) => outline.end_line(*kind, place.clone()),
            ("br", None) => outline.push(" "),
            _ if setting(element, "rPr", "vanish").is_some() => {}
            (name, _) => {
                let is_marked =
                    ["b", "i"].iter().any(|style| setting(element, "rPr", style).is_some());
                if is_marked {
                    outline.mark(true);
                }
                has_text |= runs(element, line, outline);
                if is_marked {
                    outline.mark(false);
                }
                if name == "p" {
                    outline.push(" ");
                }
            }
        }
    }
    has_text
}
