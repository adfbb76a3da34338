//! The board itself: a rim around a floor of empty cells.

use crate::Style;
use crate::canvas::Canvas;
use crate::figure::Figure;
use crate::point::{Point, point};
use crate::theme::Theme;

/// The space between the outermost cells and the rim.
pub const CLEARANCE: f32 = 0.05;

/// A canvas with a bare tray of so many cells in its middle.
pub fn canvas(style: &Style, (width, height): (u8, u8)) -> Canvas {
    let extent = point(width.into(), height.into());
    let mut canvas = backdrop(style, extent);
    draw(&mut canvas, &style.theme, extent);
    canvas
}

/// A canvas with room in its middle for a tray of `extent` cells.
pub fn backdrop(style: &Style, extent: Point) -> Canvas {
    Canvas::new(style, extent, CLEARANCE + 1.5 * rim(extent))
}

/// The rim grows with the board, to be about the same in every picture of a pack.
fn rim(extent: Point) -> f32 {
    (0.028 * extent.x.max(extent.y)).min(0.5 * extent.x.min(extent.y))
}

pub fn draw(canvas: &mut Canvas, theme: &Theme, extent: Point) {
    let (rim, clearance) = (canvas.snap(rim(extent)), canvas.snap(CLEARANCE));
    let (radius, edge) = (0.16, canvas.snap(rim / 6.0));
    let panel = |out: f32, lowered: f32, radius: f32| {
        Figure::new().panel(point(-out, lowered - out), extent + point(out, out), radius)
    };
    canvas.fill(&panel(clearance + rim, 0.0, radius + rim), theme.lit(theme.frame, 0.18));
    canvas.fill(&panel(clearance + rim, edge, radius + rim), theme.frame);
    canvas.fill(&panel(clearance, 0.0, radius), theme.floor);
}

/// Draws the empty cell with this top-left corner.
pub fn draw_socket(canvas: &mut Canvas, theme: &Theme, corner: Point) {
    let inset = point(1.0, 1.0) * canvas.snap(0.05);
    let socket = Figure::new().panel(corner + inset, corner + point(1.0, 1.0) - inset, 0.13);
    canvas.fill(&socket, theme.cell);
}
