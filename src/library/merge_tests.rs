//! Three devices with wrong clocks edit, review, undo, remove and merge at random. A simple model says which reviews
//! and edits each should have, and every order of the last merges must give the same library.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::io::Cursor;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::strategy::ValueTree;
use proptest::test_runner::RngSeed;
use rusqlite::types::Value;

use super::tests::{file, kept, library, lines, retyped, undone};
use super::*;
use crate::decks::CardId;
use crate::engine::deck::Card;
use crate::progress::Played;
use crate::progress::grades::{Asking, Graded};
use crate::progress::schedule::Grade;
use crate::progress::tests::right;

/// The seconds in a day.
const DAY: i64 = 86_400;

/// The true time at the start.
const START: i64 = 1_800_000_000;

/// The list that each device keeps from the same file.
const PETS: &str = "gato|cat\nperro|dog\nvaca|cow";

thread_local! {
    /// What the clock of the device that is acting says.
    static TIME: Cell<i64> = const { Cell::new(START) };
}

/// A device, with what the model says that it knows.
struct Device {
    library: Library,
    /// By how many seconds its clock is ahead.
    clock_error: i64,
    /// Its own reviews that it can still undo, with their numbers.
    undoable: Vec<(Graded, u32)>,
    known: Known,
}

/// Things that were done, each with a number of its own.
#[derive(Clone, Default)]
struct Known {
    /// The reviews, with their cards.
    reviews: BTreeMap<u32, CardId>,
    undone: BTreeSet<u32>,
    /// The clues that edits have given, with their cards.
    edits: BTreeMap<String, CardId>,
    /// Those that were then changed by a device that knew of them.
    overwritten: BTreeSet<String>,
}

/// The devices, and the true time.
struct World {
    devices: Vec<Device>,
    pets: ListId,
    /// The lines of a file that the first device plays without keeping it.
    file: Vec<String>,
    time: i64,
    count: u32,
}

/// An empty library that tells the time by the acting device's clock.
fn with_clock() -> Library {
    Library { clock: || Now::at(TIME.get(), 0), ..library() }
}

/// A backup of a library.
fn backup(library: &mut Library) -> Vec<u8> {
    let mut bytes = Vec::new();
    library.back_up(&mut bytes).unwrap();
    bytes
}

/// Merges a backup.
fn merge(library: &mut Library, backup: &[u8]) -> Merged {
    library.merge(Backup::read(Box::new(Cursor::new(backup.to_vec()))).unwrap()).unwrap()
}

/// Merges one library into another.
fn merge_from(library: &mut Library, other: &mut Library) -> Merged {
    merge(library, &backup(other))
}

/// The rows of a query.
fn rows(library: &Library, sql: &str) -> Vec<String> {
    let mut query = library.db().prepare(sql).unwrap();
    let width = query.column_count();
    let cells = |row: &rusqlite::Row| (0..width).map(|at| row.get::<_, Value>(at)).collect();
    let rows = query.query_map([], cells).unwrap();
    rows.map(|row: rusqlite::Result<Vec<Value>>| format!("{:?}", row.unwrap())).collect()
}

/// All that a user could see of a library, without the ids that are each device's own.
fn state(library: &Library) -> Vec<String> {
    let mut state = Vec::new();
    for summary in log::summaries(library.db()).unwrap() {
        let Properties { name, is_removed, .. } = summary.properties;
        let lost: Vec<i64> =
            library.other_versions(summary.id).unwrap().iter().map(|one| one.stamp).collect();
        state.push(format!(
            "{name} {is_removed} {:?} {lost:?}",
            lines(&library.list(summary.id).unwrap())
        ));
    }
    let with_cards = "JOIN cards ON cards.id = card";
    for sql in [
        format!("SELECT kept_id, time, grade FROM rounds {with_cards} ORDER BY rounds.id"),
        format!(
            "SELECT kept_id, listed, stability, difficulty, reviews, due_day FROM schedules {with_cards} ORDER BY 1"
        ),
        format!("SELECT kept_id FROM suspensions {with_cards} ORDER BY 1"),
        format!("SELECT kept_id, synonym FROM synonyms {with_cards} ORDER BY 1, 2"),
    ] {
        state.extend(rows(library, &sql));
    }
    state
}

impl World {
    /// Three devices, each of which has kept the same file.
    fn new(clock_errors: [i64; 3]) -> Self {
        let mut devices = Vec::new();
        let mut pets = ListId(0);
        for clock_error in clock_errors {
            TIME.set(START + clock_error);
            let library = with_clock();
            pets = library.keep("Pets", &file(PETS), None, &|_, _| {}).unwrap().0.id;
            devices.push(Device {
                library,
                clock_error,
                undoable: Vec::new(),
                known: Known::default(),
            });
        }
        Self {
            devices,
            pets,
            file: vec!["sol|sun".into(), "mar|sea".into()],
            time: START,
            count: 0,
        }
    }

    /// A backup of a device. The first has its file in it.
    fn backup(&mut self, at: usize) -> Vec<u8> {
        self.follow_file(at);
        backup(&mut self.devices[at].library)
    }

    /// Has the first device's file in its library, as the program does before a backup or a merge.
    fn follow_file(&self, at: usize) {
        if at == 0 {
            self.devices[0].library.follow_file("Sky", &file(self.file.join("\n"))).unwrap();
        }
    }

    /// Lets some time pass, and has a device do one thing.
    fn step(&mut self, at: usize, what: u8, which: Index, hours: i64) {
        self.time += hours * 3600;
        self.count += 1;
        TIME.set(self.time + self.devices[at].clock_error);
        match what {
            0..=5 => self.review(at, what, which),
            6..=11 => self.devices[at].change_list(self.pets, what - 6, which, self.count),
            12 => {
                let device = &mut self.devices[at];
                if let Some((graded, number)) = device.undoable.pop() {
                    device.library.store.undo(&graded).unwrap();
                    device.known.undone.insert(number);
                }
            }
            13 => self.file.push(format!("word{0}|meaning{0}", self.count)),
            14 => which.get_mut(&mut self.file).push('s'),
            _ => self.merge(at, (at + 1 + which.index(2)) % 3),
        }
        self.devices[at].check(self.pets);
    }

    /// Reviews a card, raises its grade or suspends it.
    fn review(&mut self, at: usize, what: u8, which: Index) {
        let of_file = what == 0;
        self.follow_file(if of_file { at } else { 1 });
        let device = &mut self.devices[at];
        let library = &mut device.library;
        let loaded = match library.named("Sky").unwrap() {
            _ if of_file && at == 0 => file(self.file.join("\n")),
            Some(sky) if of_file => library.list(sky).unwrap().loaded(),
            _ => library.list(self.pets).unwrap().loaded(),
        };
        if loaded.deck.is_empty() {
            return;
        }
        let now = (library.clock)();
        let card = which.index(loaded.deck.len());
        let id = library.store.study(&loaded, now, &|_, _| {}).unwrap().ids[card];
        let asking = Asking { loaded: &loaded, card, id, reviews: u32::MAX };
        if what == 1 {
            return library.store.suspend(asking, which.index(7) < 4).unwrap();
        }
        let retention = Some(0.8).filter(|_| what == 2);
        let mut graded = library
            .store
            .grade(asking, Played::of(&right(&loaded, card)), Grade::Good, retention, now)
            .unwrap()
            .unwrap();
        let kept_id =
            library
                .db()
                .query_row("SELECT kept_id FROM cards WHERE id = ?", [id], |row| row.get(0));
        device.known.reviews.insert(self.count, kept_id.unwrap());
        if what == 3 {
            // Another device gets the round before its grade is raised.
            self.merge((at + 1) % 3, at);
            graded =
                self.devices[at].library.store.regrade(&graded, Grade::Easy, Some("also")).unwrap();
        }
        self.devices[at].undoable.push((graded, self.count));
    }

    /// Has a device merge a backup of another.
    fn merge(&mut self, at: usize, from: usize) {
        let bytes = self.backup(from);
        let Known { reviews, undone, edits, overwritten } = self.devices[from].known.clone();
        self.follow_file(at);
        let device = &mut self.devices[at];
        merge(&mut device.library, &bytes);
        device.known.reviews.extend(reviews);
        device.known.undone.extend(undone);
        device.known.edits.extend(edits);
        device.known.overwritten.extend(overwritten);
    }
}

impl Device {
    /// Edits, adds or deletes a card, removes the list, or undoes its last change.
    fn change_list(&mut self, id: ListId, what: u8, which: Index, number: u32) {
        let library = &self.library;
        let before = library.list(id).unwrap();
        let clue = format!("clue{number}");
        let card = |answer: &str| Card {
            answer: answer.to_owned(),
            clue: Some(clue.clone()),
            ..Card::default()
        };
        let chosen =
            Some(before.len()).filter(|&len| len > 0).map(|len| &before.entries[which.index(len)]);
        let after = match (what, chosen) {
            _ if before.properties.is_removed => Ok(undone(library, id)),
            (0 | 1, Some(entry)) => {
                self.known.edits.insert(clue.clone(), entry.id);
                library.change(id, ChangeKind::Edit, |list| {
                    list.edit(entry.id, card(&entry.card().answer))
                })
            }
            (2, Some(entry)) => library.change(id, ChangeKind::Delete, |list| {
                list.delete(&[entry.id].into());
                Ok(())
            }),
            (3, _) => library.remove(id),
            (4, _) if library.last_change(id).unwrap().is_some() => Ok(undone(library, id)),
            _ => {
                library.change(id, ChangeKind::Add, |list| list.add(card(&format!("new{number}"))))
            }
        };
        let after = after.unwrap();
        assert_eq!(after.properties.is_removed, what == 3 && !before.properties.is_removed);
        let Difference { changed, removed, .. } = Difference::between(&before, &after);
        let old = changed.into_iter().map(|(old, _)| old).chain(removed);
        self.known.overwritten.extend(old.filter_map(|card| card.clue));
    }

    /// Checks that each card has had just the reviews that the model says, and that no edit is lost.
    fn check(&self, pets: ListId) {
        let mut expected: BTreeMap<CardId, u32> = BTreeMap::new();
        for (number, &card) in &self.known.reviews {
            if !self.known.undone.contains(number) {
                *expected.entry(card).or_default() += 1;
            }
        }
        for counts in [
            "SELECT card, reviews FROM schedules",
            "SELECT card, count(*) AS reviews FROM rounds GROUP BY card",
        ] {
            let sql = format!("SELECT kept_id, reviews FROM ({counts}) JOIN cards ON id = card");
            let mut query = self.library.db().prepare(&sql).unwrap();
            let found = query.query_map([], |row| row.try_into()).unwrap().map(|row| row.unwrap());
            assert_eq!(found.collect::<BTreeMap<CardId, u32>>(), expected, "{counts}");
        }
        let current =
            self.library.list(pets).unwrap().entries.into_iter().map(|entry| entry.card());
        let others =
            self.library.other_versions(pets).unwrap().into_iter().map(|version| version.other);
        let at_hand: BTreeSet<String> =
            current.chain(others).filter_map(|card| card.clue).collect();
        for clue in self.known.edits.keys().filter(|clue| !self.known.overwritten.contains(*clue)) {
            assert!(at_hand.contains(clue), "{clue} is lost");
        }
    }
}

/// By how much a clock is wrong: not at all, by hours, or by years.
fn clock_error() -> impl Strategy<Value = i64> {
    prop_oneof![Just(0), -DAY..DAY, Just(-START), Just(3000 * DAY)]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn three_devices_lose_nothing_and_agree_whatever_the_order_of_merges(
        clock_errors in [clock_error(), clock_error(), clock_error()],
        steps in prop::collection::vec((0..3usize, 0..19u8, any::<Index>(), 0..40i64), 20..50),
    ) {
        let mut world = World::new(clock_errors);
        for (at, what, which, hours) in steps {
            world.step(at, what, which, hours);
        }
        let backups = [0, 1, 2].map(|at| world.backup(at));
        let mut states = Vec::new();
        for order in [[0, 1, 2], [2, 0, 1], [1, 2, 0]] {
            let mut new = with_clock();
            for at in order {
                merge(&mut new, &backups[at]);
            }
            states.push(state(&new));
        }
        for (at, Device { library, .. }) in world.devices.iter_mut().enumerate() {
            merge(library, &backups[(at + 2) % 3]);
            merge(library, &backups[(at + 1) % 3]);
            states.push(state(library));
            let before = library.store.bytes().unwrap();
            for backup in &backups {
                prop_assert!(merge(library, backup).is_empty());
            }
            prop_assert!(before == library.store.bytes().unwrap(), "a repeat has written something");
        }
        for other in &states[1..] {
            prop_assert_eq!(&states[0], other);
        }
    }
}

#[test]
fn reviews_on_two_devices_give_the_schedule_that_they_would_on_one() {
    let mut apart = World::new([0; 3]);
    let mut together = World::new([0; 3]);
    let mut runner = proptest::test_runner::TestRunner::deterministic();
    let which = any::<Index>().new_tree(&mut runner).unwrap().current();
    for (at, hours) in [(1, 0), (2, 50), (1, 200), (2, 3), (2, 900)] {
        apart.step(at, 4, which, hours);
        together.step(1, 4, which, hours);
    }
    apart.merge(1, 2);
    assert_eq!(state(&apart.devices[1].library), state(&together.devices[1].library));
}

#[test]
fn a_file_that_is_kept_later_on_another_device_does_not_undo_an_edit() {
    let (mut phone, list) = kept(PETS);
    retyped(&phone, &list, "gato | tomcat\nperro | dog").unwrap();
    let mut laptop = Library { clock: || Now::at(START + DAY, 0), ..library() };
    laptop.keep("Pets", &file("vaca|cow\ngato|cat\nperro|dog"), None, &|_, _| {}).unwrap();
    let merged = merge_from(&mut laptop, &mut phone);
    assert_eq!((laptop.lists().unwrap().len(), merged.lists[0].clashes), (1, 0));
    assert_eq!(lines(&laptop.list(list.id).unwrap()), ["gato | tomcat", "perro | dog"]);
}

#[test]
fn two_lists_of_one_name_are_told_apart_alike_on_both_devices() {
    let (mut phone, _) = kept("gato|cat");
    let mut laptop = Library { clock: || Now::at(START + DAY, 0), ..library() };
    laptop.keep("pets", &file("perro|dog"), None, &|_, _| {}).unwrap();
    assert_eq!(merge_from(&mut phone, &mut laptop).lists[0].name, "pets (2)");
    assert_eq!(merge_from(&mut laptop, &mut phone).lists[1].name, "pets (2)");
    assert_eq!(state(&phone), state(&laptop));
    assert_eq!(
        lines(&laptop.list(laptop.named("PETS (2)").unwrap().unwrap()).unwrap()),
        ["perro | dog"]
    );
}

#[test]
fn a_card_that_is_added_on_two_devices_is_one_card() {
    let (mut phone, list) = kept("gato|cat");
    let mut laptop = Library { clock: || Now::at(START + DAY, 0), ..library() };
    merge_from(&mut laptop, &mut phone);
    for device in [&phone, &laptop] {
        retyped(device, &list, "gato | cat\npan | bread").unwrap();
    }
    assert!(merge_from(&mut phone, &mut laptop).is_empty());
    assert_eq!(lines(&phone.list(list.id).unwrap()), ["gato | cat", "pan | bread"]);
}

/// A laptop and a phone that have kept nearly the same list apart and then met, and those two lists.
fn with_twins() -> (Library, Library, List, List) {
    let (mut laptop, first) = kept("pan|bread\nagua|water\nleche|milk");
    let mut phone = Library { clock: || Now::at(START + DAY, 0), ..library() };
    let words = file("pan|bread\nagua|water\nsal|salt\narroz|rice");
    let second = phone.keep("Food", &words, None, &|_, _| {}).unwrap().0;
    merge_from(&mut laptop, &mut phone);
    merge_from(&mut phone, &mut laptop);
    (laptop, phone, first, second)
}

#[test]
fn a_join_on_one_device_and_a_removal_on_the_other_leave_one_list() {
    let (mut laptop, mut phone, first, second) = with_twins();
    laptop.join_lists([first.id, second.id]).unwrap();
    laptop.erase(second.id).unwrap();
    phone.remove(first.id).unwrap();
    retyped(&phone, &second, "pan | bread\nagua | water\nsal | salt\narroz | rice\nvino | wine")
        .unwrap();
    let backups = [backup(&mut laptop), backup(&mut phone)];
    merge(&mut laptop, &backups[1]);
    merge(&mut phone, &backups[0]);
    assert_eq!(state(&phone), state(&laptop));
    let list = phone.list(first.id).unwrap();
    assert_eq!((list.properties.is_removed, list.len()), (false, 6));

    // A removal that is made with knowledge of the join stands.
    phone.remove(first.id).unwrap();
    merge_from(&mut laptop, &mut phone);
    assert!(laptop.lists().unwrap().iter().all(|list| list.properties.is_removed));
}

#[test]
fn a_joined_list_gets_what_is_done_to_either_before_the_devices_meet() {
    for joins_too in [false, true] {
        let (mut laptop, mut phone, first, second) = with_twins();
        let joined = laptop.join_lists([first.id, second.id]).unwrap();
        retyped(&laptop, &joined, "pan | bread\nagua | water\nleche | milk\nsal | table salt")
            .unwrap();
        retyped(&phone, &second, "pan | loaf\nagua | water\nsal | salt\narroz | rice\nvino | wine")
            .unwrap();
        if joins_too {
            phone.join_lists([second.id, first.id]).unwrap();
        }
        assert!(merge_from(&mut laptop, &mut phone).lists.iter().all(|list| list.clashes == 0));
        merge_from(&mut phone, &mut laptop);
        assert_eq!(state(&phone), state(&laptop));
        let mut cards = lines(&phone.list(first.id).unwrap());
        cards.sort();
        assert_eq!(
            cards,
            ["agua | water", "leche | milk", "pan | loaf", "sal | table salt", "vino | wine"]
        );
        assert!(merge_from(&mut laptop, &mut phone).is_empty());
    }
}

#[test]
fn to_undo_a_change_leaves_what_another_device_did_to_other_cards() {
    let (mut phone, list) = kept("gato|cat\nperro|dog");
    let mut laptop = Library { clock: || Now::at(START + DAY, 0), ..library() };
    merge_from(&mut laptop, &mut phone);
    retyped(&phone, &list, "gato | tomcat\nperro | dog").unwrap();
    retyped(&laptop, &list, "gato | cat\nperro | hound").unwrap();
    phone.clock = || Now::at(START + 2 * DAY, 0);
    undone(&phone, list.id);
    merge_from(&mut phone, &mut laptop);
    assert_eq!(lines(&undone(&phone, list.id)), ["gato | cat", "perro | dog"]);
}
