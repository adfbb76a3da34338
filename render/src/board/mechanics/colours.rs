//! The symbol of a piece's colour, on each of its parts, and where other badges fit beside it.

use slidegen_levels::board::Axis;

use crate::board::scene::{Form, Scene, StyledPiece};
use crate::canvas::{Canvas, State};
use crate::point::{Point, point};
use crate::region::{Region, centre};

/// The radius of a symbol that has a cell to itself, on a glossy piece and on ice.
const SYMBOL: f32 = 0.25;
const SYMBOL_ON_ICE: f32 = 0.21;
/// The radius in pixels that it grows toward in a small picture.
const SYMBOL_PIXELS: f32 = 2.7;
/// How far a glossy piece's face lies above the middle of its cells.
const LIFT: Point = point(0.0, -0.04);

/// The centre of a badge, and how many times its usual size it may be.
pub type Spot = (Point, f32);

pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    for stone in scene.pieces.iter().filter(|stone| stone.depth < 0.5) {
        let Some(look) = stone.look else { continue };
        let draw = |canvas: &mut Canvas, lock: u8| {
            for (index, part) in stone.region.parts().iter().enumerate() {
                let (at, radius, ground) = if stone.form == Form::Glossy {
                    let [(at, scale), _] = spots(stone, part, lock > 0 && index == 0);
                    (at, canvas.grown(SYMBOL_PIXELS, scale * SYMBOL), stone.colour)
                } else {
                    let room = if stone.piece.axis == Axis::Both { 1.0 } else { 0.7 };
                    (part.anchor(), room * SYMBOL_ON_ICE * stone.scale(), look.hue)
                };
                look.symbol.draw(canvas, scene.theme, at, radius, ground);
            }
        };
        stone.carry(canvas, |canvas| canvas.in_each(lock_of(stone), draw));
    }
}

/// The count on a piece's lock. While there is one, the symbol makes room for it.
pub fn lock_of<'a>(stone: &'a StyledPiece) -> State<'a> {
    State::counting_down("lock", &stone.piece.id, stone.piece.conditions.locked_until)
}

/// Where a symbol and one more badge go on a `part` of a glossy piece. Unless it `is_shared` by
/// both, either has the middle.
pub fn spots(stone: &StyledPiece, part: &Region, is_shared: bool) -> [Spot; 2] {
    let (anchor, size) = (part.anchor() + LIFT, part.rectangle().unwrap_or(point(1.0, 1.0)));
    let scale = match stone.piece.axis {
        Axis::Horizontal if size.x == 1.0 => 0.68,
        Axis::Vertical if size.y == 1.0 => 0.68,
        _ => (0.6 + 0.4 * size.x.min(size.y)).min(2.5),
    };
    if !is_shared {
        [(anchor, scale); 2]
    } else if part.cells().len() == 1 {
        // The symbol moves to a corner. The badge gives way, unless arrowheads hem it in.
        let (aside, scale) =
            if scale < 1.0 { (point(0.0, 0.02), 0.64) } else { (point(0.11, 0.09), 0.82) };
        [(anchor + point(-0.26, -0.22), 0.5), (anchor + aside, scale)]
    } else if part.rectangle().is_some() {
        let scale = scale.min(0.2 + 0.45 * size.x.max(size.y));
        let along = if size.x >= size.y { point(0.35, 0.0) } else { point(0.0, 0.36) };
        let apart = along * scale.max(1.0);
        [(anchor - apart, scale), (anchor + apart, scale)]
    } else {
        let beside = part.middle_cell().neighbours().find(|&cell| part.contains(cell));
        [(anchor, scale), (centre(beside.expect("a part is connected")) + LIFT, scale)]
    }
}
