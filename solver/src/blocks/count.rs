//! Counting shortest solutions, without looking farther from the start than par.
//!
//! The number of shortest paths to a position is the sum of those to its neighbours in the layer
//! before. On a crowded board, breadth-first search gives the layers, and the sums run back from
//! the solved positions. Where those layers are too wide, the sums run forward instead, over only
//! the positions that the heuristic of A* cannot rule out.

use std::collections::BTreeMap;

use slidegen_levels::blocks::Board;

use super::astar::direction_masks;
use super::expander::Expander;
use super::frontier::FrontierSearch;
use super::heuristic;
use super::last_move::Successor;
use super::route::among;
use super::space::Space;
use super::widths::with_space;
use crate::bits::Bits;
use crate::branchless_vec::BranchlessVec;
use crate::{Limit, Limits};

/// One call of the heuristic can cost as much as many positions, so this much of its work counts as
/// one position against the limit. That is about half a microsecond.
const WORK_PER_POSITION: u64 = 500;

/// The number of ways into each position of a layer.
type Ways<const K: usize> = BTreeMap<Bits<K>, u64>;

/// How many different shortest solutions `board` has, stopping at [`u64::MAX`]. `par` must be their
/// length. Two moves are the same if they bring the same piece to the same placement.
///
/// ```
/// use slidegen_levels::blocks::{Metric, sketch};
/// use slidegen_solver::{Limits, blocks::count_shortest};
///
/// let board = sketch("R../.../...", (2, 2), Metric::Step);
/// assert_eq!(count_shortest(&board, 4, &Limits::default()), Ok(6));
/// ```
pub fn count_shortest(board: &Board, par: u32, limits: &Limits) -> Result<u64, Limit> {
    with_space!(
        board,
        limits,
        |space| by_layers(&space, par, limits).or_else(|_| by_heuristic(&space, par, limits)),
        Err(Limit::Memory)
    )
}

fn by_layers<const K: usize, const M: usize>(
    space: &Space<K, M>,
    par: u32,
    limits: Limits,
) -> Result<u64, Limit> {
    let mut frontier = FrontierSearch::new(space, [space.start()], limits, 1);
    for _ in 0..par {
        frontier.advance(&mut |_| true)?;
    }
    let limits = limits.less(frontier.progress().memory);
    let solved = frontier.layer(par as usize).flatten().filter(|&&key| space.is_solved(key));
    // Collecting into a B-tree would compile a stable sort for each width, and slow the build.
    let mut ways = Ways::new();
    ways.extend(solved.map(|&key| (key, 1)));
    let (mut expander, mut near) = (Expander::new(space), BranchlessVec::new());
    for depth in (0..par as usize).rev() {
        let mut onward = Ways::new();
        for (&key, &count) in &ways {
            expander.neighbours(key, |_| u64::MAX, &mut near);
            add(&mut onward, near.as_slice(), count);
            check_memory::<K>(ways.len() + onward.len(), limits)?;
        }
        let closer = among(onward.keys().copied().collect(), frontier.layer(depth));
        ways.clear();
        ways.extend(closer.into_iter().map(|key| (key, onward[&key])));
    }
    Ok(ways.into_values().fold(0, u64::saturating_add))
}

fn by_heuristic<const K: usize, const M: usize>(
    space: &Space<K, M>,
    par: u32,
    limits: Limits,
) -> Result<u64, Limit> {
    let limits = limits.less(heuristic::bytes(space));
    let mut heuristic = heuristic::heuristic(space);
    let (mut expander, mut near, mut placements) =
        (Expander::new(space), BranchlessVec::new(), Vec::new());
    let (mut before, mut ways) = (Ways::new(), Ways::new());
    ways.insert(space.start(), 1);
    let mut positions = 0;
    for moves_left in (1..=par).rev() {
        let mut onward = Ways::new();
        for (&key, &count) in &ways {
            placements.clear();
            placements.extend(space.unpack(key));
            if let Some(useful) = heuristic.within(&placements, moves_left) {
                expander.neighbours(key, |word| direction_masks(useful, word), &mut near);
                add(&mut onward, near.as_slice(), count);
            }
            let found = positions + onward.len() as u64;
            if !limits.allows_states(found.max(heuristic.work() / WORK_PER_POSITION)) {
                return Err(Limit::States);
            }
            check_memory::<K>(before.len() + ways.len() + onward.len(), limits)?;
        }
        // A position that was reached in fewer moves is on no shortest solution at this depth.
        onward.retain(|key, _| !ways.contains_key(key) && !before.contains_key(key));
        positions += onward.len() as u64;
        before = std::mem::replace(&mut ways, onward);
    }
    ways.retain(|&key, _| space.is_solved(key));
    Ok(ways.into_values().fold(0, u64::saturating_add))
}

fn add<const K: usize, const M: usize>(ways: &mut Ways<K>, near: &[Successor<K, M>], count: u64) {
    for &(key, _) in near {
        let total = ways.entry(key).or_default();
        *total = total.saturating_add(count);
    }
}

/// A B-tree may be half empty, and its keys are copied once more to be looked up.
fn check_memory<const K: usize>(entries: usize, limits: Limits) -> Result<(), Limit> {
    let bytes = 4 * entries as u64 * size_of::<(Bits<K>, u64)>() as u64;
    if bytes <= limits.max_memory { Ok(()) } else { Err(Limit::Memory) }
}

#[cfg(test)]
mod tests {
    use slidegen_levels::blocks::{Metric, sketch};

    use super::*;
    use crate::Options;
    use crate::blocks::analysis::BoardAnalysis;
    use crate::blocks::solve;

    #[test]
    fn both_ways_of_counting_agree() {
        let boards = [
            ("aRRb/aRRb/cdde/cfge/h..i", (1, 3)),
            ("Ra../bb.c/..dc/e...", (3, 3)),
            ("RRa./RRa./.b../..cc", (2, 2)),
            ("Raa/b#./...", (2, 2)),
        ];
        for (rows, goal) in boards {
            for &metric in Metric::ALL {
                let (board, limits) = (sketch(rows, goal, metric), Limits::default());
                let par = solve(&board, &Options::default()).solved().unwrap().len() as u32;
                let space = Space::<1, 1>::new(&board, &BoardAnalysis::of(&board));
                let count = by_layers(&space, par, limits).unwrap();
                assert!(count > 0);
                assert_eq!(by_heuristic(&space, par, limits), Ok(count), "{rows} by {metric}");
            }
        }
    }

    #[test]
    fn an_open_board_is_counted_where_its_layers_do_not_fit() {
        let board = sketch("R......./......../#######./a.b.c.../.d.e.f..", (7, 1), Metric::Step);
        let (space, limits) =
            (Space::<1, 1>::new(&board, &BoardAnalysis::of(&board)), Limits::states(500));
        assert_eq!(by_layers(&space, 8, limits), Err(Limit::States));
        assert_eq!(count_shortest(&board, 8, &limits), Ok(8));
        assert_eq!(count_shortest(&board, 8, &Limits::states(3)), Err(Limit::States));
    }
}
