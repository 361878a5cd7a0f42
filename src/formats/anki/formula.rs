//! LaTeX and MathJax formulas, as plain text that can be read. A command that is not known stays as it is.

/// How formulas open and close.
const MARKS: [(&str, &str); 5] =
    [("[$]", "[/$]"), ("[$$]", "[/$$]"), ("[latex]", "[/latex]"), ("\\(", "\\)"), ("\\[", "\\]")];

/// Commands that are one sign, each with that sign.
const SIGNS: &str = "times× cdot· div÷ pm± le≤ leq≤ ge≥ geq≥ ne≠ neq≠ approx≈ to→ rightarrow→ leftarrow← infty∞ \
    in∈ sum∑ int∫ circ° ldots… dots… alphaα betaβ gammaγ deltaδ DeltaΔ epsilonε thetaθ lambdaλ muμ piπ rhoρ \
    sigmaσ tauτ phiφ omegaω OmegaΩ";

/// Commands that only choose how their argument is set.
const STYLES: &str = "ce displaystyle left mathbf mathit mathrm right text textbf textit";

/// Commands that are written as their names.
const FUNCTIONS: &str = "cos exp lim ln log max min sin tan";

/// Groups that are nested deeper than this are left as they are.
const DEEPEST: usize = 20;

/// Whether `text` holds a formula.
pub fn is_in(text: &str) -> bool {
    text.contains(['[', '\\'])
        && MARKS.iter().any(|(open, close)| text.contains(open) || text.contains(close))
}

/// `text` with each of its formulas as plain text.
pub fn as_text(text: &str) -> String {
    let mut text = text.to_owned();
    if !is_in(&text) {
        return text;
    }
    for (open, close) in MARKS {
        let mut parts = text.split(open);
        let mut plain = parts.next().unwrap_or_default().replace(close, "");
        for part in parts {
            let (mut formula, after) = part.split_once(close).unwrap_or((part, ""));
            while !formula.is_empty() {
                plain += &next_piece(&mut formula, 0);
            }
            plain += after;
        }
        text = plain;
    }
    text
}

/// Takes a character, a command with its arguments or a group in braces from the start of a formula, as plain text.
fn next_piece(rest: &mut &str, depth: usize) -> String {
    let Some(first) = rest.chars().next() else { return String::new() };
    *rest = &rest[first.len_utf8()..];
    match first {
        _ if depth > DEEPEST => first.to_string(),
        '{' => {
            let mut group = String::new();
            while !rest.is_empty() && !rest.starts_with('}') {
                group += &next_piece(rest, depth + 1);
            }
            *rest = rest.strip_prefix('}').unwrap_or_default();
            group
        }
        '^' | '_' if rest.starts_with('{') => format!("{first}{}", argument(rest, depth)),
        '\\' => command(rest, depth),
        _ => first.to_string(),
    }
}

/// Takes what follows a backslash.
fn command(rest: &mut &str, depth: usize) -> String {
    let end = rest.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(rest.len());
    let (name, after) = rest.split_at(if end == 0 { rest.ceil_char_boundary(1) } else { end });
    *rest = after;
    let mut signs = SIGNS.split(' ').filter_map(|entry| entry.strip_prefix(name));
    let is_among = |names: &str| names.split(' ').any(|own| own == name);
    match name {
        "," | ";" | "!" | "\\" => " ".to_owned(),
        _ if end == 0 => name.to_owned(),
        "frac" | "dfrac" => format!("{}/{}", argument(rest, depth), argument(rest, depth)),
        "sqrt" if !rest.starts_with('[') => format!("√{}", argument(rest, depth)),
        _ if is_among(STYLES) => String::new(),
        _ => match signs.find(|sign| sign.chars().count() == 1) {
            Some(sign) => sign.to_owned(),
            None => {
                let mut own =
                    if is_among(FUNCTIONS) { name.to_owned() } else { format!("\\{name}") };
                // The braces of its arguments stay, since what it does with them is not known.
                while rest.starts_with(['{', '[']) && depth < DEEPEST {
                    own += &match rest.strip_prefix('[') {
                        Some(_) => take_through(rest, ']').to_owned(),
                        None => format!("{{{}}}", next_piece(rest, depth + 1)),
                    };
                }
                own
            }
        },
    }
}

/// Takes all up to a character and that too, or else the rest.
fn take_through<'f>(rest: &mut &'f str, last: char) -> &'f str {
    let taken = rest.split_inclusive(last).next().unwrap_or_default();
    *rest = &rest[taken.len()..];
    taken
}

/// Takes a command's argument. It is put in brackets, unless it is a number or a letter that nothing runs on from.
fn argument(rest: &mut &str, depth: usize) -> String {
    *rest = rest.trim_start();
    let text = next_piece(rest, depth + 1);
    let unsigned = text.trim_start_matches('-');
    let is_one = unsigned.chars().count() <= 1 || unsigned.chars().all(|c| c.is_ascii_digit());
    if is_one && !rest.starts_with(char::is_alphanumeric) { text } else { format!("({text})") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_formula_is_read_as_people_write_it_in_a_line() {
        for (text, plain) in [
            (r"is \(\ce{C6H6}\) and {x}", "is C6H6 and {x}"),
            (r"[$]1.6\times10^{-19}[/$] C", "1.6×10^-19 C"),
            (r"\[\frac{a+1}{\sqrt{2\pi}}\]", "(a+1)/(√(2π))"),
            (r"\(\vec{v} \in \text{B\)", r"\vec{v} ∈ B"),
            (r"\(2^{10}3 \frac{6}{2x} \frac 1 2 \frac{1}{2}x\)", "2^(10)3 6/(2x) 1/2 1/(2)x"),
            (r"\(\sqrt[3]{8}\,\{1,2\} \cos x\)", r"\sqrt[3]{8} {1,2} cos x"),
            (r"no \frac{a}{b}", r"no \frac{a}{b}"),
        ] {
            assert_eq!(as_text(text), plain);
        }
    }
}
