//! An Anki field's HTML, sound tags and LaTeX marks, to plain text.

use html5gum::{DefaultEmitter, Token, Tokenizer};

use crate::engine::letters::clean;

/// Elements that start a new line or cell, and so part two words.
const BLOCKS: [&str; 30] = [
    "address",
    "article",
    "aside",
    "blockquote",
    "br",
    "dd",
    "div",
    "dl",
    "dt",
    "footer",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
    "header",
    "hr",
    "li",
    "main",
    "nav",
    "ol",
    "option",
    "p",
    "pre",
    "section",
    "td",
    "th",
    "tr",
    "ul",
];

/// Elements whose text is not part of the field: code, and the readings above ruby text.
const UNSHOWN: [&str; 7] = ["head", "rp", "rt", "script", "style", "template", "title"];

/// How LaTeX and MathJax open and close.
const LATEX: [&str; 10] =
    ["[$]", "[/$]", "[$$]", "[/$$]", "[latex]", "[/latex]", "\\(", "\\)", "\\[", "\\]"];

/// The text that a field shows.
pub fn plain(field: &str, html: bool) -> String {
    let mut text = without_media(field);
    if html && text.contains(['<', '&']) {
        text = without_html(&text);
    }
    clean(&text).into_owned()
}

/// The text of some HTML.
fn without_html(html: &str) -> String {
    // In `a<b` no tag ever ends, and a browser would drop the rest. Here it is kept as text.
    let (tagged, rest) = html.split_at(html.rfind('>').map_or(0, |last| last + 1));
    let html = format!("{tagged}{}", rest.replace('<', "&lt;"));
    let is_among = |names: &[&str], name: &[u8]| names.iter().any(|own| own.as_bytes() == name);

    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let (mut text, mut shown) = (String::new(), true);
    for Ok(token) in Tokenizer::new_with_emitter(html.as_str(), emitter) {
        match token {
            Token::String(part) if shown => text.push_str(&String::from_utf8_lossy(&part)),
            Token::StartTag(tag) if is_among(&UNSHOWN, &tag.name) => shown = false,
            // `</rt>` may be left out, so the end of the ruby text ends its reading too.
            Token::EndTag(tag) if is_among(&UNSHOWN, &tag.name) || *tag.name == b"ruby" => {
                shown = true
            }
            Token::StartTag(tag) if is_among(&BLOCKS, &tag.name) => text.push(' '),
            Token::EndTag(tag) if is_among(&BLOCKS, &tag.name) => text.push(' '),
            _ => {}
        }
    }
    text
}

/// `field` without `[sound:…]`, and without Anki's other bracketed commands.
fn without_media(field: &str) -> String {
    let strip = |part| {
        let start = ["[sound:", "[anki:", "[/anki:"].iter().find_map(|tag| str::find(part, tag));
        match start {
            Some(start) if part.ends_with(']') => &part[..start],
            _ => part,
        }
    };
    field.split_inclusive(']').map(strip).collect()
}

/// Whether `text` holds a formula.
pub fn has_latex(text: &str) -> bool {
    text.contains(['[', '\\']) && LATEX.iter().any(|mark| text.contains(mark))
}

/// `text` with its formulas left as their source.
pub fn without_latex_marks(text: &str) -> String {
    if has_latex(text) {
        LATEX.iter().fold(text.to_owned(), |text, mark| text.replace(mark, ""))
    } else {
        text.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_keeps_only_what_it_shows() {
        let field = "<style>b{}</style><b>le</b>&nbsp;<a href=\"x\">chat</a>[sound:a.mp3]<br><ruby>猫<rt>ねこ</rt></ruby><img alt=\"a>b\" src=x> 1 < 2<!-- c -->";
        assert_eq!(plain(field, true), "le chat 猫 1 < 2");
        assert_eq!(plain("<ruby>猫<rt>ねこ</ruby>&amp;<div>x</div>a<b", true), "猫& x a<b");
        assert_eq!(plain("<b> [qch]", false), "<b> [qch]");
    }
}
