//! The lower bound that guides A*.
//!
//! The ruby must take some route, and every piece on that route must move at least once. So no
//! solution is shorter than the least, over all sets of pieces, of the set's size plus the ruby's
//! moves with that set lifted off the board. Pieces that are off their own goal, or on another's,
//! are lifted from the outset, at the price of the moves that would put them right if they were
//! alone. Each piece's moves are counted once and in the board's own metric, so the bound holds in
//! all three.
//!
//! A* never needs the bound itself, only whether it fits in the moves that remain. That is a small
//! search over sets, each tried by a flood fill on a bitboard of the ruby's corners.

use slidegen_levels::board::{Cell, Metric};

use super::placement::PlacementId;
use super::space::{Placements, Space};
use crate::bits::Bits;

/// A set of pieces, each named by its entry in a position's list of placements.
pub(super) type EntrySet = Bits<4>;

/// The most sets to try for one position. On a crowded board there are too many, so the position is
/// then taken to be within the bound, which is always safe. A rough choice, with no recorded
/// measurement.
const MAX_SETS: u32 = 48;
const UNREACHED: u32 = 1 << 20;
/// One call of the heuristic can cost as much as many positions, so this much of its work counts as
/// one position against the limit. That is about half a microsecond.
pub(super) const WORK_PER_POSITION: u64 = 500;

pub(super) trait Heuristic {
    /// `None` if the position with these `placements` cannot be solved in `moves`. Otherwise the
    /// entries worth moving: after a move of any other, it cannot be solved in `moves - 1`.
    fn within(&mut self, placements: &[PlacementId], moves: u32) -> Option<EntrySet>;

    /// Roughly the nanoseconds that it has taken so far, reckoned without a clock.
    fn work(&self) -> u64;
}

/// The heuristic for `space`, whose goals must be in range.
pub(super) fn heuristic<const K: usize, const M: usize>(space: &Space<K, M>) -> Box<dyn Heuristic> {
    space.with_placements(narrowest)
}

#[inline(never)]
fn narrowest(space: &Placements) -> Box<dyn Heuristic> {
    match space.board.area().div_ceil(64) {
        1 => Box::new(RouteHeuristic::<1>::new(space)),
        2 => Box::new(RouteHeuristic::<2>::new(space)),
        3..=4 => Box::new(RouteHeuristic::<4>::new(space)),
        _ => Box::new(RouteHeuristic::<16>::new(space)),
    }
}

/// The bytes that the heuristic for `space` holds, at most.
pub(super) fn bytes<const K: usize, const M: usize>(space: &Space<K, M>) -> u64 {
    let words = space.board.area().div_ceil(64).next_power_of_two().pow(2).min(16);
    ((space.corners.len() + 2 * space.board.area()) * (words + 1) * 8) as u64
}

/// A piece that the ruby's route may have to cross.
#[derive(Clone, Copy)]
struct Obstacle<const R: usize> {
    entry: usize,
    /// The corners that the ruby cannot take while this piece stays.
    shadow: Bits<R>,
    /// 1, or 2 for a piece that must come back to its goal.
    price: u32,
}

struct RouteHeuristic<const R: usize> {
    metric: Metric,
    width: u32,
    ruby: usize,
    /// For each direction, the corners from which the ruby alone can step that way.
    exits: [Bits<R>; 4],
    /// The corners within each number of moves of the goal, for the ruby alone.
    near: Vec<Bits<R>>,
    /// For each placement, the corners that it keeps the ruby from. For one of the ruby's own, that
    /// corner.
    shadows: Vec<Bits<R>>,
    /// For each placement, its [`lone_moves`].
    lone_moves: Vec<u32>,
    /// For each entry of the list: whether it has a goal.
    has_goal: Vec<bool>,
    start: Bits<R>,
    obstacles: Vec<Obstacle<R>>,
    tries: u32,
    work: u64,
    /// The union of the sets that are within the bound; every piece, if one of them has moves to
    /// spare.
    useful: Option<EntrySet>,
}

impl<const R: usize> RouteHeuristic<R> {
    fn new(space: &Placements) -> Self {
        let board = space.board;
        let ruby = space
            .owners
            .iter()
            .position(|&piece| board.pieces[piece].is_ruby)
            .expect("there is a ruby");
        let own = space.ranges[space.owners[ruby]].clone();
        let bit = |id: PlacementId| Bits::<R>::bit(board.index(space.corners[id as usize]));
        let lone_moves = lone_moves(board.metric, space);

        let mut exits = [Bits::ZERO; 4];
        let mut denied = vec![Bits::ZERO; board.area()];
        let mut near =
            vec![
                Bits::ZERO;
                own.clone().map(|id| lone_moves[id as usize]).max().unwrap_or(0) as usize + 1
            ];
        for id in own.clone() {
            for (exit, _) in exits.iter_mut().zip((space.next)(id)).filter(|(_, to)| *to != 0) {
                *exit |= bit(id);
            }
            for cell in board.ruby().shape.at(space.corners[id as usize]) {
                denied[board.index(cell)] |= bit(id);
            }
            near[lone_moves[id as usize] as usize..]
                .iter_mut()
                .for_each(|corners| *corners |= bit(id));
        }
        let mut shadows = vec![Bits::ZERO; space.corners.len()];
        for (piece, ids) in space.classes() {
            for id in ids {
                let cells = board.pieces[piece].shape.at(space.corners[id as usize]);
                let shadow = cells.fold(Bits::ZERO, |all, cell| all | denied[board.index(cell)]);
                shadows[id as usize] = if own.contains(&id) { bit(id) } else { shadow };
            }
        }
        Self {
            metric: board.metric,
            width: board.width.into(),
            ruby,
            exits,
            near,
            shadows,
            lone_moves,
            has_goal: space
                .owners
                .iter()
                .map(|&piece| board.pieces[piece].goal.is_some())
                .collect(),
            start: Bits::ZERO,
            obstacles: Vec::new(),
            tries: 0,
            work: 0,
            useful: None,
        }
    }

    #[inline(always)]
    fn near(&self, moves: u32) -> Bits<R> {
        self.near[(moves as usize).min(self.near.len() - 1)]
    }

    #[inline(always)]
    fn vertical(&self, from: Bits<R>) -> Bits<R> {
        (from & self.exits[0]).shifted_down(self.width)
            | (from & self.exits[1]).shifted_up(self.width)
    }

    #[inline(always)]
    fn horizontal(&self, from: Bits<R>) -> Bits<R> {
        (from & self.exits[2]).shifted_down(1) | (from & self.exits[3]).shifted_up(1)
    }

    /// The corners that one move from `from` reaches, or bumps into.
    #[inline(always)]
    fn one_move(&self, from: Bits<R>, fits: Bits<R>) -> Bits<R> {
        let both = |corners| self.vertical(corners) | self.horizontal(corners);
        match self.metric {
            Metric::Step => from | both(from),
            Metric::Slide => {
                flood(from, fits, |it| self.vertical(it))
                    | flood(from, fits, |it| self.horizontal(it))
            }
            Metric::Drag => flood(from, fits, both),
        }
    }

    /// Tries the set `lifted` with `moves` left, then each larger set that holds none of `barred`.
    fn try_set(&mut self, lifted: EntrySet, mut barred: EntrySet, moves: u32) {
        self.tries += 1;
        if self.tries > MAX_SETS {
            self.useful = Some(!EntrySet::ZERO);
            return;
        }
        let standing = self.obstacles.iter().filter(|it| !has(lifted, it.entry));
        let fits = !standing.fold(Bits::ZERO, |all, it| all | it.shadow);
        // Lifting another piece costs a move, so running into one matters only if a move is left. A
        // slide or a drag may go on past that piece within the same move.
        let reserve = u32::from(self.metric == Metric::Step);
        let (mut reached, mut bumped, mut left) = (self.start, Bits::ZERO, moves);
        while left > 0 && !reached.intersects(self.near[0]) {
            left -= 1;
            let touched = self.one_move(reached, fits);
            if left > 0 {
                bumped |= touched & self.near(left - reserve);
            }
            let next = touched & fits & self.near(left);
            if std::mem::replace(&mut reached, next) == next {
                break;
            }
        }
        if reached.intersects(self.near[0]) {
            let entries = if left > 0 { !EntrySet::ZERO } else { lifted };
            self.useful = Some(self.useful.unwrap_or(EntrySet::ZERO) | entries);
        }
        for index in 0..self.obstacles.len() {
            let Obstacle { entry, shadow, price } = self.obstacles[index];
            if shadow.intersects(bumped) && !has(barred, entry) && price < moves {
                if self.useful == Some(!EntrySet::ZERO) {
                    return;
                }
                barred |= EntrySet::bit(entry);
                self.try_set(lifted | EntrySet::bit(entry), barred, moves - price);
            }
        }
    }
}

impl<const R: usize> Heuristic for RouteHeuristic<R> {
    fn within(&mut self, placements: &[PlacementId], moves: u32) -> Option<EntrySet> {
        let (mut lifted, mut lone_moves) = (EntrySet::bit(self.ruby), 0);
        self.obstacles.clear();
        for (index, &placement) in
            placements.iter().enumerate().filter(|&(index, _)| index != self.ruby)
        {
            let (entry, shadow) = (index, self.shadows[placement as usize]);
            match self.lone_moves[placement as usize] {
                0 => self.obstacles.push(Obstacle {
                    entry,
                    shadow,
                    price: 1 + u32::from(self.has_goal[index]),
                }),
                moves => (lifted, lone_moves) = (lifted | EntrySet::bit(entry), lone_moves + moves),
            }
        }
        let ruby = placements[self.ruby] as usize;
        let moves =
            moves.checked_sub(lone_moves).filter(|&moves| moves >= self.lone_moves[ruby])?;
        (self.start, self.tries, self.useful) = (self.shadows[ruby], 0, None);
        self.try_set(lifted, lifted, moves);
        self.work += u64::from(self.tries) * ((self.obstacles.len() + 40) * R) as u64;
        self.useful
    }

    fn work(&self) -> u64 {
        self.work
    }
}

#[inline(always)]
pub(super) fn has(entries: EntrySet, entry: usize) -> bool {
    entries.0[entry / 64 % 4] >> (entry % 64) & 1 != 0
}

/// All that repeated steps through `fits` reach from `from`, with the corners that stop them.
#[inline(always)]
fn flood<const R: usize>(
    from: Bits<R>,
    fits: Bits<R>,
    step: impl Fn(Bits<R>) -> Bits<R>,
) -> Bits<R> {
    let mut inside = from;
    loop {
        let touched = inside | step(inside);
        if std::mem::replace(&mut inside, touched & fits) == touched & fits {
            return touched;
        }
    }
}

/// For each placement, the moves that a piece alone on the board needs to reach its goal or, if it
/// has none, to get off every goal. It is 0 for a piece that never can: the search then ends by
/// running out of positions.
pub(super) fn lone_moves(metric: Metric, space: &Placements) -> Vec<u32> {
    let board = space.board;
    let mut reserved = vec![false; board.area()];
    for piece in &board.pieces {
        piece
            .goal
            .iter()
            .flat_map(|&goal| piece.shape.at(goal))
            .for_each(|cell| reserved[board.index(cell)] = true);
    }
    let mut lone_moves = vec![UNREACHED; space.corners.len()];
    for (piece, ids) in space.classes() {
        let piece = &board.pieces[piece];
        let clear = |corner: Cell| piece.shape.at(corner).all(|cell| !reserved[board.index(cell)]);
        let right = |corner: Cell| piece.goal.map_or_else(|| clear(corner), |goal| goal == corner);
        let mut queue: Vec<PlacementId> =
            ids.clone().filter(|&id| right(space.corners[id as usize])).collect();
        if queue.is_empty() {
            queue.extend(ids);
        }
        queue.iter().for_each(|&id| lone_moves[id as usize] = 0);
        let longest = if metric == Metric::Step { 1 } else { usize::MAX };
        let mut index = 0;
        while let Some(&id) = queue.get(index) {
            let moves = if metric == Metric::Drag { 1 } else { lone_moves[id as usize] + 1 };
            for next in (0..4).flat_map(|way| space.line(id, way).take(longest)) {
                if lone_moves[next as usize] == UNREACHED {
                    lone_moves[next as usize] = moves;
                    queue.push(next);
                }
            }
            index += 1;
        }
    }
    lone_moves
}
