//! Making a pack, and adding to one.

use slidegen_levels::{Level, Pack};

use crate::batch::{Generated, append};
use crate::leftovers::Leftovers;
use crate::recipe::{Batch, require};
use crate::{Control, MAX_LEVELS, Recipe, RecipeError, Settings, VERSION, pack_size};

/// Makes the pack of `recipe`, on the current rayon pool.
///
/// If `earlier` is a pack of the same recipe, only what it lacks is made. The result is the same
/// with or without it, but for what has been added to it since, all of which stays.
pub fn generate(
    recipe: &Recipe,
    earlier: Option<&Pack>,
    control: &Control,
) -> Result<Generated, RecipeError> {
    recipe.check()?;
    let mut empty = Pack::default();
    empty.name = Some(recipe.pack_name());
    resume(recipe, earlier, empty, Leftovers::default(), control)
}

/// Goes on from `earlier` if it is a pack of `recipe`, and else from `empty`.
pub(crate) fn resume(
    recipe: &Recipe,
    earlier: Option<&Pack>,
    empty: Pack,
    mut leftovers: Leftovers,
    control: &Control,
) -> Result<Generated, RecipeError> {
    let earlier = earlier.and_then(|pack| Some((pack, Recipe::of(pack).ok()??)));
    let Some((pack, its)) = earlier.filter(|(_, its)| recipe.is_recipe_of(its)) else {
        return grow(empty, recipe, 0, leftovers, control);
    };
    let (mut pack, mut finished) = (pack.clone(), its.batches.len());
    let last = &its.batches[finished - 1];
    if pack.incomplete && last.made.is_some() && finished <= recipe.batches.len() {
        pack.levels = leftovers.resume(last, pack.levels);
        finished -= 1;
    }
    grow(pack, recipe, finished, leftovers, control)
}

/// Appends new levels to `pack` and leaves every level that it has as it is.
///
/// They follow the settings of its last chapter, as far as `changes` leave them, and repeat neither
/// its own levels, nor those that it excluded, nor `exclude`. If the same extension was stopped
/// before, it is finished instead. `seed` serves where neither the pack nor `changes` name one.
pub fn extend(
    mut pack: Pack,
    changes: &Settings,
    exclude: &[Level],
    seed: &str,
    control: &Control,
) -> Result<Generated, RecipeError> {
    let mut recipe = Recipe::of(&pack)?.unwrap_or_else(|| Recipe {
        seed: changes.seed.as_deref().unwrap_or(seed).to_owned(),
        name: pack.name.clone(),
        batches: Vec::new(),
    });
    require!(
        (changes.name.is_none() || changes.name == pack.name)
            && changes.seed.as_ref().is_none_or(|seed| *seed == recipe.seed),
        "a pack keeps its name and its seed; leave them out"
    );
    require!(
        recipe.batches.iter().all(|batch| batch.shard.is_none()),
        "this pack is one shard of a run; merge the shards, then extend the result"
    );

    let like_its_levels = pack.levels.last().map(Settings::like).unwrap_or_default();
    let next = |before: Option<&Batch>| {
        let inherited = before.and_then(|batch| batch.chapters.last()).unwrap_or(&like_its_levels);
        let asked = if changes.preset.is_none() { &changes.over(inherited) } else { changes };
        let mut batch = Batch::new(asked)?;
        batch.excluded = before.map_or_else(Vec::new, |batch| batch.excluded.clone());
        batch.exclude(exclude);
        Ok::<_, RecipeError>(batch)
    };
    let mut leftovers = Leftovers::default();
    match &recipe.batches[..] {
        // A first batch is an extension only if there are levels that it did not make.
        [before @ .., last @ Batch { made: Some(made), .. }]
            if pack.incomplete
                && (!before.is_empty() || made.len() < pack.levels.len())
                && next(before.last()).is_ok_and(|asked| asked == last.request()) =>
        {
            pack.levels = leftovers.resume(last, pack.levels);
        }
        _ => {
            let batch = next(recipe.batches.last())?;
            require!(
                pack.levels.len() + batch.wanted() <= MAX_LEVELS,
                "a pack holds at most {MAX_LEVELS} levels"
            );
            if let Some(last) = recipe.batches.last_mut() {
                last.kept = last.made.take().or(last.kept.take());
            }
            recipe.batches.push(batch);
        }
    }
    grow(pack, &recipe, recipe.batches.len() - 1, leftovers, control)
}

/// Appends the batches of `recipe` after those that are `finished`, until one falls short.
fn grow(
    pack: Pack,
    recipe: &Recipe,
    finished: usize,
    mut leftovers: Leftovers,
    control: &Control,
) -> Result<Generated, RecipeError> {
    let to_make = recipe.batches.get(finished..).unwrap_or_default();
    for Batch { generator, .. } in to_make {
        require!(
            *generator == VERSION,
            "the recipe is for generator version {generator}, and this slidegen has version {VERSION}, which would make other levels"
        );
    }
    pack_size::check(&pack, to_make)?;
    control.announce(to_make.iter().map(Batch::wanted).sum());
    let mut generated = Generated { pack, shortfalls: Vec::new() };
    for last in finished..recipe.batches.len() {
        let batches = recipe.batches[..=last].iter().map(Batch::request).collect();
        let so_far = Recipe { seed: recipe.seed.clone(), name: recipe.name.clone(), batches };
        generated = append(generated.pack, so_far, std::mem::take(&mut leftovers), control)?;
        if generated.pack.incomplete {
            break;
        }
    }
    Ok(generated)
}
