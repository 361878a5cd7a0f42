//! The fields that mend how a list is read, and the list as they ask for it. They speak of the sides
//! as they will be played, whether or not those are swapped.

use maud::{Markup, html};

use super::fields::Fields;
use super::form::{Choice, entry, select, tick};
use crate::decks::{self, LoadedDeck};
use crate::engine::deck::Field;
use crate::engine::letters::{Alphabet, unmarked};
use crate::formats::ReadOptions;
use crate::messages::{Messages, text};

/// Reads a list as the form says, through `read`. A column that is left "as found" stays so.
pub fn load<E>(
    fields: &Fields,
    read: impl Fn(&ReadOptions) -> Result<LoadedDeck, E>,
) -> Result<LoadedDeck, E> {
    let field = |name| fields.filled(name).map(String::from);
    let mut options = ReadOptions {
        language: field("language"),
        reverse: fields.filled("reverse").is_some(),
        columns: None,
        separator: field("separator"),
        encoding: field("encoding"),
        header: fields.filled("header").map(|header| header == "yes"),
        sheet: field("sheet"),
        tags: field("tag").into_iter().collect(),
    };
    let answer = fields.filled("answer");
    let clue = fields.filled("clue");
    if answer.is_none() && clue.is_none() && !options.reverse {
        return read(&options);
    }
    // To name a language could swap the sides once more, so it is given to the answers afterwards.
    let language = options.language.take();
    if answer.is_some() || clue.is_some() {
        let as_found = read(&ReadOptions { reverse: false, ..options.clone() });
        let report = as_found.map(|loaded| loaded.report).unwrap_or_default();
        let sides = if options.reverse {
            [Field::Clue, Field::Answer]
        } else {
            [Field::Answer, Field::Clue]
        };
        let found: Vec<String> = sides
            .into_iter()
            .filter_map(|side| Some((report.column_of(side)? + 1).to_string()))
            .collect();
        options.columns = Some(columns(answer, clue, &found));
        options.reverse = false;
    }
    let mut loaded = read(&options)?;
    if let Some(language) = language {
        loaded.deck = loaded.deck.in_language(Alphabet::named(&language)).into();
    }
    Ok(loaded)
}

/// The columns to play, from those that were chosen and those `found` for the answer and the clue. If one
/// side takes the column that was found for the other, they change places.
fn columns(answer: Option<&str>, clue: Option<&str>, found: &[String]) -> String {
    let found = || found.iter().map(String::as_str);
    let answer = answer.or(found().find(|&column| Some(column) != clue)).unwrap_or("1");
    match clue.or(found().rfind(|&column| column != answer)) {
        None | Some("none") => answer.to_owned(),
        Some(clue) => format!("{answer},{clue}"),
    }
}

/// A list of what a deck has to choose from, after "All". Whatever was sent is in it too.
pub fn one_or_all(
    messages: Messages,
    fields: &Fields,
    name: &str,
    label: String,
    mut known: Vec<String>,
) -> Markup {
    let sent = fields.filled(name).filter(|sent| !known.iter().any(|own| own == sent));
    known.extend(sent.map(String::from));
    let mut choices = vec![(String::new(), text!(messages, "all"))];
    choices.extend(known.into_iter().map(|one| (one.clone(), one)));
    html! { @if choices.len() > 1 { (select(fields, name, label, &choices)) } }
}

/// The list of the answers' languages, after one for none, which is called `unset`. Whatever was sent is in it too.
pub fn language(messages: Messages, fields: &Fields, unset: String) -> Markup {
    let mut languages: Vec<Choice> = Vec::new();
    for known in Alphabet::all().iter().flat_map(Alphabet::with_regions) {
        if let (Some(tag), Some(name)) = (known.full_tag(), known.name()) {
            languages.push((tag.clone(), format!("{} ({tag})", messages.language(name))));
        }
    }
    languages.sort_by_key(|(_, name)| unmarked(&name.to_lowercase()));
    let other =
        fields.filled("language").filter(|sent| languages.iter().all(|(tag, _)| tag != sent));
    languages.extend(other.map(|tag| (tag.to_owned(), tag.to_owned())));
    languages.insert(0, (String::new(), unset));
    select(fields, "language", text!(messages, "field-language"), &languages)
}

/// The list of what a table's first row can be.
pub fn header(messages: Messages, fields: &Fields) -> Markup {
    let choices = [
        (String::new(), text!(messages, "as-found")),
        ("yes".to_owned(), text!(messages, "field-header-yes")),
        ("no".to_owned(), text!(messages, "field-header-no")),
    ];
    select(fields, "header", text!(messages, "field-header"), &choices)
}

/// The fields, for a list that was `loaded` unless it could not be.
pub fn fields(messages: Messages, fields: &Fields, loaded: Option<&LoadedDeck>) -> Markup {
    let as_found = || text!(messages, "as-found");
    let mut answers = vec![(String::new(), as_found())];
    for (number, name) in (1..).zip(loaded.iter().flat_map(|loaded| &loaded.report.all_columns)) {
        answers.push((format!("{number}"), format!("{number}: {name}")));
    }
    let mut clues = answers.clone();
    clues.push(("none".to_owned(), text!(messages, "no-column")));
    let tags =
        loaded.map(|loaded| decks::tags(&loaded.whole, decks::MOST_TAGS)).unwrap_or_default();
    let sheets = loaded.map(|loaded| loaded.report.sheets.clone()).unwrap_or_default();
    let rare = ["sheet", "header", "separator", "encoding"];
    html! {
        (one_or_all(messages, fields, "tag", text!(messages, "field-tag"), tags))
        (language(messages, fields, as_found()))
        fieldset {
            legend { (text!(messages, "finding-columns")) }
            div.pair {
                (select(fields, "answer", text!(messages, "field-answer-column"), &answers))
                (select(fields, "clue", text!(messages, "field-clue-column"), &clues))
            }
        }
        (tick(fields, "reverse", text!(messages, "field-reverse")))
        details open[rare.iter().any(|name| fields.filled(name).is_some())] {
            summary { (text!(messages, "mend-more")) }
            div.pair {
                (one_or_all(messages, fields, "sheet", text!(messages, "field-sheet"), sheets))
                (header(messages, fields))
                (entry(fields, "separator", text!(messages, "field-separator"), as_found(), None))
                (entry(fields, "encoding", text!(messages, "field-encoding"), as_found(), None))
            }
        }
    }
}
