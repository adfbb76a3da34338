//! The layered A* of `search`, for a ruby among stoppers, a set of positions at a time.
//!
//! On an open board the ruby is seldom in a stopper's way, and so the same few moves of the
//! stoppers are met again wherever it stands. Here the positions that differ only in the ruby form
//! a *group*, with a bit for each cell. A stopper's move then takes most of a group to one other
//! group by a single look-up, and the ruby's own moves need none.

use std::ops::{ControlFlow, Range};

use slidegen_levels::board::{Cell, Edge, Layout};

use super::bound::Bound;
use super::floor::{Corner, GONE};
use super::group_table::GroupTable;
use super::position::Position;
use super::search::{Halt, Scope, WATCH_EVERY};
use super::space::Space;
use crate::bits::Bits;
use crate::{Limit, Outcome, Progress};

/// Places of the ruby's corner, by the cell's number in reading order.
type Places = Bits<4>;

/// Whether it can search `layout`, and has many places of the ruby to gain from.
pub(super) fn suits(layout: &Layout, space: &Space) -> bool {
    let has_one_ruby = space.aimed == 1 && space.pieces[0].end != Some(GONE);
    let fits = usize::from(layout.width) * usize::from(layout.height) <= 256;
    let is_plain = !space.tilts && layout.edge == Edge::Wall && space.ground.is_none();
    has_one_ruby && fits && is_plain && space.pieces.len() > 2
}

/// How many parts wait to be stored, so that their cache misses overlap.
const BATCH: usize = 32;

/// Some positions of one group.
#[derive(Clone, Copy)]
struct Part<const K: usize> {
    /// Their position with the ruby gone.
    stoppers: Position<K>,
    places: Places,
}

pub(super) struct GroupedSearch<'a, const K: usize> {
    space: &'a Space,
    bound: &'a Bound,
    scope: Scope,
    watch: &'a mut dyn FnMut(Progress) -> bool,
    /// The corner of each place, and the place of each corner.
    corners: Vec<Corner>,
    places: Vec<u8>,
    /// The place of the ruby's goal.
    goal: usize,
    /// For each group, one more than the index of its latest part, and all its known places.
    groups: GroupTable<K>,
    /// Layer by layer. A group has one part in a layer at most.
    parts: Vec<Part<K>>,
    waiting: Vec<Part<K>>,
    /// Where each layer starts among them.
    layers: Vec<usize>,
    estimate: u32,
    /// The positions in the layers that it has finished.
    pub in_whole_layers: u64,
    /// All that it has found, and the last of them.
    found: u64,
    last: Position<K>,
    next_watch: u64,
}

impl<'a, const K: usize> GroupedSearch<'a, K> {
    pub fn new(
        layout: &Layout,
        space: &'a Space,
        bound: &'a Bound,
        scope: Scope,
        watch: &'a mut dyn FnMut(Progress) -> bool,
    ) -> Self {
        let row = |y: u8| (0..layout.width).map(move |x| space.corner(Cell::new(x, y)));
        let (corners, mut places) =
            (Vec::from_iter((0..layout.height).flat_map(row)), vec![0; space.origin]);
        (0..=u8::MAX)
            .zip(&corners)
            .for_each(|(place, &corner)| places[usize::from(corner)] = place);
        let start = space.sorted(space.start());
        let goal = space.pieces[0].end.map_or(0, |end| places[usize::from(end)].into());
        Self {
            space,
            bound,
            scope,
            watch,
            corners,
            places,
            goal,
            groups: GroupTable::default(),
            waiting: Vec::new(),
            parts: Vec::new(),
            layers: vec![0],
            estimate: bound.of(&start),
            in_whole_layers: 0,
            found: 0,
            last: start,
            next_watch: 0,
        }
    }

    /// The sorted positions along a shortest solution, from the start to the end.
    pub fn run(&mut self) -> Outcome<Vec<Position<K>>> {
        match self.make_layers() {
            ControlFlow::Continue(()) => Outcome::Unsolvable,
            ControlFlow::Break(Some(limit)) => Outcome::Limit { at_least: self.estimate, limit },
            ControlFlow::Break(None) => {
                let end = (self.last, self.layers.len() - 1);
                let line = std::iter::successors(Some(end), |&(at, layer)| self.parent(at, layer));
                let mut line = Vec::from_iter(line.map(|it| it.0));
                line.reverse();
                Outcome::Solved(line)
            }
        }
    }

    fn make_layers(&mut self) -> ControlFlow<Halt> {
        let start = self.last;
        self.scope.check_layer(self.estimate, 0)?;
        self.add(with_ruby(start, GONE), Places::bit(self.place(start[0])));
        self.store()?;
        loop {
            let last = self.layers.len() - 1;
            let (older, last) =
                (last.checked_sub(1).map_or(0..0, |it| self.layer(it)), self.layer(last));
            if older.is_empty() && last.is_empty() {
                return ControlFlow::Continue(());
            }
            self.layers.push(last.end);
            (self.estimate, self.in_whole_layers) = (self.estimate + 1, self.found);
            self.scope.check_layer(self.estimate, self.found)?;
            for (layer, rise) in [(older, 2), (last, 1)] {
                for index in layer {
                    let part = self.parts[index];
                    self.add(part.stoppers, self.move_ruby(part, rise));
                    if rise == 1 {
                        self.move_stoppers(part);
                    }
                    if self.waiting.len() >= BATCH {
                        self.store()?;
                    }
                }
            }
            self.store()?;
        }
    }

    fn layer(&self, number: usize) -> Range<usize> {
        self.layers[number]..*self.layers.get(number + 1).unwrap_or(&self.parts.len())
    }

    #[inline(always)]
    fn place(&self, corner: Corner) -> usize {
        self.places[usize::from(corner)].into()
    }

    /// Where the ruby gets from a part by a move that raises the estimate by `rise`.
    #[inline(always)]
    fn move_ruby(&self, Part { stoppers, places }: Part<K>, rise: u32) -> Places {
        let mut reached = Places::ZERO;
        for from in places.ones().map(|place| self.corners[place]) {
            let lengths = self.space.lengths(&with_ruby(stoppers, from), 0);
            for (way, cells) in lengths.into_iter().enumerate() {
                let to = self.space.moved(from, way, cells);
                let has_rise = 1 + self.bound.part(0, to) == rise + self.bound.part(0, from);
                // No move at all leads to a place that is known, and so needs no test.
                reached.0[self.place(to) / 64] |= u64::from(has_rise) << (self.place(to) % 64);
            }
        }
        reached
    }

    /// Adds all that a stopper's move leads to from a part.
    fn move_stoppers(&mut self, Part { stoppers, places }: Part<K>) {
        let space = self.space;
        for piece in 1..space.pieces.len() {
            let vacancy = stoppers.without(&space.pieces[piece].masks);
            let after =
                |way: usize, cells: u8| vacancy.filled(space.moved(stoppers[piece], way, cells));
            let (usual, mut unhindered) = (space.lengths(&stoppers, piece), [places; 4]);
            for place in places.ones() {
                let lengths = space.lengths(&with_ruby(stoppers, self.corners[place]), piece);
                if lengths == usual {
                    continue;
                }
                for way in (0..4).filter(|&way| lengths[way] != usual[way]) {
                    unhindered[way].0[place / 64] ^= 1 << (place % 64);
                    if lengths[way] > 0 {
                        self.add(after(way, lengths[way]), Places::bit(place));
                    }
                }
            }
            for way in (0..4).filter(|&way| usual[way] > 0) {
                self.add(after(way, usual[way]), unhindered[way]);
            }
        }
    }

    #[inline(always)]
    fn add(&mut self, stoppers: Position<K>, places: Places) {
        if !places.is_zero() {
            self.groups.prefetch(stoppers.key());
            self.waiting.push(Part { stoppers, places });
        }
    }

    /// Puts the new positions that wait into the latest layer, with all that follows from them with
    /// no rise.
    fn store(&mut self) -> ControlFlow<Halt> {
        self.make_room()?;
        let layer_start = self.layers[self.layers.len() - 1] as u64;
        for index in 0..self.waiting.len() {
            let Part { stoppers, places } = self.waiting[index];
            let known = Bits(*self.groups.entry(stoppers.key()).1);
            let (mut new, mut fresh) = (Places::ZERO, places & !known);
            while !fresh.is_zero() {
                new |= fresh;
                fresh = self.move_ruby(Part { stoppers, places: fresh }, 0) & !(known | new);
            }
            if new.is_zero() {
                continue;
            }
            let (latest, places) = self.groups.entry(stoppers.key());
            *places = (known | new).0;
            if *latest <= layer_start {
                self.parts.push(Part { stoppers, places: Places::ZERO });
                *latest = self.parts.len() as u64;
            }
            self.parts[*latest as usize - 1].places |= new;
            self.found += new.ones().count() as u64;
            if new.contains(self.goal) {
                self.last = with_ruby(stoppers, self.corners[self.goal]);
                return ControlFlow::Break(None);
            }
        }
        self.waiting.clear();
        ControlFlow::Continue(())
    }

    /// Sees to the limits, and lets the table grow to hold all that waits.
    fn make_room(&mut self) -> ControlFlow<Halt> {
        // A vector may be half empty.
        let parts = 2 * (self.parts.len() + self.waiting.len()) * size_of::<Part<K>>();
        let memory = self.groups.bytes_for(self.waiting.len()) + parts as u64;
        if self.found >= self.next_watch {
            self.next_watch += WATCH_EVERY as u64;
            if !(self.watch)(Progress { depth: self.estimate, positions: self.found, memory }) {
                return ControlFlow::Break(Some(Limit::Stopped));
            }
        }
        if let Err(limit) = self.scope.limits.check(self.found) {
            ControlFlow::Break(Some(limit))
        } else if memory > self.scope.limits.max_memory {
            ControlFlow::Break(Some(Limit::Memory))
        } else {
            self.groups.reserve(self.waiting.len());
            ControlFlow::Continue(())
        }
    }

    /// A position one move nearer the start than `at` of this `layer`, and its own layer. None are
    /// stored: one that shares its stoppers or its ruby is soon found.
    fn parent(&self, at: Position<K>, layer: usize) -> Option<(Position<K>, usize)> {
        let (stoppers, ruby) = (with_ruby(at, GONE), Places::bit(self.place(at[0])));
        let is_parent = |earlier: &Position<K>, rise: usize| {
            let mut leads_here = false;
            self.space.each_move(earlier, |_, next| leads_here |= next == at);
            leads_here && 1 + self.bound.of(&at) == rise as u32 + self.bound.of(earlier)
        };
        (0..=layer.min(2)).find_map(|rise| {
            self.parts[self.layer(layer - rise)].iter().find_map(|part| {
                let own = part.stoppers;
                let places = match own == stoppers {
                    true => part.places,
                    false if rise == 1 => part.places & ruby,
                    false => return None,
                };
                let mut candidates = places.ones().map(|place| with_ruby(own, self.corners[place]));
                Some((candidates.find(|it| is_parent(it, rise))?, layer - rise))
            })
        })
    }
}

#[inline(always)]
fn with_ruby<const K: usize>(mut at: Position<K>, corner: Corner) -> Position<K> {
    at[0] = corner;
    at
}
