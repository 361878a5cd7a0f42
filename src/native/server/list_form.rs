//! The form on which a host sees how a list was read, mends that, and chooses the game.

use maud::{Markup, html};

use super::{WORDS, frame, host_path};
use crate::decks::LoadedDeck;
use crate::engine::playable::{Playable, playable};
use crate::engine::settings::{Game, Marking, Settings};
use crate::html::fields::Fields;
use crate::html::form::{entry, select, tick};
use crate::html::worksheet::Paper;
use crate::html::{layout, preview, reading_form};
use crate::messages::text;
use crate::native::error::Refused;
use crate::session::{ClassOptions, DeckName, GameOptions, MOST_ROUNDS};

/// The value of the field `game` for a test.
const TEST: &str = "test";

/// The game that the form asks for, or else the one that suits the deck. It has its usual options.
fn chosen(fields: &Fields, loaded: &LoadedDeck) -> ClassOptions {
    let is_test = fields.sent("game") == Some(TEST);
    let asked = Game::ALL.into_iter().find(|game| fields.sent("game") == Some(game.id()));
    let name =
        if is_test { Game::Quiz } else { asked.unwrap_or_else(|| Game::suiting(&loaded.deck)) };
    let mut game = GameOptions::usual(name);
    game.settings.guesses = if is_test { 1 } else { ClassOptions::fair_guesses(name, loaded) };
    ClassOptions { game, is_test, may_look: fields.filled("hide").is_none() }
}

/// The game and the options that the form asks for.
pub fn options(fields: &Fields, loaded: &LoadedDeck) -> Result<ClassOptions, Refused> {
    let mut options = chosen(fields, loaded);
    if fields.filled("guesses").is_some() && !options.is_test {
        let guesses = fields.number("guesses").filter(|n| (1..=Settings::MOST_GUESSES).contains(n));
        options.game.settings.guesses = guesses.ok_or(Refused::BadGuesses)?;
    }
    if fields.filled("rounds").is_some() {
        let rounds = fields.number("rounds").filter(|n| (1..=MOST_ROUNDS).contains(n));
        options.game.rounds = Some(rounds.ok_or(Refused::BadRounds)?);
    }
    if fields.sent("marking") == Some("lenient") {
        options.game.settings.marking = Marking::Lenient;
    }
    Ok(options)
}

/// A list that has been read for the form.
pub struct Shown {
    /// Its cards.
    pub loaded: LoadedDeck,
    /// Whether it has pictures or sounds.
    pub has_media: bool,
}

/// The page of a list at `path`. `list` is what was read, if anything could be.
pub fn page(
    key: &str,
    path: &str,
    fields: &Fields,
    list: Option<&Shown>,
    problem: Option<&str>,
) -> Markup {
    let loaded = list.map(|list| &list.loaded);
    let body = html! {
        p { a href=(host_path(key)) { (text!(WORDS, "choose-another-list")) } }
        h1 { (text!(WORDS, "list-heading")) }
        (layout::alert(problem))
        div.preview { @if let Some(loaded) = loaded { (preview::of(WORDS, loaded)) } }
        // Enter presses a form's first button, which only reads the list again.
        form.columns.spaced action=(path) data-preview {
            section.panel {
                h2 { (text!(WORDS, "mend-heading")) }
                (reading_form::fields(WORDS, fields, loaded))
                div.actions { button { (text!(WORDS, "read-again")) } }
            }
            section.panel {
                (game_fields(fields, list))
                div.actions { button.primary formmethod="post" { (text!(WORDS, "open-room")) } }
            }
            section.panel {
                h2 { (text!(WORDS, "on-paper")) }
                (Paper::fields(WORDS, fields))
                div.actions { button formaction={ (path) "/worksheet" } { (text!(WORDS, "print-worksheet")) } }
            }
        }
    };
    frame::page(text!(WORDS, "list-title"), "wide", body)
}

/// The fields that choose the game.
fn game_fields(fields: &Fields, list: Option<&Shown>) -> Markup {
    let usual = list.map(|list| chosen(fields, &list.loaded));
    let ticked = usual
        .as_ref()
        .map(|usual| if usual.is_test { TEST } else { usual.game.settings.game.id() });
    let ticked = ticked.or(fields.sent("game"));
    let deck = list.map(|list| DeckName::of(&list.loaded.deck));
    let choice = |id: &str, name: String, summary: String| {
        html! {
            label.choice {
                input type="radio" name="game" value=(id) checked[ticked == Some(id)];
                span { strong { (name) } ": " (summary) }
            }
        }
    };
    let name = |game| {
        deck.as_ref()
            .map_or_else(|| WORDS.kind_of_room(Some(game)), |deck| WORDS.game_on(game, deck))
    };
    let markings = [
        ("strict".to_owned(), text!(WORDS, "marking-strict")),
        ("lenient".to_owned(), text!(WORDS, "marking-lenient")),
    ];
    html! {
        h2 { (text!(WORDS, "choose-game")) }
        fieldset {
            legend { (text!(WORDS, "field-game")) }
            @for game in Game::ALL { (choice(game.id(), name(game), WORDS.game_summary(game))) }
            (choice(TEST, text!(WORDS, "test"), text!(WORDS, "test-summary")))
        }
        @if let (Some(usual), Some(list)) = (usual, list) { (numbers(fields, usual, list)) }
        (select(fields, "marking", text!(WORDS, "field-marking"), &markings))
        (entry(fields, "name", text!(WORDS, "room-name"), deck.map(|deck| deck.name).unwrap_or_default(), None))
        (tick(fields, "hide", text!(WORDS, "field-hide")))
    }
}

/// The fields for rounds and guesses, which are `usual` when they are empty, and what will be played.
fn numbers(fields: &Fields, usual: ClassOptions, Shown { loaded, has_media }: &Shown) -> Markup {
    let asked = options(fields, loaded).unwrap_or(usual.clone());
    let settings = Settings { shows_media: *has_media, ..asked.game.settings };
    let Playable { cards, passed_over } = playable(&loaded.deck, settings, None);
    let rounds = |options: &ClassOptions| cards.len().min(options.rounds() as usize);
    let (guesses, most_guesses) =
        (usual.game.settings.guesses.to_string(), Settings::MOST_GUESSES.into());
    html! {
        div.pair {
            (entry(fields, "rounds", text!(WORDS, "field-rounds"), rounds(&usual).to_string(), Some(MOST_ROUNDS)))
            @if !usual.is_test { (entry(fields, "guesses", text!(WORDS, "field-guesses"), guesses, Some(most_guesses))) }
        }
        div.note role="status" {
            p { (WORDS.extent(rounds(&asked), settings)) " " (text!(WORDS, "drawn-from", count = cards.len())) }
            @for (flaw, count) in passed_over { p { (WORDS.passed_over(&loaded.deck.name, count, flaw)) } }
        }
    }
}
