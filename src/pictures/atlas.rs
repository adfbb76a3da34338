//! Sprite atlases.

use std::fs;
use std::path::Path;

use slidegen_render::Atlas;

use super::Rendered;
use super::batch::draw_pages;
use super::plan::{self, Plan};
use crate::error::{Context, Result, ensure, message};
use crate::files::{Written, is_our_picture};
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
    let largest =
        Atlas::new(frames, &variants[0].style, max_page).context(message!("`max_page`"))?;

    let pages = (0..largest.pages()).map(Atlas::file_names);
    let (pictures, mut indexes): (Vec<_>, Vec<_>) = pages.map(<(_, _)>::from).unzip();
    indexes.push(Atlas::MULTI_INDEX.into());
    let (written, mut claims, mut texts) = (Written::to(destination), Vec::new(), Vec::new());
    for variant in variants {
        let (folder, atlas) = (variant.folder(out), largest.reduced(&variant.style));
        let pictures = destination.claim_within(&folder, &pictures, is_our_picture)?;
        let indexes = destination.claim_within(&folder, &indexes, |_| true)?;
        let each = (0..atlas.pages()).map(|page| atlas.index(page)).chain([atlas.multi_index()]);
        for (claim, text) in indexes.into_iter().zip(each) {
            written.allow(&claim.path, text.as_bytes())?;
            texts.push((claim, text));
        }
        claims.push((pictures, atlas));
    }

    control.begin(Phase::Drawing, largest.pages() * variants.len());
    for (pictures, atlas) in &claims {
        let pixels = (max_page as usize).saturating_pow(2);
        draw_pages(pictures, pixels, control, |page| atlas.picture(page).png())?;
    }
    texts.iter().try_for_each(|(claim, text)| claim.write(text.as_bytes()))?;
    for variant in variants {
        remove_pages(destination, &written, &variant.folder(out), largest.pages())?;
    }
    written
        .note(texts.iter().map(|(claim, text)| (claim.path.as_path(), text.as_bytes())), control);
    let files = claims.into_iter().flat_map(|(pictures, _)| pictures).map(|it| it.path).collect();
    Ok(Rendered { files, status: Status::Done })
}

/// Removes the pages from `first` on that an earlier, longer atlas left. If a page's index has been
/// changed, its picture stays with it.
fn remove_pages(
    destination: &Destination,
    written: &Written,
    folder: &Path,
    first: usize,
) -> Result<()> {
    let pages = (first..).map(|page| Atlas::file_names(page).map(|name| folder.join(name)));
    let stale = pages.take_while(|[_, index]| index.exists());
    for path in stale.filter(|[_, index]| written.is_untouched(index)).flatten() {
        if written.is_untouched(&path) && destination.spare_inputs(&path).is_ok() {
            fs::remove_file(&path).context(format_args!("cannot remove {}", path.display()))?;
        }
    }
    Ok(())
}
