//! A board in the one form that it shares with its mirror images, turns and recolourings.
//!
//! Its *inventory* is all that no move changes: the floor, and the pieces that stay on it with their
//! goals and lanes. The form is the image whose inventory has the lowest hash. Where the inventory
//! is symmetric there are several such images, and a position has the lowest of their hashes. No
//! mechanic is named here: the floor is known by its description, and a piece by all its fields.

use slidegen_levels::board::{Board, Cell, Metric, Move, Piece, Symmetry};

use super::hash::{self, placed, sum};
use super::marks::lane;

pub(super) struct Images {
    pub inventory: u64,
    /// There is at least one. Each is in the drag metric where its kind has that, since the metric
    /// does not count.
    pub all: Vec<(Symmetry, Board)>,
}

impl Images {
    pub fn of(board: &Board) -> Self {
        // Most symmetries are ruled out by a few cells, with no image built.
        let rough = Vec::from_iter(Symmetry::all().map(|it| (rough_hash(board, it), it)));
        let image = |symmetry| {
            let image =
                board.seen_through(symmetry).with_metric(Metric::Drag).with_numbered_colours();
            (inventory(&image), (symmetry, image))
        };
        let (inventory, all) = lowest(lowest(rough).1.into_iter().map(image).collect());
        Self { inventory, all }
    }

    /// The hash of the start in each image.
    pub fn starts(&self) -> impl Iterator<Item = u64> {
        self.all.iter().map(|(_, image)| self.inventory.wrapping_add(pieces(image)))
    }

    /// The hash of its start, which its repeats share.
    pub fn start(&self) -> u64 {
        self.starts().min().expect("there is an image")
    }

    /// The same for the position after each move of `solution`, as far as that is legal.
    pub fn along(&self, solution: &[Move]) -> Vec<u64> {
        let in_image = |(symmetry, image): &(Symmetry, Board)| {
            let moves = Vec::from_iter(solution.iter().map(|it| symmetry.moved(it)));
            let (mut sorts, mut positions) = (Vec::new(), Vec::with_capacity(moves.len() + 1));
            image.each_along(&moves, |board| {
                // Hashing is dear, and a piece changes its sort only when another leaves.
                if sorts.len() != board.pieces.len() {
                    sorts = board.pieces.iter().map(hash::of_sort).collect();
                }
                let each =
                    board.pieces.iter().zip(&sorts).map(|(it, &sort)| placed(sort, it.corner));
                positions.push(self.inventory.wrapping_add(sum(each)));
            });
            positions
        };
        let lower = |one: Vec<u64>, other: Vec<u64>| {
            one.into_iter().zip(other).map(|(a, b)| a.min(b)).collect()
        };
        self.all.iter().map(in_image).reduce(lower).expect("there is an image")
    }
}

/// The hash of `board` just as it stands, but for its labels and its metric.
pub(super) fn exact(board: &Board) -> u64 {
    let board = board.clone().with_metric(Metric::Drag);
    hash::of(board.floor_description()).wrapping_add(pieces(&board))
}

/// The lowest of some hashes, and all the things that have it.
fn lowest<T>(hashed: Vec<(u64, T)>) -> (u64, Vec<T>) {
    let lowest = hashed.iter().map(|it| it.0).min().expect("there are some");
    (lowest, hashed.into_iter().filter(|it| it.0 == lowest).map(|it| it.1).collect())
}

/// A hash of a part of the inventory, as `symmetry` would show it.
fn rough_hash(board: &Board, symmetry: Symmetry) -> u64 {
    let goals =
        board.pieces.iter().flat_map(|piece| piece.goal.iter().flat_map(|&it| piece.shape.at(it)));
    let cells = goals.chain(board.blockers.iter().copied());
    let (width, height) = symmetry.size(board.width, board.height);
    placed(
        hash::of_cells(cells.map(|it| symmetry.cell(it, board.width, board.height))),
        Cell::new(width, height),
    )
}

fn inventory(board: &Board) -> u64 {
    let in_its_lane = |it: &Piece| placed(hash::of_sort(it), lane(it.axis, it.corner));
    let staying = board.pieces.iter().filter(|piece| piece.colour.is_none());
    hash::of((board.floor_description(), sum(staying.map(in_its_lane))))
}

fn pieces(board: &Board) -> u64 {
    sum(board.pieces.iter().map(|piece| placed(hash::of_sort(piece), piece.corner)))
}
