//! Arrowheads on the pieces that slide along one axis only.

use slidegen_levels::board::{Axis, Direction, PieceKind};

use super::StyledPiece;
use super::region::{Region, centre, offset};
use crate::canvas::Canvas;
use crate::colour::Colour;
use crate::figure::Figure;
use crate::point::{Point, point};
use crate::theme::Theme;

pub fn draw(canvas: &mut Canvas, theme: &Theme, stone: &StyledPiece) {
    if canvas.dress.shows_axis(stone.role(), &stone.region, stone.piece.axis) {
        return;
    }
    // In a single cell the arrowheads stand far apart, to leave room for a sign between them.
    let arrows = arrowheads(&stone.region, stone.piece.axis, (0.3, 0.13));
    let colour = match stone.piece.kind() {
        PieceKind::Opal => theme.shaded(stone.colour, 0.7),
        PieceKind::Ruby | PieceKind::Diamond => theme.lit(stone.colour, 0.85),
    };
    stroke(canvas, theme, &arrows, colour);
}

/// Draws `arrows`. A skin's pieces may be of any brightness, so there they are light on a dark casing.
pub fn stroke(canvas: &mut Canvas, theme: &Theme, arrows: &Figure, colour: Colour) {
    match canvas.dress.is_skinned() {
        true => canvas.stroke_cased(
            arrows,
            canvas.at_least(1.0, 0.06),
            theme.light,
            theme.shadow.faded(0.7),
        ),
        false => canvas.stroke(arrows, canvas.at_least(1.0, 0.07), colour),
    }
}

/// Two arrowheads on each part of `region`. Their tips reach past the centres of the end cells by
/// `short` where the part is one cell long, and else by `long`.
pub fn arrowheads(region: &Region, axis: Axis, (short, long): (f32, f32)) -> Figure {
    let directions = match axis {
        Axis::Both => return Figure::new(),
        Axis::Horizontal => [Direction::Left, Direction::Right],
        Axis::Vertical => [Direction::Up, Direction::Down],
    };
    let mut arrows = Figure::new();
    for part in region.parts() {
        let ends = directions.map(|direction| end(&part, direction));
        let reach = if ends[0] == ends[1] { short } else { long };
        for (end, direction) in ends.into_iter().zip(directions) {
            let ahead = offset(direction);
            let tip = end + ahead * reach - point(0.0, 0.02);
            let wing = |side: f32| tip - ahead * 0.12 + ahead.right() * (0.13 * side);
            arrows = arrows.line([wing(-1.0), tip, wing(1.0)]);
        }
    }
    arrows
}

/// The anchor of `part`, moved in `direction` as far as the centre of the last cell that way.
fn end(part: &Region, direction: Direction) -> Point {
    let run = std::iter::successors(Some(part.middle_cell()), |&cell| part.next(cell, direction));
    let (anchor, ahead) = (part.anchor(), offset(direction));
    run.last().map_or(anchor, |last| anchor + ahead * (centre(last) - anchor).dot(ahead))
}
