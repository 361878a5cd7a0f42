//! Which part of a file a saved deck is: the options that decide which cards the file gives.

use rusqlite::types::{FromSql, FromSqlResult, ToSql, ToSqlOutput, ValueRef};

use crate::formats::ReadOptions;

/// The sheet and the columns that were chosen, in lower case. Either is empty if it was not.
#[derive(PartialEq)]
pub struct Selection {
    /// The sheet's name or number.
    pub sheet: String,
    /// The columns' names or numbers.
    pub columns: String,
}

impl Selection {
    /// The name of the sheet, if it was chosen by its name.
    pub fn sheet_name(&self) -> Option<&str> {
        let is_number = self.sheet.bytes().all(|byte| byte.is_ascii_digit());
        if is_number { None } else { Some(&self.sheet) }
    }
}

/// All of those options.
pub struct Part {
    /// Those that choose among a file's cards.
    pub selection: Selection,
    separator: String,
    encoding: String,
    header: Option<bool>,
}

impl Part {
    /// The part that some options read.
    pub fn of(options: &ReadOptions) -> Self {
        let lower = |option: &Option<String>| option.as_deref().unwrap_or_default().to_lowercase();
        Self {
            selection: Selection { sheet: lower(&options.sheet), columns: lower(&options.columns) },
            separator: options.separator.clone().unwrap_or_default(),
            encoding: lower(&options.encoding),
            header: options.header,
        }
    }
}

impl ToSql for Part {
    /// The column `decks.part`, by which released databases find a deck: the options with tabs between.
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        let Self { selection: Selection { sheet, columns }, separator, encoding, header } = self;
        let header = match header {
            Some(true) => "yes",
            Some(false) => "no",
            None => "",
        };
        let text = format!("{sheet}\t{columns}\t{separator}\t{encoding}\t{header}");
        Ok(text.trim_end_matches('\t').to_owned().into())
    }
}

impl FromSql for Selection {
    /// The start of that column. The rest cannot be read back, since a separator may be a tab.
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        let mut options = value.as_str()?.split('\t').map(String::from);
        let sheet = options.next().unwrap_or_default();
        let columns = options.next().unwrap_or_default();
        Ok(Self { sheet, columns })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_is_stored_as_released_databases_have_it() {
        let usual = Part::of(&ReadOptions::default());
        assert_eq!(usual.to_sql().unwrap(), ToSqlOutput::from(String::new()));
        let options = ReadOptions {
            sheet: Some("Week 1".into()),
            separator: Some(";".into()),
            header: Some(false),
            ..ReadOptions::default()
        };
        let expected = ToSqlOutput::from("week 1\t\t;\t\tno".to_owned());
        assert_eq!(Part::of(&options).to_sql().unwrap(), expected);
    }
}
