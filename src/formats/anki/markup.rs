//! An Anki field's HTML, sound tags and LaTeX marks, to plain text.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::engine::letters::clean;
use crate::formats::builder::LONGEST_FIELD;

/// What the HTML converter would turn into text that is not part of the field: ruby readings,
/// pictures' descriptions and links' addresses.
static UNWANTED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?is)<r[tp]\b[^<>]*>[^<]*(</r[tp]>)?|</?(a|img)\b("[^"]*"|[^<>"])*>"#)
        .expect("a fixed, valid pattern")
});

/// How LaTeX and MathJax open and close.
const LATEX: [&str; 10] =
    ["[$]", "[/$]", "[$$]", "[/$$]", "[latex]", "[/latex]", "\\(", "\\)", "\\[", "\\]"];

/// The text that a field shows.
pub fn plain(field: &str, html: bool) -> String {
    let mut text = without_media(field);
    if html && text.contains(['<', '&']) {
        let lower = text.to_ascii_lowercase();
        if ["<a", "<img", "<rt", "<rp"].iter().any(|tag| lower.contains(tag)) {
            text = UNWANTED.replace_all(&text, "").into_owned();
        }
        // Broken HTML can take the converter very long, and a field this size is skipped anyway.
        if text.len() > LONGEST_FIELD {
            return text;
        }
        text = nanohtml2text::html2text(&text);
    }
    clean(&text).into_owned()
}

/// `field` without `[sound:…]`, and without Anki's other bracketed commands.
fn without_media(field: &str) -> String {
    let strip = |part| {
        let start = ["[sound:", "[anki:", "[/anki:"].iter().find_map(|tag| str::find(part, tag));
        start.filter(|_| part.ends_with(']')).map_or(part, |start| &part[..start])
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
        assert_eq!(plain("<b> [qch]", false), "<b> [qch]");
    }
}
