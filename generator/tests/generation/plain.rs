//! Judging a level by the plainest of searches, sharing nothing with the generator or the solver.

use std::collections::{HashSet, VecDeque};

use slidegen_levels::board::{
    Board, Cell, Direction, Layout, Metric, Move, Piece, PieceKind, Symmetry,
};

/// Each piece's corner.
type Position = Vec<Cell>;

/// A position in which like pieces are interchangeable: each is known by the first of its kind.
fn key(board: &Board, position: &Position) -> Vec<(usize, Cell)> {
    let kind = |piece: &Piece| {
        let is_like = |it: &Piece| {
            (it.kind(), it.axis, &it.shape, it.goal)
                == (piece.kind(), piece.axis, &piece.shape, piece.goal)
        };
        board.pieces.iter().position(is_like).unwrap()
    };
    let mut key: Vec<_> = board.pieces.iter().map(kind).zip(position.iter().copied()).collect();
    key.sort();
    key
}

/// The positions that are one move away.
fn neighbours(board: &Board, position: &Position) -> Vec<Position> {
    let mut owners = vec![None; board.area()];
    board.blockers.iter().for_each(|&cell| owners[board.index(cell)] = Some(usize::MAX));
    for (index, piece) in board.pieces.iter().enumerate() {
        piece.shape.at(position[index]).for_each(|cell| owners[board.index(cell)] = Some(index));
    }
    let mut found = Vec::new();
    for (index, piece) in board.pieces.iter().enumerate() {
        let is_free = |cell| {
            board.contains(cell)
                && owners[board.index(cell)].is_none_or(|it| it == index)
                && (piece.is_ruby || !board.gates.contains(&cell))
        };
        let mut reached: Vec<(Cell, Vec<Direction>)> = vec![(position[index], Vec::new())];
        let mut next = 0;
        while let Some((from, path)) = reached.get(next).cloned() {
            next += 1;
            for way in "UDLR".chars().filter_map(Direction::from_letter) {
                if let Some(corner) = from.step(way).filter(|_| piece.axis.allows(way))
                    && piece.shape.at(corner).all(is_free)
                    && reached.iter().all(|(seen, _)| *seen != corner)
                    && let path = [&path[..], &[way]].concat()
                    && board.metric.is_one_move(&path)
                {
                    reached.push((corner, path));
                    found.push([&position[..index], &[corner], &position[index + 1..]].concat());
                }
            }
        }
    }
    found
}

fn start(board: &Board) -> Position {
    board.pieces.iter().map(|piece| piece.corner).collect()
}

/// Every position that can be reached, nearest first, with its distance.
fn walk(board: &Board) -> impl Iterator<Item = (u32, Position)> {
    let mut seen = HashSet::from([key(board, &start(board))]);
    let mut open = VecDeque::from([(0, start(board))]);
    std::iter::from_fn(move || {
        let (depth, position) = open.pop_front()?;
        let new = neighbours(board, &position).into_iter().filter(|it| seen.insert(key(board, it)));
        open.extend(new.map(|next| (depth + 1, next)));
        Some((depth, position))
    })
}

pub fn par(board: &Board) -> Option<u32> {
    let is_home = |(piece, &corner): (&Piece, &Cell)| piece.goal.is_none_or(|goal| goal == corner);
    let solved = walk(board).find(|(_, position)| board.pieces.iter().zip(position).all(is_home));
    solved.map(|(depth, _)| depth)
}

/// Whether some piece can never move.
pub fn has_frozen(board: &Board) -> bool {
    // A piece's first move leaves none of its kind on its first place.
    let mut unmoved = key(board, &start(board));
    !walk(board).any(|(_, position)| {
        let now = key(board, &position);
        unmoved.retain(|piece| now.contains(piece));
        unmoved.is_empty()
    })
}

/// Whether some piece neither moves in `solution` nor adds to its length.
pub fn has_spare(board: &Board, solution: &[Move]) -> bool {
    let mut idle =
        board.pieces.iter().filter(|piece| solution.iter().all(|it| it.piece != piece.id));
    idle.any(|piece| {
        let mut layout = board.clone().into_layout();
        layout.pieces.retain(|other| other.id != piece.id);
        par(&Board::new(layout).unwrap()) == Some(solution.len() as u32)
    })
}

/// Whether par stays as it is when `change` is made.
fn is_the_same_after(board: &Board, change: impl FnOnce(&mut Layout)) -> bool {
    let mut layout = board.clone().into_layout();
    change(&mut layout);
    Board::new(layout).is_ok_and(|changed| par(&changed) == par(board))
}

/// Whether some opal might as well be blockers.
pub fn has_spare_opal(board: &Board) -> bool {
    let mut opals =
        (0..board.pieces.len()).filter(|&it| board.pieces[it].kind() == PieceKind::Opal);
    opals.any(|index| {
        is_the_same_after(board, |layout| {
            layout.blockers.extend(layout.pieces.remove(index).cells())
        })
    })
}

pub fn has_spare_gates(board: &Board) -> bool {
    !board.gates.is_empty() && is_the_same_after(board, |layout| layout.gates.clear())
}

pub fn has_spare_goal(board: &Board) -> bool {
    let has_goal =
        |&index: &usize| board.pieces[index].goal.is_some() && !board.pieces[index].is_ruby;
    (0..board.pieces.len())
        .filter(has_goal)
        .any(|index| is_the_same_after(board, |layout| layout.pieces[index].goal = None))
}

/// Whether some group of touching blockers adds nothing to par.
pub fn has_spare_blockers(board: &Board) -> bool {
    board.blockers.iter().any(|&first| {
        let mut group = vec![first];
        while let Some(next) = group
            .iter()
            .flat_map(|cell| cell.neighbours())
            .find(|it| board.blockers.contains(it) && !group.contains(it))
        {
            group.push(next);
        }
        is_the_same_after(board, |layout| layout.blockers.retain(|it| !group.contains(it)))
    })
}

/// Whether blockers cut some open cell off from the ruby.
pub fn has_walled_off(board: &Board) -> bool {
    let is_open = |cell: &Cell| board.contains(*cell) && !board.blockers.contains(cell);
    let mut open = vec![board.ruby().first_cell()];
    let mut seen: HashSet<Cell> = open.iter().copied().collect();
    while let Some(cell) = open.pop() {
        open.extend(cell.neighbours().filter(|next| is_open(next) && seen.insert(*next)));
    }
    seen.len() < board.cells().filter(is_open).count()
}

/// What the position is called under every mirror and turn.
pub fn name(board: &Board) -> String {
    let board = board.clone().with_metric(Metric::Step);
    Symmetry::all().map(|symmetry| board.seen_through(symmetry).id()).min().unwrap()
}

/// The names of all the positions that can be reached.
pub fn reachable(board: &Board) -> HashSet<String> {
    let name_of = |(_, position): (u32, Position)| {
        let mut layout = board.clone().into_layout();
        layout.pieces.iter_mut().zip(position).for_each(|(piece, corner)| piece.corner = corner);
        name(&Board::new(layout).unwrap())
    };
    walk(board).map(name_of).collect()
}

/// The names of the positions along `solution`, the start among them.
pub fn trodden(board: &Board, solution: &[Move]) -> HashSet<String> {
    (0..=solution.len()).map(|moves| name(&board.after(&solution[..moves]).unwrap())).collect()
}
