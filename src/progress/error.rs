//! Why a database cannot be used.

use std::error::Error;

/// The result of using a database.
pub type Result<T> = std::result::Result<T, StoreError>;

/// Why a database cannot be used.
#[derive(Debug)]
pub enum StoreError {
    /// There is no folder to keep it in.
    NoHome,
    /// It fails SQLite's own check.
    Damaged,
    /// It is another program's.
    Foreign,
    /// It is from a newer release.
    Newer,
    /// The system or a library failed, and says why in its own words.
    Failed(Box<dyn Error + Send + Sync>),
}

impl<E: Error + Send + Sync + 'static> From<E> for StoreError {
    fn from(cause: E) -> Self {
        Self::Failed(Box::new(cause))
    }
}
