//! One step of a breadth-first search over lanes.
//!
//! Whether a lane has a move, and whether that leads to a new position, cannot be predicted. So a
//! whole layer goes through each of those questions in turn, and no loop branches on the answer.
//!
//! Two moves that keep out of each other's way lead to one position in either order. So after a move,
//! those of earlier lanes that it does not cross are *asleep*, which saves about half of all moves. The
//! ruby's lane counts as the last, since the widest layers come of its first move back from the goal.

use super::grid::LaneId;
use super::table::Table;
use crate::branchless_vec::BranchlessVec;

/// The lanes of one direction that a [`Position`] has room for: two vectors' worth.
const ROOM: usize = 16;

/// The positions that are expanded at once, which is as many as stay in the nearest cache.
const BATCH: usize = 128;

/// A lane that holds some pieces.
#[derive(Clone, Copy)]
pub(super) struct Track<'a> {
    pub id: LaneId,
    pub table: &'a Table,
    /// Its cells.
    pub length: u8,
    /// What each step in the number of its arrangement adds to a key.
    pub stride: u64,
    /// The [`bit`] of each lane that comes before it.
    pub earlier: u32,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Position {
    /// For rows and for columns: each one's index in [`Table::moves`], which is the number of its
    /// arrangement above the bits of its crossing.
    states: [[u16; ROOM]; 2],
    /// The numbers of all arrangements as one mixed-radix number, scrambled.
    pub key: u64,
    /// The [`bit`] of each lane that need not move next.
    pub asleep: u32,
    /// That of each lane that has moved on the way here.
    pub moved: u32,
}

#[inline(always)]
pub(super) fn bit(lane: LaneId) -> u32 {
    1 << (ROOM as u8 * u8::from(lane.is_column) + lane.number)
}

impl Position {
    #[inline(always)]
    pub fn state(&self, lane: LaneId) -> u16 {
        self.states[usize::from(lane.is_column)][usize::from(lane.number) % ROOM]
    }

    #[inline(always)]
    pub fn state_mut(&mut self, lane: LaneId) -> &mut u16 {
        &mut self.states[usize::from(lane.is_column)][usize::from(lane.number) % ROOM]
    }

    #[inline(always)]
    pub fn arrangement(&self, track: &Track) -> usize {
        usize::from(self.state(track.id) >> track.length)
    }

    /// The arrangements that the other lanes leave room for.
    #[inline(always)]
    pub fn fitting(&self, track: &Track) -> u64 {
        track.table.fitting[usize::from(self.state(track.id)) & ((1 << track.length) - 1)]
    }

    #[inline(always)]
    fn key_with(&self, track: &Track, arrangement: usize) -> u64 {
        let step = arrangement.wrapping_sub(self.arrangement(track)) as isize as u64;
        self.key.wrapping_add(step.wrapping_mul(track.stride))
    }

    /// Gives a lane another `arrangement`. Its pieces have so far covered the `old` cells.
    #[inline(always)]
    pub fn arrange(&mut self, track: &Track, old: u16, arrangement: usize) {
        let (changed, own) = (old ^ track.table.arrangements[arrangement].cells, track.id);
        self.key = self.key_with(track, arrangement);
        let crossing = self.state(own) & ((1 << track.length) - 1);
        for (place, state) in self.states[usize::from(!own.is_column)].iter_mut().enumerate() {
            *state ^= if changed & 1 << place != 0 { 1 << own.number } else { 0 };
        }
        *self.state_mut(own) = (arrangement as u16) << track.length | crossing;
    }
}

/// The keys of one search. The low bits of an entry name its search, so none is ever cleared.
pub(super) struct Seen {
    entries: Vec<u64>,
    search: u16,
}

impl Seen {
    /// For searches of at most so many `positions`. One may pass that by a move of each lane from
    /// each position of a batch before it is given up.
    pub fn new(positions: usize) -> Self {
        let keys = 3 * positions / 2 + 2 * ROOM * BATCH;
        Self { entries: vec![0; keys.next_power_of_two()], search: 0 }
    }

    pub fn clear(&mut self) {
        if self.search == u16::MAX {
            self.entries.fill(0);
        }
        self.search = self.search.checked_add(1).unwrap_or(1);
    }

    /// Says whether `key` is new.
    #[inline(always)]
    pub fn insert(&mut self, key: u64) -> bool {
        let (entry, mask) = (key << 16 | u64::from(self.search), self.entries.len() - 1);
        let mut slot = (key >> (self.entries.len().leading_zeros() + 65 - usize::BITS)) as usize;
        loop {
            let there = &mut self.entries[slot & mask];
            // Its low bits differ if the slot is free, and none does if it has this key.
            let difference = *there ^ entry;
            if difference.trailing_zeros().wrapping_sub(16) >= 48 {
                *there = entry;
                return difference != 0;
            }
            slot += 1;
        }
    }
}

/// Moves of one lane from one position.
#[derive(Clone, Copy, Default)]
struct Moves {
    /// The arrangements that they lead to, as bits.
    to: u64,
    position: u32,
    track: u32,
}

pub(super) struct Expander {
    untried: BranchlessVec<Moves>,
    /// In each, only the first leads to a new position.
    found: BranchlessVec<Moves>,
}

impl Expander {
    pub fn new() -> Self {
        Self { untried: BranchlessVec::new(), found: BranchlessVec::new() }
    }

    /// Replaces `next` with the new positions that follow `layer`, unless those are more than `room`.
    pub fn expand(
        &mut self,
        tracks: &[Track],
        layer: &[Position],
        seen: &mut Seen,
        room: usize,
        next: &mut Vec<Position>,
    ) -> Option<()> {
        next.clear();
        for part in layer.chunks(BATCH) {
            self.find(tracks, part, seen, room.checked_sub(next.len())?)?;
            for &Moves { to, position, track } in self.found.as_slice() {
                let (track, from) = (&tracks[track as usize], &part[position as usize]);
                let old = track.table.arrangements[from.arrangement(track)].cells;
                let arrangement = to.trailing_zeros() as usize;
                let changed = u32::from(old ^ track.table.arrangements[arrangement].cells);
                let swept = (2 << changed.ilog2()) - (1 << changed.trailing_zeros());
                let own = if track.table.needs_one_move { bit(track.id) } else { 0 };
                let crossed = swept * bit(track.id.crossing(0));
                let asleep = track.earlier & !crossed | own;
                next.push(Position { asleep, moved: from.moved | bit(track.id), ..*from });
                next.last_mut()?.arrange(track, old, arrangement);
            }
        }
        Some(())
    }

    fn find(
        &mut self,
        tracks: &[Track],
        layer: &[Position],
        seen: &mut Seen,
        room: usize,
    ) -> Option<()> {
        let untried = self.untried.spare(layer.len() * tracks.len() + 1, Moves::default());
        let (mut left, asleep) = (0, layer.iter().fold(u32::MAX, |all, it| all & it.asleep));
        for (track, Track { id, table, .. }) in
            (0..).zip(tracks).filter(|it| bit(it.1.id) & asleep == 0)
        {
            for (position, at) in (0..).zip(layer) {
                let to = table.moves[usize::from(at.state(*id))];
                untried[left] = Moves { to, position, track };
                left += usize::from((to != 0) & (at.asleep & bit(*id) == 0));
            }
        }
        self.found.len = 0;
        while left > 0 {
            let (found, mut new) = (self.found.spare(left + 1, Moves::default()), 0);
            for index in 0..std::mem::take(&mut left) {
                let moves @ Moves { to, position, track } = untried[index];
                let arrangement = to.trailing_zeros() as usize;
                let key = layer[position as usize].key_with(&tracks[track as usize], arrangement);
                found[new] = moves;
                new += usize::from(seen.insert(key));
                untried[left] = Moves { to: to & (to - 1), ..moves };
                left += usize::from(untried[left].to != 0);
            }
            self.found.len += new;
            (self.found.len <= room).then_some(())?;
        }
        Some(())
    }
}
