//! Numbers drawn as single strokes, which stay legible at a few pixels and need no font.

use crate::figure::Figure;
use crate::point::{Point, point};

/// A place on a glyph's grid, which is 6 wide and 10 high.
type Dot = (i8, i8);

enum Pen {
    Start(Dot),
    Line(Dot),
    /// Round the first dot to the second.
    Round(Dot, Dot),
}

use Pen::{Line, Round, Start};

#[rustfmt::skip]
const GLYPHS: [&[Pen]; 10] = [
    &[Start((3, 0)), Round((6, 0), (6, 5)), Round((6, 10), (3, 10)), Round((0, 10), (0, 5)), Round((0, 0), (3, 0))],
    &[Start((1, 2)), Line((4, 0)), Line((4, 10))],
    &[Start((0, 2)), Round((1, 0), (3, 0)), Round((6, 0), (6, 3)), Round((5, 5), (0, 10)), Line((6, 10))],
    &[Start((0, 0)), Line((6, 0)), Line((3, 4)), Round((6, 4), (6, 7)), Round((6, 10), (3, 10)), Round((1, 10), (0, 9))],
    &[Start((3, 0)), Line((0, 7)), Line((6, 7)), Start((5, 4)), Line((5, 10))],
    &[Start((6, 0)), Line((1, 0)), Line((1, 4)), Line((3, 4)), Round((6, 4), (6, 7)), Round((6, 10), (3, 10)), Round((1, 10), (0, 9))],
    &[Start((5, 0)), Round((0, 0), (0, 7)), Round((0, 10), (3, 10)), Round((6, 10), (6, 7)), Round((6, 4), (3, 4)), Round((0, 4), (0, 7))],
    &[Start((0, 0)), Line((6, 0)), Line((2, 10))],
    &[Start((3, 5)), Round((0, 4), (0, 2)), Round((1, 0), (3, 0)), Round((5, 0), (6, 2)), Round((6, 4), (3, 5)), Round((0, 5), (0, 8)), Round((1, 10), (3, 10)), Round((5, 10), (6, 8)), Round((6, 5), (3, 5))],
    &[Start((1, 10)), Round((6, 10), (6, 3)), Round((6, 0), (3, 0)), Round((0, 0), (0, 3)), Round((0, 6), (3, 6)), Round((6, 6), (6, 3))],
];

/// From the left of one digit to the left of the next, on the glyphs' grid.
const ADVANCE: f32 = 9.0;

/// The strokes of `value`, sized to fit a circle.
pub fn number(value: usize, centre: Point, radius: f32) -> Figure {
    let text = value.to_string();
    let half = point((text.len() - 1) as f32 * ADVANCE + 6.0, 10.0) * 0.5;
    let scale = radius / half.length();
    let mut figure = Figure::new();
    for (place, digit) in text.bytes().enumerate() {
        let origin = point(place as f32 * ADVANCE, 0.0) - half;
        let at = |(x, y): Dot| centre + (origin + point(x.into(), y.into())) * scale;
        for pen in GLYPHS[usize::from(digit - b'0')] {
            figure = match *pen {
                Start(dot) => figure.line([at(dot)]),
                Line(dot) => figure.to(at(dot)),
                Round(corner, dot) => figure.round(at(corner), at(dot)),
            };
        }
    }
    figure
}
