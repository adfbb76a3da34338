//! The search that one would write first: breadth-first through every move, leaving among them,
//! with a grid of owners and a hash set of positions.

use std::collections::HashSet;

use slidegen::board::{Board, Cell, Direction, Metric, Piece};

/// Each piece's corner, unless it has left.
type Position = Vec<Option<Cell>>;

pub const MECHANICS: [&str; 7] =
    ["metric", "pieces", "blockers", "axes", "doors", "colours", "locks"];

const EMPTY: usize = usize::MAX;
const BLOCKER: usize = usize::MAX - 1;

/// The par, unless there is none or it takes more positions than this to find.
pub fn par(board: &Board, most_positions: usize) -> Option<u32> {
    let start: Position = board.pieces.iter().map(|piece| Some(piece.corner)).collect();
    let (mut layer, mut seen) = (vec![start.clone()], HashSet::from([start]));
    let mut depth = 0;
    while !layer.is_empty() {
        depth += 1;
        for position in std::mem::take(&mut layer) {
            let grid = Grid::new(board, &position);
            let left = position.iter().filter(|corner| corner.is_none()).count();
            for (index, piece) in board.pieces.iter().enumerate() {
                let Some(from) =
                    position[index].filter(|_| left >= piece.conditions.locked_until.into())
                else {
                    continue;
                };
                for to in grid.moves(index, from) {
                    if to.is_none() && left + 1 == board.coloured().count() {
                        return Some(depth);
                    }
                    let mut next = position.clone();
                    next[index] = to;
                    if seen.insert(next.clone()) {
                        layer.push(next);
                    }
                }
            }
            if seen.len() > most_positions {
                return None;
            }
        }
    }
    None
}

struct Grid<'a> {
    board: &'a Board,
    owners: Vec<usize>,
}

impl<'a> Grid<'a> {
    fn new(board: &'a Board, position: &Position) -> Self {
        let mut owners = vec![EMPTY; usize::from(board.width) * usize::from(board.height)];
        board.blockers.iter().for_each(|&cell| owners[index_of(board, cell)] = BLOCKER);
        for (index, corner) in position.iter().enumerate() {
            let cells = corner.iter().flat_map(|&corner| board.pieces[index].shape.at(corner));
            cells.for_each(|cell| owners[index_of(board, cell)] = index);
        }
        Self { board, owners }
    }

    fn is_free_for(&self, index: usize, cell: Cell) -> bool {
        let is_on_board = cell.x < self.board.width && cell.y < self.board.height;
        is_on_board && [EMPTY, index].contains(&self.owners[index_of(self.board, cell)])
    }

    /// Where one move takes a piece, with `None` for off the board.
    fn moves(&self, index: usize, from: Cell) -> Vec<Option<Cell>> {
        let piece = &self.board.pieces[index];
        let (mut found, mut open) = (vec![Some(from)], vec![(from, None)]);
        while let Some((corner, last)) = open.pop() {
            let may_turn = self.board.metric == Metric::Drag || last.is_none();
            let ways = Direction::ALL.into_iter().filter(|&way| piece.axis.allows(way));
            for way in ways.filter(|&way| may_turn || last == Some(way)) {
                let fits =
                    |&next: &Cell| piece.shape.at(next).all(|it| self.is_free_for(index, it));
                let next = corner.step(way).filter(fits);
                if !found.contains(&next)
                    && (next.is_some() || self.leaves(index, piece, corner, way))
                {
                    found.push(next);
                    open.extend(next.map(|next| (next, Some(way))));
                }
            }
        }
        found.split_off(1)
    }

    fn leaves(&self, index: usize, piece: &Piece, corner: Cell, way: Direction) -> bool {
        let own =
            self.board.doors.iter().filter(|door| Some(&door.colour) == piece.colour.as_ref());
        own.filter(|door| door.side.direction() == way).any(|door| {
            let is_at_door = |cell| door.cells().any(|it| it == cell);
            let has_a_clear_way = |cell| {
                let ahead = std::iter::successors(Some(cell), |it: &Cell| it.step(way));
                ahead.take_while(|&it| self.is_free_for(index, it)).any(is_at_door)
            };
            piece.shape.at(corner).any(is_at_door) && piece.shape.at(corner).all(has_a_clear_way)
        })
    }
}

fn index_of(board: &Board, cell: Cell) -> usize {
    usize::from(cell.y) * usize::from(board.width) + usize::from(cell.x)
}
