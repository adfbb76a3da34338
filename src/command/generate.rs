//! `slidegen generate`.

use std::path::PathBuf;

use anyhow::Result;
use slidegen::recipe::{Key, Shard};
use slidegen::{Selection, folder};

use super::look::ThumbnailLook;
use super::out::Out;
use super::request::Sources;
use super::settings::{Keys, TakesKeys};
use super::threads::Threads;
use super::{Status, interrupt, progress, summary};

const EXAMPLES: &str = "\
--help lists every flag. Ranges include both ends. Ctrl-C keeps the finished levels, and the same
command finishes the pack.

Examples:
  slidegen generate --out my-pack
  slidegen generate --out campaign --count 300 --curve 6..80 --seed 42
  slidegen generate --out jams --preset rush --grade hard
  slidegen generate --out fifteen --preset tiles --size 4x4 --strategy random
  slidegen generate --out daily --preset sudoku --grade medium --givens 30
  slidegen generate --out year --count 365 --pars 10,14,18,22,26,34,42 --first-date 2027-01-04
  slidegen generate --out more --like my-pack --level 12
  slidegen generate --out sequel --recipe my.toml --exclude campaign";

/// Make a pack of block, door or ice levels, tile puzzles or Sudoku, graded and drawn
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Generate {
    #[command(flatten)]
    out: Out,
    #[command(flatten)]
    sources: Sources,
    /// Make variants of a level: the same board, goal and par, and much the same pieces
    #[arg(long, value_name = "INPUT", conflicts_with_all = ["recipe", "preset"])]
    like: Option<PathBuf>,
    /// Which level of --like, by its number (from 1), id or name
    #[arg(long, requires = "like", hide_short_help = true)]
    level: Option<String>,
    /// The chapter in which that level is
    #[arg(long, value_name = "NAME", requires = "like", hide_short_help = true)]
    chapter: Option<String>,
    /// Make only part K of N, for `slidegen merge` to join; needs a seed
    #[arg(long, value_name = "K/N", hide_short_help = true)]
    shard: Option<Shard>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    keys: Keys<Self>,
    #[command(flatten)]
    look: ThumbnailLook,
}

impl TakesKeys for Generate {
    fn takes(_: &Key) -> bool {
        true
    }
}

impl Generate {
    pub fn run(self) -> Result<Status> {
        let mut flags = self.keys.settings()?;
        flags.thumbnails = self.look.thumbnails();
        self.threads.start()?;
        let mut request = match self.favourite()? {
            Some(favourite) => self.sources.request_like(&favourite, flags)?,
            None => self.sources.request(flags)?,
        };
        if let Some(shard) = self.shard {
            request = request.sharded(shard)?;
        }
        let destination = self.out.destination()?;
        interrupt::listen()?;
        let saved = progress::shown(|control| folder::generate(&request, &destination, control))?;
        summary::conclude(&saved, &destination)
    }

    fn favourite(&self) -> Result<Option<Selection>> {
        let Some(path) = &self.like else { return Ok(None) };
        let all = self.sources.own.open(path)?.selection(&progress::control())?;
        let some = self.level.iter().try_fold(all, |all, level| all.only(level))?;
        Ok(Some(self.chapter.iter().try_fold(some, |some, name| some.chapter(name))?))
    }
}
