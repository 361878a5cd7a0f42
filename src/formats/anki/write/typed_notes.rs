//! New notes, whose answers are typed.

use prost::Message;
use rusqlite::params;
use serde_json::json;

use super::Collection;
use super::fields::{as_field, as_html, as_tag};
use super::progress::Progress;
use crate::engine::deck::Card;
use crate::formats::anki::collection::{TemplateConfig, UNIT};
use crate::formats::error::Result;

/// The id of their note type. It is always the same, so that Anki gets only one.
const NOTE_TYPE: i64 = 1_798_761_600_000;

/// Its name.
const NAME: &str = "guesswork (type the answer)";

/// Its fields. A note has its second card only if the last is filled.
const FIELDS: [&str; 4] = ["Answer", "Clue", "Notes", "Both ways"];

/// The name, the question and the answer of each of its cards.
const TEMPLATES: [[&str; 3]; 2] = [
    [
        "Answer",
        "{{Clue}}<br><br>{{type:Answer}}",
        "{{Clue}}<hr id=answer>{{type:Answer}}<br>{{Answer}}<br><br>{{Notes}}",
    ],
    [
        "Clue",
        "{{#Both ways}}{{Answer}}<br><br>{{type:Clue}}{{/Both ways}}",
        "{{Answer}}<hr id=answer>{{type:Clue}}<br>{{Clue}}<br><br>{{Notes}}",
    ],
];

/// The lowest id of their cards: the start of 2020, in milliseconds.
const EARLIEST_ID: i64 = 1_577_836_800_000;

/// How they look.
const STYLE: &str = ".card { font: 22px sans-serif; text-align: center; unicode-bidi: plaintext; }";

/// `notetypes.config`.
#[derive(Message)]
struct NoteTypeConfig {
    #[prost(string, tag = "3")]
    style: String,
}

/// A note to add.
pub struct TypedNote<'a> {
    /// What Anki knows it by, at a later import too.
    pub guid: String,
    /// Its card.
    pub card: &'a Card,
    /// What asks for its answer.
    pub question: String,
    /// How it has been studied.
    pub forward: &'a Progress,
    /// How it has been the other way round, if it is asked so.
    pub reversed: Option<&'a Progress>,
}

impl Collection {
    /// Adds a note.
    pub fn add_note(
        &mut self,
        TypedNote { guid, card, question, forward, reversed }: TypedNote,
    ) -> Result<()> {
        if !self.has_typed_notes {
            self.add_note_type()?;
        }
        let mut details: Vec<String> = [&card.subtitle, &card.reading, &card.notes]
            .into_iter()
            .flatten()
            .map(|text| as_html(text))
            .collect();
        details.extend(card.other_answers.iter().map(|other| as_html(other)));
        let both_ways = if reversed.is_some() { "y" } else { "" };
        let fields = [
            as_field(&card.answer, &card.answer_media),
            as_field(&question, &card.clue_media),
            details.join("<br>") + &as_field("", &card.note_media),
            both_ways.to_owned(),
        ];
        let tags: String = card.tags.iter().map(|tag| as_tag(tag) + " ").collect();

        let note = self.next_id;
        self.next_id += 1;
        let values = params![
            note,
            guid,
            NOTE_TYPE,
            self.now,
            format!(" {tags}"),
            fields.join(&UNIT.to_string()),
            card.answer
        ];
        // Anki works out a note's checksum again when it imports it.
        self.db
            .prepare_cached("INSERT INTO notes VALUES (?, ?, ?, ?, -1, ?, ?, ?, 0, 0, '')")?
            .execute(values)?;
        for (template, progress) in (0..).zip([Some(forward), reversed].into_iter().flatten()) {
            // Anki keeps the log of a deleted card, and drops a package's lines that it has. So that those still count
            // when a later package brings the card back, its id is always the same.
            let mut id = EARLIEST_ID + i64::from(crc32fast::hash(guid.as_bytes())) * 16 + template;
            let insert = "INSERT OR IGNORE INTO cards VALUES (?, ?, ?, ?, ?, -1, 0, 0, ?, 0, 0, 0, 0, 0, 0, 0, 0, '{}')";
            while self.db.prepare_cached(insert)?.execute([
                id,
                note,
                self.deck,
                template,
                self.now,
                self.next_place,
            ])? == 0
            {
                id += 2;
            }
            self.set_progress(id, progress)?;
        }
        self.next_place += 1;
        Ok(())
    }

    /// Adds their note type, unless the collection has had it from an earlier package.
    fn add_note_type(&mut self) -> Result<()> {
        self.has_typed_notes = true;
        if self.note_types.contains_key(&NOTE_TYPE.to_string()) {
            Ok(())
        } else if self.db.table_exists(None, "notetypes")? {
            self.add_note_type_to_tables()
        } else {
            self.add_note_type_to_json()
        }
    }

    /// Does so in schema 18.
    fn add_note_type_to_tables(&self) -> Result<()> {
        let is_taken = "SELECT EXISTS (SELECT * FROM notetypes WHERE name = ?)";
        let mut name = NAME.to_owned();
        while self.db.query_row(is_taken, [&name], |row| row.get(0))? {
            name.push('+');
        }
        let config = NoteTypeConfig { style: STYLE.to_owned() }.encode_to_vec();
        self.db.execute(
            "INSERT INTO notetypes VALUES (?, ?, 0, -1, ?)",
            params![NOTE_TYPE, name, config],
        )?;
        for (place, name) in (0..).zip(FIELDS) {
            self.db.execute(
                "INSERT INTO fields VALUES (?, ?, ?, x'')",
                params![NOTE_TYPE, place, name],
            )?;
        }
        for (place, [name, question, answer]) in (0..).zip(TEMPLATES) {
            let config =
                TemplateConfig { question: question.to_owned(), answer: answer.to_owned() }
                    .encode_to_vec();
            self.db.execute(
                "INSERT INTO templates VALUES (?, ?, ?, 0, -1, ?)",
                params![NOTE_TYPE, place, name, config],
            )?;
        }
        Ok(())
    }

    /// Does so in schema 11.
    fn add_note_type_to_json(&self) -> Result<()> {
        let field = |(place, name)| {
            json!({
                "ord": place, "name": name, "sticky": false, "rtl": false, "font": "Arial", "size": 20
            })
        };
        let template = |(place, [name, question, answer]): (usize, [&str; 3])| {
            json!({
                "ord": place, "name": name, "qfmt": question, "afmt": answer, "bqfmt": "", "bafmt": "", "did": null
            })
        };
        let note_type = json!({
            "id": NOTE_TYPE, "name": NAME, "type": 0, "mod": 0, "usn": -1, "sortf": 0, "did": null, "css": STYLE,
            "latexPre": "", "latexPost": "", "req": [[0, "any", [1]], [1, "all", [3]]],
            "flds": Vec::from_iter(FIELDS.into_iter().enumerate().map(field)),
            "tmpls": Vec::from_iter(TEMPLATES.into_iter().enumerate().map(template)),
        });
        let update = format!("UPDATE col SET models = json_set(models, '$.{NOTE_TYPE}', json(?))");
        self.db.execute(&update, [note_type.to_string()])?;
        Ok(())
    }
}
