//! Bytes to text: byte-order marks, UTF-8, UTF-16 and legacy code pages.

use anyhow::{Context, Result, bail, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::builder::DeckBuilder;
use super::{ReadOptions, language};

/// How many bytes are looked at to tell what a file is.
const SAMPLE: usize = 256 * 1024;

/// Files that people pick by mistake, by how they start.
const NOT_LISTS: [(&[u8], &str); 6] = [
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"GIF87a", "a picture"),
    (b"GIF89a", "a picture"),
    (b"%PDF-", "a PDF"),
    (b"\xff\xfe\0\0", "UTF-32 text"),
];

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

/// The text of a file that is not a list, such as instructions.
pub fn plain_text(bytes: Vec<u8>) -> Result<String> {
    text(bytes, None, &mut DeckBuilder::new("", &ReadOptions::default()))
}

/// The text of a list. `declared` is the encoding that its format names, if any.
pub fn text(
    mut bytes: Vec<u8>,
    declared: Option<&'static Encoding>,
    builder: &mut DeckBuilder,
) -> Result<String> {
    if let Some((_, kind)) = NOT_LISTS.iter().find(|(start, _)| bytes.starts_with(start)) {
        bail!("it is {kind}, not a list; put the words in a UTF-8 text file or a spreadsheet");
    }
    let find = |label| {
        encoding_named(label).with_context(|| {
            format!("\"{label}\" is not an encoding; try --encoding utf-8, utf-16 or windows-1252")
        })
    };
    let chosen = builder.options.encoding.as_deref().map(find).transpose()?;
    let (marked, mark_length) = Encoding::for_bom(&bytes).unzip();
    bytes.drain(..mark_length.unwrap_or(0));
    let known = marked.or(chosen).or(declared).or_else(|| unmarked_utf16(&bytes));

    let text = match known {
        Some(encoding) if encoding != UTF_8 || chosen == Some(UTF_8) => {
            builder.report.encoding = encoding.name();
            encoding.decode_without_bom_handling(&bytes).0.into_owned()
        }
        _ => match String::from_utf8(bytes) {
            Ok(text) => text,
            Err(error) => {
                ensure!(share_of_controls(error.as_bytes()) < 3, NOT_TEXT);
                guess(error.as_bytes(), builder)
            }
        },
    };
    ensure!(share_of_controls(text.as_bytes()) < 30, NOT_TEXT);
    Ok(text)
}

/// What to tell someone who picked a binary file.
const NOT_TEXT: &str =
    "it is not text, a spreadsheet or an Anki deck; save the list as one of those";

/// The percentage of control codes near the start, apart from those that text may hold.
fn share_of_controls(bytes: &[u8]) -> usize {
    let sample = &bytes[..bytes.len().min(8192)];
    let controls = sample.iter().filter(|byte| matches!(byte, 0..=6 | 14..=25 | 28..=31)).count();
    controls * 100 / sample.len().max(1)
}

/// UTF-16 without a byte-order mark shows by zero bytes on one side of its pairs.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = &bytes[..bytes.len().min(4096)];
    let zeros =
        |side: usize| sample.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    let mostly =
        |side: usize| zeros(side) > zeros(1 - side) * 8 + 1 && zeros(side) * 40 > sample.len();
    [(1, UTF_16LE), (0, UTF_16BE)]
        .into_iter()
        .find(|&(side, _)| mostly(side))
        .map(|(_, encoding)| encoding)
}

/// Decodes bytes that are not all UTF-8, and reports the guess.
fn guess(bytes: &[u8], builder: &mut DeckBuilder) -> String {
    let start = Encoding::ascii_valid_up_to(bytes).saturating_sub(100);
    let end = bytes.len().min(start + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[start..end], end == bytes.len());
    let encoding =
        detector.guess(country(builder).as_deref().map(str::as_bytes), Utf8Detection::Deny);

    let (mut sound, mut stray) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        stray += chunk.invalid().len();
    }
    // Western text almost never forms UTF-8 by chance, so any that is there is real.
    if sound > stray || (sound * 200 > stray && encoding == WINDOWS_1252) {
        builder.assume("--encoding", "read it as UTF-8 with some windows-1252 bytes".to_owned());
        let mut text = String::with_capacity(bytes.len());
        for chunk in bytes.utf8_chunks() {
            text.push_str(chunk.valid());
            text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
        }
        return text;
    }
    builder.report.encoding = encoding.name();
    builder.assume("--encoding", format!("read it as {}, since it is not UTF-8", encoding.name()));
    encoding.decode_without_bom_handling(bytes).0.into_owned()
}

/// The country domain of the deck's language, which the detector takes as a hint.
fn country(builder: &DeckBuilder) -> Option<String> {
    let given =
        builder.options.language.as_deref().and_then(crate::engine::letters::Alphabet::find);
    let mut named = language::in_name(&builder.deck.name).into_iter();
    let alphabet = given.or_else(|| named.find(|alphabet| alphabet.tag() != Some("en")))?;
    let country = match alphabet.tag()? {
        "cs" => "cz",
        "el" => "gr",
        "et" => "ee",
        "he" => "il",
        "ja" => "jp",
        "ko" => "kr",
        "sl" => "si",
        "uk" => "ua",
        "vi" => "vn",
        "zh" => "cn",
        "ar" | "fa" => "sa",
        "ca" | "da" | "nb" | "nn" | "sv" => "fr",
        same @ ("bg" | "de" | "es" | "fi" | "fr" | "hr" | "hu" | "is" | "it" | "lt" | "lv"
        | "nl" | "pl" | "pt" | "ro" | "ru" | "sk" | "th" | "tr") => same,
        _ => return None,
    };
    Some(country.to_owned())
}

/// What kind of document `text` is, if it is one that would be misread as a list.
pub fn other_document(text: &str) -> Option<&'static str> {
    let start: String = text.trim_start().chars().take(40).filter(|c| !c.is_whitespace()).collect();
    let kinds = [
        ("<?xml", "an XML file other than KVTML"),
        ("<!doctype", "a web page"),
        ("<html", "a web page"),
        ("<svg", "a picture"),
        ("{\\rtf", "a rich-text document"),
        ("{\"", "JSON"),
        ("[{", "JSON"),
        ("[\"", "JSON"),
    ];
    kinds
        .into_iter()
        .find(|(opening, _)| start.to_lowercase().starts_with(opening))
        .map(|(_, kind)| kind)
}
