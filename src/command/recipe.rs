//! `slidegen recipe`.

use anyhow::Result;
use slidegen::recipe::Preset;

use super::search::one_of;
use super::{Status, console};

const EXAMPLES: &str = "\
Examples:
  slidegen recipe ruby > my.toml
  slidegen generate --recipe my.toml --out my-pack";

/// Print a preset as a commented recipe, to start your own from
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Recipe {
    /// The preset; that of ruby shows every key of blocks, and those that all kinds share
    #[arg(default_value = "ruby", ignore_case = true)]
    #[arg(value_parser = one_of::<Preset>(Preset::NAMES))]
    preset: Preset,
}

impl Recipe {
    pub fn run(self) -> Result<Status> {
        console::print(self.preset.toml().trim_end()).map(|()| Status::Done)
    }
}
