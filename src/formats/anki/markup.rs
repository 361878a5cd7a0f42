//! An Anki field's HTML and sound tags, to plain text and the names of its media.

use std::ops::Range;

use html5gum::{DefaultEmitter, Token, Tokenizer};

use super::styles::Styles;
use crate::engine::deck::question::{ASTERISK, MARK};
use crate::engine::letters::clean;
use crate::formats::elements::is_among;

/// Elements that start a new line or cell, and so part two words.
const BLOCKS: &str = "address article aside blockquote br dd div dl dt footer h1 h2 h3 h4 h5 h6 header \
    hr li main nav ol option p pre section td th tr ul";

/// Elements whose text is not part of the field: code, and the brackets around a reading.
const UNSHOWN: &str = "head rp script style template title";

/// Elements that name a picture, a sound or a film.
const MEDIA: &str = "audio img source video";

/// The most pictures and sounds that are kept of one field.
const MOST_MEDIA: usize = 8;

/// What a field has besides its text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Extras {
    /// Its text with the readings of `<ruby>` in place of their characters, if it has any.
    pub reading: Option<String>,
    /// The file names of its pictures and sounds.
    pub media: Vec<String>,
    /// Its text with marks around the words that are bold or underlined, if some are and others are not.
    pub marked: Option<String>,
}

/// The text that a field shows, with its line breaks, and what else it has.
pub fn read(field: &str, html: bool) -> (String, Extras) {
    let mut extras = Extras::default();
    let mut text = without_commands(field, &mut extras);
    if html {
        for name in extras.media.iter_mut().filter(|name| name.contains('&')) {
            *name = without_html(name, &mut Extras::default());
        }
    }
    if html && text.contains(['<', '&']) {
        text = without_html(&text, &mut extras);
    }
    // A file on the web is never fetched.
    extras.media.retain(|name| !name.contains("://"));
    extras.media.truncate(MOST_MEDIA);
    (in_clean_lines(&text), extras)
}

/// `text` with each line cleaned, and none empty.
pub fn in_clean_lines(text: &str) -> String {
    let lines: Vec<_> = text.lines().map(clean).filter(|line| !line.is_empty()).collect();
    lines.join("\n")
}

/// `text` with marks around some parts of it, which are in order. Nothing, if those hold no word, or all.
fn with_marks(text: &str, parts: &[Range<usize>]) -> Option<String> {
    let has_word = |text: &str| text.contains(char::is_alphanumeric);
    let as_text = |text: &str| text.replace(MARK, ASTERISK);
    let mut marked = String::new();
    let mut done = 0;
    let mut has_plain_word = false;
    for part in parts.iter().filter(|part| has_word(&text[part.start..part.end])) {
        let inside = &text[part.start..part.end];
        let start = part.end - inside.trim_start().len();
        has_plain_word |= has_word(&text[done..start]);
        marked += &format!("{}{MARK}{}{MARK}", as_text(&text[done..start]), as_text(inside.trim()));
        done = start + inside.trim().len();
    }
    let is_partly = done > 0 && (has_plain_word || has_word(&text[done..]));
    is_partly.then(|| in_clean_lines(&(marked + &as_text(&text[done..]))))
}

/// The text of some HTML.
fn without_html(html: &str, extras: &mut Extras) -> String {
    // In `a<b` no tag ever ends, and a browser would drop the rest. Here it is kept as text.
    let (tagged, rest) = html.split_at(html.rfind('>').map_or(0, |last| last + 1));
    let html = format!("{tagged}{}", rest.replace('<', "&lt;")).replace('\n', " ");

    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut text = String::new();
    let mut reading = String::new();
    let mut is_shown = true;
    let mut in_reading = false;
    // Where the characters start that the next reading is of.
    let mut base = 0;
    let mut styles = Styles::default();
    let mut standing_out: Vec<Range<usize>> = Vec::new();
    for Ok(token) in Tokenizer::new_with_emitter(html.as_str(), emitter) {
        let (name, opens) = match token {
            Token::String(part) if is_shown && !styles.hide() => {
                let part = String::from_utf8_lossy(&part);
                reading.push_str(&part);
                if in_reading {
                    continue;
                }
                let start = text.len();
                text.push_str(&part);
                if styles.stand_out() {
                    let before = standing_out.pop_if(|last| last.end == start);
                    standing_out.push(before.map_or(start, |before| before.start)..text.len());
                }
                continue;
            }
            Token::StartTag(tag) if is_among(MEDIA, &tag.name) => {
                let source = tag.attributes.get(b"src".as_slice());
                extras.media.extend(source.map(|name| String::from_utf8_lossy(name).into_owned()));
                continue;
            }
            Token::StartTag(tag) => {
                styles.open(&tag);
                (tag.name, true)
            }
            Token::EndTag(tag) => {
                styles.close(&tag.name);
                (tag.name, false)
            }
            _ => continue,
        };
        match &name[..] {
            b"rt" if opens => {
                reading.truncate(base);
                is_shown = true;
                in_reading = true;
            }
            // `</rt>` and `</rp>` may be left out, so the end of the ruby text ends them too.
            b"rt" | b"ruby" => {
                is_shown = true;
                in_reading = false;
                base = reading.len();
            }
            name if is_among(UNSHOWN, name) => is_shown = !opens,
            name if is_among(BLOCKS, name) => {
                text.push('\n');
                reading.push('\n');
            }
            _ => {}
        }
    }
    let first_line = |text: &str| text.trim().lines().next().map(String::from);
    extras.reading =
        first_line(&reading).filter(|reading| Some(reading) != first_line(&text).as_ref());
    extras.marked = with_marks(&text, &standing_out);
    text
}

/// `field` without `[sound:…]`, and without Anki's other bracketed commands.
fn without_commands(field: &str, extras: &mut Extras) -> String {
    let mut text = String::new();
    for part in field.split_inclusive(']') {
        let start = ["[sound:", "[anki:", "[/anki:"].iter().find_map(|tag| part.find(tag));
        let (before, command) =
            part.split_at(start.filter(|_| part.ends_with(']')).unwrap_or(part.len()));
        text.push_str(before);
        extras.media.extend(
            command.strip_prefix("[sound:").map(|name| name.trim_end_matches(']').to_owned()),
        );
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_keeps_only_what_it_shows() {
        let field = "<style>b{}</style><b>le</b>&nbsp;<a href=\"x\">chat</a>[sound:a.mp3]<br><ruby>猫<rt>ねこ</rt></ruby><img alt=\"a>b\" src=x> 1 < 2<!-- c -->";
        let (text, found) = read(field, true);
        assert_eq!(text, "le chat\n猫 1 < 2");
        assert_eq!(found.media, ["a.mp3", "x"]);
        let (text, found) = read("お<ruby>茶<rp>(<rt>ちゃ</ruby>&amp;<div>x</div>a<b", true);
        assert_eq!((&*text, found.reading.as_deref()), ("お茶&\nx\na<b", Some("おちゃ&")));
        assert_eq!(read("<b> [qch]", false).0, "<b> [qch]");
        assert_eq!(read("a<p style='display: none'>b<br>c</p><button>d</button>e", true).0, "a\ne");
    }

    #[test]
    fn words_that_stand_out_from_others_are_marked() {
        for (field, marked) in [
            ("Es ist<b> sch<u>o</u>n </b>spät*", Some("Es ist *schon* spät∗")),
            ("<u>a<br>b</u> c", Some("*a*\n*b* c")),
            ("<span style='font-weight: 700'>a <span>b</span></span> c", Some("*a b* c")),
            ("<b>all of it</b>.", None),
        ] {
            assert_eq!(read(field, true).1.marked.as_deref(), marked);
        }
    }
}
