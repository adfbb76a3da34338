//! `slidegen merge`.

use std::path::PathBuf;

use anyhow::Result;
use slidegen_generator::Shards;

use super::destination::Out;
use super::input::Input;
use super::threads::Threads;
use super::{Status, interrupt};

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
        let read =
            |path: &PathBuf| Ok((path.display().to_string(), Input::at(path).source()?.pack()?));
        let packs: Vec<_> = self.shards.iter().map(read).collect::<Result<_>>()?;
        let levels = || packs.iter().flat_map(|(_, pack)| &pack.levels);
        let has_thumbnails = levels().count() == 0 || levels().any(|it| it.thumbnail.is_some());
        let shards = Shards::new(packs)?;
        let mut destination = self.out.claim(|its| shards.recipe().is_recipe_of(its))?;
        destination.wants_thumbnails &= has_thumbnails;

        self.threads.start()?;
        destination.deliver(interrupt::watch("Merging", |control| {
            shards.merge(destination.earlier.as_ref(), control)
        })?)
    }
}
