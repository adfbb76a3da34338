//! Opals, as smooth pale pebbles.

use crate::canvas::Canvas;
use crate::colour::Colour;
use crate::figure::Figure;
use crate::outline::Outline;
use crate::point::point;
use crate::region::{Region, corner};
use crate::theme::Theme;

pub fn draw(canvas: &mut Canvas, theme: &Theme, region: &Region, colour: Colour) {
    for part in region.parts() {
        let (low, high) = part.bounds();
        let body = Outline::of(&part).inset(0.05);
        canvas.fill(&body.rounded(0.43, 0.1), theme.shaded(colour, 0.42));
        canvas.blend(
            &body.trimmed(0.0, 0.06).rounded(0.42, 0.1),
            (low.toward(high, 0.25), theme.lit(colour, 0.85)),
            (low.toward(high, 0.9), theme.lit(colour, 0.12)),
        );
        let at = |x, y| corner(part.cells()[0]) + point(x, y);
        let gleam = Figure::new().line([at(0.18, 0.42)]).round(at(0.2, 0.2), at(0.42, 0.17));
        canvas.stroke(&gleam, 0.06, theme.light);
    }
}
