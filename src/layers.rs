//! Checks the direction of imports.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

/// The layers, from the top. Each may import only those after it.
const LAYERS: [&str; 12] = [
    "native", "browser", "app", "html", "messages", "class", "session", "library", "progress",
    "decks", "formats", "engine",
];

/// Every Rust file in `src`: its path from there, and its text.
pub fn source_files() -> Vec<(String, String)> {
    let root = PathBuf::from(concat!(env!("CARGO_MANIFEST_DIR"), "/src"));
    let mut files = Vec::new();
    let mut folders = vec![root.clone()];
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

/// Every path that some code names after `start`, with each group such as `a::{b, c::{d}}` written out.
fn paths_after(start: &str, code: &str) -> Vec<String> {
    let mut paths = Vec::new();
    for rest in code.split(start).skip(1) {
        let mut path = String::new();
        // What the paths of each group that is open start with.
        let mut groups: Vec<String> = Vec::new();
        for c in rest.chars().chain([';']) {
            if c.is_alphanumeric() || "_:".contains(c) {
                path.push(c);
            } else if c == '{' {
                groups.push(path.clone());
            } else if groups.is_empty() {
                paths.push(path.replace("::", "/"));
                break;
            } else if c == ',' || c == '}' {
                paths.push(path.replace("::", "/"));
                path = if c == '}' { groups.pop() } else { groups.last().cloned() }.unwrap();
            }
        }
    }
    paths
}

/// Every path in our own crate that a module's code names, outside its tests.
fn imports(module: &str, source: &str) -> Vec<String> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let parent = module.rsplit_once('/').map_or(String::new(), |(parent, _)| format!("{parent}/"));
    let mut paths = paths_after("crate::", code);
    paths.extend(paths_after("super::", code).iter().map(|path| format!("{parent}{path}")));
    paths
}

/// Whether some code reads files, the environment, the network, the clock or the system's randomness.
fn reaches_the_system(code: &str) -> bool {
    let is_system =
        |path: &String| ["fs", "env", "net", "process"].contains(&path.split('/').next().unwrap());
    paths_after("std::", code).iter().any(is_system)
        || ["getrandom", "::now()", ".exists()"].iter().any(|call| code.contains(call))
}

#[test]
fn the_system_is_noticed_however_it_is_imported() {
    for code in
        ["use std::{env, fs};", "use std::{io::{self, Read},\n fs::File};", "std::fs::read(x)"]
    {
        assert!(reaches_the_system(code), "{code}");
    }
    assert!(!reaches_the_system("use std::{fmt, io::{self, Read}}; let fs = 1;"));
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
        assert!(is_exempt || !reaches_the_system(&source), "{file} reaches the system");
    }
}

#[test]
fn the_upgrade_of_rooms_uses_none_of_todays_rules() {
    let allowed = [
        "native/rooms/upgrade/",
        "progress/Result",
        "engine/dice/",
        "engine/letters/",
        "engine/settings/",
        "engine/view/Outcome",
    ];
    let mut files = source_files();
    files.retain(|(file, _)| file.starts_with(allowed[0]));
    assert!(!files.is_empty());
    for (file, source) in files {
        for import in imports(module_of(&file), &source) {
            assert!(
                allowed.iter().any(|start| import.starts_with(start)),
                "{file} imports {import}"
            );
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
