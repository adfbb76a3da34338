//! Arrows: a bold dark one on the floor, with a pale edge so that it shows on any skin.

use slidegen_levels::board::{Arrow, Direction};

use crate::board::ground::{self, Square};
use crate::board::scene::Scene;
use crate::canvas::Canvas;
use crate::figure::Figure;
use crate::region::offset;
use crate::theme::Theme;

/// The corners of one side, as how far ahead and aside they lie.
const HALF: [(f32, f32); 4] = [(0.42, 0.0), (0.0, 0.39), (0.0, 0.15), (-0.38, 0.15)];

pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    for &Arrow { cell, way, .. } in &scene.board.arrows {
        let label = || format!("An arrow pointing {} on {}", way.name(), ground::place(cell));
        canvas.labelled(label, |canvas| draw_sign(canvas, scene.theme, Square::of(cell), way));
    }
}

pub fn draw_over_pieces(canvas: &mut Canvas, scene: &Scene) {
    for &Arrow { cell, way, .. } in &scene.board.arrows {
        let square = Square::in_corner(cell, (0.0, 1.0));
        ground::while_covered(canvas, scene, cell, |canvas| {
            canvas.fill(&square.panel(0.52), scene.theme.palest());
            draw_sign(canvas, scene.theme, square, way);
        });
    }
}

fn draw_sign(canvas: &mut Canvas, theme: &Theme, square: Square, way: Direction) {
    let ahead = offset(way);
    let other_half = HALF[1..].iter().rev().map(|&(out, aside)| (out, -aside));
    let corners = HALF.into_iter().chain(other_half);
    let arrow = Figure::new()
        .polygon(corners.map(|(out, aside)| square.at(ahead * out + ahead.right() * aside)));
    canvas.stroke(&arrow, 0.1 * square.side, theme.palest());
    canvas.fill(&arrow, theme.darkest().mix(theme.diamonds[1], 0.3));
}
