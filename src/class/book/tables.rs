//! A class's marks as rows, for a spreadsheet or a terminal. Scripts rely on the names of the columns.

use super::marks::Class;
use crate::class::hand_in::HandIn;
use crate::class::homework::Homework;
use crate::progress::day::Now;

impl Class {
    /// A header, and a row for each pupil with their mark for each homework, and their way where it was not
    /// only typed. It is the zone of `now` that counts.
    pub fn grid(&self, now: Now) -> Vec<Vec<String>> {
        // A spreadsheet would take `14/20` for a date, so the 20 is in the header.
        let heading = |homework: &Homework| {
            format!(
                "{} ({}) /{}",
                homework.title(),
                now.date_at(homework.time),
                homework.assignment.rounds()
            )
        };
        let mut header = vec!["name".to_owned()];
        for homework in &self.homeworks {
            header.push(heading(homework));
            header.extend(homework.assignment.has_ways().then(|| "answer_by".to_owned()));
        }
        let mut rows = vec![header];
        for pupil in &self.rows {
            let mut row = vec![pupil.name.clone()];
            for homework in &self.homeworks {
                let first = pupil.first_attempt(homework);
                row.push(first.map(|first| first.right().to_string()).unwrap_or_default());
                let ways = first.map(|first| first.way_ids().join(" ")).unwrap_or_default();
                row.extend(homework.assignment.has_ways().then_some(ways));
            }
            rows.push(row);
        }
        rows
    }

    /// A header, and a row for each pupil with how they did in one homework.
    pub fn results(&self, homework: &Homework, now: Now) -> Vec<Vec<String>> {
        let header = [
            "name",
            "right",
            "helped",
            "cards",
            "restarts",
            "finished",
            "hand_ins",
            "best",
            "missed",
            "answer_by",
        ];
        let mut rows = vec![header.map(String::from).to_vec()];
        for pupil in &self.rows {
            let attempts = pupil.attempts(homework);
            let mut row = vec![pupil.name.clone()];
            if let Some(first) = attempts.first() {
                let best = attempts.iter().map(|attempt| attempt.right()).max().unwrap_or(0);
                row.extend(
                    [first.right(), first.score().helped, first.results.len()]
                        .map(|count| count.to_string()),
                );
                let finished = first.player.is_none().then(|| now.date_and_time_at(first.time));
                row.extend([first.restarts.to_string(), finished.unwrap_or_default()]);
                row.extend([attempts.len().to_string(), best.to_string(), misses(homework, first)]);
                row.push(first.way_ids().join(" "));
            } else if !pupil.is_listed {
                continue;
            }
            row.resize(header.len(), String::new());
            rows.push(row);
        }
        rows
    }
}

/// The words that were missed, each with what was typed for it.
fn misses(homework: &Homework, hand_in: &HandIn) -> String {
    let mut words = Vec::new();
    for (place, result) in hand_in.misses() {
        let answer = homework.assignment.answer(place);
        words.push(if result.wrong.is_empty() {
            answer.to_owned()
        } else {
            format!("{answer} ({})", result.wrong)
        });
    }
    words.join(" | ")
}
