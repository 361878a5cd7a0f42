//! What a player asked to play, before any deck is read.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use crate::engine::pile::Pile;
use crate::engine::series::{ANY_LETTER, Series};
use crate::engine::settings::{Game, Marking, Settings};
use crate::engine::solver::rate::Difficulty;
use crate::formats::ReadOptions;
use crate::native::library::Source;
use crate::native::library::builtin::Builtin;

/// Options that cannot work. It is the one error that ends with status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Misuse(pub String);

/// What a player picks from a menu.
#[derive(Clone)]
pub enum Choice {
    /// A game, on a deck or on its own.
    Game(Game, Option<Source>),
    /// Today's daily.
    Daily,
    /// A review of a deck, or of all that is due.
    Review(Option<Source>),
}

/// One game on one deck, with all its options.
#[derive(Clone)]
pub struct GameOptions {
    /// The game and its rules.
    pub settings: Settings,
    /// The deck.
    pub source: Source,
    /// How to read it.
    pub read: ReadOptions,
    /// The seed, if the player chose one.
    pub seed: Option<u64>,
    /// How many deals to pass over.
    pub skip: Option<u64>,
    /// How many rounds. Without a number they go on until the player stops.
    pub rounds: Option<u64>,
    /// The length of the answers.
    pub length: Option<RangeInclusive<usize>>,
    /// The first letter of the answers.
    pub letter: Option<String>,
    /// The file with Word Puzzle's instructions.
    pub instructions: Option<PathBuf>,
    /// Which third of the deck to deal from.
    pub difficulty: Option<Difficulty>,
    /// The words that the solver knows, if not the usual ones.
    pub dictionary: Option<Source>,
    /// Whether the puzzle changes its word to dodge the guesses.
    pub evil: bool,
    /// Whether to deal the most missed cards.
    pub weak: bool,
}

impl GameOptions {
    /// A game on its own deck, with no options.
    pub fn usual(game: Game) -> Self {
        Self {
            settings: Settings::usual(game),
            source: Source::Builtin(Builtin::of(game)),
            read: ReadOptions::default(),
            seed: None,
            skip: None,
            rounds: None,
            length: None,
            letter: None,
            instructions: None,
            difficulty: None,
            dictionary: None,
            evil: false,
            weak: false,
        }
    }

    /// Refuses options that contradict each other, with the reason.
    pub fn check(&self) -> Result<(), Misuse> {
        let reason = if self.weak && (self.seed.is_some() || self.skip.is_some()) {
            "--weak deals by your history, which a seeded game ignores; leave out --seed and --skip"
        } else if self.evil
            && (self.weak
                || self.difficulty.is_some()
                || self.letter.as_deref().is_some_and(|letter| letter != ANY_LETTER))
        {
            "--evil has no fixed word to choose; leave out --weak, --difficulty and --letter"
        } else {
            return Ok(());
        };
        Err(Misuse(reason.to_owned()))
    }

    /// The commands that deal again what `series` has dealt. It takes one for each consonant
    /// where earlier runs had left them at different places in the seed's order.
    pub fn replay_commands(&self, series: &Series) -> Vec<String> {
        let piles: Vec<&Pile> = series.used_piles().collect();
        let dealt = |pile: &Pile| pile.position.wrapping_sub(pile.start);
        match piles[..] {
            [first, _, ..] if piles.iter().all(|pile| pile.start == first.start) => {
                vec![self.command(
                    series.seed(),
                    first.start,
                    piles.iter().map(|pile| dealt(pile)).sum(),
                    None,
                )]
            }
            _ => piles
                .iter()
                .map(|pile| {
                    self.command(series.seed(), pile.start, dealt(pile), pile.letter.as_deref())
                })
                .collect(),
        }
    }

    /// This plan as a command line.
    fn command(&self, seed: u64, skip: u64, rounds: u64, letter: Option<&str>) -> String {
        let Settings { game, guesses, marking } = self.settings;
        let own_deck =
            matches!(self.source, Source::Builtin(deck) if deck.name == Builtin::of(game).name);
        let length = self.length.as_ref().map(|length| match *length.end() {
            usize::MAX => format!("{}-", length.start()),
            most => format!("{}-{most}", length.start()),
        });
        let flags = [
            ("--seed", Some(seed.to_string())),
            ("--skip", Some(skip.to_string())),
            ("--rounds", (rounds > 1).then(|| rounds.to_string())),
            ("--guesses", (guesses != game.usual_guesses()).then(|| guesses.to_string())),
            ("--length", length),
            (
                "--difficulty",
                Difficulty::NAMED
                    .iter()
                    .find(|(_, own)| Some(*own) == self.difficulty)
                    .map(|(name, _)| name.to_string()),
            ),
            ("--dictionary", self.dictionary.as_ref().map(Source::argument)),
            (
                "--letter",
                letter
                    .or(self.letter.as_deref().filter(|&own| own == ANY_LETTER))
                    .map(String::from),
            ),
            ("--marking", (marking == Marking::Lenient).then(|| "lenient".to_owned())),
        ];
        let mut words = vec!["guesswork".to_owned(), game.id().to_owned()];
        words.extend((!own_deck || self.evil).then(|| self.source.argument()));
        words.extend(
            flags.into_iter().filter_map(|(flag, value)| Some([flag.to_owned(), value?])).flatten(),
        );
        words.extend(self.read.arguments());
        words.extend(self.evil.then(|| "--evil".to_owned()));
        words.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(" ")
    }
}

/// `word` as one argument for a shell.
pub fn quoted(word: &str) -> String {
    if !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "-_./:,@+".contains(c)) {
        word.to_owned()
    } else if word.contains(['"', '$', '`', '\\', '!']) {
        format!("'{}'", word.replace('\'', r"'\''"))
    } else {
        // Double quotes also work in Windows shells.
        format!("\"{word}\"")
    }
}
