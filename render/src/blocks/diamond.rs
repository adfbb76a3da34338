//! Diamonds, as raised tiles with a bevelled edge and a slightly dished face.

use slidegen_levels::board::Shape;

use super::outline::Outline;
use super::region::Region;
use crate::bevel::{Bevel, EDGE, FACE_RADIUS, GAP, RADIUS};
use crate::canvas::Canvas;
use crate::colour::Colour;
use crate::theme::Theme;

/// The rectangles that most boards are made of. Each has a colour to itself.
const COMMON_SIZES: [(u8, u8); 6] = [(1, 1), (2, 1), (1, 2), (3, 1), (1, 3), (2, 2)];

/// A colour that depends on the shape alone, and so means the same throughout a pack.
pub fn colour(theme: &Theme, shape: &Shape) -> Colour {
    let size = (shape.width(), shape.height());
    let usual = COMMON_SIZES.iter().position(|&it| it == size).filter(|_| shape.is_rectangle());
    let index = usual.unwrap_or_else(|| {
        let weights = shape.cells().iter().map(|cell| 1 + cell.x * 2 + cell.y * 3);
        // The colours of single cells and dominoes are left out: those are on nearly every board.
        3 + weights.map(usize::from).sum::<usize>() % (theme.diamonds.len() - 3)
    });
    theme.diamonds[index]
}

/// The tile that covers `region`.
pub fn bevel(canvas: &Canvas, region: &Region) -> Bevel {
    let body = Outline::of(region).inset(canvas.snap(GAP));
    let top = body.trimmed(0.0, canvas.snap(EDGE));
    Bevel {
        body: body.rounded(RADIUS, 0.06),
        top: top.rounded(RADIUS, 0.06),
        face: top.inset(canvas.snap(EDGE)).rounded(FACE_RADIUS, 0.12),
        bounds: region.bounds(),
    }
}
