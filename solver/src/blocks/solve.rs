//! The entry points that solve one board, and the choice of algorithm.

use slidegen_levels::blocks::{Board, Move};

use super::astar::AStar;
use super::bfs::Bfs;
use super::route;
use super::space::Space;
use super::sweep::Watcher;
use super::widths::with_space;
use crate::bits::Bits;
use crate::{Algorithm, Limit, Limits, Options, Outcome};

/// `auto` weighs up A* once breadth-first search has a layer this wide.
const WIDE_LAYER: usize = 12_000;
/// One look of A* takes about as long as this many positions of breadth-first search.
const LOOK_COST: u64 = 12;

/// Finds a shortest solution of `board`, in its own metric.
///
/// ```
/// use slidegen_levels::blocks::{Metric, sketch};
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
    if board.is_solved() {
        return Outcome::Solved(Vec::new());
    }
    let limits = options.limits;
    with_space!(
        board,
        limits,
        |space| {
            let path = search(&space, &Options { limits, ..*options }, watch);
            path.map(|keys| route::moves(&space, space.start_places(), &keys))
        },
        Outcome::Limit { at_least: 1, limit: Limit::Memory }
    )
}

fn search<const K: usize, const M: usize>(
    space: &Space<K, M>,
    options: &Options,
    watch: Watcher,
) -> Outcome<Vec<Bits<K>>> {
    let Options { algorithm, limits, threads } = *options;
    if !space.goals_in_range() {
        return Outcome::Unsolvable;
    }
    match algorithm {
        Algorithm::Bfs => Bfs::new(space, limits, threads).finish(watch),
        Algorithm::AStar => AStar::new(space, limits).finish(watch),
        Algorithm::Auto => race(space, limits, threads, watch),
    }
}

/// Runs breadth-first search until it is wide, then A* for a fraction as long. Whichever has proven
/// the higher bound goes on. If that one reaches a limit, a search that lost narrowly gets its turn.
fn race<const K: usize, const M: usize>(
    space: &Space<K, M>,
    limits: Limits,
    threads: usize,
    watch: Watcher,
) -> Outcome<Vec<Bits<K>>> {
    let mut bfs = Bfs::new(space, limits, threads);
    while bfs.sweep.layer_len(bfs.sweep.depth()) < WIDE_LAYER {
        if let Some(outcome) = bfs.advance(watch) {
            drop(bfs);
            return or_else(outcome, || AStar::new(space, limits).finish(watch));
        }
    }
    let mut trial = AStar::new(space, limits.less(bfs.sweep.progress().memory));
    let looks = bfs.sweep.progress().positions.min(20 * WIDE_LAYER as u64) / LOOK_COST / 4;
    match (0..looks).find_map(|_| trial.advance()) {
        None | Some(Outcome::Limit { .. }) => {}
        Some(answer) => return answer,
    }
    let proven = trial.at_least();
    drop(trial);
    if proven < bfs.at_least() {
        return bfs.finish(watch);
    }
    drop(bfs);
    let outcome = AStar::new(space, limits).finish(watch);
    or_else(outcome, || Bfs::new(space, limits, threads).finish(watch))
}

/// `first`, unless it ran out of room; then the better of it and `second`.
fn or_else<S>(first: Outcome<S>, second: impl FnOnce() -> Outcome<S>) -> Outcome<S> {
    let Outcome::Limit { at_least: proven, limit: Limit::States | Limit::Memory } = first else {
        return first;
    };
    match second() {
        Outcome::Limit { at_least, limit } => {
            Outcome::Limit { at_least: at_least.max(proven), limit }
        }
        answer => answer,
    }
}
