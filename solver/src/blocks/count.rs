//! Counting shortest solutions, without looking farther from the start than par.
//!
//! The ways into a position are the sum of the ways into its neighbours one layer before. On a
//! crowded board, breadth-first search gives the layers, and the sums run back from the solved
//! positions. Where those layers are too wide, the sums run forward instead, over only the positions
//! that A*'s estimate cannot rule out.

use std::collections::BTreeMap;

use slidegen_levels::blocks::Board;

use super::astar::nibbles;
use super::estimate;
use super::mover::Mover;
use super::route::among;
use super::space::Space;
use super::sweep::Sweep;
use super::trail::Found;
use super::widths::with_space;
use crate::bits::Bits;
use crate::tray::Tray;
use crate::{Limit, Limits};

/// An estimate can cost as much as many positions. This much of its work counts as one.
const WORK_A_POSITION: u64 = 500;

/// The number of ways into each position of a layer.
type Ways<const K: usize> = BTreeMap<Bits<K>, u64>;

/// How many different shortest solutions `board` has, stopping at [`u64::MAX`]. `par` must be their
/// length. Two moves are the same if they bring the same piece to the same place.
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
        |space| by_layers(&space, par, limits).or_else(|_| by_estimate(&space, par, limits)),
        Err(Limit::Memory)
    )
}

fn by_layers<const K: usize, const M: usize>(
    space: &Space<K, M>,
    par: u32,
    limits: Limits,
) -> Result<u64, Limit> {
    let mut sweep = Sweep::new(space, [space.start()], limits, 1);
    for _ in 0..par {
        sweep.advance(&mut |_| true)?;
    }
    let limits = limits.less(sweep.progress().memory);
    let solved = sweep.layer(par as usize).flatten().filter(|&&key| space.is_solved(key));
    let mut ways: Ways<K> = solved.map(|&key| (key, 1)).collect();
    let (mut mover, mut near) = (Mover::new(space), Tray::new());
    for depth in (0..par as usize).rev() {
        let mut onward = Ways::new();
        for (&key, &count) in &ways {
            mover.neighbours(key, |_| u64::MAX, &mut near);
            add(&mut onward, near.as_slice(), count);
            check_memory::<K>(ways.len() + onward.len(), limits)?;
        }
        let closer = among(onward.keys().copied().collect(), sweep.layer(depth));
        ways = closer.into_iter().map(|key| (key, onward[&key])).collect();
    }
    Ok(ways.into_values().fold(0, u64::saturating_add))
}

fn by_estimate<const K: usize, const M: usize>(
    space: &Space<K, M>,
    par: u32,
    limits: Limits,
) -> Result<u64, Limit> {
    let limits = limits.less(estimate::bytes(space));
    let mut estimate = estimate::estimate(space);
    let (mut mover, mut near, mut places) = (Mover::new(space), Tray::new(), Vec::new());
    let (mut before, mut ways) = (Ways::new(), Ways::from([(space.start(), 1)]));
    let mut positions = 0;
    for moves_left in (1..=par).rev() {
        let mut onward = Ways::new();
        for (&key, &count) in &ways {
            places.clear();
            places.extend(space.unpack(key));
            if let Some(useful) = estimate.within(&places, moves_left) {
                mover.neighbours(key, |word| nibbles(useful, word), &mut near);
                add(&mut onward, near.as_slice(), count);
            }
            let found = positions + onward.len() as u64;
            if !limits.allows_states(found.max(estimate.work() / WORK_A_POSITION)) {
                return Err(Limit::States);
            }
            check_memory::<K>(before.len() + ways.len() + onward.len(), limits)?;
        }
        // No shortest solution comes late to a position.
        onward.retain(|key, _| !ways.contains_key(key) && !before.contains_key(key));
        positions += onward.len() as u64;
        before = std::mem::replace(&mut ways, onward);
    }
    ways.retain(|&key, _| space.is_solved(key));
    Ok(ways.into_values().fold(0, u64::saturating_add))
}

fn add<const K: usize, const M: usize>(ways: &mut Ways<K>, near: &[Found<K, M>], count: u64) {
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
    use crate::blocks::census::Census;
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
                let space = Space::<1, 1>::new(&board, &Census::of(&board));
                let count = by_layers(&space, par, limits).unwrap();
                assert!(count > 0);
                assert_eq!(by_estimate(&space, par, limits), Ok(count), "{rows} by {metric}");
            }
        }
    }

    #[test]
    fn an_open_board_is_counted_where_its_layers_do_not_fit() {
        let board = sketch("R......./......../#######./a.b.c.../.d.e.f..", (7, 1), Metric::Step);
        let (space, limits) =
            (Space::<1, 1>::new(&board, &Census::of(&board)), Limits::states(500));
        assert_eq!(by_layers(&space, 8, limits), Err(Limit::States));
        assert_eq!(count_shortest(&board, 8, &limits), Ok(8));
        assert_eq!(count_shortest(&board, 8, &Limits::states(3)), Err(Limit::States));
    }
}
