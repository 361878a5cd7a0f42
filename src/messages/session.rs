//! The sentences around the rounds: names, instructions, the score and what to share.

use super::catalogue::{Messages, english, text};
use crate::decks::builtin::INSTRUCTIONS;
use crate::engine::settings::{AnswerBy, Game, Settings};
use crate::progress::grades::LEECH;
use crate::session::{
    Briefing, Closing, Conflict, DeckName, Input, Progress, Score, Shortcut, ShownCard, Subject,
    View,
};

impl Messages {
    /// The name of a list's language, given its name in English.
    pub fn language(self, name: &str) -> String {
        text!(self, "language-name", key = name.to_lowercase().replace(' ', "-"), name = name)
    }

    /// A game's name.
    pub fn game_name(self, game: Game) -> String {
        text!(self, "game-name", game = game.id())
    }

    /// What a game is in a few words, on a deck or on its own.
    pub fn game_summary(self, game: Game, deck: Option<&DeckName>) -> String {
        if game == Game::Quiz && deck.is_some_and(|deck| deck.is_of_spellings) {
            text!(self, "quiz-summary-without-clues")
        } else {
            text!(self, "game-summary", game = game.id())
        }
    }

    /// A game's name on a deck. The quiz takes that of the deck's language: Spanish Quiz.
    pub fn game_on(self, game: Game, deck: &DeckName) -> String {
        match (game, &deck.language) {
            (Game::Quiz, Some(language)) => {
                text!(self, "quiz-in-language", language = self.language(language))
            }
            (Game::Quiz, None) => text!(self, "quiz-in-no-language"),
            (Game::Puzzle | Game::Title, _) => self.game_name(game),
        }
    }

    /// The name of a room's game on any deck. A room without one is a test.
    pub fn kind_of_room(self, game: Option<Game>) -> String {
        match game {
            Some(Game::Quiz) => text!(self, "quiz-in-no-language"),
            Some(game) => self.game_name(game),
            None => text!(self, "test"),
        }
    }

    /// How many rounds a class plays, and with how many guesses each.
    pub fn extent(
        self,
        rounds: usize,
        Settings { game, guesses, answer_by, .. }: Settings,
    ) -> String {
        let each = if game == Game::Puzzle {
            text!(self, "guesses", count = guesses)
        } else {
            text!(self, "attempts", count = guesses)
        };
        match answer_by {
            AnswerBy::Typing => text!(self, "extent", count = rounds, each = each),
            AnswerBy::Learn => text!(self, "extent-of-learn", count = rounds),
            way => format!(
                "{} {}.",
                text!(self, "extent", count = rounds, each = each),
                text!(self, "answer-by", ways = self.way(way))
            ),
        }
    }

    /// The name of a way to answer.
    pub fn way(self, way: AnswerBy) -> String {
        text!(self, "way-name", way = way.id())
    }

    /// What it is in a few words.
    pub fn way_summary(self, way: AnswerBy) -> String {
        text!(self, "way-summary", way = way.id())
    }

    /// The names of several.
    pub fn ways(self, ways: &[AnswerBy]) -> String {
        ways.iter().map(|&way| self.way(way)).collect::<Vec<_>>().join(" + ")
    }

    /// That some cards were answered in those ways, if there are any.
    pub fn answered_by(self, ways: &[AnswerBy]) -> Option<String> {
        (!ways.is_empty()).then(|| text!(self, "answer-by", ways = self.ways(ways)))
    }

    /// The name of what is being played.
    pub fn heading(self, briefing: &Briefing) -> String {
        self.name_of(briefing.settings, &briefing.subject)
    }

    /// The name of a game on a subject, with its way to answer unless that is typing.
    pub fn name_with_way(self, settings: Settings, subject: &Subject) -> String {
        let name = self.name_of(settings, subject);
        match settings.answer_by {
            AnswerBy::Typing => name,
            way => format!("{name} · {}", self.way(way)),
        }
    }

    /// The same without the way.
    pub fn name_of(self, settings: Settings, subject: &Subject) -> String {
        match subject {
            Subject::Deck(_) if settings.is_dictation() => text!(self, "spelling"),
            Subject::Deck(deck) => self.game_on(settings.game, deck),
            Subject::EvilDeck(_) => text!(self, "evil-puzzle"),
            Subject::Test => text!(self, "test"),
            Subject::Review { .. } => text!(self, "review"),
        }
    }

    /// A game's instructions, one paragraph to a line.
    pub fn instructions(self, briefing: &Briefing) -> Vec<String> {
        let Settings { game, guesses, answer_by, .. } = briefing.settings;
        let instructions = match (game, &briefing.subject) {
            (_, Subject::Review { due, new, flips: true }) => {
                text!(self, "instructions-flip", due = due, new = new)
            }
            (_, Subject::Review { due, new, flips: false }) => {
                text!(self, "instructions-review", due = due, new = new)
            }
            (_, Subject::Test) => text!(self, "instructions-test"),
            (Game::Quiz, _) if answer_by == AnswerBy::Learn => text!(self, "instructions-learn"),
            (Game::Quiz, _) if answer_by != AnswerBy::Typing => {
                text!(self, "instructions-find", count = guesses)
            }
            (Game::Quiz, _) => text!(self, "instructions-quiz", count = guesses),
            (Game::Title, _) => text!(self, "instructions-title", count = guesses),
            (Game::Puzzle, _) => {
                let file = briefing.instructions.as_deref().unwrap_or(INSTRUCTIONS);
                let file = file
                    .replace("{guesses} guesses", &english!("guesses", count = guesses))
                    .replace("{guesses}", &guesses.to_string());
                if briefing.instructions.is_some() {
                    file
                } else {
                    text!(self, "instructions-puzzle", english = file, count = guesses)
                }
            }
        };
        let mut lines: Vec<String> = instructions.trim_end().lines().map(String::from).collect();
        match briefing.subject {
            Subject::EvilDeck(_) => lines.insert(0, text!(self, "instructions-evil")),
            Subject::Review { flips, .. } if !self.names_fields => {
                let keys = if flips { english!("flip-keys") } else { english!("review-keys") };
                lines.extend(keys.lines().map(String::from));
            }
            Subject::Review { .. } | Subject::Deck(_) | Subject::Test => {}
        }
        lines
    }

    /// What line mode says before a round: the instructions, if it is a game's first. The quiz
    /// has none, and opens with its question.
    pub fn welcome(self, briefing: &Briefing) -> Vec<String> {
        let is_quiz =
            briefing.settings.game == Game::Quiz && matches!(briefing.subject, Subject::Deck(_));
        if briefing.is_first_round && !is_quiz { self.instructions(briefing) } else { Vec::new() }
    }

    /// `Round 2 of 5`, `Round 2` or `7 cards left`.
    pub fn progress(self, progress: Progress) -> String {
        match progress {
            Progress::Round(number, Some(count)) => {
                text!(self, "round-of", number = number, count = count)
            }
            Progress::Round(number, None) => text!(self, "round-number", number = number),
            Progress::Step(number, count) => text!(self, "step-of", number = number, count = count),
            Progress::CardsLeft(count) => text!(self, "cards-left", count = count),
        }
    }

    /// What a shortcut of review does, in a word or two.
    pub fn shortcut(self, shortcut: &Shortcut) -> String {
        match shortcut.input {
            Input::GiveUp if self.names_fields => text!(self, "skip"),
            Input::GiveUp => text!(self, "key-reveal"),
            Input::Flip => text!(self, "key-flip"),
            Input::Overrule => text!(self, "key-overrule"),
            Input::Easy => text!(self, "key-easy"),
            Input::Undo => text!(self, "key-undo"),
            Input::Suspend => text!(self, "key-suspend"),
            Input::Line(_)
            | Input::Answer(_)
            | Input::AnswerBy(_)
            | Input::Grade(_)
            | Input::Next
            | Input::Quit => String::new(),
        }
    }

    /// The offer to suspend the card, if it keeps being missed.
    pub fn leech(self, view: &View) -> Option<String> {
        if view.is_leech { Some(text!(self, "leech", count = LEECH)) } else { None }
    }

    /// The running score.
    pub fn score(self, score: Score) -> String {
        text!(self, "score", won = score.won, count = score.played, helped = score.helped)
    }

    /// The answers of the cards that were missed, if any were.
    pub fn to_practise(self, cards: &[ShownCard]) -> Option<String> {
        let answers: Vec<&str> = cards.iter().map(|card| card.answer.as_str()).collect();
        if cards.is_empty() {
            None
        } else {
            Some(text!(self, "to-practise-line", answers = answers.join("; ")))
        }
    }

    /// The result of the daily, or where a review stands.
    pub fn closing(self, closing: &Closing) -> Vec<String> {
        match closing {
            Closing::Daily(daily) => self.daily_result(daily),
            Closing::Review(end) => {
                let mut lines = self.review_end(end);
                for list in &end.with_new {
                    lines.push(english!("review-has-new", deck = &list.name, count = list.new));
                }
                lines
            }
        }
    }

    /// Why some options cannot go together.
    pub fn conflict(self, conflict: Conflict) -> String {
        match conflict {
            Conflict::WeakWithSeed => text!(self, "weak-with-seed"),
            Conflict::EvilWithChoice => text!(self, "evil-with-choice"),
        }
    }
}
