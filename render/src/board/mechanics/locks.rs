//! Locks, on pieces and on doors: a padlock with the number of pieces that must still leave.

use super::colours::{lock_of, spots};
use super::doors::Doorway;
use crate::board::scene::Scene;
use crate::canvas::{Canvas, State};
use crate::figure::Figure;
use crate::point::{Point, point};
use crate::theme::Theme;

/// The width of a padlock that has a cell to itself, and the pixels that any grows toward.
const WIDTH: f32 = 0.56;
const PIXELS: f32 = 8.0;

pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    let theme = scene.theme;
    for stone in scene.pieces.iter().filter(|stone| stone.piece.conditions.locked_until > 0) {
        let [_, (centre, scale)] = spots(stone, &stone.region.parts()[0], stone.look.is_some());
        let draw = |canvas: &mut Canvas, count| {
            if count > 0 {
                draw_padlock(canvas, theme, (centre, scale * WIDTH), count);
            }
        };
        stone.carry(canvas, |canvas| canvas.in_each(lock_of(stone), draw));
    }
    for doorway in Doorway::all(scene) {
        let (index, door) = (doorway.door.to_string(), &scene.board.doors[doorway.door]);
        let (colour, now) = (door.colour.name(), door.conditions.locked_until);
        canvas.in_each(State::counting_down("door_lock", &index, now), |canvas, count| {
            let label = || format!("The {colour} door is locked until {count} more have left");
            if count > 0 {
                let padlock = |canvas: &mut Canvas, spot| draw_padlock(canvas, theme, spot, count);
                canvas.labelled(label, |canvas| doorway.draw_shutter(canvas, theme, padlock));
            }
        });
    }
}

/// Draws a padlock about `centre` that is `width` wide, and a little taller.
fn draw_padlock(canvas: &mut Canvas, theme: &Theme, (centre, width): (Point, f32), count: u8) {
    let size = canvas.grown(PIXELS, width);
    let at = |x: f32, y: f32| centre + point(x, y) * size;
    let shackle = Figure::new()
        .line([at(-0.25, -0.2), at(-0.25, -0.32)])
        .round(at(-0.25, -0.56), at(0.0, -0.56))
        .round(at(0.25, -0.56), at(0.25, -0.32))
        .to(at(0.25, -0.2));
    let (low, high) = (canvas.on_pixel(at(-0.5, -0.26)), canvas.on_pixel(at(0.5, 0.58)));
    let body = Figure::new().panel(low, high, 0.17 * size);
    let (edge, dark) = (canvas.at_least(1.2, 0.11 * size), theme.shaded(theme.lock, 0.9));
    canvas.stroke(&shackle, 0.13 * size + edge, dark);
    canvas.stroke(&shackle, 0.13 * size, theme.lit(theme.neutral, 0.7));
    canvas.stroke(&body, edge, dark);
    let (top, bottom) = (point(0.0, low.y), point(0.0, high.y));
    canvas.blend(&body, (top, theme.lit(theme.lock, 0.55)), (bottom, theme.lock));

    let height_for = |width: f32| size * (0.9 / width).min(0.6);
    canvas.write_number(count.into(), low.toward(high, 0.5), height_for, theme.shadow);
}
