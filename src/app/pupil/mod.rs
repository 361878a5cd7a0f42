//! A pupil's page: one assignment, from a hand-out or a link, with the work of each pupil who plays it here.

mod hand_in;
mod names;
mod platform;

use maud::{Markup, html};

use super::App;
use super::action::Action;
use super::class_play::{Attempt, Audience, ClassPlay};
use super::device::Device;
use super::preferences::Preferences;
use super::request::{Reply, Request};
use super::screens::frame;
use crate::class::LONGEST_NAME;
use crate::formats::link::{HOME_PAGE, Link, LinkError};
use crate::html::fields::Fields;
use crate::html::handout::{Handout, Start};
use crate::html::layout::Page;
use crate::messages::{Messages, text};

/// The state of a pupil's page.
pub struct PupilPage {
    device: Device,
    /// The language that the page was made in, if it is not the browser's.
    interface: Option<Messages>,
    /// The language that the link asks for, which outranks that.
    link_interface: Option<Messages>,
    /// The code of the link that was opened last. A hand-out has none.
    code: Option<String>,
    desk: Result<Desk, LinkError>,
}

/// An assignment, with whoever is at it.
struct Desk {
    play: ClassPlay,
    /// Their name, or nothing until they have given one.
    name: String,
    /// The action of the screen that covers the game, if one does: the question for a name, or handing in.
    cover: Option<Action>,
    /// Why the last name was refused, if it was.
    alert: Option<String>,
    /// Whether any request has come for it yet.
    has_begun: bool,
}

impl PupilPage {
    /// The page before its first request. Unless it is a hand-out, its cards come with its address.
    pub fn new(start: Start, device: Device) -> Self {
        let interface = start.messages();
        let desk = start.handout.map(Desk::new);
        let code = if desk.is_some() { None } else { Some(String::new()) };
        Self { device, interface, link_interface: None, code, desk: desk.ok_or(LinkError::Missing) }
    }

    /// Takes the cards of the link in an address, and says whether they are others than before.
    fn open_link(&mut self, address: &str) -> bool {
        let code = Link::code_at_start_of(address);
        if self.code.as_deref().is_none_or(|own| own == code) {
            return false;
        }
        let link = Link::unpack(&code);
        self.code = Some(code);
        self.link_interface =
            link.as_ref().ok().and_then(|link| Messages::tagged(link.interface.as_deref()?));
        self.desk = link.map(|link| Desk::new(Handout::of_link(link)));
        true
    }
}

impl App for PupilPage {
    fn handle(&mut self, request: &Request) -> Reply {
        let action = request.fields.choice("go");
        let address = request.text.as_deref().filter(|_| action == Some(Action::Visit));
        let is_new = address.is_some_and(|address| self.open_link(address));
        let preferences =
            Preferences::find(&self.device, self.link_interface.or(self.interface), request);
        let messages = preferences.messages;
        let code = self.code.as_deref().unwrap_or_default();
        let desk = match &mut self.desk {
            Ok(desk) => desk,
            Err(error) => return refusal(messages, *error, code),
        };

        desk.catch_up(&self.device, request);
        let was_aside = desk.aside().is_some();
        if let Some(address) = address {
            desk.show(address.rsplit('?').next().unwrap_or_default());
        } else if !request.fields.is_empty() {
            desk.act(&self.device, messages, action, request);
        }

        let mut page = desk.paint(&self.device, &preferences);
        let play = &desk.play;
        let assignment = &play.work().assignment;
        let may_keep = (assignment.may_look && assignment.homework.is_none()) || !play.is_playing();
        if !code.is_empty() && may_keep && desk.cover.is_none() && !desk.needs_name() {
            page.body = html! { (page.body) (keep_link(messages, code)) };
        }
        if play.handout.is_scorm {
            page.body =
                html! { (platform::notes(messages, request.platform.as_ref())) (page.body) };
        }
        let is_in_game = play.is_playing() && !(is_new && play.work().records.is_empty());
        let aside = desk.aside().map(|aside| format!("?{aside}")).unwrap_or_default();
        Reply {
            html: frame::document(messages, page, 0, &[]),
            stays: action.is_none(),
            address: format!("{code}{aside}"),
            is_onward: address.is_none() && !was_aside,
            is_in_game,
            may_reload: is_new && !is_in_game,
            report: request.platform.as_ref().map(|_| platform::report(&play.handout, play.work())),
            download: None,
        }
    }
}

impl Desk {
    /// A hand-out that nobody is at yet.
    fn new(handout: Handout) -> Self {
        let play = ClassPlay::new(handout, Audience::Pupil);
        Self { play, name: String::new(), cover: None, alert: None, has_begun: false }
    }

    /// Goes on from what a platform holds or the browser has stored, which another tab may have changed.
    fn catch_up(&mut self, device: &Device, request: &Request) {
        let is_first = !std::mem::replace(&mut self.has_begun, true);
        match &request.platform {
            Some(attempt) if is_first => {
                let moves = platform::moves_to(&self.play.handout, &attempt.state);
                self.play.audience = Audience::Learner;
                self.play.go_on_from(Attempt::of(moves.unwrap_or_default()));
            }
            None if is_first || request.is_reloaded => {
                if self.name.is_empty() {
                    self.name = names::last(device, &self.play.handout);
                }
                if let Some(stored) = device.storage.get_json(&self.key()) {
                    self.play.go_on_from(stored);
                }
            }
            _ => {}
        }
    }

    /// The key of this pupil's work.
    fn key(&self) -> String {
        names::work_key(&self.play.handout, &self.name)
    }

    /// Whether nothing can be done until a name is given. Homework needs one to start, and all else to be handed in.
    fn needs_name(&self) -> bool {
        let is_homework = self.play.handout.assignment.homework.is_some();
        let is_wanted = is_homework || self.cover.is_some();
        is_wanted && self.name.is_empty() && self.play.audience == Audience::Pupil
    }

    /// The action that leads from the game to this screen, unless this is the game itself.
    fn aside(&self) -> Option<Action> {
        self.cover.or(self.play.aside())
    }

    /// Goes to the screen of such an action by its name, or else to the game.
    fn show(&mut self, aside: &str) {
        self.play.show(aside);
        self.cover_with(
            [Action::Who, Action::HandIn].into_iter().find(|action| action.to_string() == aside),
        );
    }

    /// Covers the game with the screen of an action, if it has one that may be shown now.
    fn cover_with(&mut self, action: Option<Action>) {
        self.alert = None;
        self.cover = action.filter(|action| match action {
            _ if self.play.audience != Audience::Pupil => false,
            Action::Who => !self.name.is_empty(),
            Action::HandIn => self.play.work().is_finished(),
            _ => false,
        });
    }

    /// Does what a form asks, and stores any move.
    fn act(
        &mut self,
        device: &Device,
        messages: Messages,
        action: Option<Action>,
        request: &Request,
    ) {
        if action == Some(Action::Name) {
            return self.take_name(device, messages, &request.fields);
        }
        self.cover_with(action);
        if self.cover.is_some() || self.needs_name() {
            return;
        }
        if self.play.act(action, &request.fields, (device.clock)().time)
            && request.platform.is_none()
        {
            device.storage.put_json(&self.key(), &self.play.attempt());
        }
    }

    /// Goes to the work of the pupil that a form names. What was played here under no name becomes theirs.
    fn take_name(&mut self, device: &Device, messages: Messages, fields: &Fields) {
        let name = fields.sent("name").unwrap_or_default();
        let has_work = device.storage.size(&names::work_key(&self.play.handout, name)).is_some();
        if name.is_empty() {
            self.alert = Some(text!(messages, "name-empty"));
            return;
        } else if name.chars().count() > LONGEST_NAME {
            self.alert = Some(text!(messages, "name-too-long", limit = LONGEST_NAME));
            return;
        } else if has_work && !fields.has("known") {
            names::offer(device, name);
            self.alert = Some(text!(messages, "name-has-played", name = name));
            return;
        }
        let storage = &device.storage;
        let nameless_key = names::work_key(&self.play.handout, "");
        let was_nameless = self.name.is_empty();
        self.name = names::note(device, &self.play.handout, name);
        if was_nameless && !has_work {
            storage.put_json(&self.key(), &self.play.attempt());
            storage.remove(&nameless_key);
        }
        self.play.go_on_from(storage.get_json(&self.key()).unwrap_or_default());
        self.play.show("");
        self.cover_with(self.cover.filter(|&cover| cover == Action::HandIn));
    }

    /// Paints the screen.
    fn paint(&mut self, device: &Device, preferences: &Preferences) -> Page {
        let messages = preferences.messages;
        // Another tab may have started again.
        if self.cover == Some(Action::HandIn) && !self.play.work().is_finished() {
            self.cover = None;
        }
        if self.needs_name() || self.cover == Some(Action::Who) {
            let alert = self.alert.as_deref();
            return names::page(messages, device, &self.play.handout, alert, self.cover.is_some());
        }
        let mut page = match self.cover {
            Some(_) => hand_in::page(preferences, &self.play, &self.name, (device.clock)()),
            None => self.play.paint(preferences, &self.name),
        };
        if !self.name.is_empty() {
            page.body = html! { (names::change_button(messages, &self.name)) (page.body) };
        }
        page
    }
}

/// The way to the site's whole page, which keeps the cards of a link as a list.
fn keep_link(messages: Messages, code: &str) -> Markup {
    html! { p.keep-link { a href={ (HOME_PAGE) "#keep?link=" (code) } { (text!(messages, "keep-list")) } } }
}

/// The screen that says why the link with a code cannot be played.
fn refusal(messages: Messages, error: LinkError, code: &str) -> Reply {
    let body = html! {
        p.alert role="alert" { (messages.link_error(error)) }
        p { a href=(HOME_PAGE) { (text!(messages, "open-guesswork")) } }
    };
    let page: Page = frame::titled(text!(messages, "link-not-opened"), "narrow", body);
    let html = frame::document(messages, page, 0, &[]);
    Reply { html, address: code.to_owned(), may_reload: true, ..Reply::default() }
}
