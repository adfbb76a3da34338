//! Layers: a window in a piece, through which its next colour shows with its symbol. Any colours
//! under that one show as bands along the window's foot.

use crate::board::scene::{Scene, StyledPiece};
use crate::board::spots::Spot;
use crate::canvas::{Canvas, State};
use crate::figure::Figure;
use crate::point::point;

/// Half the width of a window that has a cell to itself, and the pixels that any grows toward.
const HALF: f32 = 0.3;
const PIXELS: f32 = 3.6;
/// The most deeper layers that get a band.
const MAX_BANDS: usize = 3;

/// Has `draw` draw a piece as it is, or in the page with each number of layers that it will have.
pub fn in_each(
    canvas: &mut Canvas,
    scene: &Scene,
    stone: &StyledPiece,
    draw: impl Fn(&mut Canvas, &StyledPiece),
) {
    let now = u8::try_from(stone.layers.len()).unwrap_or(u8::MAX);
    canvas.in_each(State::counting_down("layers", &stone.piece.id, now), |canvas, left| {
        if left == now {
            return draw(canvas, stone);
        }
        let (lost, layers) = stone.layers.split_at(stone.layers.len() - usize::from(left));
        let look = scene.palette.look(&lost[lost.len() - 1]);
        let colour = if scene.palette.has_one_colour() { stone.colour } else { look.hue };
        draw(canvas, &StyledPiece { look: Some(look), colour, layers, ..stone.clone() });
    });
}

pub fn draw_window(canvas: &mut Canvas, scene: &Scene, (centre, scale): Spot, stone: &StyledPiece) {
    let (theme, half) = (scene.theme, canvas.grown(PIXELS, scale * HALF));
    // Its badge is carried already.
    let stone = &StyledPiece { shift: point(0.0, 0.0), ..stone.clone() };
    scene.in_each_look(canvas, stone, |canvas, stone| {
        let Some((next, deeper)) = stone.layers.split_first() else { return };
        let (look, deeper) = (scene.palette.look(next), &deeper[..deeper.len().min(MAX_BANDS)]);
        let at = |x: f32, y: f32| centre + point(x, y) * half;
        let pane =
            |top: f32, foot: f32| Figure::new().panel(at(-1.0, top), at(1.0, foot), 0.36 * half);
        let line = canvas.at_least(1.0, 0.13 * half);
        canvas.stroke(&pane(-1.0, 1.0), 2.0 * line, theme.lit(stone.colour, 0.6));
        let band = 0.36_f32.min(0.72 / deeper.len().max(1) as f32);
        let foot = 1.0 - band * deeper.len() as f32;
        for (index, colour) in deeper.iter().enumerate().rev() {
            let pane = pane(-1.0, foot + band * (index + 1) as f32);
            canvas.fill(&pane, scene.palette.look(colour).hue);
            canvas.stroke(&pane, 0.6 * line, theme.darkened(stone.colour, 0.7));
        }
        // The outer layer throws a shadow on the one within.
        canvas.fill(&pane(-1.0, foot), theme.darkened(look.hue, 0.4));
        canvas.fill(&pane(-0.76, foot), look.hue);
        canvas.stroke(&pane(-1.0, foot), 0.6 * line, theme.darkened(stone.colour, 0.7));
        let (middle, radius) = (at(0.0, (foot - 0.88) / 2.0), 0.3 * (foot + 1.0) * half);
        look.symbol.draw(canvas, theme, middle, radius, look.hue);
    });
}
