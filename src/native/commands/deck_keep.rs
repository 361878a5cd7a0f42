//! The commands that keep a list in the library, and change one: `deck add --copy`, `update`, `rename`,
//! `remove` and `undo`.

use std::path::Path;

use super::printing::print_lines;
use super::show_notices;
use crate::decks::{BUILTIN, LoadedDeck, table};
use crate::engine::deck::Card;
use crate::formats::{ReadOptions, export};
use crate::library::{ChangeKind, Difference, Library, LibraryError, List, ListId, UpdateMode};
use crate::messages::{Messages, english};
use crate::native::cli::decks::Update;
use crate::native::error::{Error, Result};
use crate::native::line::Console;
use crate::native::output::notices;
use crate::native::shell::quoted;
use crate::native::sources::{Source, added, kept};
use crate::progress::takeover::TakenOver;
use crate::session::Notice;

/// The most cards of each kind that a question about an update shows.
const MOST_SHOWN: usize = 20;

/// The kept list that `name` means.
pub fn find(name: &str) -> Result<ListId> {
    kept::named(name)?.ok_or_else(|| Error::NotKept(name.to_owned()))
}

/// Refuses a name that could only ever mean a built-in deck.
fn check_name(name: &str) -> Result<()> {
    if name.starts_with(BUILTIN) { Err(Error::BadDeckName(name.to_owned())) } else { Ok(()) }
}

/// Says what was taken over from Anki, if anything was.
fn tell_of(list: &List, taken_over: Option<TakenOver>) {
    let notice = |taken| Notice::TookOver { deck: list.properties.name.clone(), taken };
    notices(taken_over.map(|taken| Messages::ENGLISH.notice(&notice(taken))));
}

/// The lines that sum up a change, and say how to undo it.
pub fn outcome(before: &List, after: &List) -> Vec<String> {
    let name = &after.properties.name;
    let difference = Difference::between(before, after);
    let mut lines = vec![format!("{name}: {}", Messages::ENGLISH.difference(&difference))];
    if !difference.is_empty() {
        lines.push(english!("how-to-undo", name = quoted(name)));
    }
    lines
}

/// Keeps the cards of a deck under a name, in place of those of the list that is `replaced`.
pub fn copy(loaded: &LoadedDeck, name: &str, replaced: Option<ListId>) -> Result<()> {
    check_name(name)?;
    let library = kept::open()?;
    let quiet = |_, _| {};
    let (list, taken_over) = match (replaced, ListId::at(&loaded.address)) {
        (None, Some(original)) if loaded.options == ReadOptions::default() => {
            (library.duplicate(original, name, loaded.pace)?, None)
        }
        (None, _) if loaded.is_kept() || loaded.is_builtin() => (library.copy(name, loaded)?, None),
        (None, _) => library.keep(name, loaded, None, &quiet)?,
        // To copy a list onto itself only sets its pace.
        (Some(id), Some(original))
            if id == original && loaded.options == ReadOptions::default() =>
        {
            let set_pace = |list: &mut List| {
                list.properties.pace = loaded.pace;
                Ok(())
            };
            (library.change(id, ChangeKind::Settings, set_pace)?, None)
        }
        (Some(id), _) => {
            let before = library.list(id)?;
            let (after, taken_over) = library.update(
                id,
                loaded,
                UpdateMode { replaces: true, ..UpdateMode::default() },
                &quiet,
            )?;
            notices(outcome(&before, &after));
            (after, taken_over)
        }
    };
    tell_of(&list, taken_over);
    Ok(())
}

/// Updates a list from a file, once the user has seen what that would do.
pub fn update(Update { name, file, keep_all, prefer_file, yes, read }: Update) -> Result<()> {
    let id = find(&name)?;
    let library = kept::open()?;
    let before = library.list(id)?;
    let source = Source::File(file);
    let options = ReadOptions::from(read);
    let loaded = match source.load(&options) {
        Ok(loaded) if loaded.report.format == export::FORMAT => loaded,
        _ => source.load(&options.over(&before.properties.reading))?,
    };
    show_notices(&loaded);
    let mode = UpdateMode { keeps_all: keep_all, prefers_file: prefer_file, replaces: false };
    let mut planned = before.clone();
    let clashes = planned.update(&loaded, mode).clashes;
    let difference = Difference::between(&before, &planned);

    let mut console = Console::new();
    console.say(changes(&difference))?;
    if !clashes.is_empty() && !prefer_file {
        let first = table::in_one_line(&clashes[0].0);
        console.say([english!("update-clashes", count = clashes.len(), first = first)])?;
    }
    let question = english!("update-question", what = Messages::ENGLISH.difference(&difference));
    let is_yes = |typed: String| ["y", "yes"].contains(&typed.to_lowercase().as_str());
    if !(yes || difference.is_empty() || console.ask(&(question + " "))?.is_some_and(is_yes)) {
        return Ok(console.say([english!("update-declined")])?);
    }
    let (after, taken_over) = library.update(id, &loaded, mode, &|_, _| {})?;
    tell_of(&after, taken_over);
    Ok(console.say(outcome(&before, &after))?)
}

/// A line for each of the first cards that would be added, changed and removed.
fn changes(difference: &Difference) -> Vec<String> {
    let shown = |card: &Card| table::in_one_line(card);
    let changed = |(old, new): &(Card, Card)| format!("~ {} → {}", shown(old), shown(new));
    let kinds: [Vec<String>; 3] = [
        difference.added.iter().map(|card| format!("+ {}", shown(card))).collect(),
        difference.changed.iter().map(changed).collect(),
        difference.removed.iter().map(|card| format!("- {}", shown(card))).collect(),
    ];
    let mut lines = Vec::new();
    for kind in kinds {
        let more = kind.len().saturating_sub(MOST_SHOWN);
        lines.extend(kind.into_iter().take(MOST_SHOWN));
        if more > 0 {
            lines.push(format!("  {}", english!("skipped-more", count = more)));
        }
    }
    lines
}

/// Gives a list another name.
pub fn rename(name: &str, new_name: &str) -> Result<()> {
    let id = find(name)?;
    check_name(new_name)?;
    if added::exists(new_name) {
        return Err(LibraryError::NameTaken(new_name.to_owned()).into());
    }
    let list = kept::open()?.change(id, ChangeKind::Settings, |list| {
        list.properties.name = new_name.to_owned();
        Ok(())
    })?;
    warn_if_hidden(&list.properties.name);
    print_lines(vec![english!("deck-renamed", name = list.properties.name)])
}

/// Says so if a name will mean a file in this folder, and not the deck that has it.
pub fn warn_if_hidden(name: &str) {
    if Path::new(name).is_file() {
        notices([english!("file-hides-deck", name = name)]);
    }
}

/// The list that was removed last of those with a name.
fn removed(library: &Library, name: &str) -> Result<Option<ListId>> {
    let mut latest = None;
    for list in library.lists()? {
        if list.properties.is_removed && list.properties.name.to_lowercase() == name.to_lowercase()
        {
            let stamp = library.last_change(list.id)?.map(|change| change.stamp);
            latest = latest.filter(|&(later, _)| later > stamp).or(Some((stamp, list.id)));
        }
    }
    Ok(latest.map(|(_, id)| id))
}

/// Removes a list. If that is `for_good`, it may be one that was removed before.
pub fn remove(name: &str, for_good: bool) -> Result<()> {
    let missing = || Error::DeckNotAdded(name.to_owned());
    let kept = kept::named(name)?;
    if !for_good {
        kept.ok_or_else(missing)?;
    }
    let library = kept::open()?;
    let id = kept.or(removed(&library, name)?).ok_or_else(missing)?;
    library.remove(id)?;
    if for_good {
        library.erase(id)?;
        return print_lines(vec![english!("list-erased", name = name)]);
    }
    print_lines(vec![
        english!("list-removed", name = name),
        english!("how-to-undo", name = quoted(name)),
    ])
}

/// Undoes the last change to a list, which may be its removal.
pub fn undo(name: &str) -> Result<()> {
    if added::exists(name) {
        return Err(Error::AddedDeckInTheWay(name.to_owned()));
    }
    let library = kept::open()?;
    let id = library.named(name)?.or(removed(&library, name)?);
    let id = id.ok_or_else(|| Error::NotKept(name.to_owned()))?;
    let Some(change) = library.last_change(id)? else {
        return print_lines(vec![english!("nothing-to-undo")]);
    };
    let (_, list) = library.undo(id, change.stamp)?;
    let what = Messages::ENGLISH.change(change.kind);
    let count = list.len();
    print_lines(vec![english!(
        "deck-undone",
        what = what,
        name = list.properties.name,
        count = count
    )])
}
