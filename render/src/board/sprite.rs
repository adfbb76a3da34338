//! One part of a board by itself, as a tile for a level editor.

use slidegen_levels::board::{Cell, Layout, Piece};
use slidegen_levels::notation::legend::{Class, Placed, Spot};

use super::scene::Scene;
use super::{floor, layers};
use crate::canvas::Canvas;
use crate::point::point;
use crate::{Picture, Style};

/// Draws one of the [parts](slidegen_levels::notation::legend::parts) of a `board` as it looks there,
/// with so many `pixels` a cell. The picture is as large as the part's cells, and clear around it.
///
/// It has no locks, keys or other signs, since many parts that differ only in those are to share it.
pub fn sprite(board: &Layout, part: &Placed, style: &Style, pixels: u32) -> Picture {
    let span = |of: fn(&Spot) -> i32| {
        let (least, most) = (part.spots.iter().map(of).min(), part.spots.iter().map(of).max());
        least.zip(most).map_or((0, 1), |(least, most)| (least, (most - least + 1) as u32))
    };
    let ((left, width), (top, height)) = (span(|it| it.0), span(|it| it.1));
    let mut canvas = Canvas::blank((width * pixels, height * pixels), None, pixels as f32);
    canvas.dress = style.dress.clone();
    let alone = alone(board, part);
    let mut scene = Scene::new(board, &alone, style);
    scene.is_still = true;
    if part.thing.class <= Class::Blocker {
        let ground = if scene.is_ice() { floor::seam(scene.theme) } else { scene.theme.floor };
        canvas.rectangle(point(0.0, 0.0), point(1.0, 1.0), ground);
    }
    let corner = point(-left as f32, -top as f32);
    canvas.shifted(corner, |it| layers::draw_only(it, &scene, layers_of(part.thing.class)));
    canvas.finish()
}

fn layers_of(class: Class) -> &'static [&'static str] {
    match class {
        Class::Blocker => &["floor", "blocker"],
        Class::Gate => &["gate"],
        Class::Rough => &["rough"],
        Class::Paint => &["paint"],
        Class::Arrow => &["arrow"],
        Class::Hole => &["hole", "ring"],
        Class::Coin => &["coin"],
        Class::Portal => &["portal"],
        Class::Goal => &["goal", "border", "flag"],
        Class::Door => &["door"],
        Class::Wall => &["wall"],
        Class::Crate => &["crate"],
        _ if class.moves() => &["body", "links", "arrows", "symbol"],
        _ => &["floor"],
    }
}

/// `board` without the other parts that the same layers would draw over the cells of this `part`.
fn alone(board: &Layout, Placed { thing, spots, .. }: &Placed) -> Layout {
    let mut alone = board.clone();
    let is_own = |Cell { x, y }: Cell| spots.contains(&(x.into(), y.into()));
    let is_meant = |piece: &Piece| match thing.class {
        Class::Goal => piece.goal.is_some_and(|goal| piece.shape.at(goal).all(is_own)),
        _ => thing.get("id") == Some(&piece.id),
    };
    alone.pieces.retain(is_meant);
    alone.pieces.iter_mut().for_each(|it| it.hidden_until = 0);
    alone.walls.retain(|it| is_own(it.cell) && Some(it.side) == thing.side());
    alone.crates.retain(|it| it.cells.iter().copied().all(is_own));
    alone.paint.retain(|it| is_own(it.cell));
    alone.doors.retain(|door| {
        let (dx, dy) = door.side.direction().offset();
        let beyond = door
            .cells()
            .map(|it| (i32::from(it.x) + i32::from(dx), i32::from(it.y) + i32::from(dy)));
        Some(door.side) == thing.side()
            && thing.get("colour") == Some(door.colour.name())
            && beyond.eq(spots.iter().copied())
    });
    alone.doors.iter_mut().for_each(|it| (it.conditions, it.has_star) = Default::default());
    alone.exit = None;
    alone
}
