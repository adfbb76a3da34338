//! Rough patches: gravel, which is darker than the ice and speckled. A goal that catches has gravel
//! in place of its pad.

use slidegen_levels::board::Cell;

use crate::board::floor::variant;
use crate::board::ground::{self, Square};
use crate::board::scene::Scene;
use crate::canvas::Canvas;
use crate::colour::Colour;
use crate::figure::Figure;
use crate::outline::Outline;
use crate::point::point;
use crate::region::{Region, corner};
use crate::skin::{self, Role};
use crate::theme::Theme;

/// The place and the radius of each stone of grit. The first `RIM` leave the middle free.
#[rustfmt::skip]
const GRIT: [(f32, f32, f32); 13] = [
    (-0.33, -0.31, 0.065), (0.31, 0.33, 0.065), (0.34, -0.29, 0.055), (-0.3, 0.34, 0.055),
    (0.03, -0.39, 0.04), (-0.39, 0.02, 0.04), (0.39, 0.05, 0.04), (-0.02, 0.39, 0.04),
    (-0.1, -0.15, 0.07), (0.15, 0.1, 0.06), (-0.15, 0.15, 0.045), (0.16, -0.14, 0.035), (0.01, 0.23, 0.03),
];
const RIM: usize = 8;

fn sand(theme: &Theme) -> Colour {
    theme.crates.mix(theme.neutral, 0.3)
}

fn is_goal(scene: &Scene, cell: Cell) -> bool {
    // Nothing else can share a cell with a patch.
    ground::is_marked(scene.board, cell)
}

pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    let (theme, sand) = (scene.theme, sand(scene.theme));
    let is_left = |&cell: &Cell| !skin::draw_cell(canvas, theme, Role::Rough, corner(cell), sand);
    let left =
        Region::new(Region::new(scene.board.rough.clone()).cells().iter().copied().filter(is_left));
    for patch in left.parts() {
        let figure = |inset| Outline::of(&patch).inset(inset).rounded(0.16, 0.08);
        canvas.part(|canvas| {
            canvas.fill(&figure(0.0), theme.darkened(sand, 0.4));
            canvas.fill(&figure(0.045), sand);
        });
    }
}

/// This lies above the pads of goals.
pub fn draw_grit(canvas: &mut Canvas, scene: &Scene) {
    let (theme, sand) = (scene.theme, sand(scene.theme));
    let [is_skinned, has_goal_art] =
        [Role::Rough, Role::Goal].map(|it| canvas.dress.has_art_for(it));
    for &cell in Region::new(scene.board.rough.clone()).cells() {
        let (square, turns) = (Square::of(cell), variant(cell, 4));
        let label = || format!("A rough patch on {}", ground::place(cell));
        canvas.labelled(label, |canvas| {
            if is_goal(scene, cell) {
                if !has_goal_art {
                    canvas.fill(&square.panel(0.48), theme.darkened(sand, 0.12));
                }
                // It is paler here, so as not to be taken for part of the flag.
                scatter(canvas, square, &GRIT[..RIM], turns, theme.darkened(sand, 0.45));
            } else if !is_skinned {
                scatter(canvas, square, &GRIT, turns, theme.darkened(sand, 0.62));
            }
        });
    }
}

pub fn draw_over_pieces(canvas: &mut Canvas, scene: &Scene) {
    let (theme, sand) = (scene.theme, sand(scene.theme));
    for &cell in scene.board.rough.iter().filter(|&&cell| !is_goal(scene, cell)) {
        let square = Square::in_corner(cell, (0.0, 1.0));
        ground::while_covered(canvas, scene, cell, |canvas| {
            canvas.fill(&square.panel(0.5), theme.darkened(sand, 0.6));
            canvas.fill(&square.panel(0.43), sand);
            let grit = [(-0.2, -0.18, 0.11), (0.2, -0.05, 0.09), (-0.05, 0.21, 0.1)];
            scatter(canvas, square, &grit, 0, theme.darkened(sand, 0.62));
        });
    }
}

/// Draws some `grit`, turned by so many quarters.
fn scatter(
    canvas: &mut Canvas,
    square: Square,
    grit: &[(f32, f32, f32)],
    turns: usize,
    colour: Colour,
) {
    let stones = grit.iter().fold(Figure::new(), |stones, &(x, y, radius)| {
        let place = (0..turns).fold(point(x, y), |it, _| it.right());
        stones.circle(square.at(place), canvas.grown(0.8, radius * square.side))
    });
    canvas.fill(&stones, colour);
}
