//! All that it takes to make a pack again, which is what the pack stores under `recipe`.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use slidegen_levels::{Level, Pack, Puzzle, Solution};

use super::{Chapter, MAX_LEVELS, RecipeError, Settings, Shard, require};
use crate::blocks::memo;

/// The generator's version. It rises whenever a recipe and seed come to give other levels.
pub const VERSION: u32 = 1;

/// A checked recipe: a seed, and one batch of levels for each time the pack was made or extended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub(crate) seed: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) name: Option<String>,
    #[serde(default)]
    pub(crate) batches: Vec<Batch>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Batch {
    pub generator: u32,
    /// Each already laid over its preset, so that a change to a preset cannot change the pack.
    pub chapters: Vec<Settings>,
    /// Levels not to repeat, in the form of [`memo`].
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub excluded: Vec<String>,
    /// Marks a hunt, and says how many layouts it tried.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attempts: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shard: Option<Shard>,
    /// Where each level came from. Only a shard or an unfinished batch keeps this, so that its
    /// levels need not be made again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub made: Option<Vec<Origin>>,
}

/// The stream of random numbers that gave a level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Origin {
    pub id: String,
    pub chapter: usize,
    pub slot: usize,
    pub round: usize,
}

impl Batch {
    pub fn new(settings: &Settings) -> Result<Self, RecipeError> {
        let shared = Settings { name: None, seed: None, chapters: None, ..settings.clone() };
        let lone = [Settings::default()];
        let listed = settings.chapters.as_deref().unwrap_or(&lone);
        require!(!listed.is_empty(), "chapters is empty; add one, or leave the key out");
        let mut chapters = Vec::new();
        for (number, own) in (1..).zip(listed) {
            require!(
                own.name.is_none() && own.seed.is_none() && own.chapters.is_none(),
                "chapter {number}: name, seed and chapters belong to the whole pack; move them above the first chapter"
            );
            let asked = own.over(&shared);
            chapters.push(asked.over(&asked.preset.unwrap_or_default().settings()));
        }
        let batch = Self {
            generator: VERSION,
            chapters,
            excluded: Vec::new(),
            attempts: None,
            shard: None,
            made: None,
        };
        batch.checked()?;
        Ok(batch)
    }

    pub fn checked(&self) -> Result<Vec<Chapter>, RecipeError> {
        let named = |number: usize, error: RecipeError| match self.chapters.len() {
            1 => error,
            _ => error.within(&format!("chapter {number}")),
        };
        let chapters = (1..)
            .zip(&self.chapters)
            .map(|(number, it)| Chapter::new(it).map_err(|error| named(number, error)));
        let chapters: Vec<Chapter> = chapters.collect::<Result<_, _>>()?;
        require!(!chapters.is_empty(), "a batch has no chapters");
        require!(
            self.wanted() <= MAX_LEVELS,
            "the chapters ask for {} levels, but a pack holds at most {MAX_LEVELS}",
            self.wanted()
        );
        Ok(chapters)
    }

    /// How many levels it asks for.
    pub fn wanted(&self) -> usize {
        let counts = self.chapters.iter().map(|chapter| chapter.count.unwrap_or(1));
        let share = |count: usize| {
            self.shard
                .map_or(count, |shard| count.saturating_add(shard.parts - shard.part) / shard.parts)
        };
        counts.map(share).fold(0, usize::saturating_add)
    }

    pub fn exclude(&mut self, levels: &[Level]) {
        self.excluded.extend(levels.iter().map(|level| match (&level.puzzle, &level.solution) {
            (Puzzle::Blocks(board), Some(Solution::Blocks(moves))) => memo::write(board, moves),
            (Puzzle::Blocks(board), None) => memo::write(board, &[]),
        }));
        self.excluded.sort_unstable();
        self.excluded.dedup();
    }

    /// What was asked for, without the note of how far it got.
    pub fn request(&self) -> Self {
        Self { made: None, ..self.clone() }
    }
}

impl Recipe {
    /// Checks `settings`. `seed` is used if they name none.
    pub fn new(settings: &Settings, seed: &str) -> Result<Self, RecipeError> {
        let seed = settings.seed.as_deref().unwrap_or(seed).to_owned();
        Ok(Self { seed, name: settings.name.clone(), batches: vec![Batch::new(settings)?] })
    }

    /// The recipe that `pack` records, if any.
    pub fn of(pack: &Pack) -> Result<Option<Self>, RecipeError> {
        pack.recipe.as_deref().map(|json| Self::from_json(json.get())).transpose()
    }

    /// Reads the value of a pack's `recipe`.
    pub fn from_json(json: &str) -> Result<Self, RecipeError> {
        serde_json::from_str(json)
            .map_err(|error| RecipeError::from_serde(&error.to_string()).within("recipe"))
    }

    pub(crate) fn to_json(&self) -> Box<RawValue> {
        serde_json::value::to_raw_value(self).expect("a recipe is plain data")
    }

    /// The seed.
    pub fn seed(&self) -> &str {
        &self.seed
    }

    /// The same recipe with another seed.
    #[must_use]
    pub fn with_seed(self, seed: &str) -> Self {
        Self { seed: seed.to_owned(), ..self }
    }

    /// The same recipe, which also may not repeat any of `levels`.
    #[must_use]
    pub fn excluding(mut self, levels: &[Level]) -> Self {
        self.batches.iter_mut().for_each(|batch| batch.exclude(levels));
        self
    }

    /// The part of this recipe that `shard` makes.
    pub fn sharded(mut self, shard: Shard) -> Result<Self, RecipeError> {
        let [batch @ Batch { attempts: None, .. }] = &mut self.batches[..] else {
            return Err(RecipeError::new(
                "the recipe of an extended or hunted pack cannot be sharded",
            ));
        };
        batch.shard = Some(shard);
        Ok(self)
    }

    /// How many levels it asks for.
    pub fn wanted(&self) -> usize {
        self.batches.iter().map(Batch::wanted).fold(0, usize::saturating_add)
    }

    /// Whether the two ask for the same levels, however far each got.
    pub fn asks_the_same(&self, other: &Self) -> bool {
        (&self.seed, &self.name) == (&other.seed, &other.name)
            && self.batches.iter().map(Batch::request).eq(other.batches.iter().map(Batch::request))
    }
}
