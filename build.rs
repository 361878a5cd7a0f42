//! Lists the catalogues in `data/locales`, so that a new language is only a file there, and says how to link.

use std::path::Path;
use std::{env, fs, io};

/// Writes an array of each catalogue's tag and text, with English first.
fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=data/locales");
    if env::var("TARGET").is_ok_and(|target| target == "x86_64-unknown-linux-gnu") {
        // At a fixed address, no start has to correct the program's 30,000 pointers.
        println!("cargo::rustc-link-arg-bins=-no-pie");
        // With its own copy of the unwinder, it has one library fewer to load.
        println!("cargo::rustc-link-lib=static:-bundle,+whole-archive=gcc_eh");
    }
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
    fs::write(
        Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("locales.rs"),
        format!("&[{list}]"),
    )
}
