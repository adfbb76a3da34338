//! The baseline: a competent plain breadth-first search.
//!
//! A position is a vector of corners with like pieces sorted, kept in the standard library's hash
//! set. Each is laid out on a grid to find its moves. It stops at the first solved position, and
//! gives only the par, so it does a little less than the solver beside it.

use std::collections::HashSet;
use std::ops::Range;

use slidegen::board::{Board, Direction, Metric};

const FREE: u16 = 0;
const WALL: u16 = u16::MAX;

struct Piece {
    /// Offsets from its corner on the grid.
    cells: Vec<usize>,
    steps: Vec<isize>,
    is_ruby: bool,
    goal: Option<u16>,
    /// The pieces that it is interchangeable with.
    peers: Range<usize>,
}

/// The board inside a border of walls.
struct Grid {
    pieces: Vec<Piece>,
    floor: Vec<u16>,
    gates: Vec<bool>,
    metric: Metric,
}

/// The fewest moves that solve `board`, if any do.
pub fn par(board: &Board) -> Option<u32> {
    let (grid, start) = Grid::new(board);
    let mut seen = HashSet::from([start.clone()]);
    let mut layer = vec![start];
    let (mut owners, mut stops, mut next) = (Vec::new(), Vec::new(), Vec::new());
    if grid.is_solved(&layer[0]) {
        return Some(0);
    }
    for depth in 1.. {
        for position in std::mem::take(&mut layer) {
            grid.lay_out(&position, &mut owners);
            for (index, piece) in grid.pieces.iter().enumerate() {
                grid.stops(index, position[index], &owners, &mut stops);
                for &stop in &stops[1..] {
                    next.clone_from(&position);
                    next[index] = stop;
                    next[piece.peers.clone()].sort_unstable();
                    if seen.contains(&next) {
                        continue;
                    }
                    if grid.is_solved(&next) {
                        return Some(depth);
                    }
                    seen.insert(next.clone());
                    layer.push(next.clone());
                }
            }
        }
        if layer.is_empty() {
            break;
        }
    }
    None
}

impl Grid {
    fn new(board: &Board) -> (Self, Vec<u16>) {
        let stride = usize::from(board.width) + 2;
        let offset =
            |cell: slidegen::board::Cell| usize::from(cell.y) * stride + usize::from(cell.x);
        let spot = |cell| offset(cell) + stride + 1;
        let mut floor = vec![WALL; stride * (usize::from(board.height) + 2)];
        let mut gates = vec![false; floor.len()];
        board
            .cells()
            .filter(|cell| !board.blockers.contains(cell))
            .for_each(|cell| floor[spot(cell)] = FREE);
        board.gates.iter().for_each(|&cell| gates[spot(cell)] = true);

        let class = |piece: &slidegen::board::Piece| (piece.goal, piece.axis, piece.shape.clone());
        let mut sorted = board.pieces.clone();
        sorted.sort_by_key(|piece| (class(piece), piece.corner));
        let step = |way: Direction| {
            isize::from(way.offset().0) + isize::from(way.offset().1) * stride as isize
        };
        let pieces = sorted.iter().map(|piece| Piece {
            cells: piece.shape.cells().iter().map(|&cell| offset(cell)).collect(),
            steps: Direction::ALL
                .into_iter()
                .filter(|&way| piece.axis.allows(way))
                .map(step)
                .collect(),
            is_ruby: piece.is_ruby,
            goal: piece.goal.map(|goal| spot(goal) as u16),
            peers: sorted.partition_point(|it| class(it) < class(piece))
                ..sorted.partition_point(|it| class(it) <= class(piece)),
        });
        let start = sorted.iter().map(|piece| spot(piece.corner) as u16).collect();
        (Self { pieces: pieces.collect(), floor, gates, metric: board.metric }, start)
    }

    fn is_solved(&self, position: &[u16]) -> bool {
        self.pieces
            .iter()
            .zip(position)
            .all(|(piece, &corner)| piece.goal.is_none_or(|goal| goal == corner))
    }

    /// Marks each cell with its piece's index plus one.
    fn lay_out(&self, position: &[u16], owners: &mut Vec<u16>) {
        owners.clone_from(&self.floor);
        for (number, (piece, &corner)) in (1..).zip(self.pieces.iter().zip(position)) {
            piece.cells.iter().for_each(|cell| owners[usize::from(corner) + cell] = number);
        }
    }

    /// Fills `stops` with `from`, then every corner that one move of the piece can end on.
    fn stops(&self, index: usize, from: u16, owners: &[u16], stops: &mut Vec<u16>) {
        let piece = &self.pieces[index];
        let open = |cell: usize| {
            (owners[cell] == FREE || usize::from(owners[cell]) == index + 1)
                && (piece.is_ruby || !self.gates[cell])
        };
        let stepped = |corner: u16, step: isize| {
            let to = usize::from(corner).wrapping_add_signed(step);
            piece.cells.iter().all(|cell| open(to + cell)).then_some(to as u16)
        };
        stops.clear();
        stops.push(from);
        let mut done = 0;
        while let Some(&corner) =
            stops.get(done).filter(|_| done == 0 || self.metric == Metric::Drag)
        {
            for &step in &piece.steps {
                let mut at = corner;
                while let Some(to) = stepped(at, step)
                    .filter(|to| self.metric != Metric::Drag || !stops.contains(to))
                {
                    stops.push(to);
                    at = to;
                    if self.metric != Metric::Slide {
                        break;
                    }
                }
            }
            done += 1;
        }
    }
}
