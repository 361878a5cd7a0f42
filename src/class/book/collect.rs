//! Puts what has been found into the mark book.

use twox_hash::XxHash64;

use super::names::{self, Meaning};
use super::{MarkBook, Result, StoredHandIn};
use crate::class::found::{Found, Trouble};
use crate::class::hand_in::HandIn;
use crate::class::homework::Homework;
use crate::library::{EntryKind, Rank};

/// What came of collecting.
#[derive(Default)]
pub struct Report {
    /// The hand-ins that are new.
    pub collected: Vec<HandIn>,
    /// How many from a room have another name or other marks than before.
    pub corrected: usize,
    /// How many were there already, or were found twice.
    pub repeats: usize,
    /// How many are of pupils who have been deleted for good.
    pub deleted: usize,
    /// Those for homework that is not in the mark book.
    pub for_others: Vec<HandIn>,
    /// The ids of the homework that any of it was for.
    pub homeworks: Vec<u64>,
    /// What was wrong, each with the name of its file if it was in one.
    pub troubles: Vec<(Option<String>, Trouble)>,
}

/// The id of a hand-in. A player in a room has only one, whatever becomes of their name and their marks.
fn id_of(hand_in: &HandIn) -> i64 {
    let identity = match hand_in.player {
        Some(player) => format!("{} {player}", hand_in.homework),
        None => hand_in.code(),
    };
    XxHash64::oneshot(0, identity.as_bytes()) as i64
}

impl MarkBook {
    /// Collects all that was found. Homework that is new goes to the class that is `open`, or else to the one that
    /// has most of its pupils, or else to one with the `usual_name`.
    pub fn collect(&self, found: Found, open: Option<i64>, usual_name: &str) -> Result<Report> {
        let mut report =
            Report { repeats: found.repeats, troubles: found.troubles, ..Report::default() };
        for homework in &found.homeworks {
            if self.homework(homework.id)?.is_none() {
                let class = match open.or(self.likeliest_class(homework, &found.hand_ins)?) {
                    Some(class) => class,
                    None => self.class_named(usual_name)?,
                };
                // The device on which it was set knows its class better. Between two that only found it, chance decides.
                let rank = Rank::Found(self.library.new_id() >> 32);
                self.library.put_entry(
                    EntryKind::Homework,
                    homework.id as i64,
                    class,
                    homework,
                    rank,
                )?;
            }
            report.homeworks.push(homework.id);
        }
        let mut last: Option<Homework> = None;
        for hand_in in found.hand_ins {
            if last.as_ref().is_none_or(|last| last.id != hand_in.homework) {
                last = self.homework(hand_in.homework)?.map(|(_, homework)| homework);
            }
            if last.as_ref().is_some_and(|homework| homework.takes(&hand_in)) {
                report.homeworks.push(hand_in.homework);
                self.file(hand_in, &mut report)?;
            } else {
                report.for_others.push(hand_in);
            }
        }
        report.homeworks.sort_unstable();
        report.homeworks.dedup();
        Ok(report)
    }

    /// Stores a hand-in under its homework, and reports what came of that.
    fn file(&self, hand_in: HandIn, report: &mut Report) -> Result<()> {
        let id = id_of(&hand_in);
        let code = hand_in.code();
        let before =
            self.library.entry::<StoredHandIn>(EntryKind::HandIn, id)?.map(|(_, stored)| stored);
        let earlier = before.as_ref().and_then(|before| HandIn::of_code(&before.code));
        // Only a room gives one hand-in in several versions, and its latest download counts.
        if earlier
            .as_ref()
            .is_some_and(|earlier| *earlier == hand_in || earlier.time > hand_in.time)
        {
            report.repeats += 1;
            return Ok(());
        }
        let stored = StoredHandIn { code };
        let is_stored = self.library.put_entry(
            EntryKind::HandIn,
            id,
            hand_in.homework as i64,
            &stored,
            Rank::Found(hand_in.time),
        )?;
        match earlier {
            _ if !is_stored => report.deleted += 1,
            None => report.collected.push(hand_in),
            Some(earlier) if earlier.name == hand_in.name && earlier.results == hand_in.results => {
                report.repeats += 1
            }
            Some(_) => report.corrected += 1,
        }
        Ok(())
    }

    /// The only class, or else the one whose list has most of those who have handed in some homework, if any has any.
    fn likeliest_class(&self, homework: &Homework, hand_ins: &[HandIn]) -> Result<Option<i64>> {
        let classes = self.classes()?;
        let mut likeliest = if let [(only, _)] = classes[..] { Some(only) } else { None };
        let mut most = 0;
        for (class, _) in classes {
            let members = self.members(class)?;
            let is_listed = |one: &&HandIn| {
                !matches!(names::meaning(one.typed_name(), &members), Meaning::Close(_))
            };
            let count = hand_ins.iter().filter(|one| homework.takes(one)).filter(is_listed).count();
            if count > most {
                most = count;
                likeliest = Some(class);
            }
        }
        Ok(likeliest)
    }
}
