//! The Anki packages that lists came from, which are kept for their pictures and sounds.

use std::collections::BTreeSet;
use std::io::{self, Read};

use super::{Library, Result, log};
use crate::formats::{Media, Source};

/// Where the Anki packages are that lists came from. They are too large for a database.
pub trait Packages {
    /// The package at an address, if there is one.
    fn read(&self, address: &str) -> Option<Box<dyn Source>>;

    /// Stores a package, whole or not at all.
    fn write(&self, address: &str, package: &mut dyn Read) -> io::Result<()>;

    /// Stores a copy of the file at one address under another.
    fn copy(&self, from: &str, to: &str) -> io::Result<()>;

    /// Drops a stored package.
    fn remove(&self, address: &str);

    /// The pictures and sounds of the package at an address, if it has any.
    fn open(&self, address: &str) -> Option<Media> {
        Media::open(self.read(address)?)
    }
}

impl Library {
    /// Drops those of some packages that no list needs.
    pub(super) fn drop_unused(&self, packages: &[String]) -> Result<()> {
        let used = self.used_packages()?;
        for package in packages.iter().filter(|package| !used.contains(*package)) {
            self.packages.remove(package);
        }
        Ok(())
    }

    /// The address of every package that a list needs.
    pub(super) fn used_packages(&self) -> Result<BTreeSet<String>> {
        Ok(log::summaries(self.db())?
            .into_iter()
            .flat_map(|list| list.properties.packages)
            .collect())
    }
}
