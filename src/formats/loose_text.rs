//! All the text in a file, whatever it is for: a message, a form's spreadsheet, a document, or an archive of those.

use std::io::Cursor;

use super::decode::decode;
use super::error::{ReadError, Result};
use super::limits::LARGEST_DOCUMENT;
use super::{archive, handout};

/// The endings of the members of an archive that are read.
const TEXTS: [&str; 8] = [".xml", ".csv", ".tsv", ".txt", ".json", ".eml", ".html", ".md"];

/// The ends of the tags that close a cell or a paragraph, in spreadsheets and documents.
const BREAKS: [&str; 7] = ["br", "/div", "/si", "/c", "/w:p", "/text:p", "/p"];

/// The text of a file, or of each member of an archive.
pub fn read(bytes: &[u8]) -> Result<Vec<String>> {
    if bytes.len() > LARGEST_DOCUMENT {
        return Err(ReadError::DocumentTooLarge);
    } else if !bytes.starts_with(archive::ZIP) {
        return Ok(vec![text_of(bytes)?]);
    }
    let mut zip = archive::open(Cursor::new(bytes))?;
    let mut names: Vec<String> = zip.file_names().flatten().map(String::from).collect();
    names.retain(|name| TEXTS.iter().any(|ending| name.to_lowercase().ends_with(ending)));
    let mut texts = Vec::new();
    let mut size = 0;
    for name in names {
        let member = archive::part(&mut zip, &name)?.unwrap_or_default();
        size += member.len();
        if size > LARGEST_DOCUMENT {
            return Err(ReadError::DocumentTooLarge);
        }
        // A Mac adds binary members that have the names of the others.
        texts.extend(text_of(&member));
    }
    Ok(texts)
}

/// The text of a file that is no archive. One of our own pages keeps its tags.
fn text_of(bytes: &[u8]) -> Result<String> {
    let text = decode(bytes, None)?.text;
    let has_tags = text.trim_start().starts_with('<') && !handout::is_page(&text);
    Ok(if has_tags { without_tags(&text) } else { text.into_owned() })
}

/// XML or HTML without its tags, and with a line for each cell or paragraph.
fn without_tags(xml: &str) -> String {
    let mut text = String::new();
    for piece in xml.split('<') {
        let (tag, after) = piece.split_once('>').unwrap_or(("", piece));
        if BREAKS.contains(&tag) {
            text.push('\n');
        }
        // These can stand inside a wrapped code, and their letters are no part of it.
        text += &after
            .replace("&#10;", "\n")
            .replace("_x000D_", "")
            .replace("&gt;", ">")
            .replace("&nbsp;", " ");
    }
    text
}
