//! Spreadsheets as they look: xlsx, xls and ods, with any number of sheets.

mod grid;
mod guard;
mod number_format;
mod ods;
mod xls;
mod xlsx;

use std::io::Cursor;
use std::sync::Arc;

use grid::{Grid, Tally};
use guard::guarded;
pub use guard::hush_guarded_panics;

use super::archive;
use super::builder::DeckBuilder;
use super::error::{ReadError, Result};
use super::report::{Place, Skip};
use super::table::sniff::FirstRow;
use super::table::{self, Table};
use crate::engine::letters::{Alphabet, clean};

/// How an xls file starts.
pub const XLS: &[u8] = b"\xd0\xcf\x11\xe0";

/// Sheets that explain a workbook or list pupils, and hold no cards.
const NOT_LISTS: [&str; 9] = [
    "readme",
    "read me",
    "instructions",
    "about",
    "notes",
    "marks",
    "scores",
    "grades",
    "register",
];

/// Reads an xls file.
pub fn read_xls(bytes: &[u8], builder: &mut DeckBuilder) -> Result<()> {
    builder.report.format = "xls";
    read(|tally| xls::read(bytes, tally), builder)
}

/// Reads an xlsx or ods file.
pub fn read_zipped(bytes: &[u8], builder: &mut DeckBuilder) -> Result<()> {
    let mut zip = archive::open(Cursor::new(bytes))?;
    if zip.file_names().flatten().any(|name| name.to_lowercase().starts_with("xl")) {
        builder.report.format = "xlsx";
        return read(|tally| xlsx::read(bytes, tally), builder);
    }
    let kind = archive::part(&mut zip, "mimetype")?.unwrap_or_default();
    if !String::from_utf8_lossy(&kind).contains("spreadsheet") {
        return Err(ReadError::OtherArchive);
    }
    builder.report.format = "ods";
    let content = archive::part(&mut zip, "content.xml")?.ok_or(ReadError::DamagedSpreadsheet)?;
    read(|tally| ods::read(&content, tally), builder)
}

/// Reads the chosen sheet of those that `open` gives, or else every visible one.
fn read(
    open: impl FnOnce(&mut Tally) -> Result<Vec<Grid>> + Send,
    builder: &mut DeckBuilder,
) -> Result<()> {
    let mut tally = Tally::default();
    let mut grids = guarded(|| open(&mut tally))?;
    builder.report.sheets = grids.iter().map(|grid| grid.name.trim().to_owned()).collect();
    match &builder.options.sheet {
        Some(asked) => {
            let chosen = find(&grids, asked)?;
            grids = vec![grids.swap_remove(chosen)];
        }
        None => grids.retain(|grid| !grid.is_hidden),
    }
    let has_several = grids.len() > 1;
    // A lone sheet may be named for its language. A short name is too likely to mean something else.
    let language = match &grids[..] {
        [only] if only.name.len() > 3 => Alphabet::find(&only.name),
        _ => None,
    };
    let mut tables = Vec::new();
    for grid in grids {
        let label: Arc<str> = clean(&grid.name).into();
        if has_several && NOT_LISTS.contains(&label.to_lowercase().as_str()) {
            builder.skip(&Place::Cell(label, 1, 0), Skip::SheetOfNotes, []);
            continue;
        }
        let (rows, size) = grid.rows(label.clone(), &mut tally, builder)?;
        let mut table = Table::of_cells(rows, size, FirstRow::Unknown, builder);
        table.sheet = if has_several { Some(label) } else { None };
        tables.push(table);
    }
    table::read(tables, builder)?;
    builder.languages[0] = builder.languages[0].take().or(language);
    Ok(())
}

/// The place of the sheet that a user means by a name or a number.
fn find(grids: &[Grid], asked: &str) -> Result<usize> {
    let by_name = grids
        .iter()
        .position(|grid| grid.name.trim().to_lowercase() == asked.trim().to_lowercase());
    let by_number = (0..grids.len()).find(|at| asked.parse() == Ok(at + 1));
    let sheets = || grids.iter().map(|grid| grid.name.clone()).collect();
    by_name
        .or(by_number)
        .ok_or_else(|| ReadError::NoSuchSheet { asked: asked.to_owned(), sheets: sheets() })
}
