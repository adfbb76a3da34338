//! `slidegen export`.
//!
//! Every format takes the same steps, so that nothing is refused after a long search: check that
//! the levels fit it, check `--out`, prove the pars, and only then write.

mod blocks;
mod csv;
mod files;
mod html;
mod json;
mod notation;
mod shipment;
mod sudoku;
mod target;

use anyhow::Result;
use slidegen::Level;
use slidegen_levels::notation::{self as notations, grid, ruby_robbery, rush};

use super::Status;
use super::grade::marks::Marking;
use super::input::Selection;
use super::search::Search;
use target::Target;

const EXAMPLES: &str = "\
Every par is proven again. A level that is unsolvable or meets a search limit is named, and written
without par, grade, stars or solution; the exit code is then 1 or 3. A tile puzzle that is too large
to prove keeps its length, or gets one from --algorithm rows. A Sudoku gets its answer and grade
only if it has just one answer. If the format cannot hold a level, nothing is written.
The input is never written over.

Examples:
  slidegen export drawn.txt --to json --out my-pack
  slidegen export my-pack --to files --out assets/levels
  slidegen export my-pack --to html --out game.html
  slidegen export my-pack --to csv --out measures.csv
  slidegen export my-pack --to ruby-robbery --skip-unfit --out levels.json
  slidegen export my-pack --to text --level 3 --out -";

/// Solve and grade levels, and write them in another format
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Export {
    #[command(flatten)]
    selection: Selection,
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Format,
    #[command(flatten)]
    target: Target,
    /// Leave out the levels that the format cannot hold, and write the rest
    #[arg(long)]
    skip_unfit: bool,
    /// Draw no thumbnails for a pack's folder
    #[arg(long)]
    no_thumbnails: bool,
    #[command(flatten)]
    marking: Marking,
    #[command(flatten)]
    search: Search,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// A pack: one file if PATH ends in .json, or else a folder with thumbnails
    Json,
    /// A folder with one JSON file a level, numbered in playing order
    Files,
    /// One web page that plays the levels, from disk or any static host
    Html,
    /// The text grid that `show` prints
    Text,
    /// Rush Hour boards, one a line
    Rush,
    /// Tile puzzles, one a line
    Tiles,
    /// Sudoku, one a line of 81 characters
    Sudoku,
    /// A row of measures a level, for a spreadsheet
    Csv,
    /// The levels file of the game Ruby Robbery
    RubyRobbery,
}

impl Export {
    pub fn run(self) -> Result<Status> {
        match self.to {
            Format::Json => json::export(&self),
            Format::Files => files::export(&self),
            Format::Html => html::export(&self),
            Format::Text => notation::export(&self, grid::write_all),
            Format::Rush => notation::export_with_caveats(&self, rush::write_all, rush::caveats),
            Format::Tiles => notation::export(&self, notations::tiles::write_all),
            Format::Sudoku => notation::export(&self, notations::sudoku::write_all),
            Format::Csv => csv::export(&self),
            Format::RubyRobbery => {
                notation::export_with_caveats(&self, ruby_robbery::write_all, |levels, _| {
                    ruby_robbery::caveats(levels)
                })
            }
        }
    }

    /// Refuses a flag that suits none of the `levels`.
    fn check_flags(&self, levels: &[Level]) -> Result<()> {
        self.search.check(levels)?;
        self.marking.check(levels)
    }
}
