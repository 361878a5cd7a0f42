//! Bytes to text, and the refusal of files that are not lists.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::error::{FileKind, ReadError, Result};
use super::report::Assumption;

/// How many bytes the detector is given. It is too slow for the whole of a large list.
const SAMPLE: usize = 256 * 1024;

/// Binary files that people pick by mistake, by how they start.
const OTHER_FILES: [(&[u8], FileKind); 6] = [
    (b"\x89PNG", FileKind::Picture),
    (b"\xff\xd8\xff", FileKind::Picture),
    (b"GIF87a", FileKind::Picture),
    (b"GIF89a", FileKind::Picture),
    (b"%PDF-", FileKind::Pdf),
    (b"\xff\xfe\0\0", FileKind::Utf32),
];

/// Text that would be misread as a list, by how it starts.
const OTHER_DOCUMENTS: [(&str, FileKind); 5] = [
    ("<?xml", FileKind::Xml),
    ("<!doctype", FileKind::WebPage),
    ("<html", FileKind::WebPage),
    ("<svg", FileKind::Picture),
    ("{\\rtf", FileKind::RichText),
];

/// A file as text.
pub struct Decoded<'b> {
    /// The text.
    pub text: Cow<'b, str>,
    /// The encoding that it was read in.
    pub encoding: &'static Encoding,
    /// What the user should know about that, if it may be wrong.
    pub assumption: Option<Assumption>,
}

/// The encoding with this name, as browsers, Hunspell or Python spell it.
pub fn encoding_named(label: &str) -> Option<&'static Encoding> {
    let label = label.trim().to_lowercase().replace("microsoft-", "");
    let label = match label.as_str() {
        "latin-1" => "latin1",
        "utf16" => "utf-16",
        "utf-8-sig" => "utf-8",
        "cp932" => "shift_jis",
        "tis620-2533" => "tis-620",
        other => other,
    };
    Encoding::for_label_no_replacement(label.as_bytes())
}

/// Decodes `bytes` by their byte-order mark, or else the encoding that the user or the format has
/// `named`, or else the detector's.
pub fn decode<'b>(bytes: &'b [u8], named: Option<&'static Encoding>) -> Result<Decoded<'b>> {
    if let Some(&(_, kind)) = OTHER_FILES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(ReadError::OtherFile(kind));
    }
    let known = Encoding::for_bom(bytes).map(|(marked, _)| marked).or(named);
    let (text, encoding, is_damaged) = known.unwrap_or_else(|| detect(bytes)).decode(bytes);

    let is_guessed = known.is_none() && encoding != UTF_8;
    if is_binary(&text, is_guessed) {
        return Err(ReadError::NotText);
    }
    let assumption = if is_guessed {
        Some(Assumption::Encoding(encoding.name()))
    } else if is_damaged {
        Some(Assumption::DamagedBytes(encoding.name()))
    } else {
        None
    };
    Ok(Decoded { text, encoding, assumption })
}

/// The likeliest encoding of `bytes`.
fn detect(bytes: &[u8]) -> &'static Encoding {
    let Err(error) = str::from_utf8(bytes) else { return UTF_8 };
    let start = error.valid_up_to().saturating_sub(SAMPLE / 2);
    let end = bytes.len().min(start + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[start..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Deny)
}

/// Whether `text` starts with more control codes than a list has. Any bytes can be decoded as a
/// legacy code page, so fewer are allowed where the encoding `is_guessed`.
fn is_binary(text: &str, is_guessed: bool) -> bool {
    let sample = text[..text.floor_char_boundary(8192)].trim_end_matches('\0');
    let percent = |count: usize| count * 100 / sample.chars().count().max(1);
    let controls = sample.bytes().filter(|byte| matches!(byte, 0..=6 | 14..=25 | 28..=31)).count();
    let zeros = sample.matches('\0').count();
    let only_zeros = sample.is_empty() && !text.is_empty();
    only_zeros
        || percent(controls) >= if is_guessed { 3 } else { 30 }
        || (zeros > 2 && percent(zeros) >= 3)
}

/// What kind of document `text` is, if it is one that would be misread as a list.
pub fn other_document(text: &str) -> Option<FileKind> {
    let start: String = text.trim_start().chars().take(40).filter(|c| !c.is_whitespace()).collect();
    let start = start.to_lowercase();
    OTHER_DOCUMENTS.iter().find(|(opening, _)| start.starts_with(opening)).map(|&(_, kind)| kind)
}
