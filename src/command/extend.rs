//! `slidegen extend`.

use std::path::PathBuf;

use anyhow::Result;
use slidegen::recipe::Key;
use slidegen::{Destination, count, folder};

use super::look::ThumbnailLook;
use super::request::{Sources, draw_seed};
use super::settings::{Keys, TakesKeys};
use super::threads::Threads;
use super::{Status, console, interrupt, progress, summary};

const EXAMPLES: &str = "\
The new levels go on with the pack's last chapter and its dates, except where flags change them;
--preset starts from that preset instead. Ctrl-C keeps the finished levels, and the same command
adds the rest. `slidegen edit DIR --undo` takes an extension back.

Examples:
  slidegen extend my-pack --count 20
  slidegen extend my-pack --count 10 --size 6x5 --grade expert";

/// Append new levels to a pack, and leave those that it has as they are
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("count", |it| it.help("How many levels to add").required_unless_present("recipe")))]
#[command(mut_arg("seed", |it| it.help("The seed, for a pack that records none")))]
#[command(mut_arg("recipe", |it| it.help("Settings in TOML for the new levels. Flags override it")))]
#[command(mut_arg("preset", |it| it.help("Start from this preset, not from the pack's settings")))]
#[command(mut_arg("name", |it| it.hide(true)), mut_args(without_default))]
pub struct Extend {
    /// The pack's folder
    dir: PathBuf,
    #[command(flatten)]
    sources: Sources,
    /// Draw no thumbnails for the new levels, even if the pack has them
    #[arg(long)]
    no_thumbnails: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    keys: Keys<Self>,
    #[command(flatten)]
    look: ThumbnailLook,
}

/// A setting that is left out follows the pack, not the default that `generate` has.
pub fn without_default(flag: clap::Arg) -> clap::Arg {
    let help = flag.get_help().map(ToString::to_string).unwrap_or_default();
    match help.split_once(" [default:") {
        Some((rest, _)) if !["threads", "max_memory"].contains(&flag.get_id().as_str()) => {
            flag.help(rest.to_owned())
        }
        _ => flag,
    }
}

impl TakesKeys for Extend {
    fn takes(_: &Key) -> bool {
        true
    }
}

impl Extend {
    pub fn run(self) -> Result<Status> {
        let mut flags = self.keys.settings()?;
        flags.thumbnails = self.look.thumbnails();
        let (changes, excluded) = (self.sources.changes(flags)?, self.sources.excluded()?);
        let mut destination = Destination::new(&self.dir);
        destination.thumbnails = !self.no_thumbnails;
        self.threads.start()?;
        interrupt::listen()?;
        let saved = progress::shown(|control| {
            folder::extend(&destination, &changes, &excluded, &draw_seed(), control)
        })?;

        let name = self.dir.display();
        if saved.is_withheld {
            summary::explain(&saved.shortfalls);
            console::note(format_args!("{name} is left as it was."));
            return Ok(Status::No);
        }
        summary::report(&format!("Extended {name} by {}", count(saved.added, "level")), &saved)
    }
}
