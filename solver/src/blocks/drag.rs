//! Listing drags, which are flood fills of one piece's places.
//!
//! One fill is a short chain of dependent lookups and of branches that cannot be foreseen. So the
//! fills of a whole batch of positions advance together, in waves, through loops that do not branch
//! on what they find. A loop either computes, writing one result for each input, or sifts. Doing both
//! at once is half as fast where loads may not overtake stores, as on many virtual machines.

use super::mover::{Found, Trail, Tray, open_steps};
use super::place::PlaceId;
use super::space::Space;
use crate::bits::Bits;

/// A piece at some point of a drag.
#[derive(Clone, Copy)]
struct Visit<const M: usize> {
    swept: Bits<M>,
    place: PlaceId,
    /// The piece: its position in the batch times the stride of the lists, plus its entry.
    piece: u16,
    position: u8,
    /// A bit for each direction in which the drag can go on.
    onward: u8,
}

/// For each set of directions: its members, padded to four, and their number.
const WAYS: [([u32; 4], usize); 16] = {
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
    /// The list of each position, between a lowest and a highest number that stop any scan.
    lists: Vec<PlaceId>,
    stride: usize,
    /// The steps of one wave. Each is a direction in two bits, under a position and a piece in the
    /// first wave and under a visit's index in later ones.
    steps: Tray<u32>,
    visits: Tray<Visit<M>>,
    /// The indices of the visits that end wanted drags.
    ends: Tray<u32>,
    /// `span` words for each piece of each position, marking the places that it has reached.
    seen: Vec<u64>,
    span: usize,
}

impl<const M: usize> Drags<M> {
    pub fn new<const K: usize>(space: &Space<K, M>) -> Self {
        let most_places = space.ranges.iter().map(|places| places.len()).max().unwrap_or(1);
        Self {
            lists: Vec::new(),
            stride: space.pieces() + 2,
            steps: Tray::new(),
            visits: Tray::new(),
            ends: Tray::new(),
            seen: Vec::new(),
            span: most_places.div_ceil(64).next_power_of_two(),
        }
    }

    /// As [`Mover::expand`](super::mover::Mover::expand).
    #[inline(never)]
    pub fn expand<const K: usize>(
        &mut self,
        space: &Space<K, M>,
        keys: &[Bits<K>],
        trails: &[Trail<M>],
        chosen: impl Fn(usize) -> u64,
        out: &mut Tray<Found<K, M>>,
    ) {
        while self.lists.len() < keys.len() * self.stride {
            self.lists.push(0);
            self.lists.resize(self.lists.len() + self.stride - 1, PlaceId::MAX);
        }
        self.seen.clear();
        self.seen.resize(keys.len() * self.stride * self.span, 0);
        (self.steps.len, self.visits.len, self.ends.len) = (0, 0, 0);
        for word in 0..space.pieces().div_ceil(16) {
            self.first_steps(space, keys, trails, word, chosen(word));
        }
        while self.steps.len > 0 {
            let sifted = self.visits.len;
            self.take_steps(space, trails);
            self.sift(trails, sifted);
        }
        self.finish(space, keys, trails, out);
    }

    #[inline(never)]
    fn first_steps<const K: usize>(
        &mut self,
        space: &Space<K, M>,
        keys: &[Bits<K>],
        trails: &[Trail<M>],
        word: usize,
        chosen: u64,
    ) {
        let mut openings = [0; 64];
        for (((&key, last), list), open) in
            keys.iter().zip(trails).zip(self.lists.chunks_exact_mut(self.stride)).zip(&mut openings)
        {
            *open = open_steps::<K, M, false>(space, key, last, word, |_| chosen, &mut list[1..]);
        }
        let most = 4 * space.pieces().min(16) * keys.len() + 4;
        let (steps, mut count) = (self.steps.spare(most, 0), 0);
        for (position, &(mut open)) in openings[..keys.len()].iter().enumerate() {
            let base = (position << 18 | (position * self.stride + 16 * word) << 2) as u32;
            loop {
                for step in &mut steps[count..count + 4] {
                    *step = base + open.trailing_zeros();
                    count += usize::from(open != 0);
                    open &= open.wrapping_sub(1);
                }
                if open == 0 {
                    break;
                }
            }
        }
        self.steps.len += count;
    }

    /// Makes a visit of each step.
    #[inline(never)]
    fn take_steps<const K: usize>(&mut self, space: &Space<K, M>, trails: &[Trail<M>]) {
        let take = |mut visit: Visit<M>, step: u32| {
            visit.place = space.place(visit.place).next[step as usize % 4];
            let place = space.place(visit.place);
            visit.swept |= place.body;
            let others = trails[usize::from(visit.position)].occupied & !visit.swept;
            visit.onward = place.open(others) as u8 & [13, 14, 7, 11][step as usize % 4];
            visit
        };
        let (steps, lists, old) = (self.steps.as_slice(), &self.lists[1..], self.visits.len);
        self.visits.spare(
            steps.len(),
            Visit { swept: Bits::ZERO, place: 0, piece: 0, position: 0, onward: 0 },
        );
        let (earlier, new) = self.visits.items.split_at_mut(old);
        if old == 0 {
            for (visit, &step) in new.iter_mut().zip(steps) {
                let piece = (step >> 2) as u16;
                let place = lists[usize::from(piece)];
                *visit = take(
                    Visit {
                        swept: space.place(place).body,
                        place,
                        piece,
                        position: (step >> 18) as u8,
                        onward: 0,
                    },
                    step,
                );
            }
        } else {
            for (visit, &step) in new.iter_mut().zip(steps) {
                *visit = take(earlier[step as usize / 4], step);
            }
        }
        self.visits.len += steps.len();
    }

    /// Goes through the visits from `first`. Each at a new place may end a drag, and leads on.
    #[inline(never)]
    fn sift(&mut self, trails: &[Trail<M>], first: usize) {
        let visits = &self.visits.as_slice()[first..];
        self.steps.len = 0;
        let (steps, ends) =
            (self.steps.spare(4 * visits.len(), 0), self.ends.spare(visits.len(), 0));
        let (lists, seen, span) = (&self.lists[1..], &mut self.seen[..], self.span);
        let (mut stepped, mut ended) = (0, 0);
        for (index, visit) in (first as u32..).zip(visits) {
            let (piece, last) = (usize::from(visit.piece), &trails[usize::from(visit.position)]);
            // A class's places are numbered in a row, so their low bits tell them apart.
            let (word, bit) = (
                &mut seen[piece * span + ((visit.place as usize / 64) & (span - 1))],
                1 << (visit.place % 64),
            );
            let fresh = (*word & bit == 0) & (visit.place != lists[piece]);
            *word |= bit;
            ends[ended] = index;
            ended +=
                usize::from(fresh & ((lists[piece] > last.from) | visit.swept.meets(last.swept)));
            let (ways, count) = WAYS[usize::from(visit.onward % 16) * usize::from(fresh)];
            steps[stepped..stepped + 4].copy_from_slice(&ways.map(|way| index * 4 + way));
            stepped += count;
        }
        self.steps.len = stepped;
        self.ends.len += ended;
    }

    #[inline(never)]
    fn finish<const K: usize>(
        &self,
        space: &Space<K, M>,
        keys: &[Bits<K>],
        trails: &[Trail<M>],
        out: &mut Tray<Found<K, M>>,
    ) {
        let (ends, visits) = (self.ends.as_slice(), self.visits.as_slice());
        for (found, &end) in out.spare(ends.len(), (keys[0], trails[0])).iter_mut().zip(ends) {
            let Visit { swept, place, piece, position, .. } = visits[end as usize];
            let (position, start) = (usize::from(position), usize::from(position) * self.stride);
            let (list, entry) = (&self.lists[start..], usize::from(piece) - start);
            let (key, after) = space.moved(keys[position], list, entry, place);
            let occupied = trails[position].occupied & !swept | space.place(place).body;
            *found = (
                key,
                Trail {
                    occupied,
                    swept,
                    from: list[entry + 1],
                    before: entry as u8,
                    after,
                    spent: 15,
                },
            );
        }
        out.len += ends.len();
    }
}
