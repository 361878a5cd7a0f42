//! A class's list of names, and which of them a typed name may mean.

use serde::{Deserialize, Serialize};

use crate::engine::letters::{is_kana, lacks_spaces, unligated, unmarked};

/// How many pupils it takes to tell in which order a list has their names.
const ENOUGH_TO_TELL: usize = 3;

/// A pupil on a class's list.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Member {
    /// Their id.
    #[serde(skip)]
    pub id: i64,
    /// Their name.
    pub name: String,
    /// The list is in the order of these.
    pub place: usize,
    /// Whether they have left the class, so that no more is expected of them.
    pub has_left: bool,
    /// The keys of typed names that the teacher has said are theirs.
    pub aliases: Vec<String>,
    /// Those that the teacher has said are not.
    pub not_aliases: Vec<String>,
}

/// Whom a typed name means, by their places on the list.
#[derive(Clone, Debug, PartialEq)]
pub enum Meaning {
    /// This pupil.
    One(usize),
    /// One of these, who all have that name. It may be another one each time.
    Shared(Vec<usize>),
    /// Perhaps one of these, whose names are close to it. There may be none.
    Close(Vec<usize>),
}

/// A name as names are compared: its words, without case, accents or zeros before a number.
pub fn key(name: &str) -> String {
    let lower = unligated(&name.to_lowercase());
    let mut words = Vec::new();
    for word in
        lower.split([' ', ',', ';', '.', '-', '_', '(', ')', '#']).filter(|word| !word.is_empty())
    {
        // In kana and in the scripts of India and South-East Asia, a mark makes another letter.
        let needs_marks = word.contains(|c| is_kana(c) || ('\u{900}'..='\u{eff}').contains(&c));
        let plain = if needs_marks { word.to_owned() } else { unmarked(word) };
        words.push(
            plain
                .parse::<u32>()
                .map_or(plain.replace(['\'', '’'], ""), |number| number.to_string()),
        );
    }
    if words.is_empty() { lower } else { words.join(" ") }
}

/// A name in lower case, without any number that it has on a list, unless that is all of it.
pub fn unnumbered(name: &str) -> String {
    let lower = name.to_lowercase();
    let words: Vec<&str> =
        lower.split([' ', ',']).filter(|word| word.contains(char::is_alphabetic)).collect();
    if words.is_empty() { lower } else { words.join(" ") }
}

/// Whom a typed name means on a list.
pub fn meaning(typed: &str, members: &[Member]) -> Meaning {
    let typed_key = key(typed);
    let keys: Vec<String> = members.iter().map(|member| key(&member.name)).collect();
    let those = |fits: &dyn Fn(usize) -> bool| -> Vec<usize> {
        (0..members.len())
            .filter(|&at| fits(at) && !members[at].not_aliases.contains(&typed_key))
            .collect()
    };
    let tests: [&dyn Fn(usize) -> bool; 3] = [
        &|at| members[at].name.to_lowercase() == typed.to_lowercase(),
        &|at| keys[at] == typed_key,
        &|at| is_part_of(&typed_key, &keys[at]),
    ];
    let by_name = tests.into_iter().map(those).find(|found| !found.is_empty()).unwrap_or_default();
    let has_alias = |at: usize| members[at].aliases.contains(&typed_key);
    let is_sure = |at: usize| {
        has_alias(at)
            || !may_be_surname(&typed_key, &members[at].name)
            || has_surnames_first(members)
    };
    // One pupil's nickname may be a newcomer's name.
    match those(&|at| by_name.contains(&at) || has_alias(at))[..] {
        [one] if is_sure(one) => Meaning::One(one),
        [] | [_] => Meaning::Close(those(&|at| resembles(&typed_key, &keys[at]))),
        ref several => Meaning::Shared(several.to_vec()),
    }
}

/// Whom a name may mean that several pupils typed in one room. It is never surely anyone's.
pub fn shared_meaning(typed: &str, members: &[Member]) -> Meaning {
    let typed_key = key(typed);
    let may_be = |member: &Member| {
        let fits = member.aliases.contains(&typed_key) || resembles(&typed_key, &key(&member.name));
        fits && !member.not_aliases.contains(&typed_key)
    };
    let candidates: Vec<usize> = (0..members.len()).filter(|&at| may_be(&members[at])).collect();
    if candidates.is_empty() { Meaning::Close(candidates) } else { Meaning::Shared(candidates) }
}

/// Whether a typed key is one word of a listed name, and not its first name. That leads it, or follows its comma.
fn may_be_surname(typed: &str, listed: &str) -> bool {
    let given = key(listed.rsplit(',').next().unwrap_or_default());
    let first_name = given.split(' ').find(|word| !is_number(word));
    first_name != Some(typed)
        && !is_number(typed)
        && key(listed).split(' ').any(|word| word == typed)
}

/// Whether the teacher has passed enough such names to show that a list has the first names last.
fn has_surnames_first(members: &[Member]) -> bool {
    let has_one =
        |member: &&Member| member.aliases.iter().any(|alias| may_be_surname(alias, &member.name));
    members.iter().filter(has_one).count() >= ENOUGH_TO_TELL
}

/// Whether a list's names alone say whom a typed name means, without what the teacher has said of it.
pub fn is_anyones(typed: &str, members: &[Member]) -> bool {
    let bare = |member: &Member| Member { name: member.name.clone(), ..Member::default() };
    !matches!(meaning(typed, &members.iter().map(bare).collect::<Vec<_>>()), Meaning::Close(_))
}

/// Whether each word of a typed name is in a listed one. Any but the first may be only an initial.
fn is_part_of(typed: &str, listed: &str) -> bool {
    let mut left: Vec<&str> = listed.split(' ').collect();
    for (number, word) in typed.split(' ').enumerate() {
        let is_initial = number > 0 && word.chars().count() == 1 && !is_number(word);
        match left.iter().position(|own| *own == word || (is_initial && own.starts_with(word))) {
            Some(at) => left.remove(at),
            None => return false,
        };
    }
    true
}

/// Whether a typed name may be part of a listed one, a slip for it, or a shorter or a longer form of it.
fn resembles(typed: &str, listed: &str) -> bool {
    let first_word = typed.split(' ').next().unwrap_or_default();
    is_part_of(typed, listed)
        || are_alike(&typed.replace(' ', ""), &listed.replace(' ', ""))
        || listed.split(' ').any(|word| are_alike(first_word, word))
}

/// Whether two words may be one. A number is like no other.
fn are_alike(one: &str, other: &str) -> bool {
    let (short, long) = if one.len() <= other.len() { (one, other) } else { (other, one) };
    let letters = short.chars().count();
    if is_number(short) || is_number(long) || letters < 2 {
        return false;
    }
    let slips = if letters < 6 { 1 } else { 2 };
    long.starts_with(short)
        || (lacks_spaces(long) && long.contains(short))
        || strsim::osa_distance(short, long) <= slips
}

/// Whether a word is all digits.
fn is_number(word: &str) -> bool {
    word.chars().all(char::is_numeric)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::class::book::register;

    #[test]
    fn a_typed_name_means_a_pupil_only_if_it_can_be_no_other() {
        let list = "7\tZoë O'Neil\n\"Brown, Sam\"\n12 Sam Green\nAlexander\n王小明\nरमा\nरामू";
        let member = |name| Member { name, ..Member::default() };
        let members: Vec<Member> = register::names_in(list).into_iter().map(member).collect();
        assert_eq!(members[0].name, "7 Zoë O'Neil");
        for (typed, at) in [
            ("zoe", 0),
            ("07", 0),
            ("ZOË O’NEIL", 0),
            ("Sam B.", 1),
            ("sam green", 2),
            ("12", 2),
            ("रामू", 6),
        ] {
            assert_eq!(meaning(typed, &members), Meaning::One(at), "{typed}");
        }
        assert_eq!(meaning("Sam", &members), Meaning::Shared(vec![1, 2]));
        for (typed, at) in
            [("Zeo", 0), ("Alex", 3), ("Alexandre", 3), ("Alexander Hill", 3), ("小明", 4)]
        {
            assert_eq!(meaning(typed, &members), Meaning::Close(vec![at]), "{typed}");
        }
        for typed in ["13", "1", "Priya", "S", "..."] {
            assert_eq!(meaning(typed, &members), Meaning::Close(vec![]), "{typed}");
        }
    }

    #[test]
    fn what_may_be_a_surname_is_asked_about_until_the_list_is_known_to_start_with_those() {
        let member = |name: &str| Member { name: name.to_owned(), ..Member::default() };
        let mut members = ["Hill Tom", "Li Bea", "Wu Gus", "Thomas Ava"].map(member);
        for (at, name) in ["tom", "bea", "gus"].into_iter().enumerate() {
            assert_eq!(meaning("Ava", &members), Meaning::Close(vec![3]));
            members[at].aliases.push(name.to_owned());
            assert_eq!(meaning(name, &members), Meaning::One(at));
        }
        assert_eq!(meaning("Ava", &members), Meaning::One(3));
        let with_comma = [member("García López, José")];
        assert_eq!(meaning("jose", &with_comma), Meaning::One(0));
        assert_eq!(meaning("Garcia", &with_comma), Meaning::Close(vec![0]));
        members[3].name = "Tom".to_owned();
        assert_eq!(meaning("tom", &members), Meaning::Shared(vec![0, 3]));
    }
}
