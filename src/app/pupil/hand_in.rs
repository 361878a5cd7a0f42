//! The screen on which a pupil hands in.

use maud::html;

use crate::app::action::Action;
use crate::app::class_play::ClassPlay;
use crate::app::preferences::Preferences;
use crate::app::screens::frame;
use crate::formats::link::Site;
use crate::html::layout::Page;
use crate::html::qr;
use crate::messages::text;
use crate::progress::day::Now;

/// The line and the code of the finished work of a pupil with a name, with the ways to pass those on.
pub fn page(preferences: &Preferences, play: &ClassPlay, name: &str, now: Now) -> Page {
    let messages = preferences.messages;
    let handout = &play.handout;
    let hand_in = play.hand_in(name);
    let title = handout.assignment.deck_name().name;
    let code = hand_in.code();
    let line = messages.hand_in_line(&hand_in, Some(&title), now);
    let site = preferences.site.clone().or(handout.site.as_deref().and_then(Site::at));
    let scanned = site.map_or(code.clone(), |site| site.collecting(&code));
    let file = format!("{title} - {name} - {}.txt", now.date_at(hand_in.time));
    let body = html! {
        p { (text!(messages, "hand-in-how")) }
        div #result .hand-in { p { (line) } "\n" p.address dir="ltr" { (code) } }
        div.actions {
            (frame::copy_button(messages, text!(messages, "copy"), "primary"))
            @if preferences.browser.can_share_links { button #share type="button" data-as="text" { (text!(messages, "share-link")) } }
            button #save type="button" data-file=(file) { (text!(messages, "save-file")) }
        }
        (qr::code(messages, &scanned).unwrap_or_default())
        div.actions { (frame::button(Action::Back, &[], text!(messages, "back"), "quiet")) }
    };
    frame::titled(text!(messages, "hand-in"), "narrow link", body)
}
