//! Measures a spreadsheet before it is opened. The library lays out whole xls and ods sheets in
//! memory, and a tiny file can describe vast ones.

use std::io::Cursor;

use quick_xml::events::Event;

use crate::formats::archive::{self, LARGEST_FILE};
use crate::formats::error::{ReadError, Result};

/// Refuses this many cells, holding this many bytes, if either is past its limit.
pub fn check(cells: u64, text: u64) -> Result<()> {
    if cells > 10_000_000 {
        Err(ReadError::TooManyCells)
    } else if text > LARGEST_FILE as u64 {
        Err(ReadError::TooMuchInCells)
    } else {
        Ok(())
    }
}

/// Refuses an xls file whose sheets, from their first cells to their farthest, are past the limit.
pub fn check_xls(bytes: &[u8]) -> Result<()> {
    /// The record that starts a sheet.
    const START: u16 = 0x809;
    /// The records of cells with values, which start with a row and a column.
    const CELLS: [u16; 8] = [0x06, 0xbd, 0xd6, 0xfd, 0x203, 0x204, 0x205, 0x27e];
    let mut file =
        cfb::CompoundFile::open(Cursor::new(bytes)).map_err(|_| ReadError::DamagedSpreadsheet)?;
    let stream = archive::unpack(
        file.open_stream("Workbook")
            .or_else(|_| file.open_stream("Book"))
            .map_err(|_| ReadError::DamagedSpreadsheet)?,
    )?;
    let number = |at: usize| Some(u16::from_le_bytes(*stream.get(at..)?.first_chunk()?));
    let (mut at, mut cells, mut height, mut width) = (0, 0, 0, 0);
    while let Some((kind, length)) = number(at).zip(number(at + 2)) {
        if kind == START {
            (cells, height, width) = (cells + height * width, 0, 0);
        } else if let (true, Some(row), Some(column)) =
            (CELLS.contains(&kind), number(at + 4), number(at + 6))
        {
            // One kind holds a run of numbers, six bytes each.
            let run = if kind == 0xbd { u64::from(length) / 6 } else { 1 };
            (height, width) =
                (u64::max(height, u64::from(row) + 1), u64::max(width, u64::from(column) + run));
        }
        at += 4 + usize::from(length);
    }
    check(cells + height * width, 0)
}

/// Refuses an ods file whose repeated rows and cells would expand past the limits.
pub fn check_ods(xml: &[u8]) -> Result<()> {
    let mut reader = quick_xml::Reader::from_reader(xml);
    // The rectangle of filled cells in this sheet, where the reader is, and the totals so far.
    let (mut height, mut width, mut row, mut column) = (0u64, 0u64, 0u64, 0u64);
    let (mut cells, mut text, mut row_repeats, mut copies) = (0u64, 0u64, 1, 1);
    loop {
        match reader.read_event().map_err(|_| ReadError::DamagedSpreadsheet)? {
            Event::Start(tag) | Event::Empty(tag) => {
                let attribute = |name: &str| tag.try_get_attribute(name).ok().flatten();
                let repeats = |name| {
                    attribute(name)
                        .and_then(|count| count.value.parse::<u32>().ok())
                        .map_or(1, u64::from)
                };
                match tag.local_name().as_ref() {
                    "table" => (cells, height, width, row) = (cells + height * width, 0, 0, 0),
                    "table-row" => {
                        row_repeats = repeats("table:number-rows-repeated");
                        (row, column) = (row + row_repeats, 0);
                    }
                    "table-cell" | "covered-table-cell" => {
                        let repeats = repeats("table:number-columns-repeated");
                        (column, copies) = (column + repeats, repeats * row_repeats);
                        if attribute("office:value-type").or(attribute("table:formula")).is_some() {
                            (height, width) = (row, width.max(column));
                            text = text.saturating_add(copies.saturating_mul(tag.len() as u64 / 8));
                        }
                    }
                    "s" => text = text.saturating_add(copies.saturating_mul(repeats("text:c"))),
                    _ => {}
                }
            }
            Event::Text(words) => {
                text = text.saturating_add(copies.saturating_mul(words.trim().len() as u64))
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
        check(cells.saturating_add(height.saturating_mul(width)), text)?;
    }
}
