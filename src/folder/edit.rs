//! Editing the pack in a folder, and taking an edit back.

use std::sync::Arc;

use super::store::Folder;
use crate::error::{Context, Result};
use crate::{Control, Destination, Edit, Edited, Pack, Status};

/// As [`edit`](crate::edit()), for the pack in a folder. New levels get thumbnails if the pack has
/// any.
pub fn edit(destination: &Destination, edit: &Edit, control: &Control) -> Result<Edited> {
    let (mut folder, old) = Folder::with_pack(&destination.path, "edit", Vec::new(), control)?;
    edit_locked(&mut folder, &old, destination, edit, control)
}

/// As [`edit`], for a caller that has locked the folder and read its `old` pack.
pub(crate) fn edit_locked(
    folder: &mut Folder,
    old: &Pack,
    destination: &Destination,
    edit: &Edit,
    control: &Control,
) -> Result<Edited> {
    let is_pictured = destination.thumbnails && super::thumbnails::is_pictured(old);
    let mut edited = crate::edit::edited(old, edit, control)
        .context(format_args!("cannot edit {}", folder.name()))?;
    if edited.status == Status::Done {
        let new = edited.numbers.iter().filter(|_| is_pictured && edit.brings_levels());
        let undrawn = Vec::from_iter(new.map(|number| number - 1));
        folder.is_undoable = true;
        folder.save(&mut edited.pack, &undrawn, control)?;
    }
    Ok(edited)
}

/// Takes back the last [`edit`] or [`extend`](super::extend()) that has not been taken back, and
/// gives the pack as it then is.
///
/// That is refused if anything else has changed `pack.json` since, as it would be lost.
pub fn undo(destination: &Destination, control: &Control) -> Result<Pack> {
    let (mut folder, _) = Folder::with_pack(&destination.path, "edit", Vec::new(), control)?;
    folder.undo().map(|it| Arc::unwrap_or_clone(it.pack))
}
