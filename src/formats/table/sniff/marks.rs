//! The marks in some lines that could be separators. Any punctuation could be, but some is likelier.

/// What only programs write, and only between cells.
const EXACT: [&str; 8] = ["\t", "|", "/////", "-----", "---", "$$", ";", ","];

/// What people type between the sides, and seldom in an answer. A dash must have spaces around it.
const TYPED: [&str; 11] =
    [" :: ", "::", "-->", "=>", " -> ", "→", " = ", " -- ", " - ", " – ", " — "];

/// What may also stand between two forms of one answer. It beats not splitting, but only as a close call.
const BETWEEN_FORMS: [&str; 3] = [" / ", "–", "—"];

/// What is likelier to be a part of an answer, as in `el/la` and `Lehrer*in`. It loses, but as a close call.
const IN_WORDS: [&str; 8] = ["-", "/", "*", "·", "&", " & ", "+", " + "];

/// The most marks that are tried. Each costs a reading of the sample.
const MOST: usize = 30;

/// The longest mark, in bytes.
const LONGEST: usize = 12;

/// How surely a mark parts two cells where it occurs.
pub fn sureness(mark: &str) -> f32 {
    match mark {
        _ if EXACT.contains(&mark) => 1.0,
        _ if TYPED.contains(&mark) => 0.97,
        "=" => 0.95,
        _ if BETWEEN_FORMS.contains(&mark) => 0.85,
        _ if IN_WORDS.contains(&mark) => 0.7,
        _ => 0.89,
    }
}

/// Whether a mark is likelier to part two cells than to be a part of one.
pub fn is_seldom_in_answers(mark: &str) -> bool {
    !BETWEEN_FORMS.contains(&mark) && !IN_WORDS.contains(&mark)
}

/// Whether a character could be part of a separator. Brackets, quotes and the ends of sentences cannot.
fn is_mark(c: char) -> bool {
    let is_sign =
        c.is_ascii_punctuation() || "，、：；،؛–—―−→⇒↔⇔～〜＝｜／＠•·\u{3000}".contains(c);
    is_sign && !"()[]{}\"'`.?!_".contains(c)
}

/// The marks in a text, the surest first: the usual ones, and any other that follows a word in most lines.
pub fn of(text: &str) -> Vec<&str> {
    let usual = EXACT.into_iter().chain(TYPED).chain(["=", ":", "  ", "-"]);
    let mut marks: Vec<&str> = usual.filter(|mark| text.contains(mark)).collect();
    let mut found: Vec<&str> = text.lines().flat_map(in_line).collect();
    found.sort_unstable();
    let line_count = text.lines().count();
    for same in found.chunk_by(|a, b| a == b).filter(|same| same.len() * 2 > line_count.max(2)) {
        // With spaces around it, a usual mark is still that mark.
        if marks.len() < MOST
            && !marks.contains(&same[0].trim_matches(' '))
            && !marks.contains(&same[0])
        {
            marks.push(same[0]);
        }
    }
    marks
}

/// Each different run of marks between a line's words, with the spaces around it if it has both.
fn in_line(line: &str) -> Vec<&str> {
    let mut marks = Vec::new();
    let mut from = line.find(char::is_alphabetic).unwrap_or(line.len());
    while let Some(start) = line[from..].find(is_mark).map(|at| from + at)
        && let Some(end) = line[start..].find(|c| !is_mark(c)).map(|at| start + at)
        && marks.len() < MOST
    {
        let is_spaced = line[..start].ends_with(' ') && line[end..].starts_with(' ');
        let mark = if is_spaced { &line[start - 1..=end] } else { &line[start..end] };
        // Beside a table's own separator, a mark is the start or the end of a cell.
        if mark.len() <= LONGEST && !mark.contains([',', ';', '|']) && !marks.contains(&mark) {
            marks.push(mark);
        }
        from = end;
    }
    marks
}
