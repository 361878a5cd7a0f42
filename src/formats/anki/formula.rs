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
    let argument = |rest: &mut &str| {
        let text = next_piece(rest, depth + 1);
        let is_one = text.trim_start_matches('-').chars().all(char::is_alphanumeric);
        if is_one { text } else { format!("({text})") }
    };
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
        '^' | '_' if rest.starts_with('{') => format!("{first}{}", argument(rest)),
        '\\' => {
            let (name, after) =
                rest.split_at(rest.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(rest.len()));
            *rest = after;
            let sign = SIGNS
                .split(' ')
                .filter_map(|entry| entry.strip_prefix(name))
                .find(|sign| sign.chars().count() == 1);
            match (name, sign) {
                ("frac" | "dfrac", _) => format!("{}/{}", argument(rest), argument(rest)),
                ("sqrt", _) => format!("√{}", argument(rest)),
                (_, Some(sign)) => sign.to_owned(),
                _ if STYLES.split(' ').any(|style| style == name) => String::new(),
                _ if rest.starts_with('{') => format!("\\{name}({})", next_piece(rest, depth + 1)),
                _ => format!("\\{name}"),
            }
        }
        _ => first.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_formula_is_read_as_people_write_it_in_a_line() {
        for (text, plain) in [
            (r"is \(\ce{C6H6}\) and {x}", "is C6H6 and {x}"),
            (r"[$]1.6\times10^{-19}[/$] C", "1.6×10^-19 C"),
            (r"\[\frac{a+1}{\sqrt{2\pi}}\]", "(a+1)/(√2π)"),
            (r"\(\vec{v} \in \text{B\)", r"\vec(v) ∈ B"),
            (r"no \frac{a}{b}", r"no \frac{a}{b}"),
        ] {
            assert_eq!(as_text(text), plain);
        }
    }
}
