//! All that `grade` says of a level, under the keys that `--json` prints.

use serde::Serialize;
use slidegen::{Grade, Level, Outcome, Solution, Stars};
use slidegen_generator::{Standard, Verdict};
use slidegen_levels::notation::json::wire;

use super::{blocks, marks, sudoku, tiles};

/// What is not proven is `None`.
#[derive(Serialize)]
pub struct Card {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grade: Option<Grade>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub par: Option<u32>,
    /// The moves in a solution that is not proven shortest.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub length: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_in_a_pack")]
    pub stars: Option<Stars>,
    #[serde(flatten)]
    pub measures: Measures,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repeat: Option<bool>,
    /// The number of the earlier level, for a repeat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repeat_of: Option<usize>,
}

/// What only one kind of puzzle has.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Measures {
    Blocks(blocks::Measures),
    Tiles(tiles::Measures),
    Sudoku(sudoku::Measures),
}

impl Card {
    /// The `verdict` names a level by its index in the input.
    pub fn new(
        level: &Level,
        outcome: &Outcome<Solution>,
        standard: &Standard,
        measures: Measures,
        verdict: Verdict,
    ) -> Self {
        let (repeat, repeat_of) = match verdict {
            Verdict::Fresh => (Some(false), None),
            Verdict::Repeats(index) => (Some(true), Some(index + 1)),
            Verdict::Undecided => (None, None),
        };
        let (par, length) = marks::par_and_length(outcome);
        let grade = match &measures {
            Measures::Sudoku(measures) => measures.technique.map(|it| it.grade()),
            _ => marks::only(marks::possible_grades(level, outcome, standard.bands)),
        };
        Self {
            grade,
            par,
            length,
            stars: par.map(|par| standard.stars.stars(par)),
            measures,
            repeat,
            repeat_of,
        }
    }

    pub fn blocks(&self) -> Option<&blocks::Measures> {
        if let Measures::Blocks(measures) = &self.measures { Some(measures) } else { None }
    }

    pub fn tiles(&self) -> Option<&tiles::Measures> {
        if let Measures::Tiles(measures) = &self.measures { Some(measures) } else { None }
    }

    pub fn sudoku(&self) -> Option<&sudoku::Measures> {
        if let Measures::Sudoku(measures) = &self.measures { Some(measures) } else { None }
    }
}

fn as_in_a_pack<S: serde::Serializer>(stars: &Option<Stars>, to: S) -> Result<S::Ok, S::Error> {
    stars.map(wire::Stars::from).serialize(to)
}
