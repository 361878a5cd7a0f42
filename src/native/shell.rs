//! Words for a shell.

/// `word` as one argument for a shell.
pub fn quoted(word: &str) -> String {
    if !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "-_./:,@+".contains(c)) {
        word.to_owned()
    } else if word.contains(['"', '$', '`', '\\', '!']) {
        format!("'{}'", word.replace('\'', r"'\''"))
    } else {
        // Double quotes also work in Windows shells.
        format!("\"{word}\"")
    }
}
