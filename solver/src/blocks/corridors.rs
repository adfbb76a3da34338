//! A lower bound that is quick enough to ask of every position of a breadth-first search.
//!
//! The ruby must sweep some *corridor* of cells on the way to its goal, and every piece in that
//! corridor must move. [`heuristic`](super::heuristic) searches for the cheapest one each time.
//! Here each of the ruby's placements has a few, chosen beforehand so that any real way covers all
//! of one. A table says what each placement costs in each, and the bound is the least of the sums.
//!
//! The ruby's own moves are added. One drag covers no more new cells than the board has empty, so on
//! a crowded board it takes several.

use std::collections::VecDeque;

use slidegen_levels::board::Metric;
use wide::u8x16;

use super::heuristic::lone_moves;
use super::placement::PlacementId;
use super::space::{Placements, Space};
use crate::bits::Bits;

/// One for each byte of a vector.
const CORRIDORS: usize = 16;
/// The corridors that tell how far one drag can go.
const CORRIDORS_OF_A_DRAG: usize = 4;

/// Cells by their index on the board.
type Cells = Bits<16>;

pub(super) struct Corridors {
    /// For each placement of the ruby, a row with the moves that each placement costs in each
    /// corridor.
    costs: Vec<u8x16>,
    first_of_ruby: PlacementId,
}

impl Corridors {
    pub fn bytes(space: &Placements) -> u64 {
        (space.ruby().len() * space.corners.len() * CORRIDORS) as u64
    }

    /// The goals must be in range.
    pub fn new(space: &Placements) -> Self {
        let (ruby, mut own_moves) = (Ruby::new(space), lone_moves(space.board.metric, space));
        let ids = space.ruby();
        let goal = ids.clone().find(|&it| own_moves[it as usize] == 0).expect("it is in range");
        if space.board.metric == Metric::Drag {
            ruby.count_drags(goal, &mut own_moves);
        }
        let mut costs = vec![u8x16::ZERO; ids.len() * space.corners.len()];
        let rows = costs.chunks_mut(space.corners.len());
        for (row, corridors) in rows.zip(&ruby.corridors(goal, CORRIDORS, u32::MAX)) {
            for (piece, ids) in space.classes() {
                // A piece that leaves its goal must come back.
                let has_goal = space.board.pieces[piece].goal.is_some();
                for id in ids.map(|id| id as usize) {
                    let in_the_way = match space.board.pieces[piece].is_ruby {
                        true => 0,
                        false => 1 + u32::from(has_goal && own_moves[id] == 0),
                    };
                    row[id] = u8x16::new(std::array::from_fn(|lane| {
                        let is_in = corridors[lane % corridors.len()].intersects(ruby.bodies[id]);
                        own_moves[id].max(in_the_way * u32::from(is_in)).min(255) as u8
                    }));
                }
            }
        }
        Self { costs, first_of_ruby: ids.start }
    }

    /// No solution from `key` is shorter.
    #[inline]
    pub fn bound<const K: usize, const M: usize>(&self, space: &Space<K, M>, key: Bits<K>) -> u8 {
        let ruby = space.ruby_entry.read(&key) - self.first_of_ruby;
        let row = &self.costs[ruby as usize * space.corners.len()..];
        let sums =
            space.unpack(key).fold(u8x16::ZERO, |sum, it| sum.saturating_add(row[it as usize]));
        sums.to_array().into_iter().fold(u8::MAX, u8::min)
    }
}

/// The ruby among the cells that other pieces can cover.
struct Ruby<'a> {
    space: &'a Placements<'a>,
    /// Those of the cells that each placement covers.
    bodies: Vec<Cells>,
    /// How many of them the other pieces leave.
    spare: u32,
}

impl<'a> Ruby<'a> {
    fn new(space: &'a Placements) -> Self {
        let (board, ruby) = (space.board, space.ruby());
        let (mut bodies, mut floor) = (vec![Cells::ZERO; space.corners.len()], Cells::ZERO);
        for (piece, ids) in space.classes() {
            for id in ids {
                let cells = board.pieces[piece].shape.at(space.corners[id as usize]);
                bodies[id as usize] = cells.map(|cell| board.index(cell)).collect();
                floor |= if ruby.contains(&id) { Cells::ZERO } else { bodies[id as usize] };
            }
        }
        bodies.iter_mut().for_each(|body| *body = *body & floor);
        let others = board.pieces.iter().filter(|it| !it.is_ruby);
        let taken: usize = others.map(|it| it.shape.cells().len()).sum();
        Self { space, bodies, spare: floor.count() - taken as u32 }
    }

    /// For each of its placements, at most so many sets of cells. Any way there from `origin` that
    /// sweeps no more than `most_cells` sweeps all of one set.
    fn corridors(&self, origin: PlacementId, most_sets: usize, most_cells: u32) -> Vec<Vec<Cells>> {
        let ids = self.space.ruby();
        let mut all = vec![Vec::new(); ids.len()];
        let mut queue = VecDeque::from([(origin, Cells::ZERO)]);
        while let Some((id, before)) = queue.pop_front() {
            let (sets, mut swept) =
                (&mut all[(id - ids.start) as usize], before | self.bodies[id as usize]);
            if swept.count() > most_cells || sets.iter().any(|&set: &Cells| set & swept == set) {
                continue;
            }
            sets.retain(|&set| set & swept != swept);
            if sets.len() == most_sets {
                // What it shares with the one most like it stands for both.
                let shared = sets.iter().map(|&set| set & swept);
                swept = shared.max_by_key(|it| it.count()).expect("there are sets");
                sets.retain(|&set| set & swept != swept);
            }
            sets.push(swept);
            queue.extend(
                (self.space.next)(id).into_iter().filter(|&to| to != 0).map(|to| (to, swept)),
            );
        }
        all
    }

    /// Sets `moves` to the drags from each of its placements to `goal`, or to very many.
    fn count_drags(&self, goal: PlacementId, moves: &mut [u32]) {
        let ids = self.space.ruby();
        ids.clone().filter(|&id| id != goal).for_each(|id| moves[id as usize] = u32::MAX);
        let (mut queue, mut unreached) = (VecDeque::from([goal]), ids.len() - 1);
        while let Some(from) = queue.pop_front().filter(|_| unreached > 0) {
            for (to, sets) in ids.clone().zip(self.corridors(from, CORRIDORS_OF_A_DRAG, self.spare))
            {
                if !sets.is_empty() && moves[to as usize] == u32::MAX {
                    moves[to as usize] = moves[from as usize] + 1;
                    queue.push_back(to);
                    unreached -= 1;
                }
            }
        }
    }
}
