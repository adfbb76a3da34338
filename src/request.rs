//! From a recipe's file, and the settings over it, to one checked recipe.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use slidegen_generator::{RecipeFile, retired_levels, settings_for_variants};

use crate::error::{Context, Result, bail, ensure};
use crate::pictures::look;
use crate::plan::Plan;
use crate::recipe::{Recipe, Settings, Shard, Thumbnails};
use crate::{Control, Level, Options, Pack, Selection, Source, Status, kinds, prove, search};

/// A recipe as it was asked for. Where it names no seed, that of a folder's pack will do, so that
/// the same request finishes a pack that was stopped.
#[derive(Clone, Debug)]
pub struct Request {
    recipe: Recipe,
    has_seed: bool,
    /// The file of the pack that recorded the recipe, if one did.
    pub(crate) origin: Option<PathBuf>,
    /// The ids of the puzzles that are not to be repeated.
    excluded: HashSet<String>,
}

impl Request {
    /// Checks `settings`. `seed` is used if neither they nor the folder's pack name one.
    pub fn new(settings: &Settings, seed: &str) -> Result<Self> {
        Ok(Self::of(Recipe::new(settings, seed)?, settings.seed.is_some()))
    }

    /// The recipe in `source`, which is TOML or a pack, with `over` laid over each of its chapters.
    ///
    /// ```
    /// use slidegen::recipe::{Request, Settings};
    /// use slidegen::{Control, Source};
    ///
    /// let (file, mut over) = (Source::stream("my.toml", &b"count = 50"[..])?, Settings::default());
    /// over.count = Some(5);
    /// assert_eq!(Request::read(&file, &over, "seed", &Control::default())?.recipe().wanted(), 5);
    /// # Ok::<(), slidegen::Error>(())
    /// ```
    pub fn read(source: &Source, over: &Settings, seed: &str, control: &Control) -> Result<Self> {
        let written = parse(source, control)?;
        let make = |over: &Settings| match &written {
            RecipeFile::Settings(file) => Self::new(&file.overridden(over), seed),
            RecipeFile::Recorded(recipe) => {
                let recipe = recipe.clone().overridden(over)?;
                Ok(Self { origin: source.path.clone(), ..Self::of(recipe, true) })
            }
        };
        match make(over) {
            // A fault that is there without the settings over it is the file's.
            Err(fault) if make(&Settings::default()).is_err_and(|alone| alone == fault) => {
                Err(fault).context(&source.name)
            }
            made => made,
        }
    }

    /// Variants of the one selected level: the same board, goal and par, and much the same pieces,
    /// as far as `over` leaves those. None repeats it. The level is proven first, under these
    /// `options`.
    ///
    /// ```
    /// use slidegen::recipe::{Request, Settings};
    /// use slidegen::{Control, Options, Pack, Selection};
    ///
    /// let favourite = Selection::from(Pack::starters().remove(0)).only("8")?;
    /// let (over, control) = (Settings::from_toml("count = 2")?, Control::default());
    /// let request = Request::like(&favourite, &over, "seed", &Options::default(), &control)?;
    /// let variants = slidegen::generate(request.recipe(), None, &control)?.pack.levels;
    /// assert!(variants.len() == 2 && variants.iter().all(|it| it.par == favourite.levels()[0].par));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn like(
        favourite: &Selection,
        over: &Settings,
        seed: &str,
        options: &Options,
        control: &Control,
    ) -> Result<Self> {
        let (name, levels) = (&favourite.name, favourite.levels());
        ensure!(
            levels.len() == 1,
            "`like` takes one level, but {name} gives {}; pick one with `level`",
            levels.len()
        );
        let standard = favourite.standards(None, control)[0];
        let plan = |_| {
            let kind = kinds::of(&levels[0].puzzle);
            let known = kind.is_out_of_reach().then(|| kind.without_search(&levels[0])).flatten();
            known.map_or_else(
                || Plan::to_grade(&levels[0], over.proof, &standard, options),
                Plan::Known,
            )
        };
        let answer = search::answers(levels, favourite.numbers(), plan, options, control).remove(0);
        let answer = prove::with_own(answer);
        if answer.fitness() != Status::Done {
            bail!(
                "{name}, {}: {}; `like` takes a level that is fit to play",
                answer.label(),
                answer.why_unproven().unwrap_or_default()
            );
        }
        let level = prove::marked(&answer, &standard);
        let settings = settings_for_variants(&level, &standard).context(name)?;
        let mut settings = settings.overridden(over);
        // Tiles take no such key: a size that is out of reach always gives lengths.
        settings.proof = settings.proof.filter(|_| level.puzzle.board().is_some());
        Ok(Self::new(&settings, seed)?.excluding(&[level]))
    }

    fn of(recipe: Recipe, has_seed: bool) -> Self {
        Self { recipe, has_seed, origin: None, excluded: HashSet::new() }
    }

    /// The recipe, with the seed that it has if there is no pack to take one from.
    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// The same request, which also may not repeat any of `levels`.
    #[must_use]
    pub fn excluding(mut self, levels: &[Level]) -> Self {
        self.excluded.extend(levels.iter().map(|level| level.puzzle.id()));
        Self { recipe: self.recipe.excluding(levels), ..self }
    }

    /// The part of this request that `shard` makes.
    pub fn sharded(self, shard: Shard) -> Result<Self> {
        ensure!(self.has_seed, "`shard` needs a `seed`, the same for every shard");
        Ok(Self { recipe: self.recipe.sharded(shard)?, ..self })
    }

    /// The recipe for a `folder` that is there, and whose pack has `recorded` the same one if any.
    /// Its thumbnails are checked.
    pub(crate) fn for_folder(&self, recorded: Option<&Recipe>, folder: &Path) -> Result<Recipe> {
        let thumbnails =
            self.recipe.thumbnails().map(|it| look::for_folder(it, folder)).transpose()?;
        let recipe = recorded.map_or_else(|| self.recipe.clone(), |it| self.beside(it, false));
        Ok(recipe.with_thumbnails(thumbnails))
    }

    /// The recipe to hold against a pack that records `recorded`.
    ///
    /// A key that the request leaves out may have any value there. But with `force` the user wants
    /// just what is asked for, so that a key which was taken out of a recipe counts as a change.
    /// That cannot be told of an older generator's pack, whose presets were not today's.
    pub(crate) fn beside(&self, recorded: &Recipe, force: bool) -> Recipe {
        let seed = if self.has_seed { self.recipe.seed() } else { recorded.seed() };
        let recipe = self.recipe.clone().with_seed(seed);
        if force && recorded.older_version().is_none() {
            recipe.stating_every_key()
        } else {
            recipe
        }
    }

    pub(crate) fn excludes(&self, level: &Level) -> bool {
        self.excluded.contains(&level.puzzle.id())
    }
}

/// The levels that excluding `pack` stands for: those that it has, and those that edits have
/// replaced or removed.
pub fn levels_to_exclude(pack: Pack) -> Vec<Level> {
    let retired = retired_levels(&pack);
    pack.levels.into_iter().chain(retired).collect()
}

/// The settings in `source`, which must be TOML, as [`extend`](crate::extend) takes them.
pub fn read_settings(source: &Source, control: &Control) -> Result<Settings> {
    match parse(source, control)? {
        RecipeFile::Settings(settings) => Ok(*settings),
        RecipeFile::Recorded(_) => bail!(
            "{} is a pack's recipe, which makes a whole pack; extend takes one in TOML",
            source.name
        ),
    }
}

fn parse(source: &Source, control: &Control) -> Result<RecipeFile> {
    let mut written = RecipeFile::read(&source.text()?).context(&source.name)?;
    let folder = source.path.as_deref().and_then(Path::parent);
    let rebased =
        |thumbnails: Option<&Thumbnails>| thumbnails.map(|it| look::from_folder(it, folder));
    match &mut written {
        RecipeFile::Settings(settings) => {
            settings.thumbnails = rebased(settings.thumbnails.as_ref())
        }
        RecipeFile::Recorded(recipe) => {
            **recipe = recipe.clone().with_thumbnails(rebased(recipe.thumbnails()))
        }
    }
    if written.is_empty() {
        control.warn(format_args!("{}: the recipe is empty, so it changes nothing", source.name));
    }
    Ok(written)
}
