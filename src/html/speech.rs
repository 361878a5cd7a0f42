//! What a device may say, and what stands in for a voice. `speech.js` finds the voice, and shows whichever applies.

use maud::{Markup, html};

use super::layout;
use crate::engine::saying::{Saying, Voice};
use crate::engine::view::Writing;
use crate::messages::{Messages, text};

/// Some buttons that have `texts` said in a voice, one after another. That may also be done `at_once`.
fn spoken(
    messages: Messages,
    texts: &[&str],
    voice: &Voice,
    at_once: bool,
    buttons: Markup,
) -> Markup {
    let language = match voice {
        Voice::Of(tag) => tag,
        Voice::Own => "",
        Voice::Unknown => return Markup::default(),
    };
    html! {
        span.speech data-say=(texts.join("\n")) data-language=(language) data-at-once[at_once]
            data-question=(text!(messages, "remote-voice")) { (buttons) }
    }
}

/// The button that says a word whose round is over, perhaps `at_once`.
pub(super) fn after_verdict(messages: Messages, saying: &Saying, at_once: bool) -> Markup {
    let button = html! { button #hear .say type="button" { (text!(messages, "hear")) } };
    spoken(messages, &[&saying.word], &saying.voice, at_once, button)
}

/// The button that says a word of a list.
pub(super) fn in_list(messages: Messages, saying: &Saying) -> Markup {
    let label = format!("{}: {}", text!(messages, "hear"), saying.word);
    let button = html! { button.say type="button" aria-label=(label) {} };
    spoken(messages, &saying.script(), &saying.voice, false, button)
}

/// A word that is dictated: the buttons that say it or, without a voice, the word to look at and cover.
pub(super) fn dictated(messages: Messages, writing: &Writing, saying: &Saying) -> Markup {
    let buttons = html! {
        button #hear .say type="button" {
            span.unsaid { (text!(messages, "hear")) }
            span.said { (text!(messages, "hear-again")) }
        }
        button.say.slower type="button" { (text!(messages, "hear-slower")) }
    };
    html! {
        (spoken(messages, &saying.script(), &saying.voice, true, buttons))
        div.unheard {
            p.looked { (layout::answer(writing, &saying.word)) }
            details.look {
                summary.button aria-describedby="clues" {
                    span.covered { (text!(messages, "look-at-word")) }
                    span.uncovered { (text!(messages, "cover-word")) }
                }
            }
        }
    }
}

/// What a teacher reads aloud for some words, by their places.
pub fn script(writing: &Writing, words: &[(usize, Saying)]) -> Markup {
    html! {
        ol.dictation.sentences[words.iter().any(|(_, saying)| saying.sentence.is_some())] {
            @for (place, saying) in words {
                li value=(place + 1) {
                    @for part in saying.script() {
                        @if part == saying.word { strong { (layout::answer(writing, part)) } } @else { (layout::answer(writing, part)) }
                        " "
                    }
                }
            }
        }
    }
}
