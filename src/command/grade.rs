//! `slidegen grade`.

use anyhow::Result;
use slidegen::{Report, grade_each};

use super::input::Levels;
use super::search::Marking;
use super::{Status, console, progress};

/// A table of more levels than this counts each one's positions only up to
/// [`LONG_TABLE_POSITIONS`], since an easy level can have millions, which take far longer than all
/// its other measures.
const SHORT_TABLE: usize = 10;
const LONG_TABLE_POSITIONS: u64 = 100_000;

const EXAMPLES: &str = "\
It names repeats of any kind, and measures:
  blocks  the positions, the shortest solutions, the pieces and those moved, the ruby's moves
          away from its goal and the fewest that it needs (detours), the share of the board used,
          and whatever is frozen, spare or walled off
  tiles   the Manhattan distance, a lower bound, the inversions and the tiles out of place
  Sudoku  the givens, and the hardest technique that it needs, which sets its grade

A measure that needs more than 2 million positions, or --max-states, is left out. A table of over
10 levels counts positions only up to 100,000; --json and --max-states count on. A Sudoku with
several answers has no grade, and the exit code is then 1.

Examples:
  slidegen grade my-pack
  slidegen grade boards.txt --bands 15,30,45
  slidegen grade hard.txt --proof solvable
  slidegen grade sudoku.txt
  slidegen grade level.json --json";

/// Solve each level, and give its grade, par, stars and measures
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Grade {
    #[command(flatten)]
    levels: Levels,
    /// Print one line of JSON a level
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    marking: Marking,
}

impl Grade {
    pub fn run(self) -> Result<Status> {
        let ((selection, _), mut grading) = (self.levels.read()?, self.marking.start()?);
        let is_long_table = !self.json && selection.levels().len() > SHORT_TABLE;
        grading.most_positions = is_long_table.then_some(LONG_TABLE_POSITIONS);
        let mut headed = None;
        let print = |report: &Report| {
            if self.json {
                return console::print(report.to_json());
            }
            let kind = report.answer.level.puzzle.kind();
            match headed.replace(kind) {
                None => console::print(report.table_heading())?,
                Some(last) if last != kind => {
                    console::print(format!("\n{}", report.table_heading()))?
                }
                Some(_) => {}
            }
            console::print(report.table_row())
        };
        progress::shown(|control| grade_each(&selection, &grading, control, print))
    }
}
