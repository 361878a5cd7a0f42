//! OpenDocument spreadsheets, which hold each cell's text as it is shown.

use quick_xml::events::{BytesStart, Event};

use super::grid::{Grid, Tally};
use crate::formats::error::{ReadError, Result};
use crate::formats::table::row::MOST_COLUMNS;
use crate::formats::xml;

/// The sheets in a file's `content.xml`.
pub fn read(content: &[u8], tally: &mut Tally) -> Result<Vec<Grid>> {
    let mut parser = quick_xml::Reader::from_reader(content);
    parser.config_mut().expand_empty_elements = true;
    let mut reader = Reader::default();
    loop {
        match parser.read_event().map_err(|_| ReadError::DamagedSpreadsheet)? {
            Event::Start(tag) if tag.local_name().as_ref() == "annotation" => {
                parser.read_to_end(tag.name()).map_err(|_| ReadError::DamagedSpreadsheet)?;
            }
            Event::Start(tag) => reader.start(&tag),
            Event::End(tag) => reader.end(tag.local_name().as_ref(), tally)?,
            Event::Text(text) => reader.text.push_str(&text.xml10_content()),
            Event::GeneralRef(name) => reader.text.extend(xml::character(&name)),
            Event::Eof => return Ok(reader.grids),
            _ => {}
        }
    }
}

/// A workbook being read.
#[derive(Default)]
struct Reader {
    grids: Vec<Grid>,
    grid: Grid,
    /// The style that is being defined, and those that hide a sheet.
    style: Option<String>,
    hiding_styles: hashbrown::HashSet<String>,
    /// Where the next row and the next cell or column are.
    row: usize,
    column: usize,
    /// How often the open row and the open cell are repeated.
    row_repeats: usize,
    cell_repeats: usize,
    is_row_hidden: bool,
    /// The text of the open cell, and its value, which counts if it has no text.
    text: String,
    value: Option<String>,
    is_error: bool,
}

impl Reader {
    /// Opens an element.
    fn start(&mut self, tag: &BytesStart) {
        let text = |name| {
            Some(
                tag.try_get_attribute(name)
                    .ok()??
                    .normalized_value(quick_xml::XmlVersion::Implicit1_0)
                    .ok()?
                    .into_owned(),
            )
        };
        let count = |name| {
            text(name)
                .and_then(|count| count.parse::<u32>().ok())
                .map_or(1, |count| count.max(1) as usize)
        };
        let is_hidden = || text("table:visibility").is_some_and(|shown| shown != "visible");
        match tag.local_name().as_ref() {
            "style" => self.style = text("style:name"),
            "table-properties" if text("table:display").as_deref() == Some("false") => {
                self.hiding_styles.extend(self.style.take())
            }
            "table" => {
                self.grid.name = text("table:name").unwrap_or_default();
                self.grid.is_hidden = text("table:style-name")
                    .is_some_and(|style| self.hiding_styles.contains(&style));
                self.row = 0;
                self.column = 0;
            }
            "table-column" => {
                let first = self.column;
                self.column = first.saturating_add(count("table:number-columns-repeated"));
                if is_hidden() {
                    self.grid.hide_columns(first, self.column - 1);
                }
            }
            "table-row" => {
                self.column = 0;
                self.row_repeats = count("table:number-rows-repeated");
                self.is_row_hidden = is_hidden();
            }
            "table-cell" | "covered-table-cell" => {
                self.cell_repeats = count("table:number-columns-repeated");
                self.grid.merge(
                    self.row..=self.row.saturating_add(count("table:number-rows-spanned") - 1),
                    self.column,
                );
                self.text.clear();
                self.value = text("office:string-value").or_else(|| text("office:value"));
                self.is_error = text("calcext:value-type").as_deref() == Some("error");
            }
            "p" | "s" | "tab" | "line-break" if !self.text.is_empty() => self.text.push(' '),
            _ => {}
        }
    }

    /// Closes an element.
    fn end(&mut self, name: &str, tally: &mut Tally) -> Result<()> {
        match name {
            "table" => self.grids.push(std::mem::take(&mut self.grid)),
            "table-row" => self.row = self.row.saturating_add(self.row_repeats),
            "table-cell" | "covered-table-cell" => {
                let text = if self.text.trim().is_empty() {
                    self.value.take().unwrap_or_default()
                } else {
                    self.text.trim().to_owned()
                };
                if !text.is_empty() && !self.is_error && self.column < MOST_COLUMNS {
                    self.fill(&text, tally)?;
                }
                self.column = self.column.saturating_add(self.cell_repeats);
            }
            _ => {}
        }
        Ok(())
    }

    /// Fills the open cell and its repeats. A tiny file can repeat one without end, so they are
    /// counted first.
    fn fill(&mut self, text: &str, tally: &mut Tally) -> Result<()> {
        Tally::default()
            .add((self.row_repeats as u64).saturating_mul(self.cell_repeats as u64), text.len())?;
        for row in self.row..self.row.saturating_add(self.row_repeats) {
            for column in
                self.column..self.column.saturating_add(self.cell_repeats).min(MOST_COLUMNS)
            {
                self.grid.put(row, column, text.to_owned(), tally)?;
                if self.is_row_hidden {
                    self.grid.hidden_rows.insert(row);
                }
            }
        }
        Ok(())
    }
}
