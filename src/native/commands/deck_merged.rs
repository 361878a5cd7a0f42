//! The commands that tidy up after a merge: `deck join` and `deck versions`.

use std::path::Path;

use super::deck_keep::{find, outcome};
use super::printing::print_lines;
use crate::decks::table;
use crate::formats::ReadOptions;
use crate::library::ListId;
use crate::messages::{Messages, english};
use crate::native::error::{Error, Result};
use crate::native::shell::quoted;
use crate::native::sources::{Source, added, kept};

/// Makes one list of two. A name that a file and a list both have means the file first, and then the list.
pub fn join(names: [&Path; 2]) -> Result<()> {
    let library = kept::open()?;
    let mut lists: Vec<ListId> = Vec::new();
    for name in names {
        let loaded = Source::named(name)?.load(&ReadOptions::default())?;
        let name = name.to_string_lossy();
        let meanings = [library.list_of_file(&loaded)?, library.named(&name)?];
        let list = meanings.into_iter().flatten().find(|list| !lists.contains(list));
        lists.push(list.ok_or_else(|| Error::NotKept(name.into_owned()))?);
    }
    let list = library.join_lists([lists[0], lists[1]])?;
    let name = &list.properties.name;
    let advice = if added::exists(name) {
        english!("list-is-hidden", name = quoted(name))
    } else {
        english!("how-to-review-joined", name = quoted(name))
    };
    print_lines(vec![Messages::ENGLISH.joined(&list), advice])
}

/// Lists the edits that lost in a list, or takes the one of a number.
pub fn versions(name: &str, take: Option<usize>) -> Result<()> {
    let id = find(name)?;
    let library = kept::open()?;
    let versions = library.other_versions(id)?;
    if let Some(number) = take {
        let version = number.checked_sub(1).and_then(|at| versions.get(at..=at));
        let version =
            version.ok_or_else(|| Error::NoSuchVersion { name: name.to_owned(), number })?;
        let before = library.list(id)?;
        return print_lines(outcome(&before, &library.take_versions(id, version)?));
    } else if versions.is_empty() {
        return print_lines(vec![english!("no-other-versions")]);
    }
    let mut lines = Vec::new();
    for (number, version) in (1..).zip(&versions) {
        lines.push(format!("{number}. {}", table::in_one_line(&version.other)));
        lines.push(format!("   {}", Messages::ENGLISH.current_version(version)));
    }
    lines.push(english!("how-to-take-version", name = quoted(name)));
    print_lines(lines)
}
