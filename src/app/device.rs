//! What the page needs of the device that it runs on.

use std::io::{self, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::progress::day::Now;

/// What starts the keys of the files that were just chosen. They do not outlast the page.
pub const INCOMING: &str = "incoming/";

/// The key of the file that a reply gives the player. It is never stored.
pub const OUTGOING: &str = "outgoing";

/// How much of a file is fetched or handed over at once.
const BLOCK: usize = 512 * 1024;

/// Values under keys. All changes of one request are stored together, before its reply is shown.
pub trait Storage: Send + Sync {
    /// The keys that start so, in order.
    fn keys(&self, start: &str) -> Vec<String>;

    /// How many bytes a value has, if there is one.
    fn size(&self, key: &str) -> Option<u64>;

    /// A part of a value.
    fn read(&self, key: &str, from: u64, to: u64) -> Vec<u8>;

    /// Stores a value.
    fn put(&self, key: &str, bytes: &[u8]);

    /// Adds to the end of a value, which need then not be held in memory.
    fn append(&self, key: &str, bytes: &[u8]);

    /// Stores a value under another key too, without reading it.
    fn copy(&self, from: &str, to: &str);

    /// Drops a value.
    fn remove(&self, key: &str);
}

impl dyn Storage {
    /// A whole value.
    pub fn get(&self, key: &str) -> Option<Vec<u8>> {
        Some(self.read(key, 0, self.size(key)?))
    }

    /// A value that was stored as JSON.
    pub fn get_json<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        serde_json::from_slice(&self.get(key)?).ok()
    }

    /// Stores a value as JSON.
    pub fn put_json(&self, key: &str, value: &impl Serialize) {
        self.put(key, &serde_json::to_vec(value).unwrap_or_default());
    }
}

/// A browser, or a test's stand-in for one.
#[derive(Clone)]
pub struct Device {
    /// What it stores.
    pub storage: Arc<dyn Storage>,
    /// Reads its clock and time zone.
    pub clock: fn() -> Now,
    /// Gives a number that nobody can foresee.
    pub random_number: fn() -> u64,
    /// Shows how far some slow work has got, from 0 to 1.
    pub show_progress: fn(f64),
}

impl Device {
    /// A value as a file, of which only the parts that are read are fetched, and its size.
    pub fn open(&self, key: &str) -> Option<(impl Read + Seek + use<>, u64)> {
        let size = self.storage.size(key)?;
        let file = File { device: self.clone(), key: key.to_owned(), size, at: 0 };
        Some((BufReader::with_capacity(BLOCK, file), size))
    }

    /// A new value as a file to write to.
    pub fn create(&self, key: &str) -> impl Write + use<> {
        self.storage.put(key, &[]);
        BufWriter::with_capacity(
            8 * BLOCK,
            File { device: self.clone(), key: key.to_owned(), size: 0, at: 0 },
        )
    }
}

/// A value that is being read or written.
struct File {
    device: Device,
    key: String,
    size: u64,
    at: u64,
}

impl Read for File {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let end = self.size.min(self.at + buffer.len() as u64);
        let bytes = self.device.storage.read(&self.key, self.at, end);
        buffer[..bytes.len()].copy_from_slice(&bytes);
        self.at += bytes.len() as u64;
        // Reading the file counts as the first half of the progress bar.
        (self.device.show_progress)(self.at as f64 / self.size as f64 / 2.0);
        Ok(bytes.len())
    }
}

impl Write for File {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.device.storage.append(&self.key, bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Seek for File {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let at = match to {
            SeekFrom::Start(at) => Some(at),
            SeekFrom::End(by) => self.size.checked_add_signed(by),
            SeekFrom::Current(by) => self.at.checked_add_signed(by),
        };
        self.at = at.ok_or(io::ErrorKind::InvalidInput)?.min(self.size);
        Ok(self.at)
    }
}
