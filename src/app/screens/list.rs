//! A list's screen. It leads with the games that suit the list, and has the rest one step away.

use maud::{Markup, html};

use super::frame::{button, tile};
use super::parts::{self, Workload};
use super::starters::{daily_result, daily_tile, evil_tile, sign};
use crate::app::action::Action;
use crate::app::choice::Chosen;
use crate::engine::settings::{AnswerBy, Game};
use crate::html::form;
use crate::html::layout::Page;
use crate::messages::{Messages, text};
use crate::session::{Daily, DeckName, is_dictated};

/// The screen of a choice, which has a `workload` for today if it has ever been reviewed.
pub fn page(
    messages: Messages,
    chosen: &Chosen,
    daily: &Daily,
    workload: Option<Workload>,
) -> Page {
    let on_it = chosen.choice.fields();
    let is_empty = chosen.loaded.deck.is_empty();
    let is_kept = chosen.choice.kept_list().is_some();
    let is_single = chosen.lists.len() == 1;
    let body = html! {
        (parts::heading(messages, chosen))
        form data-preview { (form::hidden("go", Action::List)) (parts::tag_boxes(messages, chosen)) }
        @if !is_empty { (games(messages, chosen, daily, workload)) }
        div.actions {
            @if is_kept { (button(Action::Cards, &on_it, text!(messages, "edit-cards"), if is_empty { "primary" } else { "" })) }
            @if !is_empty { (button(Action::Teacher, &on_it, text!(messages, "for-teachers"), "")) }
            @if is_single { (button(Action::Stats, &on_it, text!(messages, "home-stats"), "")) }
            @if is_kept {
                (button(Action::Manage, &on_it, text!(messages, "manage-list"), ""))
            } @else if is_single {
                (button(Action::Duplicate, &on_it, text!(messages, "keep-a-copy"), ""))
                (button(Action::ToAnki, &on_it, text!(messages, "to-anki"), ""))
            } @else {
                (button(Action::Duplicate, &on_it, text!(messages, "keep-as-one"), ""))
                @if chosen.choice.two_lists().is_some() { (button(Action::Join, &on_it, text!(messages, "join-lists"), "")) }
            }
        }
        (daily_result(messages, daily))
    };
    Page { title: chosen.name(), class: "wide", body }
}

/// The buttons that start something on a choice.
fn games(messages: Messages, chosen: &Chosen, daily: &Daily, workload: Option<Workload>) -> Markup {
    let deck = &chosen.loaded.deck;
    let name = DeckName::of(deck);
    let on_it = chosen.choice.fields();
    let with = |more: &[(&'static str, &'static str)]| [&on_it[..], more].concat();
    let game = |game: Game| {
        let summary = messages.game_summary(game, Some(&name));
        tile(
            Action::Play,
            &with(&[("game", game.id())]),
            sign(game),
            messages.game_on(game, &name),
            summary,
        )
    };
    let Workload { due, new, held_back } = workload.unwrap_or_default();
    let counts = [
        (due > 0).then(|| text!(messages, "review-summary", count = due)),
        (new > 0).then(|| text!(messages, "new-count", count = new)),
        (held_back > 0).then(|| text!(messages, "held-back-count", count = held_back)),
    ];
    let to_review = counts.into_iter().flatten().reduce(|all, one| format!("{all} · {one}"));
    let to_review = to_review.unwrap_or_else(|| match workload {
        Some(_) => text!(messages, "review-summary", count = 0),
        None => text!(messages, "learn-list"),
    });
    let review = html! {
        div.with-ways {
            (tile(Action::Review, &on_it, "↻", text!(messages, "review"), to_review))
            @if chosen.lists.len() == 1 {
                div.actions { (button(Action::ReviewSettings, &on_it, text!(messages, "review-settings"), "")) }
            }
        }
    };
    let is_spelling = is_dictated(&chosen.loaded);
    let mut of_quiz = with(&[("game", Game::Quiz.id())]);
    of_quiz.extend(is_spelling.then_some(("dictate", "yes")));
    let by = |way: AnswerBy| [&of_quiz[..], &[("answer-by", way.id())]].concat();
    let typed = if is_spelling {
        tile(
            Action::Play,
            &of_quiz,
            "♪",
            text!(messages, "spelling"),
            text!(messages, "spelling-summary"),
        )
    } else {
        game(Game::Quiz)
    };
    let quiz = html! {
        div.with-ways {
            (typed)
            div.actions {
                span.aside { (text!(messages, "other-way")) }
                @for way in [AnswerBy::Tiles, AnswerBy::Choice] { (button(Action::Play, &by(way), messages.way(way), "")) }
            }
        }
    };
    let learn = AnswerBy::Learn;
    let learn =
        tile(Action::Play, &by(learn), "▁▄█", messages.way(learn), messages.way_summary(learn));
    let puzzle = game(Game::Puzzle);
    let title = game(Game::Title);
    let (mut first, mut rest) = match Game::suiting(deck) {
        Game::Title => (vec![title, puzzle], vec![quiz, learn]),
        Game::Puzzle if !is_spelling => (vec![puzzle, quiz], vec![learn, title]),
        Game::Puzzle | Game::Quiz => (vec![quiz, learn, puzzle], vec![title]),
    };
    let is_from_anki = !chosen.loaded.packages.is_empty();
    if workload.is_some() || is_from_anki {
        first.insert(0, review);
    } else if deck.titles {
        rest.push(review);
    } else {
        first.push(review);
    }
    html! {
        div.starters data-speaks[is_spelling] { @for one in first { (one) } }
        details.more-games {
            summary { (text!(messages, "more-games")) }
            div.starters {
                @for one in rest { (one) }
                (daily_tile(messages, daily, &on_it))
                (evil_tile(messages, &on_it))
            }
        }
    }
}
