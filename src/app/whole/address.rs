//! The address of each screen, such as `cards?list=…&page=2`, and the way from an address to its screen.
//!
//! Anyone can send a player to an address, so none changes a list or a result. At most it starts a game,
//! leaves a link's cards waiting to be kept, or collects the hand-ins that it holds.

use serde::{Deserialize, Serialize};

use super::homework::homework_in;
use super::{Route, WholePage};
use crate::app::action::Action;
use crate::app::choice::Choice;
use crate::app::editor::Editor;
use crate::app::error::PageError;
use crate::app::saved_game::SavedGame;
use crate::app::screens::frame::Note;
use crate::app::screens::marks::Place;
use crate::html::fields::Fields;
use crate::library::ListId;
use crate::messages::text;

/// What an address starts with.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Screen {
    Home,
    Together,
    List,
    Teacher,
    Link,
    /// The preview of the cards of a link, which then has the address of a draft.
    Keep,
    Manage,
    ToAnki,
    Cards,
    Text,
    Files,
    Reading,
    NameTaken,
    Update,
    Stats,
    ReviewSettings,
    Suspended,
    Backups,
    Merged,
    Versions,
    Game,
    Mend,
    Marks,
    Send,
    Collect,
}

impl std::fmt::Display for Screen {
    /// Writes its name in an address.
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.serialize(formatter)
    }
}

/// The fields that lead back to where the editor is.
fn place_in(editor: &Editor) -> Fields {
    let page = if editor.page > 0 { editor.page.to_string() } else { String::new() };
    Fields::of(editor.choice.fields()).with("search", &editor.search).with("page", page)
}

impl WholePage {
    /// The address of a screen.
    pub(super) fn address(&self, route: &Route) -> String {
        let (screen, fields) = self.address_in_parts(route);
        let query = fields.without(&["go", "changed"]).query();
        if query.is_empty() { screen.to_string() } else { format!("{screen}?{query}") }
    }

    /// The same, before it is written out.
    fn address_in_parts(&self, route: &Route) -> (Screen, Fields) {
        let none = Fields::default;
        let of_choice = |choice: &Choice| Fields::of(choice.fields());
        let of_list = |list: &ListId| none().with("list", list);
        let draft = self.drafts.first().map_or("", |draft| &draft.id);
        let game = none().with("id", self.game_id().unwrap_or_default());
        match route {
            Route::Home => (Screen::Home, none()),
            Route::Together => (Screen::Together, none()),
            Route::List(choice) => (Screen::List, of_choice(choice)),
            Route::Teacher(_, form) => (Screen::Teacher, form.clone()),
            Route::Link(_, form) => (Screen::Link, form.clone()),
            Route::Manage(list) => (Screen::Manage, of_list(list)),
            Route::ToAnki(choice, _) => (Screen::ToAnki, of_choice(choice)),
            Route::Cards(editor) => (Screen::Cards, place_in(editor)),
            Route::Text(editor, _, page) => (Screen::Text, place_in(editor).with("part", page)),
            Route::Drafts => (Screen::Files, none()),
            Route::Reading { .. } => (Screen::Reading, none().with("draft", draft)),
            Route::NameTaken(list) => (Screen::NameTaken, of_list(list).with("draft", draft)),
            Route::Update(list, _) => (Screen::Update, of_list(list).with("draft", draft)),
            Route::Stats(choice) => {
                (Screen::Stats, choice.as_ref().map(of_choice).unwrap_or_default())
            }
            Route::ReviewSettings(choice) => (Screen::ReviewSettings, of_choice(choice)),
            Route::Suspended(choice, search) => (
                Screen::Suspended,
                choice.as_ref().map(of_choice).unwrap_or_default().with("search", search),
            ),
            Route::Backups => (Screen::Backups, none()),
            Route::Merged => (Screen::Merged, none()),
            Route::Versions(list) => (Screen::Versions, of_list(list)),
            Route::Marks(place) => (Screen::Marks, place.fields()),
            Route::Send(homework, choice) => (
                Screen::Send,
                choice.as_ref().map(of_choice).unwrap_or_default().with("homework", homework),
            ),
            Route::Collect(place) => (Screen::Collect, place.fields()),
            Route::Solo => (Screen::Game, game),
            Route::Mend(..) => (Screen::Mend, game),
            Route::Projector => {
                let aside = self.projector.as_ref().and_then(|class| class.play.aside());
                (
                    Screen::Game,
                    game.with("aside", aside.map(|one| one.to_string()).unwrap_or_default()),
                )
            }
            // Its address leads to the screen above, so that nobody comes upon it unawares.
            Route::Question(_) => {
                let (screen, fields) =
                    self.address_in_parts(&self.above(route).unwrap_or(Route::Home));
                (screen, fields.with("asking", "yes"))
            }
        }
    }

    /// Goes to the screen at an address, or to the first one if there is none. The page `has_just_opened`
    /// if it has shown no other.
    pub(super) fn visit(&mut self, address: &str, has_just_opened: bool) -> Result<(), PageError> {
        let (name, query) = address.split_once('?').unwrap_or((address, ""));
        let fields = &Fields::in_query(query);
        let choice = || Choice::in_form(fields).ok_or(PageError::NO_SUCH_LIST);
        let list = || choice()?.kept_list().ok_or(PageError::NO_SUCH_LIST);
        self.route = Route::Home;
        let Some(screen) = Fields::of([("screen", name)]).choice("screen") else {
            // This is the code of a link that has lost the name of its page.
            if address.starts_with(|c: char| c.is_ascii_digit()) {
                return self.keep_link(address);
            }
            return self.start_named_game(Fields::in_query(address));
        };
        match screen {
            Screen::Home => {}
            Screen::Together => self.route = Route::Together,
            Screen::List => self.route = Route::List(choice()?),
            Screen::Teacher => self.show_teacher(choice()?, fields),
            Screen::Link => self.show_link(choice()?, fields)?,
            Screen::Keep => self.keep_link(fields.sent("link").unwrap_or_default())?,
            Screen::Manage => self.route = Route::Manage(list()?),
            Screen::ToAnki => self.route = Route::ToAnki(choice()?, Vec::new()),
            Screen::Cards | Screen::Text => {
                self.show_cards(choice()?);
                self.find(fields);
                if let Screen::Text = screen {
                    self.show_text(&Fields::of([(
                        "page",
                        fields.sent("part").unwrap_or_default(),
                    )]))?;
                }
            }
            Screen::Files | Screen::Reading | Screen::NameTaken | Screen::Update => {
                self.show_draft(fields);
                match (screen, &self.route) {
                    (Screen::Files, _) if !self.drafts.is_empty() => self.route = Route::Drafts,
                    (_, Route::Home) if has_just_opened => {
                        self.notes.push(Note::plain(text!(self.messages, "file-not-kept")));
                    }
                    (Screen::NameTaken, Route::Reading { .. }) => {
                        self.route = Route::NameTaken(list()?)
                    }
                    (Screen::Update, Route::Reading { .. }) => self.compare(list()?, fields)?,
                    _ => {}
                }
            }
            Screen::Stats => self.route = Route::Stats(choice().ok()),
            Screen::ReviewSettings => self.route = Route::ReviewSettings(choice()?),
            Screen::Suspended => self.route = Route::suspended(fields),
            Screen::Merged if self.merged.is_some() => self.route = Route::Merged,
            Screen::Backups | Screen::Merged => self.route = Route::Backups,
            Screen::Versions => self.route = Route::Versions(list()?),
            Screen::Marks => self.route = Route::Marks(self.nearest_page(Place::in_form(fields))),
            Screen::Send => self.route = Route::Send(homework_in(fields)?, choice().ok()),
            Screen::Collect => self.show_collect(fields)?,
            Screen::Game | Screen::Mend => {
                let saved = SavedGame::find(&self.device, fields.sent("id").unwrap_or_default());
                self.resume(saved.ok_or(PageError::NoSuchGame)?)?;
                match (screen, &self.route, &mut self.projector) {
                    (Screen::Mend, Route::Solo, _) => self.show_card_under_review(),
                    (_, Route::Projector, Some(class)) => {
                        class.play.show(fields.sent("aside").unwrap_or_default())
                    }
                    _ => {}
                }
            }
        }
        Ok(())
    }

    /// Starts the game that an address such as `game=puzzle&seed=5` names, if it names one.
    fn start_named_game(&mut self, fields: Fields) -> Result<(), PageError> {
        if fields.has("game") { self.start(&fields.with("go", Action::Play)) } else { Ok(()) }
    }
}
