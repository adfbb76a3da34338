//! Holes: a dark pit with its colour's symbol at the bottom, in a ring of that colour.

use crate::board::palette::Look;
use crate::board::scene::Scene;
use crate::canvas::Canvas;
use crate::figure::Figure;
use crate::point::{Point, point};
use crate::region::centre;
use crate::skin::{self, Role};
use crate::theme::Theme;

const RADIUS: f32 = 0.47;
const PIT: f32 = 0.37;

pub fn draw_pits(canvas: &mut Canvas, Scene { board, theme, palette, .. }: &Scene) {
    for hole in &board.holes {
        canvas
            .part(|canvas| draw_pit(canvas, theme, centre(hole.cell), palette.look(&hole.colour)));
    }
}

fn draw_pit(canvas: &mut Canvas, theme: &Theme, centre: Point, look: Look) {
    if skin::draw_cell(canvas, theme, Role::Hole, centre - point(0.5, 0.5), look.hue) {
        return look.symbol.draw(canvas, theme, centre, 0.17, look.hue);
    }
    canvas.fill(&Figure::new().circle(centre, PIT + 0.03), theme.shaded(look.hue, 0.66));
    // The far side of the shaft is in view above the bottom.
    let bottom = centre + point(0.0, 0.07);
    canvas.fill(&Figure::new().circle(bottom, PIT - 0.04), theme.shaded(look.hue, 0.95));
    look.symbol.draw_flat(canvas, bottom - point(0.0, 0.02), 0.17, theme.shaded(look.hue, 0.1));
}

pub fn draw_rings(canvas: &mut Canvas, Scene { board, theme, palette, .. }: &Scene) {
    let is_skinned = canvas.dress.has_art_for(Role::Hole);
    for hole in board.holes.iter().filter(|_| !is_skinned) {
        let circle = |radius| Figure::new().circle(centre(hole.cell), radius);
        let hue = palette.look(&hole.colour).hue;
        canvas.part(|canvas| {
            canvas.fill_between(&circle(RADIUS), &circle(PIT), theme.shaded(hue, 0.45));
            canvas.fill_between(&circle(RADIUS - 0.02), &circle(PIT + 0.015), hue);
        });
    }
}
