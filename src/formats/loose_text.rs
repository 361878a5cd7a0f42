//! All the text in a file, whatever it is for: a message, a form's spreadsheet, a document, or an archive of those.

use std::io::Cursor;

use super::archive;
use super::decode::decode;
use super::error::{ReadError, Result};
use super::limits::LARGEST_DOCUMENT;

/// The endings of the members of an archive that are read.
const TEXTS: [&str; 8] = [".xml", ".csv", ".tsv", ".txt", ".json", ".eml", ".html", ".md"];

/// The ends of the tags that close a cell or a paragraph, in spreadsheets and documents.
const BREAKS: [&str; 5] = ["/si", "/c", "/w:p", "/text:p", "/p"];

/// The text of a file.
pub fn read(bytes: &[u8]) -> Result<String> {
    if bytes.len() > LARGEST_DOCUMENT {
        return Err(ReadError::DocumentTooLarge);
    } else if !bytes.starts_with(archive::ZIP) {
        return Ok(decode(bytes, None)?.text.into_owned());
    }
    let mut zip = archive::open(Cursor::new(bytes))?;
    let mut names: Vec<String> = zip.file_names().flatten().map(String::from).collect();
    names.retain(|name| TEXTS.iter().any(|ending| name.to_lowercase().ends_with(ending)));
    let mut text = String::new();
    let mut size = 0;
    for name in names {
        let member = archive::part(&mut zip, &name)?.unwrap_or_default();
        size += member.len();
        if size > LARGEST_DOCUMENT {
            return Err(ReadError::DocumentTooLarge);
        }
        // A Mac adds binary members that have the names of the others.
        let Ok(decoded) = decode(&member, None) else { continue };
        text += &if name.ends_with(".xml") {
            without_tags(&decoded.text)
        } else {
            decoded.text.into_owned()
        };
        text.push('\n');
    }
    Ok(text)
}

/// XML without its tags, and with a line for each cell or paragraph.
fn without_tags(xml: &str) -> String {
    let mut text = String::new();
    for (tag, after) in xml.split('<').filter_map(|piece| piece.split_once('>')) {
        if BREAKS.contains(&tag) {
            text.push('\n');
        }
        // These are how spreadsheets write a line break, and the sign that quotes a line in mail.
        text += &after.replace("&#10;", "\n").replace("_x000D_", "").replace("&gt;", ">");
    }
    text
}
