//! The formats of a game's own that are a file a level: Tiled's maps, and what a template makes.

use std::collections::HashMap;

use super::{Export, Exported, Jinja, numbered};
use crate::error::{Result, bail};
use crate::files::safe_name;
use crate::prove::Proven;
use crate::{Control, Destination, Selection, Status, Style, tiled};

/// Maps are for drawing, and hold no par, so nothing is proven.
pub(super) fn save_maps(
    export: &Export,
    selection: &Selection,
    destination: &Destination,
    control: &Control,
) -> Result<Exported> {
    let style = export.skin.iter().cloned().fold(Style::default(), Style::with_skin);
    let files = tiled::files(selection.levels(), numbered::names(selection, "tmx"), &style);
    numbered::save(&files, is_whole(selection).then_some("tmx"), destination, control)?;
    Ok(Exported { levels: Some(selection.levels().len()), status: Status::Done })
}

pub(super) fn save_rendered(
    (export, jinja): (&Export, &Jinja),
    selection: Selection,
    destination: &Destination,
    control: &Control,
) -> Result<Exported> {
    let ending = jinja.ending().unwrap_or("txt");
    let (names, numbers) = (numbered::names(&selection, ending), selection.numbers().to_vec());
    let stale = is_whole(&selection).then_some(ending);
    destination.claim_within(&destination.path, &[""; 0], |_| true)?;
    let Proven { pack, status, .. } = export.prove(selection, control);
    let (mut files, mut taken) = (Vec::new(), HashMap::new());
    for ((rendered, usual), number) in
        jinja.each(&pack, &numbers, None)?.into_iter().zip(names).zip(&numbers)
    {
        let name = rendered.file.map_or(usual, |it| safe_name(&it, ending));
        // macOS and Windows ignore letter case.
        if let Some(other) = taken.insert(name.to_lowercase(), number) {
            bail!("the template gives levels {other} and {number} the same file, {name}");
        }
        files.push((name, rendered.text.into_bytes()));
    }
    numbered::save(&files, stale, destination, control)?;
    Ok(Exported { levels: Some(files.len()), status })
}

fn is_whole(selection: &Selection) -> bool {
    selection.levels().len() == selection.pack().levels.len()
}
