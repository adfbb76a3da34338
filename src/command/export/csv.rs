//! `--to csv`: a row a level, of all that `grade` says, safe to open in a spreadsheet.

use anyhow::Result;
use csv::{Terminator, WriterBuilder};
use slidegen::Outcome;
use slidegen_levels::notation::grid;
use slidegen_levels::spreadsheet::inert;

use super::{Export, shipment};
use crate::command::Status;
use crate::command::answer::Answer;
use crate::command::console::Progress;
use crate::command::grade::{self, Card, MEASURING};

const OF_A_LEVEL: [&str; 9] =
    ["level", "id", "name", "kind", "width", "height", "metric", "status", "at_least"];

/// A heading, and the cell under it. That is empty where a measure met its limit, or is another
/// kind's.
type Column = (&'static str, fn(&Card) -> Option<String>);

const OF_A_CARD: [Column; 24] = [
    ("par", |card| Some(card.par?.to_string())),
    ("grade", |card| Some(card.grade?.to_string())),
    ("three_stars", |card| Some(card.stars?.three.to_string())),
    ("two_stars", |card| Some(card.stars?.two.to_string())),
    ("one_star", |card| Some(card.stars?.one.to_string())),
    ("positions", |card| Some(card.blocks()?.positions?.to_string())),
    ("shortest_solutions", |card| Some(card.blocks()?.shortest_solutions?.to_string())),
    ("pieces_moved", |card| Some(card.blocks()?.pieces_moved.to_string())),
    ("ruby_moves_away", |card| Some(card.blocks()?.ruby_moves_away.to_string())),
    ("frozen_count", |card| Some(card.blocks()?.frozen.as_ref()?.len().to_string())),
    ("frozen", |card| card.blocks()?.frozen.as_deref().map(labels)),
    ("spare_count", |card| Some(card.blocks()?.spare.as_ref()?.len().to_string())),
    ("spare", |card| card.blocks()?.spare.as_deref().map(labels)),
    ("walled_off", |card| Some(card.blocks()?.walled_off.to_string())),
    ("repeat", |card| Some(card.repeat?.to_string())),
    ("repeat_of", |card| Some(card.repeat_of?.to_string())),
    ("length", |card| Some(card.length?.to_string())),
    ("manhattan", |card| Some(card.tiles()?.manhattan.to_string())),
    ("lower_bound", |card| Some(card.tiles()?.lower_bound.to_string())),
    ("inversions", |card| Some(card.tiles()?.inversions.to_string())),
    ("misplaced", |card| Some(card.tiles()?.misplaced.to_string())),
    ("unique", |card| Some(card.sudoku()?.unique.to_string())),
    ("technique", |card| Some(card.sudoku()?.technique?.to_string())),
    ("given_count", |card| Some(card.sudoku()?.given_count.to_string())),
];

pub fn export(export: &Export) -> Result<Status> {
    let (pack, places) = export.selection.read_in_pack()?;
    export.check_flags(&pack.levels[places.clone()])?;
    export.target.claim_file(&export.selection.input)?;
    let (standards, options) = (export.marking.standards(&pack), export.search.start()?);

    let mut table = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::new());
    table.write_record(OF_A_LEVEL.into_iter().chain(OF_A_CARD.map(|(heading, _)| heading)))?;
    let (rows, progress) = (places.len(), Progress::new("Grading", places.len()));
    let add_row = |answer: &Answer, card: Option<&Card>| {
        shipment::report(answer.level, answer.number, &answer.outcome);
        let measures = OF_A_CARD.map(|(_, cell)| card.and_then(cell).unwrap_or_default());
        Ok(table.write_record(facts(answer).into_iter().chain(measures))?)
    };
    let status =
        grade::survey(&pack.levels, places, &standards, &options, MEASURING, &progress, add_row)?;
    drop(progress);

    let bytes = table.into_inner()?;
    // Excel needs the mark to read UTF-8, but it trips scripts, so ASCII goes without.
    let mark = if bytes.is_ascii() { "" } else { "\u{feff}" };
    export.target.write(rows, |to| {
        to.write_all(mark.as_bytes())?;
        to.write_all(&bytes)
    })?;
    Ok(status)
}

/// The cells under [`OF_A_LEVEL`].
fn facts(Answer { number, level, outcome }: &Answer) -> [String; OF_A_LEVEL.len()] {
    let (kind, (width, height)) = (level.puzzle.kind(), level.puzzle.size());
    let (status, at_least) = match outcome {
        Outcome::Solved(_) | Outcome::Found(_) => ("solved", String::new()),
        Outcome::Unsolvable => ("unsolvable", String::new()),
        Outcome::Limit { at_least, .. } => ("limit", at_least.to_string()),
    };
    [
        number.to_string(),
        inert(&level.id),
        inert(level.name.as_deref().unwrap_or_default()),
        kind.to_string(),
        width.to_string(),
        height.to_string(),
        level.puzzle.metric().map(|it| it.to_string()).unwrap_or_default(),
        status.into(),
        at_least,
    ]
}

fn labels(pieces: &[String]) -> String {
    inert(&pieces.iter().map(|id| grid::label(id)).collect::<Vec<_>>().join(" "))
}
