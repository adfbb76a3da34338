//! From a recipe's file and the flags over it to one checked recipe.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use slidegen::Level;
use slidegen::recipe::{Preset, Recipe, RecipeFile, Settings};

use super::input::Input;
use super::{console, settings};

/// The flags that bear on a pack as a whole.
#[derive(clap::Args)]
pub struct Sources {
    /// A recipe in TOML, or a pack to make again. Flags override it
    #[arg(long, value_name = "FILE")]
    recipe: Option<PathBuf>,
    /// Any text; the same seed gives the same levels [default: drawn, and recorded in the pack]
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    seed: Option<String>,
    /// The pack's name
    #[arg(long, value_name = "TEXT")]
    name: Option<String>,
    /// Repeat none of these levels; may be given more than once
    #[arg(long, value_name = "PACK")]
    exclude: Vec<PathBuf>,
}

/// A recipe as it was asked for.
pub struct Request {
    pub recipe: Recipe,
    /// Whether the user chose the seed. If not, it was drawn.
    pub has_seed: bool,
}

impl Sources {
    /// The recipe for a new pack.
    pub fn request(&self, flags: Settings) -> Result<Request> {
        let flags = self.with(flags);
        let (name, written) = self.read()?;
        let make = |flags: &Settings| match &written {
            RecipeFile::Settings(file) => {
                let settings = file.overridden(flags);
                Recipe::new(&settings, &draw_seed()).map(|it| (it, settings.seed.is_some()))
            }
            RecipeFile::Recorded(recipe) => recipe.clone().overridden(flags).map(|it| (it, true)),
        };
        match make(&flags) {
            Ok((recipe, has_seed)) => {
                Ok(Request { recipe: recipe.excluding(&self.excluded()?), has_seed })
            }
            // A fault that is there without the flags is the file's.
            Err(fault) if make(&Settings::default()).is_err_and(|alone| alone == fault) => {
                Err(fault).context(name)
            }
            Err(fault) => Err(settings::in_flags(fault.into())),
        }
    }

    /// What to change in the settings of a pack that is to grow.
    pub fn changes(&self, flags: Settings) -> Result<Settings> {
        match self.read()? {
            (_, RecipeFile::Settings(file)) => Ok(file.overridden(&self.with(flags))),
            (name, RecipeFile::Recorded(_)) => {
                bail!(
                    "{name} is a pack's recipe, which makes a whole pack; extend takes one in TOML"
                )
            }
        }
    }

    /// The levels of every `--exclude`.
    pub fn excluded(&self) -> Result<Vec<Level>> {
        let mut levels = Vec::new();
        for path in &self.exclude {
            levels.extend(Input::at(path).source()?.pack()?.levels);
        }
        Ok(levels)
    }

    fn with(&self, mut flags: Settings) -> Settings {
        (flags.seed, flags.name) = (self.seed.clone(), self.name.clone());
        flags
    }

    /// What messages call `--recipe`, and what it holds.
    fn read(&self) -> Result<(String, RecipeFile)> {
        let Some(path) = &self.recipe else {
            return Ok(("the flags".into(), RecipeFile::Settings(Box::default())));
        };
        if let Some(preset) =
            Preset::NAMES.iter().find(|it| path.as_os_str() == **it && !path.exists())
        {
            bail!("there is no file {preset}; for the built-in recipe, use --preset {preset}");
        }
        let source = Input::at(path).source()?;
        let written = source.text().and_then(|text| Ok(RecipeFile::read(&text)?));
        let written = written.with_context(|| source.name.clone())?;
        if written.is_empty() {
            console::warn(format_args!(
                "{}: the recipe is empty, so it changes nothing",
                source.name
            ));
        }
        Ok((source.name, written))
    }
}

impl Request {
    /// The recipe to hold against a pack that records `recorded`: a seed that was only drawn gives
    /// way to the pack's.
    pub fn beside(&self, recorded: Option<&Recipe>) -> Recipe {
        match recorded.filter(|_| !self.has_seed) {
            Some(recorded) => self.recipe.clone().with_seed(recorded.seed()),
            None => self.recipe.clone(),
        }
    }
}

/// Six digits, which are easy to read out and to type.
pub fn draw_seed() -> String {
    (100_000 + RandomState::new().hash_one(()) % 900_000).to_string()
}
