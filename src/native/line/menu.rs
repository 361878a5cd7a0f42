//! Line mode's menu: a numbered list of games and decks.

use std::io;

use super::Console;
use crate::engine::round::is_quit;
use crate::engine::settings::Game;
use crate::messages::{Messages, english};
use crate::native::output::notice;
use crate::native::play::{self, Choice};
use crate::native::sources::{self, Source, Summary};
use crate::session::Daily;

/// Asks what to play. Nothing, if the player quits.
pub fn choose(console: &mut Console) -> io::Result<Option<Choice>> {
    let decks = sources::list(&mut |problem| notice(&problem));
    let mut items = games(None);
    let daily = play::todays_daily(None);
    items.push(Item::daily(&daily, None));
    let due = english!("review-summary", count = play::due_count());
    items.push(Item::new(english!("review"), due, Choice::Review(None)));
    let first_deck = items.len();
    for deck in &decks {
        let cards = english!("cards", count = deck.card_count);
        items.push(Item::new(
            deck.name.clone(),
            cards,
            Choice::Game(Game::Puzzle, Some(deck.source.clone())),
        ));
    }

    console.say([english!("motto"), String::new(), english!("menu-games")])?;
    console.say(listed(&items).take(first_deck))?;
    show_result(&daily, console)?;
    console.say([String::new(), english!("menu-decks")])?;
    console.say(listed(&items).skip(first_deck))?;
    console.say([""])?;
    let mut picked = pick(&english!("menu-choose"), &items, console)?;
    if let Some(deck) = picked.and_then(|at| decks.get(at.checked_sub(first_deck)?)) {
        let source = Some(deck.source.clone());
        let daily = play::todays_daily(Some(&deck.source));
        items = games(Some(deck));
        items.push(Item::new(
            english!("review"),
            english!("learn-list"),
            Choice::Review(source.clone()),
        ));
        items.push(Item::daily(&daily, source));
        console.say(listed(&items))?;
        show_result(&daily, console)?;
        picked = pick(&english!("menu-choose-game"), &items, console)?;
    }
    if picked.is_some() {
        console.say([""])?;
    }
    Ok(picked.map(|at| items.swap_remove(at).choice))
}

/// Shows the result of a daily that is over.
fn show_result(daily: &Daily, console: &Console) -> io::Result<()> {
    if daily.is_over() {
        console.say([""])?;
        console.say(Messages::ENGLISH.daily_result(daily))?;
    }
    Ok(())
}

/// One line of a menu.
struct Item {
    name: String,
    summary: String,
    choice: Choice,
}

impl Item {
    /// A line that leads to `choice`.
    fn new(name: String, summary: String, choice: Choice) -> Self {
        Self { name, summary, choice }
    }

    /// The line of a daily, which is on `deck` or on the built-in ones.
    fn daily(daily: &Daily, deck: Option<Source>) -> Self {
        Self::new(english!("daily"), Messages::ENGLISH.daily_summary(daily), Choice::Daily(deck))
    }
}

/// The three games, on `deck` or each on its own.
fn games(deck: Option<&Summary>) -> Vec<Item> {
    let messages = Messages::ENGLISH;
    let name = deck.map(|deck| &deck.deck_name);
    let item = |game| {
        Item::new(
            name.map_or_else(|| messages.game_name(game), |name| messages.game_on(game, name)),
            messages.game_summary(game, name),
            Choice::Game(game, deck.map(|deck| deck.source.clone())),
        )
    };
    Game::ALL.map(item).into()
}

/// Items with their numbers.
fn listed(items: &[Item]) -> impl Iterator<Item = String> {
    items
        .iter()
        .zip(1..)
        .map(|(item, number)| format!("{number:3}. {}: {}", item.name, item.summary))
}

/// Asks until one of `items` is picked, by its number or its name, and gives its place.
fn pick(question: &str, items: &[Item], console: &mut Console) -> io::Result<Option<usize>> {
    while let Some(typed) = console.ask(&format!("{question} "))?.filter(|typed| !is_quit(typed)) {
        let by_number = typed.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let is_name_of = |game: Game| {
            game.id() == typed || Messages::ENGLISH.game_name(game).eq_ignore_ascii_case(&typed)
        };
        let is_called = |item: &Item| {
            item.name.eq_ignore_ascii_case(&typed)
                || matches!(item.choice, Choice::Game(game, _) if is_name_of(game))
        };
        if let Some(at) =
            by_number.filter(|&at| at < items.len()).or_else(|| items.iter().position(is_called))
        {
            return Ok(Some(at));
        }
        console.say([english!("menu-not-a-number", count = items.len())])?;
    }
    Ok(None)
}
