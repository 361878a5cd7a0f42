//! The pieces that the pages of the mark book share.

use maud::{Markup, html};

use super::place::Place;
use crate::app::action::Action;
use crate::app::screens::parts;
use crate::class::book::{Class, Doubt, Row};
use crate::class::{HandIn, Homework, LONGEST_NAME};
use crate::html::form::hidden;
use crate::html::layout;
use crate::messages::{Messages, text};
use crate::progress::day::Now;

/// The value of the field `whose` for someone who is to be added to the list.
pub const NEW_PUPIL: &str = "new";

/// How many questions about names are shown at once.
const MOST_DOUBTS: usize = 3;

/// How many ways to misspell a word are shown.
const MOST_SPELLINGS: usize = 5;

/// A pupil's name, which leads to their page.
pub fn pupil_button(class: &Class, row: &Row) -> Markup {
    Place::Pupil(class.id, row.id).button(Action::Marks, row.name.clone(), "quiet")
}

/// The same as the head of a row of a table, which says if a class's list lacks the name, or the pupil has left.
pub fn pupil_head(messages: Messages, class: &Class, row: &Row) -> Markup {
    html! {
        th scope="row" {
            (pupil_button(class, row))
            @if !row.is_listed && !class.members.is_empty() { small { (text!(messages, "not-on-list")) } }
            @if row.has_left { small { (text!(messages, "left-class")) } }
        }
    }
}

/// The form for the name of a page's class and for more names on its list, which has `count` of them.
pub fn class_form(messages: Messages, place: Place, name: &str, count: usize) -> Markup {
    let fields = html! {
        label for="name" { (text!(messages, "class-name")) }
        input #name name="name" type="text" value=(name) required dir="auto" maxlength=(LONGEST_NAME) autocomplete="off";
        label for="names" { (text!(messages, "field-names")) }
        // With another class, the page's script takes it for a new box, which is empty.
        textarea #names class={ "after-" (count) } name="text" rows="5" dir="auto" spellcheck="false" {}
        button.primary { (text!(messages, "save")) }
    };
    place.form(Action::SaveClass, fields)
}

/// The first few questions about a class's typed names, and the names that are like nobody's. They are only those of
/// the homework with some ids, or of all if there are none.
pub fn doubts(messages: Messages, class: &Class, only: &[u64], now: Now) -> Markup {
    let is_wanted = |hand_in: &HandIn| only.is_empty() || only.contains(&hand_in.homework);
    let is_here = |row: &&Row| row.collected.iter().any(|one| is_wanted(&one.hand_in));
    let is_asked = |doubt: &&Doubt| {
        is_wanted(&doubt.hand_in)
            || (!doubt.is_shared && class.row(doubt.id).filter(is_here).is_some())
    };
    let is_stranger =
        |row: &&Row| !row.is_listed && class.doubts.iter().all(|doubt| doubt.id != row.id);
    let strangers: Vec<&Row> = class.rows.iter().filter(is_stranger).filter(is_here).collect();
    let question = |Doubt { id, hand_in, candidates, is_shared }: &Doubt| {
        let title = class.homework(hand_in.homework).map(Homework::title);
        html! {
            (hidden("hand-in", id))
            p { strong { (text!(messages, "who-is", name = &hand_in.name)) } }
            p.aside { (messages.hand_in_line(hand_in, title.as_deref(), now)) }
            div.actions {
                @for row in candidates.iter().map(|&at| &class.rows[at]) {
                    @let is_done = row.collected.iter().any(|one| one.hand_in.homework == hand_in.homework);
                    button name="whose" value=(row.id) {
                        span { bdi { (row.name) } @if is_done { " " small { "(" (text!(messages, "has-handed-in")) ")" } } }
                    }
                }
                button.quiet name="whose" value="" { (text!(messages, "someone-else")) }
            }
            @if *is_shared { p.aside { (text!(messages, "shared-name")) } }
        }
    };
    html! {
        @for doubt in class.doubts.iter().filter(is_asked).take(MOST_DOUBTS) {
            // With another class, the page's script takes it for a new question, in which nothing has the focus.
            div class={ "note doubt of-" (doubt.id) } { (Place::Class(class.id).form(Action::Identify, question(doubt))) }
        }
        @if !strangers.is_empty() && !class.members.is_empty() {
            div.note.doubt {
                p { (text!(messages, "strangers")) }
                div.missing { @for row in strangers { (pupil_button(class, row)) } }
            }
        }
    }
}

/// The mark of a hand-in, and the words that it missed, each with what was typed for it.
pub fn attempt(messages: Messages, homework: &Homework, hand_in: &HandIn, now: Now) -> Markup {
    let assignment = &homework.assignment;
    html! {
        p.attempt { strong { (messages.mark_of(hand_in)) } " " small { (messages.when(hand_in, now)) } }
        ul.misses {
            @for (place, result) in hand_in.misses() {
                li {
                    (layout::answer(&assignment.writing(), assignment.answer(place)))
                    @if !result.wrong.is_empty() { " " span.wrong { "× " bdi { (result.wrong) } } }
                }
            }
        }
    }
}

/// The most missed words of a page, with how they were misspelt and the way to keep them as a list.
pub fn most_missed(messages: Messages, class: &Class, place: Place) -> Markup {
    let missed = class.most_missed(place.homework());
    let table = html! {
        thead { tr { th { (text!(messages, "answer")) } th { (text!(messages, "times-missed")) } th { (text!(messages, "typed")) } } }
        tbody {
            @for word in &missed {
                @let assignment = &word.homework.assignment;
                tr {
                    th scope="row" { (layout::answer(&assignment.writing(), assignment.answer(word.place))) }
                    td { (word.count) }
                    td { ul.misses {
                        @for (spelling, count) in word.spellings.iter().take(MOST_SPELLINGS) {
                            li { bdi { (spelling) } @if *count > 1 { " (" (count) ")" } }
                        }
                    } }
                }
            }
        }
    };
    html! {
        @if !missed.is_empty() {
            h2 { (text!(messages, "most-missed")) }
            (parts::scrolling(text!(messages, "most-missed"), table))
            div.actions { (place.button(Action::KeepMissed, text!(messages, "keep-missed"), "")) }
        }
    }
}

/// How many on a class's list have handed in some homework, and how many others.
pub fn turnout(messages: Messages, class: &Class, homework: &Homework) -> String {
    let handed_in = class.handed_in(homework);
    let listed = handed_in.iter().filter(|row| row.is_listed).count();
    let of_list = text!(
        messages,
        "played-of",
        played = listed,
        count = listed + class.not_handed_in(homework).len()
    );
    let count = match handed_in.len() - listed {
        others if class.members.is_empty() => others.to_string(),
        0 => of_list,
        others => format!("{of_list} (+{others} {})", text!(messages, "not-on-list")),
    };
    text!(messages, "count-handed-in", count = count)
}
