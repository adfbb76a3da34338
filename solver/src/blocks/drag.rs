//! Listing drags, which are flood fills of one piece's places.
//!
//! One fill is a short chain of dependent lookups and of branches that cannot be foreseen. So the
//! fills of a whole batch of positions advance together, in waves, through loops that do not branch
//! on what they find. A loop either computes, writing one result for each input, or sifts. Doing both
//! at once is half as fast where loads may not overtake stores, as on many virtual machines.

use super::openings::{End, Openings};
use super::place::PlaceId;
use super::space::Space;
use super::trail::Trail;
use crate::tray::Tray;

/// A piece at some point of a drag.
#[derive(Clone, Copy)]
struct Visit<const M: usize> {
    end: End<M>,
    /// A bit for each direction in which the drag can go on.
    onward: u32,
}

impl<const M: usize> Visit<M> {
    const BLANK: Self = Self { end: End::BLANK, onward: 0 };

    /// The visit one step on from `end`.
    #[inline(always)]
    fn past<const K: usize>(
        mut end: End<M>,
        way: usize,
        space: &Space<K, M>,
        trails: &[Trail<M>],
    ) -> Self {
        end.place = space.place(end.place).next[way];
        let place = space.place(end.place);
        end.swept |= place.body;
        let others = trails[end.opening.position()].occupied & !end.swept;
        let not_back = [0b1101, 0b1110, 0b0111, 0b1011][way];
        Self { end, onward: place.open(others) & not_back }
    }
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
    /// The steps of the next wave, each a visit's index times four plus a direction.
    steps: Tray<u32>,
    visits: Tray<Visit<M>>,
    /// `span` words for each piece of each position, marking the places that it has reached.
    seen: Vec<u64>,
    span: usize,
}

impl<const M: usize> Drags<M> {
    pub fn new<const K: usize>(space: &Space<K, M>) -> Self {
        let most_places = space.ranges.iter().map(|places| places.len()).max().unwrap_or(1);
        Self {
            steps: Tray::new(),
            visits: Tray::new(),
            seen: Vec::new(),
            span: most_places.div_ceil(64).next_power_of_two(),
        }
    }

    /// Adds to `ends` the wanted drags that begin with `openings`.
    pub fn follow<const K: usize>(
        &mut self,
        space: &Space<K, M>,
        openings: &Openings,
        trails: &[Trail<M>],
        ends: &mut Tray<End<M>>,
    ) {
        self.seen.clear();
        self.seen.resize(trails.len() * openings.stride * self.span, 0);
        self.visits.len = 0;
        self.begin(space, openings, trails);
        let mut sifted = 0;
        while sifted < self.visits.len {
            self.sift(
                &openings.lists,
                trails,
                std::mem::replace(&mut sifted, self.visits.len),
                ends,
            );
            self.go_on(space, trails);
        }
    }

    /// Makes a visit of each opening.
    #[inline(never)]
    fn begin<const K: usize>(
        &mut self,
        space: &Space<K, M>,
        openings: &Openings,
        trails: &[Trail<M>],
    ) {
        let (firsts, lists) = (openings.found.as_slice(), &openings.lists[..]);
        for (visit, &opening) in
            self.visits.spare(firsts.len(), Visit::BLANK).iter_mut().zip(firsts)
        {
            let place = lists[opening.piece()];
            *visit = Visit::past(
                End { swept: space.place(place).body, place, opening },
                opening.way(),
                space,
                trails,
            );
        }
        self.visits.len = firsts.len();
    }

    /// Makes a visit of each step.
    #[inline(never)]
    fn go_on<const K: usize>(&mut self, space: &Space<K, M>, trails: &[Trail<M>]) {
        let steps = self.steps.as_slice();
        self.visits.spare(steps.len(), Visit::BLANK);
        let (earlier, new) = self.visits.items.split_at_mut(self.visits.len);
        for (visit, &step) in new.iter_mut().zip(steps) {
            *visit = Visit::past(earlier[step as usize / 4].end, step as usize % 4, space, trails);
        }
        self.visits.len += steps.len();
    }

    /// Goes through the visits from `first`. Each at a new place may end a drag, and leads on.
    #[inline(never)]
    fn sift(
        &mut self,
        lists: &[PlaceId],
        trails: &[Trail<M>],
        first: usize,
        ends: &mut Tray<End<M>>,
    ) {
        let visits = &self.visits.as_slice()[first..];
        self.steps.len = 0;
        let (steps, found) =
            (self.steps.spare(4 * visits.len(), 0), ends.spare(visits.len(), End::BLANK));
        let (seen, span) = (&mut self.seen[..], self.span);
        let (mut stepped, mut ended) = (0, 0);
        for (index, &Visit { end, onward }) in (first as u32..).zip(visits) {
            let (piece, last) = (end.opening.piece(), &trails[end.opening.position()]);
            let from = lists[piece];
            let wanted = (from > last.from) | end.swept.meets(last.swept);
            // A class's places are numbered in a row, so their low bits tell them apart.
            let word = &mut seen[piece * span + ((end.place as usize / 64) & (span - 1))];
            let bit = 1 << (end.place % 64);
            let fresh = (*word & bit == 0) & (end.place != from);
            let (ways, count) = WAYS[onward as usize % 16];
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
