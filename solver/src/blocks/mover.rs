//! The fast rules: every position one move away.
//!
//! Which pieces can move is a coin toss to the processor, and a wrong guess costs as much as the
//! test. So positions are taken a batch at a time, through loops that hardly branch on what they find.

use slidegen_levels::blocks::Metric;

use super::drag::Drags;
use super::openings::{BATCH, End, Openings};
use super::space::Space;
use super::trail::{Found, Trail};
use crate::bits::Bits;
use crate::tray::Tray;

/// Scratch space for listing moves.
pub(super) struct Mover<'a, const K: usize, const M: usize> {
    space: &'a Space<K, M>,
    /// The most positions for one call of [`Self::expand`]. Open boards get fewer, which bounds the
    /// scratch space.
    pub batch: usize,
    openings: Openings,
    ends: Tray<End<M>>,
    drags: Drags<M>,
}

impl<'a, const K: usize, const M: usize> Mover<'a, K, M> {
    pub fn new(space: &'a Space<K, M>) -> Self {
        let board = &space.board;
        let most_moves = space.ranges.iter().map(|places| match board.metric {
            Metric::Step => 4,
            Metric::Slide => places.len().min(usize::from(board.width + board.height)),
            Metric::Drag => places.len(),
        });
        let batch = (24_000 / (most_moves.sum::<usize>() * (K + M))).clamp(1, BATCH);
        Self {
            space,
            batch,
            openings: Openings::new(space.pieces()),
            ends: Tray::new(),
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

    /// Adds to `out` the moves from each of `keys` that are worth making after its trail. For each
    /// run of sixteen entries, `chosen` gives four bits for each piece that may move.
    #[inline(always)]
    pub fn expand(
        &mut self,
        keys: &[Bits<K>],
        trails: &[Trail<M>],
        chosen: impl Fn(usize) -> u64,
        out: &mut Tray<Found<K, M>>,
    ) {
        let Self { space, openings, ends, drags, .. } = self;
        let metric = space.board.metric;
        match metric {
            Metric::Drag => openings.find::<K, M, false>(space, keys, trails, chosen),
            _ => openings.find::<K, M, true>(space, keys, trails, chosen),
        }
        ends.len = 0;
        match metric {
            Metric::Step => straight::<K, M, false>(space, openings, trails, ends),
            Metric::Slide => straight::<K, M, true>(space, openings, trails, ends),
            Metric::Drag => drags.follow(space, openings, trails, ends),
        }
        self.finish(keys, trails, out);
    }

    /// Makes the position at each end.
    #[inline(never)]
    fn finish(&self, keys: &[Bits<K>], trails: &[Trail<M>], out: &mut Tray<Found<K, M>>) {
        let (space, ends, lists) = (self.space, self.ends.as_slice(), &self.openings.lists[..]);
        let (stride, trails) = (self.openings.stride, &trails[..keys.len()]);
        // Going back, or on in a way that the last move could have, leads nowhere new.
        let spent = match space.board.metric {
            Metric::Step => [0b0010, 0b0001, 0b1000, 0b0100],
            Metric::Slide => [0b0011, 0b0011, 0b1100, 0b1100],
            Metric::Drag => [0b1111; 4],
        };
        for (found, &End { swept, place, opening }) in
            out.spare(ends.len(), (keys[0], trails[0])).iter_mut().zip(ends)
        {
            let (position, piece) = (opening.position(), opening.piece());
            let entry = piece - position * stride - 1;
            let occupied = trails[position].occupied & !swept | space.place(place).body;
            found.1 = Trail {
                occupied,
                swept,
                from: lists[piece],
                before: entry as u8,
                after: 0,
                spent: spent[opening.way()],
            };
            (found.0, found.1.after) = space.moved(keys[position], lists, piece, entry, place);
        }
        out.len += ends.len();
    }
}

/// Takes each opening one step or, for a `SLIDE`, as many as it can.
#[inline(never)]
fn straight<const K: usize, const M: usize, const SLIDE: bool>(
    space: &Space<K, M>,
    openings: &Openings,
    trails: &[Trail<M>],
    ends: &mut Tray<End<M>>,
) {
    let (lists, firsts) = (&openings.lists[..], openings.found.as_slice());
    let longest = if SLIDE { usize::from(space.board.width.max(space.board.height)) } else { 1 };
    let (found, mut count) = (ends.spare(firsts.len() * longest, End::BLANK), 0);
    for &opening in firsts {
        let (last, from, way) =
            (&trails[opening.position()], lists[opening.piece()], opening.way());
        let mut swept = space.place(from).body;
        let (others, wake) = (last.occupied & !swept, last.swept);
        // The piece that moved last must be awake. It stands on its trail, unless it covers no
        // cell that counts.
        let awake = (from > last.from) | swept.is_zero();
        let mut place = space.place(from).next[way];
        let mut here = space.place(place);
        loop {
            swept |= here.body;
            found[count] = End { swept, place, opening };
            count += usize::from(awake | swept.meets(wake));
            place = here.next[way];
            here = space.place(place);
            if !SLIDE || here.body.meets(others) {
                break;
            }
        }
    }
    ends.len = count;
}
