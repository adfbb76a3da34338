//! `--out`, for the commands that write a pack's folder.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use slidegen::Destination;

use super::console;

#[derive(clap::Args)]
pub struct Out {
    /// The folder for pack.json and thumbnails
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Replace a different pack in that folder
    #[arg(long)]
    force: bool,
    /// Draw no thumbnails
    #[arg(long)]
    no_thumbnails: bool,
}

impl Out {
    pub fn destination(&self) -> Result<Destination> {
        let advice = "`slidegen export --to json` writes one as a single file";
        ensure!(self.out != Path::new("-"), "a pack is a folder, so --out cannot be -; {advice}");
        if self.out.extension().is_some_and(|it| it == "json") && !self.out.exists() {
            let out = self.out.display();
            console::warn(format_args!("{out} becomes a folder, as every pack is; {advice}"));
        }
        let mut destination = Destination::new(&self.out);
        (destination.force, destination.thumbnails) = (self.force, !self.no_thumbnails);
        Ok(destination)
    }
}
