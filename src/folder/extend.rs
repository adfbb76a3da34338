//! Adding levels to the pack in a folder.

use std::collections::HashSet;

use slidegen_levels::words::count;

use super::store::Folder;
use super::{Saved, thumbnails};
use crate::error::{Context, Result};
use crate::pictures::look;
use crate::recipe::{Settings, Thumbnails};
use crate::{Control, Destination, Generated, Level, Pack, Phase};

/// As [`extend`](crate::extend), for the pack in a folder. The new levels get thumbnails if the
/// pack has any. An extension that finds nothing is withheld. Any other can be
/// [undone](super::undo()).
pub fn extend(
    destination: &Destination,
    changes: &Settings,
    exclude: &[Level],
    seed: &str,
    control: &Control,
) -> Result<Saved> {
    let (mut folder, old) = Folder::with_pack(&destination.path, "extend", Vec::new(), control)?;
    let name = folder.name();
    let old_ids: HashSet<String> = old.levels.iter().map(|level| level.id.clone()).collect();
    let is_pictured = thumbnails::is_pictured(&old);

    let mut changes = changes.clone();
    changes.thumbnails =
        changes.thumbnails.map(|it| look::for_folder(&it, &folder.path)).transpose()?;
    if is_pictured && destination.thumbnails {
        folder.style(Thumbnails::layered(
            changes.thumbnails.as_ref(),
            look::recorded(&old).as_ref(),
        ))?;
    }

    control.enter(Phase::Generating);
    let Generated { mut pack, shortfalls, .. } =
        crate::extend(Pack::clone(&old), &changes, exclude, seed, control)
            .context(format_args!("cannot extend {name}"))?;

    let is_new = |&index: &usize| !old_ids.contains(&pack.levels[index].id);
    let new: Vec<usize> = (0..pack.levels.len()).filter(is_new).collect();
    let is_withheld = new.is_empty() && pack.incomplete;
    if !is_withheld {
        let undrawn = if is_pictured && destination.thumbnails { &new[..] } else { &[] };
        folder.edit = Some(format!("adding {}", count(new.len(), "level")));
        folder.save(&mut pack, undrawn, control)?;
    }
    Ok(Saved { pack, shortfalls, added: new.len(), is_changed: !is_withheld, is_withheld })
}
