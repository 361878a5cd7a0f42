//! The fields in which a teacher chooses a game, and the options that they ask for.

use maud::{Markup, html};

use super::fields::Fields;
use super::form::{Choice, entry, select};
use super::worksheet::Paper;
use crate::class::{ClassOptions, MOST_ROUNDS, Purpose, TEAM_COUNTS, Venue};
use crate::decks::LoadedDeck;
use crate::engine::playable::{Playable, playable};
use crate::engine::settings::{AnswerBy, Game, Marking, Settings};
use crate::messages::{Messages, text};
use crate::session::{DeckName, GameOptions, fair_guesses, is_dictated, is_spelling_list};

/// The value of the field `game` for a test.
const TEST: &str = "test";

/// A field that is no number within its limit.
#[derive(Debug)]
pub enum BadNumber {
    Rounds,
    Guesses,
}

impl BadNumber {
    /// What it must be.
    pub fn message(&self, messages: Messages) -> String {
        match self {
            Self::Rounds => text!(messages, "rounds-not-a-number", most = MOST_ROUNDS),
            Self::Guesses => text!(messages, "guesses-not-a-number", most = Settings::MOST_GUESSES),
        }
    }
}

/// A list that has been read for a form.
pub struct Shown {
    /// Its cards.
    pub loaded: LoadedDeck,
    /// Whether it has pictures or sounds.
    pub has_media: bool,
}

/// The game that the field `game` names.
pub fn game_in(fields: &Fields) -> Option<Game> {
    Game::named(fields.sent("game")?)
}

/// The game that the form asks for, or else the one that suits the deck, with its usual options.
fn usual(fields: &Fields, loaded: &LoadedDeck, venue: Venue) -> ClassOptions {
    let is_test = fields.sent("game") == Some(TEST) && venue != Venue::Page;
    let purpose = Purpose::from(is_test);
    let chosen = game_in(fields).unwrap_or_else(|| venue.game_for(loaded));
    let mut game = GameOptions::usual(if is_test { Game::Quiz } else { chosen });
    game.settings.guesses = if is_test { 1 } else { fair_guesses(chosen, loaded) };
    ClassOptions { game, venue, purpose, may_look: fields.filled("hide").is_none(), homework: None }
}

/// The game and the options that the form asks for.
pub fn options(
    fields: &Fields,
    loaded: &LoadedDeck,
    venue: Venue,
) -> Result<ClassOptions, BadNumber> {
    let mut options = usual(fields, loaded, venue);
    if fields.filled("guesses").is_some() && options.purpose.has_choice_of_rules() {
        let guesses = fields.number("guesses").filter(|n| (1..=Settings::MOST_GUESSES).contains(n));
        options.game.settings.guesses = guesses.ok_or(BadNumber::Guesses)?;
    }
    if fields.filled("rounds").is_some() {
        let rounds = fields.number("rounds").filter(|n| (1..=MOST_ROUNDS).contains(n));
        options.game.rounds = Some(rounds.ok_or(BadNumber::Rounds)?);
    }
    if fields.sent("marking") == Some("lenient") {
        options.game.settings.marking = Marking::Lenient;
    }
    if options.game.settings.game == Game::Quiz && venue != Venue::Paper {
        options.game.settings.answer_by = fields.choice("answer-by").unwrap_or_default();
    }
    options.game.seed = fields.number("seed");
    if venue == Venue::Paper {
        Paper::asked(fields).adjust(&mut options, loaded);
    }
    Ok(options)
}

/// The fields. `list` is what was read, if anything could be.
pub fn fields(messages: Messages, fields: &Fields, list: Option<&Shown>, venue: Venue) -> Markup {
    // Scripts rely on a room's usual game, so it is only the form that starts from Spelling.
    let leads_with_spelling =
        !fields.has("game") && list.is_some_and(|list| is_spelling_list(&list.loaded));
    let with_quiz = fields.clone().with("game", Game::Quiz.id());
    let fields = if leads_with_spelling { &with_quiz } else { fields };
    let usual = list.map(|list| usual(fields, &list.loaded, venue));
    let ticked = match &usual {
        Some(ClassOptions { purpose: Purpose::Test, .. }) => Some(TEST),
        Some(usual) => Some(usual.game.settings.game.id()),
        None => fields.sent("game"),
    };
    let deck = list.map(|list| DeckName::of(&list.loaded.deck));
    let choice = |id: &str, name: String, summary: String| {
        html! {
            label.choice {
                input type="radio" name="game" value=(id) checked[ticked == Some(id)];
                span { strong { (name) } ": " (summary) }
            }
        }
    };
    let is_spelling = list.is_some_and(|list| is_dictated(&list.loaded));
    let game_choice = |game: Game| match &deck {
        _ if game == Game::Quiz && is_spelling => {
            choice(game.id(), text!(messages, "spelling"), text!(messages, "spelling-summary"))
        }
        Some(deck) => {
            choice(game.id(), messages.game_on(game, deck), messages.game_summary(game, Some(deck)))
        }
        None => {
            choice(game.id(), messages.kind_of_room(Some(game)), messages.game_summary(game, None))
        }
    };
    let markings = [
        ("strict".to_owned(), text!(messages, "marking-strict")),
        ("lenient".to_owned(), text!(messages, "marking-lenient")),
    ];
    html! {
        fieldset {
            legend.unseen[venue == Venue::Page] { (text!(messages, "field-game")) }
            @for game in Game::ALL { (game_choice(game)) }
            @if venue == Venue::Room { (choice(TEST, text!(messages, "test"), text!(messages, "test-summary"))) }
        }
        @if ticked.is_none_or(|game| game == TEST || game == Game::Quiz.id()) {
            (select(fields, "answer-by", text!(messages, "field-answer-by"), &ways(messages, ticked == Some(TEST))))
        }
        @if let (Some(usual), Some(list)) = (usual, list) { (numbers(messages, fields, usual, list)) }
        (select(fields, "marking", text!(messages, "field-marking"), &markings))
    }
}

/// The ways to answer that a teacher can set. Learn is no test.
fn ways(messages: Messages, is_test: bool) -> Vec<Choice> {
    let offered = AnswerBy::ALL.into_iter().filter(|&way| !(is_test && way == AnswerBy::Learn));
    let name = |way| format!("{}: {}", messages.way(way), messages.way_summary(way));
    offered.map(|way| (way.id().to_owned(), name(way))).collect()
}

/// The fields for rounds and guesses, which are `usual` when they are empty, and what will be played.
fn numbers(
    messages: Messages,
    fields: &Fields,
    usual: ClassOptions,
    Shown { loaded, has_media }: &Shown,
) -> Markup {
    let asked = options(fields, loaded, usual.venue).unwrap_or(usual.clone());
    let settings =
        Settings { shows_media: *has_media, ..asked.purpose.settings(asked.game.settings) };
    let Playable { cards, passed_over } = playable(&loaded.deck, settings, None);
    let rounds = |options: &ClassOptions| cards.len().min(options.rounds() as usize);
    let guesses = usual.game.settings.guesses.to_string();
    let label = match settings.game {
        Game::Puzzle => text!(messages, "field-guesses"),
        Game::Quiz | Game::Title => text!(messages, "field-attempts"),
    };
    let most_guesses = Settings::MOST_GUESSES.into();
    html! {
        div.pair {
            (entry(fields, "rounds", text!(messages, "field-rounds"), rounds(&usual).to_string(), Some(MOST_ROUNDS)))
            @if usual.purpose.has_choice_of_rules() { (entry(fields, "guesses", label, guesses, Some(most_guesses))) }
        }
        div.aside role="status" {
            p {
                (messages.extent(rounds(&asked), settings))
                @if rounds(&asked) < cards.len() { " " (text!(messages, "drawn-from", count = cards.len())) }
            }
            @if settings.game == Game::Quiz && is_dictated(loaded) && asked.purpose == Purpose::Practice { p { (text!(messages, "without-voice")) } }
            @for (flaw, count) in passed_over { p.note { (messages.passed_over(&loaded.deck.name, count, flaw)) } }
        }
    }
}

/// What to tell whoever sets a spelling list that has no sentences.
pub fn sentence_note(messages: Messages, loaded: &LoadedDeck) -> Markup {
    html! {
        @if is_spelling_list(loaded) && !loaded.deck.has_sentences() { p.note { (text!(messages, "needs-sentences")) } }
    }
}

/// The list of how many teams play at the projector.
pub fn teams(messages: Messages, chosen: Option<usize>) -> Markup {
    html! {
        label for="teams" { (text!(messages, "teams")) }
        select #teams name="teams" {
            option value="0" { (text!(messages, "no-teams")) }
            @for count in TEAM_COUNTS { option value=(count) selected[Some(count) == chosen] { (count) } }
        }
    }
}
