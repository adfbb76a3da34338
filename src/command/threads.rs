//! The `--threads` flag.

use anyhow::{Context, Result};

#[derive(clap::Args)]
pub struct Threads {
    /// How many threads to use [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    /// Starts rayon's global pool and returns its size. Call it once, before any parallel work.
    pub fn start(&self) -> Result<usize> {
        rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads.map_or(0, usize::from))
            .build_global()
            .context("cannot start the threads; lower --threads")?;
        Ok(rayon::current_num_threads())
    }
}
