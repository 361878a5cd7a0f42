//! Makes in a note the edits that were made to its card. Only the words that changed are replaced, so its formatting,
//! its deletions, its pictures and its sounds stay.

use std::ops::Range;

use rusqlite::params;
use unicode_segmentation::UnicodeSegmentation;

use super::Collection;
use super::fields::{as_field, as_html, as_tag};
use crate::engine::deck::Card;
use crate::engine::letters::lacks_spaces;
use crate::formats::anki::collection::UNIT;
use crate::formats::anki::markup;
use crate::formats::anki::note_type::NoteType;
use crate::formats::error::Result;
use crate::formats::table::names::Role;

impl Collection {
    /// Makes in a note the edits that lead from one card to another, and says whether each had a place in it.
    pub fn edit_note(&self, note: i64, old: &Card, new: &Card) -> Result<bool> {
        let sql = "SELECT mid, flds, tags FROM notes WHERE id = ?";
        let (kind, old_fields, old_tags): (i64, String, String) =
            self.db.query_row(sql, [note], |row| row.try_into())?;
        let mut fields: Vec<String> = old_fields.split(UNIT).map(String::from).collect();
        let kind = self.note_types.get(&kind.to_string()).cloned().unwrap_or_default();

        let mut is_whole = (old.year, &old.other_answers) == (new.year, &new.other_answers);
        // Both are found before either is changed, since one side may be given the other's text.
        let mut changes = Vec::new();
        for (part, (old, new)) in texts(old).into_iter().zip(texts(new)).enumerate() {
            let change = match old {
                _ if old == new => continue,
                "" if part == CLUE => new_clue(&fields, new),
                "" => addition(&fields, &kind, new),
                _ => replacement(&fields, old, new),
            };
            match change.filter(|change| !changes.iter().any(|other| change.overlaps(other))) {
                Some(change) => changes.push(change),
                None => is_whole = false,
            }
        }
        changes.sort_by_key(|change| change.range.start);
        for Change { field, range, text } in changes.into_iter().rev() {
            fields[field].replace_range(range, &text);
        }

        let is_among = |tags: &[String], tag: &str| {
            tags.iter().any(|own| as_tag(own).to_lowercase() == tag.to_lowercase())
        };
        let mut tags: Vec<String> = old_tags.split_whitespace().map(String::from).collect();
        tags.retain(|tag| is_among(&new.tags, tag) || !is_among(&old.tags, tag));
        tags.extend(new.tags.iter().map(|tag| as_tag(tag)).filter(|tag| !is_among(&old.tags, tag)));

        let fields = fields.join(&UNIT.to_string());
        if fields != old_fields || !tags.iter().eq(old_tags.split_whitespace()) {
            let update =
                "UPDATE notes SET flds = ?, tags = ?, mod = max(mod + 1, ?), usn = -1 WHERE id = ?";
            self.db.execute(
                update,
                params![fields, format!(" {} ", tags.join(" ")), self.now, note],
            )?;
        }
        Ok(is_whole)
    }
}

/// The place of the clue among the `texts`.
const CLUE: usize = 1;

/// The parts of a card that come from a note's fields.
fn texts(card: &Card) -> [&str; 8] {
    let Card { answer, clue, reading, notes, category, author, genre, subtitle, .. } = card;
    let [clue, reading, notes, category, author, genre, subtitle] =
        [clue, reading, notes, category, author, genre, subtitle]
            .map(|text| text.as_deref().unwrap_or_default());
    [answer, clue, reading, notes, category, author, genre, subtitle]
}

/// What replaces a part of a field.
struct Change {
    field: usize,
    range: Range<usize>,
    text: String,
}

impl Change {
    /// Whether it and another would replace some of the same text.
    fn overlaps(&self, other: &Self) -> bool {
        self.field == other.field
            && self.range.start < other.range.end
            && other.range.start < self.range.end
    }
}

/// The change that gives a clue to a note that had none, in whichever of its first two fields shows no text.
fn new_clue(fields: &[String], text: &str) -> Option<Change> {
    let field = fields.iter().take(2).position(|field| markup::read(field, true).0.is_empty())?;
    Some(Change { field, range: 0..0, text: as_html(text) })
}

/// The change that adds a new detail: to a field for notes, or else to the last one that is filled, unless that is typed.
fn addition(fields: &[String], kind: &NoteType, text: &str) -> Option<Change> {
    let for_notes = kind.names.iter().position(|name| name.role == Some(Role::Notes));
    let is_typed =
        |field: usize| kind.templates.iter().any(|template| template.typed == Some(field));
    let last = fields.iter().rposition(|field| !field.is_empty()).filter(|&last| !is_typed(last));
    let field = for_notes.or(last)?;
    let end = fields.get(field)?.len();
    let text = as_html(text);
    // Under other text, the brackets keep it from being read as one more meaning.
    Some(Change {
        field,
        range: end..end,
        text: if end == 0 { text } else { format!("<br>({text})") },
    })
}

/// The change that has some fields say `new` where they said `old`, if it is plain where that is.
fn replacement(fields: &[String], old: &str, new: &str) -> Option<Change> {
    let shown: Vec<_> = fields.iter().map(|field| markup::read(field, true)).collect();
    let whole = shown.iter().position(|(text, _)| text == old);
    let whole = whole.or_else(|| shown.iter().position(|(text, _)| words(text).eq(words(old))));
    let candidates = whole.map_or(0..fields.len(), |field| field..field + 1);

    let in_deletion = |change: &Change| fields[change.field][..change.range.start].ends_with("::");
    for (old, new) in
        [(old.to_owned(), new.to_owned())].into_iter().chain(differing_parts(old, new))
    {
        let text = &as_html(&new);
        let found = |field: usize| {
            places_of(&fields[field], &old).into_iter().map(move |range| Change {
                field,
                range,
                text: text.clone(),
            })
        };
        let mut changes: Vec<Change> = candidates.clone().flat_map(found).collect();
        if changes.len() > 1 {
            changes.retain(in_deletion);
        }
        if changes.len() == 1 {
            return changes.pop();
        }
    }
    // Its markup parts its words, so that cannot stay.
    let field = whole?;
    Some(Change {
        field,
        range: 0..fields[field].len(),
        text: as_field(new, &shown[field].1.media),
    })
}

/// The words of some text.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// The words that differ between two texts, in each of them: alone, then with the word before, then with the word after.
fn differing_parts(old: &str, new: &str) -> Vec<(String, String)> {
    let old: Vec<&str> = old.split_word_bounds().collect();
    let new: Vec<&str> = new.split_word_bounds().collect();
    let is_same = |(a, b): &(&&str, &&str)| a == b;
    let start = old.iter().zip(&new).take_while(is_same).count();
    let end = old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(is_same).count();
    // A word comes with the space beside it.
    let widths = [(start, end), (start.saturating_sub(2), end), (start, end.saturating_sub(2))];
    let part = |words: &[&str], (start, end)| words[start..words.len() - end].concat();
    let parts = widths.into_iter().map(|width| (part(&old, width), part(&new, width)));
    parts.filter(|(old, _)| !old.trim().is_empty()).collect()
}

/// Where a field shows some text as whole words, and not in a tag, an entity or the name of a sound.
fn places_of(field: &str, text: &str) -> Vec<Range<usize>> {
    let html = as_html(text);
    let is_letter =
        |c: Option<char>| c.is_some_and(|c| c.is_alphanumeric() && !lacks_spaces(&c.to_string()));
    let is_shown = |range: &Range<usize>| {
        let before = &field[..range.start];
        let is_inside = |open: &str, close: char| before.rfind(open) > before.rfind(close);
        let is_in_markup =
            is_inside("<", '>') || is_inside("[sound:", ']') || before.ends_with(['&', '#', '{']);
        let joins_before = is_letter(before.chars().next_back()) && is_letter(text.chars().next());
        let joins_after =
            is_letter(field[range.end..].chars().next()) && is_letter(text.chars().next_back());
        !(is_in_markup || joins_before || joins_after)
    };
    field
        .match_indices(&html)
        .map(|(start, _)| start..start + html.len())
        .filter(is_shown)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Some fields, with `|` between them, after an edit.
    fn edited(fields: &str, old: &str, new: &str) -> Option<String> {
        let mut fields: Vec<String> = fields.split('|').map(String::from).collect();
        let Change { field, range, text } = replacement(&fields, old, new)?;
        fields[field].replace_range(range, &text);
        Some(fields.join("|"))
    }

    #[test]
    fn an_edit_replaces_only_its_own_words() {
        for (fields, old, new, expected) in [
            ("<b>cat</b>[sound:cat.mp3]|a cat", "cat", "c<t", "<b>c&lt;t</b>[sound:cat.mp3]|a cat"),
            (
                "<i>el</i> perro<img src=perro>|x",
                "el perro",
                "el can",
                "<i>el</i> can<img src=perro>|x",
            ),
            ("p<b>err</b>o[sound:a.mp3]|dog", "perro", "can", "can[sound:a.mp3]|dog"),
            ("perro|dog<br>hound", "dog, hound", "dog, cur", "perro|dog<br>cur"),
            (
                "Le {{c1::chat}} dort.|chat noir",
                "chat",
                "chien",
                "Le {{c1::chien}} dort.|chat noir",
            ),
            (
                "Le {{c1::chat}} dort ici.|",
                "Le ___ dort ici.",
                "Le ___ dort bien ici.",
                "Le {{c1::chat}} dort bien ici.|",
            ),
            ("Le {{c1::chat}} dort.|", "Le ___ dort.", "Mon ___ dort.", "Mon {{c1::chat}} dort.|"),
            ("私は{{c1::猫}}です|", "私は___です", "僕は___です", "僕は{{c1::猫}}です|"),
        ] {
            assert_eq!(edited(fields, old, new).as_deref(), Some(expected));
        }
        assert_eq!(edited("Le {{c1::chat}} dort.|", "Le ___ dort.", "Mon ___ mange."), None);
    }
}
