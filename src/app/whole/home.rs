//! What the first screen shows.

use super::WholePage;
use crate::app::action::Action;
use crate::app::choice::Choice;
use crate::app::draft::Draft;
use crate::app::last_backup::LastBackup;
use crate::app::saved_game::SavedGame;
use crate::app::screens::home::{Home, Latest};
use crate::app::screens::parts::{Listed, Workload};
use crate::decks::builtin::Builtin;
use crate::library::{Amount, ListId, Summary};

impl WholePage {
    /// Every list, with what the first screen says of it.
    pub(super) fn listed(&self, studied: &[(String, Workload)]) -> Vec<Listed> {
        let lists = self.all_lists();
        let Some(library) = lists.first().and_then(|_| self.library().ok()) else {
            return Vec::new();
        };
        let listed = |Summary { id, properties, .. }| {
            let is_it = |address: &str| ListId::at(address) == Some(id);
            let removal = library.last_change(id).ok().flatten().filter(|_| properties.is_removed);
            Listed {
                id,
                name: properties.name,
                card_count: library.card_count(id).unwrap_or(0),
                workload: Workload::of_all(studied.iter().filter(|(address, _)| is_it(address))),
                removal: removal.map(|change| change.stamp),
            }
        };
        // All that a joined list had is in another.
        let is_joined =
            |list: &Summary| list.properties.is_removed && list.properties.joined_to.is_some();
        lists.into_iter().filter(|list| !is_joined(list)).map(listed).collect()
    }

    /// What the player did last, if there is more of it to play and its lists are among these. Some cards may be `due`.
    fn latest_to_offer(&self, lists: &[Listed], due: usize) -> Option<Latest> {
        let start = self.latest()?;
        let game = SavedGame::started_by(&self.device, &start);
        let is_under_way = game.as_ref().is_some_and(|game| !game.is_finished);
        let has_more = match start.choice("go") {
            Some(Action::Project) => is_under_way,
            // While cards are due, the first screen has a review of those.
            Some(Action::Review) => is_under_way || (game.is_none() && due == 0),
            Some(Action::Daily) => is_under_way || game.is_none(),
            _ => true,
        };
        let name_at = |address: &str| match Builtin::at(address) {
            Some(builtin) => Some(self.messages.builtin_name(builtin)),
            None => {
                let list = lists.iter().find(|list| Some(list.id) == ListId::at(address))?;
                Some(list.name.clone()).filter(|_| list.removal.is_none())
            }
        };
        let mut names = Vec::new();
        if let Some(choice) = Choice::in_form(&start) {
            names = choice.addresses().map(name_at).collect::<Option<_>>()?;
            names.extend(choice.tags().map(String::from));
        }
        has_more.then_some(Latest { start, names, is_under_way })
    }

    /// All that the first screen shows.
    pub(super) fn home(&self) -> Home {
        let studied = self.workloads();
        let lists = self.listed(&studied);
        let due = Workload::of_all(&studied).due;
        let now = (self.device.clock)();
        let last_backup = LastBackup::of(&self.device);
        let amount =
            self.existing_library().and_then(|library| library.amount().ok()).unwrap_or_default();
        Home {
            last_backup: last_backup.date(now),
            needs_backup: last_backup.is_overdue(amount, now),
            has_marks: amount.marks > 0,
            has_saved: amount != Amount::default(),
            latest: self.latest_to_offer(&lists, due),
            due,
            drafts: Draft::stored(&self.device),
            words: self.typed_words(),
            daily: self.todays_daily(None),
            lists,
        }
    }
}
