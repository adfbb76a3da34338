//! Counting shortest solutions, without looking farther from the start than par.
//!
//! The number of shortest paths to a position is the sum of those to its neighbours in the layer
//! before. On a crowded board, breadth-first search gives the layers, and the sums run back from
//! the solved positions. Where those layers are too wide, the sums run forward instead, over only
//! the positions that the heuristic of A* cannot rule out.

use std::collections::BTreeMap;

use slidegen_levels::board::Board;

use super::astar::direction_masks;
use super::expander::Expander;
use super::frontier::FrontierSearch;
use super::heuristic::{self, WORK_PER_POSITION};

use super::route::among;
use super::space::Space;
use super::widths::with_space;
use crate::bits::Bits;

use crate::{Limit, Limits};

/// What can be said of all the shortest solutions of a board, or of the shortest ways to a
/// position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShortestSolutions {
    /// How many there are, stopping at [`u64::MAX`]. Two moves are the same if they bring the same
    /// piece to the same placement.
    pub count: u64,
    /// The fewest moves in any of them that leave the ruby farther from its goal, in rows plus
    /// columns.
    pub detours: u32,
}

const ONE_WAY: ShortestSolutions = ShortestSolutions { count: 1, detours: 0 };
const NO_WAY: ShortestSolutions = ShortestSolutions { count: 0, detours: u32::MAX };

impl ShortestSolutions {
    fn join(self, other: Self) -> Self {
        Self {
            count: self.count.saturating_add(other.count),
            detours: self.detours.min(other.detours),
        }
    }
}

/// The ways into each position of a layer.
type Ways<const K: usize> = BTreeMap<Bits<K>, ShortestSolutions>;

/// Sums up the shortest solutions of `board`. `par` must be their length.
///
/// ```
/// use slidegen_levels::board::{Metric, sketch};
/// use slidegen_solver::{Limits, blocks::shortest_solutions};
///
/// let found = shortest_solutions(&sketch("R#./...", (2, 0), Metric::Step), 4, &Limits::default());
/// assert_eq!(found.map(|it| (it.count, it.detours)), Ok((1, 1)));
/// ```
pub fn shortest_solutions(
    board: &Board,
    par: u32,
    limits: &Limits,
) -> Result<ShortestSolutions, Limit> {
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
) -> Result<ShortestSolutions, Limit> {
    let mut frontier = FrontierSearch::new(space, vec![space.start()], limits);
    for _ in 0..par {
        frontier.advance(&mut |_| true)?;
    }
    from_layers(space, &frontier, limits)
}

/// The last layer of `frontier` must be the first that has a solved position.
pub(super) fn from_layers<const K: usize, const M: usize>(
    space: &Space<K, M>,
    frontier: &FrontierSearch<K, M>,
    limits: Limits,
) -> Result<ShortestSolutions, Limit> {
    let (par, limits) = (frontier.depth(), limits.less(frontier.progress().memory));
    let away = ruby_distance(space);
    let solved = frontier.layer(par).flatten().filter(|&&key| space.is_solved(key));
    // Collecting into a B-tree would compile a stable sort for each width, and slow the build.
    let mut ways = Ways::new();
    ways.extend(solved.map(|&key| (key, ONE_WAY)));
    let mut expander = Expander::new(space);
    for depth in (0..par).rev() {
        let mut onward = Ways::new();
        for (&key, &count) in &ways {
            let near = expander.neighbours(key, |_| u64::MAX);
            add(&mut onward, near, count, |earlier| away(key) > away(earlier));
            check_memory::<K>(ways.len() + onward.len(), limits)?;
        }
        let closer = among(onward.keys().copied().collect(), frontier.layer(depth));
        ways.clear();
        ways.extend(closer.into_iter().map(|key| (key, onward[&key])));
    }
    Ok(ways.into_values().fold(NO_WAY, ShortestSolutions::join))
}

fn by_heuristic<const K: usize, const M: usize>(
    space: &Space<K, M>,
    par: u32,
    limits: Limits,
) -> Result<ShortestSolutions, Limit> {
    let limits = limits.less(heuristic::bytes(space));
    let mut heuristic = heuristic::heuristic(space);
    let (mut expander, mut placements) = (Expander::new(space), Vec::new());
    let (mut before, mut ways) = (Ways::new(), Ways::new());
    ways.insert(space.start(), ONE_WAY);
    let (mut positions, away) = (0, ruby_distance(space));
    for moves_left in (1..=par).rev() {
        let mut onward = Ways::new();
        for (&key, &count) in &ways {
            placements.clear();
            placements.extend(space.unpack(key));
            if let Some(useful) = heuristic.within(&placements, moves_left) {
                let near = expander.neighbours(key, |word| direction_masks(useful, word));
                add(&mut onward, near, count, |later| away(later) > away(key));
            }
            let found = positions + onward.len() as u64;
            limits.check(found.max(heuristic.work() / WORK_PER_POSITION))?;
            check_memory::<K>(before.len() + ways.len() + onward.len(), limits)?;
        }
        // A position that was reached in fewer moves is on no shortest solution at this depth.
        onward.retain(|key, _| !ways.contains_key(key) && !before.contains_key(key));
        positions += onward.len() as u64;
        before = std::mem::replace(&mut ways, onward);
    }
    ways.retain(|&key, _| space.is_solved(key));
    Ok(ways.into_values().fold(NO_WAY, ShortestSolutions::join))
}

/// Carries the ways into one position over to the positions `near` it.
fn add<const K: usize>(
    ways: &mut Ways<K>,
    near: &[Bits<K>],
    ShortestSolutions { count, detours }: ShortestSolutions,
    is_detour: impl Fn(Bits<K>) -> bool,
) {
    for &key in near {
        let total = ways.entry(key).or_insert(NO_WAY);
        *total =
            total.join(ShortestSolutions { count, detours: detours + u32::from(is_detour(key)) });
    }
}

/// The rows plus the columns between the ruby and its goal.
fn ruby_distance<const K: usize, const M: usize>(space: &Space<K, M>) -> impl Fn(Bits<K>) -> u32 {
    let (entry, goal) = (space.ruby_entry, space.board.ruby().goal);
    move |key| goal.map_or(0, |goal| space.corners[entry.read(&key) as usize].distance(goal))
}

/// A B-tree may be half empty, and its keys are copied once more to be looked up.
fn check_memory<const K: usize>(entries: usize, limits: Limits) -> Result<(), Limit> {
    let bytes = 4 * entries as u64 * size_of::<(Bits<K>, u64)>() as u64;
    if bytes <= limits.max_memory { Ok(()) } else { Err(Limit::Memory) }
}

#[cfg(test)]
mod tests {
    use slidegen_levels::board::{Metric, sketch};

    use super::*;
    use crate::blocks::analysis::BoardAnalysis;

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
                let space = Space::<1, 1>::new(&board, &BoardAnalysis::of(&board));
                let mut counts = (0..).map(|par| (par, by_layers(&space, par, limits).unwrap()));
                let (par, count) = counts.find(|it| it.1.count > 0).unwrap();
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
        assert_eq!(by_heuristic(&space, 8, limits).map(|it| it.count), Ok(8));
    }
}
