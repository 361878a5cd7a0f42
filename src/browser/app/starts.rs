//! What a press starts: a game, the daily, a review, or something for a class.

use super::files::media_of;
use super::{App, Screen, Told};
use crate::browser::class::Class;
use crate::browser::saved_progress::environment;
use crate::browser::shelf::{self, INCOMING};
use crate::browser::solo::Solo;
use crate::decks::BUILTIN;
use crate::engine::settings::Game;
use crate::html::fields::Fields;
use crate::html::form;
use crate::html::game_form;
use crate::html::handout::{Handout, Start};
use crate::html::worksheet::{self, Paper};
use crate::messages::text;
use crate::session::{
    Assignment, GameOptions, Material, ReviewDecks, ReviewOptions, Session, Venue, fair_guesses,
};

impl App {
    /// Starts a game, on a list or on its own.
    pub(super) fn play(&mut self, fields: &Fields) -> Told {
        let game = game_form::game_in(fields).unwrap_or(Game::Puzzle);
        let mut options = GameOptions {
            evil: fields.has("evil"),
            seed: fields.number("seed"),
            ..GameOptions::usual(game)
        };
        let own = format!("{BUILTIN}{}", options.own_deck().name);
        let loaded = self.choose(fields.sent("list").unwrap_or(&own))?;
        let media = media_of(&loaded);
        options.settings.guesses = fair_guesses(game, &loaded);
        (options.settings.shows_media, options.settings.dictates) =
            (media.is_some(), fields.has("dictate"));
        let session = Session::game(options, Material::of(loaded), environment())
            .map_err(|error| self.messages.deck_error(&error))?;
        self.screen =
            Screen::Solo(Box::new(Solo::new(session, fields, media.into_iter().collect())));
        Ok(())
    }

    /// Starts today's daily, on a list or on the built-in decks.
    pub(super) fn daily(&mut self, fields: &Fields) -> Told {
        let list = fields.sent("list").map(|address| self.choose(address)).transpose()?;
        let session = Session::daily(shelf::now().date(), list, None, true, environment())
            .map_err(|error| self.messages.deck_error(&error))?;
        self.screen = Screen::Solo(Box::new(Solo::new(session, fields, Vec::new())));
        Ok(())
    }

    /// Starts a review of a list, or of all that is due.
    pub(super) fn review(&mut self, fields: &Fields) -> Told {
        let (mut environment, mut decks) = (environment(), Vec::new());
        if let Some(address) = fields.sent("list") {
            decks.push(self.choose(address)?);
        } else {
            for studied in
                environment.saver.read(|store| store.studied(shelf::now().day)).unwrap_or_default()
            {
                match self.choose(&studied.address) {
                    Ok(loaded) if decks.iter().all(|other| other.address != loaded.address) => {
                        decks.push(loaded)
                    }
                    Ok(_) => {}
                    Err(_) => {
                        self.notes.push(text!(self.messages, "list-not-here", name = studied.name))
                    }
                }
            }
        }
        let media: Vec<_> = decks.iter().filter_map(media_of).collect();
        let mut options = ReviewOptions { teaches: true, ..ReviewOptions::default() };
        options.settings.shows_media = !media.is_empty();
        let decks = if fields.has("list") {
            ReviewDecks::Named(Box::new(decks.remove(0)))
        } else {
            ReviewDecks::Due(decks)
        };
        let session = Session::review(options, decks, environment, &|done, all| {
            shelf::report(done as f64, all as f64)
        });
        self.screen = Screen::Solo(Box::new(Solo::new(session, fields, media)));
        Ok(())
    }

    /// Sets a list for a class, to `project`, `print`, or hand out as a page or for `scorm`.
    pub(super) fn teach(&mut self, deed: &str, fields: &Fields) -> Told {
        self.show_menu(fields)?;
        if deed == "project"
            && self
                .class
                .as_ref()
                .is_some_and(|(start, class)| start == fields && class.is_playing())
        {
            self.screen = Screen::Class;
            return Ok(());
        }
        let (loaded, messages) =
            (self.choose(fields.sent("list").unwrap_or_default())?, self.messages);
        let mut options = game_form::options(fields, &loaded, Venue::Page)
            .map_err(|field| field.message(messages))?;
        if deed == "print" {
            options.venue = Venue::Paper;
        }
        let dealt =
            Assignment::deal(&options, &loaded, media_of(&loaded), shelf::random_number(), drop);
        let ((set, files), name) =
            (dealt.map_err(|error| messages.deck_error(&error))?, &loaded.deck.name);
        let (interface, handout) = (form::interface_in(fields), || {
            Handout::new(&set, &files, deed == "scorm", shelf::random_number())
        });
        match deed {
            "project" => {
                let class = Class::at_projector(
                    handout(),
                    fields.number("teams").unwrap_or(0),
                    &self.voices,
                );
                (self.class, self.screen) = (Some((fields.clone(), class)), Screen::Class);
            }
            "print" => {
                let sheet = worksheet::page(
                    interface.unwrap_or(messages),
                    &set,
                    &files,
                    &Paper::asked(fields),
                );
                shelf::offer(&format!("{name}.html"), sheet.into_string().as_bytes(), true);
            }
            _ => {
                // The script sends the page's own source with the request.
                let whole = shelf::get(&format!("{INCOMING}page")).unwrap_or_default();
                let file =
                    Start::new(interface, Some(handout())).file(&String::from_utf8_lossy(&whole));
                let ending = if deed == "scorm" { "zip" } else { "html" };
                shelf::offer(
                    &format!("{name}.{ending}"),
                    &file.map_err(|error| error.to_string())?,
                    false,
                );
            }
        }
        Ok(())
    }
}
