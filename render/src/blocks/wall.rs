//! Blockers, as brickwork that runs on from cell to cell.

use slidegen_levels::board::{Cell, Direction};

use super::region::{Region, corner};
use crate::canvas::Canvas;
use crate::point::point;
use crate::skin::{self, Role};
use crate::theme::Theme;

/// Rows of bricks in a cell.
const BRICK_ROWS: u8 = 3;

pub fn draw(canvas: &mut Canvas, theme: &Theme, wall: &Region) {
    let is_left =
        |&cell: &Cell| !skin::draw_cell(canvas, theme, Role::Blocker, corner(cell), theme.wall);
    let wall = &Region::new(wall.cells().iter().copied().filter(is_left));
    for &cell in wall.cells() {
        let mortar = theme.shaded(theme.wall, 0.62);
        canvas.rectangle(corner(cell), corner(cell) + point(1.0, 1.0), mortar);
    }
    for &cell in wall.cells() {
        for course in 0..BRICK_ROWS {
            draw_course(canvas, theme, wall, cell, course);
        }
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
