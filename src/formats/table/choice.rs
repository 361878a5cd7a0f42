//! What `--columns` says: `ANSWER,CLUE`, or a role for each column that is read, as in
//! `answer=2,clue=3+4,tags=1`.

use crate::engine::deck::Field;
use crate::formats::error::{ReadError, Result};

/// The roles that a column can be given.
pub const ROLES: [Field; 10] = [
    Field::Answer,
    Field::Clue,
    Field::Reading,
    Field::Notes,
    Field::Tags,
    Field::Category,
    Field::Title,
    Field::Author,
    Field::Year,
    Field::Genre,
];

/// The columns that a user chose.
pub struct Choice {
    /// Each, from 0, with its role.
    columns: Vec<(Field, usize)>,
    /// Whether no other column is to be read.
    pub is_complete: bool,
}

/// One item of the option: the role that it names, if any, and the rest of it.
fn item(text: &str) -> (Option<Field>, &str) {
    let named = text.split_once('=').and_then(|(name, rest)| {
        Some((ROLES.into_iter().find(|role| role.id() == name.trim())?, rest))
    });
    named.map_or((None, text.trim()), |(role, rest)| (Some(role), rest.trim()))
}

/// Whatever an option may be calling a column by name.
pub fn names_in(option: &str) -> Vec<&str> {
    let items = option.split(',').map(|text| item(text).1);
    let names = items.flat_map(|item| item.split('+').chain([item]));
    names.filter(|name| name.trim().parse::<usize>().is_err()).collect()
}

/// The option that gives each column the role at its place.
pub fn option_for(roles: &[Option<Field>]) -> String {
    let item = |role: Field| {
        let numbers = (1..).zip(roles).filter(|(_, own)| **own == Some(role));
        let numbers: Vec<String> =
            numbers.map(|(number, _): (usize, _)| number.to_string()).collect();
        if numbers.is_empty() { None } else { Some(format!("{}={}", role.id(), numbers.join("+"))) }
    };
    ROLES.into_iter().filter_map(item).collect::<Vec<_>>().join(",")
}

impl Choice {
    /// Reads the option. `find` gives the column that a name or a number means.
    pub fn of(option: &str, find: impl Fn(&str) -> Result<usize>) -> Result<Self> {
        let mut choice = Self { columns: Vec::new(), is_complete: false };
        for (at, (role, names)) in option.split(',').map(item).enumerate() {
            choice.is_complete |= role.is_some();
            let by_place = [Field::Answer, Field::Clue].get(at).copied();
            let role = role.or(by_place).ok_or(ReadError::TooManyColumnsChosen)?;
            // A column's own name may have a plus in it.
            match find(names) {
                _ if names.is_empty() && role == Field::Clue => {}
                Ok(column) => choice.columns.push((role, column)),
                Err(_) => {
                    for name in names.split('+').map(str::trim) {
                        match find(name) {
                            Ok(column) => choice.columns.push((role, column)),
                            // The roles of one file also serve the next, whose last columns may be empty.
                            Err(_) if choice.is_complete && name.parse::<usize>().is_ok() => {}
                            Err(error) => return Err(error),
                        }
                    }
                }
            }
        }
        if choice.answers().is_empty() { Err(ReadError::NoAnswerColumn) } else { Ok(choice) }
    }

    /// The columns that have a role.
    pub fn with(&self, role: Field) -> Vec<usize> {
        self.columns.iter().filter(|(own, _)| *own == role).map(|&(_, at)| at).collect()
    }

    /// The columns of the answer or the title, of which there is at least one.
    pub fn answers(&self) -> Vec<usize> {
        let mut answers = [self.with(Field::Answer), self.with(Field::Title)].concat();
        answers.dedup();
        answers
    }

    /// The first column of the answer, and of the clue.
    pub fn sides(&self) -> (usize, Option<usize>) {
        (self.answers()[0], self.with(Field::Clue).first().copied())
    }
}
