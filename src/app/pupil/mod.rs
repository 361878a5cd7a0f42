//! A pupil's page: one assignment, from a hand-out or a link, whose moves are stored.

mod platform;

use maud::{Markup, html};

use super::App;
use super::action::Action;
use super::class_play::{Attempt, Audience, ClassPlay};
use super::device::Device;
use super::preferences::Preferences;
use super::request::{Reply, Request};
use super::screens::frame;
use crate::formats::link::{HOME_PAGE, Link, LinkError};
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
    play: Result<ClassPlay, LinkError>,
    /// Whether any request has come yet.
    has_begun: bool,
}

impl PupilPage {
    /// The page before its first request. Unless it is a hand-out, its cards come with its address.
    pub fn new(start: Start, device: Device) -> Self {
        let interface = start.messages();
        let play = start.handout.map(|handout| ClassPlay::new(handout, Audience::Pupil));
        let code = if play.is_some() { None } else { Some(String::new()) };
        Self {
            device,
            interface,
            link_interface: None,
            code,
            play: play.ok_or(LinkError::Missing),
            has_begun: false,
        }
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
        self.play = link.map(|link| ClassPlay::new(Handout::of_link(link), Audience::Pupil));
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
        let play = match &mut self.play {
            Ok(play) => play,
            Err(error) => return refusal(messages, *error, code),
        };

        let storage = &self.device.storage;
        let key = format!("handout/{}/", play.handout.id);
        play.use_voices(&preferences.voices);
        if let Some(attempt) = &request.platform {
            if !std::mem::replace(&mut self.has_begun, true) {
                play.go_on_from(Attempt::of(
                    platform::moves_to(&play.handout, &attempt.state).unwrap_or_default(),
                ));
            }
        } else if (request.is_reloaded || is_new)
            && let Some(stored) = storage.get_json::<Attempt>(&key)
        {
            play.go_on_from(stored);
        }
        let today = (self.device.clock)().date();
        let was_aside = play.aside().is_some();
        if let Some(address) = address {
            play.show(address.rsplit('?').next().unwrap_or_default());
        } else if !request.fields.is_empty()
            && play.act(action, &request.fields, today)
            && request.platform.is_none()
        {
            storage.put_json(&key, &play.attempt());
        }

        let (mut page, saying) = play.paint(&preferences, today);
        if !code.is_empty() && (play.work().assignment.may_look || !play.is_playing()) {
            page.body = html! { (page.body) (keep_link(messages, code)) };
        }
        if play.handout.is_scorm {
            page.body =
                html! { (platform::notes(messages, request.platform.as_ref())) (page.body) };
        }
        let is_in_game = play.is_playing() && !(is_new && play.work().records.is_empty());
        let aside = play.aside().map(|aside| format!("?{aside}")).unwrap_or_default();
        Reply {
            html: frame::document(messages, page, 0, &[]),
            stays: action.is_none(),
            address: format!("{code}{aside}"),
            is_onward: address.is_none() && !was_aside,
            is_in_game,
            may_reload: is_new && !is_in_game,
            saying,
            report: request.platform.as_ref().map(|_| platform::report(&play.handout, play.work())),
            download: None,
        }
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
