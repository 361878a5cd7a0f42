//! Lists the catalogues in `data/locales`, so that a new language is only a file there.

use std::path::Path;
use std::{env, fs, io};

/// Writes an array of each catalogue's tag and text, with English first.
fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=data/locales");
    let mut tags = Vec::new();
    for entry in fs::read_dir("data/locales")? {
        tags.extend(entry?.file_name().to_string_lossy().strip_suffix(".ftl").map(String::from));
    }
    tags.sort_by_key(|tag| (tag != "en", tag.clone()));
    let entry = |tag: &String| {
        format!(
            r#"("{tag}", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/locales/{tag}.ftl"))),"#
        )
    };
    let list: String = tags.iter().map(entry).collect();
    let folder = env::var_os("OUT_DIR").unwrap_or_default();
    fs::write(Path::new(&folder).join("locales.rs"), format!("&[{list}]"))
}
