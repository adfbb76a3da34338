//! Bombs: a black ball with a lit fuse, and the number of exits that its piece must be among.

use crate::board::spots::Spot;
use crate::canvas::Canvas;
use crate::figure::Figure;
use crate::point::point;
use crate::theme::Theme;

/// The radius of a bomb that has a cell to itself, and the pixels that any grows toward.
const RADIUS: f32 = 0.29;
const PIXELS: f32 = 4.2;

pub fn draw(canvas: &mut Canvas, theme: &Theme, (centre, scale): Spot, count: u8) {
    let radius = canvas.grown(PIXELS, scale * RADIUS);
    let at = |x: f32, y: f32| centre + point(x - 0.04, y + 0.1) * radius;
    let (dark, pale) = (theme.darkest(), theme.palest());
    let ball = Figure::new().circle(at(0.0, 0.0), radius);
    let cap =
        Figure::new().polygon([at(0.3, -0.8), at(0.52, -1.14), at(0.98, -0.8), at(0.74, -0.48)]);
    let rim = canvas.at_least(0.9, 0.16 * radius);
    canvas.stroke(&ball.with(&cap), rim, pale.faded(0.9));
    canvas.fill(&cap, dark.mix(pale, 0.3));
    canvas.blend(&ball, (at(0.0, -1.0), dark.mix(pale, 0.26)), (at(0.0, 0.4), dark));

    let rays = [(0.0, -1.0), (0.3, -0.4), (0.95, -0.45), (0.5, 0.1), (0.75, 0.75), (0.1, 0.5)];
    let others = [(-0.4, 0.9), (-0.42, 0.25), (-1.0, -0.1), (-0.35, -0.35)];
    let spark = rays.into_iter().chain(others).map(|(x, y)| at(0.98 + 0.42 * x, 0.42 * y - 1.24));
    let spark = Figure::new().polygon(spark);
    canvas.stroke(&spark, 0.7 * rim, theme.shaded(theme.doors[0], 0.2));
    canvas.fill(&spark, theme.lit(theme.lock, 0.2));
    let height_for = |width: f32| radius * (1.55 / width).min(1.1);
    canvas.write_number(count.into(), at(0.0, 0.0), height_for, pale);
}
