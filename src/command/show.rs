//! `slidegen show`.

use anyhow::Result;
use slidegen::to_text;

use super::input::Levels;
use super::{Status, console};

const EXAMPLES: &str = "\
In the grid, . is an empty cell, # a blocker and - a gate. A goal is the x,y where the top-left
corner of a piece must end, counted from 0,0 at the top left. Among numbered tiles, . is the blank,
and in a Sudoku an empty cell.
Every command reads this text back, so a level can be saved, edited and solved again.

Examples:
  slidegen show my-pack
  slidegen show my-pack --level 5,12..14
  slidegen show my-pack --chapter Caves
  slidegen show IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM
  slidegen show '1 2 3/4 5 6/7 8 0' --blank-first";

/// Print each level as a grid of text
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Show {
    #[command(flatten)]
    levels: Levels,
}

impl Show {
    pub fn run(self) -> Result<Status> {
        for (index, level) in self.levels.read()?.0.levels().iter().enumerate() {
            let gap = if index == 0 { "" } else { "\n\n" };
            console::print(format_args!("{gap}{}", to_text(level).trim_end()))?;
        }
        Ok(Status::Done)
    }
}
