//! Excel's old xls. The library gives the cells; their formats, and what is hidden or merged, are
//! read from the file's records.

use std::io::Cursor;

use calamine::{Reader, SheetType, SheetVisible, Xls};
use hashbrown::HashMap;

use super::grid::{Grid, Tally};
use super::number_format::shown;
use crate::formats::archive;
use crate::formats::error::{ReadError, Result};

/// The kinds of record that matter here.
const SHEET: usize = 0x85;
const START: usize = 0x809;
const END: usize = 0x0a;
const FORMAT: usize = 0x41e;
const STYLE: usize = 0xe0;
const ROW: usize = 0x208;
const COLUMNS: usize = 0x7d;
const MERGED: usize = 0xe5;
const RUN_OF_NUMBERS: usize = 0xbd;

/// The records of one cell with a value, which start with its row, column and style.
const CELLS: [usize; 7] = [0x06, 0xd6, 0xfd, 0x203, 0x204, 0x205, 0x27e];

/// The `index`th 16-bit number of a record.
fn number(record: &[u8], index: usize) -> usize {
    record
        .get(index * 2..)
        .and_then(<[u8]>::first_chunk)
        .map_or(0, |bytes| u16::from_le_bytes(*bytes).into())
}

/// The kind and content of each record from the start of `stream` to the end of that part of it.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let mut depth = 0;
    std::iter::from_fn(move || {
        let kind = number(stream, 0);
        let length = number(stream, 1);
        let content = stream.get(4..4 + length)?;
        stream = &stream[4 + length..];
        // A chart has a start and an end of its own, inside its sheet's.
        depth += i32::from(kind == START) - i32::from(kind == END);
        if depth > 0 { Some((kind, content)) } else { None }
    })
}

/// The sheets of a workbook.
pub fn read(bytes: &[u8], tally: &mut Tally) -> Result<Vec<Grid>> {
    let mut file =
        cfb::CompoundFile::open(Cursor::new(bytes)).map_err(|_| ReadError::DamagedSpreadsheet)?;
    let stream = file.open_stream("Workbook").or_else(|_| file.open_stream("Book"));
    let stream = archive::unpack(stream.map_err(|_| ReadError::DamagedSpreadsheet)?)?;

    let mut sheets = Vec::new();
    let mut formats = Vec::new();
    let mut codes = HashMap::new();
    let mut area = Tally::default();
    for (kind, record) in records(&stream) {
        match kind {
            SHEET => sheets.push(looks(
                stream.get(number(record, 0) | number(record, 1) << 16..).unwrap_or_default(),
                &mut area,
            )?),
            STYLE => formats.push(number(record, 1)),
            FORMAT if let [_, _, _, _, wide, text @ ..] = record => {
                let encoding =
                    if wide & 1 == 1 { encoding_rs::UTF_16LE } else { encoding_rs::WINDOWS_1252 };
                codes.insert(number(record, 0), encoding.decode(text).0);
            }
            _ => {}
        }
    }

    let damaged = |_| ReadError::DamagedSpreadsheet;
    let mut workbook = Xls::new(Cursor::new(bytes)).map_err(damaged)?;
    let from_1904 = workbook.has_1904_epoch();
    let mut grids = Vec::new();
    for (sheet, (mut grid, styles)) in workbook.sheets_metadata().to_vec().into_iter().zip(sheets) {
        let range = workbook.worksheet_range(&sheet.name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            let row = top as usize + row;
            let column = left as usize + column;
            let id = styles
                .get(&(row, column))
                .and_then(|&style| formats.get(style))
                .copied()
                .unwrap_or(0);
            grid.put(
                row,
                column,
                shown(value, id as u32, codes.get(&id).map(|code| &**code), from_1904),
                tally,
            )?;
        }
        grid.is_hidden =
            sheet.visible != SheetVisible::Visible || sheet.typ != SheetType::WorkSheet;
        grid.name = sheet.name;
        grids.push(grid);
    }
    Ok(grids)
}

/// The style of each cell, by its row and column.
type Styles = HashMap<(usize, usize), usize>;

/// What the sheet at the start of `stream` hides and merges, and its cells' styles. The library
/// lays out a whole sheet in memory, so its `area` up to the farthest cell counts as cells.
fn looks(stream: &[u8], area: &mut Tally) -> Result<(Grid, Styles)> {
    let mut grid = Grid::default();
    let mut styles = Styles::new();
    for (kind, record) in records(stream) {
        // Each record counts too, or many sheets could point at the same long run of them.
        area.add(u64::from(!CELLS.contains(&kind)), 0)?;
        let at = |index| number(record, index);
        match kind {
            ROW if at(6) & 0x20 != 0 => {
                grid.hidden_rows.insert(at(0));
            }
            COLUMNS if at(4) & 1 != 0 => grid.hide_columns(at(0), at(1)),
            MERGED => {
                for range in 0..record.len() / 8 {
                    grid.merge(at(range * 4 + 1)..=at(range * 4 + 2), at(range * 4 + 3));
                }
            }
            RUN_OF_NUMBERS => styles.extend(
                (0..record.len().saturating_sub(6) / 6)
                    .map(|cell| ((at(0), at(1) + cell), at(2 + cell * 3))),
            ),
            _ if CELLS.contains(&kind) => {
                styles.insert((at(0), at(1)), at(2));
            }
            _ => {}
        }
    }
    let farthest = |side: fn(&(usize, usize)) -> usize| {
        styles.keys().map(side).max().map_or(0, |last| last as u64 + 1)
    };
    area.add(farthest(|cell| cell.0) * farthest(|cell| cell.1), 0)?;
    Ok((grid, styles))
}
