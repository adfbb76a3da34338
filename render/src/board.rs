//! A block, door or ice puzzle, as the rest of the renderer sees it.

use slidegen_levels::board::{Board, Shape};
use slidegen_levels::sudoku::Cell;
use slidegen_levels::{Kind, Solution};

use crate::animation::Animation;
use crate::canvas::Canvas;
use crate::operations::Operations;
use crate::{Style, blocks, doors, ice};

impl Operations for Board {
    fn draw(&self, style: &Style) -> Canvas {
        match self.kind {
            Kind::Doors => doors::draw(self, style),
            Kind::Ice => ice::draw(self, style),
            _ => blocks::draw(self, style),
        }
    }

    fn shapes(&self) -> Vec<&Shape> {
        self.pieces.iter().map(|piece| &piece.shape).collect()
    }

    fn animate<'a>(
        &'a self,
        solution: &'a Solution,
        _: &[Cell],
        style: &'a Style,
    ) -> Option<Box<dyn Animation + 'a>> {
        let moves = solution.moves()?;
        Some(match self.kind {
            Kind::Doors => Box::new(doors::playback::Playback::new(self, moves, style)),
            Kind::Ice => Box::new(ice::playback::Playback::new(self, moves, style)),
            _ => Box::new(blocks::playback::Playback::new(self, moves, style)),
        })
    }

    fn difficulty_unit(&self) -> Option<&'static str> {
        (self.kind == Kind::Doors).then_some("detour")
    }
}
