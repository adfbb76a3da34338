//! Drawing many levels in parallel.

use std::borrow::Borrow;

use rayon::prelude::*;

use crate::error::Result;
use crate::{Level, Style};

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
