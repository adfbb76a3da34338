//! The padlock on a locked piece, with the number of pieces that must leave before it opens.

use crate::canvas::Canvas;
use crate::figure::Figure;
use crate::point::{Point, point};
use crate::text::Text;
use crate::theme::Theme;

/// Draws a padlock that is `size` wide, and a little taller, about `centre`.
pub fn draw(canvas: &mut Canvas, theme: &Theme, centre: Point, size: f32, count: u8) {
    let at = |x: f32, y: f32| centre + point(x, y) * size;
    let shackle = Figure::new()
        .line([at(-0.25, -0.2), at(-0.25, -0.32)])
        .round(at(-0.25, -0.56), at(0.0, -0.56))
        .round(at(0.25, -0.56), at(0.25, -0.32))
        .to(at(0.25, -0.2));
    let (low, high) = (canvas.on_pixel(at(-0.5, -0.26)), canvas.on_pixel(at(0.5, 0.58)));
    let body = Figure::new().panel(low, high, 0.17 * size);
    let (edge, dark) = (canvas.at_least(1.2, 0.11 * size), theme.shaded(theme.lock, 0.9));
    canvas.stroke(&shackle, 0.13 * size + edge, dark);
    canvas.stroke(&shackle, 0.13 * size, theme.lit(theme.neutral, 0.7));
    canvas.stroke(&body, edge, dark);
    let (top, bottom) = (point(0.0, low.y), point(0.0, high.y));
    canvas.blend(&body, (top, theme.lit(theme.lock, 0.55)), (bottom, theme.lock));

    let text = Text::new(&count.to_string());
    let height = size * (0.9 / text.width()).min(0.6);
    canvas.write_centred(&text, low.toward(high, 0.5), height, theme.shadow);
}
