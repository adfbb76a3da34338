//! The floor: a socket in each cell, or panes of ice in slightly different shades, some with a glint.

use slidegen_levels::board::Cell;

use super::scene::{Form, Scene};
use crate::canvas::Canvas;
use crate::colour::Colour;
use crate::figure::Figure;
use crate::point::point;
use crate::region::{Region, corner};
use crate::skin::{self, Role};
use crate::theme::Theme;
use crate::tray;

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

pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    if scene.is_ice() {
        return draw_ice(canvas, scene.theme, &scene.inside());
    }
    // What is hidden for good needs no socket. A ruby, a car or a skin's art may not hide it.
    let pieces = (scene.pieces.iter())
        .filter(|it| scene.is_still && it.form != Form::Ruby && it.heading.is_none());
    let covered = pieces.flat_map(|it| it.region.cells()).chain(&scene.board.blockers);
    let hidden = Region::new(covered.copied().filter(|_| !canvas.dress.is_skinned()));
    for &cell in scene.inside().cells().iter().filter(|&&cell| !hidden.contains(cell)) {
        tray::draw_socket(canvas, scene.theme, corner(cell));
    }
}

/// Draws the cells `inside`, on a ground of [`seam`].
fn draw_ice(canvas: &mut Canvas, theme: &Theme, inside: &Region) {
    let has_detail = canvas.pitch() >= DETAIL_PITCH;
    let gap = if has_detail { canvas.snap(canvas.at_least(1.0, 0.03)) } else { 0.0 };
    let mut glints = Figure::new();
    // Panes of one shade follow each other, so that the page gets them as one path.
    let mut cells = inside.cells().to_vec();
    cells.sort_by_key(|cell| canvas.is_for_page() && (cell.x + cell.y) % 2 == 0);
    for cell in cells {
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

/// A number below `count` that varies from cell to cell with no pattern that the eye finds.
pub fn variant(cell: Cell, count: u32) -> usize {
    let mixed = (u32::from(cell.x) * 73 + u32::from(cell.y) * 151 + 19).wrapping_mul(0x9e37_79b1);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16) as usize % count as usize
}
