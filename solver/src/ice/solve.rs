//! Shortest solutions of ice puzzles.

use slidegen_levels::board::{Board, Layout, Move};

use super::bound::Bound;
use super::grouped::{self, GroupedSearch};
use super::landscape::{self, IceLandscape};
use super::numbering::Numbering;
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
        return quick::solve(options, watch, quick::EXACT_POSITIONS, exact, |budget| {
            let space = Space::new(board);
            let Some(bound) = Bound::new(&space, board) else { return Ok(None) };
            with_width!(space, roam(board, &space, &bound, budget))
        });
    }
    search(board, options.algorithm, Scope::new(options.limits), watch).outcome
}

/// What a short search found of a layout that is being designed.
#[derive(Clone, Debug)]
pub struct Trial {
    /// A shortest solution, though any of them. [`Limit::Work`] says that none is short enough.
    pub outcome: Outcome<Vec<Move>>,
    /// About the positions that it found, reckoned from its whole layers.
    pub positions: u64,
}

/// Looks for a solution of at most so many moves, among about so many positions. `layout` must be
/// valid but for its ids.
///
/// It counts only whole layers, and takes a new one to hold as many positions as all before it. So
/// its verdict and its count owe nothing to the order of the search.
pub fn trial(layout: &Layout, most_moves: u32, most_positions: u64, stop: Stop) -> Trial {
    let scope =
        Scope { limits: Limits::default(), most_moves, most_in_whole_layers: most_positions / 2 };
    let mut trial = search(layout, Algorithm::Auto, scope, &mut |_| !stop());
    trial.positions *= if matches!(trial.outcome, Outcome::Solved(_)) { 2 } else { 1 };
    trial
}

/// A solution of at most so many moves, if a beam of this `width` finds one, and the positions that
/// this took. It need not be a shortest. `layout` must be valid but for its ids.
pub fn beam(
    layout: &Layout,
    width: usize,
    most_moves: u32,
    stop: Stop,
) -> (Option<Vec<Move>>, u64) {
    let space = Space::new(layout);
    let Some(bound) = Bound::new(&space, layout) else { return (None, 0) };
    with_width!(space, beam_line(layout, &space, &bound, width, most_moves, stop))
}

fn beam_line<const K: usize>(
    layout: &Layout,
    space: &Space,
    bound: &Bound,
    width: usize,
    most_moves: u32,
    stop: Stop,
) -> (Option<Vec<Move>>, u64) {
    let land = &mut IceLandscape::<K> { space, bound };
    let (line, positions) = quick::one_beam(land, width, most_moves, stop);
    (line.map(|line| moves_of::<K>(layout, space, &line)), positions)
}

/// One shortest solution of a `layout` of this `par`, chosen by where the pieces stand and so the
/// same however a search is ordered, and the positions that this took.
pub fn first_solution(layout: &Layout, par: u32, stop: Stop) -> Option<(Vec<Move>, u64)> {
    let space = Space::new(layout);
    let bound = if space.tilts { Bound::none() } else { Bound::new(&space, layout)? };
    with_width!(space, first_line(layout, &space, &bound, par, stop))
}

fn first_line<const K: usize>(
    layout: &Layout,
    space: &Space,
    bound: &Bound,
    par: u32,
    stop: Stop,
) -> Option<(Vec<Move>, u64)> {
    // Breadth-first search, without the positions that are too far from a win. Each keeps the first
    // of its parents in the order of their corners.
    let (mut found, mut parents, mut layer) = (Numbering::<K>::new(), vec![0], 0..1);
    found.number(space.sorted(space.start()));
    for moves_left in (0..par).rev() {
        for from in layer.clone() {
            let at = found.positions[from];
            space.each_move(&at, |_, next| {
                let Some(to) = (bound.of(&next) <= moves_left).then(|| found.number(next) as usize)
                else {
                    return;
                };
                if to == parents.len() {
                    parents.push(from);
                } else if to >= layer.end && at[..] < found.positions[parents[to]][..] {
                    parents[to] = from;
                }
            });
        }
        layer = Some(layer.end..parents.len()).filter(|_| !stop())?;
    }
    let won = layer.filter(|&it| space.is_won(&found.positions[it]));
    let end = won.min_by_key(|&it| &found.positions[it][..])?;
    let back = std::iter::successors(Some(end), |&it| (it > 0).then(|| parents[it]));
    let mut line = Vec::from_iter(back.map(|it| found.positions[it]));
    line.reverse();
    Some((moves_along(layout, space, &line), parents.len() as u64))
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
        (search.run(), search.in_whole_layers)
    } else {
        let mut search = Search::<K>::new(space, bound, scope, watch);
        (search.run(space.start()), search.in_whole_layers)
    };
    Trial { outcome: line.map(|line| moves_along(layout, space, &line)), positions }
}

fn roam<const K: usize>(
    layout: &Layout,
    space: &Space,
    bound: &Bound,
    budget: &mut Budget,
) -> Result<Option<Vec<Move>>, Limit> {
    let line = quick::roam(&mut IceLandscape::<K> { space, bound }, None, budget)?;
    Ok(line.map(|line| moves_of::<K>(layout, space, &line)))
}

fn moves_of<const K: usize>(layout: &Layout, space: &Space, line: &quick::Line) -> Vec<Move> {
    let line = Vec::from_iter(line.iter().map(|words| landscape::position::<K>(words)));
    moves_along(layout, space, &line)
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
        let path = space.path(&step[0], slide);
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
