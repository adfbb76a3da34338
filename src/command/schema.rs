//! `slidegen schema`.

use anyhow::Result;

use super::{Status, console};

const EXAMPLES: &str = "\
It describes a pack or a lone level, for editors, validators and code generators. It cannot see
overlapping pieces or a wrong par; `slidegen verify` does.

Examples:
  slidegen schema > pack.schema.json";

/// Print the JSON Schema of pack.json
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Schema {}

impl Schema {
    pub fn run(self) -> Result<Status> {
        console::print(slidegen::schema().trim_end())?;
        Ok(Status::Done)
    }
}
