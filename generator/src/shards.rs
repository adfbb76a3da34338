//! Joining the shards of a run.

use std::collections::BTreeMap;

use slidegen_levels::Pack;

use crate::jobs::{Start, resume};
use crate::recipe::require;
use crate::reusable::ReusableLevels;
use crate::{Control, Generated, Recipe, RecipeError, Shard};

/// Every shard of one run.
pub struct Shards {
    recipe: Recipe,
    /// The name and the game's keys, without levels.
    head: Pack,
    reusable: ReusableLevels,
}

impl Shards {
    /// Checks that `packs` are all the shards of one run, in any order. Each comes with what
    /// messages call it.
    pub fn new(packs: Vec<(String, Pack)>) -> Result<Self, RecipeError> {
        let mut run: Option<(String, Recipe, usize)> = None;
        let mut by_part: BTreeMap<usize, (String, Pack)> = BTreeMap::new();
        let mut reusable = ReusableLevels::default();
        reusable.may_repeat = true;
        for (name, mut pack) in packs {
            let (mut recipe, shard) = unsharded(&pack).map_err(|error| error.within(&name))?;
            // Its pictures stay behind in the shard's folder.
            pack.levels.iter_mut().for_each(|level| level.thumbnail = None);
            reusable.collect(&recipe.batches[0], std::mem::take(&mut pack.levels));
            let batch = &mut recipe.batches[0];
            batch.require_known_version().map_err(|error| error.within(&name))?;
            (batch.made, batch.inherited) = (None, Vec::new());

            let (first, whole, parts) =
                run.get_or_insert_with(|| (name.clone(), recipe.clone(), shard.parts));
            require!(
                whole.seed == recipe.seed,
                "{name} has the seed {:?} and {first} has {:?}; give every shard the same seed",
                recipe.seed,
                whole.seed
            );
            require!(
                *parts == shard.parts,
                "{name} is one of {} shards and {first} is one of {parts}; give every shard the same N",
                shard.parts
            );
            let (ours, theirs) = (&mut whole.batches[0], &recipe.batches[0]);
            require!(
                ours.asks_as(theirs) && whole.name == recipe.name,
                "{name} is a shard of another run than {first}: their recipes differ; to make a missing shard, give another shard as the `recipe`"
            );
            let oldest = ours.first_version().min(theirs.first_version());
            ours.generator = ours.generator.max(theirs.generator);
            ours.begun_by = Some(oldest).filter(|&version| version != ours.generator);
            if let Some((twin, _)) = by_part.insert(shard.part, (name.clone(), pack)) {
                return Err(RecipeError::new(format!("{twin} and {name} are both shard {shard}")));
            }
        }
        let (_, recipe, parts) = run.ok_or_else(|| RecipeError::new("there are no shards"))?;
        if let Some(part) = (1..=parts).find(|part| !by_part.contains_key(part)) {
            return Err(RecipeError::new(format!(
                "shard {part}/{parts} is missing; merging takes all {parts}, and was given {}",
                by_part.len()
            )));
        }

        let mut head = Pack::default();
        for (name, pack) in by_part.into_values() {
            head.name = head.name.or(pack.name);
            head.extras.adopt(&pack.extras).map_err(|key| {
                let cause =
                    format!("its key {key:?} differs from another shard's; make them agree");
                RecipeError::new(cause).within(&name)
            })?;
        }
        Ok(Self { recipe, head, reusable })
    }

    /// The recipe of the whole run.
    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// The pack that the run would have made unsharded. `earlier` is as for
    /// [`generate`](crate::generate).
    ///
    /// Where levels of two shards repeat each other, the later slot is made again. So are any that
    /// an unfinished shard lacks. All other levels of an older generator's shards are kept.
    pub fn merge(
        self,
        earlier: Option<&Pack>,
        control: &Control,
    ) -> Result<Generated, RecipeError> {
        let earlier = earlier.map(|pack| self.with_their_keys(pack.clone())).transpose()?;
        let start = earlier.and_then(|pack| Start::of(&self.recipe, pack));
        resume(self.recipe, start, self.head, self.reusable, control)
    }

    /// `earlier`, with the keys that a game has added to the shards since it was made.
    fn with_their_keys(&self, mut earlier: Pack) -> Result<Pack, RecipeError> {
        let conflict = |key: String, owner: &str| {
            RecipeError::new(format!(
                "the key {key:?} of {owner} has one value in the shards and another in the pack \
                 that is already merged; make them agree, or merge into a new folder"
            ))
        };
        earlier.extras.adopt(&self.head.extras).map_err(|key| conflict(key, "the pack"))?;
        let theirs = self.reusable.by_id();
        for (number, level) in (1..).zip(&mut earlier.levels) {
            if let Some(twin) = theirs.get(&level.puzzle.id()) {
                let adopted = level.extras.adopt(&twin.extras);
                adopted.map_err(|key| conflict(key, &format!("level {number}")))?;
            }
        }
        Ok(earlier)
    }
}

/// The recipe of the run that `pack` is a shard of, and which shard it is.
fn unsharded(pack: &Pack) -> Result<(Recipe, Shard), RecipeError> {
    let parted = Recipe::bare(pack)?.and_then(|mut recipe| match &mut recipe.batches[..] {
        [only] => only.shard.take().map(|shard| (recipe, shard)),
        _ => None,
    });
    parted.ok_or_else(|| {
        RecipeError::new("it is not a shard; merge joins the packs that `generate --shard` makes")
    })
}
