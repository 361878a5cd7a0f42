//! The dialog in which a player makes the page easy to read and to hear. `comfort.js` stores its fields on the device.

use maud::{Markup, html};

use crate::messages::{Messages, text};

/// One of its lists, with the value and the name of each choice. The first is the usual one.
fn select(name: &str, label: String, choices: &[(&str, String)]) -> Markup {
    html! {
        label for={ "comfort-" (name) } { (label) }
        select id={ "comfort-" (name) } name=(name) data-filled[name == "voice"] {
            @for (value, shown) in choices { option value=(value) { (shown) } }
        }
    }
}

/// The dialog, and the button that opens it.
pub fn dialog(messages: Messages) -> Markup {
    let title = text!(messages, "comfort");
    let levels = |values: &[&'static str]| -> Vec<(&str, String)> {
        values
            .iter()
            .map(|&value| (value, text!(messages, "comfort-level", level = value)))
            .collect()
    };
    let tints = ["none", "cream", "blue", "green", "pink"]
        .map(|tint| (tint, text!(messages, "tint-name", tint = tint)));
    let voices = [("", text!(messages, "voice-best")), ("none", text!(messages, "voice-none"))];
    html! {
        button #comfort-button type="button" aria-label=(title) title=(title) {}
        dialog #comfort aria-label=(title) dir=(text!(messages, "interface-direction")) {
            h2 { (title) }
            div.choices {
                (select("size", text!(messages, "comfort-size"), &levels(&["usual", "large", "larger"])))
                (select("letters", text!(messages, "comfort-letters"), &levels(&["usual", "wide", "wider"])))
                (select("lines", text!(messages, "comfort-lines"), &levels(&["usual", "wide", "wider"])))
                (select("tint", text!(messages, "comfort-tint"), &tints))
            }
            div.choices.needs-voice {
                (select("speed", text!(messages, "comfort-speed"), &levels(&["usual", "slow", "fast"])))
                (select("voice", text!(messages, "comfort-voice"), &voices))
            }
            p.aside { (text!(messages, "comfort-kept")) }
            button.primary type="button" { (text!(messages, "comfort-done")) }
        }
    }
}
