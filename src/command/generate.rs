//! `slidegen generate`.

use anyhow::Result;
use slidegen::folder;
use slidegen::recipe::Shard;

use super::out::Out;
use super::request::Sources;
use super::settings::{Boards, Difficulty};
use super::threads::Threads;
use super::{Status, interrupt, progress, summary};

const EXAMPLES: &str = "\
Ranges include both ends. Ctrl-C keeps the finished levels, and the same command finishes the pack.

Examples:
  slidegen generate --out my-pack
  slidegen generate --out campaign --count 300 --curve 6..80 --seed 42
  slidegen generate --out jams --preset rush --grade hard
  slidegen generate --out fifteen --preset tiles --size 4x4 --strategy random
  slidegen generate --out daily --preset sudoku --grade medium --givens 30
  slidegen generate --out sequel --recipe my.toml --exclude campaign";

/// Make a pack of sliding-block levels, tile puzzles or Sudoku, graded and drawn
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Generate {
    #[command(flatten)]
    out: Out,
    /// How many levels to make [default: 30]
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    #[command(flatten)]
    sources: Sources,
    /// Make only part K of N, for `slidegen merge` to join; needs a seed
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    difficulty: Difficulty,
    #[command(flatten)]
    boards: Boards,
}

impl Generate {
    pub fn run(self) -> Result<Status> {
        let mut flags = self.difficulty.with(self.boards.settings()?);
        flags.count = self.count;
        let mut request = self.sources.request(flags)?;
        if let Some(shard) = self.shard {
            request = request.sharded(shard)?;
        }
        let destination = self.out.destination()?;
        self.threads.start()?;
        interrupt::listen()?;
        let saved = progress::shown(|control| folder::generate(&request, &destination, control))?;
        summary::conclude(&saved, &destination)
    }
}
