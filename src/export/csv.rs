//! A row a level, of all that grading says, safe to open in a spreadsheet.

use csv::{Terminator, WriterBuilder};
use serde_json::Value;
use slidegen_generator::spare_measures;
use slidegen_levels::notation::grid;
use slidegen_levels::spreadsheet::inert;

use crate::error::{Context, Result};
use crate::grade::grade_each_checked;
use crate::{Control, Grading, Report, Selection, Status, prove};

/// Scripts may count on this order, so a new column goes at the end. Most are a measure's key. A
/// cell is empty where the measure met its limit, or is another kind's.
const HEADINGS: &str = "level,id,name,kind,width,height,metric,status,at_least,par,grade,\
    three_stars,two_stars,one_star,positions,shortest_solutions,pieces_moved,ruby_moves_away,\
    frozen_count,frozen,spare_count,spare,walled_off,repeat,repeat_of,length,manhattan,lower_bound,\
    inversions,misplaced,unique,technique,given_count,pieces,detours,used,spare_opals,spare_gates,\
    spare_goals,spare_blockers,chapter,date,colours,bottlenecks,free_pieces,unused_doors,spare_locks,\
    dead_ends,dead_end_share,moves_to_dead_end,spare_walls";

/// Those, then one for each other mechanic that must matter, and then the later measures.
fn headings() -> Vec<&'static str> {
    let first = || HEADINGS.split(',');
    let spares = spare_measures().filter(|key| !first().any(|it| it == *key));
    first().chain(spares).chain(["release", "wrong_turns"]).collect()
}

pub(super) fn table(
    selection: &Selection,
    grading: &Grading,
    control: &Control,
) -> Result<(Vec<u8>, Status)> {
    let mut table = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::new());
    let headings = headings();
    table.write_record(&headings).context("cannot write the table")?;
    let status = grade_each_checked(selection, grading, control, |report| {
        prove::warn_of_changes(&report.answer, control);
        let cells = headings.iter().map(|heading| cell(report, heading).unwrap_or_default());
        table.write_record(cells).context("cannot write the table")
    })?;
    let bytes = table.into_inner().context("cannot write the table")?;
    // Excel needs the mark to read UTF-8, but it trips scripts, so ASCII goes without.
    let mark = if bytes.is_ascii() { "" } else { "\u{feff}" };
    Ok(([mark.as_bytes(), &bytes].concat(), status))
}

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
