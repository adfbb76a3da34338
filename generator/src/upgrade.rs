//! Generating from the recipe of a pack that cannot be made again: one with edits, or with the
//! levels of an older version.
//!
//! Where those levels are at hand they are kept. A recipe that was read from its pack gives a copy
//! of that pack, and an unfinished batch is taken over with the levels that it has (see
//! `reusable`). Only a batch whose levels are not at hand is made anew, with a warning.

use std::collections::HashSet;

use slidegen_levels::Pack;

use crate::recipe::Batch;
use crate::{Control, Recipe, RecipeError, VERSION, keep_edits};

/// A copy of the pack that `recipe` was read from, if it holds one and that has got further than
/// `earlier`, a pack of the same recipe. What was done to `earlier` by hand is kept.
pub(crate) fn copy(recipe: &Recipe, earlier: Option<&Pack>, control: &Control) -> Option<Pack> {
    let source = recipe.source.0.as_deref()?;
    if earlier.is_some_and(|earlier| !earlier.incomplete || source.incomplete) {
        return None;
    }
    let (held, wanted) = (source.levels.len(), recipe.held());
    if held != wanted && !source.incomplete {
        control.warn_that(&format!(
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
        copy.levels = keep_edits(&unedited, earlier.levels, copy.levels);
        (copy.name, copy.chapters, copy.extras) = (earlier.name, earlier.chapters, earlier.extras);
    }
    Some(copy)
}

/// Hands `batches`, none of whose levels are at hand, to this version. Warns if that changes them.
pub(crate) fn renew(batches: &mut [Batch], control: &Control) -> Result<(), RecipeError> {
    batches.iter().try_for_each(Batch::require_known_version)?;
    if let Some(version) = batches.iter().map(Batch::first_version).find(|&it| it != VERSION) {
        control.warn_that(&format!(
            "the recipe is from generator version {version}, and version {VERSION} makes other \
             levels from it; only the pack itself, given unchanged as the `recipe`, gives the same ones"
        ));
        // Each batch must not repeat those before it, so all of them change.
        batches.iter_mut().for_each(Batch::renew);
    }
    Ok(())
}
