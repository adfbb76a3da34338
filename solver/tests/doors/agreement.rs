//! Seeded boards on which the solver must agree with a search that assumes nothing.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use slidegen_levels::board::{Axis, Board, Metric};
use slidegen_solver::doors::solve_watched;
use slidegen_solver::{Algorithm, Limits, Options, Outcome};

use crate::{plain, quick, random};

/// The par of a solution that replays, or `Some(None)` if there is none; `None` at a limit.
pub fn par(board: &Board, algorithm: Algorithm) -> Option<Option<u32>> {
    par_within(board, algorithm, 100_000)
}

pub fn par_within(board: &Board, algorithm: Algorithm, positions: u64) -> Option<Option<u32>> {
    let mut options = Options::default();
    (options.algorithm, options.limits) = (algorithm, Limits::states(positions));
    match slidegen_solver::solve(board, &options, &mut |_| true) {
        Outcome::Solved(moves) => {
            assert_eq!(board.replay(&moves), Ok(()), "{board:?}");
            Some(Some(moves.len() as u32))
        }
        Outcome::Unsolvable => Some(None),
        _ => None,
    }
}

#[test]
fn pars_are_those_of_a_search_that_need_not_leave_early() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    // Of the boards compared, those with each feature, and the unsolvable ones.
    let mut seen = [0; 8];
    for round in 0..240 {
        let (size, metric) =
            ([(3, 3), (4, 3), (3, 4)][round % 3], [Metric::Drag, Metric::Slide][round % 2]);
        let board = random::board(&mut rng, size, metric, 4);
        let Some(expected) = plain::par(&board, 1500) else { continue };
        for algorithm in [Algorithm::Auto, Algorithm::Bfs, Algorithm::Plain] {
            assert_eq!(par(&board, algorithm), Some(expected), "{board:?}");
        }
        let cause = board.why_unsolvable();
        assert!(cause.is_none() || expected.is_none(), "{cause:?} for {board:?}");
        let larger = random::walled_in(&board, [9, 13, 32][round / 3 % 3]);
        assert_eq!(par(&larger, Algorithm::Auto), Some(expected), "{larger:?}");

        let is_inner = |door: &slidegen_levels::board::Door| {
            door.start.step(door.side.direction()).is_some_and(|it| board.blockers.contains(&it))
        };
        let features = [
            expected.is_some_and(|par| board.detours(par) >= 2),
            board.coloured().any(|piece| piece.shape.cells().len() == 5),
            board.doors.iter().any(is_inner),
            board.pieces.iter().any(|piece| piece.axis != Axis::Both),
            board.pieces.iter().any(|piece| piece.conditions.locked_until > 0),
            board.pieces.iter().any(|piece| piece.colour.is_none()),
            expected.is_none(),
            expected.is_some() && board.doors.iter().any(|door| door.conditions.locked_until > 0),
        ];
        seen.iter_mut().zip(features).for_each(|(count, has)| *count += u32::from(has));
    }
    assert!(seen.iter().all(|&count| count >= 8), "{seen:?}");
}

/// Stuck sets are used only where there are many moves, which takes boards beyond the plain search.
#[test]
fn the_lower_bound_changes_no_par_on_open_boards() {
    let (mut rng, mut with_detours) = (ChaCha8Rng::seed_from_u64(2), 0);
    for round in 0..120 {
        let board = random::board(&mut rng, (6, 5), [Metric::Drag, Metric::Slide][round % 2], 9);
        let Some(expected) = par(&board, Algorithm::Bfs) else { continue };
        // The bound's work counts as positions, and is all in vain on a board without a solution.
        assert_eq!(par_within(&board, Algorithm::Auto, 1_000_000), Some(expected), "{board:?}");
        with_detours += u32::from(expected.is_some_and(|par| board.detours(par) >= 2));
    }
    assert!(with_detours >= 30, "{with_detours}");
}

#[test]
fn the_quick_search_is_never_wrong() {
    let (mut rng, mut by_beams) = (ChaCha8Rng::seed_from_u64(3), 0);
    for round in 0..300 {
        let board = random::board(&mut rng, (5, 4), [Metric::Drag, Metric::Slide][round % 2], 7);
        let Some(par) = par(&board, Algorithm::Auto) else { continue };
        let solve =
            |options: &_, watch: &mut dyn FnMut(_) -> _| solve_watched(&board, options, watch);
        for moves in quick::roamed(&solve, par) {
            assert_eq!(board.replay(&moves), Ok(()), "{board:?}");
            by_beams += 1;
        }
    }
    assert!(by_beams >= 10, "{by_beams}");
}
