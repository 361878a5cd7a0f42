//! What a player asks to play, before any file is read.

use std::path::PathBuf;

use crate::engine::series::ANY_LETTER;
use crate::engine::settings::{AnswerBy, Game, Marking, Settings};
use crate::engine::solver::rate::Difficulty;
use crate::formats::ReadOptions;
use crate::native::shell::quoted;
use crate::native::sources::Source;
use crate::session::{GameOptions, Replay};

/// What a player picks from a menu.
#[derive(Clone)]
pub enum Choice {
    /// A game, on a deck or on its own.
    Game(Game, Option<Source>),
    /// Today's daily, on a deck or on the built-in ones.
    Daily(Option<Source>),
    /// A review of a deck, or of all that is due.
    Review(Option<Source>),
}

/// One game, with the files that it needs.
pub struct GameRequest {
    /// The game and its options.
    pub options: GameOptions,
    /// The deck.
    pub source: Source,
    /// How to read it.
    pub read: ReadOptions,
    /// The file with Word Puzzle's instructions.
    pub instructions: Option<PathBuf>,
    /// The words that the solver knows, if not the usual ones.
    pub dictionary: Option<Source>,
}

impl GameRequest {
    /// A game on `source`, or else on its own deck.
    pub fn new(options: GameOptions, source: Option<Source>) -> Self {
        let source = source.unwrap_or(Source::Builtin(options.own_deck()));
        Self { options, source, read: ReadOptions::default(), instructions: None, dictionary: None }
    }

    /// The command line that deals some rounds of this game again.
    pub fn command(&self, replay: &Replay) -> String {
        let Self { options, source, read, dictionary, .. } = self;
        let Settings { game, guesses, marking, answer_by, .. } = options.settings;
        let mut line = format!("guesswork {}", game.id());
        let is_own_deck =
            matches!(source, Source::Builtin(deck) if deck.name == options.own_deck().name);
        if !is_own_deck {
            line += &format!(" {}", source.argument());
        }
        let mut add = |flag: &str, value: &str| line += &format!(" {flag} {}", quoted(value));

        add("--seed", &replay.seed.to_string());
        add("--skip", &replay.skip.to_string());
        if replay.rounds > 1 {
            add("--rounds", &replay.rounds.to_string());
        }
        if guesses != game.usual_guesses() || (options.evil && options.names_guesses) {
            add("--guesses", &guesses.to_string());
        }
        match options.length.clone().map(|length| length.into_inner()) {
            Some((least, usize::MAX)) => add("--length", &format!("{least}-")),
            Some((least, most)) => add("--length", &format!("{least}-{most}")),
            None => {}
        }
        for (name, difficulty) in Difficulty::NAMED {
            if options.difficulty == Some(difficulty) {
                add("--difficulty", name);
            }
        }
        if let Some(dictionary) = dictionary {
            line += &format!(" --dictionary {}", dictionary.argument());
        }
        let mut add = |flag: &str, value: &str| line += &format!(" {flag} {}", quoted(value));
        if let Some(letter) = &replay.letter {
            add("--letter", letter);
        } else if options.letter.as_deref() == Some(ANY_LETTER) {
            add("--letter", ANY_LETTER);
        }
        if marking == Marking::Lenient {
            add("--marking", "lenient");
        }
        if answer_by != AnswerBy::Typing {
            add("--answer-by", answer_by.id());
        }
        for (flag, value) in deck_flags(read) {
            add(flag, value);
        }
        if read.reverse {
            line += " --reverse";
        }
        if options.evil {
            line += " --evil";
        }
        line
    }
}

/// The deck options that have a value, as flags.
fn deck_flags(read: &ReadOptions) -> Vec<(&'static str, &str)> {
    let single = [
        ("--language", read.language.as_deref()),
        ("--columns", read.columns.as_deref()),
        ("--separator", read.separator.as_deref()),
        ("--encoding", read.encoding.as_deref()),
        ("--header", read.header.map(|header| if header { "yes" } else { "no" })),
        ("--sheet", read.sheet.as_deref()),
    ];
    let given = single.into_iter().filter_map(|(flag, value)| Some((flag, value?)));
    given.chain(read.tags.iter().map(|tag| ("--tag", tag.as_str()))).collect()
}
