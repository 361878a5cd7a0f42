//! A line of a reading list, as a title with its details.

use crate::engine::deck::Card;

/// Takes from a line of a reading list what is neither its title nor its author: quotes, a year,
/// and remarks after the name. Says whether there was such a remark.
pub fn tidy_book(card: &mut Card) -> bool {
    let title = card.answer.trim();
    let unquoted = title.strip_prefix(['"', '“']).and_then(|title| title.strip_suffix(['"', '”']));
    card.answer = unquoted.unwrap_or(title).trim_end_matches(',').to_owned();
    let Some(author) = card.author.take() else { return false };
    let author = author.trim().trim_start_matches("by ");
    let end = [" (", " [", " - ", " – ", " — ", ": ", "★", "⭐"]
        .iter()
        .filter_map(|mark| author.find(mark))
        .min();
    let (name, remark) = author.split_at(end.unwrap_or(author.len()));
    if let Some(year) =
        remark.trim().strip_prefix('(').and_then(|rest| rest.get(..5)?.strip_suffix(')'))
    {
        card.year = card.year.or(year.parse().ok());
    }
    // A full stop ends the line, unless it ends an initial or `Jr.`
    let is_short = name.rsplit(' ').next().is_some_and(|last| last.len() <= 3);
    card.author = Some(if is_short { name } else { name.trim_end_matches('.') }.to_owned());
    remark.contains(char::is_alphabetic)
}
