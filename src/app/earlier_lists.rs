//! The lists that the page kept before it had a library: each a file, with how to read it.

use serde::{Deserialize, Serialize};

use super::device::Device;
use super::error::PageError;
use crate::decks::LoadedDeck;
use crate::html::fields::Fields;
use crate::html::reading_form;
use crate::library::{Library, ListId};

/// What starts the key of such a list, which was also its address.
pub const EARLIER: &str = "list/";

/// What starts the keys of their files.
const FILES: &str = "files/";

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
    let (list, _) =
        library.keep(&library.free_name(&name, &[])?, &loaded, None, &device.log_progress())?;
    let mut kept = KeptFile { folder, file };
    // The library has its own copy of a package.
    if let Some((folder, file)) =
        list.properties.packages.first().and_then(|copy| copy.split_once('/'))
    {
        kept.remove(device);
        kept = KeptFile { folder: format!("{folder}/"), file: file.to_owned() };
    }
    storage.put_json(&KeptFile::key(list.id), &kept);
    storage.remove(key);
    Ok(())
}

/// The file of a list that has been moved. It stays, since it may have other sheets or weeks, and be the only copy.
#[derive(Deserialize, Serialize)]
pub struct KeptFile {
    /// What starts its key.
    pub folder: String,
    /// Its name.
    pub file: String,
}

impl KeptFile {
    /// The key that names a list's.
    fn key(list: ListId) -> String {
        format!("file/{list}")
    }

    /// That of a list, if it has one.
    pub fn of(device: &Device, list: ListId) -> Option<Self> {
        let kept: Self = device.storage.get_json(&Self::key(list))?;
        device.storage.size(&format!("{}{}", kept.folder, kept.file)).map(|_| kept)
    }

    /// Drops it with the files beside it, unless it is the library's.
    fn remove(&self, device: &Device) {
        for key in device.storage.keys(&self.folder).iter().filter(|key| key.starts_with(FILES)) {
            device.storage.remove(key);
        }
    }

    /// Drops that of a list that is deleted for good.
    pub fn forget(device: &Device, list: ListId) {
        if let Some(kept) = device.storage.get_json::<Self>(&Self::key(list)) {
            kept.remove(device);
            device.storage.remove(&Self::key(list));
        }
    }
}
