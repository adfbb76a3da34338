//! Arrowheads on the pieces that slide along one axis only.

use slidegen_levels::board::{Axis, Direction};

use crate::board::scene::{Form, Scene, StyledPiece};
use crate::canvas::Canvas;
use crate::figure::Figure;
use crate::point::{Point, point};
use crate::region::{Region, centre, offset};
use crate::theme::Theme;

pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    for stone in scene.pieces.iter().filter(|it| it.piece.axis != Axis::Both && it.depth == 0.0) {
        scene.in_each_look(canvas, stone, |canvas, stone| draw_on(canvas, scene.theme, stone));
    }
}

fn draw_on(canvas: &mut Canvas, theme: &Theme, stone: &StyledPiece) {
    let is_skinned = canvas.dress.is_skinned() && stone.form != Form::Frozen;
    let is_car = stone.heading.is_some() && stone.form != Form::Frozen;
    if is_car
        || is_skinned && canvas.dress.shows_axis(stone.role(), &stone.region, stone.piece.axis)
    {
        return;
    }
    // The arrowheads stand far enough apart to leave room for what lies between them. In a bar
    // that is in the middle, but in other shapes it may share an end cell.
    let reach = match stone.form {
        Form::Glossy | Form::Frozen if stone.piece.shape.is_rectangle() => (0.36, 0.28),
        Form::Glossy | Form::Frozen => (0.36, 0.35),
        _ => (0.3, 0.13),
    };
    let colour = match (stone.form, stone.look) {
        (Form::Opal, _) => theme.shaded(stone.colour, 0.7),
        (Form::Frozen, _) => theme.darkened(stone.colour, 0.7),
        (Form::Glossy, None) => theme.shaded(stone.colour, 0.6),
        _ => theme.lit(stone.colour, 0.85),
    };
    let arrows = arrowheads(&stone.region, stone.piece.axis, reach);
    // A skin's pieces may be of any brightness, so there arrows are light on a dark casing.
    if is_skinned {
        let width = canvas.at_least(1.0, 0.06);
        canvas.stroke_cased(&arrows, width, theme.light, theme.shadow.faded(0.7));
    } else {
        canvas.stroke(&arrows, canvas.at_least(1.0, 0.07), colour);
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
