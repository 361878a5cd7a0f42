//! The spreadsheet library panics on some damaged files. Where there are threads, that becomes an
//! error. In a browser there are none, so the caller must be ready to lose the reader.

use crate::formats::error::{ReadError, Result};

/// The thread that spreadsheets are read in.
const GUARDED_THREAD: &str = "spreadsheet";

/// Runs `work` where a panic is only an error.
pub fn guarded<T: Send>(work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    if cfg!(target_family = "wasm") {
        return work();
    }
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new()
            .name(GUARDED_THREAD.to_owned())
            .spawn_scoped(scope, work)?;
        thread.join().unwrap_or(Err(ReadError::DamagedSpreadsheet))
    })
}

/// Keeps the panics that become errors here from being printed as well.
pub fn hush_guarded_panics() {
    let print = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if std::thread::current().name() != Some(GUARDED_THREAD) {
            print(panic);
        }
    }));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_is_only_an_error() {
        assert!(matches!(guarded::<()>(|| panic!()), Err(ReadError::DamagedSpreadsheet)));
    }
}
