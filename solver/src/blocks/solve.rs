//! The entry points that solve one board, and the choice of algorithm.

use slidegen_levels::board::{Board, Move};

use super::astar::AStar;
use super::bfs::Bfs;
use super::frontier::Watcher;
use super::heuristic::WORK_PER_POSITION;
use super::landscape::BlockLandscape;
use super::mirrors::Mirrors;
use super::route;
use super::space::Space;
use super::widths::with_space;
use crate::bits::Bits;
use crate::quick::{self, Budget};
use crate::{Algorithm, Limit, Limits, Options, Outcome};

/// `auto` gives A* a trial once the next breadth-first layer is expected to be this wide. Smaller
/// searches end within milliseconds anyway. The open boards of the solver benchmark test the
/// choice.
const WIDE_LAYER: usize = 20_000;
/// The work of A*'s trial: about a quarter of what breadth-first search has done by then.
const TRIAL_WORK: u64 = 1_200_000;
/// A* can be so slow that it would not fill its memory in an hour. So under `auto` it stops after
/// this much work for each byte of the memory limit, or of the default limit if that is higher. A
/// unit of work is at most about a nanosecond, which makes under a minute for 2 GB.
const WORK_PER_BYTE: u64 = 20;
/// Its work counts against a limit on positions too, though never against fewer than this.
const MIN_STATES: u64 = 200_000;

/// Finds a shortest solution of `board`, in its own metric.
///
/// ```
/// use slidegen_levels::board::{Metric, sketch};
/// use slidegen_solver::{Options, blocks::solve};
///
/// let huarong_dao = sketch("aRRb/aRRb/cdde/cfge/h..i", (1, 3), Metric::Drag);
/// assert_eq!(solve(&huarong_dao, &Options::default()).solved().unwrap().len(), 81);
/// ```
pub fn solve(board: &Board, options: &Options) -> Outcome<Vec<Move>> {
    solve_watched(board, options, &mut |_| true)
}

/// As [`solve`], calling `watch` every few thousand positions. The search stops, with
/// [`Limit::Stopped`], when it returns false.
pub fn solve_watched(board: &Board, options: &Options, watch: Watcher) -> Outcome<Vec<Move>> {
    if options.algorithm == Algorithm::Quick {
        let exact = |options: &Options, watch: Watcher| solve_watched(board, options, watch);
        return quick::solve(options, watch, quick::EXACT_POSITIONS, exact, |budget| {
            roam(board, options.limits, budget)
        });
    } else if board.is_solved() {
        return Outcome::Solved(Vec::new());
    }
    let limits = options.limits;
    with_space!(
        board,
        limits,
        |space| {
            let path = search(&space, &Options { limits, ..*options }, watch);
            path.map(|mut keys| {
                if keys[0] != space.start() {
                    space.with_placements(Mirrors::of).align(&space, &mut keys);
                }
                route::moves(&space, space.start_placements(), &keys)
            })
        },
        Outcome::Limit { at_least: 1, limit: Limit::Memory }
    )
}

fn roam(board: &Board, limits: Limits, budget: &mut Budget) -> Result<Option<Vec<Move>>, Limit> {
    with_space!(
        board,
        limits,
        |space| Ok(quick::roam(&mut BlockLandscape::new(&space, limits), None, budget)?.map(
            |line| {
                let keys = Vec::from_iter(line.iter().map(|words| Bits::from_words(words)));
                route::moves(&space, space.start_placements(), &keys)
            }
        )),
        Err(Limit::Memory)
    )
}

fn search<const K: usize, const M: usize>(
    space: &Space<K, M>,
    options: &Options,
    watch: Watcher,
) -> Outcome<Vec<Bits<K>>> {
    let Options { algorithm, limits, threads, .. } = *options;
    if !space.goals_in_range() {
        return Outcome::Unsolvable;
    }
    match algorithm {
        Algorithm::Bfs => Bfs::new(space, limits, threads, false).finish(watch),
        Algorithm::AStar => AStar::new(space, limits).run(u64::MAX, watch),
        _ => search_auto(space, limits, threads, watch),
    }
}

/// Runs breadth-first search until its layers are wide, then tries A* briefly. A* goes on if it has
/// proven as high a bound and the layers are tripling, or if its bound is half as high again. If
/// the chosen search reaches a limit, the other gets a turn, except an A* whose trial fell behind.
fn search_auto<const K: usize, const M: usize>(
    space: &Space<K, M>,
    limits: Limits,
    threads: usize,
    watch: Watcher,
) -> Outcome<Vec<Bits<K>>> {
    let by_memory =
        limits.max_memory.max(Limits::default().max_memory).saturating_mul(WORK_PER_BYTE);
    let by_states = limits
        .max_states
        .map_or(u64::MAX, |most| most.max(MIN_STATES).saturating_mul(WORK_PER_POSITION));
    let a_star =
        |watch: Watcher| match AStar::new(space, limits).run(by_memory.min(by_states), watch) {
            Outcome::Limit { at_least, limit: Limit::Work } if by_states < by_memory => {
                Outcome::Limit { at_least, limit: Limit::States }
            }
            outcome => outcome,
        };
    let mut bfs = Bfs::new(space, limits, threads, true);
    while bfs.frontier.expected_width() < WIDE_LAYER {
        if let Some(outcome) = bfs.advance(watch) {
            drop(bfs);
            return or_else(outcome, || a_star(watch));
        }
    }
    let widths = bfs.frontier.widths();
    let so_far = bfs.frontier.progress();
    let trial = AStar::new(space, limits.less(so_far.memory)).run(TRIAL_WORK, &mut |_| true);
    let Outcome::Limit { at_least: proven, .. } = trial else { return trial };
    let depth = bfs.next_depth();
    if proven < depth {
        bfs.finish(watch)
    } else if widths.1 >= 3 * widths.0 || 2 * proven >= 3 * depth {
        drop(bfs);
        or_else(a_star(watch), || Bfs::new(space, limits, threads, true).finish(watch))
    } else {
        let outcome = bfs.finish(watch);
        drop(bfs);
        or_else(outcome, || a_star(watch))
    }
}

/// `first`, unless it reached a limit; then the better of it and `second`.
fn or_else<S>(first: Outcome<S>, second: impl FnOnce() -> Outcome<S>) -> Outcome<S> {
    let Outcome::Limit { at_least: proven, limit: Limit::States | Limit::Memory | Limit::Work } =
        first
    else {
        return first;
    };
    let lacked_work = matches!(first, Outcome::Limit { limit: Limit::Work, .. });
    match second() {
        // A* proved the higher bound, so more work is likelier to help than more memory.
        Outcome::Limit { at_least, limit: Limit::States | Limit::Memory }
            if lacked_work && at_least < proven =>
        {
            first
        }
        Outcome::Limit { at_least, limit } => {
            Outcome::Limit { at_least: at_least.max(proven), limit }
        }
        answer => answer,
    }
}

#[cfg(test)]
mod tests {
    use slidegen_levels::board::{Metric, sketch};

    use super::*;
    use crate::blocks::analysis::BoardAnalysis;

    #[test]
    fn spent_work_is_not_called_memory() {
        let board = sketch("aRRb/aRRb/cdde/cfge/h..i", (1, 3), Metric::Drag);
        let space = Space::<1, 1>::new(&board, &BoardAnalysis::of(&board));
        let outcome = AStar::new(&space, Limits::default()).run(TRIAL_WORK, &mut |_| true);
        assert!(matches!(outcome, Outcome::Limit { limit: Limit::Work, .. }));
    }

    #[test]
    fn after_spent_work_the_search_that_came_farther_names_the_limit() {
        let stopped = |at_least, limit| Outcome::<()>::Limit { at_least, limit };
        let then = |second| or_else(stopped(9, Limit::Work), || second);
        assert_eq!(then(stopped(5, Limit::Memory)), stopped(9, Limit::Work));
        assert_eq!(then(stopped(12, Limit::Memory)), stopped(12, Limit::Memory));
        assert_eq!(then(stopped(5, Limit::Stopped)), stopped(9, Limit::Stopped));
        assert_eq!(then(Outcome::Unsolvable), Outcome::Unsolvable);
    }
}
