//! The symbols that tell colours apart without their hues.

use slidegen_levels::board;

use crate::canvas::Canvas;
use crate::colour::Colour;
use crate::figure::Figure;
use crate::point::{Point, point};
use crate::theme::Theme;

/// A symbol of a smaller radius, in pixels, is only a speck, and is left out.
const MIN_PIXELS: f32 = 0.9;
/// From this radius in pixels, a symbol has room for round corners and a dark edge. They
/// take strokes, which are too slow for thumbnails.
const DETAIL_PIXELS: f32 = 10.0;

#[derive(Clone, Copy)]
pub enum Symbol {
    Heart,
    Circle,
    Triangle,
    Star,
    Diamond,
    Square,
    Plus,
    Crescent,
    Bolt,
    Ring,
    Number(usize),
}

impl Symbol {
    /// The symbol of the palette's colour with this index, or a number beyond its end.
    pub fn nth(index: usize) -> Self {
        use Symbol::*;
        let shapes: [Self; board::Colour::PALETTE.len()] =
            [Heart, Circle, Triangle, Star, Diamond, Square, Plus, Crescent, Bolt, Ring];
        shapes.get(index).copied().unwrap_or(Number(index + 1))
    }

    /// Draws it in relief on a `ground` of this colour, about `radius` each way from `centre`.
    pub fn draw(
        self,
        canvas: &mut Canvas,
        theme: &Theme,
        centre: Point,
        radius: f32,
        ground: Colour,
    ) {
        let pixels = radius * canvas.pitch();
        if pixels < MIN_PIXELS {
            return;
        }
        let (dark, bright) = (theme.shaded(ground, 0.5), theme.lit(ground, 0.94));
        let below = centre + point(0.0, canvas.at_least(0.6, 0.13 * radius));
        if let Self::Number(_) = self {
            self.draw_flat(canvas, below, radius, dark);
            self.draw_flat(canvas, centre, radius, bright);
        } else if pixels < DETAIL_PIXELS {
            canvas.fill(&self.figure(below, 1.12 * radius), dark);
            canvas.fill(&self.figure(centre, 1.05 * radius), bright);
        } else {
            let (shadow, face) =
                (self.figure(below, 0.9 * radius), self.figure(centre, 0.9 * radius));
            canvas.stroke(&shadow, 0.36 * radius, dark);
            canvas.fill(&face, bright);
            canvas.stroke(&face, 0.2 * radius, bright);
        }
    }

    /// Draws it in one flat `colour`.
    pub fn draw_flat(self, canvas: &mut Canvas, centre: Point, radius: f32, colour: Colour) {
        if let Self::Number(number) = self {
            canvas.write_number(number, centre, |width| radius * (2.3 / width).min(1.6), colour);
        } else if radius * canvas.pitch() >= MIN_PIXELS {
            canvas.fill(&self.figure(centre, radius), colour);
        }
    }

    /// Its outline. The shapes differ in reach, so as to look equally heavy.
    fn figure(self, centre: Point, radius: f32) -> Figure {
        let at = |x: f32, y: f32| centre + point(x, y) * radius;
        // A shape that is the same on the left, from the corners of its right half.
        let mirrored = |half: &[(f32, f32)]| {
            let left = half.iter().rev().filter(|it| it.0 > 0.0).map(|&(x, y)| at(-x, y));
            Figure::new().polygon(half.iter().map(|&(x, y)| at(x, y)).chain(left))
        };
        match self {
            Self::Heart => Figure::new()
                .line([at(0.0, 0.95)])
                .curve(at(-0.5, 0.55), at(-1.0, 0.2), at(-1.0, -0.32))
                .curve(at(-1.0, -0.95), at(-0.22, -1.05), at(0.0, -0.42))
                .curve(at(0.22, -1.05), at(1.0, -0.95), at(1.0, -0.32))
                .curve(at(1.0, 0.2), at(0.5, 0.55), at(0.0, 0.95))
                .close(),
            Self::Circle => Figure::new().circle(centre, 0.88 * radius),
            Self::Triangle => mirrored(&[(0.0, -0.95), (1.0, 0.78)]),
            Self::Star => mirrored(&[
                (0.0, -1.03),
                (0.29, -0.32),
                (1.06, -0.26),
                (0.47, 0.24),
                (0.65, 0.98),
                (0.0, 0.58),
            ]),
            Self::Diamond => mirrored(&[(0.0, -1.08), (0.86, 0.0), (0.0, 1.08)]),
            Self::Square => mirrored(&[(0.76, -0.76), (0.76, 0.76)]),
            Self::Plus => mirrored(&[
                (0.28, -0.95),
                (0.28, -0.28),
                (0.95, -0.28),
                (0.95, 0.28),
                (0.28, 0.28),
                (0.28, 0.95),
            ]),
            Self::Crescent => Figure::new()
                .line([at(0.0, -0.95)])
                .curve(at(-0.55, -0.9), at(-0.92, -0.48), at(-0.92, 0.02))
                .curve(at(-0.92, 0.55), at(-0.5, 0.96), at(0.03, 0.96))
                .curve(at(0.45, 0.96), at(0.8, 0.7), at(0.94, 0.3))
                .curve(at(0.1, 0.68), at(-0.55, -0.2), at(0.0, -0.95))
                .close(),
            Self::Bolt => Figure::new().polygon([
                at(-0.2, -1.05),
                at(0.66, -1.05),
                at(0.22, -0.26),
                at(0.8, -0.26),
                at(-0.46, 1.15),
                at(-0.16, 0.22),
                at(-0.7, 0.22),
            ]),
            // The inner loop runs against the outer one, which makes it a hole.
            Self::Ring => Figure::new()
                .circle(centre, 0.97 * radius)
                .line([at(0.0, -0.58)])
                .round(at(-0.58, -0.58), at(-0.58, 0.0))
                .round(at(-0.58, 0.58), at(0.0, 0.58))
                .round(at(0.58, 0.58), at(0.58, 0.0))
                .round(at(0.58, -0.58), at(0.0, -0.58))
                .close(),
            Self::Number(_) => Figure::new(),
        }
    }
}
