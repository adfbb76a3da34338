//! An estimate of the moves that are left, for large boards, where most pieces have no bearing on
//! the next move.
//!
//! Each piece with a goal takes its cheapest way there, and may pass through others at a *toll*:
//! about the moves that would push that piece aside, with whatever holds it back. The ways are
//! worked out once for a position, and the positions next to it are priced along the same ways.
//! They also tell which pieces are worth moving: those near the front of a way, and those that hold
//! them back.
//!
//! It is no lower bound, so only a beam may go by it.

use slidegen_levels::board::{Cell, Direction, Metric};

use super::heuristic::{EntrySet, has};
use super::placement::PlacementId;
use super::space::Placements;

/// What one move costs.
pub(super) const MOVE: u32 = 4;
/// The toll of a piece that no straight push gets out of the way, and the most of any.
const MAX_TOLL: u32 = 10 * MOVE;
/// How many pieces deep it looks for what holds a piece back.
const DEPTH: usize = 2;
/// The most pieces that are charged for on one placement.
const MAX_OVERLAPS: usize = 6;
/// More than one step of a way can cost.
const BUCKETS: usize = 256;
const EMPTY: u16 = u16::MAX;
const UNREACHED: u32 = 1 << 16;

/// How much of each toll is charged. Whole tolls favour a long way that is free, and half ones a
/// short way that is blocked. Each finds solutions that the other misses.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tolls {
    Whole,
    Half,
}

/// The shape of one entry, as offsets from the index of its corner.
struct Form {
    body: Vec<isize>,
    /// The cells that a step in each direction enters.
    fronts: [Vec<isize>; 4],
    size: [i32; 2],
}

/// The pieces that lie on one placement of a traveller, each with its toll.
#[derive(Clone, Copy, Default)]
struct Overlaps {
    tolls: [(u16, u16); MAX_OVERLAPS],
    len: usize,
}

/// A piece with a goal, and its cheapest ways there. Its tables count placements from `first`.
struct Traveller {
    entry: usize,
    first: PlacementId,
    goal: PlacementId,
    costs: Vec<u32>,
    /// The direction of the first step from each placement.
    ways: Vec<u8>,
}

pub(super) struct Clearing {
    pub tolls: Tolls,
    metric: Metric,
    forms: Vec<Form>,
    /// For each placement: its corner, that corner's index, and where a step in each direction leads.
    corners: Vec<Cell>,
    indices: Vec<isize>,
    next: Vec<[PlacementId; 4]>,
    travellers: Vec<Traveller>,
    /// The placement of each entry, and the entry on each cell.
    at: Vec<PlacementId>,
    owners: Vec<u16>,
    /// What [`Self::hindrance`] gave for each depth, entry and direction, or `EMPTY`.
    hindrances: Vec<u16>,
    overlaps: Vec<Overlaps>,
    buckets: Vec<Vec<PlacementId>>,
}

impl Clearing {
    /// The goals must be in range.
    pub fn new(space: &Placements) -> Self {
        let board = space.board;
        let offset = |x: i32, y: i32| (y * i32::from(board.width) + x) as isize;
        let form = |&piece: &usize| {
            let shape = &board.pieces[piece].shape;
            let cells = Vec::from_iter(shape.cells().iter().map(|it| (it.x.into(), it.y.into())));
            let front = |way: Direction| {
                let to = Cell::new(1, 1).step(way).expect("it is off the edge");
                let (dx, dy) = (i32::from(to.x) - 1, i32::from(to.y) - 1);
                let moved = cells.iter().map(|&(x, y): &(i32, i32)| (x + dx, y + dy));
                moved.filter(|it| !cells.contains(it)).map(|(x, y)| offset(x, y)).collect()
            };
            Form {
                body: cells.iter().map(|&(x, y)| offset(x, y)).collect(),
                fronts: Direction::ALL.map(front),
                size: [shape.width().into(), shape.height().into()],
            }
        };
        let traveller = |(entry, &piece): (usize, &usize)| {
            let (goal, ids) = (board.pieces[piece].goal?, space.ranges[piece].clone());
            let (first, costs, ways) = (ids.start, vec![0; ids.len()], vec![0; ids.len()]);
            let goal = ids.into_iter().find(|&id| space.corners[id as usize] == goal)?;
            Some(Traveller { entry, first, goal, costs, ways })
        };
        Self {
            tolls: Tolls::Whole,
            metric: board.metric,
            forms: space.owners.iter().map(form).collect(),
            corners: space.corners.into(),
            indices: space.corners.iter().map(|&it| board.index(it) as isize).collect(),
            next: (0..space.corners.len() as PlacementId).map(space.next).collect(),
            travellers: space.owners.iter().enumerate().filter_map(traveller).collect(),
            at: vec![0; space.owners.len()],
            owners: vec![EMPTY; board.area()],
            hindrances: vec![EMPTY; DEPTH * 4 * space.owners.len()],
            overlaps: Vec::new(),
            buckets: vec![Vec::new(); BUCKETS],
        }
    }

    /// Works out the ways for the position with these `placements`, and gives the entries that are
    /// most worth moving: so many that can move, and those between.
    pub fn survey(&mut self, placements: &[PlacementId], movers: usize) -> EntrySet {
        self.arrange(placements);
        let mut travellers = std::mem::take(&mut self.travellers);
        travellers.iter_mut().for_each(|it| self.find_ways(it));
        self.travellers = travellers;
        self.worth_moving(movers)
    }

    /// The cost of the position with these `placements`, along the ways of the last survey.
    pub fn estimate(&mut self, placements: &[PlacementId]) -> u32 {
        self.arrange(placements);
        let (travellers, mut cost) = (std::mem::take(&mut self.travellers), 0);
        for traveller in &travellers {
            let (mut from, mut before) = (self.at[traveller.entry], Overlaps::default());
            let mut last_way = None;
            while from != traveller.goal {
                let way = traveller.ways[(from - traveller.first) as usize];
                from = self.next[from as usize][usize::from(way)];
                let after = self.overlaps_at(traveller.entry, from);
                cost += self.step_cost(&before, &after, last_way != Some(way));
                (before, last_way) = (after, Some(way));
            }
        }
        self.travellers = travellers;
        cost
    }

    fn arrange(&mut self, placements: &[PlacementId]) {
        for is_lifting in [true, false] {
            for (entry, (&old, &new)) in self.at.iter().zip(placements).enumerate() {
                let (id, owner) = if is_lifting { (old, EMPTY) } else { (new, entry as u16) };
                if old != new && id != 0 {
                    let corner = self.indices[id as usize];
                    for cell in &self.forms[entry].body {
                        self.owners[(corner + cell) as usize] = owner;
                    }
                }
            }
        }
        self.at.copy_from_slice(placements);
        self.hindrances.fill(EMPTY);
    }

    /// Dijkstra's search from the goal, with a ring of buckets for its queue.
    fn find_ways(&mut self, Traveller { entry, first, goal, costs, ways }: &mut Traveller) {
        let mut overlaps = std::mem::take(&mut self.overlaps);
        overlaps.clear();
        overlaps.extend((*first..).take(costs.len()).map(|id| self.overlaps_at(*entry, id)));
        costs.fill(UNREACHED);
        costs[(*goal - *first) as usize] = 0;
        self.buckets[0].push(*goal);
        let (mut waiting, mut cost) = (1, 0);
        while waiting > 0 {
            let Some(to) = self.buckets[cost as usize % BUCKETS].pop() else {
                cost += 1;
                continue;
            };
            waiting -= 1;
            let here = (to - *first) as usize;
            for back in 0..4 {
                let from = self.next[to as usize][back];
                if from == 0 || costs[here] != cost || costs[(from - *first) as usize] <= cost {
                    continue;
                }
                let (there, way) = ((from - *first) as usize, back as u8 ^ 1);
                let turns = to == *goal || ways[here] != way;
                let total = cost + self.step_cost(&overlaps[there], &overlaps[here], turns);
                if total < costs[there] {
                    (costs[there], ways[there]) = (total, way);
                    self.buckets[total as usize % BUCKETS].push(from);
                    waiting += 1;
                }
            }
        }
        self.overlaps = overlaps;
    }

    /// A piece that is already being passed costs only what its toll rises by.
    #[inline]
    fn step_cost(&self, before: &Overlaps, after: &Overlaps, turns: bool) -> u32 {
        let mut cost = match self.metric {
            Metric::Step => MOVE,
            Metric::Slide if turns => MOVE,
            _ => 1,
        };
        for &(entry, toll) in &after.tolls[..after.len] {
            let paid = before.tolls[..before.len].iter().find(|it| it.0 == entry);
            cost += u32::from(toll.saturating_sub(paid.map_or(0, |it| it.1)));
        }
        cost.min(BUCKETS as u32 - 1)
    }

    #[inline]
    fn overlaps_at(&mut self, traveller: usize, id: PlacementId) -> Overlaps {
        let (mut found, corner) = (Overlaps::default(), self.indices[id as usize]);
        for cell in 0..self.forms[traveller].body.len() {
            let owner = self.owners[(corner + self.forms[traveller].body[cell]) as usize];
            if owner != EMPTY
                && usize::from(owner) != traveller
                && found.len < MAX_OVERLAPS
                && found.tolls[..found.len].iter().all(|it| it.0 != owner)
            {
                found.tolls[found.len] = (owner, self.toll(owner.into(), traveller, id) as u16);
                found.len += 1;
            }
        }
        found
    }

    /// About the cost of pushing `entry` off the placement `id` of a `traveller`.
    fn toll(&mut self, entry: usize, traveller: usize, id: PlacementId) -> u32 {
        let (own, other) = (self.corners[self.at[entry] as usize], self.corners[id as usize]);
        let ([width, height], size) = (self.forms[entry].size, self.forms[traveller].size);
        let (x, y) = (i32::from(other.x) - i32::from(own.x), i32::from(other.y) - i32::from(own.y));
        let mut least = MAX_TOLL;
        for (way, steps) in
            [height - y, y + size[1], width - x, x + size[0]].into_iter().enumerate()
        {
            let moves = if self.metric == Metric::Step { steps as u32 } else { 1 };
            let end = (0..steps).fold(self.at[entry], |id, _| self.next[id as usize][way]);
            if end != 0 && MOVE * moves < least {
                // What holds back the first step mostly holds back the later ones too.
                let held = self.hindrance(entry, way, DEPTH - 1) * (steps as u32 + 1) / 2;
                least = least.min(MOVE * moves + held);
            }
        }
        if self.tolls == Tolls::Half { least.div_ceil(2) } else { least }
    }

    /// About the cost of making room for one step of `entry`, which the walls must allow.
    fn hindrance(&mut self, entry: usize, way: usize, depth: usize) -> u32 {
        let slot = (entry * 4 + way) * DEPTH + depth;
        if self.hindrances[slot] != EMPTY {
            return self.hindrances[slot].into();
        }
        let (corner, mut last, mut cost) = (self.indices[self.at[entry] as usize], EMPTY, 0);
        for cell in 0..self.forms[entry].fronts[way].len() {
            let owner = self.owners[(corner + self.forms[entry].fronts[way][cell]) as usize];
            if owner == EMPTY || std::mem::replace(&mut last, owner) == owner {
                continue;
            }
            let (other, mut least) = (usize::from(owner), MAX_TOLL / 2);
            for onward in (0..4).filter(|&it| it != way ^ 1) {
                if least > 0 && self.next[self.at[other] as usize][onward] != 0 {
                    let held = if depth > 0 { self.hindrance(other, onward, depth - 1) } else { 0 };
                    // A push to the side may well take more than one step.
                    least = least.min(held + if onward == way { 0 } else { MOVE / 2 });
                }
            }
            cost += MOVE + least;
        }
        self.hindrances[slot] = cost.min(MAX_TOLL) as u16;
        cost.min(MAX_TOLL)
    }

    /// Breadth-first from the travellers and the first pieces on their ways, to those that touch them.
    fn worth_moving(&self, mut movers: usize) -> EntrySet {
        let (mut queue, mut queued) = (Vec::new(), EntrySet::ZERO);
        let mut add = |queue: &mut Vec<usize>, owner: u16| {
            if owner != EMPTY && !has(queued, owner.into()) {
                queued |= EntrySet::bit(owner.into());
                queue.push(owner.into());
            }
        };
        let owner = |id: PlacementId, cell: &isize| {
            self.owners[(self.indices[id as usize] + cell) as usize]
        };
        self.travellers.iter().for_each(|it| add(&mut queue, it.entry as u16));
        // Steps can wait until they are needed, but a longer move wants its whole way clear.
        let ahead = if self.metric == Metric::Step { movers / 3 } else { movers / 2 + 1 };
        for Traveller { entry, first, goal, ways, .. } in &self.travellers {
            let (mut id, enough) = (self.at[*entry], queue.len() + ahead);
            while id != *goal && queue.len() < enough {
                id = self.next[id as usize][usize::from(ways[(id - first) as usize])];
                self.forms[*entry].body.iter().for_each(|cell| add(&mut queue, owner(id, cell)));
            }
        }
        let (mut chosen, mut done) = (EntrySet::ZERO, 0);
        movers += self.travellers.len() - 1;
        while let Some(&entry) = queue.get(done).filter(|_| movers > 0) {
            let (id, mut can_move) = (self.at[entry], false);
            for way in (0..4).filter(|&way| self.next[id as usize][way] != 0) {
                let front = self.forms[entry].fronts[way].iter().map(|cell| owner(id, cell));
                can_move |= front.clone().all(|it| it == EMPTY);
                front.for_each(|it| add(&mut queue, it));
            }
            chosen |= EntrySet::bit(entry);
            (movers, done) = (movers - usize::from(can_move), done + 1);
        }
        chosen
    }
}
