//! Move generation: lists the successors of positions, by the fast rules.
//!
//! Which pieces can move is unpredictable, and a mispredicted branch costs as much as the test. So
//! positions are expanded in batches, by loops with almost no branches.

use slidegen_levels::board::Metric;

use super::drag::Drags;
use super::first_steps::{BATCH, FirstSteps, MoveEnd};
use super::last_move::{LastMove, fold};
use super::placement::PlacementId;
use super::space::Space;
use crate::bits::Bits;
use crate::branchless_vec::BranchlessVec;

/// In place of an entry, for a successor that has been [replaced](Expander::replace).
const REPLACED: u8 = u8::MAX;

/// Lists the successors of a batch of positions, and holds them until the next.
pub(super) struct Expander<'a, const K: usize, const M: usize> {
    pub space: &'a Space<K, M>,
    /// The most positions for one call of [`Self::expand`]. Open boards get fewer, which bounds the
    /// scratch space.
    pub batch: usize,
    /// For each entry, the [`LastMove::skip_before`] of its moves.
    pub ranks: [u8; 256],
    first_steps: FirstSteps<M>,
    drags: Drags<M>,
    /// For each successor: its move, its key, and the entry that the piece then has.
    ends: BranchlessVec<MoveEnd<M>>,
    keys: BranchlessVec<Bits<K>>,
    entries: BranchlessVec<u8>,
    /// The indices of those whose piece passes a like one.
    passing: BranchlessVec<u32>,
    redundant: [u8; 4],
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
            ranks: std::array::from_fn(|entry| entry as u8),
            keys: BranchlessVec::new(),
            entries: BranchlessVec::new(),
            passing: BranchlessVec::new(),
            redundant: redundant_after(space),
        }
    }

    /// Every position one move from `key`, of those pieces that are `chosen`.
    pub fn neighbours(&mut self, key: Bits<K>, chosen: impl Fn(usize) -> u64) -> &[Bits<K>] {
        self.expand(&[key], &[LastMove::none(self.space.occupied(key))], chosen)
    }

    /// The successors of each of `keys`, less those that its last move makes redundant.
    /// `chosen(n)` says which of the entries `16 * n..16 * n + 16` may move, with a bit for each
    /// entry and direction.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn expand(
        &mut self,
        keys: &[Bits<K>],
        last_moves: &[LastMove<M>],
        chosen: impl Fn(usize) -> u64,
    ) -> &[Bits<K>] {
        let Self { space, first_steps, ends, drags, .. } = self;
        let metric = space.board.metric;
        match metric {
            Metric::Drag => first_steps.find::<K, false>(space, keys, last_moves, chosen),
            _ => first_steps.find::<K, true>(space, keys, last_moves, chosen),
        }
        ends.len = 0;
        match metric {
            Metric::Step => straight::<K, M, false>(space, first_steps, ends),
            Metric::Slide => straight::<K, M, true>(space, first_steps, ends),
            Metric::Drag => drags.follow(space, first_steps, keys.len(), ends),
        }
        let count = self.ends.len;
        (self.keys.len, self.entries.len) = (0, 0);
        let found = (self.keys.spare(count, Bits::ZERO), self.entries.spare(count, 0));
        make_keys(
            self.space,
            keys,
            &self.first_steps.lists,
            self.ends.as_slice(),
            found.0,
            found.1,
            &mut self.passing,
        );
        (self.keys.len, self.entries.len) = (count, count);
        self.successors()
    }

    /// Those of the last batch.
    pub fn successors(&self) -> &[Bits<K>] {
        self.keys.as_slice()
    }

    /// The move to the successor at `index`. Most successors are duplicates, and are never asked.
    #[inline(always)]
    pub fn last_move(&self, index: usize) -> LastMove<M> {
        let (MoveEnd { swept, placement, first_step }, entry) =
            (self.ends.items[index], self.entries.items[index]);
        if entry == REPLACED {
            return LastMove::none(self.space.occupied(self.keys.items[index]));
        }
        let body = self.space.placement(placement).body;
        LastMove {
            occupied: self.first_steps.parents[first_step.position()].occupied & !swept | body,
            vacated: fold(swept & !body),
            skip_before: self.ranks[usize::from(first_step.entry())],
            entry,
            redundant: self.redundant[first_step.way()],
            number: 0,
        }
    }

    /// Puts another position, to which no move led, in place of the successor at `index`.
    pub fn replace(&mut self, index: usize, key: Bits<K>) {
        if std::mem::replace(&mut self.keys.items[index], key) != key {
            self.entries.items[index] = REPLACED;
        }
    }

    /// The placements of a position of the last batch.
    #[inline(always)]
    pub fn placements(&self, position: usize) -> &[PlacementId] {
        &self.first_steps.lists[position * self.first_steps.stride + 1..][..self.space.pieces()]
    }

    /// For each successor of the last batch: its parent, the placement left and the one taken.
    #[inline(always)]
    pub fn moves(&self) -> impl Iterator<Item = (usize, PlacementId, PlacementId)> {
        let lists = &self.first_steps.lists[..];
        self.ends.as_slice().iter().map(move |&MoveEnd { first_step, placement, .. }| {
            (first_step.position(), lists[first_step.piece()], placement)
        })
    }
}

/// For each direction of a move, its [`LastMove::redundant`]. Undoing a move, or continuing it
/// where the metric allows that in one move, finds nothing new.
pub(super) fn redundant_after<const K: usize, const M: usize>(space: &Space<K, M>) -> [u8; 4] {
    match space.board.metric {
        Metric::Step => [0b0010, 0b0001, 0b1000, 0b0100],
        Metric::Slide => [0b0011, 0b0011, 0b1100, 0b1100],
        Metric::Drag => [0b1111; 4],
    }
}

/// Makes the key of each move's successor, and notes the entry that the piece has in it.
#[inline(never)]
fn make_keys<const K: usize, const M: usize>(
    space: &Space<K, M>,
    parents: &[Bits<K>],
    lists: &[PlacementId],
    ends: &[MoveEnd<M>],
    keys: &mut [Bits<K>],
    entries: &mut [u8],
    passing: &mut BranchlessVec<u32>,
) {
    // Whether a piece passes a like one is unpredictable, so those that do are put off.
    let (passing, mut count) = (passing.spare(ends.len(), 0), 0);
    for (index, ((key, entry), end)) in (0..).zip(keys.iter_mut().zip(&mut *entries).zip(ends)) {
        let MoveEnd { placement, first_step, .. } = *end;
        let (parent, is_sorted);
        (parent, *entry) = (parents[first_step.position()], first_step.entry());
        (*key, is_sorted) =
            space.put(parent, lists, first_step.piece(), (*entry).into(), placement);
        passing[count] = index;
        count += usize::from(!is_sorted);
    }
    for &index in &passing[..count] {
        let (index, MoveEnd { placement, first_step, .. }) = (index as usize, ends[index as usize]);
        let (parent, before) = (parents[first_step.position()], first_step.entry().into());
        (keys[index], entries[index]) =
            space.moved(parent, lists, first_step.piece(), before, placement);
    }
}

/// Follows each first step for one cell or, for a `SLIDE`, as far as it can go.
#[inline(never)]
fn straight<const K: usize, const M: usize, const SLIDE: bool>(
    space: &Space<K, M>,
    first_steps: &FirstSteps<M>,
    ends: &mut BranchlessVec<MoveEnd<M>>,
) {
    let (lists, firsts) = (&first_steps.lists[..], first_steps.found.as_slice());
    let longest = if SLIDE { usize::from(space.board.width.max(space.board.height)) } else { 1 };
    let (found, mut count) = (ends.spare(firsts.len() * longest, MoveEnd::BLANK), 0);
    for &first_step in firsts {
        let (last, from, way) = (
            &first_steps.parents[first_step.position()],
            lists[first_step.piece()],
            first_step.way(),
        );
        let mut swept = space.placement(from).body;
        let (others, vacated) = (last.occupied & !swept, last.vacated);
        let allowed = (first_step.entry() >= last.skip_before) | (first_step.entry() == last.entry);
        let mut placement = space.placement(from).next[way];
        let mut here = space.placement(placement);
        loop {
            swept |= here.body;
            found[count] = MoveEnd { swept, placement, first_step };
            count += usize::from(allowed | swept.intersects(vacated));
            placement = here.next[way];
            here = space.placement(placement);
            if !SLIDE || here.body.intersects(others) {
                break;
            }
        }
    }
    ends.len = count;
}
