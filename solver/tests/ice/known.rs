//! Boards whose answers can be seen.

use slidegen_levels::board::Board;
use slidegen_levels::notation::grid::sketch;
use slidegen_solver::ice::{explore, solve, solve_watched, trial};
use slidegen_solver::{Limit, Limits, NEVER_STOP, Options, Outcome};

/// A board from its keys and its rows, each parted by `|`.
pub fn board(keys: &str, rows: &str) -> Board {
    sketch(&format!("kind: ice|{keys}||{rows}")).unwrap().board().unwrap().clone()
}

/// The ruby needs `a` behind its goal.
fn with_a_stopper() -> Board {
    board("edge: wall", "R.*.|....|...a")
}

#[test]
fn like_pieces_keep_their_own_ids_in_a_solution() {
    let board = board("edge: wall", "R.*..|...#.|b...a");
    let moves = solve(&board, &Options::default()).solved().unwrap();
    assert_eq!(board.replay(&moves), Ok(()));
    assert_eq!(
        Some(moves.len() as u32),
        explore(&board, &Limits::default(), NEVER_STOP).unwrap().pars().of(0)
    );
}

#[test]
fn goals_that_cannot_hold_are_seen_without_a_search() {
    let mut options = Options::default();
    options.limits = Limits::states(0);
    for keys in [
        "goals: R 2,1",
        "goals: R 1,1; a 1,1",
        "colours: red a",
        "goals: R 3,2|walls: left 3,2; top 3,2",
    ] {
        assert_eq!(solve(&board(keys, "R..a|..#.|b..."), &options), Outcome::Unsolvable, "{keys}");
    }
}

#[test]
fn a_search_that_is_stopped_says_how_many_moves_it_takes_at_least() {
    let stopped = |at_least, limit| Outcome::Limit { at_least, limit };
    let (board, mut options) = (with_a_stopper(), Options::default());
    assert_eq!(solve_watched(&board, &options, &mut |_| false), stopped(1, Limit::Stopped));
    assert_eq!(trial(&board, 1, u64::MAX, NEVER_STOP).outcome, stopped(2, Limit::Work));
    options.limits.max_memory = 10;
    assert_eq!(solve(&board, &options), stopped(1, Limit::Memory));
    assert_eq!(explore(&board, &options.limits, NEVER_STOP).err(), Some(Limit::Memory));
    options.limits = Limits::states(0);
    assert_eq!(solve(&board, &options), stopped(2, Limit::States));
}

#[test]
fn a_search_in_groups_keeps_the_limits_too() {
    let (board, mut options) = (board("edge: wall", "R.*..|...#.|b...a"), Options::default());
    let limit =
        |outcome| if let Outcome::Limit { limit, .. } = outcome { Some(limit) } else { None };
    assert_eq!(limit(solve_watched(&board, &options, &mut |_| false)), Some(Limit::Stopped));
    assert_eq!(
        trial(&board, 1, u64::MAX, NEVER_STOP).outcome,
        Outcome::Limit { at_least: 2, limit: Limit::Work }
    );
    options.limits.max_memory = 10;
    assert_eq!(limit(solve(&board, &options)), Some(Limit::Memory));
    options.limits = Limits::states(0);
    assert_eq!(limit(solve(&board, &options)), Some(Limit::States));
}
