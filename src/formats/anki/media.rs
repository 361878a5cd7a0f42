//! The pictures and sounds of a package, each read only when it is wanted.

use std::io::{Read, Seek};

use hashbrown::HashMap;
use prost::Message;
use ruzstd::decoding::StreamingDecoder;
use zip::ZipArchive;

use crate::formats::archive;

/// The largest picture or sound, in bytes.
const LARGEST: u64 = 16 * 1024 * 1024;

/// What a package is read from.
pub trait Source: Read + Seek {}

impl<T: Read + Seek> Source for T {}

/// The newer layout's list of files, in the order of their numbers.
#[derive(Message)]
struct Entries {
    #[prost(message, repeated, tag = "1")]
    entries: Vec<Entry>,
}

/// One file in that list.
#[derive(Message)]
struct Entry {
    #[prost(string, tag = "1")]
    name: String,
}

/// The media of a package.
pub struct Media {
    zip: ZipArchive<Box<dyn Source>>,
    /// The member of the archive that holds each file, by the name that notes give it.
    members: HashMap<String, String>,
    /// Whether each is packed once more, as in the newer layout.
    is_packed: bool,
}

impl Media {
    /// The media in a file, if it is a package that has any.
    pub fn open(source: impl Source + 'static) -> Option<Self> {
        let mut zip = archive::open(Box::new(source) as Box<dyn Source>).ok()?;
        let is_packed = zip.index_for_name("collection.anki21b").is_some();
        let list = archive::part(&mut zip, "media").ok()??;
        let members: HashMap<String, String> = if is_packed {
            let list = archive::unpack(StreamingDecoder::new(&list[..]).ok()?).ok()?;
            let entries = Entries::decode(&list[..]).ok()?.entries.into_iter().enumerate();
            entries.map(|(number, entry)| (entry.name, number.to_string())).collect()
        } else {
            let names: std::collections::HashMap<String, String> =
                serde_json::from_slice(&list).ok()?;
            names.into_iter().map(|(number, name)| (name, number)).collect()
        };
        if members.is_empty() { None } else { Some(Self { zip, members, is_packed }) }
    }

    /// One file, unless it is missing, damaged or past the limit.
    pub fn read(&mut self, name: &str) -> Option<Vec<u8>> {
        let member = self.zip.by_name(self.members.get(name)?).ok()?;
        let bytes = if self.is_packed {
            archive::unpack(StreamingDecoder::new(member).ok()?.take(LARGEST + 1))
        } else {
            archive::unpack(member.take(LARGEST + 1))
        };
        bytes.ok().filter(|bytes| bytes.len() as u64 <= LARGEST)
    }
}
