//! Sprite atlases.

use std::fs;
use std::path::Path;

use slidegen_render::Atlas;

use super::Rendered;
use super::plan::{self, Plan};
use crate::error::{Context, Result, ensure};
use crate::files::is_our_picture;
use crate::notify::Notify;
use crate::{Control, Destination, Phase, Selection, Status};

/// Every variant has the pages of the first and largest, so that a level is on the same page
/// whichever a device picks.
pub(super) fn write(
    selection: &Selection,
    Plan { destination, variants, .. }: &Plan,
    max_page: u32,
    control: &Control,
) -> Result<Rendered> {
    let out = &destination.path;
    ensure!(!plan::is_picture(out), "an atlas is several files; give a folder as `out`");
    let names = plan::names(selection, "png", control);
    let frames = names.iter().map(String::as_str).zip(selection.levels());
    let largest = Atlas::new(frames, &variants[0].style, max_page).context("`max_page`")?;

    let pages = (0..largest.pages()).map(Atlas::file_names);
    let (pictures, mut indexes): (Vec<_>, Vec<_>) = pages.map(<(_, _)>::from).unzip();
    indexes.push(Atlas::MULTI_INDEX.into());
    let mut claims = Vec::new();
    for folder in variants.iter().map(|variant| variant.folder(out)) {
        let pictures = destination.claim_within(&folder, &pictures, is_our_picture)?;
        claims.push((pictures, destination.claim_within(&folder, &indexes, is_our_index)?));
    }

    control.begin(Phase::Drawing, largest.pages() * variants.len());
    for (variant, (pictures, indexes)) in variants.iter().zip(&claims) {
        let atlas = largest.reduced(&variant.style);
        for page in 0..atlas.pages() {
            pictures[page].write(&atlas.picture(page).png())?;
            indexes[page].write(atlas.index(page).as_bytes())?;
            control.advance();
        }
        indexes[atlas.pages()].write(atlas.multi_index().as_bytes())?;
        remove_pages(destination, &variant.folder(out), atlas.pages())?;
    }
    let files = claims.into_iter().flat_map(|(pictures, _)| pictures).map(|it| it.path).collect();
    Ok(Rendered { files, status: Status::Done })
}

fn is_our_index(path: &Path) -> bool {
    path.is_file() && fs::read(path).is_ok_and(|bytes| Atlas::is_index(&bytes))
}

/// Removes the pages from `first` on that an earlier, longer atlas left, unless they are painted.
fn remove_pages(destination: &Destination, folder: &Path, first: usize) -> Result<()> {
    let pages = (first..).map(|page| Atlas::file_names(page).map(|name| folder.join(name)));
    let stale = pages.take_while(|[_, index]| is_our_index(index)).flatten();
    let is_ours = |path: &Path| is_our_picture(path) || is_our_index(path);
    stale.filter(|path| is_ours(path) && destination.spare_inputs(path).is_ok()).try_for_each(
        |path| fs::remove_file(&path).context(format_args!("cannot remove {}", path.display())),
    )
}
