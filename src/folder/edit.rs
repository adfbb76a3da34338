//! Editing the pack in a folder, and taking an edit back.

use std::sync::Arc;

use super::checksum::Checksum;
use super::history::Way;
use super::store::Folder;
use crate::error::{Context, Result};
use crate::{Control, Destination, Edit, Edited, Pack};

/// As [`edit`](crate::edit()), for the pack in a folder. New levels get thumbnails if the pack has
/// any.
pub fn edit(destination: &Destination, edit: &Edit, control: &Control) -> Result<Edited> {
    let (mut folder, old) = Folder::with_pack(&destination.path, "edit", Vec::new(), control)?;
    let edited = crate::edit::edited(&old, edit, control)
        .context(format_args!("cannot edit {}", folder.name()))?;
    save_edit(&mut folder, &old, destination, edit, edited, control)
}

/// Saves what an `edit` made of the `old` pack in a locked folder, if it changed anything.
pub(crate) fn save_edit(
    folder: &mut Folder,
    old: &Pack,
    destination: &Destination,
    edit: &Edit,
    mut edited: Edited,
    control: &Control,
) -> Result<Edited> {
    let is_pictured = destination.thumbnails && super::thumbnails::is_pictured(old);
    if edited.label.is_some() {
        let new = edited.numbers.iter().filter(|_| is_pictured && edit.brings_levels());
        let undrawn = Vec::from_iter(new.map(|number| number - 1));
        folder.edit.clone_from(&edited.label);
        folder.save(&mut edited.pack, &undrawn, control)?;
    }
    Ok(edited)
}

/// Takes back the last [`edit`] or [`extend`](super::extend()) that has not been taken back, and
/// gives the pack as it then is.
///
/// That is refused if anything else has changed `pack.json` since, as it would be lost.
pub fn undo(destination: &Destination, control: &Control) -> Result<Pack> {
    go(Way::Undo, destination, control)
}

/// Makes the edit that was last [taken back](undo) again, unless another has been made since.
pub fn redo(destination: &Destination, control: &Control) -> Result<Pack> {
    go(Way::Redo, destination, control)
}

/// What [`undo`] would take back, as in `removing level 3`.
pub fn to_undo(Destination { path, .. }: &Destination) -> Option<String> {
    Way::Undo.next(path, Checksum::of_pack(path).ok()?)
}

/// What [`redo`] would do.
pub fn to_redo(Destination { path, .. }: &Destination) -> Option<String> {
    Way::Redo.next(path, Checksum::of_pack(path).ok()?)
}

fn go(way: Way, destination: &Destination, control: &Control) -> Result<Pack> {
    let (mut folder, _) = Folder::with_pack(&destination.path, "edit", Vec::new(), control)?;
    folder.go(way).map(|it| Arc::unwrap_or_clone(it.pack))
}
