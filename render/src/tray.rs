//! The board itself: a rim around a floor of empty cells.

use crate::Style;
use crate::canvas::Canvas;
use crate::colour::Colour;
use crate::figure::Figure;
use crate::point::{Point, point};
use crate::skin::{self, Role};
use crate::theme::Theme;

/// The space between the outermost cells and the rim.
pub const CLEARANCE: f32 = 0.05;
/// Of the floor's corners.
pub const RADIUS: f32 = 0.16;

/// The measures of a rim, in whole pixels where there are enough.
#[derive(Clone, Copy)]
pub struct Rim {
    pub width: f32,
    pub clearance: f32,
    /// The height of the lit edge along its upper sides.
    edge: f32,
}

impl Rim {
    pub fn snapped(canvas: &Canvas, width: f32) -> Self {
        let width = canvas.snap(width);
        Self { width, clearance: canvas.snap(CLEARANCE), edge: canvas.snap(width / 6.0) }
    }

    /// Its two coats, each with how far its upper sides are lowered: the lit edge, then the body.
    pub fn layers(self, theme: &Theme) -> [(f32, Colour); 2] {
        [(0.0, theme.lit(theme.frame, 0.18)), (self.edge, theme.frame)]
    }
}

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
pub fn rim(extent: Point) -> f32 {
    (0.028 * extent.x.max(extent.y)).min(0.5 * extent.x.min(extent.y))
}

/// The rim of a board with an outline or an exit, which must leave a hole of one cell open.
pub fn shaped_rim(extent: Point) -> f32 {
    rim(extent).min(0.25)
}

pub fn draw(canvas: &mut Canvas, theme: &Theme, extent: Point) {
    let rim = Rim::snapped(canvas, rim(extent));
    let panel = |out: f32, lowered: f32, radius: f32| {
        Figure::new().panel(point(-out, lowered - out), extent + point(out, out), radius)
    };
    let out = rim.clearance + rim.width;
    canvas.halo(|| panel(out, 0.0, RADIUS + rim.width));
    if skin::draw_frame(canvas, theme, (point(-out, -out), extent + point(out, out)), out) {
        return canvas.rectangle(point(0.0, 0.0), extent, theme.floor);
    }
    for (lowered, colour) in rim.layers(theme) {
        canvas.fill(&panel(out, lowered, RADIUS + rim.width), colour);
    }
    canvas.fill(&panel(rim.clearance, 0.0, RADIUS), theme.floor);
}

/// Draws the empty cell with this top-left corner.
pub fn draw_socket(canvas: &mut Canvas, theme: &Theme, corner: Point) {
    if skin::draw_cell(canvas, theme, Role::Floor, corner, theme.cell) {
        return;
    }
    let inset = point(1.0, 1.0) * canvas.snap(0.05);
    let socket = Figure::new().panel(corner + inset, corner + point(1.0, 1.0) - inset, 0.13);
    canvas.part(|canvas| canvas.fill(&socket, theme.cell));
}
