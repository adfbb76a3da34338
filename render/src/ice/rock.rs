//! Blockers, as boulders with snow on top.

use super::{floor, variant};
use crate::blocks::region::{Region, corner};
use crate::canvas::Canvas;
use crate::figure::Figure;
use crate::point::point;
use crate::skin::{self, Role};
use crate::theme::Theme;

type Corners = &'static [(f32, f32)];

#[rustfmt::skip]
mod parts {
    use super::Corners;

    pub const SHADOW: Corners = &[(0.02, 0.8), (0.98, 0.8), (0.96, 0.93), (0.76, 0.99), (0.2, 0.99), (0.04, 0.93)];
    pub const BODY: Corners = &[(0.04, 0.74), (0.1, 0.32), (0.32, 0.08), (0.66, 0.05), (0.89, 0.28), (0.97, 0.72), (0.82, 0.92), (0.2, 0.93)];
    pub const FACE: Corners = &[(0.04, 0.74), (0.1, 0.32), (0.32, 0.08), (0.66, 0.05), (0.68, 0.42), (0.56, 0.76), (0.24, 0.82)];
    pub const SNOW: Corners = &[(0.17, 0.33), (0.35, 0.13), (0.64, 0.1), (0.81, 0.28), (0.64, 0.37), (0.5, 0.29), (0.35, 0.4)];
}

pub fn draw_all(canvas: &mut Canvas, theme: &Theme, rocks: &Region) {
    let stone = theme.shaded(theme.wall, 0.12);
    for &cell in rocks.cells() {
        if skin::draw_cell(canvas, theme, Role::Blocker, corner(cell), theme.wall) {
            continue;
        }
        let is_mirrored = variant(cell, 2) == 1;
        let at =
            |&(x, y): &(f32, f32)| corner(cell) + point(if is_mirrored { 1.0 - x } else { x }, y);
        for (corners, colour) in [
            (parts::SHADOW, floor::deep(theme, 0.4)),
            (parts::BODY, theme.shaded(stone, 0.36)),
            (parts::FACE, stone),
            (parts::SNOW, theme.lit(theme.ice, 0.8)),
        ] {
            canvas.fill(&Figure::new().polygon(corners.iter().map(at)), colour);
        }
    }
}
