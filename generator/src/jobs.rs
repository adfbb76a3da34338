//! Making a pack, and adding to one.

use std::collections::HashSet;

use slidegen_levels::{Level, Pack};

use crate::batch::append;
use crate::handwork::{GivenExtras, keep_edits};
use crate::recipe::{Batch, Extension, Origin, require};
use crate::reusable::ReusableLevels;
use crate::{
    Control, Generated, MAX_LEVELS, Recipe, RecipeError, Settings, Thumbnails, VERSION, arrange,
    message, pack_size,
};

/// Makes the pack of `recipe`, on the current rayon pool.
///
/// If `earlier` is a pack of the same recipe, only what it lacks is made. The result is the same
/// with or without it, but for what has been added to it since, all of which stays.
///
/// Edits and the levels that an older generator made are kept, be they in `earlier` or in the pack
/// that `recipe` was [read from](Recipe::of). Without either, there are other levels, and a
/// warning.
pub fn generate(
    recipe: &Recipe,
    earlier: Option<&Pack>,
    control: &Control,
) -> Result<Generated, RecipeError> {
    recipe.check()?;
    let mut start = earlier.and_then(|pack| Start::of(recipe, pack.clone()));
    if let Some(pack) = copy_of_source(recipe, start.as_ref().map(|it| &it.pack), control) {
        start = Some(Start { pack, recorded: recipe.clone() });
    }
    let mut recipe = recipe.clone();
    if recipe.edits.take().is_some() && start.is_none() {
        control.warn(message!("the pack of this recipe was edited, and the levels made here have none of those edits; only the pack itself, given unchanged as the `recipe`, has them"));
    }
    let begun = start.as_ref().map_or(0, |it| it.recorded.batches.len());
    let unbegun = recipe.batches.get_mut(begun..).unwrap_or_default();
    unbegun.iter().try_for_each(Batch::require_known_version)?;
    if let Some(version) = unbegun.iter().map(Batch::first_version).find(|&it| it != VERSION) {
        control.warn(message!("the recipe is from generator version {version}, and version {VERSION} makes other levels from it; only the pack itself, given unchanged as the `recipe`, gives the same ones"));
        // Each batch must not repeat those before it, so all of them change.
        unbegun.iter_mut().for_each(Batch::renew);
    }
    let mut empty = Pack::default();
    (empty.name, empty.extras) = (Some(recipe.pack_name()), arrange::extras(recipe.extra.as_ref()));
    resume(recipe, start, empty, ReusableLevels::default(), control)
}

/// A copy of the pack that `recipe` was read from, if it holds one and that has got further than
/// `earlier`, a pack of the same recipe. What was done to `earlier` by hand is kept.
fn copy_of_source(recipe: &Recipe, earlier: Option<&Pack>, control: &Control) -> Option<Pack> {
    let source = recipe.source.0.as_deref()?;
    if earlier.is_some_and(|earlier| !earlier.incomplete || source.incomplete) {
        return None;
    }
    let (held, wanted) = (source.levels.len(), recipe.held());
    if held != wanted && !source.incomplete {
        control.warn(format_args!(
            "the pack has {held} levels and its recipe records {wanted}; it cannot be made \
             again, so it is copied as it is"
        ));
    }
    let mut copy = source.clone();
    (copy.name, copy.recipe) = (Some(recipe.pack_name()), Some(recipe.to_json()));
    // The pictures stay behind in the source's folder.
    copy.levels.iter_mut().for_each(|level| level.thumbnail = None);
    if let Some(earlier) = earlier.cloned() {
        let own: HashSet<String> = copy.levels.iter().map(|level| level.puzzle.id()).collect();
        let ids = earlier.levels.iter().map(|level| level.puzzle.id());
        let unedited = Vec::from_iter(ids.filter(|id| own.contains(id)));
        copy.levels = keep_edits(&unedited, earlier.levels, copy.levels, &GivenExtras::of(recipe));
        (copy.name, copy.chapters, copy.extras) = (earlier.name, earlier.chapters, earlier.extras);
    }
    Some(copy)
}

/// A pack to go on from, and the recipe that it records.
pub(crate) struct Start {
    pack: Pack,
    recorded: Recipe,
}

impl Start {
    /// `pack`, if it is one of `recipe`.
    pub fn of(recipe: &Recipe, pack: Pack) -> Option<Self> {
        let recorded = Recipe::bare(&pack).ok()?.filter(|its| recipe.is_recipe_of(its))?;
        Some(Self { pack, recorded })
    }
}

/// Goes on from `start`, or else from `empty`.
pub(crate) fn resume(
    mut recipe: Recipe,
    start: Option<Start>,
    empty: Pack,
    mut reusable: ReusableLevels,
    control: &Control,
) -> Result<Generated, RecipeError> {
    let Some(Start { mut pack, recorded }) = start else {
        return grow(empty, recipe, 0, reusable, control);
    };
    let mut finished = recorded.batches.len();
    let last = &recorded.batches[finished - 1];
    if pack.incomplete && last.made.is_some() && finished <= recipe.batches.len() {
        pack.levels = reusable.resume(last, pack.levels);
        finished -= 1;
    }
    // The pack's own record holds, since it spells out all that the request leaves open.
    recipe.batches.iter_mut().zip(recorded.batches).for_each(|(ours, theirs)| *ours = theirs);
    (recipe.name, recipe.extra, recipe.edits) = (recorded.name, recorded.extra, recorded.edits);
    recipe.thumbnails =
        Thumbnails::layered(recipe.thumbnails.as_ref(), recorded.thumbnails.as_ref());
    grow(pack, recipe, finished, reusable, control)
}

/// Appends new levels to `pack` and leaves every level that it has as it is.
///
/// They go on with its last chapter, its settings and its dates, as far as `changes` leave those.
/// A chapter of `changes` that names one of its worlds goes on with that, and joins its end.
/// They repeat neither its own levels, nor those that it excluded or an edit took out, nor
/// `exclude`. If the same extension was stopped before, it is finished instead. `seed` serves where
/// neither the pack nor `changes` name one.
pub fn extend(
    mut pack: Pack,
    changes: &Settings,
    exclude: &[Level],
    seed: &str,
    control: &Control,
) -> Result<Generated, RecipeError> {
    let mut recipe = Recipe::to_change(&pack, "extend")?;
    if recipe.seed.is_empty() && recipe.batches.is_empty() {
        recipe.seed = changes.seed.as_deref().unwrap_or(seed).to_owned();
    }
    require!(
        (changes.name.is_none() || changes.name == pack.name)
            && changes.seed.as_ref().is_none_or(|seed| *seed == recipe.seed),
        "a pack keeps its name and its seed; leave them out"
    );
    require!(
        changes.extra.is_none() || changes.extra == recipe.extra,
        "a pack keeps its extra; leave it out, or give it to a named chapter"
    );

    recipe.thumbnails =
        Thumbnails::layered(changes.thumbnails.as_ref(), recipe.thumbnails.as_ref());
    recipe.warn_of_unknown_keys(control);
    let next = |batches: usize, left_out: &[Origin]| {
        Extension::new(&recipe, batches, &pack.levels, left_out).batch(changes, exclude)
    };
    let mut reusable = ReusableLevels::default();
    match &recipe.batches[..] {
        // A first batch is an extension only if there are levels that it did not make.
        [before @ .., last @ Batch { made: Some(made), .. }]
            if pack.incomplete
                && (!before.is_empty() || made.len() < pack.levels.len())
                && next(before.len(), made)
                    .is_ok_and(|asked| asked.asks_as(last) && last.kept.is_none()) =>
        {
            pack.levels = reusable.resume(last, pack.levels);
        }
        _ => {
            let batch = next(recipe.batches.len(), &[])?;
            batch.checked()?;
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
    recipe.members.get_or_insert_default();
    let finished = recipe.batches.len() - 1;
    grow(pack, recipe, finished, reusable, control)
}

/// Appends the batches of `recipe` after those that are `finished`, until one falls short.
fn grow(
    pack: Pack,
    mut recipe: Recipe,
    finished: usize,
    mut reusable: ReusableLevels,
    control: &Control,
) -> Result<Generated, RecipeError> {
    let to_make = recipe.batches.get(finished..).unwrap_or_default();
    to_make.iter().try_for_each(Batch::require_known_version)?;
    pack_size::check(&pack, to_make)?;
    control.announce(to_make.iter().map(Batch::wanted).sum());
    let mut generated = Generated { pack, shortfalls: Vec::new() };
    // A pack that gains no level may still be given other thumbnails.
    if let Some(own) =
        Recipe::bare(&generated.pack).ok().flatten().filter(|it| it.thumbnails != recipe.thumbnails)
    {
        generated.pack.recipe = Some(own.with_thumbnails(recipe.thumbnails.clone()).to_json());
    }
    for last in finished..recipe.batches.len() {
        let unmade = |batch: &Batch| Batch { made: None, ..batch.clone() };
        let batches = recipe.batches[..=last].iter().map(unmade).collect();
        let so_far = Recipe { batches, ..recipe.clone() };
        generated = append(generated.pack, so_far, std::mem::take(&mut reusable), &[], control)?;
        if generated.pack.incomplete {
            break;
        }
        // The next batch records this one again, and must not forget which levels are its lessons.
        if last + 1 < recipe.batches.len()
            && let Some(mut made) = Recipe::bare(&generated.pack)?
        {
            recipe.batches[last].lessons = std::mem::take(&mut made.batches[last].lessons);
        }
    }
    Ok(generated)
}
