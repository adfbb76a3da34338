//! Blockers, as brickwork that runs on from cell to cell, or on ice as boulders with snow on top.

use slidegen_levels::board::{Cell, Direction};

use crate::board::floor::{self, variant};
use crate::board::scene::Scene;
use crate::canvas::Canvas;
use crate::figure::Figure;
use crate::point::point;
use crate::region::{Region, corner};
use crate::skin::{self, Role};
use crate::theme::Theme;

/// Rows of bricks in a cell.
const BRICK_ROWS: u8 = 3;

type Corners = &'static [(f32, f32)];

#[rustfmt::skip]
mod rock {
    use super::Corners;

    pub const SHADOW: Corners = &[(0.02, 0.8), (0.98, 0.8), (0.96, 0.93), (0.76, 0.99), (0.2, 0.99), (0.04, 0.93)];
    pub const BODY: Corners = &[(0.04, 0.74), (0.1, 0.32), (0.32, 0.08), (0.66, 0.05), (0.89, 0.28), (0.97, 0.72), (0.82, 0.92), (0.2, 0.93)];
    pub const FACE: Corners = &[(0.04, 0.74), (0.1, 0.32), (0.32, 0.08), (0.66, 0.05), (0.68, 0.42), (0.56, 0.76), (0.24, 0.82)];
    pub const SNOW: Corners = &[(0.17, 0.33), (0.35, 0.13), (0.64, 0.1), (0.81, 0.28), (0.64, 0.37), (0.5, 0.29), (0.35, 0.4)];
}

pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    let (theme, inside) = (scene.theme, scene.inside());
    let all = Region::new(scene.board.blockers.iter().copied().filter(|&it| inside.contains(it)));
    let is_left =
        |&cell: &Cell| !skin::draw_cell(canvas, theme, Role::Blocker, corner(cell), theme.wall);
    let left = &Region::new(all.cells().iter().copied().filter(is_left));
    for &cell in left.cells().iter().filter(|_| !scene.is_ice()) {
        let mortar = theme.shaded(theme.wall, 0.62);
        canvas.rectangle(corner(cell), corner(cell) + point(1.0, 1.0), mortar);
    }
    for &cell in left.cells() {
        canvas.part(|canvas| match scene.is_ice() {
            true => draw_rock(canvas, theme, cell),
            false => (0..BRICK_ROWS).for_each(|row| draw_course(canvas, theme, left, cell, row)),
        });
    }
}

fn draw_rock(canvas: &mut Canvas, theme: &Theme, cell: Cell) {
    let (stone, is_mirrored) = (theme.shaded(theme.wall, 0.12), variant(cell, 2) == 1);
    let at = |&(x, y): &(f32, f32)| corner(cell) + point(if is_mirrored { 1.0 - x } else { x }, y);
    for (corners, colour) in [
        (rock::SHADOW, floor::deep(theme, 0.4)),
        (rock::BODY, theme.shaded(stone, 0.36)),
        (rock::FACE, stone),
        (rock::SNOW, theme.lit(theme.ice, 0.8)),
    ] {
        canvas.fill(&Figure::new().polygon(corners.iter().map(at)), colour);
    }
}

/// Draws the bricks that start in one row of `cell`. Every other row reaches into the next cell.
fn draw_course(canvas: &mut Canvas, theme: &Theme, wall: &Region, cell: Cell, course: u8) {
    let row = cell.y * BRICK_ROWS + course;
    let joined = |direction| wall.next(cell, direction).is_some();
    let mut joints = vec![0.0, 0.5, 1.0];
    if row % 2 == 1 {
        joints = vec![0.25, 0.75, if joined(Direction::Right) { 1.25 } else { 1.0 }];
        if !joined(Direction::Left) {
            joints.insert(0, 0.0);
        }
    }
    // Not exactly half: an edge midway between two pixels would round now up, now down.
    let joint = point(1.0, 1.0) * canvas.snap(0.04);
    let [top, bottom] = [course, course + 1].map(|line| f32::from(line) / f32::from(BRICK_ROWS));
    for (index, ends) in joints.windows(2).enumerate() {
        // Any uneven pattern will do, so long as it depends on the place alone.
        let weathering = (usize::from(row) * 7 + usize::from(cell.x) * 4 + index * 2) % 5;
        let colour = theme.shaded(theme.wall, 0.045 * weathering as f32);
        let from = corner(cell) + point(ends[0], top) + joint * 0.4;
        let to = corner(cell) + point(ends[1], bottom) - joint * 0.6;
        canvas.rectangle(from, to, colour);
        canvas.rectangle(from, point(to.x, from.y + 0.025), theme.lit(colour, 0.14));
    }
}
