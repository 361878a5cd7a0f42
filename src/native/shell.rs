//! Words for a shell.

/// `word` as one argument for a shell.
pub fn quoted(word: &str) -> String {
    if !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "-_./:,@+".contains(c)) {
        word.to_owned()
    } else if !cfg!(windows) && word.contains(['"', '$', '`', '\\', '!']) {
        format!("'{}'", word.replace('\'', r"'\''"))
    } else {
        // The shell of Windows knows only these quotes.
        format!("\"{word}\"")
    }
}
