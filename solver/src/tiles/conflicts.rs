//! A lower bound that needs no tables: Manhattan distance and linear conflicts.
//!
//! Each tile must travel its rows and columns. Among the tiles that are in their home row, all but a
//! longest run that is already in order must also leave the row and come back, which is two moves
//! more each; and likewise in columns. Every move changes the bound by exactly one.
//!
//! Tiles are named here by the index of their home.

use super::grid::Grid;

/// The bound for the boards of one size whose blanks have one home.
pub(super) struct Conflicts {
    pub grid: Grid,
    /// The column and row of each cell.
    places: Vec<[u8; 2]>,
    /// The column and row of each tile's home. The blank's is in no line.
    homes: Vec<[u8; 2]>,
}

const NOWHERE: [u8; 2] = [u8::MAX; 2];

impl Conflicts {
    pub fn new(grid: Grid, blank_home: usize) -> Self {
        let place = |cell| <[usize; 2]>::from(grid.column_and_row(cell)).map(|it| it as u8);
        let places: Vec<[u8; 2]> = (0..grid.area()).map(place).collect();
        let mut homes = places.clone();
        homes[blank_home] = NOWHERE;
        Self { grid, places, homes }
    }

    /// The rows and columns between each tile and its home.
    #[inline]
    pub fn distances(&self, tile_at: impl Fn(usize) -> usize) -> impl Iterator<Item = u32> {
        self.places.iter().enumerate().map(move |(cell, place)| match self.homes[tile_at(cell)] {
            NOWHERE => 0,
            home => u32::from(place[0].abs_diff(home[0]) + place[1].abs_diff(home[1])),
        })
    }

    /// The bound for the board that has `tile_at` each cell.
    pub fn bound(&self, tile_at: impl Fn(usize) -> usize) -> u32 {
        let columns = (0..self.grid.width).map(|x| self.conflicting_tiles(0, x, &tile_at));
        let rows = (0..self.grid.height).map(|y| self.conflicting_tiles(1, y, &tile_at));
        self.distances(&tile_at).sum::<u32>() + 2 * columns.chain(rows).sum::<u32>()
    }

    /// Whether the bound falls, rather than rises, when the tile at `from` slides to the `blank`.
    #[inline]
    pub fn falls(&self, from: usize, blank: usize, tile_at: impl Fn(usize) -> usize) -> bool {
        let (tile, axis) = (tile_at(from), usize::from(from.abs_diff(blank) != 1));
        let (home, left, entered) =
            (self.homes[tile][axis], self.places[from][axis], self.places[blank][axis]);
        if home != left && home != entered {
            return (home < left) == (entered < left);
        }
        // Leaving the home line is a gain only if it ends a conflict, and entering it a loss only if
        // it starts one.
        let (cell, nothing) = (if home == left { from } else { blank }, tile_at(blank));
        let strays_with = |it| {
            self.conflicting_tiles(axis, home.into(), |other| {
                if other == cell { it } else { tile_at(other) }
            })
        };
        (strays_with(tile) > strays_with(nothing)) == (home == left)
    }

    /// How many tiles must step out of a column (`axis` 0) or a row (1) to let the others pass.
    #[inline]
    fn conflicting_tiles(&self, axis: usize, line: usize, tile_at: impl Fn(usize) -> usize) -> u32 {
        let Grid { width, height } = self.grid;
        let (first, stride, length) = [(line, width, height), (line * width, 1, width)][axis];
        // Patience sorting: a tile replaces the lowest end of a run that is above it.
        let (mut ends, mut conflicting_tiles) = (0_u128, 0);
        for step in 0..length {
            let home = self.homes[tile_at(first + step * stride)];
            let bit = u128::from(usize::from(home[axis]) == line) << (home[1 - axis] & 127);
            let above = ends & bit.wrapping_neg();
            ends ^= bit | (above & above.wrapping_neg());
            conflicting_tiles += u32::from(above != 0);
        }
        conflicting_tiles
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};

    use super::*;

    #[test]
    fn a_reversed_row_costs_two_moves_for_all_but_one_of_its_tiles() {
        let tiles = [2, 1, 0, 3, 4, 5];
        let conflicts = Conflicts::new(Grid { width: 3, height: 2 }, 5);
        assert_eq!(conflicts.bound(|cell| tiles[cell]), 4 + 2 * 2);
    }

    #[test]
    fn a_move_changes_the_bound_as_foretold() {
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        for (width, height, mut blank) in
            [(2, 2, 3), (3, 3, 4), (5, 2, 0), (4, 7, 27), (100, 2, 150)]
        {
            let grid = Grid { width, height };
            let (conflicts, mut tiles) =
                (Conflicts::new(grid, blank), Vec::from_iter(0..grid.area()));
            let mut bound = 0;
            for _ in 0..3000 {
                let neighbours = Vec::from_iter(grid.neighbours(blank));
                let from = neighbours[random.random_range(0..neighbours.len())];
                bound = if conflicts.falls(from, blank, |cell| tiles[cell]) {
                    bound - 1
                } else {
                    bound + 1
                };
                tiles.swap(from, blank);
                blank = from;
                assert_eq!(conflicts.bound(|cell| tiles[cell]), bound);
            }
        }
    }
}
