//! The mark book: classes, each with its list of names, its homework and what was handed in for that.
//!
//! It stores only those. Whose a hand-in is, and every mark, is worked out when a class is read.

mod collect;
mod marks;
mod missed;
mod names;
mod register;
mod tables;
mod whose;

pub use collect::Report;
use hashbrown::HashMap;
pub use marks::{Class, Collected, Doubt, Row};
pub use missed::deck_of;
use names::Member;
use serde::{Deserialize, Serialize};
pub use whose::Whose;

use super::hand_in::{HandIn, LONGEST_NAME};
use super::homework::Homework;
use crate::engine::letters::natural_order;
use crate::library::{EntryKind, Library, LibraryError, Rank, TOP};

/// The most names on a class's list.
pub const MOST_MEMBERS: usize = 500;

/// Why the mark book could not do what was asked.
#[derive(Debug)]
pub enum BookError {
    /// Its library failed.
    Library(LibraryError),
    /// The class, the pupil or the homework is not in it.
    Gone,
    /// A name is empty.
    NoName,
    /// This name is too long.
    LongName(String),
    /// Another class has this name.
    NameTaken(String),
    /// A list would be past the limit on names.
    TooManyNames,
}

impl From<LibraryError> for BookError {
    fn from(cause: LibraryError) -> Self {
        Self::Library(cause)
    }
}

/// The result of using the mark book.
type Result<T> = std::result::Result<T, BookError>;

/// A class as it is stored.
#[derive(Deserialize, Serialize)]
struct StoredClass {
    name: String,
}

/// A hand-in as it is stored.
#[derive(Deserialize, Serialize)]
struct StoredHandIn {
    code: String,
}

/// Whose a hand-in is, as that is stored. It is apart from the code, which a room may correct on another device.
#[derive(Deserialize, Serialize)]
struct StoredOwner {
    hand_in: i64,
    pupil: i64,
}

/// The mark book in a library.
pub struct MarkBook {
    /// That library.
    pub library: Library,
}

impl MarkBook {
    /// The id and the name of each class, in the order of their names.
    pub fn classes(&self) -> Result<Vec<(i64, String)>> {
        let stored = self.library.entries::<StoredClass>(EntryKind::Class, TOP)?;
        let mut classes: Vec<_> = stored.into_iter().map(|(id, class)| (id, class.name)).collect();
        classes.sort_by(|(_, a), (_, b)| natural_order(a, b));
        Ok(classes)
    }

    /// A class, with its marks.
    pub fn class(&self, id: i64) -> Result<Class> {
        let (_, StoredClass { name }) =
            self.library.entry(EntryKind::Class, id)?.ok_or(BookError::Gone)?;
        let homeworks = self.homeworks(id)?;
        let mut collected = Vec::new();
        for homework in &homeworks {
            let parent = homework.id as i64;
            let owners = self.library.entries::<StoredOwner>(EntryKind::Owner, parent)?;
            for (id, StoredHandIn { code }) in self.library.entries(EntryKind::HandIn, parent)? {
                let pupil = owners
                    .iter()
                    .find(|(_, owner)| owner.hand_in == id)
                    .map(|(_, owner)| owner.pupil);
                let hand_in = HandIn::of_code(&code).filter(|hand_in| homework.takes(hand_in));
                collected.extend(hand_in.map(|hand_in| Collected { id, hand_in, pupil }));
            }
        }
        Ok(Class::new(id, name, self.members(id)?, homeworks, collected))
    }

    /// The list of a class.
    pub fn members(&self, class: i64) -> Result<Vec<Member>> {
        let mut members: Vec<Member> = Vec::new();
        for (id, member) in self.library.entries::<Member>(EntryKind::Pupil, class)? {
            members.push(Member { id, ..member });
        }
        members.sort_by_key(|member| (member.place, member.id));
        Ok(members)
    }

    /// The homework of a class, the earliest first.
    pub fn homeworks(&self, class: i64) -> Result<Vec<Homework>> {
        let stored = self.library.entries::<Homework>(EntryKind::Homework, class)?;
        let mut homeworks: Vec<Homework> =
            stored.into_iter().map(|(_, homework)| homework).filter(Homework::is_sound).collect();
        homeworks.sort_by(|a, b| {
            a.time.cmp(&b.time).then_with(|| natural_order(&a.title(), &b.title()))
        });
        let mut counts: HashMap<String, usize> = HashMap::new();
        for homework in &mut homeworks {
            let count = counts.entry(homework.title()).or_default();
            homework.earlier_of_name = *count;
            *count += 1;
        }
        Ok(homeworks)
    }

    /// The homework with an id, and the id of its class.
    pub fn homework(&self, id: u64) -> Result<Option<(i64, Homework)>> {
        let entry = self.library.entry::<Homework>(EntryKind::Homework, id as i64)?;
        Ok(entry.filter(|(_, homework)| homework.is_sound()))
    }

    /// The id of the class of a name, in any letter case. It is added if there is none.
    pub fn class_named(&self, name: &str) -> Result<i64> {
        if let Some(id) = self.find_class(name)? {
            return Ok(id);
        }
        let id = self.library.new_id();
        self.put_class(id, name)?;
        Ok(id)
    }

    /// The same, if there is one.
    fn find_class(&self, name: &str) -> Result<Option<i64>> {
        let mut classes = self.classes()?.into_iter();
        Ok(classes.find(|(_, own)| own.to_lowercase() == name.to_lowercase()).map(|(id, _)| id))
    }

    /// Renames a class.
    pub fn rename_class(&self, id: i64, name: &str) -> Result<()> {
        self.library.entry::<StoredClass>(EntryKind::Class, id)?.ok_or(BookError::Gone)?;
        if self.find_class(name)?.is_some_and(|other| other != id) {
            return Err(BookError::NameTaken(name.to_owned()));
        }
        self.put_class(id, name)
    }

    /// Stores a class.
    fn put_class(&self, id: i64, name: &str) -> Result<()> {
        self.library.put_entry(
            EntryKind::Class,
            id,
            TOP,
            &StoredClass { name: checked(name)? },
            Rank::Chosen,
        )?;
        Ok(())
    }

    /// Adds some names to the list of a class, but for those that it has, and says how many that was.
    pub fn add_names(&self, class: i64, names: Vec<String>) -> Result<usize> {
        let before = self.class(class)?;
        let members = &before.members;
        let mut present: Vec<String> =
            members.iter().map(|member| names::unnumbered(&member.name)).collect();
        let mut new = Vec::new();
        for name in names {
            // Two pupils may have one name, so each on the list stands for only one that is pasted.
            match present.iter().position(|own| *own == names::unnumbered(&name)) {
                Some(at) => drop(present.swap_remove(at)),
                None => new.push(name),
            }
        }
        if members.len() + new.len() > MOST_MEMBERS {
            return Err(BookError::TooManyNames);
        }
        for (number, name) in new.iter().enumerate() {
            self.put_member(class, &self.new_member(name, members, number))?;
        }
        self.keep_owners(&before)?;
        Ok(new.len())
    }

    /// A pupil who comes after those on a list, and after a number of others who are new.
    fn new_member(&self, name: &str, members: &[Member], number: usize) -> Member {
        let place = members.last().map_or(0, |last| last.place).saturating_add(number + 1);
        Member { id: self.library.new_id(), name: name.to_owned(), place, ..Member::default() }
    }

    /// Stores a pupil of a class.
    fn put_member(&self, class: i64, member: &Member) -> Result<()> {
        self.library.put_entry(EntryKind::Pupil, member.id, class, member, Rank::Chosen)?;
        Ok(())
    }

    /// Gives a pupil on a list a name, and says whether they have left. What they have handed in stays theirs.
    pub fn save_pupil(&self, class: &Class, id: i64, name: &str, has_left: bool) -> Result<()> {
        let member = class.members.iter().find(|member| member.id == id).ok_or(BookError::Gone)?;
        self.put_member(class.id, &Member { name: checked(name)?, has_left, ..member.clone() })?;
        self.keep_owners(class)
    }

    /// Gives a class some homework, which is moved if another has it.
    pub fn set(&self, class: i64, homework: &Homework) -> Result<()> {
        self.library.entry::<StoredClass>(EntryKind::Class, class)?.ok_or(BookError::Gone)?;
        self.library.put_entry(
            EntryKind::Homework,
            homework.id as i64,
            class,
            homework,
            Rank::Chosen,
        )?;
        Ok(())
    }

    /// Deletes a pupil for good, with all that they have handed in.
    pub fn delete_pupil(&self, class: &Class, id: i64) -> Result<()> {
        let row = class.row(id).ok_or(BookError::Gone)?;
        let keys: Vec<String> =
            row.collected.iter().map(|one| names::key(one.hand_in.typed_name())).collect();
        for member in class
            .members
            .iter()
            .filter(|member| member.not_aliases.iter().any(|other| keys.contains(other)))
        {
            let not_aliases =
                member.not_aliases.iter().filter(|other| !keys.contains(other)).cloned().collect();
            self.put_member(class.id, &Member { not_aliases, ..member.clone() })?;
        }
        for one in &row.collected {
            self.library.delete_entry(EntryKind::HandIn, one.id)?;
        }
        Ok(self.library.delete_entry(EntryKind::Pupil, row.id)?)
    }

    /// Deletes a class's list of names. Each hand-in stays, under the name that was typed.
    pub fn delete_names(&self, class: i64) -> Result<()> {
        for member in self.members(class)? {
            self.library.delete_entry(EntryKind::Pupil, member.id)?;
        }
        Ok(())
    }

    /// Deletes one hand-in for good.
    pub fn delete_hand_in(&self, id: i64) -> Result<()> {
        Ok(self.library.delete_entry(EntryKind::HandIn, id)?)
    }

    /// Deletes some homework, with all that was handed in for it.
    pub fn delete_homework(&self, id: u64) -> Result<()> {
        Ok(self.library.delete_entry(EntryKind::Homework, id as i64)?)
    }

    /// Deletes a class for good, with all that it has.
    pub fn delete_class(&self, id: i64) -> Result<()> {
        Ok(self.library.delete_entry(EntryKind::Class, id)?)
    }
}

/// The names in pasted text, unless any is too long or there are too many.
pub fn pasted_names(text: &str) -> Result<Vec<String>> {
    let names = register::names_in(text);
    if names.len() > MOST_MEMBERS {
        return Err(BookError::TooManyNames);
    }
    names.iter().map(|name| checked(name)).collect()
}

/// A name, unless it is empty or too long.
fn checked(name: &str) -> Result<String> {
    match name.chars().count() {
        0 => Err(BookError::NoName),
        1..=LONGEST_NAME => Ok(name.to_owned()),
        _ => Err(BookError::LongName(name.chars().take(LONGEST_NAME).collect())),
    }
}
