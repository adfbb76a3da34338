//! Shortest and short solutions of a door puzzle.

use slidegen_levels::board::{Board, Layout, Move};

use super::gate::Clock;
use super::hitting::Plan;
use super::moves::Step;
use super::route::{Play, Route};
use super::schedule::Schedule;
use super::search::{Scope, Search};
use super::short::short;
use super::space::{GONE, PieceSet, Space, with_space};
use super::stuck::Finder;
use crate::{Algorithm, Limit, Limits, Options, Outcome, Progress, Stop, quick};

/// The positions after which a search stops to look for a few pieces that can never all leave, and
/// those that it spends on each few.
const QUICK_STATES: u64 = 20_000;
const FEW_PIECES_STATES: u64 = 2000;
/// The positions of the quick search's proof. It pays here more than for other kinds, since its
/// bound also tells the later searches what to aim at.
const EXACT_POSITIONS: u64 = 500_000;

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
        return quick::solve(options, watch, EXACT_POSITIONS, exact, |budget| {
            with_space!(board, |space| {
                let least_detours = budget.at_least().saturating_sub(board.door_moves());
                let steps = short(&space, least_detours, None, budget)?;
                Ok(steps.map(|steps| Route::new(&space, steps).moves(board)))
            })
        });
    }
    let scope = Scope {
        uses_stuck_sets: options.algorithm != Algorithm::Bfs,
        ..Scope::new(options.limits)
    };
    let door_moves = board.door_moves();
    let mut watch = |it: Progress| watch(Progress { depth: it.depth + door_moves, ..it });
    match with_space!(board, |space| shortest_unless_hopeless(&space, scope, &mut watch)) {
        Outcome::Limit { at_least, limit } => {
            Outcome::Limit { at_least: at_least + door_moves, limit }
        }
        outcome => outcome.map(|route| route.moves(board)),
    }
}

/// Solves the board without its cycles and bombs, and fits that solution to them. Only if that
/// fails does it search with them. Each of these stages has the limits to itself.
fn shortest<const N: usize>(
    space: &Space<N>,
    scope: Scope,
    watch: &mut dyn FnMut(Progress) -> bool,
) -> Trial {
    let is_timed = !space.timetable.timed().is_zero();
    if space.traps_a_piece()
        || is_timed && space.timetable.rules_out(&space.crowd(&space.start, Clock::Running))
    {
        return Trial { outcome: Outcome::Unsolvable, fewest_left: u32::MAX, work: 0 };
    }
    let mut search = Search::new(space, scope);
    let mut outcome = search.run(&space.start, watch);
    let (mut fewest_left, mut work) = (search.fewest_left, search.work());
    drop(search);
    if let (true, Outcome::Solved(plan)) = (is_timed, &outcome) {
        let least_detours = Step::detours(plan);
        let progress = Progress { depth: least_detours, ..Progress::default() };
        let mut schedule = Schedule::new(space, plan);
        let scheduled = schedule.run(&scope.limits, &mut || watch(progress));
        (fewest_left, work) = (schedule.fewest_left, work + schedule.work);
        outcome = match scheduled {
            Ok(Some(steps)) => Outcome::Solved(steps),
            Err(limit) => Outcome::Limit { at_least: least_detours, limit },
            Ok(None) => {
                let scope = Scope { least_detours, clock: Clock::Running, ..scope };
                let mut search = Search::new(space, scope);
                let outcome = search.run(&space.start, watch);
                (fewest_left, work) = (fewest_left.min(search.fewest_left), work + search.work());
                outcome
            }
        };
    }
    if let Outcome::Solved(_) = outcome {
        fewest_left = 0;
    }
    Trial { outcome: outcome.map(|steps| Route::new(space, steps)), fewest_left, work }
}

fn shortest_unless_hopeless<const N: usize>(
    space: &Space<N>,
    scope: Scope,
    watch: &mut dyn FnMut(Progress) -> bool,
) -> Outcome<Route> {
    let (mut has_looked, mut is_hopeless) = (false, false);
    let mut watch = |reached: Progress| {
        if reached.positions > QUICK_STATES && !std::mem::replace(&mut has_looked, true) {
            is_hopeless = has_a_hopeless_part(space, scope, &mut |_| watch(reached));
        }
        !is_hopeless && watch(reached)
    };
    match shortest(space, scope, &mut watch).outcome {
        Outcome::Limit { limit: Limit::Stopped, .. } if is_hopeless => Outcome::Unsolvable,
        outcome => outcome,
    }
}

/// Whether one piece, two, a group or a stuck set could not be cleared even if they had the board to
/// themselves. An open board has too many positions to learn that by trying them all.
fn has_a_hopeless_part<const N: usize>(
    space: &Space<N>,
    mut scope: Scope,
    watch: &mut dyn FnMut(Progress) -> bool,
) -> bool {
    scope.limits.max_states = Some(FEW_PIECES_STATES);
    let mut play = Play::new(space, Clock::Ignored);
    play.settle();
    let Play { at, crowd, .. } = play;
    let up_to = |last| crowd.pieces.ones().take_while(move |&other| other <= last);
    let pairs = crowd
        .pieces
        .ones()
        .flat_map(|one| up_to(one).map(move |it| PieceSet::from_iter([one, it])));
    let groups = (crowd.pieces & space.joined).ones().map(|piece| space.links[piece].group);
    let (mut finder, mut rest) = (Finder::new(space, space.coloured_pieces), crowd);
    let stuck_sets = std::iter::from_fn(|| {
        let set = finder.beyond(&Plan::default(), &at, rest)?.pieces;
        rest = space.without_all(rest, set, &at);
        Some(set)
    });
    let parts = pairs.chain(groups).chain(stuck_sets);
    for part in parts {
        // With the others gone a group would have parted, and it may have to move before it does.
        let mut alone = space.start.clone();
        (!part | space.parting)
            .ones()
            .take_while(|&it| it < at.len())
            .for_each(|it| alone[it] = GONE);
        match Search::new(space, scope).run(&alone, watch) {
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
    /// The fewest coloured pieces in any position that it found. Cycles and bombs count only if
    /// there is a solution without them.
    pub fewest_left: u32,
    /// About the number of positions that it generated.
    pub work: u64,
}

/// Looks for a solution with at most so many detours. `layout` must be valid but for its ids.
pub fn trial(layout: &Layout, most_detours: u32, limits: Limits, stop: Stop) -> Trial {
    let scope = Scope { most_detours, ..Scope::new(limits) };
    with_space!(layout, |space| shortest(&space, scope, &mut |_| !stop()))
}
