//! A solution being played.

use slidegen_levels::board::{Board, Cell, Direction, Move};

use super::region::{Region, corner, offset};
use super::{paint, stones};
use crate::animation::Animation;
use crate::point::Point;
use crate::{Picture, Style};

pub struct Playback<'a> {
    board: &'a Board,
    style: &'a Style,
    /// A piece's id and its path. Its moves in a row are one glide, however the metric counts them.
    glides: Vec<(&'a str, Vec<Direction>)>,
}

impl<'a> Playback<'a> {
    /// The `moves` must be legal.
    pub fn new(board: &'a Board, moves: &'a [Move], style: &'a Style) -> Self {
        let glide = |run: &'a [Move]| {
            (run[0].piece.as_str(), run.iter().flat_map(|it| &it.path).copied().collect())
        };
        Self {
            board,
            style,
            glides: moves.chunk_by(|a, b| a.piece == b.piece).map(glide).collect(),
        }
    }
}

impl Animation for Playback<'_> {
    fn glides(&self) -> Vec<usize> {
        self.glides.iter().map(|(_, path)| path.len()).collect()
    }

    fn frame(&mut self, done: usize, share: f32) -> Picture {
        // Stones get their colours and numbers where they start, and keep them.
        let mut stones = stones(&self.board.pieces, self.style);
        for stone in &mut stones {
            let is_own = |(id, _): &&(&str, _)| *id == stone.piece.id;
            let past = self.glides[..done].iter().filter(is_own);
            let mut place = past.fold(stone.piece.corner, |cell, (_, path)| walk(cell, path));
            if let Some((_, path)) = self.glides.get(done).filter(is_own) {
                (place, stone.shift) = along(place, path, share * path.len() as f32);
            }
            stone.region = Region::new(stone.piece.shape.at(place));
        }
        // Every cell has its socket, or one would appear as a piece began to leave it.
        paint(self.board, &stones, [], self.style).finish()
    }
}

/// Where a piece is once it has `gone` so many cells of a legal `path`, which is not empty: the
/// nearest cell, and its offset from that.
pub fn along(start: Cell, path: &[Direction], gone: f32) -> (Cell, Point) {
    let steps = (gone as usize).min(path.len() - 1);
    let exact = corner(walk(start, &path[..steps])) + offset(path[steps]) * (gone - steps as f32);
    let nearest = walk(start, &path[..gone.round() as usize]);
    (nearest, exact - corner(nearest))
}

/// Where a legal `path` ends.
pub fn walk(start: Cell, path: &[Direction]) -> Cell {
    path.iter().try_fold(start, |cell, &way| cell.step(way)).expect("it is legal")
}
