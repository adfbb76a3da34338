//! Drawing many levels or pages in parallel.

use std::borrow::Borrow;

use rayon::prelude::*;

use crate::error::Result;
use crate::files::Claim;
use crate::{Control, Level, Style};

/// The most pixels being drawn at once, on however many threads. They take about 1 GB.
const MAX_PIXELS_HELD: usize = 1 << 27;

/// Gives `save` the index and the PNG file of each level, or if `is_svg` that, holding one picture
/// a thread.
pub(crate) fn draw_each(
    levels: &[impl Borrow<Level> + Sync],
    style: &Style,
    is_svg: bool,
    save: impl Fn(usize, &[u8]) -> Result<()> + Sync,
) -> Result<()> {
    let at_once = MAX_PIXELS_HELD / (style.width() * style.height()) as usize;
    let each = levels.par_iter().enumerate().with_min_len(levels.len().div_ceil(at_once));
    each.try_for_each(|(index, level)| match is_svg {
        true => save(index, crate::svg(level.borrow(), style).as_bytes()),
        false => save(index, &crate::draw(level.borrow(), style).png()),
    })
}

/// Writes the file that `draw` gives for each page, of at most so many `pixels`. One thread writes a
/// page's text and encodes it, so several pages are made at once if they are small enough.
pub(super) fn draw_pages(
    claims: &[Claim],
    pixels: usize,
    control: &Control,
    draw: impl Fn(usize) -> Vec<u8> + Sync,
) -> Result<()> {
    // The other half is for the levels that are being drawn onto them.
    let at_once = (MAX_PIXELS_HELD / 2 / pixels.max(1)).clamp(1, rayon::current_num_threads());
    let write = |page: usize| claims[page].write(&draw(page)).inspect(|()| control.count_level());
    let pages = Vec::from_iter(0..claims.len());
    pages.chunks(at_once).try_for_each(|some| some.par_iter().copied().try_for_each(write))
}
