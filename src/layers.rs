//! Checks the direction of imports.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

/// The layers, from the top. Each may import only those after it.
const LAYERS: [&str; 11] = [
    "native", "browser", "app", "html", "messages", "class", "session", "progress", "decks",
    "formats", "engine",
];

/// Every Rust file in `src`: its path from there, and its text.
pub fn source_files() -> Vec<(String, String)> {
    let root = PathBuf::from(concat!(env!("CARGO_MANIFEST_DIR"), "/src"));
    let (mut files, mut folders) = (Vec::new(), vec![root.clone()]);
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let name = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
                files.push((name, fs::read_to_string(path).unwrap()));
            }
        }
    }
    files
}

/// The path of a file's module, such as `engine/round`.
fn module_of(file: &str) -> &str {
    file.trim_end_matches(".rs").trim_end_matches("/mod")
}

/// Every path in our own crate that a module's code names, outside its tests.
fn imports(module: &str, source: &str) -> Vec<String> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let parent = module.rsplit_once('/').map_or(String::new(), |(parent, _)| format!("{parent}/"));
    let is_in_path = |c: char| c.is_alphanumeric() || "_:".contains(c);
    let mut paths = Vec::new();
    for (start, base) in [("crate::", ""), ("super::", &parent)] {
        for rest in code.split(start).skip(1) {
            let (path, after) = rest.split_at(rest.find(|c| !is_in_path(c)).unwrap());
            let group =
                after.strip_prefix('{').map_or("", |group| group.split('}').next().unwrap());
            for name in group.split(',') {
                paths.push(format!("{base}{path}{}", name.trim()).replace("::", "/"));
            }
        }
    }
    paths
}

#[test]
fn imports_point_down_only() {
    let layer = |path: &str| LAYERS.iter().position(|&layer| path.split('/').next() == Some(layer));
    let mut checked = 0;
    for (file, source) in source_files() {
        let Some(own) = layer(&file) else {
            assert!(["main.rs", "layers.rs"].contains(&file.as_str()), "{file} is in no layer");
            continue;
        };
        for import in imports(module_of(&file), &source) {
            assert!(layer(&import).is_none_or(|other| other >= own), "{file} imports {import}");
            checked += 1;
        }
    }
    assert!(checked > 500);
}

#[test]
fn only_a_front_end_reaches_the_system() {
    for (file, source) in source_files() {
        let is_exempt = ["native/", "browser/", "main.rs", "layers.rs"]
            .iter()
            .any(|start| file.starts_with(start))
            || file.ends_with("properties.rs");
        for call in ["std::fs", "std::env", "std::net", "getrandom", "::now()", ".exists()"] {
            assert!(is_exempt || !source.contains(call), "{file} uses {call}");
        }
    }
}

#[test]
fn modules_side_by_side_make_no_circle() {
    let files = source_files();
    let modules: BTreeSet<&str> = files.iter().map(|(file, _)| module_of(file)).collect();
    // An import counts between the two modules that stand side by side where the paths part.
    let mut uses: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (file, source) in &files {
        let from: Vec<&str> = module_of(file).split('/').collect();
        for import in imports(module_of(file), source) {
            let to: Vec<&str> = import.split('/').collect();
            let Some(depth) = from.iter().zip(&to).position(|(a, b)| a != b) else { continue };
            if modules.contains(to[..=depth].join("/").as_str()) {
                uses.entry(from[..=depth].join("/")).or_default().insert(to[..=depth].join("/"));
            }
        }
    }
    assert!(uses.len() > 50);
    // Taking away modules that use none of the rest leaves only circles, and what uses them.
    loop {
        let before = uses.clone();
        uses.retain(|_, used| used.iter().any(|module| before.contains_key(module)));
        if uses.len() == before.len() {
            break;
        }
    }
    assert!(uses.is_empty(), "{uses:#?}");
}
