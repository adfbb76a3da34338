//! Locks, on pieces, doors and crates: a padlock with the number of pieces that must still leave.

use crate::board::spots::Spot;
use crate::canvas::Canvas;
use crate::figure::Figure;
use crate::point::{Point, point};
use crate::theme::Theme;

/// The width of a padlock that has a cell to itself, and the pixels that any grows toward.
const WIDTH: f32 = 0.56;
const PIXELS: f32 = 8.0;

pub fn draw_padlock(canvas: &mut Canvas, theme: &Theme, (centre, scale): Spot, count: u8) {
    let size = canvas.grown(PIXELS, scale * WIDTH);
    let at = |x: f32, y: f32| centre + point(x, y) * size;
    draw_shackle(canvas, theme, centre, size);
    let (low, high) = (canvas.on_pixel(at(-0.5, -0.26)), canvas.on_pixel(at(0.5, 0.58)));
    let body = Figure::new().panel(low, high, 0.17 * size);
    let (edge, dark) = (canvas.at_least(1.2, 0.11 * size), theme.shaded(theme.lock, 0.9));
    canvas.stroke(&body, edge, dark);
    let (top, bottom) = (point(0.0, low.y), point(0.0, high.y));
    canvas.blend(&body, (top, theme.lit(theme.lock, 0.55)), (bottom, theme.lock));

    let height_for = |width: f32| size * (0.9 / width).min(0.6);
    canvas.write_number(count.into(), low.toward(high, 0.5), height_for, theme.shadow);
}

/// Draws the hoop of a lock that is `size` wide about `centre`. The lock's body hides its ends.
pub fn draw_shackle(canvas: &mut Canvas, theme: &Theme, centre: Point, size: f32) {
    let at = |x: f32, y: f32| centre + point(x, y) * size;
    let shackle = Figure::new()
        .line([at(-0.25, 0.0), at(-0.25, -0.32)])
        .round(at(-0.25, -0.56), at(0.0, -0.56))
        .round(at(0.25, -0.56), at(0.25, -0.32))
        .to(at(0.25, 0.0));
    let edge = canvas.at_least(1.2, 0.11 * size);
    canvas.stroke(&shackle, 0.13 * size + edge, theme.shaded(theme.lock, 0.9));
    canvas.stroke(&shackle, 0.13 * size, theme.lit(theme.neutral, 0.7));
}
