//! All the rows of a query at once.

use rusqlite::{Connection, Params, Row};

use super::error::Result;

/// Runs a query, and collects what `read` makes of each row.
pub fn all<T, C: FromIterator<T>>(
    db: &Connection,
    sql: &str,
    params: impl Params,
    read: impl FnMut(&Row) -> rusqlite::Result<T>,
) -> Result<C> {
    let mut statement = db.prepare_cached(sql)?;
    let rows: rusqlite::Result<C> = statement.query_map(params, read)?.collect();
    Ok(rows?)
}
