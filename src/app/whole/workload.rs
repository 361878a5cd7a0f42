//! How many cards each list has for today. Limits, siblings and missed cards all bear on that, so it takes lining
//! up a review, which is too slow to do for every screen. The counts are stored with what they follow from.

use serde::{Deserialize, Serialize};

use super::WholePage;
use crate::app::screens::parts::Workload;
use crate::decks::{BUILTIN, KEPT};
use crate::library::ListId;
use crate::progress::day::Day;
use crate::progress::study::Studied;
use crate::session::{Closing, ReviewDecks, ReviewOptions, Session, Subject, for_dictation};

/// What starts the key of a list's counts.
const WORKLOAD: &str = "workload/";

/// All that a list's counts follow from.
#[derive(Deserialize, PartialEq, Serialize)]
struct Basis {
    day: Day,
    due: usize,
    standing: i64,
    /// The stamp of its last change, if it is a kept list.
    change: Option<i64>,
}

impl WholePage {
    /// The address of each list that is here and has been reviewed, with what it has for today.
    pub(super) fn workloads(&self) -> Vec<(String, Workload)> {
        self.workloads_of(|_| true)
    }

    /// The same for the lists whose addresses are `wanted`.
    pub(super) fn workloads_of(&self, wanted: impl Fn(&str) -> bool) -> Vec<(String, Workload)> {
        let now = (self.device.clock)();
        let studied = self.memory.environment().saver.read(|store| store.studied(now));
        let is_here = |address: &str| address.starts_with(BUILTIN) || address.starts_with(KEPT);
        let lists = studied
            .into_iter()
            .flatten()
            .filter(|one| is_here(&one.address) && wanted(&one.address));
        lists.map(|list| (list.address.clone(), self.workload(&list))).collect()
    }

    /// What one list has for today.
    fn workload(&self, list: &Studied) -> Workload {
        let last_change = |id| self.existing_library()?.last_change(id).ok()?;
        let change = ListId::at(&list.address).and_then(last_change).map(|change| change.stamp);
        let basis = Basis { day: list.today, due: list.due, standing: list.standing, change };
        let key = format!("{WORKLOAD}{}", list.address);
        if let Some((stored, workload)) = self.device.storage.get_json::<(Basis, Workload)>(&key)
            && stored == basis
        {
            return workload;
        }
        let workload = self.count(&list.address).unwrap_or_default();
        self.device.storage.put_json(&key, &(basis, workload));
        workload
    }

    /// Lines up a review of the list at an address, to count its cards.
    fn count(&self, address: &str) -> Option<Workload> {
        let list = for_dictation(self.load(address).ok()?);
        let mut options = ReviewOptions::for_screen();
        options.settings.shows_media = !list.packages.is_empty();
        let decks = ReviewDecks::Named(Box::new(list));
        let mut session = Session::review(options, decks, self.memory.environment(), &|_, _| {});
        let Subject::Review { due, new, .. } = session.view().briefing.subject else { return None };
        let Closing::Review(end) = session.closing()? else { return None };
        Some(Workload { due, new, held_back: end.held_back })
    }

    /// Drops the counts of the list at an address.
    pub(super) fn forget_workload(&self, address: &str) {
        self.device.storage.remove(&format!("{WORKLOAD}{address}"));
    }
}
