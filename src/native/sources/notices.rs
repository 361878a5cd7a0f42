//! What to tell a user about how a deck was read.

use crate::decks::LoadedDeck;
use crate::messages::{Messages, english};
use crate::native::shell::quoted;

/// What to tell a user about how a deck was read: where it came from, and in one line what was
/// assumed and skipped.
pub fn notices(loaded: &LoadedDeck) -> Vec<String> {
    loaded.parts().iter().flat_map(notices_of_part).collect()
}

/// The same for a deck that is not combined.
fn notices_of_part(loaded: &LoadedDeck) -> Vec<String> {
    let LoadedDeck { report, label, substitute, .. } = loaded;
    let messages = Messages::ENGLISH;
    let mut parts: Vec<String> =
        report.assumptions.iter().map(|assumption| messages.assumption(assumption)).collect();
    if let Some(first) = report.skipped.first() {
        parts.push(english!(
            "skipped-in-brief",
            count = report.skipped_count,
            place = messages.place(&first.place),
            reason = messages.skip_in_brief(first.reason),
            deck = quoted(label)
        ));
    }
    let mut notices: Vec<String> = substitute.iter().map(|one| messages.substitute(one)).collect();
    if !parts.is_empty() {
        notices.push(format!("{label}: {}", parts.join("; ")));
    }
    notices.extend(messages.warnings(loaded).into_iter().map(|line| format!("{label}: {line}")));
    notices
}
