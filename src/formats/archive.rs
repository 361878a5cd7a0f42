//! Reading and unpacking within the size limit.

use std::io::{self, Read, Seek};

use anyhow::{Context, Result, ensure};
use zip::ZipArchive;

/// The largest list, or unpacked part of an archive.
pub const LARGEST_FILE: usize = 256 * 1024 * 1024;

/// How a zip archive starts.
pub const ZIP: &[u8] = b"PK\x03\x04";

/// How a gzip file starts.
pub const GZIP: &[u8] = b"\x1f\x8b";

/// What to tell someone whose archive cannot be unpacked.
pub const DAMAGED: &str = "the archive is damaged or cut short; export or download it again";

/// What to tell someone whose list is past [`LARGEST_FILE`].
const TOO_LARGE: &str = "it is larger than the limit of 256 MiB; split it into smaller lists";

/// All of `source`, which says that it has `size` bytes but may be endless.
pub fn read_limited(source: impl Read, size: u64) -> Result<Vec<u8>> {
    ensure!(size <= LARGEST_FILE as u64, TOO_LARGE);
    let mut bytes = Vec::with_capacity(size as usize);
    source.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= LARGEST_FILE, TOO_LARGE);
    Ok(bytes)
}

/// All that a decompressor gives.
pub fn unpack(source: impl Read) -> Result<Vec<u8>> {
    read_limited(source, 0)
        .map_err(|error| if error.is::<io::Error>() { anyhow::anyhow!(DAMAGED) } else { error })
}

/// Unpacks a gzip file.
pub fn gunzip(bytes: &[u8]) -> Result<Vec<u8>> {
    unpack(flate2::read::MultiGzDecoder::new(bytes))
}

/// Opens a zip archive.
pub fn open<R: Read + Seek>(source: R) -> Result<ZipArchive<R>> {
    ZipArchive::new(source).ok().context(DAMAGED)
}

/// Unpacks one part of an archive, if it has one of that name.
pub fn part(zip: &mut ZipArchive<impl Read + Seek>, name: &str) -> Result<Option<Vec<u8>>> {
    let Some(index) = zip.index_for_name(name) else { return Ok(None) };
    let file = zip.by_index(index).ok().context(DAMAGED)?;
    ensure!(file.size() <= LARGEST_FILE as u64, TOO_LARGE);
    unpack(file).map(Some)
}
