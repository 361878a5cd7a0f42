//! The names in a register that has been pasted. Whatever else it says of pupils is left out.

use super::names::key;
use crate::engine::letters::clean;

/// The words of which the heading of a column of names or numbers is made.
const HEADINGS: &str = "name names first last full given family preferred legal surname forename firstname lastname \
                        of pupil pupils student students no number id nombre apellido apellidos nom prenom vorname nachname \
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
    // A title or a total has a colon, or is the odd one out in a numbered list.
    let is_numbered = |line: &&str| line.trim_start().starts_with(char::is_numeric);
    let are_numbered = lines.iter().copied().filter(is_numbered).count() * 2 > lines.len();
    lines.retain(|line| is_numbered(line) || !(are_numbered || line.contains(':')));
    // A column of names under a heading that is not known must not be left out.
    let headings = headings.filter(|headings| {
        lines.first().is_none_or(|line| count_words(&wanted(line, Some(headings))) > 0)
    });
    let rows: Vec<Vec<String>> = lines.iter().map(|line| wanted(line, headings.as_ref())).collect();
    // Two cells with a comma are a surname and a first name. More are several names, unless most lines have as many.
    let is_long = |cells: &&Vec<String>| count_words(cells) > 2;
    let are_columns = rows.iter().filter(is_long).count() * 2 > rows.len();
    let mut names = Vec::new();
    for (line, cells) in lines.iter().zip(&rows) {
        let may_be_several = headings.is_none() && !line.contains('\t');
        let is_surname_first = cells.len() == 2 && line.contains(&cells.join(", "));
        if may_be_several && is_surname_first && count_words(cells) == 2 {
            names.push(cells.join(", "));
        } else if may_be_several && (rows.len() == 1 || (is_long(&cells) && !are_columns)) {
            names.extend(cells.clone());
        } else if !cells.is_empty() {
            names.push(cells.join(" "));
        }
    }
    names
}

/// The cells of a line that may be names or numbers, by what they hold and by any headings that they are under.
fn wanted(line: &str, headings: Option<&Vec<String>>) -> Vec<String> {
    let mut cells = cells(line);
    if let Some(headings) = headings.filter(|headings| headings.len() == cells.len()) {
        let mut is_wanted = headings.iter().map(|heading| is_heading(heading));
        cells.retain(|_| is_wanted.next() == Some(true));
    }
    cells.retain(|cell| !cell.is_empty() && !is_other_detail(cell));
    cells
}

/// How many of some cells have letters.
fn count_words(cells: &[String]) -> usize {
    cells.iter().filter(|cell| cell.contains(char::is_alphabetic)).count()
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
            ("Ann\r\n\r\nBen, Cara, Dev\n\"Brown, Sam\"", "Ann|Ben|Cara|Dev|Brown, Sam"),
            ("Patel, Tom", "Patel, Tom"),
            ("Surname\tForename\tHouse\tDOB\nBrown\tAmelia\tOak\t03/04/2018", "Brown Amelia"),
            ("No.,Name,Group\n7,Bea,Red\n8,Cal,Blue", "7 Bea|8 Cal"),
            ("7\tBea\tF\t3 April 2018\tb@a.example\n8\tCal\tM\t2018-04-03\t", "7 Bea|8 Cal"),
            ("Bea Hall <b@a.example>; Cal Li <c@a.example>", "Bea Hall|Cal Li"),
            ("No.\tChild\n1\tDan\n2\tEve", "1 Dan|2 Eve"),
            ("Fay Li,4B,Oak\nGus Wu,4B,Elm", "Fay Li 4B Oak|Gus Wu 4B Elm"),
            (
                "Class list 9B\n1. Brown, Em\n2. Li, Al\n3. Wu, Jo\nTotal: 3",
                "1. Brown, Em|2. Li, Al|3. Wu, Jo",
            ),
            ("Name\n• Bea\n20270012", "Bea|20270012"),
        ] {
            assert_eq!(names_in(pasted).join("|"), names);
        }
    }
}
