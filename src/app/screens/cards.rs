//! The card editor, and the form of one card.

use maud::{Markup, html};

use super::frame::{self, button};
use super::pager::Paging;
use super::parts;
use crate::app::action::Action;
use crate::app::choice::Chosen;
use crate::app::editor::{CARD, CARDS_TO_A_PAGE, Editor, WAS};
use crate::decks::{CardId, table};
use crate::engine::deck::{Card, Field};
use crate::html::form::hidden;
use crate::html::layout::Page;
use crate::html::media::{self, Address};
use crate::library::{LibraryError, List, ListId};
use crate::messages::{Messages, text};

/// The id of the form that searches, turns the page and opens a card.
const FIND: &str = "find";

/// The id of the form that the cards' boxes belong to.
const SELECTED: &str = "selected";

/// The editor, on a list that may have text that is not saved.
pub fn page(
    messages: Messages,
    editor: &Editor,
    chosen: &Chosen,
    undo_buttons: Markup,
    has_unsaved_text: bool,
    media: Address,
) -> Page {
    let whole = &chosen.loaded.whole;
    let found = chosen.find(&editor.search);
    let paging = Paging::new(editor.page, CARDS_TO_A_PAGE, found.len());
    let pager = paging.buttons(messages, FIND);
    let address = editor.list.to_string();
    let as_text = if has_unsaved_text {
        text!(messages, "resume-text")
    } else {
        text!(messages, "edit-as-text")
    };
    let body = html! {
        (parts::heading(messages, chosen))
        (new_card(messages, editor, chosen))
        div.actions {
            (button(Action::PasteCards, &[("list", &address)], text!(messages, "paste-cards"), ""))
            (button(Action::Text, &[], as_text, if has_unsaved_text { "primary" } else { "" }))
            @if whole.is_empty() { (button(Action::Manage, &[("list", &address)], text!(messages, "manage-list"), "")) }
            (undo_buttons)
        }
        @if !whole.is_empty() {
            form id=(FIND) data-preview {
                (hidden("go", Action::Find))
                (parts::search_box(messages, &editor.search))
                button hidden { (text!(messages, "search")) }
                (parts::tag_boxes(messages, chosen))
            }
            div.found {
                @if found.is_empty() {
                    p role="status" { (text!(messages, "nothing-found")) }
                } @else {
                    label.choice {
                        input #all type="checkbox" name="all" value="yes" form=(SELECTED) data-count=(found.len());
                        span { (text!(messages, "select-all", count = found.len())) }
                    }
                }
                (pager)
            }
            ul.deck {
                @for &place in &found[paging.range()] {
                    (row(messages, editor, chosen.loaded.id_of(place), &whole.listed_card(place), whole.titles, media))
                }
            }
            (pager)
            (selection(messages))
        }
    };
    Page { title: chosen.name(), class: "editor", body }
}

/// A labelled field of a card's form. Ids start with the form's `prefix`.
fn input(
    messages: Messages,
    prefix: &str,
    field: Field,
    value: &str,
    is_first: bool,
    leads_on: bool,
) -> Markup {
    let id = format!("{prefix}-{}", field.id());
    html! {
        div {
            label for=(id) { (messages.field(field)) }
            input id=(id) name=(field.id()) value=(value) dir="auto" autofocus[is_first] enterkeyhint=[leads_on.then_some("next")]
                autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false";
        }
    }
}

/// The form that adds a card. In a list with clues, Enter in its first field goes on to the second.
fn new_card(messages: Messages, editor: &Editor, chosen: &Chosen) -> Markup {
    let whole = &chosen.loaded.whole;
    let has_clues = whole.is_empty() || whole.titles || !whole.clue(0).is_empty();
    let mut fields = table::editable_fields(whole.titles, &[]);
    if whole.cards().take(CARDS_TO_A_PAGE).any(|card| card.reading.is_some()) {
        fields.insert(2, Field::Reading);
    }
    html! {
        form #add .panel.card-form data-list=(editor.list) {
            (hidden("go", Action::AddCard))
            div.fields {
                @for (at, field) in fields.into_iter().enumerate() {
                    @let value = editor.new_card.sent(field.id()).unwrap_or_default();
                    (input(messages, "add", field, value, at == 0 && whole.is_empty(), at == 0 && has_clues))
                }
                button.primary { (text!(messages, "add-card")) }
            }
        }
    }
}

/// One card: a box that selects it and a button that opens it, or else its form.
fn row(
    messages: Messages,
    editor: &Editor,
    id: CardId,
    card: &Card,
    titles: bool,
    media: Address,
) -> Markup {
    if editor.editing == Some(id) {
        let others = html! {
            button name="edit" value="" form=(FIND) data-escape { (text!(messages, "cancel")) }
            button.danger name="go" value=(Action::DeleteCards) { (text!(messages, "delete")) }
        };
        let files: Vec<String> = card.media().cloned().collect();
        return html! { li id={ "open-" (id) } { (form(messages, editor.list, id, card, titles, others)) (media::files(messages, &files, media, false)) } };
    }
    let second = table::cell(card, table::second_side(titles));
    html! {
        li id={ "card-" (id) } {
            label.tick { input type="checkbox" name={ (CARD) (id) } value="yes" form=(SELECTED) aria-label=(card.answer); }
            button.sides name="edit" value=(id) form=(FIND) autofocus[editor.edited == Some(id)] {
                span { strong { bdi { (card.answer) } } @if let Some(reading) = &card.reading { " " bdi { (reading) } } } " "
                span { bdi { (second) } (parts::media_sign(card)) } " "
                small { bdi { (card.tags.join(", ")) } }
            }
        }
    }
}

/// The form of a card, with some `others` beside its button that saves.
fn form(
    messages: Messages,
    list: ListId,
    id: CardId,
    card: &Card,
    titles: bool,
    others: Markup,
) -> Markup {
    let mut fields = table::editable_fields(titles, std::slice::from_ref(card));
    let rare = if titles { [Field::Year, Field::Genre] } else { [Field::Reading, Field::Notes] };
    fields.extend(rare.into_iter().filter(|field| !fields.contains(field)).collect::<Vec<_>>());
    html! {
        form #card .panel.card-form {
            (hidden("go", Action::SaveCard)) (hidden("list", list)) (hidden("card", id))
            div.fields {
                @for (at, field) in fields.into_iter().enumerate() {
                    @let value = table::cell(card, field);
                    (hidden(&format!("{WAS}{}", field.id()), &value))
                    (input(messages, "edit", field, &value, at == 0, false))
                }
            }
            div.actions { button.primary { (text!(messages, "save")) } (others) }
        }
    }
}

/// What can be done to the selected cards. It shows once any are.
fn selection(messages: Messages) -> Markup {
    html! {
        form id=(SELECTED) .selection {
            div.row {
                input name="tag" dir="auto" autocomplete="off" aria-label=(text!(messages, "tag")) placeholder=(text!(messages, "tag"));
                button name="go" value=(Action::TagCards) { (text!(messages, "add-tag")) }
                button name="go" value=(Action::UntagCards) { (text!(messages, "remove-tag")) }
            }
            div.row {
                output aria-label=(text!(messages, "selected")) {}
                button name="go" value=(Action::SwapCards) { (text!(messages, "swap-sides")) }
                button.danger name="go" value=(Action::DeleteCards) { (text!(messages, "delete")) }
                button type="reset" { (text!(messages, "cancel")) }
            }
        }
    }
}

/// The form of the card that a review has on screen.
pub fn mend(messages: Messages, list: &List, id: CardId) -> Result<Page, LibraryError> {
    let cancel =
        html! { button name="go" value=(Action::Up) data-escape { (text!(messages, "cancel")) } };
    let form = form(messages, list.id, id, &list.card(id)?, list.properties.titles, cancel);
    Ok(frame::titled(text!(messages, "mend-card"), "narrow", form))
}
