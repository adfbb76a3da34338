//! Listing drags, which are flood fills of one piece's placements.
//!
//! One fill is a short chain of dependent loads and unpredictable branches. So the fills of a whole
//! batch of positions advance together, one step in each wave, through branchless loops. Each loop
//! either maps or filters. Doing both in one is half as fast on processors where loads may not
//! overtake stores, as on many virtual machines.

use super::first_steps::{BATCH, FirstSteps, MoveEnd, Parent};
use super::space::Space;
use crate::branchless_vec::BranchlessVec;

/// A piece at some point of a drag.
#[derive(Clone, Copy)]
struct Visit<const M: usize> {
    end: MoveEnd<M>,
    /// A bit for each direction in which the drag can go on.
    onward: u32,
}

impl<const M: usize> Visit<M> {
    const BLANK: Self = Self { end: MoveEnd::BLANK, onward: 0 };

    /// The visit one step on from `end`.
    #[inline(always)]
    fn past<const K: usize>(
        mut end: MoveEnd<M>,
        way: usize,
        space: &Space<K, M>,
        parents: &[Parent<M>; BATCH],
    ) -> Self {
        end.placement = space.placement(end.placement).next[way];
        let placement = space.placement(end.placement);
        end.swept |= placement.body;
        let others = parents[end.first_step.position()].occupied & !end.swept;
        let not_back = [0b1101, 0b1110, 0b0111, 0b1011][way];
        Self { end, onward: placement.open(others) & not_back }
    }
}

/// For each set of directions: its members, padded to four, and their number.
const DIRECTIONS_IN_MASK: [([u32; 4], usize); 16] = {
    let mut table = [([0; 4], 0); 16];
    let mut index = 0;
    while index < 64 {
        let (set, way) = (index / 4, index % 4);
        if set >> way & 1 != 0 {
            let count = table[set].1;
            table[set].0[count] = way as u32;
            table[set].1 += 1;
        }
        index += 1;
    }
    table
};

pub(super) struct Drags<const M: usize> {
    /// The steps of the next wave, each a visit's index times four plus a direction.
    steps: BranchlessVec<u32>,
    visits: BranchlessVec<Visit<M>>,
    /// `span` words for each piece of each position, marking the placements that it has reached.
    seen: Vec<u64>,
    span: usize,
}

impl<const M: usize> Drags<M> {
    pub fn new<const K: usize>(space: &Space<K, M>) -> Self {
        let most_placements =
            space.ranges.iter().map(|placements| placements.len()).max().unwrap_or(1);
        Self {
            steps: BranchlessVec::new(),
            visits: BranchlessVec::new(),
            seen: Vec::new(),
            span: most_placements.div_ceil(64).next_power_of_two(),
        }
    }

    /// Adds to `ends` the drags that begin with `first_steps`, less the redundant ones.
    pub fn follow<const K: usize>(
        &mut self,
        space: &Space<K, M>,
        first_steps: &FirstSteps<M>,
        positions: usize,
        ends: &mut BranchlessVec<MoveEnd<M>>,
    ) {
        self.seen.clear();
        self.seen.resize(positions * first_steps.stride * self.span, 0);
        self.visits.len = 0;
        self.begin(space, first_steps);
        let mut filtered = 0;
        while filtered < self.visits.len {
            self.filter(
                &first_steps.parents,
                std::mem::replace(&mut filtered, self.visits.len),
                ends,
            );
            self.advance(space, &first_steps.parents);
        }
    }

    /// Starts a visit for each first step.
    #[inline(never)]
    fn begin<const K: usize>(&mut self, space: &Space<K, M>, first_steps: &FirstSteps<M>) {
        let (firsts, lists) = (first_steps.found.as_slice(), &first_steps.lists[..]);
        for (visit, &first_step) in
            self.visits.spare(firsts.len(), Visit::BLANK).iter_mut().zip(firsts)
        {
            let placement = lists[first_step.piece()];
            *visit = Visit::past(
                MoveEnd { swept: space.placement(placement).body, placement, first_step },
                first_step.way(),
                space,
                &first_steps.parents,
            );
        }
        self.visits.len = firsts.len();
    }

    /// Adds a visit for each step of the next wave.
    #[inline(never)]
    fn advance<const K: usize>(&mut self, space: &Space<K, M>, parents: &[Parent<M>; BATCH]) {
        let steps = self.steps.as_slice();
        self.visits.spare(steps.len(), Visit::BLANK);
        let (earlier, new) = self.visits.items.split_at_mut(self.visits.len);
        for (visit, &step) in new.iter_mut().zip(steps) {
            *visit = Visit::past(earlier[step as usize / 4].end, step as usize % 4, space, parents);
        }
        self.visits.len += steps.len();
    }

    /// Keeps the visits from `first` on that reach a new placement. Each adds a move to `ends`,
    /// unless partial-order reduction skips it, and its onward steps to the next wave.
    #[inline(never)]
    fn filter(
        &mut self,
        parents: &[Parent<M>; BATCH],
        first: usize,
        ends: &mut BranchlessVec<MoveEnd<M>>,
    ) {
        let visits = &self.visits.as_slice()[first..];
        self.steps.len = 0;
        let (steps, found) =
            (self.steps.spare(4 * visits.len(), 0), ends.spare(visits.len(), MoveEnd::BLANK));
        let (seen, span) = (&mut self.seen[..], self.span);
        let (mut stepped, mut ended) = (0, 0);
        for (index, &Visit { end, onward }) in (first as u32..).zip(visits) {
            let (piece, last) = (end.first_step.piece(), &parents[end.first_step.position()]);
            let wanted =
                (end.first_step.entry() >= last.skip_before) | end.swept.intersects(last.vacated);
            // A class's placements have consecutive numbers, so their low bits tell them apart.
            let word = &mut seen[piece * span + ((end.placement as usize / 64) & (span - 1))];
            let bit = 1 << (end.placement % 64);
            // Only a first step leads back to the start, and none is visited twice.
            let fresh = *word & bit == 0;
            let (ways, count) = DIRECTIONS_IN_MASK[onward as usize % 16];
            *word |= bit;
            found[ended] = end;
            steps[stepped..stepped + 4].copy_from_slice(&ways.map(|way| index * 4 + way));
            ended += usize::from(fresh & wanted);
            stepped += count * usize::from(fresh);
        }
        self.steps.len = stepped;
        ends.len += ended;
    }
}
