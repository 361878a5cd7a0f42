//! Looks back over a finished puzzle, and tells skill from luck.
//!
//! Skill is the winning chance that the player's letters gave away against the best ones. Luck
//! is how the chance then moved with what each letter turned up.

use super::lexicon::Lexicon;
use super::position::Position;
use super::scope::Scope;
use super::search::Effort;
use crate::engine::moves::Event;

/// How a letter compared with the best one. Chances are from 0 to 1.
pub struct Worth {
    /// The share of the fitting words that held the letter.
    pub hit_chance: f64,
    /// The winning chance after choosing it.
    pub chance: f64,
    /// The best letter, which is the player's own if none was better.
    pub best: String,
    /// The winning chance after choosing that.
    pub best_chance: f64,
}

/// One move, looked back on.
pub struct Turn {
    /// What happened.
    pub event: Event,
    /// How many known words fitted before it.
    pub fitting: usize,
    /// What the letter was worth, if the move was a letter and some word fitted.
    pub worth: Option<Worth>,
}

impl Turn {
    /// Whether it was a letter that could reveal nothing in any word that fitted.
    pub fn is_wasted(&self) -> bool {
        let missed = self.event.guess().is_some_and(|(_, right)| !right);
        missed && self.worth.as_ref().is_some_and(|worth| worth.hit_chance == 0.0)
    }
}

/// A round, looked back on.
pub struct Analysis {
    /// Its moves, in order.
    pub moves: Vec<Turn>,
    /// The winning chance given away, summed over the letters.
    pub given_away: f64,
    /// The winning chance that the answers added, or took if negative.
    pub luck: f64,
    /// Whether the solver knows the word. If not, it judged by the wrong words.
    pub knows_word: bool,
    /// What it was judged by.
    pub scope: Scope,
    /// How many words that is.
    pub known: usize,
    /// Whether the player had a clue, which the coach cannot read.
    pub had_clue: bool,
    /// Whether the word dodged, so that no answer was luck.
    pub evil: bool,
}

/// Analyses the `events` of a round on `word`, by the words of `lexicon`, which are those of `scope`.
pub fn analyse(
    lexicon: &Lexicon,
    scope: Scope,
    word: &str,
    guesses: u32,
    events: &[Event],
) -> Analysis {
    let secret = lexicon.spell(word);
    let mut position = Position::opening(lexicon, &secret, guesses);
    let knows_word = position.words.iter().any(|&known| lexicon.word(known) == secret);
    let mut analysis = Analysis {
        moves: Vec::new(),
        given_away: 0.0,
        luck: 0.0,
        knows_word,
        known: lexicon.all().len(),
        scope,
        had_clue: false,
        evil: false,
    };
    for event in events.iter().filter(|event| !matches!(event, Event::Quit | Event::Revealed)) {
        let fitting = position.words.len();
        let lives = position.lives;
        let mut worth = None;
        if let Event::LetterFound(key)
        | Event::LetterMissed(key)
        | Event::LetterRepeated(key)
        | Event::LetterShown(key) = event
        {
            let letter = lexicon.letter(key);
            let mut parts = position.split(letter);
            let is_new = !position.tried.contains(&letter);
            if fitting > 0 && !event.is_hint() {
                let share = |count: usize| count as f64 / fitting as f64;
                let mut search = position.search(Effort::Usual);
                let best = search.best();
                let wins = search.wins_after(letter);
                worth = Some(Worth {
                    hit_chance: if is_new {
                        1.0 - share(parts.get(&Vec::new()).map_or(0, Vec::len))
                    } else {
                        0.0
                    },
                    chance: share(wins),
                    best: if wins >= best.wins && is_new {
                        key.clone()
                    } else {
                        lexicon.name(best.letter).to_owned()
                    },
                    best_chance: share(best.wins.max(wins)),
                });
            }
            let places = lexicon.shown_by(letter, &secret);
            position = position.after(letter, &places, parts.remove(&places).unwrap_or_default());
        }
        let is_free = event.guess().is_some_and(|(_, right)| right);
        position.lives = lives - u32::from(!is_free);
        if let Some(worth) = &worth {
            analysis.given_away += worth.best_chance - worth.chance;
            if !position.words.is_empty() {
                analysis.luck +=
                    position.wins() as f64 / position.words.len() as f64 - worth.chance;
            }
        }
        analysis.moves.push(Turn { event: event.clone(), fitting, worth });
    }
    analysis
}
