//! What a teacher says of whose a hand-in is.

use twox_hash::XxHash64;

use super::marks::NOBODY;
use super::names::{self, Member};
use super::{BookError, Class, Collected, MOST_MEMBERS, MarkBook, Result, StoredOwner};
use crate::library::{EntryKind, Rank};

/// What a teacher says of whose a hand-in is.
#[derive(Clone, Copy)]
pub enum Whose {
    /// That of the pupil with this id.
    Pupil(i64),
    /// That of someone who is to be added to the list.
    NewPupil,
    /// That of none of those whom its name may mean.
    NoneOfThem,
}

impl MarkBook {
    /// Takes the teacher's word for whose the hand-in with an id is. Unless the list alone says whom its name means,
    /// or another in its room typed the same, that holds for later ones of the name too. No other hand-in leaves a pupil.
    pub fn identify(&self, class: &Class, id: i64, whose: Whose) -> Result<()> {
        let mut all = class.rows.iter().flat_map(|row| &row.collected);
        let one = all.find(|one| one.id == id).ok_or(BookError::Gone)?;
        let member = match whose {
            Whose::NoneOfThem => return self.rule_out(class, one),
            Whose::Pupil(pupil) => class
                .members
                .iter()
                .find(|member| member.id == pupil)
                .ok_or(BookError::Gone)?
                .clone(),
            Whose::NewPupil if class.members.len() >= MOST_MEMBERS => {
                return Err(BookError::TooManyNames);
            }
            Whose::NewPupil => self.new_member(&one.hand_in.name, &class.members, 0),
        };
        let pupil = member.id;
        if class.namesakes.contains(&id) {
            self.put_member(class.id, &member)?;
        } else {
            self.note_alias(class, member, one)?;
        }
        self.keep_owners(class)?;
        self.give(one, pupil)
    }

    /// Has each pupil keep what was theirs in a class as it was `before` its list changed.
    pub(super) fn keep_owners(&self, before: &Class) -> Result<()> {
        let after = self.class(before.id)?;
        for row in before.rows.iter().filter(|row| row.is_listed) {
            let kept = after.row(row.id).map_or(&[][..], |row| &row.collected);
            for one in row.collected.iter().filter(|one| kept.iter().all(|own| own.id != one.id)) {
                self.give(one, row.id)?;
            }
        }
        Ok(())
    }

    /// Stores that a hand-in is a pupil's.
    fn give(&self, one: &Collected, pupil: i64) -> Result<()> {
        let id = XxHash64::oneshot(0, format!("owner {}", one.id).as_bytes()) as i64;
        let owner = StoredOwner { hand_in: one.id, pupil };
        self.library.put_entry(
            EntryKind::Owner,
            id,
            one.hand_in.homework as i64,
            &owner,
            Rank::Chosen,
        )?;
        Ok(())
    }

    /// Stores that a hand-in is of none of those whom its name may mean.
    fn rule_out(&self, class: &Class, one: &Collected) -> Result<()> {
        let doubt = class.doubts.iter().find(|doubt| doubt.id == one.id);
        if doubt.is_some_and(|doubt| doubt.is_shared) {
            // The next one of that name may still be a pupil's.
            return self.give(one, NOBODY);
        }
        for &at in doubt.iter().flat_map(|doubt| &doubt.candidates) {
            let mut member = class.members[at].clone();
            member.not_aliases.push(names::key(one.hand_in.typed_name()));
            self.put_member(class.id, &member)?;
        }
        Ok(())
    }

    /// Stores a pupil as one who has typed the name of a hand-in. Whoever had it before keeps it only if they have
    /// handed in something else under it.
    fn note_alias(&self, class: &Class, mut member: Member, one: &Collected) -> Result<()> {
        let typed = one.hand_in.typed_name();
        let key = names::key(typed);
        let is_another =
            |own: &Collected| own.id != one.id && names::key(own.hand_in.typed_name()) == key;
        for (other, row) in class.members.iter().zip(&class.rows) {
            if !other.aliases.contains(&key) || row.collected.iter().any(is_another) {
                continue;
            }
            let mut other = other.clone();
            other.aliases.retain(|alias| *alias != key);
            self.put_member(class.id, &other)?;
        }
        member.not_aliases.retain(|other| *other != key);
        if !member.aliases.contains(&key) && !names::is_anyones(typed, &class.members) {
            member.aliases.push(key);
        }
        self.put_member(class.id, &member)
    }
}
