//! The sentences about how a deck was read.

use super::count;
use crate::native::library::LoadedDeck;

/// What was found in a deck, as names and values.
pub fn findings(loaded: &LoadedDeck) -> Vec<(&'static str, String)> {
    let LoadedDeck { deck, report, .. } = loaded;
    let cards = match deck.repeats() {
        0 => deck.len().to_string(),
        repeats => format!(
            "{}, with {} that will be dealt only once",
            deck.len(),
            count(repeats, "repeat")
        ),
    };
    let language = match (deck.alphabet.name(), deck.alphabet.tag()) {
        (Some(name), Some(tag)) => format!("{name} ({tag})"),
        (_, Some(tag)) => tag.to_owned(),
        (_, None) => "not known (name it with --language)".to_owned(),
    };
    let columns: Vec<String> =
        report.columns.iter().map(|(purpose, column)| format!("{purpose} {column}")).collect();
    let facts = [
        ("Cards", Some(cards)),
        ("Format", Some(report.format.to_owned())),
        ("Encoding", Some(report.encoding.to_owned())),
        ("Separator", report.separator.as_ref().map(|separator| format!("{separator:?}"))),
        ("Language", Some(language)),
        ("Columns", (!columns.is_empty()).then(|| columns.join(", "))),
    ];
    let guesses = report.assumptions.iter().map(|guess| ("Guessed", guess.to_string()));
    facts.into_iter().filter_map(|(name, value)| Some((name, value?))).chain(guesses).collect()
}

/// `text` for a page, where the options that it names are fields of a form and not flags.
pub fn without_flags(text: &str) -> String {
    let fields = [
        ("--header no", "First row: A card"),
        ("--columns", "Answer column"),
        ("--encoding", "Encoding"),
        ("--language", "Language"),
        ("--reverse", "Swap answers and clues"),
        ("--separator", "Separator"),
        ("--sheet", "Sheet"),
        ("--tag", "Category, shelf or tag"),
    ];
    fields
        .iter()
        .fold(text.to_owned(), |text, (flag, field)| text.replace(flag, &format!("“{field}”")))
}
