//! What the browser's voices are asked to say.

use maud::{Markup, html};
use serde::Serialize;

use crate::engine::deck::Deck;
use crate::messages::{Messages, text};
use crate::session::{Phase, Session};

/// A word that the page may say.
#[derive(Serialize)]
pub struct Saying {
    text: String,
    /// The tag of its language.
    language: String,
    /// Whether to say it without being asked.
    at_once: bool,
    /// What to ask before a voice that is not on the device is used.
    question: String,
}

/// The voices that a browser has.
pub struct Voices {
    /// The tag of each one's language.
    pub languages: Vec<String>,
    /// The browser's own language.
    pub browser_language: String,
    /// Whether each word is said after its verdict.
    pub says_words: bool,
}

impl Voices {
    /// The language of a voice that fits a deck. Bare words that name none are taken for the browser's own.
    pub fn language_for(&self, deck: &Deck) -> Option<String> {
        let base = |tag: &str| tag.split(['-', '_']).next().unwrap_or_default().to_lowercase();
        let tag = match deck.marking_rules().tag() {
            Some(tag) => tag,
            None if deck.is_bare() => &self.browser_language,
            None => return None,
        };
        let wanted = base(tag);
        self.languages.iter().map(|tag| base(tag)).find(|own| *own == wanted)
    }

    /// What may be said now in a session, if a voice fits.
    pub fn saying(&self, messages: Messages, session: &Session) -> Option<Saying> {
        let (text, deck) = session.to_say()?;
        let at_once = self.says_words || matches!(session.phase(), Phase::Guessing(_));
        Some(Saying {
            text,
            language: self.language_for(deck)?,
            at_once,
            question: text!(messages, "remote-voice"),
        })
    }
}

/// The button that says the word, if there is one to say.
pub fn button(messages: Messages, saying: Option<&Saying>) -> Markup {
    html! { @if saying.is_some() { p.speech { button #hear type="button" { (text!(messages, "hear")) } } } }
}
