//! `collect`: the marks in the codes that pupils have handed in.

use std::io::{self, Read};
use std::path::Path;

use serde_json::{Value, json};

use super::printing::{print_json, print_table};
use crate::class::book::Class;
use crate::class::{Found, HandIn, Homework, Trouble};
use crate::engine::letters::clean;
use crate::formats::limits::LARGEST_DOCUMENT;
use crate::messages::{Messages, english};
use crate::native::cli::class::Collect;
use crate::native::cli::options::Format;
use crate::native::error::{Error, Result};
use crate::native::output::{notice, notices};
use crate::native::{sources, system};
use crate::progress::day::Now;
use crate::session::Credit;

/// Prints a row for each pupil. Whatever was left out goes to standard error.
pub fn run(Collect { link, files, output }: Collect) -> Result<()> {
    let messages = Messages::ENGLISH;
    let now = system::now();
    let homework = homework_of(&link, now)?;
    let mut found = Found::default();
    for file in &files {
        found.look_in_file(&file.display().to_string(), &bytes_of(file)?, now.time);
    }
    let (own, others): (Vec<HandIn>, Vec<HandIn>) =
        found.hand_ins.into_iter().partition(|one| homework.takes(one));
    let class = Class::of_one(homework.clone(), own);
    if output.format == Format::Json {
        let pupils = class.rows.iter().map(|row| {
            let hand_ins: Vec<Value> =
                row.attempts(&homework).into_iter().map(|one| as_json(&homework, one)).collect();
            json!({ "name": row.name, "hand_ins": hand_ins })
        });
        print_json(&json!({
            "title": homework.title(),
            "cards": homework.assignment.rounds(),
            "pupils": pupils.collect::<Vec<_>>(),
            "repeats": found.repeats,
            "damaged": found.troubles.iter().filter_map(damage_as_json).collect::<Vec<_>>(),
            "other_homework": others.iter().map(|one| json!({ "name": one.name, "finished": one.time })).collect::<Vec<_>>(),
        }))?;
    } else {
        let mut rows = class.results(&homework, now);
        let header = rows.remove(0);
        // The cards of a hand-out's file have not been through any reader.
        let cleaned = |row: Vec<String>| row.iter().map(|cell| clean(cell).into_owned()).collect();
        print_table(output.format, &header, rows.into_iter().map(cleaned))?;
    }
    if found.repeats > 0 {
        notice(&english!("collected-repeats", count = found.repeats));
    }
    notices(messages.troubles(&found.troubles));
    for row in &class.rows {
        let attempts = row.attempts(&homework);
        // On one device, each attempt has more restarts than the last.
        if !attempts.is_sorted_by(|one, next| one.restarts < next.restarts) {
            let marks: Vec<String> =
                attempts.iter().map(|one| messages.hand_in_line(one, None, now)).collect();
            notice(&english!("maybe-namesakes", lines = marks.join("; ")));
        }
    }
    for other in &others {
        notice(&english!("of-other-homework", line = messages.hand_in_line(other, None, now)));
    }
    Ok(())
}

/// The homework of a link, or of the file that stands in its place.
fn homework_of(link: &str, now: Now) -> Result<Homework> {
    let mut found = Found::default();
    if link.contains("://") {
        found.look_in(link, now.time);
    } else {
        found.look_in_file(link, &bytes_of(Path::new(link))?, now.time);
    }
    found
        .troubles
        .retain(|(_, trouble)| !matches!(trouble, Trouble::Nothing | Trouble::BadCode(_)));
    let why = Messages::ENGLISH.troubles(&found.troubles).pop();
    found.homeworks.into_iter().next().ok_or(Error::NoHomework(why))
}

/// As much of a file or of standard input as may be looked through, and one byte more.
fn bytes_of(path: &Path) -> Result<Vec<u8>> {
    let file: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(sources::open_file(path)?)
    };
    let mut bytes = Vec::new();
    file.take(LARGEST_DOCUMENT as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|cause| sources::unreadable(path, cause.into()))?;
    Ok(bytes)
}

/// A hand-in as the report has it.
fn as_json(homework: &Homework, hand_in: &HandIn) -> Value {
    let mut results = Vec::new();
    for (place, result) in hand_in.results.iter().enumerate() {
        results.push(json!({
            "answer": homework.assignment.answer(place),
            "result": result.credit.map(Credit::id),
            "wrong": Some(&result.wrong).filter(|wrong| !wrong.is_empty()),
        }));
    }
    json!({
        "finished": hand_in.time,
        "restarts": hand_in.restarts,
        "right": hand_in.right(),
        "helped": hand_in.score().helped,
        "answer_by": hand_in.way_ids(),
        "results": results,
    })
}

/// A trouble as the report has it, if it is a code that cannot be read.
fn damage_as_json((file, trouble): &(Option<String>, Trouble)) -> Option<Value> {
    let Trouble::BadCode(code) = trouble else { return None };
    Some(json!({ "file": file, "line": code.line, "before": code.before }))
}
