//! What can be asked about a door puzzle.

use slidegen_levels::board::{Board, Layout, Move};

use super::landscape::DoorLandscape;
use super::route::{Play, Route};
use super::search::{Scope, Search};
use super::space::{PieceSet, Space, with_space};
use super::stuck::stuck_sets;
use crate::{Algorithm, Limit, Limits, Options, Outcome, Progress, Stop, quick};

/// The positions after which a search stops to look for a few pieces that can never all leave, and
/// those that it spends on each few.
const QUICK_STATES: u64 = 20_000;
const FEW_PIECES_STATES: u64 = 2000;

/// A shortest solution of `board`.
pub fn solve(board: &Board, options: &Options) -> Outcome<Vec<Move>> {
    solve_watched(board, options, &mut |_| true)
}

/// As [`solve`]. `watch` is told how the search is going, and says whether to go on.
pub fn solve_watched(
    board: &Board,
    options: &Options,
    watch: &mut dyn FnMut(Progress) -> bool,
) -> Outcome<Vec<Move>> {
    if options.algorithm == Algorithm::Quick {
        let exact = |options: &Options, watch: quick::Watcher| solve_watched(board, options, watch);
        return quick::solve(options, watch, exact, |budget| {
            with_space!(board, |space| {
                let mut land = DoorLandscape(&space);
                let line = quick::roam(&mut land, None, budget)?;
                Ok(line.map(|line| Route::new(&space, land.detours(&line)).moves(board)))
            })
        });
    }
    let uses_stuck_sets = options.algorithm != Algorithm::Bfs;
    let scope = Scope { limits: options.limits, most_detours: u32::MAX, uses_stuck_sets };
    let exits = board.coloured().count() as u32;
    let mut watch = |reached: Progress| watch(Progress { depth: reached.depth + exits, ..reached });
    match with_space!(board, |space| shortest(&space, scope, &mut watch)) {
        Outcome::Limit { at_least, limit } => Outcome::Limit { at_least: at_least + exits, limit },
        outcome => outcome.map(|route| route.moves(board)),
    }
}

fn shortest<const N: usize>(
    space: &Space<N>,
    scope: Scope,
    watch: &mut dyn FnMut(Progress) -> bool,
) -> Outcome<Route> {
    if space.traps_a_piece() {
        return Outcome::Unsolvable;
    }
    let (mut has_looked, mut is_hopeless) = (false, false);
    let mut watch = |reached: Progress| {
        if reached.positions > QUICK_STATES && !std::mem::replace(&mut has_looked, true) {
            is_hopeless = has_a_hopeless_part(space, scope, &mut |_| watch(reached));
        }
        !is_hopeless && watch(reached)
    };
    match Search::new(space, scope).run(!PieceSet::ZERO, &mut watch) {
        Outcome::Limit { limit: Limit::Stopped, .. } if is_hopeless => Outcome::Unsolvable,
        outcome => outcome.map(|detours| Route::new(space, detours)),
    }
}

/// Whether one piece, two, or a stuck set could not be cleared even if they had the board to
/// themselves. An open board has too many positions to learn that by trying them all.
fn has_a_hopeless_part<const N: usize>(
    space: &Space<N>,
    mut scope: Scope,
    watch: &mut dyn FnMut(Progress) -> bool,
) -> bool {
    scope.limits.max_states = Some(FEW_PIECES_STATES);
    let crowd = space.cleared(&space.start, space.crowd(&space.start));
    let up_to = |last| crowd.pieces.ones().take_while(move |&other| other <= last);
    let pairs = crowd
        .pieces
        .ones()
        .flat_map(|one| up_to(one).map(move |it| PieceSet::from_iter([one, it])));
    let parts = pairs.chain(stuck_sets(space, &space.start, crowd).map(|set| set.pieces));
    for part in parts {
        match Search::new(space, scope).run(part, watch) {
            Outcome::Unsolvable => return true,
            Outcome::Limit { limit: Limit::Stopped | Limit::Time, .. } => break,
            _ => {}
        }
    }
    false
}

/// What a short search found of a layout that is being designed.
#[derive(Clone, Debug)]
pub struct Trial {
    /// A shortest solution. A limit's `at_least` counts detours.
    pub outcome: Outcome<Route>,
    /// The fewest coloured pieces in any position that it found.
    pub fewest_left: u32,
    /// About the number of positions that it generated.
    pub work: u64,
}

/// Looks for a solution with at most so many detours. `layout` must be valid but for its ids.
pub fn trial(layout: &Layout, most_detours: u32, limits: Limits, stop: Stop) -> Trial {
    with_space!(layout, |space| {
        if space.traps_a_piece() {
            return Trial { outcome: Outcome::Unsolvable, fewest_left: u32::MAX, work: 0 };
        }
        let mut search = Search::new(&space, Scope { limits, most_detours, uses_stuck_sets: true });
        let outcome =
            search.run(!PieceSet::ZERO, &mut |_| !stop()).map(|it| Route::new(&space, it));
        Trial { outcome, fewest_left: search.fewest_left, work: search.work }
    })
}

/// The indices of the pieces that can leave before any detour, in waves: those that can at once,
/// those that can once these have, and so on. `layout` must be valid but for its ids.
pub fn opening(layout: &Layout) -> Vec<Vec<usize>> {
    with_space!(layout, |space| {
        let mut play = Play::new(&space);
        let next_wave = || {
            let wave = play.leavers();
            wave.iter().for_each(|&piece| play.remove(piece));
            (!wave.is_empty()).then_some(wave)
        };
        std::iter::from_fn(next_wave).collect()
    })
}
