//! Move generation: lists the successors of positions, by the fast rules.
//!
//! Which pieces can move is unpredictable, and a mispredicted branch costs as much as the test. So
//! positions are expanded in batches, by loops with almost no branches.

use slidegen_levels::blocks::Metric;

use super::drag::Drags;
use super::first_steps::{BATCH, FirstSteps, MoveEnd};
use super::last_move::{LastMove, Successor};
use super::space::Space;
use crate::bits::Bits;
use crate::branchless_vec::BranchlessVec;

/// Scratch space for listing moves.
pub(super) struct Expander<'a, const K: usize, const M: usize> {
    space: &'a Space<K, M>,
    /// The most positions for one call of [`Self::expand`]. Open boards get fewer, which bounds the
    /// scratch space.
    pub batch: usize,
    first_steps: FirstSteps,
    ends: BranchlessVec<MoveEnd<M>>,
    drags: Drags<M>,
}

impl<'a, const K: usize, const M: usize> Expander<'a, K, M> {
    pub fn new(space: &'a Space<K, M>) -> Self {
        let board = &space.board;
        let most_moves = space.ranges.iter().map(|placements| match board.metric {
            Metric::Step => 4,
            Metric::Slide => placements.len().min(usize::from(board.width + board.height)),
            Metric::Drag => placements.len(),
        });
        // Caps the words of successors in a batch. 24,000 is a rough choice, about a cache's worth.
        let batch = (24_000 / (most_moves.sum::<usize>() * (K + M))).clamp(1, BATCH);
        Self {
            space,
            batch,
            first_steps: FirstSteps::new(space.pieces()),
            ends: BranchlessVec::new(),
            drags: Drags::new(space),
        }
    }

    /// Fills `out` with every position one move from `key`, of those pieces that are `chosen`.
    pub fn neighbours(
        &mut self,
        key: Bits<K>,
        chosen: impl Fn(usize) -> u64,
        out: &mut BranchlessVec<Successor<K, M>>,
    ) {
        out.len = 0;
        self.expand(&[key], &[LastMove::none(self.space.occupied(key))], chosen, out);
    }

    /// Adds to `out` the successors of each of `keys`, less those that its last move makes
    /// redundant. `chosen(n)` says which of the entries `16 * n..16 * n + 16` may move, with a bit
    /// for each entry and direction.
    #[inline(always)]
    pub fn expand(
        &mut self,
        keys: &[Bits<K>],
        last_moves: &[LastMove<M>],
        chosen: impl Fn(usize) -> u64,
        out: &mut BranchlessVec<Successor<K, M>>,
    ) {
        let Self { space, first_steps, ends, drags, .. } = self;
        let metric = space.board.metric;
        match metric {
            Metric::Drag => first_steps.find::<K, M, false>(space, keys, last_moves, chosen),
            _ => first_steps.find::<K, M, true>(space, keys, last_moves, chosen),
        }
        ends.len = 0;
        match metric {
            Metric::Step => straight::<K, M, false>(space, first_steps, last_moves, ends),
            Metric::Slide => straight::<K, M, true>(space, first_steps, last_moves, ends),
            Metric::Drag => drags.follow(space, first_steps, last_moves, ends),
        }
        self.finish(keys, last_moves, out);
    }

    /// Builds the successor for each move that was found.
    #[inline(never)]
    fn finish(
        &self,
        keys: &[Bits<K>],
        last_moves: &[LastMove<M>],
        out: &mut BranchlessVec<Successor<K, M>>,
    ) {
        let (space, ends, lists) = (self.space, self.ends.as_slice(), &self.first_steps.lists[..]);
        let (stride, last_moves) = (self.first_steps.stride, &last_moves[..keys.len()]);
        // Undoing a move, or continuing it where the metric allows that in one move, finds nothing
        // new.
        let redundant = match space.board.metric {
            Metric::Step => [0b0010, 0b0001, 0b1000, 0b0100],
            Metric::Slide => [0b0011, 0b0011, 0b1100, 0b1100],
            Metric::Drag => [0b1111; 4],
        };
        for (found, &MoveEnd { swept, placement, first_step }) in
            out.spare(ends.len(), (keys[0], last_moves[0])).iter_mut().zip(ends)
        {
            let (position, piece) = (first_step.position(), first_step.piece());
            let entry = piece - position * stride - 1;
            let occupied = last_moves[position].occupied & !swept | space.placement(placement).body;
            found.1 = LastMove {
                occupied,
                swept,
                from: lists[piece],
                before: entry as u8,
                after: 0,
                redundant: redundant[first_step.way()],
            };
            (found.0, found.1.after) = space.moved(keys[position], lists, piece, entry, placement);
        }
        out.len += ends.len();
    }
}

/// Follows each first step for one cell or, for a `SLIDE`, as far as it can go.
#[inline(never)]
fn straight<const K: usize, const M: usize, const SLIDE: bool>(
    space: &Space<K, M>,
    first_steps: &FirstSteps,
    last_moves: &[LastMove<M>],
    ends: &mut BranchlessVec<MoveEnd<M>>,
) {
    let (lists, firsts) = (&first_steps.lists[..], first_steps.found.as_slice());
    let longest = if SLIDE { usize::from(space.board.width.max(space.board.height)) } else { 1 };
    let (found, mut count) = (ends.spare(firsts.len() * longest, MoveEnd::BLANK), 0);
    for &first_step in firsts {
        let (last, from, way) =
            (&last_moves[first_step.position()], lists[first_step.piece()], first_step.way());
        let mut swept = space.placement(from).body;
        let (others, last_swept) = (last.occupied & !swept, last.swept);
        // The piece that moved last must be allowed to move again. It overlaps the cells that it
        // swept, which allows it, unless it covers no contested cell at all.
        let allowed = (from > last.from) | swept.is_zero();
        let mut placement = space.placement(from).next[way];
        let mut here = space.placement(placement);
        loop {
            swept |= here.body;
            found[count] = MoveEnd { swept, placement, first_step };
            count += usize::from(allowed | swept.intersects(last_swept));
            placement = here.next[way];
            here = space.placement(placement);
            if !SLIDE || here.body.intersects(others) {
                break;
            }
        }
    }
    ends.len = count;
}
