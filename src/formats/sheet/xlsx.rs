//! Excel's xlsx. The library gives the cells and their formats; what is hidden or merged is read
//! from each sheet's XML.

use std::io::Cursor;

use calamine::{Reader, SheetType, SheetVisible, Xlsx};
use quick_xml::events::Event;
use zip::ZipArchive;

use super::grid::{Grid, Tally};
use super::number_format::shown;
use crate::formats::error::{ReadError, Result};
use crate::formats::{archive, xml};

/// The sheets of a workbook.
pub fn read(bytes: &[u8], tally: &mut Tally) -> Result<Vec<Grid>> {
    let mut zip = archive::open(Cursor::new(bytes))?;
    // The library unpacks without a limit, so each part is first unpacked within ours.
    let names: Vec<String> =
        zip.file_names().filter_map(|name| Some(name.ok()?.to_string())).collect();
    for name in names.iter().filter(|name| name.ends_with(".xml") || name.ends_with(".rels")) {
        archive::part(&mut zip, name)?;
    }
    let damaged = |_| ReadError::DamagedSpreadsheet;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let from_1904 = workbook.has_1904_epoch();
    let parts = sheet_parts(&mut zip).unwrap_or_default();
    let mut grids = Vec::new();
    for sheet in workbook.sheets_metadata().to_vec() {
        let mut grid = Grid::default();
        grid.is_hidden =
            sheet.visible != SheetVisible::Visible || sheet.typ != SheetType::WorkSheet;
        if sheet.typ == SheetType::WorkSheet {
            if let Some((_, part)) = parts.iter().find(|(name, _)| *name == sheet.name) {
                read_looks(&archive::part(&mut zip, part)?.unwrap_or_default(), &mut grid)?;
            }
            // Cell by cell, so that a stray one in a far corner does not make a vast rectangle.
            let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
            while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
                let format =
                    cells.styles().get(style).and_then(|style| style.number_format.as_ref());
                let id = format.and_then(|format| format.format_id).unwrap_or(u32::MAX);
                let text = shown(
                    &cell.get_value().clone().into(),
                    id,
                    format.map(|format| &*format.format_code),
                    from_1904,
                );
                let (row, column) = cell.get_position();
                grid.put(row as usize, column as usize, text, tally)?;
            }
        }
        grid.name = sheet.name;
        grids.push(grid);
    }
    Ok(grids)
}

/// Each sheet's name, with the part of the archive that holds it.
fn sheet_parts(zip: &mut ZipArchive<Cursor<&[u8]>>) -> Option<Vec<(String, String)>> {
    let mut root =
        |part| xml::parse(&String::from_utf8_lossy(&archive::part(zip, part).ok()??)).ok();
    let workbook = root("xl/workbook.xml")?;
    let links = root("xl/_rels/workbook.xml.rels")?;
    let part = |sheet: &xml::Element| {
        let link =
            links.elements.iter().find(|link| link.attribute("Id") == sheet.attribute("r:id"))?;
        let target = link.attribute("Target")?;
        let path = target.strip_prefix('/').map_or(format!("xl/{target}"), String::from);
        Some((sheet.attribute("name")?.to_owned(), path))
    };
    Some(workbook.children("sheets").next()?.elements.iter().take(1000).filter_map(part).collect())
}

/// Notes which rows and columns of a sheet are hidden or merged. A sheet past the limit is refused
/// here, before any cell is kept.
fn read_looks(xml: &[u8], grid: &mut Grid) -> Result<()> {
    let mut reader = quick_xml::Reader::from_reader(xml);
    let mut tally = Tally::default();
    let mut row = 0;
    loop {
        let tag = match reader.read_event().map_err(|_| ReadError::DamagedSpreadsheet)? {
            Event::Start(tag) if tag.local_name().as_ref() == "c" => {
                tally.add(1, 0)?;
                continue;
            }
            Event::Start(tag) | Event::Empty(tag) => tag,
            Event::Eof => return Ok(()),
            _ => continue,
        };
        let text =
            |name| tag.try_get_attribute(name).ok().flatten().map(|found| found.value.into_owned());
        let number = |name| text(name)?.parse::<u32>().ok().map(|number| number as usize);
        let is_hidden = || text("hidden").is_some_and(|hidden| hidden == "1" || hidden == "true");
        match tag.local_name().as_ref() {
            "row" => {
                row = number("r").unwrap_or(row + 1);
                if is_hidden() {
                    grid.hidden_rows.insert(row.saturating_sub(1));
                }
            }
            "col"
                if is_hidden()
                    && let (Some(first @ 1..), Some(last @ 1..)) =
                        (number("min"), number("max")) =>
            {
                grid.hide_columns(first - 1, last - 1)
            }
            "mergeCell"
                if let Some(range) = text("ref")
                    && let Some((from, to)) = range.split_once(':')
                    && let (Some((top, column)), Some((bottom, _))) =
                        (position(from), position(to)) =>
            {
                grid.merge(top..=bottom, column)
            }
            _ => {}
        }
    }
}

/// The row and column, from 0, of a cell such as `B3`.
fn position(cell: &str) -> Option<(usize, usize)> {
    let (letters, digits) = cell.split_at(cell.find(|c: char| !c.is_ascii_uppercase())?);
    let column = letters
        .bytes()
        .take(3)
        .fold(0, |column, letter| column * 26 + usize::from(letter - b'A') + 1);
    Some((digits.parse::<usize>().ok()?.checked_sub(1)?, column.checked_sub(1)?))
}
