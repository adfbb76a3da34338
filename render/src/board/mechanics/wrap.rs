//! An edge that wraps: the ice runs on through gaps in the rim, each with a chevron. Where a rock or
//! a wall on either side keeps a piece from passing, the rim is whole on both.

use slidegen_levels::board::{Cell, Direction, Layout, Wall};

use crate::board::floor;
use crate::board::scene::Scene;
use crate::canvas::Canvas;
use crate::figure::Figure;
use crate::point::point;
use crate::region::{centre, offset};

/// The width of the rim.
pub const REACH: f32 = 0.42;
/// Half the width of a gap.
const GAP: f32 = 0.39;

/// Each cell from which a piece can go over the edge, and the way that it goes.
fn crossings(board: &Layout) -> impl Iterator<Item = (Cell, Direction)> {
    let all = board.cells().flat_map(|cell| Direction::ALL.map(|way| (cell, way)));
    all.filter(|&(cell, way)| {
        let Some(far) = board.beyond(cell, way).filter(|&it| cell.step(way) != Some(it)) else {
            return false;
        };
        [(cell, way), (far, way.opposite())].into_iter().all(|(cell, way)| {
            !board.blockers.contains(&cell) && !board.walls.contains(&Wall::new(cell, way.side()))
        })
    })
}

/// Draws the rim, with a bare floor within.
pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    let (theme, extent, out) = (scene.theme, scene.extent(), point(REACH, REACH));
    let rim = Figure::new().panel(out * -1.0, extent + out, 0.3);
    canvas.halo(|| rim.clone());
    canvas.fill(&rim, theme.frame);
    canvas.rectangle(point(0.0, 0.0), extent, floor::seam(theme));
    for (cell, way) in crossings(scene.board) {
        let ahead = offset(way);
        let at = |out: f32, aside: f32| centre(cell) + ahead * (0.5 + out) + ahead.right() * aside;
        let (low, high) = at(0.0, -GAP).bounds(at(REACH, GAP));
        let chevron = Figure::new().line([at(0.13, -0.17), at(0.29, 0.0), at(0.13, 0.17)]);
        canvas.part(|canvas| {
            canvas.rectangle(low, high, floor::deep(theme, 0.22));
            let ink = theme.darkened(floor::deep(theme, 0.8), 0.3);
            canvas.stroke(&chevron, canvas.at_least(0.8, 0.07), ink);
        });
    }
}
