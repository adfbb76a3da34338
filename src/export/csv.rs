//! A row a level, of all that grading says, safe to open in a spreadsheet.

use serde_json::Value;
use slidegen_generator::spare_measures;
use slidegen_levels::notation::grid;
use slidegen_levels::spreadsheet::inert;

use crate::Kind::{self, Blocks, Doors, Ice, Sudoku, Tiles};
use crate::edit::extra;
use crate::error::{Error, Result};
use crate::grade::grade_each_checked;
use crate::{Control, Grading, Report, Selection, Status, prove, table};

const WITH_PAR: &[Kind] = &[Blocks, Doors, Ice, Tiles];

/// The columns, and the kinds of level that have them. Most are a measure's key. Scripts may count on
/// this order, so a new column goes at the end.
const COLUMNS: &[(&str, &[Kind])] = &[
    ("level id name kind width height", Kind::ALL),
    ("metric", &[Blocks, Doors]),
    ("status", Kind::ALL),
    ("at_least par", WITH_PAR),
    ("grade", Kind::ALL),
    ("three_stars two_stars one_star", WITH_PAR),
    ("positions shortest_solutions pieces_moved", &[Blocks, Ice]),
    ("ruby_moves_away frozen_count frozen", &[Blocks]),
    ("spare_count spare", Kind::BOARDS),
    ("walled_off", &[Blocks]),
    ("repeat repeat_of", Kind::ALL),
    ("length", WITH_PAR),
    ("manhattan lower_bound inversions misplaced", &[Tiles]),
    ("unique technique given_count", &[Sudoku]),
    ("pieces", Kind::BOARDS),
    ("detours", &[Blocks, Doors]),
    ("used spare_opals spare_gates spare_goals", &[Blocks]),
    ("spare_blockers", &[Blocks, Ice]),
    ("chapter date", Kind::ALL),
    ("colours bottlenecks free_pieces unused_doors spare_locks", &[Doors]),
    ("dead_ends dead_end_share moves_to_dead_end", &[Doors, Ice]),
    ("spare_walls", &[Ice]),
];

/// These follow the columns of each other mechanic that must matter.
const LAST_COLUMNS: &[(&str, &[Kind])] =
    &[("release", &[Doors]), ("wrong_turns", &[Ice]), ("limit_moves limit_seconds", WITH_PAR)];

/// Those of a table of levels of these `kinds`.
fn headings(kinds: &[Kind]) -> Vec<&'static str> {
    let is_used = |own: &[Kind]| own == Kind::ALL || own.iter().any(|it| kinds.contains(it));
    let used = |columns: &'static [(&'static str, &[Kind])]| {
        columns.iter().filter(|it| is_used(it.1)).flat_map(|it| it.0.split(' ')).collect::<Vec<_>>()
    };
    let first = used(COLUMNS);
    let spares = Vec::from_iter(spare_measures(kinds).filter(|key| !first.contains(key)));
    [first, spares, used(LAST_COLUMNS)].concat()
}

pub(super) fn table(
    selection: &Selection,
    grading: &Grading,
    control: &Control,
) -> Result<(Vec<u8>, Status)> {
    // A part of a pack has the columns of the whole, so that the tables of its parts can be joined.
    let all = &selection.pack().levels;
    let kinds = Kind::ALL.iter().filter(|&&kind| all.iter().any(|it| it.puzzle.kind() == kind));
    let headings = headings(&Vec::from_iter(kinds.copied()));
    let keys = extra::keys(all).unwrap_or_default();
    let top =
        headings.iter().map(|it| it.to_string()).chain(keys.iter().map(|it| extra::heading(it)));
    let mut rows = vec![top.collect()];
    let status = grade_each_checked(selection, grading, control, |report| {
        prove::warn_of_changes(&report.answer, control);
        let own = report.answer.level.extras.extra().unwrap_or_default();
        let extra = |key: &String| own.iter().find(|it| it.0 == *key).map(|it| extra::cell(&it.1));
        let cells = headings.iter().map(|it| cell(report, it)).chain(keys.iter().map(extra));
        rows.push(cells.map(Option::unwrap_or_default).collect());
        Ok::<_, Error>(())
    })?;
    Ok((table::write(&rows)?, status))
}

/// A cell is empty where the measure met its limit, or is another kind's.
fn cell(report: &Report, heading: &str) -> Option<String> {
    let (width, height) = report.answer.level.puzzle.size();
    let count = || Some(report.measure(heading.strip_suffix("_count")?)?.as_array()?.len().into());
    let value: Value = match heading {
        // A spreadsheet should take this one for a date.
        "date" => return report.answer.level.date.map(|date| date.to_string()),
        "width" => width.into(),
        "height" => height.into(),
        "three_stars" => report.stars?.three.into(),
        "two_stars" => report.stars?.two.into(),
        "one_star" => report.stars?.one.into(),
        "limit_moves" => report.limits.moves?.into(),
        "limit_seconds" => report.limits.seconds?.into(),
        key => report.measure(key).or_else(count)?,
    };
    Some(match value {
        Value::String(text) => inert(&text),
        Value::Array(parts) => {
            let label = |part: &Value| match part {
                Value::String(id) => grid::label(id).to_string(),
                number => number.to_string(),
            };
            inert(&Vec::from_iter(parts.iter().map(label)).join(" "))
        }
        other => other.to_string(),
    })
}
