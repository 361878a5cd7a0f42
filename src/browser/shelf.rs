//! What the worker's script offers: values that are stored under keys, the clock, and ways to tell the
//! page something. All changes of one request are stored together, before its reply is shown.

use std::io::{self, BufReader, Read, Seek, SeekFrom};

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::progress::day::Now;

/// What starts the keys of the files that were just chosen. They are not stored.
pub const INCOMING: &str = "incoming/";

/// How much of a file is fetched at once.
const BLOCK: usize = 512 * 1024;

#[wasm_bindgen(js_namespace = shelf)]
extern "C" {
    /// The keys that start so, in order.
    pub fn keys(start: &str) -> Vec<String>;
    /// How many bytes a value has, if there is one.
    pub fn size(key: &str) -> Option<f64>;
    /// A part of a value.
    fn read(key: &str, from: f64, to: f64) -> Vec<u8>;
    /// Stores a value.
    pub fn put(key: &str, bytes: &[u8]);
    /// Stores a value under another key too, without reading it.
    pub fn copy(from: &str, to: &str);
    /// Drops a value.
    pub fn remove(key: &str);
    /// Says how far some slow work has got.
    pub fn report(done: f64, all: f64);
    /// Gives the player a file: to save or, if it is `for_printing`, to see at once.
    pub fn offer(name: &str, bytes: &[u8], for_printing: bool);
    /// Seconds since 1970 began.
    fn time() -> f64;
    /// The seconds by which the time zone is ahead of UTC.
    fn offset() -> f64;
}

/// Reads the clock and the time zone.
pub fn now() -> Now {
    Now::at(time() as i64, offset() as i64)
}

/// A number that nobody can foresee.
pub fn random_number() -> u64 {
    getrandom::u64().unwrap_or(time() as u64)
}

/// A whole value.
pub fn get(key: &str) -> Option<Vec<u8>> {
    Some(read(key, 0.0, size(key)?))
}

/// A value that was stored as JSON.
pub fn get_json<T: DeserializeOwned>(key: &str) -> Option<T> {
    serde_json::from_slice(&get(key)?).ok()
}

/// Stores a value as JSON.
pub fn put_json(key: &str, value: &impl Serialize) {
    put(key, &serde_json::to_vec(value).unwrap_or_default());
}

/// A value as a file, of which only the parts that are read are fetched, and its size.
pub fn open(key: &str) -> Option<(impl Read + Seek + use<>, u64)> {
    let size = size(key)? as u64;
    Some((BufReader::with_capacity(BLOCK, File { key: key.to_owned(), size, at: 0 }), size))
}

/// A value that is being read.
struct File {
    key: String,
    size: u64,
    at: u64,
}

impl Read for File {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes =
            read(&self.key, self.at as f64, self.size.min(self.at + buffer.len() as u64) as f64);
        buffer[..bytes.len()].copy_from_slice(&bytes);
        self.at += bytes.len() as u64;
        // To fetch a list is about the first half of reading it.
        report(self.at as f64, self.size as f64 * 2.0);
        Ok(bytes.len())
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
