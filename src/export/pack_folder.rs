//! A pack as a folder with thumbnails.

use slidegen_levels::words::count;

use super::{Export, Exported, drop_lost_thumbnails, is_same_level, loses_a_par};
use crate::error::Result;
use crate::files::PACK_FILE;
use crate::folder::{Folder, thumbnails};
use crate::notify::Notify;
use crate::pictures::look;
use crate::prove::{Proven, prove_checked};
use crate::recipe::Recipe;
use crate::{Control, Destination, Pack, Selection};

pub(super) fn save(
    export: &Export,
    selection: Selection,
    destination: &Destination,
    control: &Control,
) -> Result<Exported> {
    let (path, name) = (&destination.path, destination.path.display());
    destination.spare_inputs(&path.join(PACK_FILE))?;
    let mut folder = Folder::open(path)?;

    let earlier = folder.read(control);
    destination.allow(match &earlier {
        Ok(pack) => pack.as_ref().filter(|it| !is_same_pack(it, &selection)).map(|pack| {
            let held = count(pack.levels.len(), "level");
            format!("{name} already holds a different pack, of {held}")
        }),
        Err(error) => Some(format!("{name} holds a pack that cannot be read: {error}")),
    })?;

    let Proven { mut pack, status, .. } = prove_checked(selection, &export.grading, control);
    look::move_to(&mut pack, destination);
    let earlier = earlier.ok().flatten().unwrap_or_default();
    if !destination.force && loses_a_par(earlier.levels.iter().zip(&pack.levels)) {
        return Ok(Exported { levels: None, status });
    }
    // A picture that is there under an id may show another puzzle, so slidegen's are drawn anew.
    thumbnails::forget(&mut pack);
    let lost = drop_lost_thumbnails(&mut pack, Some(path));
    if lost > 0 {
        let paths = count(lost, "thumbnail path");
        control.warn(format_args!("dropped {paths} that would name no file in {name}"));
    }
    let undrawn = if destination.thumbnails { thumbnails::undrawn(path, &pack) } else { vec![] };
    folder.save(&mut pack, &undrawn, control)?;
    Ok(Exported { levels: Some(pack.levels.len()), status })
}

/// Whether `held` differs from the export of `selection` in nothing but what an export works out.
fn is_same_pack(held: &Pack, selection: &Selection) -> bool {
    let (pack, levels) = (selection.pack(), selection.levels());
    // The path to a skin differs from folder to folder.
    let recipe = |pack: &Pack| {
        let ours = Recipe::bare(pack).ok().flatten().map(|it| it.with_thumbnails(None));
        ours.ok_or_else(|| pack.recipe.as_ref().map(|json| json.get().to_owned()))
    };
    let is_part = levels.len() < pack.levels.len();
    (&held.name, &held.extras, held.levels.len()) == (&pack.name, &pack.extras, levels.len())
        && held.chapters == selection.chapters()
        && (recipe(held) == recipe(pack) || (is_part && held.recipe.is_none()))
        && held.levels.iter().zip(levels).all(|(a, b)| is_same_level(a, b))
}
