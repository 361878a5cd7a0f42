//! The lists that the page kept before it had a library: each a file, with how to read it.

use serde::Deserialize;

use super::device::Device;
use super::error::PageError;
use crate::decks::LoadedDeck;
use crate::html::fields::Fields;
use crate::html::reading_form;
use crate::library::Library;

/// What starts the key of such a list, which was also its address.
pub const EARLIER: &str = "list/";

/// What was stored of one.
#[derive(Deserialize)]
struct EarlierList {
    name: String,
    /// What starts the keys of its files.
    folder: String,
    /// The name of the one that holds its cards.
    file: String,
    /// The fields of the form that said how to read it.
    reading: Fields,
}

/// Moves the list under a key into the library, with its history and media. If that fails, it stays.
pub fn bring_over(device: &Device, library: &Library, key: &str) -> Result<(), PageError> {
    let storage = &device.storage;
    let EarlierList { name, folder, file, reading } =
        storage.get_json(key).ok_or(PageError::CouldNotRead)?;
    let bytes = device.bytes_of_list(&folder, &file)?;
    let mut loaded: LoadedDeck = reading_form::load(&reading, |options| {
        device.read_list(&folder, &file, bytes.clone(), options)
    })?;
    loaded.address = key.to_owned();
    library.keep(&library.free_name(&name, &[])?, &loaded, None, &device.log_progress())?;
    for file in storage.keys(&folder) {
        storage.remove(&file);
    }
    storage.remove(key);
    Ok(())
}
