//! A pack as a folder with thumbnails.

use super::earlier::Earlier;
use super::{Export, Exported, art};
use crate::error::Result;
use crate::files::{PACK_FILE, Written, file_names};
use crate::folder::{Folder, thumbnails};
use crate::pictures::look;
use crate::prove::Proven;
use crate::{Control, Destination, Selection};

pub(super) fn save(
    export: &Export,
    selection: Selection,
    destination: &Destination,
    control: &Control,
) -> Result<Exported> {
    let (path, file) = (&destination.path, destination.path.join(PACK_FILE));
    destination.spare_inputs(&file)?;
    let mut folder = Folder::open(path)?;
    let earlier = Earlier::in_file(&file);
    earlier.allow(selection.levels(), destination)?;

    let Proven { mut pack, status, .. } = export.prove(selection, control);
    if !destination.force && earlier.loses_a_par(&pack.levels) {
        return Ok(Exported { levels: None, status });
    }
    look::move_to(&mut pack, destination);
    // A picture that is there under an id may show another puzzle, so slidegen's are drawn anew.
    let source = export.pack_folder.as_deref();
    art::forget_drawn(&mut pack, source, None);
    let pictures = art::files(&pack.levels, source);
    let mut undrawn = Vec::new();
    let names = file_names(&pack.levels, "png");
    for (index, level) in pack.levels.iter_mut().enumerate() {
        if destination.thumbnails && level.thumbnail.is_none() {
            level.thumbnail = Some(thumbnails::path_of(&names[index]));
            undrawn.push(index);
        }
    }

    let (written, text) = (Written::to(destination), pack.to_json());
    written.allow(&file, text.as_bytes())?;
    art::copy(&pictures, destination, &written, control)?;
    for &index in &undrawn {
        art::remove_copy(&path.join(thumbnails::path_of(&names[index])), &written)?;
    }
    art::warn_of_missing(&pack.levels, source, Some(path), control);
    folder.save(&mut pack, &undrawn, control)?;
    written.note([(file.as_path(), text.as_bytes())], control);
    Ok(Exported { levels: Some(pack.levels.len()), status })
}
