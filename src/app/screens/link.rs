//! A link to send, project or print, and the question for the site that it leads to.

use maud::{Markup, html};

use super::{frame, parts};
use crate::app::action::Action;
use crate::app::preferences::Preferences;
use crate::class::{Assignment, SentLink};
use crate::formats::link::Site;
use crate::html::fields::Fields;
use crate::html::layout::Page;
use crate::html::qr;
use crate::messages::{Messages, text};

/// The screen of a link that a `form` asked for. It names the site if the teacher has chosen that.
pub fn page(
    preferences: &Preferences,
    link: &SentLink,
    passed_over: &[String],
    form: &Fields,
    chosen_site: Option<&Site>,
) -> Page {
    let messages = preferences.messages;
    let assignment = &link.assignment;
    let name = assignment.deck_name().name;
    let warnings = messages.link_warnings(link);
    let body = html! {
        (heading(messages, assignment))
        (parts::doubt_note(&[&warnings, passed_over].concat()))
        @if !warnings.is_empty() {
            div.actions {
                @if let Some(count @ 1..) = link.fewer {
                    (again(Action::Link, &form.clone().with("rounds", count), text!(messages, "link-fewer", count = count)))
                }
                (again(Action::HandOut, form, text!(messages, "make-hand-out")))
            }
        }
        @if let Some(address) = &link.address {
            (ways_to_send(preferences, address, None))
            p.aside { (text!(messages, "link-holds")) }
        }
        @if let Some(site) = chosen_site { (site_change(messages, site)) }
    };
    Page { title: format!("{} · {name}", text!(messages, "link")), class: "narrow link", body }
}

/// The name of some cards as a heading, with their game and how many they are.
pub fn heading(messages: Messages, assignment: &Assignment) -> Markup {
    html! {
        h1 { bdi { (assignment.deck_name().name) } }
        p.extent {
            (messages.name_with_way(assignment.settings(), &assignment.subject())) " · "
            (text!(messages, "cards", count = assignment.rounds()))
        }
    }
}

/// A link with its QR code, and the buttons that pass it on. Another may take the place of the one that prints.
pub fn ways_to_send(preferences: &Preferences, address: &str, print: Option<Markup>) -> Markup {
    let messages = preferences.messages;
    let code = qr::code(messages, address);
    html! {
        @if let Some(code) = &code {
            (code)
            p.extent { (text!(messages, "scan-to-play")) }
        } @else {
            p.aside { (text!(messages, "link-no-qr")) }
        }
        div.actions {
            (frame::copy_button(messages, text!(messages, "copy-link"), "primary"))
            @if preferences.browser.can_share_links { button #share type="button" { (text!(messages, "share-link")) } }
            @if code.is_some() { (print.unwrap_or(html! { button #print type="button" { (text!(messages, "print")) } })) }
            a.button href=(address) target="_blank" rel="noopener" { (text!(messages, "try-link")) }
        }
        p #result .address dir="ltr" tabindex="0" { (address) }
    }
}

/// The way to change the site that the teacher has chosen.
pub fn site_change(messages: Messages, site: &Site) -> Markup {
    html! { details { summary { (text!(messages, "change-site")) } (site_form(messages, &site.to_string())) } }
}

/// The screen for cards whose only clues are pictures and sounds.
pub fn needs_media(messages: Messages, form: &Fields) -> Page {
    let body = html! {
        p.note { (text!(messages, "link-needs-media")) }
        div.actions { (again(Action::HandOut, form, text!(messages, "make-hand-out"))) }
    };
    frame::titled(text!(messages, "link"), "narrow", body)
}

/// A button that sends the teacher's form again, with another action.
fn again(action: Action, form: &Fields, label: String) -> Markup {
    frame::button(action, &form.without(&["go", "changed"]).pairs(), label, "")
}

/// The question for a site's address.
pub fn site_question(messages: Messages) -> Page {
    let body = html! { p { (text!(messages, "site-how")) } (site_form(messages, "")) };
    frame::titled(text!(messages, "site-question"), "narrow", body)
}

/// The form for that address.
pub fn site_form(messages: Messages, address: &str) -> Markup {
    let field = html! {
        label for="site" { (text!(messages, "field-site")) }
        div.row {
            input #site name="site" value=(address) inputmode="url" dir="ltr" required placeholder="https://"
                autocapitalize="none" autocorrect="off" spellcheck="false" autofocus[address.is_empty()];
            button.primary { (text!(messages, "use-site")) }
        }
    };
    frame::form(Action::SetSite, &[], field)
}
