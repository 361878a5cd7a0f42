//! English short forms, such as `didn't`, and the full ones that they stand for.

/// Each short ending, with the words that it may stand for.
const ENDINGS: [(&str, &[&str]); 7] = [
    ("n't", &["not"]),
    ("'ve", &["have"]),
    ("'re", &["are"]),
    ("'ll", &["will", "shall"]),
    ("'m", &["am"]),
    ("'d", &["would", "had"]),
    ("'s", &["is", "has"]),
];

/// The forms whose first half is changed too, each with its two halves.
const IRREGULAR: [(&str, [&str; 2]); 5] = [
    ("can't", ["can", "not"]),
    ("cannot", ["can", "not"]),
    ("won't", ["will", "not"]),
    ("shan't", ["shall", "not"]),
    ("let's", ["let", "us"]),
];

/// The words after which `'s` is a verb. After any other it may show whose a thing is.
const BEFORE_IS: &str = "he she it that there here what who where when why how";

/// Whether two comparable phrases are the same once their short forms are written out.
pub fn say_the_same(one: &str, other: &str) -> bool {
    let one = parts(one);
    let other = parts(other);
    let fits = |(a, b): (&&str, &&str)| a == b || stands_for(a, b) || stands_for(b, a);
    one.len() == other.len() && one.iter().zip(&other).all(fits)
}

/// The words of a phrase, with each short ending as a word of its own.
fn parts(phrase: &str) -> Vec<&str> {
    phrase.split(' ').flat_map(halves).collect()
}

/// A word in two halves if it is a short form, or else whole.
fn halves(word: &str) -> Vec<&str> {
    if let Some((_, halves)) = IRREGULAR.iter().find(|(form, _)| *form == word) {
        return halves.to_vec();
    }
    for (ending, _) in ENDINGS {
        if let Some(start) = word.strip_suffix(ending)
            && (ending != "'s" || BEFORE_IS.split(' ').any(|own| own == start))
        {
            return vec![start, ending];
        }
    }
    vec![word]
}

/// Whether a short ending may stand for a word.
fn stands_for(ending: &str, word: &str) -> bool {
    ENDINGS.iter().any(|(own, words)| *own == ending && words.contains(&word))
}
