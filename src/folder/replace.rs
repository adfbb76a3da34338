//! What may replace the pack that a folder holds, and what must be left alone.

use std::sync::Arc;

use slidegen_generator::handwork;
use slidegen_levels::words::count;

use super::store::Folder;
use super::{Saved, Stored, thumbnails};
use crate::error::Result;
use crate::recipe::Recipe;
use crate::{Control, Destination, Generated, Pack};

const OTHER_EXCLUSIONS: &str = "\nOnly the excluded levels differ. To keep the pack and make what \
                                it lacks, run this again with nothing excluded.";

/// A locked folder that a run may write its pack to.
pub(super) struct Claimed {
    pub folder: Folder,
    /// The folder's pack, if it is one of the same recipe to go on from.
    pub earlier: Option<Arc<Pack>>,
    /// The recipe that the folder's pack records, if it is the same.
    pub recorded: Option<Recipe>,
    /// The folder's pack, if it is to be replaced.
    pub replaced: Option<Arc<Pack>>,
    /// Whether the folder holds what only a complete pack may replace.
    is_guarded: bool,
    pub wants_thumbnails: bool,
}

impl Claimed {
    /// Locks the folder, and refuses it if it holds a pack whose recipe is not `is_same`, which
    /// is also told whether the request, for the recipe `asked`, is forced.
    pub fn new(
        destination: &Destination,
        asked: &Recipe,
        is_same: impl Fn(&Recipe, bool) -> bool,
        control: &Control,
    ) -> Result<Self> {
        let mut claimed = Self {
            folder: Folder::open(&destination.path)?,
            earlier: None,
            recorded: None,
            replaced: None,
            is_guarded: false,
            wants_thumbnails: destination.thumbnails,
        };

        match claimed.folder.read(control) {
            Ok(None) => {}
            Ok(Some(Stored { pack, .. })) => {
                let its = Recipe::bare(&pack).ok().flatten();
                claimed.recorded = its.clone().filter(|its| is_same(its, destination.force));
                if claimed.recorded.as_ref().is_some_and(|its| !is_same(its, true)) {
                    control.warn(slidegen_generator::message!("the pack in {} has settings that this request leaves out, and keeps them; to make it without them, add `force`", claimed.folder.name()));
                }
                if let Some(what) = obstacle(&pack, claimed.recorded.as_ref()) {
                    let name = claimed.folder.name();
                    let loss = handwork(&pack).map(|it| format!(", with {it}")).unwrap_or_default();
                    // An edit of an excluded pack is enough for this.
                    let is_but_for_exclusions = claimed.recorded.is_none()
                        && its.is_some_and(|its| is_same(&its.excluding_as(asked), false));
                    let cause = if is_but_for_exclusions { OTHER_EXCLUSIONS } else { "" };
                    destination.allow(Some(format!("{name} already holds {what}{loss}{cause}")))?;
                    (claimed.is_guarded, claimed.replaced) = (!pack.incomplete, Some(pack));
                } else if claimed.recorded.is_some() {
                    claimed.folder.base = Some(pack.clone());
                    claimed.earlier = Some(pack);
                }
            }
            Err(error) => {
                destination.allow(Some(error.to_string()))?;
                // For all that is known, it is complete.
                claimed.is_guarded = true;
            }
        }
        Ok(claimed)
    }

    /// Says, while there is time to stop, what the pack to be replaced has that cannot be made
    /// again.
    pub fn warn_of_loss(&mut self, control: &Control) {
        if let Some(loss) = self.replaced.take().as_deref().and_then(handwork) {
            control.warn(format_args!("replacing the pack in {} drops {loss}", self.folder.name()));
        }
    }

    /// Writes `pack`, with or without thumbnails as was asked. Says whether that changed anything.
    pub fn save(&mut self, pack: &mut Pack, control: &Control) -> Result<bool> {
        let mut undrawn = Vec::new();
        match self.wants_thumbnails {
            true => undrawn = thumbnails::undrawn(&self.folder.path, pack),
            false => thumbnails::forget(pack),
        }
        let is_there = |earlier: &Pack| earlier.to_json() == pack.to_json();
        if undrawn.is_empty() && self.earlier.as_deref().is_some_and(is_there) {
            return Ok(false);
        }
        self.folder.save(pack, &undrawn, control).map(|()| true)
    }

    /// Writes the pack, unless it would replace a better one.
    pub fn deliver(&mut self, generated: Generated, control: &Control) -> Result<Saved> {
        let Generated { mut pack, shortfalls, .. } = generated;
        let is_withheld = pack.incomplete && self.is_guarded;
        let is_changed = !is_withheld && self.save(&mut pack, control)?;
        let before = self.earlier.as_ref().map_or(0, |earlier| earlier.levels.len());
        let added = pack.levels.len().saturating_sub(before);
        Ok(Saved { pack, shortfalls, added, is_changed, is_withheld })
    }
}

/// What would be lost if `pack` were replaced. `recorded` is its recipe, if that is the same.
fn obstacle(pack: &Pack, recorded: Option<&Recipe>) -> Option<String> {
    let held = count(pack.levels.len(), "level");
    match recorded {
        Some(recipe) if !pack.incomplete && pack.levels.len() < recipe.held() => {
            Some(format!("this pack, but cut down from {} to {held}", recipe.held()))
        }
        Some(_) => None,
        // A request that came to nothing must not stand in the way of a better one.
        None if pack.incomplete && pack.levels.is_empty() && pack.extras.is_empty() => None,
        None => Some(format!("a different pack, of {held}")),
    }
}
