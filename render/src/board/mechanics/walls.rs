//! The thin walls between cells.

use crate::board::scene::Scene;
use crate::canvas::Canvas;
use crate::point::point;
use crate::region::{centre, offset};
use crate::skin::Role;

const THICKNESS: f32 = 0.17;

pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    let (theme, inside, mut walls) = (scene.theme, scene.inside(), scene.board.distinct_walls());
    // One that lies beyond the outline would float.
    walls.retain(|it| {
        inside.contains(it.cell) || inside.next(it.cell, it.side.direction()).is_some()
    });
    // Whole pixels, so that all walls are equally thick.
    let thickness = canvas.snap(canvas.at_least(1.0, THICKNESS).min(0.4));
    let (before, after) = (point(0.51, 0.51) * thickness, point(0.49, 0.49) * thickness);
    let bars = Vec::from_iter(walls.iter().map(|wall| {
        let ahead = offset(wall.side.direction()) * 0.5;
        let middle = centre(wall.cell) + ahead;
        let (low, high) = (middle - ahead.right()).bounds(middle + ahead.right());
        (low - before, high + after)
    }));
    // A skin's floor may be of any brightness.
    let [edge, top] = match canvas.dress.has_art_for(Role::Floor) {
        true => [theme.cell.most_unlike([theme.light, theme.shadow]); 2],
        false => [0.68, 0.1].map(|share| theme.shaded(theme.wall, share)),
    };
    for &(low, high) in &bars {
        canvas.rectangle(low, high, edge);
    }
    if thickness * canvas.pitch() >= 4.0 {
        let edge = canvas.snap(0.2 * thickness);
        for &(low, high) in &bars {
            let (low, high) = (low + point(edge, edge), high - point(edge, 2.0 * edge));
            canvas.rectangle(low, high, top);
        }
    }
}
