//! The fast rules: every position one move away.
//!
//! Most moves on a board do not touch each other, so a search meets each position once for every
//! order of the moves that lead to it. A [`Trail`] records the last move, and lets the next skip
//! whatever could as well have come first: a move from a lower place that crosses none of the cells
//! the last one swept. Nothing is lost. Among the shortest ways into a position, take the one whose
//! last move starts from the highest place; if it were skipped, swapping its last two moves would
//! give one that starts higher still.

use slidegen_levels::blocks::{MAX_PIECES, Metric};

use super::drag::Drags;
use super::place::PlaceId;
use super::space::Space;
use crate::bits::Bits;

/// What is known of a position from the move that led to it.
#[derive(Clone, Copy)]
pub(super) struct Trail<const M: usize> {
    /// The wall and the cells under pieces.
    pub occupied: Bits<M>,
    /// The cells that the moving piece covered on its way.
    pub swept: Bits<M>,
    pub from: PlaceId,
    /// The piece's entry in the position's list, before the move and after it.
    pub before: u8,
    pub after: u8,
    /// A bit for each direction in which moving on leads only where this move could have gone.
    pub spent: u8,
}

impl<const M: usize> Trail<M> {
    /// For a position that no move led to. Nothing is skipped after it.
    pub fn none(occupied: Bits<M>) -> Self {
        Self { occupied, swept: Bits::ZERO, from: 0, before: 0, after: 0, spent: 0 }
    }

    /// Whether the piece at `entry`, on `place`, must move even if it keeps clear of this trail.
    #[inline(always)]
    pub fn leaves_awake(&self, entry: usize, place: PlaceId) -> bool {
        (place > self.from) | (entry == usize::from(self.after))
    }
}

/// A position and the move that led to it.
pub(super) type Found<const K: usize, const M: usize> = (Bits<K>, Trail<M>);

/// A list that only ever grows its storage, so that a loop can write an entry before it knows
/// whether to count it. That spares a branch which the processor would guess wrong half the time.
pub(super) struct Tray<T> {
    pub items: Vec<T>,
    pub len: usize,
}

impl<T: Copy> Tray<T> {
    pub fn new() -> Self {
        Self { items: Vec::new(), len: 0 }
    }

    /// Room for `more` entries past the end; new storage is filled with `blank`.
    #[inline(always)]
    pub fn spare(&mut self, more: usize, blank: T) -> &mut [T] {
        if self.items.len() < self.len + more {
            self.items.resize(self.len + more, blank);
        }
        &mut self.items[self.len..]
    }

    #[inline(always)]
    pub fn push(&mut self, item: T) {
        self.spare(1, item)[0] = item;
        self.len += 1;
    }

    pub fn as_slice(&self) -> &[T] {
        &self.items[..self.len]
    }
}

/// Scratch space for listing moves.
pub(super) struct Mover<'a, const K: usize, const M: usize> {
    space: &'a Space<K, M>,
    /// The most positions for one call of [`Self::expand`].
    pub batch: usize,
    /// One position's places, between a lowest and a highest number that stop any scan.
    list: [PlaceId; MAX_PIECES + 3],
    /// No position has more steps or slides.
    most_moves: usize,
    drags: Drags<M>,
}

impl<'a, const K: usize, const M: usize> Mover<'a, K, M> {
    pub fn new(space: &'a Space<K, M>) -> Self {
        let board = &space.board;
        let line = usize::from(board.width + board.height);
        let most_moves = space.ranges.iter().map(|places| match board.metric {
            Metric::Step => 4,
            Metric::Slide => places.len().min(line),
            Metric::Drag => places.len(),
        });
        let most_moves: usize = most_moves.sum();
        let mut list = [PlaceId::MAX; _];
        list[0] = 0;
        Self {
            space,
            batch: (12_000 / (most_moves * M)).clamp(1, 64),
            list,
            most_moves,
            drags: Drags::new(space),
        }
    }

    /// Fills `out` with every position one move from `key`, of those pieces that are `chosen`.
    pub fn neighbours(
        &mut self,
        key: Bits<K>,
        chosen: impl Fn(usize) -> u64,
        out: &mut Tray<Found<K, M>>,
    ) {
        out.len = 0;
        self.expand(&[key], &[Trail::none(self.space.occupied(key))], chosen, out);
    }

    /// Adds to `out` the moves from each of `keys` that are worth making after its trail, of the
    /// pieces that are `chosen`: for each run of sixteen entries, it gives four bits for each.
    #[inline(always)]
    pub fn expand(
        &mut self,
        keys: &[Bits<K>],
        trails: &[Trail<M>],
        chosen: impl Fn(usize) -> u64,
        out: &mut Tray<Found<K, M>>,
    ) {
        match self.space.board.metric {
            Metric::Step => self.straight::<false>(keys, trails, chosen, out),
            Metric::Slide => self.straight::<true>(keys, trails, chosen, out),
            Metric::Drag => self.drags.expand(self.space, keys, trails, chosen, out),
        }
    }

    #[inline(never)]
    fn straight<const SLIDE: bool>(
        &mut self,
        keys: &[Bits<K>],
        trails: &[Trail<M>],
        chosen: impl Fn(usize) -> u64,
        out: &mut Tray<Found<K, M>>,
    ) {
        let (space, list) = (self.space, &mut self.list);
        let spent = if SLIDE { [3, 3, 12, 12] } else { [2, 1, 8, 4] };
        for (&key, last) in keys.iter().zip(trails) {
            let (found, mut count) = (out.spare(self.most_moves, (key, *last)), 0);
            let mut openings = [0; MAX_PIECES.div_ceil(16)];
            let openings = &mut openings[..space.pieces().div_ceil(16)];
            for (word, open) in openings.iter_mut().enumerate() {
                *open = open_steps::<K, M, true>(space, key, last, word, &chosen, &mut list[1..]);
            }
            for (word, &(mut open)) in openings.iter().enumerate() {
                while open != 0 {
                    let bit = open.trailing_zeros() as usize;
                    let (entry, way) = ((16 * word + bit / 4) % 256, bit % 4);
                    open &= open - 1;
                    let from = list[entry + 1];
                    let mut place = space.place(from);
                    let (others, mut swept) = (last.occupied & !place.body, place.body);
                    let awake = last.leaves_awake(entry, from);
                    loop {
                        let to = place.next[way];
                        place = space.place(to);
                        swept |= place.body;
                        let (key, after) = space.moved(key, list, entry, to);
                        let occupied = others | place.body;
                        found[count] = (
                            key,
                            Trail {
                                occupied,
                                swept,
                                from,
                                before: entry as u8,
                                after,
                                spent: spent[way],
                            },
                        );
                        count += usize::from(awake | swept.meets(last.swept));
                        if !SLIDE || space.place(place.next[way]).body.meets(others) {
                            break;
                        }
                    }
                }
            }
            out.len += count;
        }
    }
}

/// Unpacks sixteen pieces of `key` into `list`, from entry `16 * word`. Gives four bits for each,
/// one for each direction in which its first step is open and not ruled out by the `last` move.
#[inline(always)]
pub(super) fn open_steps<const K: usize, const M: usize, const STRAIGHT: bool>(
    space: &Space<K, M>,
    key: Bits<K>,
    last: &Trail<M>,
    word: usize,
    chosen: impl Fn(usize) -> u64,
    list: &mut [PlaceId],
) -> u64 {
    let entries = 16 * word..space.pieces().min(16 * word + 16);
    let (occupied, swept) = (last.occupied, last.swept);
    let (mut open, mut near) = (0, 0);
    for (slot, listed) in space.slots[entries.clone()].iter().zip(&mut list[entries.clone()]).rev()
    {
        *listed = slot.read(key);
        let place = space.place(*listed);
        open = open << 4 | u64::from(place.open(occupied));
        near = near << 4 | u64::from(place.range.meets(swept));
    }
    let from_entry = |bits: u64, entry: usize| bits.checked_shl(4 * entry as u32).unwrap_or(0);
    let higher = from_entry(u64::MAX, usize::from(last.before).saturating_sub(entries.start));
    let moved = from_entry(1, usize::from(last.after.wrapping_sub(entries.start as u8)));
    // A drag can go anywhere, so only following it tells whether it meets the trail.
    let awake = if STRAIGHT { ((near | moved) * 15) | higher } else { u64::MAX };
    open & awake & chosen(word) & !(moved * u64::from(last.spent))
}
