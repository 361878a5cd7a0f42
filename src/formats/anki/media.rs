//! The pictures and sounds of a package, each read only when it is wanted.

use std::collections::BTreeSet;
use std::io::{Read, Seek};

use hashbrown::HashMap;
use prost::Message;
use ruzstd::decoding::StreamingDecoder;
use zip::ZipArchive;

use crate::engine::letters::clean;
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

/// The archive of one package.
struct Package {
    zip: ZipArchive<Box<dyn Source>>,
    /// The member of the archive that holds each file, by the name that cards give it.
    members: HashMap<String, String>,
    /// Whether each is packed once more, as in the newer layout.
    is_packed: bool,
}

/// The media of one package or more.
pub struct Media(Vec<Package>);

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
        if members.is_empty() {
            None
        } else {
            Some(Self(vec![Package { zip, members, is_packed }]))
        }
    }

    /// These files, and then those of `other`.
    pub fn joined(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    /// The same files, with a prefix to their names.
    pub fn with_prefix(mut self, prefix: &str) -> Self {
        for package in &mut self.0 {
            let members = package.members.drain();
            package.members =
                members.map(|(name, member)| (format!("{prefix}{name}"), member)).collect();
        }
        self
    }

    /// Whether it has a file of each name that `other` has.
    pub fn has_all_of(&self, other: &Self) -> bool {
        let mut names = other.0.iter().flat_map(|package| package.members.keys());
        names.all(|name| self.0.iter().any(|package| package.members.contains_key(name)))
    }

    /// The names of its files, in order.
    pub fn names(&self) -> BTreeSet<String> {
        self.0.iter().flat_map(|package| package.members.keys().cloned()).collect()
    }

    /// What a package calls a file. A card's name for that has been cleaned, as all its text is.
    fn stored_name(&self, name: &str) -> Option<String> {
        if self.0.iter().any(|package| package.members.contains_key(name)) {
            return Some(name.to_owned());
        }
        let mut names = self.0.iter().flat_map(|package| package.members.keys());
        names.find(|own| clean(own) == name).cloned()
    }

    /// One file as it is unpacked, unless it is missing or damaged.
    pub fn file(&mut self, name: &str) -> Option<Box<dyn Read + '_>> {
        let name = self.stored_name(name)?;
        let package = self.0.iter_mut().find(|package| package.members.contains_key(&name))?;
        let member = package.zip.by_name(&package.members[&name]).ok()?;
        Some(if package.is_packed {
            Box::new(StreamingDecoder::new(member).ok()?)
        } else {
            Box::new(member)
        })
    }

    /// All of one, unless it is also past the limit.
    pub fn read(&mut self, name: &str) -> Option<Vec<u8>> {
        let bytes = archive::unpack(self.file(name)?.take(LARGEST + 1));
        bytes.ok().filter(|bytes| bytes.len() as u64 <= LARGEST)
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Cursor, Write};

    use zip::ZipWriter;
    use zip::write::SimpleFileOptions;

    use super::*;

    #[test]
    fn a_file_is_found_by_its_name_as_a_card_has_it() {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, text) in [("media", r#"{"0": "a  b.jpg"}"#), ("0", "picture")] {
            zip.start_file(name, SimpleFileOptions::default()).unwrap();
            zip.write_all(text.as_bytes()).unwrap();
        }
        let mut media = Media::open(zip.finish().unwrap()).unwrap();
        assert_eq!(media.read(&clean("a  b.jpg")).unwrap(), b"picture");
    }
}
