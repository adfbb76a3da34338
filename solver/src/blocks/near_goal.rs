//! Spotting the positions that are one move from solved, without listing every move.
//!
//! A breadth-first search that asks this of each layer never builds the layer that holds the goal,
//! which is usually its widest.

use slidegen_levels::board::Metric;

use super::expander::Expander;
use super::last_move::LastMove;
use super::placement::wall;
use super::space::Space;
use crate::bits::Bits;

pub(super) struct NearGoalTest<'a, const K: usize, const M: usize> {
    space: &'a Space<K, M>,
    /// The entries of the pieces that have goals.
    entries: Vec<usize>,
    /// For each of their placements: cells that must be free for one move to bring the piece home.
    approach: Vec<Bits<M>>,
}

impl<'a, const K: usize, const M: usize> NearGoalTest<'a, K, M> {
    pub fn new(space: &'a Space<K, M>) -> Self {
        let mut test =
            Self { space, entries: Vec::new(), approach: vec![wall(); space.corners.len()] };
        for (entry, &piece) in space.owners.iter().enumerate() {
            let goal =
                space.board.pieces[piece].goal.and_then(|goal| space.placement_of(piece, goal));
            let Some(goal) = goal else { continue };
            test.entries.push(entry);
            let mut needs = |placement, cells: Bits<M>| {
                test.approach[placement as usize] = cells & !space.placement(placement).body
            };
            let home = space.placement(goal).body;
            if space.board.metric == Metric::Drag {
                space.ranges[piece]
                    .clone()
                    .filter(|&placement| placement != goal)
                    .for_each(|placement| needs(placement, home));
                continue;
            }
            let longest = if space.board.metric == Metric::Step { 1 } else { usize::MAX };
            for way in 0..4 {
                let mut cells = home;
                for placement in space.line(goal, way).take(longest) {
                    cells |= space.placement(placement).body;
                    needs(placement, cells);
                }
            }
        }
        test
    }

    /// The solved positions one move from any of `keys`.
    pub fn solved_successors(
        &self,
        keys: &[Bits<K>],
        last_moves: &[LastMove<M>],
        expander: &mut Expander<K, M>,
    ) -> Vec<Bits<K>> {
        let space = self.space;
        let (mut near_keys, mut near_last_moves) = (Vec::new(), Vec::new());
        let mut solved = Vec::new();
        for &entry in &self.entries {
            let key_entry = space.key_entries[entry];
            let (mask, wanted) =
                (space.goal.0 & !key_entry.field(), space.goal.1 & !key_entry.field());
            near_keys.clear();
            near_last_moves.clear();
            for (&key, last_move) in keys.iter().zip(last_moves) {
                let placement = key_entry.read(&key);
                let may = (key & mask == wanted)
                    & !self.approach[placement as usize].intersects(last_move.occupied);
                if may && space.placement(placement).open(last_move.occupied) != 0 {
                    near_keys.push(key);
                    near_last_moves.push(*last_move);
                }
            }
            let only = |word: usize| u64::from(word == entry / 16) * (15 << (entry % 16 * 4));
            for (keys, last_moves) in
                near_keys.chunks(expander.batch).zip(near_last_moves.chunks(expander.batch))
            {
                let found = expander.expand(keys, last_moves, only);
                solved.extend(found.iter().filter(|&&key| space.is_solved(key)));
            }
        }
        solved
    }
}
