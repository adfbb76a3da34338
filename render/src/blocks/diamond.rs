//! Diamonds, as raised tiles with a bevelled edge and a slightly dished face.

use slidegen_levels::blocks::Shape;

use super::Stone;
use super::outline::Outline;
use crate::canvas::Canvas;
use crate::colour::Colour;
use crate::point::point;
use crate::theme::Theme;

/// The rectangles that most boards are made of. Each has a colour to itself.
const USUAL: [(u8, u8); 6] = [(1, 1), (2, 1), (1, 2), (3, 1), (1, 3), (2, 2)];

const RADIUS: f32 = 0.15;

/// A colour that depends on the shape alone, and so means the same throughout a pack.
pub fn colour(theme: &Theme, shape: &Shape) -> Colour {
    let size = (shape.width(), shape.height());
    let usual = USUAL.iter().position(|&it| it == size).filter(|_| shape.is_rectangle());
    let index = usual.unwrap_or_else(|| {
        let weights = shape.cells().iter().map(|cell| 1 + cell.x * 2 + cell.y * 3);
        // The colours of single cells and dominoes are left out: those are on nearly every board.
        3 + weights.map(usize::from).sum::<usize>() % (theme.diamonds.len() - 3)
    });
    theme.diamonds[index]
}

pub fn draw(canvas: &mut Canvas, theme: &Theme, &Stone { ref region, colour, .. }: &Stone) {
    let (low, high) = region.bounds();
    let (top, bottom) = (point(0.0, low.y), point(0.0, high.y));
    let body = Outline::of(region).inset(canvas.snap(0.04));
    canvas.fill(&body.rounded(RADIUS, 0.06), theme.shaded(colour, 0.45));
    let bevel = body.trimmed(0.0, canvas.snap(0.07));
    canvas.blend(
        &bevel.rounded(RADIUS, 0.06),
        (top, theme.lit(colour, 0.44)),
        (bottom, theme.lit(colour, 0.2)),
    );
    let face = bevel.inset(canvas.snap(0.07));
    canvas.blend(
        &face.rounded(RADIUS - 0.06, 0.12),
        (top, theme.shaded(colour, 0.12)),
        (bottom, theme.lit(colour, 0.03)),
    );
}
