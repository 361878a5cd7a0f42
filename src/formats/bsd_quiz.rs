//! The subjects of BSD `quiz`: records of patterns, split by colons.

use std::iter::Peekable;
use std::str::Chars;

use super::builder::DeckBuilder;
use super::error::Result;
use super::report::{Place, Skip};
use super::table::columns::Columns;
use super::table::layout::Sides;
use super::table::names::Name;
use super::table::sniff::SAMPLE;
use super::table::splitter::lines;
use crate::engine::deck::{Card, Field};

/// A pattern's forms past this many are dropped, since they multiply.
const MOST_FORMS: usize = 256;

/// Brackets nested deeper than this are taken as text.
const DEEPEST: usize = 16;

/// The longest record, in bytes.
const LONGEST_RECORD: usize = 4096;

/// The names of a subject's columns, if `text` is a subject. They may be unknown, and so none.
pub fn recognise(
    name: &str,
    text: &str,
    beside: &dyn Fn(&str) -> Option<Vec<u8>>,
) -> Option<Vec<Name>> {
    let sample: Vec<String> = records(&text[..text.floor_char_boundary(64 * 1024)])
        .take(SAMPLE)
        .map(|(_, record)| record)
        .collect();
    let count = |test: &dyn Fn(&str) -> bool| sample.iter().filter(|record| test(record)).count();
    let tight_colon = |record: &str| {
        record.split_once(':').is_some_and(|(_, rest)| !rest.starts_with([' ', ':']))
    };
    if name.ends_with(".csv")
        || count(&tight_colon) * 10 <= sample.len() * 8
        || count(&|record| record.contains('\t')) * 2 > sample.len()
    {
        return None;
    }
    let index = beside("index").unwrap_or_default();
    let listed = lines(&String::from_utf8_lossy(&index)).find_map(|line| {
        let (path, names) = line.split_once(':')?;
        let names = fields(names).into_iter().map(|forms| Name::of(&forms[0]));
        if path.rsplit('/').next() == Some(name) { Some(names.collect()) } else { None }
    });
    let pipes = count(&|record| record.contains('|'));
    let has_patterns = count(&|record| record.contains('{') && !record.contains("{{c")) > 0
        || (pipes > 0 && pipes * 2 <= sample.len());
    if listed.is_none() && (!name.contains('.') || has_patterns) {
        return Some(Vec::new());
    }
    listed
}

/// Each record with its line number. A final backslash joins the next line.
fn records(text: &str) -> impl Iterator<Item = (usize, String)> {
    let mut lines = lines(text).map(str::trim_end).enumerate().filter(|(_, line)| !line.is_empty());
    std::iter::from_fn(move || {
        let (at, first) = lines.next()?;
        let mut record = first.to_owned();
        while record.ends_with('\\') {
            record.pop();
            record.push_str(lines.next().map_or("", |(_, line)| line));
        }
        Some((at + 1, record))
    })
}

/// The forms of each field of a record, the fullest first.
fn fields(record: &str) -> Vec<Vec<String>> {
    let mut chars = record.chars().peekable();
    let mut fields = vec![choice(&mut chars, 0)];
    while chars.next().is_some() {
        fields.push(choice(&mut chars, 0));
    }
    fields
}

/// The forms of `a|b`, up to the end of the field or of the brackets around it.
fn choice(chars: &mut Peekable<Chars>, depth: usize) -> Vec<String> {
    let mut done = Vec::new();
    let mut forms = vec![String::new()];
    while let Some(c) = chars.next_if(|&c| c != ':') {
        let endings = match c {
            ']' | '}' if depth > 0 => break,
            '|' => {
                done.append(&mut forms);
                done.truncate(MOST_FORMS);
                forms.push(String::new());
                continue;
            }
            '[' if depth < DEEPEST => choice(chars, depth + 1),
            '{' if depth < DEEPEST => {
                choice(chars, depth + 1).into_iter().chain([String::new()]).collect()
            }
            _ => {
                let literal = if c == '\\' { chars.next() } else { Some(c) };
                for form in forms.iter_mut() {
                    form.extend(literal);
                }
                continue;
            }
        };
        if forms.len() * endings.len() > MOST_FORMS {
            for form in forms.iter_mut() {
                form.push_str(&endings[0]);
            }
        } else {
            forms = forms
                .iter()
                .flat_map(|start| endings.iter().map(move |end| format!("{start}{end}")))
                .collect();
        }
    }
    done.append(&mut forms);
    done
}

/// The answer's and the clue's columns. The first is the answer, unless it reads as a question
/// (a sum, a code or a sentence). Columns of numbers are passed over where there are words.
fn usual_columns(sample: &[Vec<Vec<String>>], width: usize) -> Sides {
    let total = |at: usize, measure: fn(&str) -> usize| -> usize {
        sample.iter().filter_map(|record| record.get(at)).map(|forms| measure(&forms[0])).sum()
    };
    let is_words = |&at: &usize| {
        total(at, |text| text.chars().filter(|c| c.is_alphabetic()).count()) * 2
            > total(at, str::len)
    };
    let words = |at| total(at, |text| text.split_whitespace().count());
    let other = if is_words(&0) { (1..width).find(is_words).unwrap_or(1) } else { 1 };
    let is_question =
        !is_words(&0) || (words(0) > sample.len() * 3 && words(0) > words(other) * 3 / 2);
    if is_question { (other, Some(0)) } else { (0, Some(other)) }
}

/// Reads a subject.
pub fn read(text: &str, names: &[Name], builder: &mut DeckBuilder) -> Result<()> {
    builder.report.format = "bsd-quiz";
    let sample: Vec<_> = records(text)
        .take(SAMPLE)
        .filter(|(_, record)| record.len() <= LONGEST_RECORD)
        .map(|(_, record)| fields(&record))
        .collect();
    let width = sample.iter().map(Vec::len).max().unwrap_or(0);
    let columns = Columns::named(names, width);
    let (answer, clue) = columns
        .chosen(builder.options)?
        .map_or_else(|| usual_columns(&sample, width), |choice| choice.sides());
    builder.languages[1] = clue.and_then(|at| names.get(at)?.language.clone());
    columns.report(&[(Field::Answer, Some(answer)), (Field::Clue, clue)], builder);
    for (line, record) in records(text) {
        let place = Place::Line(line);
        if record.len() > LONGEST_RECORD {
            builder.skip(&place, Skip::LongRecord, [&*record]);
            continue;
        }
        let fields = fields(&record);
        let side = |at: usize| {
            let mut forms = fields
                .get(at)
                .into_iter()
                .flatten()
                .filter(|form| !form.trim().is_empty())
                .cloned();
            (forms.next(), forms.collect::<Vec<String>>())
        };
        match (side(answer), clue.map(side)) {
            ((None, _), _) | (_, Some((None, _))) => {
                builder.skip(&place, Skip::EmptySide, [&*record])
            }
            ((Some(answer), other_answers), clue) => {
                let (clue, other_clues) = clue.unwrap_or_default();
                builder.card(
                    &place,
                    Card { answer, clue, other_answers, other_clues, ..Card::default() },
                )?;
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_gives_every_form_that_it_accepts() {
        let forms = fields("a\\:b|c:{I }[injure|thwart]");
        assert_eq!(forms, [vec!["a:b", "c"], vec!["I injure", "I thwart", "injure", "thwart"]]);
    }
}
