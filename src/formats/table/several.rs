//! Which of a file's tables are its list.

use super::layout::Layout;
use super::sniff::Shape;
use super::{Plan, Table};
use crate::formats::builder::DeckBuilder;
use crate::formats::error::Result;
use crate::formats::report::{Remedy, Skip};

/// What a row of sentences or numbers counts for, beside one of pairs. They are seldom what a file is for.
const WORTH_OF_OTHER: f32 = 0.05;

/// What a row of bare words counts for. Beside a table of pairs, such lines are often only remarks.
const WORTH_OF_WORDS: f32 = 0.5;

/// Reads those of a file's tables that are the same kind of list as most of its rows.
pub fn read(tables: Vec<Table>, builder: &mut DeckBuilder) -> Result<()> {
    let mut planned = Vec::new();
    let mut misfit = None;
    for table in tables.into_iter().filter(|table| !table.sample.is_empty()) {
        match table.plan(builder.options) {
            Ok(plan) => planned.push((table, plan)),
            // `--columns` may fit only some of the tables.
            Err(error) => {
                table.leave_out(Skip::LacksColumns, builder);
                misfit = misfit.or(Some(error));
            }
        }
    }
    share_layouts(&mut planned);
    let mut weights: Vec<(Shape, f32)> = Vec::new();
    for (table, plan) in &planned {
        let shape = &plan.shape();
        let worth = match shape {
            Shape::Other => WORTH_OF_OTHER,
            Shape::Words => WORTH_OF_WORDS,
            Shape::Books | Shape::Pairs { .. } => 1.0,
        };
        // Lines that were hard to split count for much less.
        let weight = table.size as f32 * worth * table.split_score.powi(2);
        match weights.iter_mut().find(|(own, _)| own == shape) {
            Some((_, total)) => *total += weight,
            None => weights.push((*shape, weight)),
        }
    }
    let Some((main, _)) = weights.into_iter().rev().max_by(|a, b| a.1.total_cmp(&b.1)) else {
        return match misfit {
            Some(error) => Err(error),
            None => Ok(()),
        };
    };
    let sizes =
        planned.iter().filter(|(_, plan)| plan.shape() == main).map(|(table, _)| table.size);
    let largest = sizes.max().unwrap_or(0);
    let is_largest = |(table, plan): &&(Table, Plan)| table.size == largest && plan.shape() == main;
    let main_sides = planned.iter().find(is_largest).and_then(|(_, plan)| plan.sides());
    for (table, plan) in planned {
        // No option could mend this sheet's sides without spoiling the main one's.
        let is_unlike = table.sheet.is_some() && plan.doubts_sides() && plan.sides() != main_sides;
        // A few lines of prose can look like cards by chance.
        let is_sure = table.hints.split.is_none()
            || table.size == largest
            || (table.size > 2 && table.is_surely_split());
        if is_sure && !is_unlike && (plan.shape() == main || builder.options.columns.is_some()) {
            table.read(plan, builder)?;
        } else {
            table.leave_out(Skip::Prose, builder);
        }
    }
    Ok(())
}

/// Gives tables with the same header the roles of the largest, in which fewest columns are empty by chance.
fn share_layouts(planned: &mut [(Table, Plan)]) {
    let largest = planned.iter().rev().max_by_key(|(table, _)| table.size);
    let Some((_, Plan::Guessed(main))) = largest else { return };
    let main = main.clone();
    let names =
        |layout: &Layout| layout.header.iter().map(|name| name.text.clone()).collect::<Vec<_>>();
    for (_, plan) in planned {
        if let Plan::Guessed(own) = plan
            && own.layout.header.len() > 2
            && names(&own.layout) == names(&main.layout)
        {
            own.layout.roles = main.layout.roles.clone();
            own.shape = main.shape;
            own.doubts.retain(|doubt| doubt.remedy() != Remedy::Columns);
            own.doubts.extend(
                main.doubts.iter().filter(|doubt| doubt.remedy() == Remedy::Columns).cloned(),
            );
        }
    }
}
