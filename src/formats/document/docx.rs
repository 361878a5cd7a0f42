//! Word documents: their tables and paragraphs.

use std::io::Cursor;

use encoding_rs::UTF_8;
use hashbrown::HashMap;

use super::outline::{Kind, Outline};
use crate::formats::builder::DeckBuilder;
use crate::formats::error::Result;
use crate::formats::report::Place;
use crate::formats::xml::{self, Element};
use crate::formats::{archive, decode};

/// The parts of a document's archive that are read.
pub struct Parts {
    /// Its text.
    pub document: String,
    /// Its styles, if it has any.
    pub styles: String,
}

impl Parts {
    /// The parts in an archive, if it is a document. Word for the web calls its text `document2.xml`.
    pub fn of(bytes: &[u8]) -> Result<Option<Self>> {
        let mut zip = archive::open(Cursor::new(bytes))?;
        let is_text = |name: &String| name.starts_with("word/document") && name.ends_with(".xml");
        let Some(name) = zip.file_names().flatten().map(String::from).filter(is_text).min() else {
            return Ok(None);
        };
        let mut text_of = |name: &str| -> Result<String> {
            let part = archive::part(&mut zip, name)?.unwrap_or_default();
            Ok(decode(&part, Some(UTF_8))?.text.into_owned())
        };
        Ok(Some(Self { document: text_of(&name)?, styles: text_of("word/styles.xml")? }))
    }
}

/// The name of each style by its id. The names of Word's own are English in every language, and the ids are not.
type Styles = HashMap<String, String>;

/// Reads the text of a document.
pub fn read(document: &str, styles: &str, builder: &mut DeckBuilder) -> Result<()> {
    builder.report.format = "docx";
    let mut names = Styles::new();
    for style in xml::parse(styles).iter().flat_map(|all| all.children("style")) {
        let name = style.children("name").next().and_then(|name| name.attribute("w:val"));
        names.extend(style.attribute("w:styleId").map(String::from).zip(name.map(String::from)));
    }
    let mut outline = Outline::default();
    let mut entries = 0;
    blocks(&xml::parse(document)?, &names, &mut entries, &mut outline);
    outline.read(builder)
}

/// Adds the paragraphs and tables in an element. `entries` counts paragraphs and rows.
fn blocks(parent: &Element, styles: &Styles, entries: &mut usize, outline: &mut Outline) {
    for block in &parent.elements {
        match block.name() {
            "p" => {
                *entries += 1;
                let line = Some((kind_of(block, styles), Place::Entry(*entries)));
                if !runs(block, line.as_ref(), outline) {
                    outline.gap();
                }
                outline.end_line(kind_of(block, styles), Place::Entry(*entries));
            }
            "tbl" => {
                outline.start_table();
                for row in block.children("tr") {
                    for cell in row.children("tc") {
                        let merge = setting(cell, "tcPr", "vMerge");
                        if merge.is_some_and(|merge| merge.attribute("w:val") != Some("restart")) {
                            outline.push_cell_above();
                        } else {
                            runs(cell, None, outline);
                        }
                        outline.end_cell();
                    }
                    *entries += 1;
                    outline.end_row(
                        setting(row, "trPr", "tblHeader").is_some(),
                        Place::Entry(*entries),
                    );
                }
            }
            _ => blocks(block, styles, entries, outline),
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
fn kind_of(paragraph: &Element, styles: &Styles) -> Kind {
    let style = setting(paragraph, "pPr", "pStyle")
        .and_then(|style| style.attribute("w:val"))
        .unwrap_or_default();
    let style = styles.get(style).map_or(style, String::as_str).to_lowercase();
    if let Some(numbering) = setting(paragraph, "pPr", "numPr") {
        let level = numbering
            .children("ilvl")
            .next()
            .and_then(|level| level.attribute("w:val")?.parse().ok());
        Kind::Item(level.unwrap_or(0))
    } else if let Some(level) = style.strip_prefix("heading") {
        Kind::Heading(level.trim().parse().unwrap_or(1))
    } else if style == "title" {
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
