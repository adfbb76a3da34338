//! `slidegen grade`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use slidegen::{Plays, Report, grade_each};

use super::input::{self, Levels};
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
  doors   the colours, the detours, the pieces that are free at once, the bottlenecks, the dead
          ends, and whatever is spare
  ice     the positions, the shortest solutions, the pieces and those moved, the dead ends, and
          whatever is spare
  tiles   the Manhattan distance, a lower bound, the inversions and the tiles out of place
  Sudoku  the givens, and the hardest technique that it needs, which sets its grade

A measure that needs more than 2 million positions, or --max-states, is left out. A table of over
10 levels counts positions only up to 100,000; --json and --max-states count on. A Sudoku with
several answers has no grade, and the exit code is then 1.

--plays takes a CSV file with an id column, and any of attempts, wins, seconds and moves. Each level
then gets its surprise: its effort, as a multiple of what the pack's levels of that difficulty take.

Examples:
  slidegen grade my-pack
  slidegen grade boards.txt --bands 15,30,45
  slidegen grade hard.txt --proof solvable
  slidegen grade sudoku.txt
  slidegen grade level.json --json
  slidegen grade my-pack --plays plays.csv
  slidegen grade my-pack --plays plays.csv --order > order.csv";

/// Solve each level, and give its grade, par, stars and measures
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Grade {
    #[command(flatten)]
    levels: Levels,
    /// Print one line of JSON a level
    #[arg(long)]
    json: bool,
    /// What players did on each level, to find those that are harder or easier than their par
    #[arg(long, value_name = "FILE")]
    plays: Option<PathBuf>,
    /// Print only the order in which the measured effort rises, as a table for `edit --apply`
    #[arg(long, requires = "plays", conflicts_with = "json")]
    order: bool,
    #[command(flatten)]
    marking: Marking,
}

impl Grade {
    pub fn run(self) -> Result<Status> {
        let ((selection, _), mut grading) = (self.levels.read()?, self.marking.start()?);
        let table = self.plays.as_deref().map(input::table).transpose()?;
        let fit = |table| progress::shown(|it| Plays::new(&table, selection.pack(), &grading, it));
        let plays = table.map(fit).transpose()?;
        if let Some(plays) = plays.as_ref().filter(|_| self.order) {
            let written = io::stdout().write_all(&plays.order_table(&selection)?);
            return console::written(written).map(|()| Status::Done);
        }
        let is_long_table = !self.json && selection.levels().len() > SHORT_TABLE;
        grading.most_positions = is_long_table.then_some(LONG_TABLE_POSITIONS);
        let mut headed = None;
        let print = |report: &Report| {
            let played = plays.as_ref().map(|plays| report.with_plays(plays));
            let report = played.as_ref().unwrap_or(report);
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
        let status = progress::shown(|control| grade_each(&selection, &grading, control, print))?;
        if let Some(plays) = plays.filter(|_| !self.json) {
            console::print(format!("\n{}", plays.summary(&selection)))?;
            if plays.order(&selection) != selection.numbers() {
                console::note("--order prints that order as a table, which `edit --apply` takes.");
            }
        }
        Ok(status)
    }
}
