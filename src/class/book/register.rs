//! The names in a register that has been pasted. Whatever else it says of pupils is left out.

use super::names::key;
use crate::engine::letters::clean;

/// The words of which the heading of a column of names or numbers is made.
const HEADINGS: &str = "name names first last full given family preferred legal surname forename firstname lastname \
                        pupil pupils student students no number nombre apellido apellidos nom prenom vorname nachname \
                        nome sobrenome 姓名 学号 الاسم";

/// What a column says of a pupil's sex.
const SEXES: [&str; 6] = ["m", "f", "male", "female", "boy", "girl"];

/// What parts cells or names within a line.
const SEPARATORS: [char; 6] = ['\t', ',', ';', '，', '、', '،'];

/// The names in some text: one on each line, or several on one with commas.
pub fn names_in(text: &str) -> Vec<String> {
    let mut lines: Vec<&str> =
        text.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).collect();
    let headings = lines
        .first()
        .map(|line| cells(line))
        .filter(|cells| cells.iter().any(|cell| is_heading(cell)));
    if headings.is_some() {
        lines.remove(0);
    }
    let mut names = Vec::new();
    for line in &lines {
        let mut cells = cells(line);
        let is_under_headings =
            headings.as_ref().is_some_and(|headings| headings.len() == cells.len());
        if let Some(headings) = headings.as_ref().filter(|_| is_under_headings) {
            let mut is_wanted = headings.iter().map(|heading| is_heading(heading));
            cells.retain(|_| is_wanted.next() == Some(true));
        }
        cells.retain(|cell| !cell.is_empty() && !is_other_detail(cell));
        // Two cells with a comma are a surname and a first name, unless they are all that there is.
        let words = cells.iter().filter(|cell| cell.contains(char::is_alphabetic)).count();
        let are_several =
            !is_under_headings && !line.contains('\t') && (lines.len() == 1 || words > 2);
        if are_several {
            names.extend(cells);
        } else if !cells.is_empty() {
            names.push(cells.join(" "));
        }
    }
    names
}

/// The cells of a line, without quotes, bullets or an address in angle brackets.
fn cells(line: &str) -> Vec<String> {
    let tidy = |cell: &str| clean(without_address(cell).trim_matches(['"', '•', ' '])).into_owned();
    if line.contains('\t') {
        line.split('\t').map(tidy).collect()
    } else {
        line.split(SEPARATORS).map(tidy).collect()
    }
}

/// A cell without the address that mail puts after a name.
fn without_address(cell: &str) -> &str {
    cell.rsplit_once('<').filter(|(_, rest)| rest.contains('@')).map_or(cell, |(name, _)| name)
}

/// Whether a cell heads a column of names or numbers.
fn is_heading(cell: &str) -> bool {
    key(cell).split(' ').all(|word| HEADINGS.split(' ').any(|own| own == word))
}

/// Whether a cell is an address, a date or a sex.
fn is_other_detail(cell: &str) -> bool {
    let digits = cell.chars().filter(char::is_ascii_digit).count();
    let is_date = digits >= 4
        && (cell.contains(['/', '-', '.']) || cell.split(' ').count() == 3 && digits > 4);
    cell.contains('@') || is_date || SEXES.contains(&cell.to_lowercase().as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_names_and_numbers_are_taken_from_a_register() {
        for (pasted, names) in [
            ("Ann, Bea;Cal ", "Ann|Bea|Cal"),
            ("Ann\r\n\r\nBen, Cara, Dev\n\"Brown, Sam\"", "Ann|Ben|Cara|Dev|Brown Sam"),
            ("Surname\tForename\tHouse\tDOB\nBrown\tAmelia\tOak\t03/04/2018", "Brown Amelia"),
            ("No.,Name,Group\n7,Bea,Red\n8,Cal,Blue", "7 Bea|8 Cal"),
            ("7\tBea\tF\t3 April 2018\tb@a.example\n8\tCal\tM\t2018-04-03\t", "7 Bea|8 Cal"),
            ("Bea Hall <b@a.example>; Cal Li <c@a.example>", "Bea Hall|Cal Li"),
            ("Name\n• Bea\n20270012", "Bea|20270012"),
        ] {
            assert_eq!(names_in(pasted).join("|"), names);
        }
    }
}
