//! Joining the shards of a run in a folder.

use super::Saved;
use super::replace::Claimed;
use crate::error::Result;
use crate::pictures::look;
use crate::{Control, Destination, Pack, Phase, Shards};

/// Joins `shards`, each with what messages call it, as [`Shards::merge`] does. The pack gets
/// thumbnails if the shards have any.
pub fn merge(
    shards: Vec<(String, Pack)>,
    destination: &Destination,
    control: &Control,
) -> Result<Saved> {
    let levels = || shards.iter().flat_map(|(_, pack)| &pack.levels);
    let is_pictured = levels().count() == 0 || levels().any(|it| it.thumbnail.is_some());
    let shards = Shards::new(shards)?;
    let mut claimed = Claimed::new(
        destination,
        shards.recipe(),
        |its, _| shards.recipe().is_recipe_of(its),
        control,
    )?;
    claimed.wants_thumbnails &= is_pictured;
    claimed.warn_of_loss(control);

    control.enter(Phase::Generating);
    let mut generated = shards.merge(claimed.earlier.as_deref(), control)?;
    look::move_to(&mut generated.pack, destination);
    claimed.deliver(generated, control)
}
