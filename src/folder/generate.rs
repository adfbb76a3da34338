//! Making a pack in a folder.

use std::collections::HashMap;
use std::path::Path;

use same_file::is_same_file;
use slidegen_generator::{Baseline, Scoring, handwork};

use super::Saved;
use super::replace::Claimed;
use crate::error::{Result, bail, ensure};
use crate::files::PACK_FILE;
use crate::recipe::{Recipe, Request};
use crate::{Control, Destination, Level, Pack, Phase};

/// Makes the pack of `request` in a folder, or as much of it as the folder lacks.
///
/// A folder that holds another pack is refused without [`force`](Destination::force). If that is
/// the very pack whose recipe the request changes, its names, keys and added levels are carried
/// over.
pub fn generate(request: &Request, destination: &Destination, control: &Control) -> Result<Saved> {
    let is_same = |its: &Recipe, force| request.beside(its, force).is_recipe_of(its);
    let mut claimed = Claimed::new(destination, request.recipe(), is_same, control)?;
    let recipe = request.for_folder(claimed.recorded.as_ref(), &destination.path)?;
    let is_own = |origin: &Path| is_same_file(origin, destination.path.join(PACK_FILE));
    let is_own = request.origin.as_deref().is_some_and(|origin| is_own(origin).unwrap_or(false));
    // With the very same recipe, force asks for a pack that was cut down to be made whole.
    let revised = claimed.replaced.take_if(|_| is_own && claimed.recorded.is_none());
    if is_own && recipe.copies_its_pack() {
        // It is replaced by a copy of itself, so nothing is lost.
        claimed.replaced = None;
    }
    claimed.warn_of_loss(control);

    control.enter(Phase::Generating);
    let unedited = revised.as_ref().map(|pack| unedited(pack, &recipe, control)).transpose()?;
    let mut generated = crate::generate(&recipe, claimed.earlier.as_deref(), control)?;
    if let Some((revised, unedited)) = revised.zip(unedited) {
        let mut edited = Pack::clone(&revised);
        claimed.folder.base = Some(revised);
        regrade(&mut edited, &unedited, &generated.pack);
        Baseline::of(&unedited).carry_over(edited, &mut generated.pack);
        generated.pack.levels.retain(|level| !request.excludes(level));
    }
    claimed.deliver(generated, control)
}

/// `pack` as its recipe made it. Nothing else tells the levels that were added by hand.
///
/// Neither edits nor an older generator's levels can be made again, so the `revised` recipe of a
/// pack that has any must keep all its levels.
fn unedited(pack: &Pack, revised: &Recipe, control: &Control) -> Result<Pack> {
    let recorded = Recipe::bare(pack)?;
    if let Some(cause) = recorded.as_ref().and_then(Recipe::why_unrepeatable) {
        ensure!(
            revised.copies_its_pack(),
            "{cause}, so changing its recipe in place would replace levels that cannot be made \
             again; choose another `out`, or add to it with extend"
        );
        return Ok(pack.clone());
    }
    let remake = |recipe: Recipe| crate::generate(&recipe, None, control).ok();
    match (recorded.and_then(remake), handwork(pack)) {
        (Some(remade), _) if !control.is_stopped() => {
            let mut unedited = remade.pack;
            unedited.recipe = pack.recipe.clone();
            Ok(unedited)
        }
        (_, None) => Ok(pack.clone()),
        (_, Some(loss)) => {
            bail!("remaking the pack in place would drop {loss}; choose another `out`")
        }
    }
}

/// Gives the levels of `edited` the scoring and the `extra` that they have in `made`, unless theirs
/// were changed by hand.
fn regrade(edited: &mut Pack, unedited: &Pack, made: &Pack) {
    let [old, new] = [unedited, made].map(|pack| {
        HashMap::<String, &Level>::from_iter(pack.levels.iter().map(|it| (it.puzzle.id(), it)))
    });
    for level in &mut edited.levels {
        let id = level.puzzle.id();
        let Some((old, new)) = old.get(&id).zip(new.get(&id)) else { continue };
        Scoring::of(new).replace(Scoring::of(old), level);
        if level.extras == old.extras {
            level.extras = new.extras.clone();
        }
    }
}
