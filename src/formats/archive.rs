//! Reading and unpacking within the size limit.

use std::io::{Read, Seek};

use zip::ZipArchive;

use super::error::{ReadError, Result};
use super::limits::LARGEST_FILE;

/// How a zip archive starts.
pub const ZIP: &[u8] = b"PK\x03\x04";

/// How a gzip file starts.
pub const GZIP: &[u8] = b"\x1f\x8b";

/// All of `source`, which says that it has `size` bytes but may be endless.
pub fn read_limited(source: impl Read, size: u64) -> Result<Vec<u8>> {
    if size > LARGEST_FILE as u64 {
        return Err(ReadError::TooLarge);
    }
    let mut bytes = Vec::with_capacity(size as usize);
    source.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > LARGEST_FILE {
        return Err(ReadError::TooLarge);
    }
    Ok(bytes)
}

/// All that a decompressor gives.
pub fn unpack(source: impl Read) -> Result<Vec<u8>> {
    read_limited(source, 0).map_err(|error| match error {
        ReadError::Io(_) => ReadError::DamagedArchive,
        other => other,
    })
}

/// Unpacks a gzip file.
pub fn gunzip(bytes: &[u8]) -> Result<Vec<u8>> {
    unpack(flate2::read::MultiGzDecoder::new(bytes))
}

/// Opens a zip archive.
pub fn open<R: Read + Seek>(source: R) -> Result<ZipArchive<R>> {
    ZipArchive::new(source).map_err(|_| ReadError::DamagedArchive)
}

/// Unpacks one part of an archive, if it has one of that name.
pub fn part(zip: &mut ZipArchive<impl Read + Seek>, name: &str) -> Result<Option<Vec<u8>>> {
    let Some(index) = zip.index_for_name(name) else { return Ok(None) };
    let file = zip.by_index(index).map_err(|_| ReadError::DamagedArchive)?;
    if file.size() > LARGEST_FILE as u64 {
        return Err(ReadError::TooLarge);
    }
    unpack(file).map(Some)
}
