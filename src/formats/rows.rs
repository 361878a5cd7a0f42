//! Reports as CSV, in which users' text stays text.

use std::io::{self, Write};

/// What a spreadsheet may take for the start of a formula.
const FORMULA: [char; 10] = ['=', '+', '-', '@', '\t', '\r', '＝', '＋', '－', '＠'];

/// Writes rows as CSV in which no cell can be taken for a formula.
pub fn write_csv(
    out: &mut impl Write,
    rows: impl IntoIterator<Item = Vec<String>>,
) -> io::Result<()> {
    let defuse = |cell: String| {
        let is_year = cell.starts_with('-') && cell.parse::<i64>().is_ok();
        if cell.starts_with(FORMULA) && !is_year { format!("'{cell}") } else { cell }
    };
    let mut csv = csv::Writer::from_writer(out);
    for row in rows {
        csv.write_record(row.into_iter().map(defuse)).map_err(|error| match error.into_kind() {
            // Its kind is kept, so that a closed pipe is known for one.
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })?;
    }
    csv.flush()
}

/// The same as a file to download.
pub fn csv_file(rows: Vec<Vec<String>>) -> Vec<u8> {
    // Without a byte-order mark, Excel misreads accents.
    let mut file = "\u{feff}".as_bytes().to_vec();
    // Writing to memory cannot fail.
    let _ = write_csv(&mut file, rows);
    file
}
