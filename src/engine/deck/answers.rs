//! The right answers to a card, and the cards to which some text is a right answer.

use std::hash::BuildHasher;

use hashbrown::DefaultHashBuilder;

use super::{Card, Deck, forms, furigana};
use crate::engine::letters::{Alphabet, without_optional_marks};

/// Labels that a dictionary puts after a word and a comma.
const LABELS: [&str; 8] = ["m", "f", "n", "nt", "pl", "mpl", "fpl", "m/f"];

/// The hash of every right answer with its card's index, sorted.
#[derive(Clone)]
pub(super) struct AnswerIndex(DefaultHashBuilder, Vec<(u64, usize)>);

impl Deck {
    /// The forms of a card's answer that can be read off it without knowing its language.
    pub fn listed_answers(&self, index: usize) -> Vec<String> {
        let Card { answer, other_answers, .. } = Card::unpack(self.line(index));
        let own = if self.titles { vec![answer] } else { forms::all(&answer) };
        own.into_iter().chain(other_answers).collect()
    }

    /// Every right way to type a card's answer.
    pub fn right_answers(&self, index: usize) -> Vec<String> {
        let mut answers = self.listed_answers(index);
        if self.titles {
            return answers;
        }
        let answer = self.answer(index);
        let rules = self.marking_rules();
        if let Some(marked_up) = furigana::split(answer) {
            answers = [forms::all(&marked_up.written), vec![answer.to_owned()]].concat();
        }
        if let Some((noun, after)) = noun_and_label(answer) {
            let label = rules.fold(after.trim_end_matches('.'));
            let is_article = is_its_article(rules, noun, &label);
            if is_article || LABELS.contains(&label.as_str()) {
                answers.retain(|form| form != after);
            }
            if is_article {
                let space = if label.ends_with('\'') { "" } else { " " };
                answers.insert(0, format!("{after}{space}{noun}"));
            }
        }
        let verb = |form: &String| rules.without_infinitive(&rules.fold(form)).map(String::from);
        let verbs: Vec<String> =
            answers.iter().filter(|form| form.contains(' ')).filter_map(verb).collect();
        answers.extend(verbs);
        answers
    }

    /// The cards that have an answer with the same letters as `typed`.
    pub fn cards_spelt_like(&self, typed: &str) -> Vec<usize> {
        let key = |text: &str| without_optional_marks(&self.marking_rules().comparable(text));
        let AnswerIndex(hasher, index) = self.by_answer.get_or_init(|| {
            let hasher = DefaultHashBuilder::default();
            let mut index = Vec::new();
            for card in 0..self.len() {
                let forms = self.right_answers(card).into_iter();
                index.extend(forms.map(|form| (hasher.hash_one(key(&form)), card)));
            }
            index.sort_unstable();
            index.dedup();
            AnswerIndex(hasher, index)
        });
        let hash = hasher.hash_one(key(typed));
        let from = index.partition_point(|&(other, _)| other < hash);
        index[from..]
            .iter()
            .take_while(|&&(other, _)| other == hash)
            .map(|&(_, card)| card)
            .collect()
    }
}

/// A word and what follows it as a dictionary has it: `Hund, der`, `Hund (der)`, `chat, m`.
fn noun_and_label(answer: &str) -> Option<(&str, &str)> {
    let (noun, rest) = answer.split_once([',', '(', ';'])?;
    let label = rest.trim_start().split([',', ')', ';', ' ']).next()?;
    let is_alone = !rest.trim_start()[label.len()..].trim_start().starts_with(char::is_alphabetic);
    if is_alone && noun.trim().chars().count() > 1 { Some((noun.trim(), label)) } else { None }
}

/// Whether `label` is the article of `noun`. In `uno, una` and `para, a` it is another answer.
fn is_its_article(rules: &Alphabet, noun: &str, label: &str) -> bool {
    let folded = rules.fold(noun);
    let is_noun = if rules.has_capital_nouns() {
        noun.starts_with(char::is_uppercase)
    } else {
        label.chars().count() > 1
            && !(folded.len() < 5 && folded.chars().take(2).eq(label.chars().take(2)))
    };
    is_noun && rules.is_article(label) && !rules.is_article(&folded)
}
