//! Hunspell dictionaries: a `.dic` of stems, read with the help of the `.aff` beside it.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

use super::builder::DeckBuilder;
use super::decode;
use super::error::Result;
use super::limits::LONGEST_FIELD;
use super::report::{Place, Skip};
use super::table::splitter::lines;
use crate::engine::letters::Alphabet;

/// What the `.aff` file says that matters here.
#[derive(Default)]
pub struct Affixes {
    /// The encoding of both files.
    pub encoding: Option<&'static Encoding>,
    language: Option<String>,
    /// How flags are written: `long`, `num`, or one character each.
    style: String,
    /// Sets of flags that entries name by number. The first line of the table is its length.
    aliases: Vec<String>,
    /// Text that is stored in one way, each with how it is shown.
    conversions: Vec<(String, String)>,
    /// Flags that mark an entry as no word to play, each with the reason.
    barred: Vec<(String, Skip)>,
    /// Endings that add nothing, each with the flags that follow it. French nouns need an
    /// ending, but that of the singular is empty.
    empty_endings: Vec<(String, String)>,
}

impl Affixes {
    /// Reads the `.aff` that belongs to the file `name`, if that is a `.dic` and has one.
    pub fn beside(name: &str, beside: &dyn Fn(&str) -> Option<Vec<u8>>) -> Option<Self> {
        let bytes = beside(&format!("{}.aff", name.strip_suffix(".dic")?))?;
        let set = |line: &str| {
            decode::encoding_named(
                line.trim_start_matches('\u{feff}')
                    .strip_prefix("SET")?
                    .split_whitespace()
                    .next()?,
            )
        };
        let encoding = lines(&String::from_utf8_lossy(&bytes)).find_map(set);
        let mut affixes = Self { encoding, ..Self::default() };
        let text = encoding.unwrap_or(UTF_8).decode(&bytes).0;
        let forbids_warned = lines(&text).any(|line| line.starts_with("FORBIDWARN"));
        for line in lines(&text) {
            let mut words = line.split_ascii_whitespace();
            let (Some(key), Some(value)) = (words.next(), words.next()) else { continue };
            let mut bar = |reason| affixes.barred.push((value.to_owned(), reason));
            match key {
                "NEEDAFFIX" | "PSEUDOROOT" => bar(Skip::NeedsEnding),
                "ONLYINCOMPOUND" => bar(Skip::CompoundPart),
                "FORBIDDENWORD" => bar(Skip::Forbidden),
                "NOSUGGEST" => bar(Skip::NeverSuggested),
                "SUBSTANDARD" => bar(Skip::Substandard),
                "WARN" if forbids_warned => bar(Skip::Forbidden),
                "OCONV" if let Some(shown) = words.next() => {
                    affixes.conversions.push((value.to_owned(), shown.to_owned()))
                }
                "LANG" => affixes.language = Some(value.to_owned()),
                "FLAG" => affixes.style = value.to_owned(),
                "AF" => affixes.aliases.push(value.to_owned()),
                "SFX" if words.next() == Some("0") => {
                    let ending = words.next().unwrap_or_default();
                    if let ("0", flags) = ending.split_once('/').unwrap_or((ending, "")) {
                        affixes.empty_endings.push((value.to_owned(), flags.to_owned()));
                    }
                }
                _ => {}
            }
        }
        Some(affixes)
    }

    /// Whether a set of flags, or the number that stands for one, holds `flag`.
    fn holds(&self, flags: &str, flag: &str) -> bool {
        let alias = flags.parse::<usize>().ok().and_then(|number| self.aliases.get(number));
        let flags = alias.map_or(flags, String::as_str);
        match self.style.as_str() {
            "num" => flags.split(',').any(|own| own == flag),
            "long" => flags.as_bytes().chunks(2).any(|own| own == flag.as_bytes()),
            _ => flags.contains(flag),
        }
    }

    /// An entry's word as it is shown. At each place the longest conversion counts.
    fn as_shown<'w>(&self, word: &'w str) -> Cow<'w, str> {
        if self.conversions.is_empty() && !word.contains('\\') {
            return word.into();
        }
        let word = word.replace("\\/", "/");
        let mut shown = String::new();
        let mut rest = word.as_str();
        while let Some(c) = rest.chars().next() {
            let fitting = self
                .conversions
                .iter()
                .take(MOST_CONVERSIONS)
                .filter(|(stored, _)| rest.starts_with(stored));
            let (stored, to) = fitting
                .max_by_key(|(stored, _)| stored.len())
                .map_or((c.len_utf8(), &rest[..c.len_utf8()]), |(stored, to)| (stored.len(), to));
            shown.push_str(to);
            rest = &rest[stored..];
            if shown.len() > LONGEST_FIELD {
                break;
            }
        }
        shown.into()
    }

    /// Why an entry with these flags is no word, if it is not.
    fn objection(&self, flags: &str) -> Option<Skip> {
        let is_free = |flags| !self.barred.iter().any(|(flag, _)| self.holds(flags, flag));
        let stands_alone = || {
            self.empty_endings
                .iter()
                .any(|(ending, after)| self.holds(flags, ending) && is_free(after))
        };
        let mut reasons = self
            .barred
            .iter()
            .filter(|(flag, _)| self.holds(flags, flag))
            .map(|&(_, reason)| reason);
        reasons.find(|&reason| reason != Skip::NeedsEnding || !stands_alone())
    }
}

/// Conversions past this many are not made. Only Korean has more, and those only compose its
/// syllables, as cleaning does.
const MOST_CONVERSIONS: usize = 100;

/// How Aspell's personal word lists start.
const ASPELL: &str = "personal_ws";

/// The count on the first line, if `line` is one.
fn count(line: &str) -> Option<usize> {
    line.split_whitespace().next()?.parse().ok()
}

/// Whether `text` is a dictionary: by its extension, or by a count above entries with flags.
pub fn recognises(name: &str, text: &str) -> bool {
    let first = lines(text).next().unwrap_or_default();
    let sample =
        || lines(text).skip(1).filter(|line| !line.starts_with(['\t', '/', '#', ' '])).take(500);
    let is_table = || sample().all(|line| line.contains(['|', ',', ';']) && !line.contains('/'));
    let Some(count) = count(first) else {
        let is_personal =
            name.ends_with(".dic") || name.starts_with(".hunspell") || first.starts_with(ASPELL);
        return is_personal && !is_table() && !first.contains('\t');
    };
    let flagged = sample()
        .filter(|line| line.split_whitespace().next().is_some_and(|word| word.contains('/')))
        .count();
    let numbered =
        sample().take(5).all(|line| line.contains([' ', '\t']) && self::count(line).is_some());
    let counts_lines = || {
        first.trim().parse() == Ok(count)
            && count > 0
            && count == lines(text).count() - 1
            && !sample().all(|line| self::count(line).is_some())
    };
    name.ends_with(".dic") || (!numbered && (flagged * 5 > sample().count() || counts_lines()))
}

/// Reads the words of a dictionary.
pub fn read(text: &str, affixes: &Affixes, builder: &mut DeckBuilder) -> Result<()> {
    builder.report.format = "hunspell";
    builder.languages[0] = affixes.language.as_deref().map(Alphabet::named);
    let header = match lines(text).next().unwrap_or_default() {
        "OOoUserDict1" => lines(text).position(|line| line == "---").map_or(1, |rule| rule + 1),
        first => usize::from(count(first).is_some() || first.starts_with(ASPELL)),
    };
    for (at, line) in lines(text).enumerate().skip(header) {
        if line.trim().is_empty() || line.starts_with(['\t', '/', '#', ' ']) {
            continue;
        }
        let place = Place::Line(at + 1);
        let entry = without_data(line);
        let slash =
            entry.match_indices('/').map(|(at, _)| at).find(|&at| !entry[..at].ends_with('\\'));
        let (word, flags) = slash.map_or((entry, ""), |at| (&entry[..at], &entry[at + 1..]));
        let objection = if word.starts_with('*') {
            Some(Skip::Forbidden)
        } else if !word.contains(char::is_alphabetic) {
            Some(Skip::NoLetters)
        } else {
            affixes.objection(flags.split(' ').next().unwrap_or_default())
        };
        match objection {
            Some(reason) => builder.skip(&place, reason, [word]),
            None => builder.word(&place, &affixes.as_shown(word))?,
        }
    }
    Ok(())
}

/// An entry without what follows a tab, and without fields such as ` po:noun`.
fn without_data(line: &str) -> &str {
    let starts_data = |&(at, gap): &(usize, &str)| {
        gap == "\t" || line.as_bytes().get(at + 3) == Some(&b':') || line[at..].starts_with(" #")
    };
    line.match_indices(['\t', ' ']).find(starts_data).map_or(line, |(at, _)| &line[..at])
}
