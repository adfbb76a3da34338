//! The boards of one size and target.

use slidegen_levels::board::{Cell, Direction};
use slidegen_levels::tiles::{Board, NamedTarget};

use crate::dice::Dice;
use crate::recipe::{RecipeError, Settings, Size, Target};

/// A board and a solution of it.
pub(super) struct Candidate {
    pub board: Board,
    pub solution: Vec<Direction>,
}

impl Candidate {
    pub fn length(&self) -> u32 {
        self.solution.len() as u32
    }

    /// The board that is at most `moves` from the end. The end of a shortest solution is shortest.
    pub fn last(mut self, moves: u32) -> Self {
        let solution = self.solution.split_off(self.length().saturating_sub(moves) as usize);
        Self { board: self.board.after(&self.solution).expect("a solution is legal"), solution }
    }
}

pub(super) struct Family {
    pub size: Size,
    pub solved: Board,
}

impl Family {
    pub fn new(settings: &Settings) -> Result<Self, RecipeError> {
        let size = settings.one_size()?;
        let tiles = settings
            .target
            .as_ref()
            .unwrap_or(&Target::Named(NamedTarget::BlankLast))
            .tiles(size)?;
        Ok(Self { size, solved: arranged(size, tiles.clone(), tiles) })
    }

    /// Whether any of its boards can be solved in the fewest moves within seconds.
    pub fn is_provable(&self) -> bool {
        self.size.area() <= slidegen_solver::tiles::MAX_UNLIMITED_AREA
    }

    /// The highest par of any board with its blank's home in a corner, where others have found it
    /// by exhaustive search (for 2×n, sequence A151943 of the OEIS) and a distance table would take too long.
    pub fn known_highest_par(&self) -> Option<u32> {
        let (Size { width, height }, home) = (self.size, self.cell(self.solved.blank()));
        if home.x % (width - 1) != 0 || home.y % (height - 1) != 0 {
            return None;
        }
        match (width.min(height), width.max(height)) {
            (2, 5) => Some(55),
            (3, 4) => Some(53),
            (2, 6) | (4, 4) => Some(80),
            (3, 5) => Some(84),
            (2, 7) => Some(108),
            (2, 8) => Some(140),
            _ => None,
        }
    }

    pub fn cell(&self, index: usize) -> Cell {
        cell(self.size.width, index)
    }

    /// The cells beside `index`, each with the way to it.
    pub fn beside(&self, index: usize) -> impl Iterator<Item = (Direction, usize)> + use<> {
        let (Size { width, height }, from) = (self.size, self.cell(index));
        Direction::ALL.into_iter().filter_map(move |way| {
            let to = from.step(way).filter(|to| to.x < width && to.y < height)?;
            Some((way, usize::from(to.y) * usize::from(width) + usize::from(to.x)))
        })
    }

    pub fn board(&self, tiles: Vec<u16>) -> Board {
        arranged(self.size, tiles, self.solved.target().to_vec())
    }

    /// The board where the blank has gone these `ways` from its home, and the moves that undo that.
    pub fn scrambled(&self, ways: &[Direction]) -> Candidate {
        let moves: Vec<Direction> = ways.iter().map(|&way| way.opposite()).collect();
        let board = self.solved.after(&moves).expect("the blank stays on the board");
        Candidate { board, solution: ways.iter().rev().copied().collect() }
    }

    /// A solvable board, each as likely as any other. It may be the solved one.
    pub fn shuffled(&self, dice: &mut Dice) -> Board {
        let mut tiles = self.solved.tiles().to_vec();
        (1..tiles.len()).rev().for_each(|last| tiles.swap(last, dice.below(last + 1)));
        self.made_solvable(tiles)
    }

    /// Swaps the first two tiles if need be, which pairs each unsolvable board with a solvable one.
    pub fn made_solvable(&self, mut tiles: Vec<u16>) -> Board {
        if !self.board(tiles.clone()).parity().is_solvable() {
            let first: Vec<usize> = (0..3).filter(|&cell| tiles[cell] != 0).collect();
            tiles.swap(first[0], first[1]);
        }
        self.board(tiles)
    }
}

fn arranged(size: Size, tiles: Vec<u16>, target: Vec<u16>) -> Board {
    let board = Board::new(size.width, size.height, tiles).and_then(|it| it.with_target(target));
    board.expect("these are the tiles of a checked target")
}

pub(super) fn cell(width: u8, index: usize) -> Cell {
    Cell::new((index % usize::from(width)) as u8, (index / usize::from(width)) as u8)
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn a_shuffle_is_any_solvable_board_with_equal_chance() {
        let settings = Settings::from_toml("size = '2x3'\ntarget = 'blank-first'").unwrap();
        let (family, mut dice) = (Family::new(&settings).unwrap(), Dice::new("fair", [0; 4]));
        let mut tally = HashMap::new();
        (0..36_000).for_each(|_| *tally.entry(family.shuffled(&mut dice)).or_insert(0_i32) += 1);
        assert!(tally.len() == 360 && tally.keys().all(|board| board.parity().is_solvable()));
        let chi_squared = tally.values().map(|seen| (seen - 100).pow(2)).sum::<i32>() / 100;
        // Chance exceeds 448 once in a thousand.
        assert!(chi_squared < 448, "{chi_squared}");
    }
}
