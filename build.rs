//! Lists the catalogues in `data/locales`, so that a new language is only a file there.

use std::path::Path;
use std::{env, fs, io};

/// The line of a catalogue below which are only the messages about lists and backups.
const END_FOR_PUPILS: &str = "### A pupil's page holds nothing below";

/// Writes an array of each catalogue's tag and text, with English first.
fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=data/locales");
    let mut tags = Vec::new();
    for entry in fs::read_dir("data/locales")? {
        tags.extend(entry?.file_name().to_string_lossy().strip_suffix(".ftl").map(String::from));
    }
    tags.sort_by_key(|tag| (tag != "en", tag.clone()));
    let mut list = String::new();
    for tag in tags {
        let mut text = fs::read_to_string(format!("data/locales/{tag}.ftl"))?;
        if env::var_os("CARGO_FEATURE_PUPIL").is_some() {
            text.truncate(text.find(END_FOR_PUPILS).unwrap_or(text.len()));
        }
        list += &format!("({tag:?}, {text:?}),");
    }
    let folder = env::var_os("OUT_DIR").unwrap_or_default();
    fs::write(Path::new(&folder).join("locales.rs"), format!("&[{list}]"))
}
