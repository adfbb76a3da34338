//! `slidegen grade`.

mod blocks;
mod card;
pub mod marks;
mod sudoku;
mod survey;
mod table;
mod tiles;

use anyhow::Result;

use super::Status;
use super::console::{self, Progress};
use super::input::Selection;
use super::search::Search;
pub use card::Card;
use marks::Marking;
pub use survey::{MEASURING, survey};

/// A table of more levels than this counts each one's positions only up to [`LONG_TABLE_POSITIONS`],
/// since an easy level can have millions, which take far longer than all its other measures.
const SHORT_TABLE: usize = 10;
const LONG_TABLE_POSITIONS: u64 = 100_000;

const EXAMPLES: &str = "\
It names repeats of any kind, and measures:
  blocks  the positions, the shortest solutions, the pieces moved, the ruby's moves away from its
          goal, frozen and spare pieces, and walled-off cells
  tiles   the Manhattan distance, a lower bound, the inversions and the tiles out of place
  Sudoku  the givens, and the hardest technique that it needs, which sets its grade

A measure that needs more than 2 million positions, or --max-states, is left out. A table of over
10 levels counts positions only up to 100,000; --json and --max-states count on. A Sudoku with
several answers has no grade, and the exit code is then 1.

Examples:
  slidegen grade my-pack
  slidegen grade boards.txt --bands 15,30,45
  slidegen grade sudoku.txt
  slidegen grade level.json --json";

/// Solve each level, and give its grade, par, stars and measures
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Grade {
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    marking: Marking,
    /// Print one line of JSON a level
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    search: Search,
}

impl Grade {
    pub fn run(self) -> Result<Status> {
        let (pack, places) = self.selection.read_in_pack()?;
        let selected = &pack.levels[places.clone()];
        self.search.check(selected)?;
        self.marking.check(selected)?;
        let standards = self.marking.standards(&pack);
        let options = self.search.start()?;
        if !self.json {
            console::print(table::header(selected.first()))?;
        }
        let mut headed = selected.first().map(|level| level.puzzle.kind());
        let progress = Progress::new("Grading", places.len());
        let is_long_table = !self.json && places.len() > SHORT_TABLE;
        let positions = if is_long_table { LONG_TABLE_POSITIONS } else { MEASURING };
        survey(&pack.levels, places, &standards, &options, positions, &progress, |answer, card| {
            if self.json {
                return progress.print(answer.json(card)?);
            }
            let kind = answer.level.puzzle.kind();
            if headed.replace(kind) != Some(kind) {
                progress.print(format_args!("\n{}", table::header(Some(answer.level))))?;
            }
            progress.print(table::row(answer, card))
        })
    }
}
