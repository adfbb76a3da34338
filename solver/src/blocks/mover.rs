//! The fast rules: every position one move away.
//!
//! Most moves on a board do not touch each other, so a search meets each position once for every
//! order of the moves that lead to it. A [`Trail`] records the last move, and lets the next skip
//! whatever could as well have come first: a move from a lower place that crosses none of the cells
//! the last one swept. Nothing is lost. Among the shortest ways into a position, take the one whose
//! last move starts from the highest place; if it were skipped, swapping its last two moves would
//! give one that starts higher still.

use slidegen_levels::blocks::Metric;

use super::space::{PlaceId, Space, Unpacked};
use crate::bits::Bits;

/// The move that led to a position.
#[derive(Clone, Copy)]
pub(super) struct Trail<const M: usize> {
    swept: Bits<M>,
    pub from: PlaceId,
    /// The place reached, times 16, plus a bit for each direction in which moving on from there
    /// leads only where the last move could have gone.
    to: u32,
}

impl<const M: usize> Trail<M> {
    /// No move: nothing is skipped after it.
    pub const NONE: Self = Self { swept: Bits::ZERO, from: 0, to: 0 };
}

/// Scratch space for listing moves.
pub(super) struct Mover<'a, const K: usize, const M: usize> {
    space: &'a Space<K, M>,
    list: Unpacked,
    /// For a drag: the `drags` count at which each place was last looked at.
    seen: Vec<u64>,
    drags: u64,
    /// For a drag: the places reached, each with the cells swept on the way there.
    reached: Vec<(PlaceId, Bits<M>)>,
}

impl<'a, const K: usize, const M: usize> Mover<'a, K, M> {
    pub fn new(space: &'a Space<K, M>) -> Self {
        let (seen, reached) = match space.board.metric {
            Metric::Drag => (space.places.len(), space.board.area() + 2),
            _ => (0, 0),
        };
        Self {
            space,
            list: Space::<K, M>::blank(),
            seen: vec![0; seen],
            drags: 0,
            reached: vec![(0, Bits::ZERO); reached],
        }
    }

    /// Every position one move from `key`.
    pub fn neighbours(&mut self, key: Bits<K>) -> Vec<Bits<K>> {
        let mut found = Vec::with_capacity(32);
        self.expand(key, Trail::NONE, |_| true, |next, _| found.push(next));
        found
    }

    /// Emits the moves from `key` that are worth making after `last`, of the entries of its list
    /// (from 1) that are `chosen`.
    #[inline(always)]
    pub fn expand(
        &mut self,
        key: Bits<K>,
        last: Trail<M>,
        chosen: impl Fn(usize) -> bool,
        mut emit: impl FnMut(Bits<K>, Trail<M>),
    ) {
        let space = self.space;
        let occupied = space.unpack(key, &mut self.list);
        for first in (1..space.pieces() + 1).step_by(16) {
            // Four bits a piece, one for each open direction, gathered without a branch.
            let mut open = 0u64;
            let end = (first + 16).min(space.pieces() + 1);
            for (at, &from) in (first..end).zip(&self.list[first..end]).rev() {
                let place = &space.places[from as usize];
                let free = |way: usize| u32::from(!place.edges[way].meets(occupied)) << way;
                let awake = (from > last.from) | place.range.meets(last.swept);
                let wanted = if from == last.to >> 4 { !last.to } else { 15 * u32::from(awake) };
                let ways = (free(0) | free(1) | free(2) | free(3)) & wanted;
                open = open << 4 | u64::from(if chosen(at) { ways } else { 0 });
            }
            while open != 0 {
                let bit = open.trailing_zeros() as usize;
                let (at, way) = (first + bit / 4, bit % 4);
                open &= open - 1;
                match space.board.metric {
                    Metric::Step => self.step(key, at, way, &mut emit),
                    Metric::Slide => self.slide(key, at, way, occupied, last, &mut emit),
                    Metric::Drag => {
                        open &= !(15 << (bit - way));
                        self.drag(key, at, occupied, last, &mut emit);
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn step(&self, key: Bits<K>, at: usize, way: usize, emit: &mut impl FnMut(Bits<K>, Trail<M>)) {
        let from = self.list[at];
        let place = &self.space.places[from as usize];
        let to = place.next[way];
        let trail =
            Trail { swept: place.body | place.edges[way], from, to: to << 4 | 1 << (way ^ 1) };
        emit(self.space.moved(key, &self.list, at, to), trail);
    }

    #[inline(always)]
    fn slide(
        &self,
        key: Bits<K>,
        at: usize,
        way: usize,
        occupied: Bits<M>,
        last: Trail<M>,
        emit: &mut impl FnMut(Bits<K>, Trail<M>),
    ) {
        let from = self.list[at];
        let mut place = &self.space.places[from as usize];
        let others = occupied & !place.body;
        let mut swept = place.body;
        loop {
            swept |= place.edges[way];
            let to = place.next[way];
            if (from > last.from) | (from == last.to >> 4) | swept.meets(last.swept) {
                let trail = Trail { swept, from, to: to << 4 | 3 << (way & 2) };
                emit(self.space.moved(key, &self.list, at, to), trail);
            }
            place = &self.space.places[to as usize];
            if place.edges[way].meets(others) {
                return;
            }
        }
    }

    #[inline(always)]
    fn drag(
        &mut self,
        key: Bits<K>,
        at: usize,
        occupied: Bits<M>,
        last: Trail<M>,
        emit: &mut impl FnMut(Bits<K>, Trail<M>),
    ) {
        let (places, seen, reached) =
            (&self.space.places[..], &mut self.seen[..], &mut self.reached[..]);
        let from = self.list[at];
        let (mut here, mut swept) = (from, places[from as usize].body);
        let others = occupied & !swept;
        self.drags += 1;
        seen[from as usize] = self.drags;
        let (mut done, mut found) = (0, 0);
        loop {
            let place = &places[here as usize];
            for (&edge, &to) in place.edges.iter().zip(&place.next) {
                // A place that is blocked from one side is blocked from all, so it counts as seen.
                let fresh = std::mem::replace(&mut seen[to as usize], self.drags) != self.drags;
                reached[found] = (to, swept | edge);
                found += usize::from(fresh & !edge.meets(others));
            }
            if done == found {
                return;
            }
            (here, swept) = reached[done];
            done += 1;
            if (from > last.from) | swept.meets(last.swept) {
                emit(
                    self.space.moved(key, &self.list, at, here),
                    Trail { swept, from, to: here << 4 | 15 },
                );
            }
        }
    }
}
