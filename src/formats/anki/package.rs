//! Anki packages (`.apkg`, `.colpkg`): a zip archive with an SQLite collection inside.

use std::collections::BTreeMap;
use std::io::{Read, Seek};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, MAIN_DB};
use ruzstd::decoding::StreamingDecoder;

use super::Made;
use super::cards::Origin;
use super::collection::{self, StoredCard, UNIT};
use super::decks::{self, StoredDeck};
use super::history::{Asked, History};
use super::note::{Note, Notes};
use super::note_type::NoteType;
use crate::engine::deck::LONGEST_ANSWER;
use crate::formats::archive;
use crate::formats::builder::DeckBuilder;
use crate::formats::error::{ReadError, Result};
use crate::formats::report::{Place, Skip};
use crate::formats::table::row::{MOST_COLUMNS, Row};

/// How an SQLite database starts.
pub const SQLITE: &[u8] = b"SQLite format 3\0";

/// The collection in an archive, if it is a package. Beside a newer layout, `collection.anki2`
/// is only a stand-in that asks for a newer Anki.
pub fn collection(source: impl Read + Seek) -> Result<Option<Vec<u8>>> {
    let zip = &mut archive::open(source)?;
    let collection = if let Some(packed) = archive::part(zip, "collection.anki21b")? {
        let decoder = StreamingDecoder::new(packed.as_slice());
        archive::unpack(decoder.map_err(|_| ReadError::DamagedArchive)?)?
    } else if let Some(newer) = archive::part(zip, "collection.anki21")? {
        newer
    } else if let Some(oldest) = archive::part(zip, "collection.anki2")? {
        oldest
    } else {
        return Ok(None);
    };
    if collection.starts_with(SQLITE) {
        Ok(Some(collection))
    } else {
        Err(ReadError::DamagedCollection)
    }
}

/// Reads the notes of a collection, and gives its history.
pub fn read(db: Connection, builder: &mut DeckBuilder) -> Result<History> {
    builder.report.format = "anki-package";
    let types = collection::note_types(&db)?;
    let decks = decks::decks(&db)?;
    let cards = collection::cards(&db).unwrap_or_default();
    let (mut notes, mut ids) = notes(&db, &cards, &decks)?;
    let mut header = None;
    if builder.options.header == Some(true) && !notes.is_empty() {
        ids.remove(0);
        let first = notes.remove(0);
        first.fields.skip(Skip::HeaderNote, builder);
        header = Some((first.kind, first.fields.names()));
    }
    let type_of = |kind: &str| {
        let mut own = types.get(kind).cloned().unwrap_or_default();
        if let Some((_, names)) = header.as_ref().filter(|(own, _)| own == kind) {
            own.names = names.clone();
        }
        own
    };
    let made = super::take(&notes, &type_of, builder)?;

    let mut asked = Vec::new();
    for ((note, id), made) in notes.iter().zip(ids).zip(made) {
        let kind = types.get(&note.kind);
        for stored in of_note(&cards, id) {
            let Some(mut one) = made.iter().find_map(|made| as_asked(stored, made, kind)) else {
                continue;
            };
            one.preset = decks.get(&stored.deck).map_or(0, |deck| deck.own.preset);
            // A clue that cannot be typed cannot be asked for.
            if !(1..=LONGEST_ANSWER).contains(&builder.deck.clue(one.card).chars().count()) {
                one.face_forward();
            }
            asked.push(one);
        }
    }
    // Until Anki has asked anything, a note with one card is typed as any list's is.
    if cards.iter().all(|card| card.is_new) {
        for of_one in asked.chunk_by_mut(|a, b| a.card == b.card).filter(|of_one| of_one.len() == 1)
        {
            of_one[0].face_forward();
        }
    }
    Ok(History::new(db, asked))
}

/// Opens a collection, or any other database, in memory.
pub fn open(mut collection: Vec<u8>, is_read_only: bool) -> Result<Connection> {
    // A database in memory cannot be in WAL mode, which these two header bytes ask for.
    if let Some(versions) = collection.get_mut(18..20) {
        versions.fill(1);
    }
    let mut db = Connection::open_in_memory()?;
    db.create_collation("unicase", |a, b| a.to_lowercase().cmp(&b.to_lowercase()))?;
    db.deserialize_read_exact(MAIN_DB, collection.as_slice(), collection.len(), is_read_only)?;
    // A view in place of a table could compute for ever, and so could a trigger.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_VIEW, false)?;
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_TRIGGER, false)?;
    Ok(db)
}

/// Every note, oldest first, with its id. `cards` are in the order of their notes.
fn notes(
    db: &Connection,
    cards: &[StoredCard],
    decks: &BTreeMap<i64, StoredDeck>,
) -> Result<(Vec<Note<'static>>, Vec<i64>)> {
    let mut statement = db.prepare("SELECT id, mid, flds, tags FROM notes ORDER BY id")?;
    let mut rows = statement.query([])?;
    let mut notes = Notes::default();
    let mut ids = Vec::new();
    while let Some(row) = rows.next()? {
        let text = |at| {
            row.get_ref(at)
                .map(|value| String::from_utf8_lossy(value.as_bytes().unwrap_or_default()))
        };
        let cells =
            text(2)?.split(UNIT).take(MOST_COLUMNS).map(|field| field.to_owned().into()).collect();
        let id = row.get(0)?;
        let mut note = Note::new(Row::new(Place::Note(ids.len() + 1), cells), true);
        let homes =
            of_note(cards, id).iter().filter_map(|card| Some(decks.get(&card.deck)?.name.clone()));
        note.kind = row.get::<_, i64>(1)?.to_string();
        note.deck = homes.clone().next();
        note.tags = text(3)?.split_whitespace().map(String::from).chain(homes).collect();
        notes.add(note)?;
        ids.push(id);
    }
    Ok((notes.all, ids))
}

/// The cards of one note.
fn of_note(cards: &[StoredCard], note: i64) -> &[StoredCard] {
    &cards[cards.partition_point(|card| card.note < note)
        ..cards.partition_point(|card| card.note <= note)]
}

/// Anki's card `stored` as a direction of the card that was `made`. Nothing, if it is another of its note's cards.
fn as_asked(stored: &StoredCard, made: &Made, kind: Option<&NoteType>) -> Option<Asked> {
    let place = stored.template as usize;
    let mut shows_answer = false;
    let mut is_exact = true;
    match made.origin {
        Origin::Cloze(number) if number.checked_sub(1) != Some(stored.template) => return None,
        Origin::Cloze(_) => {}
        Origin::Fields { answer, clue } => {
            let template = kind.and_then(|kind| kind.templates.get(place));
            shows_answer = template
                .is_some_and(|own| own.shown.contains(&answer) && own.typed != Some(answer));
            let asking = |(kind, clue): (&NoteType, usize)| {
                if shows_answer { kind.asking(answer, clue) } else { kind.asking(clue, answer) }
            };
            is_exact = kind.zip(clue).and_then(asking) == Some(place);
        }
    }
    Some(Asked {
        card: made.card,
        is_reversed: shows_answer != made.is_turned,
        is_turned: false,
        is_exact,
        preset: 0,
        stored: stored.clone(),
    })
}
