//! `slidegen merge`.

use std::path::PathBuf;

use anyhow::Result;
use slidegen::folder;

use super::out::Out;
use super::threads::Threads;
use super::{Status, input, interrupt, progress, summary};

const EXAMPLES: &str = "\
The result is the pack that one run without --shard makes. It has thumbnails if the shards do.

Examples:
  slidegen merge shard-1 shard-2 --out my-pack
  parallel slidegen generate --recipe my.toml --seed 42 --threads 1 --shard {}/8 --out shards/{} \\
    ::: 1 2 3 4 5 6 7 8
  slidegen merge shards/* --out my-pack";

/// Join the shards of a run into one pack
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Merge {
    /// The folder of every shard, in any order
    #[arg(value_name = "DIR", required = true)]
    shards: Vec<PathBuf>,
    #[command(flatten)]
    out: Out,
    #[command(flatten)]
    threads: Threads,
}

impl Merge {
    pub fn run(self) -> Result<Status> {
        let read = |path: &PathBuf| Ok((path.display().to_string(), input::pack(path)?));
        let shards = self.shards.iter().map(read).collect::<Result<_>>()?;
        let mut destination = self.out.destination()?;
        // A skin that they name is found from there.
        destination.inputs.extend(self.shards.iter().map(|it| it.join("pack.json")));
        self.threads.start()?;
        interrupt::listen()?;
        let saved = progress::shown(|control| folder::merge(shards, &destination, control))?;
        summary::conclude(&saved, &destination)
    }
}
