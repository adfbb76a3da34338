//! Where every piece stands and goes during a solution.

use std::collections::{HashMap, VecDeque};
use std::ops::Range;

use crate::board::{Board, Cell, Direction, Move};

/// A set of cells, as one word of bits a row. No side is over 32 cells.
#[derive(Default)]
pub(super) struct Area([u32; 32]);

impl Area {
    pub fn of(cells: impl Iterator<Item = Cell>) -> Self {
        let mut area = Self::default();
        cells.for_each(|cell| area.0[usize::from(cell.y)] |= 1 << cell.x);
        area
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.0[usize::from(cell.y)] >> cell.x & 1 == 1
    }
}

/// A solution, played out. A piece is its index in the board, and a time is a count of moves made.
pub(super) struct Trace<'a> {
    pub board: &'a Board,
    pub ruby: usize,
    /// The piece of each move.
    pub movers: Vec<usize>,
    /// The cells that each move enters.
    pub entered: Vec<Vec<Cell>>,
    /// At each time, the corner of each piece.
    pub corners: Vec<Vec<Cell>>,
    /// At each time, the steps that the ruby would still need if it were the only piece.
    pub distances: Vec<u32>,
}

impl<'a> Trace<'a> {
    /// The `moves` must solve the `board`.
    pub fn new(board: &'a Board, moves: &[Move]) -> Self {
        let index = |id: &str| board.pieces.iter().position(|it| it.id == id).expect("it is there");
        let mut now = Vec::from_iter(board.pieces.iter().map(|piece| piece.corner));
        let (mut movers, mut entered, mut corners) = (Vec::new(), Vec::new(), vec![now.clone()]);
        for next in moves {
            let (piece, mut cells) = (index(&next.piece), Vec::new());
            let shape = &board.pieces[piece].shape;
            for &way in &next.path {
                let held = Area::of(shape.at(now[piece]));
                now[piece] = now[piece].step(way).expect("a solution is legal");
                cells.extend(shape.at(now[piece]).filter(|&cell| !held.has(cell)));
            }
            movers.push(piece);
            entered.push(cells);
            corners.push(now.clone());
        }
        let ruby = index(&board.ruby().id);
        let steps = steps_to(board, now[ruby]);
        let distances = corners.iter().map(|it| steps[&it[ruby]]).collect();
        Self { board, ruby, movers, entered, corners, distances }
    }

    pub fn cells(&self, piece: usize, time: usize) -> impl Iterator<Item = Cell> {
        self.board.pieces[piece].shape.at(self.corners[time][piece])
    }

    /// The cells that `piece` enters during these `moves`.
    pub fn way(&self, piece: usize, moves: Range<usize>) -> Area {
        let own = moves.filter(|&index| self.movers[index] == piece);
        Area::of(own.flat_map(|index| self.entered[index].iter().copied()))
    }

    /// The pieces other than `but` that make some of these `moves`, in the order of their first.
    pub fn others(&self, but: usize, moves: Range<usize>) -> Vec<usize> {
        let mut is_listed = vec![false; self.board.pieces.len()];
        is_listed[but] = true;
        let movers = self.movers[moves].iter().copied();
        movers.filter(|&piece| !std::mem::replace(&mut is_listed[piece], true)).collect()
    }

    /// The moves in a row that one piece makes, around the move with this `index`.
    pub fn run(&self, index: usize) -> Range<usize> {
        let is_same = |piece: &&usize| **piece == self.movers[index];
        let before = self.movers[..index].iter().rev().take_while(is_same).count();
        index - before..index + self.movers[index..].iter().take_while(is_same).count()
    }

    /// The time at which `piece` comes to its goal for good, if it has one and ever moves.
    pub fn arrival(&self, piece: usize) -> Option<usize> {
        self.board.pieces[piece].goal?;
        self.movers.iter().rposition(|&it| it == piece).map(|last| last + 1)
    }
}

/// The fewest steps to `goal` from each corner of the ruby, among blockers alone. Rows plus columns
/// would call the only way round a wall a retreat.
fn steps_to(board: &Board, goal: Cell) -> HashMap<Cell, u32> {
    let (ruby, blockers) = (board.ruby(), Area::of(board.blockers.iter().copied()));
    let fits = |corner| ruby.shape.at(corner).all(|it| board.contains(it) && !blockers.has(it));
    let (mut steps, mut queue) = (HashMap::from([(goal, 0)]), VecDeque::from([goal]));
    while let Some(corner) = queue.pop_front() {
        let ways = Direction::ALL.into_iter().filter(|&way| ruby.axis.allows(way));
        for next in ways.filter_map(|way| corner.step(way)) {
            if fits(next) && !steps.contains_key(&next) {
                steps.insert(next, steps[&corner] + 1);
                queue.push_back(next);
            }
        }
    }
    steps
}
