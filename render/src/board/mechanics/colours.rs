//! The symbol of a piece's colour, on each of its parts.

use slidegen_levels::board::Axis;

use crate::board::badges;
use crate::board::scene::{Form, Scene, StyledPiece};
use crate::canvas::Canvas;
use crate::figure::Figure;

/// The radius of a symbol that has a cell to itself, on a glossy piece and on ice.
const SYMBOL: f32 = 0.25;
const SYMBOL_ON_ICE: f32 = 0.21;
/// The radius in pixels that it grows toward in a small picture.
const SYMBOL_PIXELS: f32 = 2.7;

pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    for stone in scene.pieces.iter().filter(|stone| scene.has_symbols && stone.depth < 0.5) {
        scene.in_each_look(canvas, stone, |canvas, stone| draw_on(canvas, scene, stone));
    }
}

fn draw_on(canvas: &mut Canvas, scene: &Scene, stone: &StyledPiece) {
    let Some(look) = stone.look else { return };
    if stone.form == Form::Glossy {
        return badges::at_symbol(canvas, scene, stone, |canvas, (at, scale)| {
            let radius = canvas.grown(SYMBOL_PIXELS, scale * SYMBOL);
            if stone.heading.is_none() {
                return look.symbol.draw(canvas, scene.theme, at, radius, stone.colour);
            }
            // On a disc, as a racing number is, no symbol is taken for the way to drive.
            canvas.fill(&Figure::new().circle(at, 1.08 * radius), scene.theme.lit(look.hue, 0.94));
            look.symbol.draw_flat(canvas, at, 0.72 * radius, scene.theme.shaded(look.hue, 0.55));
        });
    }
    let room = if stone.piece.axis == Axis::Both { 1.0 } else { 0.7 };
    for part in stone.region.parts() {
        let radius = room * SYMBOL_ON_ICE * stone.scale();
        look.symbol.draw(canvas, scene.theme, part.anchor(), radius, look.hue);
    }
}
