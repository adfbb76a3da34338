//! Pictures of block, door and ice puzzles.
//!
//! A [`Scene`] is a board as it stands, with a look for each piece. It is drawn by the layers that
//! `layers` lists, most of which belong to one of the `mechanics`. Thumbnails, the frames of
//! animations and the browser's page all come from those same layers.
//!
//! Each kind of thing has a form of its own, so that none depends on hue. Whatever a piece could
//! hide is drawn again, or only, above the pieces.

mod badges;
mod cars;
mod doorway;
mod floor;
mod ground;
mod helpers;
mod label;
mod layers;
mod mechanics;
mod palette;
mod playback;
mod scene;
mod spots;
mod sprite;
mod stones;
mod surround;
mod symbol;

use slidegen_levels::board::{Board, Layout};
use slidegen_levels::sudoku::Cell;
use slidegen_levels::{Kind, Solution};

use crate::Style;
use crate::animation::Animation;
use crate::canvas::Canvas;
use crate::operations::Operations;
use crate::point::Point;
use scene::Scene;
pub use sprite::sprite;

/// Gives the size of what it has drawn, and how far that reaches beyond its cells.
pub fn draw_for_page(canvas: &mut Canvas, board: &Layout, style: &Style) -> (Point, f32) {
    let scene = Scene::new(board, board, style);
    layers::draw_ground(canvas, &scene);
    layers::draw_rest(canvas, &scene);
    (scene.extent(), surround::reach(&scene).0)
}

impl Operations for Board {
    fn draw(&self, style: &Style) -> Canvas {
        let mut scene = Scene::new(self, self, style);
        scene.is_still = true;
        let mut canvas = surround::canvas(&scene, style);
        layers::draw_ground(&mut canvas, &scene);
        layers::draw_rest(&mut canvas, &scene);
        label::draw(&mut canvas, &scene);
        canvas
    }

    fn animate<'a>(
        &'a self,
        solution: &'a Solution,
        _: &[Cell],
        style: &'a Style,
    ) -> Option<Box<dyn Animation + 'a>> {
        Some(Box::new(playback::Playback::new(self, solution.moves()?, style)))
    }

    fn difficulty_unit(&self) -> Option<&'static str> {
        (self.kind == Kind::Doors).then_some("detour")
    }
}
