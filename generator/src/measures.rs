//! What grading says of a block, door or ice level.

use serde_json::Value;
use slidegen_levels::board::{Board, Layout, Move};
use slidegen_levels::notation::grid;
use slidegen_levels::words::count;
use slidegen_solver::{Limits, Options, Stop};

use crate::{mechanics, searches};

/// The measures of a level, and the quality rules that it breaks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Measures {
    /// Each under its key in `grade --json`. One whose search met a limit is null.
    pub values: Vec<(&'static str, Value)>,
    /// The quality rules that it breaks, in words.
    pub remarks: Vec<String>,
    /// The names of those that could not be decided.
    pub undecided: Vec<&'static str>,
}

impl std::ops::Index<&str> for Measures {
    type Output = Value;

    fn index(&self, key: &str) -> &Value {
        self.values.iter().find(|it| it.0 == key).map_or(&Value::Null, |it| &it.1)
    }
}

impl Measures {
    pub(crate) fn add(&mut self, key: &'static str, value: impl Into<Value>) {
        self.values.push((key, value.into()));
    }

    /// Adds a measure that lists or counts the things that break a quality `rule`.
    pub(crate) fn add_faults(&mut self, key: &'static str, rule: &'static str, faults: Value) {
        let label =
            |name: &Value| name.as_str().map_or(name.to_string(), |id| grid::label(id).into());
        match &faults {
            Value::Null => self.undecided.push(rule),
            Value::Array(names) if !names.is_empty() => {
                self.remarks
                    .push(format!("{rule} {}", Vec::from_iter(names.iter().map(label)).join(" ")));
            }
            other => {
                let things = other.as_u64().filter(|&things| things > 0);
                self.remarks.extend(things.map(|things| count(things as usize, rule)));
            }
        }
        self.add(key, faults);
    }

    /// Adds the spare parts of each mechanic of `board`, which has this `shortest` solution.
    pub(crate) fn add_spare_parts(
        &mut self,
        board: &Board,
        shortest: &[Move],
        limits: &Limits,
        stop: Stop,
    ) {
        let (mut layout, mut options) = (Layout::clone(board), Options::default());
        (layout.walls, options.limits) = (layout.distinct_walls(), *limits);
        let mut par_within = |layout: &Layout, moves: u32| {
            let Ok(board) = Board::new(layout.clone()) else { return Some(None) };
            let outcome =
                slidegen_solver::solve(&board, &options, &mut |it| it.depth <= moves && !stop());
            Some(searches::within(outcome, moves)?.map(|it| it.len() as u32))
        };
        for mechanic in mechanics::of(board.kind) {
            let Some(rule) = mechanic.rule(board.kind) else { continue };
            let mut suspects = mechanic.suspects(&layout, shortest, None).into_iter();
            let spare = suspects.try_fold(Vec::new(), |mut spare, part| {
                if !part.matters(&layout, shortest.len() as u32, &mut par_within)? {
                    spare.extend(part.indices);
                }
                Some(spare)
            });
            let value = |spare: Vec<usize>| match rule.name {
                Some(name) => spare.into_iter().map(|index| name(&layout, index)).collect(),
                None => Value::from(spare.len()),
            };
            self.add_faults(rule.measure, rule.remark, spare.map(value).into());
        }
    }
}
