//! Proving that a board has no dead end, where it has too many positions to explore.
//!
//! From any position, sending pieces up and left for as long as any can go ends in a *settled* one.
//! Those are few, since each piece then lies in a corner or against others: thousands, where four
//! robots on 16×16 have hundreds of millions of positions. If every settled position can be won,
//! so can every position. Nor need each be solved: it is enough to wander from it to one that was.

use rustc_hash::FxHashSet;
use slidegen_levels::board::{Axis, Direction, Edge, Layout, Motion};

use super::bound::{Bound, UNREACHABLE, rook_moves};
use super::floor::Corner;
use super::position::Position;
use super::search::{Scope, Search};
use super::space::Space;
use crate::{Limits, Stop};

const SETTLING_WAYS: [usize; 2] = [Direction::Up as usize, Direction::Left as usize];

/// More pieces have too many settled positions. It is as many as a `Position<2>` holds.
const MOST_PIECES: usize = 8;

/// How often a walk settles before it gives way to a search.
const WALK_LENGTH: usize = 300;

/// Whether it is proven that the player can never get stuck. It tries only where one-cell pieces
/// slide singly on plain ice, with no hole or open edge. `layout` must be valid but for its ids.
pub fn proves_no_dead_end(layout: &Layout, limits: &Limits, stop: Stop) -> bool {
    let is_plain = (layout.motion, layout.edge) == (Motion::Single, Edge::Wall)
        && layout.holes.is_empty()
        && !layout.has_ground()
        && (1..=MOST_PIECES).contains(&layout.pieces.len())
        && layout.pieces.iter().all(|piece| piece.is_single() && piece.axis == Axis::Both);
    let space = Space::new(layout);
    let Some(bound) = Bound::new(&space, layout).filter(|_| is_plain) else { return false };
    let runs = &space.classes[0].runs;
    let regions =
        space.pieces.iter().map(|piece| rook_moves(&space, runs, [piece.start].into_iter()));
    let mut proof = Proof {
        space: &space,
        bound,
        regions: regions.collect(),
        limits: *limits,
        stop,
        winnable: FxHashSet::default(),
        work: 0,
    };
    proof.covers(Position::of([]), 0, 0)
}

struct Proof<'a> {
    space: &'a Space,
    bound: Bound,
    /// For each piece, a rook's moves to each corner, which tell where it can never be.
    regions: Vec<Vec<u16>>,
    limits: Limits,
    stop: Stop<'a>,
    /// The keys of the settled positions that can be won.
    winnable: FxHashSet<[u64; 2]>,
    work: u64,
}

impl Proof<'_> {
    /// Whether every settled position can be won that has the pieces whose bits are in `placed` as
    /// `at` does, and the others on corners from `first` on. In reading order, whatever a piece
    /// lies against comes before it.
    fn covers(&mut self, at: Position<2>, placed: u32, first: Corner) -> bool {
        let space = self.space;
        if placed.count_ones() as usize == space.pieces.len() {
            return self.can_be_won(space.sorted(at));
        }
        self.work += 10;
        for (corner, runs) in (0..).zip(&space.classes[0].runs).skip(first.into()) {
            let is_held =
                |way: usize| runs.length[way] == 0 || at.contains(&space.moved(corner, way, 1));
            if !SETTLING_WAYS.into_iter().all(is_held) {
                continue;
            }
            let mut last_class = None;
            for (index, piece) in
                space.pieces.iter().enumerate().filter(|it| placed >> it.0 & 1 == 0)
            {
                // Of like pieces in one region, it makes no difference which is placed.
                if self.regions[index][usize::from(corner)] != UNREACHABLE
                    && last_class.replace(piece.class) != Some(piece.class)
                {
                    let mut next = at;
                    next[index] = corner;
                    if !self.covers(next, placed | 1 << index, corner + 1) {
                        return false;
                    }
                }
            }
        }
        self.may_go_on()
    }

    fn can_be_won(&mut self, mut at: Position<2>) -> bool {
        let mut walk = Vec::new();
        while !self.winnable.contains(&at.key().0) {
            walk.push(at.key().0);
            if walk.len() == WALK_LENGTH {
                let (scope, mut watch) = (Scope::new(self.limits), |_| !(self.stop)());
                let mut search = Search::new(self.space, &self.bound, scope, &mut watch);
                let is_solved = search.run(at).solved().is_some();
                self.work += search.len() as u64;
                if !is_solved {
                    return false;
                }
                break;
            }
            for _ in 0..1 + walk.len() % 8 {
                at = self.step(at, &[0, 1, 2, 3]).unwrap_or(at);
            }
            while let Some(next) = self.step(at, &SETTLING_WAYS) {
                at = next;
            }
        }
        self.winnable.extend(walk);
        self.may_go_on()
    }

    fn may_go_on(&self) -> bool {
        self.limits.check(self.work).is_ok() && !(self.stop)()
    }

    /// Where some move in one of these `ways` leads. The choice is arbitrary, and varies.
    fn step(&mut self, at: Position<2>, ways: &[usize]) -> Option<Position<2>> {
        self.work += 1;
        let rank = |next: &Position<2>| {
            (next.key().hash() ^ self.work).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let mut chosen: Option<Position<2>> = None;
        self.space.each_move(&at, |slide, next| {
            if ways.contains(&slide.way) && chosen.is_none_or(|it| rank(&next) < rank(&it)) {
                chosen = Some(next);
            }
        });
        chosen
    }
}
