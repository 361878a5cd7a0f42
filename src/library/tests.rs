//! The library's rules, over a database in memory.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read};
use std::sync::atomic::{AtomicU64, Ordering};

use hashbrown::HashSet;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::decks::{CardId, table};
use crate::engine::deck::Card;
use crate::formats::{Input, ReadOptions, Source, export};

/// Lists that have no packages.
struct NoPackages;

impl Packages for NoPackages {
    fn read(&self, _: &str) -> Option<Box<dyn Source>> {
        None
    }

    fn write(&self, _: &str, _: &mut dyn Read) -> io::Result<()> {
        Ok(())
    }

    fn copy(&self, _: &str, _: &str) -> io::Result<()> {
        Ok(())
    }

    fn remove(&self, _: &str) {}
}

/// A number that no other call gives, and that is far from theirs.
pub fn new_number() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    let mut hasher = DefaultHasher::new();
    NEXT.fetch_add(1, Ordering::Relaxed).hash(&mut hasher);
    hasher.finish()
}

/// An empty library.
pub(super) fn library() -> Library {
    Library {
        store: Store::empty().unwrap(),
        packages: Box::new(NoPackages),
        clock: || Now::at(1_800_000_000, 0),
        random_number: new_number,
    }
}

/// A file that has been read.
pub(super) fn file(text: impl Into<Vec<u8>>) -> LoadedDeck {
    let input = Input::alone("words.txt", text.into());
    LoadedDeck::read(input, "words", "words.txt".into(), &ReadOptions::default()).unwrap()
}

/// A library with one list in it.
pub(super) fn kept(text: &str) -> (Library, List) {
    let library = library();
    let list = library.keep("Pets", &file(text), None, &|_, _| {}).unwrap().0;
    (library, list)
}

/// Each card in one line.
pub(super) fn lines(list: &List) -> Vec<String> {
    list.entries.iter().map(|entry| table::in_one_line(&entry.card())).collect()
}

/// The id of each card.
fn ids(list: &List) -> Vec<CardId> {
    list.entries.iter().map(|entry| entry.id).collect()
}

/// A list after its whole text has been replaced.
pub(super) fn retyped(library: &Library, list: &List, text: &str) -> Result<List> {
    let written = ListText::of(&list.loaded(), 0..list.len());
    library.change(list.id, ChangeKind::Edit, |list| written.apply(text, list))
}

/// A list after an update from a file.
fn updated(library: &Library, list: &List, text: &str, mode: UpdateMode) -> List {
    library.update(list.id, &file(text), mode, &|_, _| {}).unwrap().0
}

/// A list after its last change has been undone.
pub(super) fn undone(library: &Library, id: ListId) -> List {
    library.undo(id, library.last_change(id).unwrap().unwrap().stamp).unwrap().1
}

#[test]
fn a_card_keeps_its_id_when_its_line_is_mended_or_moved() {
    let (library, before) = kept("recieve\nfreind\nbecause\npeople");
    let after = retyped(&library, &before, "people\nreceive\nzebra\nbecause = for").unwrap();
    assert_eq!(lines(&after), ["people", "receive", "zebra", "because | for"]);
    let (old, new) = (ids(&before), ids(&after));
    assert_eq!([new[0], new[1], new[3]], [old[3], old[0], old[2]]);
    assert!(!old.contains(&new[2]));
    assert_eq!(ids(&library.list(after.id).unwrap()), new);
}

#[test]
fn to_move_one_card_edits_no_other() {
    let (library, list) = kept("one\ntwo\nthree\nfour");
    retyped(&library, &list, "four\none\ntwo\nthree").unwrap();
    let sql = "SELECT count(*) FROM card_edits";
    assert_eq!(library.db().query_row(sql, [], |row| row.get(0)), Ok(5));
}

#[test]
fn a_text_with_a_bad_line_changes_nothing() {
    let (library, list) = kept("gato|cat");
    let refused = retyped(&library, &list, "perro | dog\n\n | cow");
    assert!(matches!(refused, Err(LibraryError::BadLine(3, _))));
    assert_eq!(lines(&library.list(list.id).unwrap()), ["gato | cat"]);
}

#[test]
fn a_text_leaves_alone_what_was_done_to_the_list_meanwhile() {
    let (library, list) = kept("gato|cat\nperro|dog\nvaca|cow");
    retyped(&library, &list, "gato | cat | pets\nperro | dog\noso | bear").unwrap();
    let after = retyped(&library, &list, "gato | tomcat\nperro | dog\nvaca | cow").unwrap();
    assert_eq!(lines(&after), ["gato | tomcat | pets", "perro | dog", "oso | bear"]);
}

#[test]
fn an_update_keeps_ids_and_what_the_user_has_done() {
    let (library, list) = kept("gato|cat\nperro|dog\nvaca|cow\noso|bear\npez|fish");
    let own = "gato | tomcat\nperro | dog | hard\noso | bear\npez | fish\nlobo | wolf";
    let edited = retyped(&library, &list, own).unwrap();
    let text = "gato|kitty\nperro|hound\nrana|frog\nvaca|cow\npez|fish";
    let after = updated(&library, &edited, text, UpdateMode::default());
    let expected =
        ["gato | tomcat", "perro | hound | hard", "rana | frog", "pez | fish", "lobo | wolf"];
    assert_eq!(lines(&after), expected);
    assert_eq!(ids(&after)[..2], ids(&list)[..2]);
    let Difference { added, changed, removed } = Difference::between(&edited, &after);
    assert_eq!([added.len(), changed.len(), removed.len()], [1, 1, 1]);

    assert_eq!(lines(&updated(&library, &after, text, UpdateMode::default())), expected);
    assert_eq!(
        updated(&library, &after, "ave|bird", UpdateMode { keeps_all: true, ..Default::default() })
            .len(),
        6
    );
    let replaced = updated(
        &library,
        &after,
        "gato|cat\nvaca|cow",
        UpdateMode { replaces: true, ..Default::default() },
    );
    assert_eq!(lines(&replaced), ["gato | cat", "vaca | cow"]);
}

#[test]
fn an_update_says_where_the_file_and_the_user_have_both_changed_a_card() {
    let (library, list) = kept("gato|cat\nperro|dog\nvaca|cow\npez|fish");
    let edited =
        retyped(&library, &list, "gato | tomcat\nperro | hound\nvaca | cow | farm\npez | fish")
            .unwrap();
    let next = file("gato|kitty\npez|fish");
    let mut ours = edited.clone();
    assert_eq!(ours.update(&next, UpdateMode::default()).clashes.len(), 2);
    assert_eq!(lines(&ours), ["gato | tomcat", "perro | hound", "pez | fish"]);
    let mut theirs = edited;
    theirs.update(&next, UpdateMode { prefers_file: true, ..Default::default() });
    assert_eq!(lines(&theirs), ["gato | kitty", "pez | fish"]);
}

#[test]
fn another_word_that_looks_alike_is_another_card() {
    let (library, list) = kept("casa|house\nperro|dog\noso|bear");
    let edited = retyped(&library, &list, "perro | dog\noso | bear\npero | but").unwrap();
    let after = updated(
        &library,
        &edited,
        "hogar|house\ncama|bed\npelo|hair\nperro|dog\noso|bear",
        UpdateMode::default(),
    );
    assert_eq!(after.len(), 6);

    let (library, list) = kept("light\ncould\nthere");
    let after = updated(&library, &list, "fight\nwould\nwhere", UpdateMode::default());
    assert!(ids(&after).iter().all(|id| !ids(&list).contains(id)));
    let all = updated(
        &library,
        &after,
        "night\nwould\nwhere",
        UpdateMode { keeps_all: true, ..Default::default() },
    );
    assert_eq!(all.len(), 4);
}

#[test]
fn a_list_that_was_swapped_is_read_swapped_from_then_on() {
    let (library, list) = kept("Spanish|English\ngato|cat\nperro|dog\npez|");
    let all: HashSet<CardId> = ids(&list).into_iter().collect();
    let swap = |list: &mut List| {
        assert_eq!(list.swap(&all), 1);
        Ok(())
    };
    let swapped = library.change(list.id, ChangeKind::Swap, swap).unwrap();
    assert_eq!(lines(&swapped), ["cat | gato", "dog | perro", "pez"]);
    assert_eq!(swapped.properties.language.as_deref(), Some("en"));
    let again = file("gato|cat\nperro|hound").chosen(&swapped.properties.reading).unwrap();
    let after = library.update(list.id, &again, UpdateMode::default(), &|_, _| {}).unwrap().0;
    assert_eq!(lines(&after), ["cat | gato", "hound | perro", "pez"]);
    assert_eq!(ids(&after), ids(&list));
}

#[test]
fn changes_are_undone_one_after_another_and_can_be_made_again() {
    let (library, list) = kept("gato|cat\nperro|dog");
    let edited = retyped(&library, &list, "gato | tomcat").unwrap();
    library.remove(list.id).unwrap();
    assert_eq!(library.named("pets").unwrap(), None);
    let removal = library.last_change(list.id).unwrap().unwrap().stamp;
    library.keep("Pets", &file("oso|bear"), None, &|_, _| {}).unwrap();

    assert_eq!(undone(&library, list.id).properties.name, "Pets (2)");
    assert!(matches!(library.undo(list.id, removal), Err(LibraryError::ChangedSince)));
    undone(&library, list.id);
    let undo = library.last_undo(list.id).unwrap().unwrap();
    assert_eq!(lines(&library.undo(list.id, undo).unwrap().1), lines(&edited));
    let first = undone(&library, list.id);
    assert_eq!((lines(&first), ids(&first)), (lines(&list), ids(&list)));
    assert!(library.last_change(list.id).unwrap().is_none());
}

#[test]
fn names_are_not_shared_and_sort_as_people_count() {
    let library = library();
    let keep = |name| library.keep(name, &file("a|b"), None, &|_, _| {}).map(|(list, _)| list);
    for name in ["Week 10", "week 9", "Week 1"] {
        keep(name).unwrap();
    }
    assert!(matches!(keep("WEEK 1"), Err(LibraryError::NameTaken(_))));
    assert!(matches!(keep(" "), Err(LibraryError::BadName)));
    let names = library.lists().unwrap().into_iter().map(|list| list.properties.name);
    assert_eq!(names.collect::<Vec<_>>(), ["Week 1", "week 9", "Week 10"]);
}

/// Any card, with the marks that text and CSV must take care over.
fn any_card() -> impl Strategy<Value = Card> {
    let text = || "[a#'=\"|\\\\,; é-]{0,6}";
    let list = || prop::collection::vec(text(), 0..3);
    let parts = (text(), text(), text(), text(), list(), list(), any::<Option<i32>>());
    parts.prop_filter_map(
        "no answer",
        |(answer, clue, category, notes, tags, other_answers, year)| {
            let [clue, category, notes] = [clue, category, notes].map(Some);
            let card = Card {
                answer,
                clue,
                category,
                notes,
                tags,
                other_answers,
                year,
                ..Card::default()
            };
            crate::formats::checked(card).ok()
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn cards_come_back_the_same_from_their_text_and_from_their_export(
        cards in prop::collection::vec(any_card(), 1..6),
    ) {
        let mut list = List::empty(ListId(1));
        list.properties.clue_language = Some("cy".into());
        for (id, card) in (1..).zip(cards.clone()) {
            list.entries.push(list::Entry { id, place: id as f64, ..list::Entry::own(&card) });
        }
        let mut after = list.clone();
        let written = ListText::of(&list.loaded(), 0..list.len());
        written.apply(&written.write(), &mut after).unwrap();
        prop_assert!(after.entries == list.entries, "{}", written.write());

        let read = file(export::write(&list.loaded().deck)).deck;
        prop_assert_eq!((read.alphabet.tag(), read.clue_alphabet.tag()), (None, Some("cy")));
        prop_assert_eq!(read.cards().collect::<Vec<_>>(), cards);
    }
}

#[test]
fn every_undo_can_be_taken_back_until_a_new_change_is_made() {
    let (library, first) = kept("a1|x");
    let id = first.id;
    let second = retyped(&library, &first, "b1|x").unwrap();
    let third = retyped(&library, &second, "c1|x").unwrap();
    let redone = || lines(&library.undo(id, library.last_undo(id).unwrap().unwrap()).unwrap().1);
    for _ in 0..2 {
        undone(&library, id);
        assert_eq!(lines(&undone(&library, id)), lines(&first));
        assert_eq!([redone(), redone()], [lines(&second), lines(&third)]);
        assert_eq!(library.last_undo(id).unwrap(), None);
    }
    retyped(&library, &undone(&library, id), "d1|x").unwrap();
    assert_eq!(library.last_undo(id).unwrap(), None);
}
