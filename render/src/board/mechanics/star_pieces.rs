//! The star of pieces and doors. It is a golden one on a dark medal, since a bare star is the symbol
//! of yellow.

use crate::board::spots::Spot;
use crate::board::symbol::Symbol;
use crate::canvas::Canvas;
use crate::figure::Figure;
use crate::point::point;
use crate::theme::Theme;

/// The radius of a medal that has a cell to itself, and the pixels that any grows toward.
const RADIUS: f32 = 0.3;
const PIXELS: f32 = 3.8;

pub fn draw(canvas: &mut Canvas, theme: &Theme, (centre, scale): Spot) {
    let radius = canvas.grown(PIXELS, scale * RADIUS);
    let disc = |share: f32| Figure::new().circle(centre, share * radius);
    // A theme's gold may be as dark as the medal, as that of `ink` is.
    let gold = theme.darkest().most_unlike([theme.lock, theme.shadow]);
    canvas.fill(&disc(1.0), theme.darkest());
    if radius * canvas.pitch() >= 6.0 {
        canvas.stroke(&disc(0.86), 0.09 * radius, gold);
    }
    Symbol::Star.draw_flat(canvas, centre - point(0.0, 0.05 * radius), 0.72 * radius, gold);
}
