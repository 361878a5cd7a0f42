//! The sentences of one round.

use super::catalogue::{Messages, text};
use crate::engine::letters::{OwnMark, WrongMark};
use crate::engine::marking::{Fault, NearMiss, Slip};
use crate::engine::moves::{Event, Refusal};
use crate::engine::settings::Game;
use crate::engine::view::{
    Cell, Detail, Ending, InputKind, Outcome, RoundView, TitleScore, are_numbered,
};

/// What stands for a hidden cell.
pub fn blank(game: Game) -> &'static str {
    if game == Game::Quiz { "*" } else { "_" }
}

/// Whether this is a Word Puzzle that was won or lost.
fn is_finished_puzzle(round: &RoundView) -> bool {
    round.game == Game::Puzzle
        && round.ending.as_ref().is_some_and(|ending| ending.outcome != Outcome::Quit)
}

impl Messages {
    /// One thing that the player is told about the answer.
    pub fn detail(self, detail: &Detail) -> String {
        match detail {
            Detail::Clue(clue) => text!(self, "clue", clue = clue),
            Detail::Category(name) => text!(self, "category", name = name),
            Detail::Deck(name) => text!(self, "deck-of-card", name = name),
            Detail::Author(author) => text!(self, "author", author = author),
            Detail::Year(year) if *year < 0 => text!(self, "year-bc", year = year.unsigned_abs()),
            Detail::Year(year) => text!(self, "year", year = year),
            Detail::Genre(genre) => text!(self, "genre", genre = genre),
            Detail::Subtitle(subtitle) => text!(self, "subtitle", subtitle = subtitle),
            Detail::InFull(answer) => text!(self, "in-full", answer = answer),
            Detail::Question { clue, language: Some(language), .. } => {
                text!(self, "question", clue = clue, language = self.language(language))
            }
            Detail::Question { clue, language: None, .. } => {
                text!(self, "question-in-no-language", clue = clue)
            }
            Detail::Scramble(letters) => text!(self, "scramble", letters = letters),
            Detail::MediaQuestion { language: Some(language) } => {
                text!(self, "media-question", language = self.language(language))
            }
            Detail::MediaQuestion { language: None } => {
                text!(self, "media-question-in-no-language")
            }
            Detail::Dictation => text!(self, "dictation-question"),
            Detail::Sentence(sentence) => sentence.clone(),
            Detail::Reading(reading) => text!(self, "reading", reading = reading),
            Detail::Pronunciation(said) => self.pronunciation(said),
            Detail::Notes(notes) => text!(self, "notes", notes = notes),
            Detail::ByReading => text!(self, "by-reading"),
            Detail::WordCount(count) => text!(self, "word-count", count = count),
        }
    }

    /// Several details, one to a line.
    pub fn details(self, details: &[Detail]) -> Vec<String> {
        details.iter().map(|detail| self.detail(detail)).collect()
    }

    /// The partly hidden answer as a sentence, where the game shows one now.
    pub fn board(self, round: &RoundView) -> Option<String> {
        if round.board.is_empty() {
            return None;
        }
        let cells = round.board.iter().map(|cell| match cell {
            Cell::Hidden => blank(round.game),
            Cell::Shown(text) | Cell::Given(text) => text,
        });
        let between = if round.game == Game::Puzzle { " " } else { "" };
        Some(format!("{} {}", self.board_caption(round), cells.collect::<Vec<_>>().join(between)))
    }

    /// The keys to choose from, for a front end without keys, if the round has its own.
    pub fn choices(self, round: &RoundView) -> Option<String> {
        match &round.input {
            InputKind::Letters { choices, .. } if !choices.is_empty() => {
                Some(text!(self, "choices", keys = choices.join(" ")))
            }
            _ => self.offer(round),
        }
    }

    /// The quiz's tiles or its numbered options, for a front end without buttons.
    pub fn offer(self, round: &RoundView) -> Option<String> {
        match &round.input {
            InputKind::Tiles { tiles, .. } => {
                let tiles: Vec<String> = tiles.iter().map(|tile| format!("[{tile}]")).collect();
                Some(text!(self, "choices", keys = tiles.join(" ")))
            }
            InputKind::Options(options) if !are_numbered(options) => {
                Some(text!(self, "choices", keys = options.join(" | ")))
            }
            InputKind::Options(options) => {
                let numbered =
                    (1..).zip(options).map(|(number, option)| format!("({number}) {option}"));
                Some(text!(self, "choices", keys = numbered.collect::<Vec<_>>().join(" ")))
            }
            InputKind::Letters { .. } | InputKind::Line => None,
        }
    }

    /// The words before the board.
    pub fn board_caption(self, round: &RoundView) -> String {
        text!(self, "board-caption", game = round.game.id())
    }

    /// What the player is asked to type.
    pub fn request(self, round: &RoundView) -> String {
        text!(self, "request", game = round.game.id())
    }

    /// `3 guesses remaining`, `1 attempt remaining`.
    pub fn remaining(self, round: &RoundView) -> String {
        text!(self, "remaining", game = round.game.id(), count = round.remaining)
    }

    /// Line mode's prompt.
    pub fn prompt(self, round: &RoundView) -> String {
        text!(self, "prompt", game = round.game.id(), count = round.remaining) + " "
    }

    /// The verdict on a move. Word Puzzle has none for a guess, as its board says it all.
    pub fn verdict(self, event: &Event) -> Vec<String> {
        let mut lines = vec![match event {
            Event::LetterFound(_)
            | Event::LetterMissed(_)
            | Event::LetterRepeated(_)
            | Event::WholeWord { .. }
            | Event::HintGrew
            | Event::Revealed
            | Event::Quit
            | Event::MovedOn => return Vec::new(),
            Event::Marked { right: true, .. } => text!(self, "answer-right"),
            Event::Marked { right: false, .. } => text!(self, "answer-wrong"),
            Event::TitleWord { typed, right: true, .. } => {
                text!(self, "title-word-right", typed = typed)
            }
            Event::TitleWord { typed, right: false, .. } => {
                text!(self, "title-word-wrong", typed = typed)
            }
            Event::WholeTitle { typed, right: true, .. } => {
                text!(self, "title-right", typed = typed)
            }
            Event::WholeTitle { typed, right: false, .. } => {
                text!(self, "title-wrong", typed = typed)
            }
            Event::LetterShown(letter) => text!(self, "letter-shown", letter = letter),
            Event::WordShown(word) => text!(self, "word-shown", word = word),
            Event::Overruled => text!(self, "overruled"),
            Event::SynonymKept(typed) => {
                return vec![text!(self, "overruled"), text!(self, "synonym-kept", typed = typed)];
            }
            Event::MadeEasy => text!(self, "made-easy"),
            Event::Suspended => text!(self, "suspended"),
            Event::Undone => text!(self, "undone"),
            Event::Refused(why) => self.refusal(why),
        }];
        if let Event::Marked { typed, near: Some(near), .. } = event {
            lines.push(self.near_miss(typed, near));
        }
        lines
    }

    /// The verdict on a move with its lesson or, where line mode has none, a word on what it did.
    pub fn comment(self, event: &Event) -> Vec<String> {
        vec![match event {
            Event::LetterFound(letter) => text!(self, "letter-found", letter = letter),
            Event::LetterMissed(letter) => text!(self, "letter-missed", letter = letter),
            Event::LetterRepeated(letter) => text!(self, "letter-repeated", letter = letter),
            Event::WholeWord { typed, right: false } => text!(self, "word-wrong", typed = typed),
            _ => return self.verdict(event).into_iter().chain(self.lesson(event)).collect(),
        }]
    }

    /// What a wrong guess in Book Title teaches, if anything.
    pub fn lesson(self, event: &Event) -> Option<String> {
        match event {
            Event::TitleWord { typed, near: Some(number), .. } => {
                Some(text!(self, "title-word-near", typed = typed, number = number))
            }
            Event::WholeTitle { right: false, right_words, .. } => {
                Some(text!(self, "title-right-words", count = right_words))
            }
            _ => None,
        }
    }

    /// What a near miss was.
    fn near_miss(self, typed: &str, near: &NearMiss) -> String {
        match near {
            NearMiss::OtherCard(Some(meaning)) => {
                text!(self, "other-meaning", typed = typed, meaning = meaning)
            }
            NearMiss::OtherSpelling(sentence) => {
                text!(self, "other-spelling", typed = typed, meaning = sentence)
            }
            NearMiss::OtherCard(None) => text!(self, "other-card", typed = typed),
            NearMiss::Misspelt { fault, spelling: None, .. } => self.fault(fault),
            NearMiss::Misspelt { fault, spelling: Some(spelling), .. } => {
                text!(self, "near-with-spelling", fault = self.fault(fault), spelling = spelling)
            }
        }
    }

    /// What kind of small mistake an answer has.
    fn fault(self, fault: &Fault) -> String {
        match fault {
            Fault::Accents | Fault::OwnLetter(OwnMark::Accent) => text!(self, "near-accents"),
            Fault::OwnLetter(OwnMark::Voicing) => text!(self, "near-voicing"),
            Fault::OwnLetter(OwnMark::Other) => text!(self, "near-marks"),
            Fault::Slip(slip) | Fault::Spelling(slip) => match slip {
                Slip::Letter => text!(self, "near-slip"),
                Slip::Swap => text!(self, "near-swap"),
                Slip::Spacing => text!(self, "near-spacing"),
                Slip::Apostrophe => text!(self, "near-apostrophe"),
                Slip::Punctuation => text!(self, "near-punctuation"),
                Slip::Number => text!(self, "near-number"),
                Slip::Character => text!(self, "near-character"),
            },
            Fault::NumberSign => text!(self, "near-number-sign"),
            Fault::OtherDigits => text!(self, "near-digits"),
            Fault::HalfSpace => text!(self, "near-half-space"),
            Fault::Contraction => text!(self, "near-contraction"),
            Fault::Nasal => text!(self, "near-nasal"),
            Fault::LookAlike => text!(self, "near-look-alike"),
            Fault::LForI => text!(self, "near-l-for-i"),
            Fault::SlipInShortWord => text!(self, "near-short-word"),
            Fault::Substitute { letter, typed } => {
                text!(self, "near-substitute", letter = letter, typed = typed)
            }
            Fault::OtherKana => text!(self, "near-kana"),
            Fault::Reading => text!(self, "near-reading"),
            Fault::MissingArticle => text!(self, "near-missing-article"),
            Fault::AddedArticle => text!(self, "near-added-article"),
            Fault::WrongArticle => text!(self, "near-wrong-article"),
            Fault::Ending => text!(self, "near-ending"),
            Fault::Umlaut => text!(self, "near-umlaut"),
            Fault::Tone => text!(self, "near-tone"),
            Fault::Mark(WrongMark::Vowel) => text!(self, "near-vowel-marks"),
            Fault::Mark(WrongMark::Stress) => text!(self, "near-stress"),
            Fault::Case => text!(self, "near-case"),
        }
    }

    /// Why a move was not taken.
    fn refusal(self, why: &Refusal) -> String {
        match why {
            Refusal::NotALetter { letters } => text!(self, "not-a-letter", count = letters),
            Refusal::ForeignLetter(letter) => text!(self, "foreign-letter", letter = letter),
            Refusal::NoWord => text!(self, "no-word"),
            Refusal::Repeated(word) => text!(self, "word-repeated", word = word),
            Refusal::AnotherWord(typed) => text!(self, "another-word", typed = typed),
            Refusal::NotInReading => text!(self, "not-in-reading"),
            Refusal::LastGuess => text!(self, "no-hint-on-last"),
            Refusal::NoHintLeft => text!(self, "no-hint-left"),
            Refusal::TooLong => text!(self, "too-long"),
            Refusal::NoVerdict => text!(self, "no-verdict"),
            Refusal::NotKnown => text!(self, "not-known"),
            Refusal::NothingToUndo => text!(self, "nothing-to-undo"),
            Refusal::NotAGrade => text!(self, "not-a-grade"),
            Refusal::NothingToFlip => text!(self, "nothing-to-flip"),
            Refusal::RoundOver => text!(self, "round-over"),
            Refusal::RoundNotOver => text!(self, "round-not-over"),
            Refusal::NotAConsonant(consonants) => {
                text!(self, "not-a-consonant", consonants = consonants.join(" "))
            }
        }
    }

    /// The sentences that end a round, if it is over.
    pub fn ending(self, round: &RoundView) -> Vec<String> {
        let Some(ending) = &round.ending else { return Vec::new() };
        let answer = &ending.answer;
        let mut lines = match (round.game, ending.outcome) {
            (Game::Puzzle, Outcome::Won) => vec![text!(self, "puzzle-won", answer = answer)],
            (Game::Puzzle, Outcome::Lost) => vec![text!(self, "puzzle-lost", answer = answer)],
            (Game::Puzzle, Outcome::Quit) => vec![text!(self, "puzzle-quit", answer = answer)],
            (Game::Quiz, Outcome::Won) => Vec::new(),
            (Game::Quiz, _) => vec![text!(self, "quiz-answer", answer = answer)],
            (Game::Title, _) => self.title_ending(ending, round),
        };
        if ending.lacks_capital {
            lines.push(text!(self, "lacks-capital", answer = answer));
        }
        if ending.was_helped {
            lines.push(text!(self, "won-with-help"));
        }
        lines
    }

    /// The sentences that end a round of Book Title.
    fn title_ending(self, ending: &Ending, round: &RoundView) -> Vec<String> {
        let mut lines = match ending.outcome {
            Outcome::Won => vec![text!(self, "title-won")],
            Outcome::Lost if round.remaining == 0 => vec![text!(self, "title-lost")],
            Outcome::Lost | Outcome::Quit => Vec::new(),
        };
        lines.push(text!(self, "title-answer", answer = &ending.answer));
        let details = ending.details.iter().filter(|one| !matches!(one, Detail::Pronunciation(_)));
        lines.extend(details.map(|detail| self.detail(detail)));
        if let Some(TitleScore { guessed, words, attempts }) = round.title_score {
            lines.push(text!(
                self,
                "title-score",
                guessed = guessed,
                words = words,
                count = attempts
            ));
        }
        lines
    }

    /// What a screen adds to an ending that does not already say what the answer means.
    pub fn meaning(self, round: &RoundView) -> Vec<String> {
        let Some(ending) = &round.ending else { return Vec::new() };
        if round.game == Game::Title {
            return Vec::new();
        }
        let line = |detail: &Detail| match detail {
            Detail::Clue(clue) => text!(self, "meaning", answer = &ending.answer, clue = clue),
            other => self.detail(other),
        };
        ending.details.iter().map(line).collect()
    }

    /// A round's ending as line mode has it: a finished puzzle shows its board once more first, and a
    /// card's reading and notes come last.
    pub fn line_ending(self, round: &RoundView) -> Vec<String> {
        let mut lines = Vec::new();
        if is_finished_puzzle(round) {
            lines.extend(self.board(round));
        }
        lines.extend(self.ending(round));
        if let Some(ending) = &round.ending
            && round.game != Game::Title
        {
            let is_afterword =
                |detail: &&Detail| matches!(detail, Detail::Reading(_) | Detail::Notes(_));
            lines.extend(
                ending.details.iter().filter(is_afterword).map(|detail| self.detail(detail)),
            );
        }
        lines
    }

    /// The prompt with which line mode waits after its last round, in the game that has one.
    pub fn farewell(self, round: &RoundView) -> Option<String> {
        if is_finished_puzzle(round) { Some(text!(self, "farewell")) } else { None }
    }
}
