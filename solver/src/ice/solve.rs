//! Shortest solutions of ice puzzles.

use slidegen_levels::board::{Board, Direction, Layout, Move};

use super::bound::Bound;
use super::grouped::{self, GroupedSearch};
use super::landscape::{self, IceLandscape};
use super::position::Position;
use super::search::{Scope, Search};
use super::space::{Space, with_width};
use crate::quick::{self, Budget};
use crate::{Algorithm, Limit, Limits, Options, Outcome, Progress, Stop};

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
            let space = Space::new(board);
            let Some(bound) = Bound::new(&space, board) else { return Ok(None) };
            with_width!(space, roam(board, &space, &bound, budget))
        });
    }
    let scope = Scope { limits: options.limits, most_moves: u32::MAX };
    search(board, options.algorithm, scope, watch).outcome
}

/// What a short search found of a layout that is being designed.
#[derive(Clone, Debug)]
pub struct Trial {
    /// A shortest solution. [`Limit::Work`](crate::Limit::Work) says that none is short enough.
    pub outcome: Outcome<Vec<Move>>,
    /// The positions that it found.
    pub positions: u64,
}

/// Looks for a solution of at most so many moves. `layout` must be valid but for its ids.
pub fn trial(layout: &Layout, most_moves: u32, limits: Limits, stop: Stop) -> Trial {
    search(layout, Algorithm::Auto, Scope { limits, most_moves }, &mut |_| !stop())
}

fn search(
    layout: &Layout,
    algorithm: Algorithm,
    scope: Scope,
    watch: &mut dyn FnMut(Progress) -> bool,
) -> Trial {
    let space = Space::new(layout);
    let bound = match Bound::new(&space, layout) {
        None => return Trial { outcome: Outcome::Unsolvable, positions: 0 },
        // A tilt moves every piece, so their moves do not add up.
        Some(_) if space.tilts || algorithm == Algorithm::Bfs => Bound::none(),
        Some(bound) => bound,
    };
    with_width!(space, shortest(layout, &space, &bound, scope, watch))
}

fn shortest<const K: usize>(
    layout: &Layout,
    space: &Space,
    bound: &Bound,
    scope: Scope,
    watch: &mut dyn FnMut(Progress) -> bool,
) -> Trial {
    let (line, positions) = if K <= 2 && grouped::suits(layout, space) && !bound.is_none() {
        let mut search = GroupedSearch::<K>::new(layout, space, bound, scope, watch);
        (search.run(), search.found)
    } else {
        let mut search = Search::<K>::new(space, bound, scope, watch);
        (search.run(space.start()), search.len() as u64)
    };
    Trial { outcome: line.map(|line| moves_along(layout, space, &line)), positions }
}

fn roam<const K: usize>(
    layout: &Layout,
    space: &Space,
    bound: &Bound,
    budget: &mut Budget,
) -> Result<Option<Vec<Move>>, Limit> {
    Ok(quick::roam(&mut IceLandscape::<K> { space, bound }, None, budget)?.map(|line| {
        let line = Vec::from_iter(line.iter().map(|words| landscape::position::<K>(words)));
        moves_along(layout, space, &line)
    }))
}

/// The moves that lead through a `line` of sorted positions, by the pieces' own ids.
fn moves_along<const K: usize>(layout: &Layout, space: &Space, line: &[Position<K>]) -> Vec<Move> {
    let mut unsorted = space.start::<K>();
    let move_between = |step: &[Position<K>]| {
        let mut found = None;
        space.each_move(&step[0], |slide, next| {
            found = found.or((next == step[1]).then_some(slide))
        });
        let slide = found.expect("a move leads from each position to the next");
        let path = vec![Direction::ALL[slide.way]; slide.cells.into()];
        if space.tilts {
            return Move { piece: String::new(), path };
        }
        let mut alike = space.pieces[slide.piece].alike.clone();
        let piece =
            alike.find(|&it| unsorted[it] == step[0][slide.piece]).expect("one of them is there");
        unsorted[piece] = slide.to;
        Move { piece: layout.pieces[space.pieces[piece].index].id.clone(), path }
    };
    line.windows(2).map(move_between).collect()
}
