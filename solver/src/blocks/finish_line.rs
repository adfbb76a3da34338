//! Spotting the positions that are one move from solved, without listing every move.
//!
//! A breadth-first search that asks this of each layer never builds the layer that holds the goal,
//! which is usually its widest.

use slidegen_levels::blocks::Metric;

use super::mover::Mover;
use super::place::wall;
use super::space::Space;
use super::trail::Trail;
use crate::bits::Bits;
use crate::tray::Tray;

pub(super) struct FinishLine<'a, const K: usize, const M: usize> {
    space: &'a Space<K, M>,
    /// The entries of the pieces that have goals.
    entries: Vec<usize>,
    /// For each of their places: cells that must be free for one move to bring the piece home.
    approach: Vec<Bits<M>>,
}

impl<'a, const K: usize, const M: usize> FinishLine<'a, K, M> {
    pub fn new(space: &'a Space<K, M>) -> Self {
        let mut line =
            Self { space, entries: Vec::new(), approach: vec![wall(); space.corners.len()] };
        for (entry, &piece) in space.owners.iter().enumerate() {
            let goal = space.board.pieces[piece].goal.and_then(|goal| space.place_of(piece, goal));
            let Some(goal) = goal else { continue };
            line.entries.push(entry);
            let mut needs = |place, cells: Bits<M>| {
                line.approach[place as usize] = cells & !space.place(place).body
            };
            let home = space.place(goal).body;
            if space.board.metric == Metric::Drag {
                space.ranges[piece]
                    .clone()
                    .filter(|&place| place != goal)
                    .for_each(|place| needs(place, home));
                continue;
            }
            let longest = if space.board.metric == Metric::Step { 1 } else { usize::MAX };
            for way in 0..4 {
                let mut cells = home;
                for place in space.line(goal, way).take(longest) {
                    cells |= space.place(place).body;
                    needs(place, cells);
                }
            }
        }
        line
    }

    /// The lowest solved position one move from any of `keys`.
    pub fn crossed(
        &self,
        keys: &[Bits<K>],
        trails: &[Trail<M>],
        mover: &mut Mover<K, M>,
    ) -> Option<Bits<K>> {
        let space = self.space;
        let (mut near_keys, mut near_trails, mut found) = (Vec::new(), Vec::new(), Tray::new());
        let mut lowest = None;
        for &entry in &self.entries {
            let slot = space.slots[entry];
            let (mask, wanted) = (space.goal.0 & !slot.field(), space.goal.1 & !slot.field());
            near_keys.clear();
            near_trails.clear();
            for (&key, trail) in keys.iter().zip(trails) {
                let place = slot.read(key);
                let may =
                    (key & mask == wanted) & !self.approach[place as usize].meets(trail.occupied);
                if may && space.place(place).open(trail.occupied) != 0 {
                    near_keys.push(key);
                    near_trails.push(*trail);
                }
            }
            let only = |word: usize| u64::from(word == entry / 16) * (15 << (entry % 16 * 4));
            for (keys, trails) in near_keys.chunks(mover.batch).zip(near_trails.chunks(mover.batch))
            {
                found.len = 0;
                mover.expand(keys, trails, only, &mut found);
                let solved =
                    found.as_slice().iter().map(|it| it.0).filter(|&key| space.is_solved(key));
                lowest = solved.chain(lowest).min();
            }
        }
        lowest
    }
}
