//! What the things on the floor of ice share: rough patches, arrows, portals and coins.
//!
//! Each has a *sign*, which can be drawn at any size. It fills its cell, and is drawn again in a
//! corner while a piece hides it.

use slidegen_levels::board::{Cell, Layout, Piece};

use super::mechanics::{arrows, coins, portals, rough};
use super::scene::Scene;
use crate::canvas::{Canvas, State};
use crate::figure::Figure;
use crate::point::{Point, point};
use crate::region::corner;

/// The side of a sign in a corner of its cell.
const SMALL: f32 = 0.42;

/// The square in which a sign is drawn.
#[derive(Clone, Copy)]
pub struct Square {
    pub centre: Point,
    pub side: f32,
}

impl Square {
    pub fn of(cell: Cell) -> Self {
        Self { centre: corner(cell) + point(0.5, 0.5), side: 1.0 }
    }

    /// A small one in the corner of `cell` that lies so far right and down, each 0 or 1.
    pub fn in_corner(cell: Cell, (right, down): (f32, f32)) -> Self {
        let inset = point(0.5, 0.5) * SMALL + point(right, down) * (1.0 - SMALL);
        Self { centre: corner(cell) + inset, side: SMALL }
    }

    /// The place that is so many sides from its centre.
    pub fn at(self, offset: Point) -> Point {
        self.centre + offset * self.side
    }

    pub fn circle(self, radius: f32) -> Figure {
        Figure::new().circle(self.centre, radius * self.side)
    }

    /// A rounded square that reaches so many sides from its centre.
    pub fn panel(self, reach: f32) -> Figure {
        let half = point(reach, reach);
        Figure::new().panel(self.at(half * -1.0), self.at(half), 0.14 * self.side)
    }
}

/// Whether the middle of `cell` is taken by something that a coin or a portal's far end would hide.
pub fn is_marked(board: &Layout, cell: Cell) -> bool {
    let is_goal = |it: &Piece| it.goal.is_some_and(|goal| it.shape.at(goal).any(|it| it == cell));
    board.holes.iter().any(|it| it.cell == cell)
        || board.arrows.iter().any(|it| it.cell == cell)
        || board.portals.iter().any(|it| it.cell == cell)
        || board.pieces.iter().any(is_goal)
}

/// How the page names a `cell` as the subject of a state.
pub fn subject(cell: Cell) -> String {
    format!("{},{}", cell.x, cell.y)
}

/// How a screen reader names it.
pub fn place(cell: Cell) -> String {
    format!("row {}, column {}", cell.y + 1, cell.x + 1)
}

/// Has `draw` draw something that shows while a piece rests on `cell`.
pub fn while_covered(canvas: &mut Canvas, scene: &Scene, cell: Cell, draw: impl Fn(&mut Canvas)) {
    let mut resting =
        scene.pieces.iter().filter(|it| it.region.bounds().0 == corner(it.piece.corner));
    let now = resting.any(|it| it.shift.length() == 0.0 && it.region.contains(cell)).into();
    canvas.within(State { name: "covered", subject: &subject(cell), now, most: 1 }, 1..=1, draw);
}

/// Draws the signs that pieces hide.
pub fn draw_over_pieces(canvas: &mut Canvas, scene: &Scene) {
    rough::draw_over_pieces(canvas, scene);
    arrows::draw_over_pieces(canvas, scene);
    portals::draw_over_pieces(canvas, scene);
    coins::draw_over_pieces(canvas, scene);
}
