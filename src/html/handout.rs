//! The page with something to start from: a hand-out's cards, or only a language.

use std::collections::BTreeMap;

use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use super::media::data_address;
use super::{layout, scorm};
use crate::class::{Assignment, Files};
use crate::formats::handout::SLOT;
use crate::formats::link::Link;
use crate::messages::{Messages, text};

/// What the source of a pupil's page is put between, in the whole page.
const PUPILS_PAGE: [&str; 2] = ["<noframes id=\"pupil\">", "</noframes>"];

/// What is put around all that a page shows where scripts do not run.
const WITHOUT_SCRIPTS: [&str; 2] = [r#"<div class="no-script">"#, "</div>"];

/// What a page starts from. It is in the page as JSON.
#[derive(Default, Deserialize, Serialize)]
pub struct Start {
    /// The tag of the interface's language, if it is not the browser's.
    pub interface: Option<String>,
    /// The cards to play at once, if it is a hand-out.
    pub handout: Option<Handout>,
    /// What tells its release from others, if it is on a site.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub release: Option<String>,
}

/// Cards for a pupil to take away.
#[derive(Deserialize, Serialize)]
pub struct Handout {
    /// What a browser keeps a pupil's moves under, and what a hand-in names it by, in hexadecimal.
    pub id: String,
    /// What is played.
    pub assignment: Assignment,
    /// Each picture and sound as an address that holds it, by its name.
    pub media: BTreeMap<String, String>,
    /// Whether it reports its score to a learning platform.
    pub is_scorm: bool,
    /// The address of the site on which its teacher collects, if that is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub site: Option<String>,
}

impl Handout {
    /// A hand-out with an id, of just this assignment and those of some files that it shows.
    pub fn new(id: u64, assignment: Assignment, files: &Files) -> Self {
        let with_address = |name: String| {
            let address = data_address(&name, files.get(&name)?);
            Some((name, address))
        };
        let media = assignment.media().into_iter().filter_map(with_address).collect();
        Self { id: format!("{id:016x}"), assignment, media, is_scorm: false, site: None }
    }

    /// The one that a link holds.
    pub fn of_link(link: Link) -> Self {
        Self::new(link.id(), Assignment::of_link(link), &Files::new())
    }
}

impl Start {
    /// A start in a language, or else in the browser's.
    pub fn new(interface: Option<Messages>, handout: Option<Handout>) -> Self {
        Self {
            interface: interface.map(|messages| messages.tag().to_owned()),
            handout,
            release: None,
        }
    }

    /// The interface's language, if it is not the browser's.
    pub fn messages(&self) -> Option<Messages> {
        self.interface.as_deref().and_then(Messages::tagged)
    }

    /// The `source` of a page, with this to start from.
    pub fn page(&self, source: &str) -> String {
        // With no `<` in it, nothing in a list can end the script that it stands in.
        let json = serde_json::to_string(self).unwrap_or_default().replace('<', "\\u003c");
        let page = filled(source, SLOT, &json);
        let Some(handout) = &self.handout else { return page };
        let messages = self.messages().unwrap_or(Messages::ENGLISH.for_forms());
        filled(
            &page,
            WITHOUT_SCRIPTS,
            &without_scripts(messages, &handout.assignment).into_string(),
        )
    }

    /// The same as a file to hand out: HTML, or a SCORM 1.2 zip.
    pub fn file(&self, source: &str) -> std::io::Result<Vec<u8>> {
        let page = self.page(source);
        let Some(handout) = self.handout.as_ref().filter(|handout| handout.is_scorm) else {
            return Ok(page.into_bytes());
        };
        scorm::package(&handout.id, &handout.assignment.deck_name().name, page)
    }
}

/// The source of a pupil's page, which the whole page holds.
pub fn pupils_page(whole: &str) -> &str {
    let [open, close] = PUPILS_PAGE;
    let inside = whole.split_once(open).and_then(|(_, rest)| rest.split_once(close));
    inside.map_or("", |(page, _)| page.trim_start())
}

/// A page with other content between the first pair of some marks.
fn filled(page: &str, [open, close]: [&str; 2], content: &str) -> String {
    let Some((before, rest)) = page.split_once(open) else { return page.to_owned() };
    let (_, after) = rest.split_once(close).unwrap_or_default();
    [before, open, content, close, after].concat()
}

/// What a hand-out shows where scripts do not run: how to open it, and its words if pupils may look at those.
fn without_scripts(messages: Messages, assignment: &Assignment) -> Markup {
    html! {
        section lang=(messages.tag()) dir=(text!(messages, "interface-direction")) {
            p.note { (text!(messages, "no-script")) }
            h2 { bdi { (assignment.deck_name().name) } }
            @if assignment.may_look {
                ul.words {
                    @for card in assignment.list() {
                        li {
                            strong { (layout::answer(&card.writing, &card.answer)) }
                            @for line in messages.details(&card.details) { " " span dir="auto" { (line) } }
                        }
                    }
                }
            }
        }
    }
}
