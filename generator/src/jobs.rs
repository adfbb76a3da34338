//! The ways to come by a pack: generate, extend and merge.

use slidegen_levels::{Level, Pack};

use crate::batch::{Generated, Leftovers, append};
use crate::recipe::{Batch, require};
use crate::{Control, MAX_LEVELS, Recipe, RecipeError, Settings};

/// Makes the pack of `recipe`, on the current rayon pool.
///
/// If `earlier` is an unfinished pack of the same recipe, its levels are not made again. The result
/// is the same with or without it, but for the keys that a game has added to it.
pub fn generate(
    recipe: &Recipe,
    earlier: Option<&Pack>,
    control: &Control,
) -> Result<Generated, RecipeError> {
    require!(
        !recipe.batches.is_empty(),
        "the recipe records no settings, so it cannot make a pack"
    );
    let earlier = earlier.and_then(|pack| Some((pack, Recipe::of(pack).ok()??)));
    let mut generated = Generated { pack: Pack::default(), shortfalls: Vec::new() };
    generated.pack.name = Some(recipe.name.clone().unwrap_or_else(|| default_name(recipe)));
    for count in 1..=recipe.batches.len() {
        let mut so_far = Recipe { batches: recipe.batches[..count].to_vec(), ..recipe.clone() };
        so_far.batches.iter_mut().for_each(|batch| batch.made = None);
        let mut leftovers = Leftovers::default();
        if let Some((pack, its)) = earlier.as_ref().filter(|(_, its)| its.asks_the_same(&so_far)) {
            leftovers.add(&its.batches[count - 1], &pack.levels);
            generated.pack.extras = pack.extras.clone();
        }
        generated = append(generated.pack, so_far, leftovers, control)?;
        if control.is_stopped() && generated.pack.incomplete {
            break;
        }
    }
    Ok(generated)
}

pub(crate) fn default_name(recipe: &Recipe) -> String {
    let preset =
        recipe.batches.iter().flat_map(|batch| &batch.chapters).find_map(|chapter| chapter.preset);
    let name = preset.unwrap_or_default().name();
    format!("{}{} pack", name[..1].to_uppercase(), &name[1..])
}

/// Appends new levels to `pack` and leaves every level that it has as it is.
///
/// They follow the settings of its last chapter, as far as `changes` leave them, and repeat neither
/// its own levels, nor those that it excluded, nor `exclude`. If the same extension was stopped
/// before, it is finished instead. `seed` serves a pack that records none.
pub fn extend(
    mut pack: Pack,
    changes: &Settings,
    exclude: &[Level],
    seed: &str,
    control: &Control,
) -> Result<Generated, RecipeError> {
    let mut recipe = Recipe::of(&pack)?.unwrap_or_else(|| Recipe {
        seed: seed.to_owned(),
        name: pack.name.clone(),
        batches: Vec::new(),
    });
    require!(
        changes.name.is_none() && changes.seed.as_ref().is_none_or(|seed| *seed == recipe.seed),
        "a pack keeps its name and its seed; leave them out"
    );
    require!(
        recipe.batches.iter().all(|batch| batch.shard.is_none()),
        "this pack is one shard of a run; merge the shards, then extend the result"
    );

    let next = |before: Option<&Batch>| {
        let inherited =
            before.and_then(|batch| batch.chapters.last()).filter(|_| changes.preset.is_none());
        let mut batch = Batch::new(&changes.over(inherited.unwrap_or(&Settings::default())))?;
        batch.excluded = before.map_or_else(Vec::new, |batch| batch.excluded.clone());
        batch.exclude(exclude);
        Ok::<_, RecipeError>(batch)
    };
    let mut leftovers = Leftovers::default();
    let resumes = match &recipe.batches[..] {
        [before @ .., last] if last.made.is_some() => {
            next(before.last())? == last.request() || next(Some(last))? == last.request()
        }
        _ => false,
    };
    if resumes && let Some(last) = recipe.batches.last() {
        leftovers.add(last, &pack.levels);
        pack.levels.retain(|level| !leftovers.holds(level));
    } else {
        let batch = next(recipe.batches.last())?;
        require!(
            pack.levels.len() + batch.wanted() <= MAX_LEVELS,
            "a pack holds at most {MAX_LEVELS} levels"
        );
        recipe.batches.iter_mut().for_each(|batch| batch.made = None);
        recipe.batches.push(batch);
    }
    append(pack, recipe, leftovers, control)
}

/// Joins the shards of one run into the pack that the run would have made unsharded.
///
/// Where levels of two shards repeat each other, the later slot is made again. So are any that an
/// unfinished shard lacks.
pub fn merge(shards: &[Pack], control: &Control) -> Result<Generated, RecipeError> {
    let mut whole: Option<(Recipe, Vec<bool>)> = None;
    let mut leftovers = Leftovers::default();
    let mut pack = Pack::default();
    for (number, shard) in (1..).zip(shards) {
        let within = |error: RecipeError| error.within(&format!("pack {number}"));
        let mut recipe = Recipe::of(shard).map_err(within)?;
        let (Some(part), Some(recipe)) =
            (recipe.as_mut().and_then(|it| it.batches.first_mut()?.shard.take()), recipe)
        else {
            return Err(within(RecipeError::new(
                "it is not a shard; merge joins the packs that generate makes with a shard K/N",
            )));
        };
        leftovers.add(&recipe.batches[0], &shard.levels);
        let (first, present) =
            whole.get_or_insert_with(|| (recipe.clone(), vec![false; part.parts]));
        require!(
            first.seed == recipe.seed,
            "pack {number} has the seed {:?} and pack 1 has {:?}; give every shard the same seed",
            recipe.seed,
            first.seed
        );
        require!(
            first.asks_the_same(&recipe) && present.len() == part.parts,
            "pack {number} is a shard of another run than pack 1: their recipes differ"
        );
        require!(
            !std::mem::replace(&mut present[part.part - 1], true),
            "shard {part} is given twice"
        );
        pack.name = pack.name.or_else(|| shard.name.clone());
        pack.extras.adopt(&shard.extras).map_err(|key| {
            within(RecipeError::new(format!(
                "its key {key:?} differs from an earlier shard's; make them agree"
            )))
        })?;
    }
    let (recipe, present) =
        whole.ok_or_else(|| RecipeError::new("there are no shards to merge"))?;
    if let Some(absent) = present.iter().position(|&here| !here) {
        return Err(RecipeError::new(format!("shard {}/{} is missing", absent + 1, present.len())));
    }
    append(pack, recipe, leftovers, control)
}
