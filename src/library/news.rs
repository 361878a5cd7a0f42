//! What a merge has brought, as the user is told of it.

use hashbrown::HashSet;

use super::difference::Difference;
use super::entries::MarksNews;
use super::error::Result;
use super::file_lists::list_of;
use super::joining::Twin;
use super::list::{List, ListId, Summary};
use super::{Library, log};
use crate::engine::letters::natural_order;
use crate::progress::files::FileDeck;

/// What came in.
#[derive(Default)]
pub struct Merged {
    /// How many rounds.
    pub rounds: usize,
    /// How many cards got another schedule, or were suspended or restored.
    pub cards: usize,
    /// Each list that is new or has changed, in the order of their names.
    pub lists: Vec<ListNews>,
    /// Whether the settings have changed.
    pub has_settings: bool,
    /// What has become of the mark book.
    pub marks: MarksNews,
    /// How many Anki packages.
    pub packages: usize,
    /// The names of the lists whose packages neither side has.
    pub without_media: Vec<String>,
}

impl Merged {
    /// Whether nothing did.
    pub fn is_empty(&self) -> bool {
        let has_other = self.has_settings || self.marks.has_changed;
        self.rounds + self.cards + self.packages == 0 && self.lists.is_empty() && !has_other
    }
}

/// What a merge did to one list.
pub struct ListNews {
    /// Its id.
    pub id: ListId,
    /// Its name.
    pub name: String,
    /// What happened to it.
    pub news: News,
    /// How many more of its cards have an edit that lost to another device's.
    pub clashes: usize,
    /// The file here that it stood for unseen, and now differs from.
    pub file: Option<String>,
    /// If it is new, the list that has nearly its cards.
    pub twin: Option<Twin>,
}

impl ListNews {
    /// That something has happened to a list, and no more.
    fn new(id: ListId, name: String, news: News) -> Self {
        Self { id, name, news, clashes: 0, file: None, twin: None }
    }
}

/// What can happen to a list.
pub enum News {
    /// It is new, with this many cards.
    New(usize),
    /// It has changed, and may have had another name.
    Changed { difference: Difference, old_name: Option<String> },
    /// It has been removed, or has come in as a removed list.
    Removed,
    /// It has been joined to another list.
    Joined,
    /// It has been put back.
    PutBack,
}

/// A list that a merge will touch, as it was.
pub struct Before {
    /// Its id.
    pub id: ListId,
    list: Option<List>,
    /// The cards and stamps of its edits that had lost.
    lost: HashSet<(i64, i64)>,
}

impl Library {
    /// Shows the lists whose files are gone, as new ones, so that all that is due can be asked.
    fn show_lists_of_gone_files(&self, lists: &mut Vec<ListNews>) -> Result<()> {
        for deck in self.store.file_decks()? {
            if let Some(id) =
                list_of(&deck).filter(|_| deck.hides_list && !self.store.has_file(&deck.address))
            {
                self.store.show_list(&id.to_string())?;
                let news = News::New(self.card_count(id)?);
                lists.push(ListNews::new(id, deck.name, news));
            }
        }
        Ok(())
    }

    /// Each list of which the attached database has a row that we lack.
    pub(super) fn lists_with_new_rows(&self) -> Result<Vec<Before>> {
        let sql = include_str!("lists-with-new-rows.sql");
        let ids: rusqlite::Result<Vec<i64>> =
            self.db().prepare(sql)?.query_map([], |row| row.get(0))?.collect();
        let mut lists = Vec::new();
        for id in ids?.into_iter().map(ListId) {
            let lost = self.lost_edits(id)?;
            lists.push(Before { id, list: log::read(self.db(), id)?, lost });
        }
        Ok(lists)
    }

    /// The card and the stamp of each edit that has lost in a list.
    fn lost_edits(&self, id: ListId) -> Result<HashSet<(i64, i64)>> {
        Ok(self.other_versions(id)?.iter().map(|version| (version.card, version.stamp)).collect())
    }

    /// What has happened to a list, if anything that the user would notice has. One that was hidden is then shown.
    pub(super) fn news(
        &self,
        Before { id, list: before, lost }: Before,
    ) -> Result<Option<ListNews>> {
        let Some(after) = log::read(self.db(), id)? else { return Ok(None) };
        let clashes = self.lost_edits(id)?.difference(&lost).count();
        let is_its_file = |deck: &FileDeck| deck.hides_list && list_of(deck) == Some(id);
        let file = self.store.file_decks()?.into_iter().find(is_its_file).map(|deck| deck.name);
        let mut name = after.properties.name.clone();
        let is_joined = after.properties.is_removed && after.properties.joined_to.is_some();
        let news = match before {
            None if is_joined => return Ok(None),
            None if after.properties.is_removed => News::Removed,
            None => return Ok(Some(ListNews::new(id, name, News::New(after.len())))),
            Some(before) => match (before.properties.is_removed, after.properties.is_removed) {
                (true, true) => return Ok(None),
                (false, true) if is_joined => {
                    name = before.properties.name;
                    News::Joined
                }
                (false, true) => News::Removed,
                (true, false) => News::PutBack,
                (false, false) => {
                    let difference = Difference::between(&before, &after);
                    let is_renamed = before.properties.name != name;
                    let is_changed =
                        is_renamed || before.properties.language != after.properties.language;
                    if difference.is_empty() && clashes == 0 && (file.is_some() || !is_changed) {
                        return Ok(None);
                    }
                    let old_name = Some(before.properties.name).filter(|_| is_renamed);
                    News::Changed { difference, old_name }
                }
            },
        };
        self.store.show_list(&id.to_string())?;
        Ok(Some(ListNews { id, name, news, clashes, file, twin: None }))
    }

    /// Adds to the news of a merge what follows from all of it. These were the lists before.
    pub(super) fn complete_news(
        &self,
        lists: &mut Vec<ListNews>,
        lists_before: Vec<Summary>,
    ) -> Result<()> {
        let new = lists.iter().filter(|list| matches!(list.news, News::New(_))).map(|list| list.id);
        let mut twins = self.twins(new)?;
        for list in lists.iter_mut() {
            list.twin = twins.remove(&list.id);
        }
        self.show_lists_of_gone_files(lists)?;
        // Only now is it known which lists are shown, and so which names need a number.
        let summaries = self.lists()?;
        for news in lists.iter_mut() {
            if let Some(list) =
                summaries.iter().find(|list| list.id == news.id && !list.properties.is_removed)
            {
                news.name.clone_from(&list.properties.name);
            }
        }
        for Summary { id, properties, .. } in lists_before {
            let renamed =
                summaries.iter().find(|now| now.id == id && now.properties.name != properties.name);
            if let Some(now) = renamed.filter(|_| lists.iter().all(|news| news.id != id)) {
                let news = News::Changed {
                    difference: Difference::default(),
                    old_name: Some(properties.name),
                };
                lists.push(ListNews::new(id, now.properties.name.clone(), news));
            }
        }
        lists.sort_by(|a, b| natural_order(&a.name, &b.name));
        Ok(())
    }

    /// Whether a list came from Anki, and its package is not here. An earlier release's history never has one.
    pub(super) fn lacks_package(&self, list: &ListNews) -> Result<bool> {
        let packages = self.list(list.id)?.properties.packages;
        if packages.is_empty() {
            return Ok(matches!(list.news, News::New(_))
                && self.store.is_from_anki(&list.id.to_string())?);
        }
        Ok(packages.iter().any(|package| self.packages.read(package).is_none()))
    }
}
