//! The ice itself: panes of slightly different shades, some with a glint.

use super::variant;
use crate::blocks::region::{Region, corner};
use crate::canvas::Canvas;
use crate::colour::Colour;
use crate::figure::Figure;
use crate::point::point;
use crate::skin::{self, Role};
use crate::theme::Theme;

/// The fewest pixels a cell at which there are seams and glints. Below it they are only noise.
const DETAIL_PITCH: f32 = 9.0;

/// The ice `share` of the way to its colour in deep water.
pub fn deep(theme: &Theme, share: f32) -> Colour {
    theme.ice.mix(theme.shaded(theme.diamonds[1], 0.25), share)
}

/// What shows between the panes.
pub fn seam(theme: &Theme) -> Colour {
    deep(theme, 0.17)
}

/// Draws the cells `inside`, on a ground of [`seam`].
pub fn draw(canvas: &mut Canvas, theme: &Theme, inside: &Region) {
    let has_detail = canvas.pitch() >= DETAIL_PITCH;
    let gap = if has_detail { canvas.snap(canvas.at_least(1.0, 0.03)) } else { 0.0 };
    let mut glints = Figure::new();
    for &cell in inside.cells() {
        if skin::draw_cell(canvas, theme, Role::Floor, corner(cell), theme.ice) {
            continue;
        }
        let at = |x, y| corner(cell) + point(x, y);
        let shade = theme.lit(theme.ice, if (cell.x + cell.y) % 2 == 0 { 0.2 } else { 0.0 });
        // Not exactly half: an edge midway between two pixels would round now up, now down.
        canvas.rectangle(at(0.4 * gap, 0.4 * gap), at(1.0 - 0.6 * gap, 1.0 - 0.6 * gap), shade);
        if has_detail && variant(cell, 4) == 0 {
            glints = glints
                .polygon([at(0.16, 0.62), at(0.62, 0.16), at(0.76, 0.16), at(0.16, 0.76)])
                .polygon([at(0.42, 0.76), at(0.76, 0.42), at(0.76, 0.49), at(0.49, 0.76)]);
        }
    }
    canvas.fill(&glints, theme.lit(theme.ice, 0.62));
}
