//! Fills a deck from a dictionary, many words at a time.

use super::Deck;

/// How many bytes are searched at once.
const WINDOW: usize = size_of::<u128>();

impl Deck {
    /// Makes room for this many bytes of cards.
    pub fn reserve(&mut self, bytes: usize) {
        self.text.reserve(bytes);
        self.ends.reserve(bytes / 8);
    }

    /// As [`Deck::push_word`] for each line of printable ASCII text.
    pub fn push_ascii_lines(&mut self, mut lines: &str) {
        while !lines.is_empty() {
            // To copy a fixed length and cut it back is three times as quick as to copy each word's own.
            let (start, window) = (self.text.len(), lines.as_bytes().first_chunk());
            let length = match window.and_then(first_line_break) {
                Some(length) => {
                    self.text.push_str(&lines[..WINDOW]);
                    self.text.truncate(start + length);
                    length
                }
                None => {
                    self.text.push_str(lines.lines().next().unwrap_or_default());
                    self.text.len() - start
                }
            };
            self.ends.push(self.text.len() as u32);
            lines = lines.get(length + 1..).unwrap_or_default();
        }
    }
}

/// Where the first line break is among printable ASCII characters, if there is one.
fn first_line_break(window: &[u8; WINDOW]) -> Option<usize> {
    // With a space taken from every byte, only a control code goes below zero and sets its top bit.
    let every = |byte| u128::from_le_bytes([byte; WINDOW]);
    let breaks = u128::from_le_bytes(*window).wrapping_sub(every(b' ')) & every(0x80);
    if breaks == 0 { None } else { Some(breaks.trailing_zeros() as usize / 8) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_of_every_length_are_kept_whole() {
        let words: Vec<String> =
            (1..40).chain(1..4).map(|length| "Z'z".repeat(14)[..length].to_owned()).collect();
        let mut deck = Deck::default();
        deck.push_ascii_lines(&(words.join("\n") + "\n"));
        assert_eq!(deck.answers().collect::<Vec<_>>(), words);
    }
}
