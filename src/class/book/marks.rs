//! A class's marks, all of which follow from its list, its homework and what was handed in.

use hashbrown::{HashMap, HashSet};

use super::names::{self, Meaning, Member};
use crate::class::hand_in::HandIn;
use crate::class::homework::Homework;
use crate::engine::letters::natural_order;

/// The owner of a hand-in that the teacher has said is no pupil's. No pupil has this id.
pub(super) const NOBODY: i64 = 0;

/// A hand-in that has been collected.
pub struct Collected {
    /// Its id in the mark book.
    pub id: i64,
    /// What was handed in.
    pub hand_in: HandIn,
    /// The pupil whose it is, if the teacher has said.
    pub pupil: Option<i64>,
}

/// A pupil, with all that they have handed in.
pub struct Row {
    /// Their id if they are on the list, or else that of their first hand-in.
    pub id: i64,
    /// Their name.
    pub name: String,
    /// Whether they are on the list.
    pub is_listed: bool,
    /// Whether they have left the class.
    pub has_left: bool,
    /// Their hand-ins, the earliest first.
    pub collected: Vec<Collected>,
}

impl Row {
    /// The share of the cards that were right in those of some homework that count, in per cent.
    pub fn average(&self, homeworks: &[Homework]) -> Option<usize> {
        per_cent_right(homeworks.iter().filter_map(|homework| self.first_attempt(homework)))
    }

    /// The one of a homework that counts.
    pub fn first_attempt(&self, homework: &Homework) -> Option<&HandIn> {
        self.attempts(homework).first().copied()
    }

    /// Those of one homework.
    pub fn attempts(&self, homework: &Homework) -> Vec<&HandIn> {
        self.collected.iter().map(|one| &one.hand_in).filter(|one| homework.takes(one)).collect()
    }
}

/// A name that was typed, and is not surely anyone's.
pub struct Doubt {
    /// The id of a hand-in that has it.
    pub id: i64,
    /// That hand-in.
    pub hand_in: HandIn,
    /// The places on the list of those whose it may be.
    pub candidates: Vec<usize>,
    /// Whether they all have that name, so that an answer holds only for this hand-in.
    pub is_shared: bool,
}

/// A class, with its marks.
pub struct Class {
    /// Its id.
    pub id: i64,
    /// Its name.
    pub name: String,
    /// Its list of names.
    pub members: Vec<Member>,
    /// Its homework, the earliest first.
    pub homeworks: Vec<Homework>,
    /// Each pupil on its list, and then each other name that has been handed in.
    pub rows: Vec<Row>,
    /// The names to ask the teacher about.
    pub doubts: Vec<Doubt>,
    /// The ids of the hand-ins of those who typed the same name as another in their room.
    pub(super) namesakes: HashSet<i64>,
}

impl Class {
    /// A class in which each hand-in has gone to its pupil.
    pub(super) fn new(
        id: i64,
        name: String,
        members: Vec<Member>,
        homeworks: Vec<Homework>,
        mut collected: Vec<Collected>,
    ) -> Self {
        let row = |id, name: &str, is_listed| Row {
            id,
            name: name.to_owned(),
            is_listed,
            has_left: false,
            collected: Vec::new(),
        };
        let mut rows: Vec<Row> = members
            .iter()
            .map(|member| Row { has_left: member.has_left, ..row(member.id, &member.name, true) })
            .collect();
        let mut doubts = Vec::new();
        let mut meanings: HashMap<String, Meaning> = HashMap::new();
        let mut unlisted: HashMap<String, usize> = HashMap::new();
        collected.sort_by_key(|one| (one.hand_in.time, one.hand_in.restarts, one.id));
        let namesakes = namesakes(&collected);
        for one in collected {
            let typed = one.hand_in.typed_name();
            let meaning = match members.iter().position(|member| Some(member.id) == one.pupil) {
                Some(said) => &Meaning::One(said),
                None if one.pupil == Some(NOBODY) => &Meaning::Close(Vec::new()),
                None if namesakes.contains(&one.id) => &names::shared_meaning(typed, &members),
                None => {
                    meanings.entry_ref(typed).or_insert_with(|| names::meaning(typed, &members))
                }
            };
            let (candidates, is_shared) = match meaning {
                Meaning::One(at) => {
                    rows[*at].collected.push(one);
                    continue;
                }
                Meaning::Shared(candidates) => (candidates.clone(), true),
                Meaning::Close(candidates) => (candidates.clone(), false),
            };
            let at = *unlisted.entry(one.hand_in.name.to_lowercase()).or_insert(rows.len());
            let is_new_name = at == rows.len();
            if is_new_name {
                rows.push(row(one.id, &one.hand_in.name, false));
            }
            if is_shared || (is_new_name && !candidates.is_empty()) {
                doubts.push(Doubt {
                    id: one.id,
                    hand_in: one.hand_in.clone(),
                    candidates,
                    is_shared,
                });
            }
            rows[at].collected.push(one);
        }
        rows[members.len()..].sort_by(|a, b| natural_order(&a.name, &b.name));
        Self { id, name, members, homeworks, rows, doubts, namesakes }
    }

    /// A class that is in no mark book, and has no list: only one homework, and the hand-ins for it.
    pub fn of_one(homework: Homework, hand_ins: Vec<HandIn>) -> Self {
        let collected =
            hand_ins.into_iter().map(|hand_in| Collected { id: 0, hand_in, pupil: None });
        Self::new(0, String::new(), Vec::new(), vec![homework], collected.collect())
    }

    /// Its homework with an id.
    pub fn homework(&self, id: u64) -> Option<&Homework> {
        self.homeworks.iter().find(|homework| homework.id == id)
    }

    /// Its pupil with an id. One who is not on the list is found by that of any of their hand-ins.
    pub fn row(&self, id: i64) -> Option<&Row> {
        self.rows.iter().find(|row| row.id == id || row.collected.iter().any(|one| one.id == id))
    }

    /// Those who have handed in some homework.
    pub fn handed_in(&self, homework: &Homework) -> Vec<&Row> {
        self.rows.iter().filter(|row| !row.attempts(homework).is_empty()).collect()
    }

    /// Those on the list who have not, and have not left the class.
    pub fn not_handed_in(&self, homework: &Homework) -> Vec<&Row> {
        let present = self.rows.iter().filter(|row| row.is_listed && !row.has_left);
        present.filter(|row| row.attempts(homework).is_empty()).collect()
    }

    /// The share of the cards of some homework that were right at the first attempts, in per cent.
    pub fn average(&self, homework: &Homework) -> Option<usize> {
        per_cent_right(self.rows.iter().filter_map(|row| row.first_attempt(homework)))
    }
}

/// The ids of those of some hand-ins whose name was typed by another player in the same room.
fn namesakes(collected: &[Collected]) -> HashSet<i64> {
    let mut by_name: HashMap<(u64, String), Vec<i64>> = HashMap::new();
    for Collected { id, hand_in, .. } in collected.iter().filter(|one| one.hand_in.player.is_some())
    {
        by_name
            .entry((hand_in.homework, hand_in.typed_name().to_lowercase()))
            .or_default()
            .push(*id);
    }
    by_name.into_values().filter(|ids| ids.len() > 1).flatten().collect()
}

/// The share of all the cards of some hand-ins that were right, in per cent, if there are any.
fn per_cent_right<'h>(hand_ins: impl Iterator<Item = &'h HandIn>) -> Option<usize> {
    let mut right = 0;
    let mut cards = 0;
    for hand_in in hand_ins {
        right += hand_in.right();
        cards += hand_in.results.len();
    }
    (right * 100 + cards / 2).checked_div(cards)
}
