//! Spreadsheets: xlsx, xls and ods, with any number of sheets.

mod guard;
mod size;

use std::borrow::Cow;
use std::io::Cursor;
use std::iter::Peekable;
use std::sync::Arc;

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Sheets, Xls, Xlsx};
use guard::guarded;
pub use guard::hush_guarded_panics;

use super::archive;
use super::builder::DeckBuilder;
use super::report::{Place, Skip};
use super::table::{self, MOST_COLUMNS, Row, Rows, Shape};
use crate::engine::letters::{Alphabet, clean};
use crate::formats::error::{ReadError, Result};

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

/// An open workbook.
type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

/// Reads an xls file.
pub fn read_xls(bytes: &[u8], builder: &mut DeckBuilder) -> Result<()> {
    builder.report.format = "xls";
    guarded(|| {
        size::check_xls(bytes)?;
        read(
            Sheets::Xls(Xls::new(Cursor::new(bytes)).map_err(|_| ReadError::DamagedSpreadsheet)?),
            builder,
        )
    })
}

/// Reads an xlsx or ods file, once it is known to unpack within the limits.
pub fn read_zipped(bytes: &[u8], builder: &mut DeckBuilder) -> Result<()> {
    let mut zip = archive::open(Cursor::new(bytes))?;
    let names: Vec<String> = (0..zip.len())
        .filter_map(|at| Some(zip.by_index_raw(at).ok()?.name().ok()?.to_string()))
        .collect();
    let is_xlsx = names.iter().any(|name| name.to_lowercase().starts_with("xl"));
    if !is_xlsx
        && !archive::part(&mut zip, "mimetype")?
            .is_some_and(|kind| kind.windows(11).any(|word| word == b"spreadsheet"))
    {
        return Err(ReadError::OtherArchive);
    }
    let mut cells = 0;
    for name in names.iter().filter(|name| name.ends_with(".xml") || name.ends_with(".rels")) {
        let xml = archive::part(&mut zip, name)?.unwrap_or_default();
        if !is_xlsx && name == "content.xml" {
            size::check_ods(&xml)?;
        } else if name.contains("worksheets/") {
            cells += xml.windows(4).filter(|tag| tag == b"</c>").count() as u64;
            size::check(cells, 0)?;
        }
    }
    builder.report.format = if is_xlsx { "xlsx" } else { "ods" };
    guarded(|| {
        let file = Cursor::new(bytes);
        let workbook = if is_xlsx {
            Xlsx::new(file).ok().map(Sheets::Xlsx)
        } else {
            Ods::new(file).ok().map(Sheets::Ods)
        };
        read(workbook.ok_or(ReadError::DamagedSpreadsheet)?, builder)
    })
}

/// Reads the chosen sheet, or every visible one.
fn read(mut workbook: Workbook, builder: &mut DeckBuilder) -> Result<()> {
    let all = workbook.sheets_metadata().to_vec();
    let names: Vec<&str> = match &builder.options.sheet {
        Some(asked) => {
            let by_name = all
                .iter()
                .find(|sheet| sheet.name.trim().to_lowercase() == asked.trim().to_lowercase());
            let by_number = || all.get(asked.parse::<usize>().ok()?.checked_sub(1)?);
            let Some(sheet) = by_name.or_else(by_number) else {
                let sheets = all.iter().map(|sheet| sheet.name.clone()).collect();
                return Err(ReadError::NoSuchSheet { asked: asked.clone(), sheets });
            };
            vec![&sheet.name]
        }
        None => (all.iter())
            .filter(|sheet| {
                sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
            })
            .map(|sheet| sheet.name.as_str())
            .collect(),
    };
    let (mut cell_count, mut misfit) = (0, None);
    for &name in &names {
        let label: Arc<str> = clean(name).into();
        if names.len() > 1 && NOT_LISTS.contains(&label.to_lowercase().as_str()) {
            builder.skip(&Place::Cell(label, 1, 0), Skip::SheetOfNotes);
            continue;
        }
        let cells = filled_cells(&mut workbook, name, &mut cell_count)?.into_iter().peekable();
        let rows = SheetRows { name: label.clone(), cells, last_row: 0 };
        let shape =
            Shape { tag: if names.len() > 1 { Some(&label) } else { None }, ..Shape::default() };
        let before = builder.deck.len();
        match table::read(rows, &shape, builder) {
            // `--columns` may fit only some of the sheets.
            Err(error) if builder.deck.len() == before => {
                builder.skip(&Place::Cell(label.clone(), 1, 0), Skip::SheetLacksColumns);
                misfit = misfit.or(Some(error));
            }
            result => result?,
        }
    }
    // A lone sheet may be named for its language. A short name is too likely to mean something else.
    if let [name] = names[..]
        && name.len() > 3
        && builder.languages[0].is_none()
    {
        builder.languages[0] = Alphabet::find(name);
    }
    match misfit {
        Some(error) if builder.deck.is_empty() => Err(error),
        _ => Ok(()),
    }
}

/// A cell's row, column and text.
type Cell = (usize, usize, String);

/// The rows of one sheet.
struct SheetRows {
    name: Arc<str>,
    cells: Peekable<std::vec::IntoIter<Cell>>,
    last_row: usize,
}

impl<'t> Rows<'t> for SheetRows {
    fn fill(&mut self, row: &mut Row<'t>) -> bool {
        let Some(&(number, _, _)) = self.cells.peek() else { return false };
        row.cells.clear();
        // One empty row stands for any gap.
        let is_after_gap = self.last_row + 1 < number;
        self.last_row = number;
        if is_after_gap {
            return true;
        }
        row.place = Place::Cell(self.name.clone(), number + 1, 0);
        while let Some((_, column, text)) = self.cells.next_if(|cell| cell.0 == number) {
            row.cells.resize(column, Cow::Borrowed(""));
            row.cells.push(Cow::Owned(text));
        }
        true
    }
}

/// The filled cells of a sheet, in reading order.
fn filled_cells(workbook: &mut Workbook, name: &str, count: &mut u64) -> Result<Vec<Cell>> {
    let (mut cells, mut size) = (Vec::new(), 0);
    let mut add = |row: usize, column: usize, value: &Data| {
        let text = text_of(value);
        if !text.is_empty() && column < MOST_COLUMNS {
            (*count, size) = (*count + 1, size + text.len());
            cells.push((row, column, text));
        }
        size::check(*count, size as u64)
    };
    if let Sheets::Xlsx(xlsx) = workbook {
        // Cell by cell, so that a stray one in a far corner does not make a vast rectangle.
        let mut reader =
            xlsx.worksheet_cells_reader(name).map_err(|_| ReadError::DamagedSpreadsheet)?;
        while let Some(cell) = reader.next_cell().map_err(|_| ReadError::DamagedSpreadsheet)? {
            let (row, column) = cell.get_position();
            add(row as usize, column as usize, &cell.get_value().clone().into())?;
        }
    } else {
        let range = workbook.worksheet_range(name).map_err(|_| ReadError::DamagedSpreadsheet)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            add(top as usize + row, left as usize + column, value)?;
        }
    }
    cells.sort_by_key(|&(row, column, _)| (row, column));
    Ok(cells)
}

/// A cell as text. An error such as `#N/A` is nothing.
fn text_of(value: &Data) -> String {
    match value {
        Data::Error(_) => String::new(),
        Data::DateTime(moment) => {
            let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
            if moment.as_f64() < 1.0 {
                format!("{hour}:{minute:02}")
            } else {
                format!("{year}-{month:02}-{day:02}")
            }
        }
        other => other.to_string(),
    }
}
