//! Arrowheads on the pieces that slide along one axis only.

use slidegen_levels::board::{Axis, Direction};

use crate::board::scene::{Form, Scene};
use crate::canvas::Canvas;
use crate::figure::Figure;
use crate::point::{Point, point};
use crate::region::{Region, centre, offset};

pub fn draw(canvas: &mut Canvas, Scene { theme, pieces, .. }: &Scene) {
    for stone in pieces.iter().filter(|it| it.piece.axis != Axis::Both && it.depth == 0.0) {
        if canvas.dress.shows_axis(stone.role(), &stone.region, stone.piece.axis) {
            continue;
        }
        // The arrowheads stand far enough apart to leave room for what lies between them. In a
        // bar that is in the middle, but in other shapes it may share an end cell.
        let reach = match stone.form {
            Form::Glossy if stone.piece.shape.is_rectangle() => (0.36, 0.28),
            Form::Glossy => (0.36, 0.35),
            _ => (0.3, 0.13),
        };
        let colour = match (stone.form, stone.look) {
            (Form::Opal, _) => theme.shaded(stone.colour, 0.7),
            (Form::Glossy, None) => theme.shaded(stone.colour, 0.6),
            _ => theme.lit(stone.colour, 0.85),
        };
        let arrows = arrowheads(&stone.region, stone.piece.axis, reach);
        // A skin's pieces may be of any brightness, so there arrows are light on a dark casing.
        stone.carry(canvas, |canvas| match canvas.dress.is_skinned() {
            true => {
                let width = canvas.at_least(1.0, 0.06);
                canvas.stroke_cased(&arrows, width, theme.light, theme.shadow.faded(0.7));
            }
            false => canvas.stroke(&arrows, canvas.at_least(1.0, 0.07), colour),
        });
    }
}

/// Two arrowheads on each part of `region`. Their tips reach past the centres of the end cells by
/// `short` where the part is one cell long, and else by `long`.
fn arrowheads(region: &Region, axis: Axis, (short, long): (f32, f32)) -> Figure {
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
