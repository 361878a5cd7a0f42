//! Line mode's menu: a numbered list of games and decks.

use std::io;

use super::Console;
use crate::engine::round::is_quit;
use crate::engine::settings::Game;
use crate::messages;
use crate::native::library::{self, Source, Summary};
use crate::native::output::notice;
use crate::session::Choice;

/// Asks what to play, with `due` cards to review. Nothing, if the player quits.
pub fn choose(console: &mut Console, due: usize) -> io::Result<Option<Choice>> {
    let decks = library::list(&mut |problem| notice(&problem));
    let mut choices: Vec<Item> = games(None);
    choices.push(Item::new(messages::DAILY, messages::DAILY_SUMMARY, Choice::Daily));
    choices.push(Item::new(messages::REVIEW, &messages::review_summary(due), Choice::Review(None)));
    let first_deck = choices.len();
    let deck = |deck: &Summary| {
        Item::new(
            &deck.name,
            &messages::count(deck.card_count, "card"),
            Choice::Game(Game::Puzzle, Some(deck.source.clone())),
        )
    };
    choices.extend(decks.iter().map(deck));

    console.say([messages::MOTTO, "", "Games"])?;
    console.say(listed(&choices).take(first_deck).chain([String::new(), "Decks".to_owned()]))?;
    console.say(listed(&choices).skip(first_deck).chain([String::new()]))?;
    let choice = match pick("Choose a game or a deck", &choices, console)? {
        Some(Choice::Game(_, deck @ Some(_))) => {
            let mut games = games(deck.clone());
            games.push(Item::new(
                messages::REVIEW,
                "learn it, a little every day",
                Choice::Review(deck),
            ));
            console.say(listed(&games))?;
            pick("Choose a game", &games, console)?
        }
        choice => choice,
    };
    console.say(choice.as_ref().map(|_| ""))?;
    Ok(choice)
}

/// One line of a menu.
struct Item {
    name: String,
    summary: String,
    choice: Choice,
}

impl Item {
    /// A line that leads to `choice`.
    fn new(name: &str, summary: &str, choice: Choice) -> Self {
        Self { name: name.to_owned(), summary: summary.to_owned(), choice }
    }
}

/// The three games, on `deck` or each on its own.
fn games(deck: Option<Source>) -> Vec<Item> {
    Game::ALL
        .map(|game| {
            Item::new(
                messages::game_name(game),
                messages::game_summary(game),
                Choice::Game(game, deck.clone()),
            )
        })
        .into()
}

/// Items with their numbers.
fn listed(items: &[Item]) -> impl Iterator<Item = String> {
    items
        .iter()
        .zip(1..)
        .map(|(item, number)| format!("{number:3}. {}: {}", item.name, item.summary))
}

/// Asks until one of `items` is picked, by its number or its name.
fn pick(question: &str, items: &[Item], console: &mut Console) -> io::Result<Option<Choice>> {
    while let Some(typed) =
        console.ask(&format!("{question} (number, or QUIT): "))?.filter(|typed| !is_quit(typed))
    {
        let by_number =
            typed.parse::<usize>().ok().and_then(|number| items.get(number.checked_sub(1)?));
        let is_called = |item: &&Item| {
            item.name.eq_ignore_ascii_case(&typed)
                || matches!(item.choice, Choice::Game(game, _) if game.id() == typed)
        };
        if let Some(item) = by_number.or_else(|| items.iter().find(is_called)) {
            return Ok(Some(item.choice.clone()));
        }
        console.say([format!("Please enter a number from 1 to {}.", items.len())])?;
    }
    Ok(None)
}
