//! The flags that say where a recipe comes from.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use anyhow::{Result, bail};
use slidegen::recipe::{Preset, Request, Settings, levels_to_exclude, read_settings};
use slidegen::{Level, Options, Selection, Source};

use super::input::{self, OwnFiles};
use super::{memory, progress};

/// The flags that bear on a pack as a whole.
#[derive(clap::Args)]
pub struct Sources {
    /// A recipe in TOML, or a pack to make again. Flags override it
    #[arg(long, value_name = "FILE")]
    recipe: Option<PathBuf>,
    /// Repeat none of these levels; may be given more than once
    #[arg(long, value_name = "PACK")]
    exclude: Vec<PathBuf>,
    #[command(flatten)]
    pub own: OwnFiles,
}

impl Sources {
    /// The recipe for a new pack.
    pub fn request(&self, flags: Settings) -> Result<Request> {
        let seed = draw_seed();
        let request = match self.file()? {
            Some(file) => Request::read(&file, &flags, &seed, &progress::control())?,
            None => Request::new(&flags, &seed)?,
        };
        Ok(request.excluding(&self.excluded()?))
    }

    /// The recipe for variants of a `favourite`.
    pub fn request_like(&self, favourite: &Selection, flags: Settings) -> Result<Request> {
        let mut options = Options::default();
        options.limits.max_memory = memory::default_limit();
        let request =
            Request::like(favourite, &flags, &draw_seed(), &options, &progress::control())?;
        Ok(request.excluding(&self.excluded()?))
    }

    /// What to change in the settings of a pack that is to grow.
    pub fn changes(&self, flags: Settings) -> Result<Settings> {
        let file =
            self.file()?.map(|file| read_settings(&file, &progress::control())).transpose()?;
        Ok(file.unwrap_or_default().overridden(&flags))
    }

    /// The levels of every `--exclude`.
    pub fn excluded(&self) -> Result<Vec<Level>> {
        let packs = self.exclude.iter().map(|path| Ok(levels_to_exclude(self.own.pack(path)?)));
        Ok(packs.collect::<Result<Vec<_>>>()?.concat())
    }

    fn file(&self) -> Result<Option<Source>> {
        let Some(path) = &self.recipe else { return Ok(None) };
        if let Some(name) =
            Preset::NAMES.iter().find(|it| path.as_os_str() == **it && !path.exists())
        {
            bail!("there is no file {name}; for the built-in recipe, use --preset {name}");
        }
        input::open(path).map(Some)
    }
}

/// Six digits, which are easy to read out and to type.
pub fn draw_seed() -> String {
    (100_000 + RandomState::new().hash_one(()) % 900_000).to_string()
}
