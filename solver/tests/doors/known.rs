//! Boards whose answers can be seen.

use slidegen_levels::board::Board;
use slidegen_levels::notation::grid::sketch;
use slidegen_solver::doors::{opening, solve, solve_watched};
use slidegen_solver::{Limit, Limits, Options, Outcome};

/// A board from its keys and its rows, each parted by `|`.
fn board(keys: &str, rows: &str) -> Board {
    sketch(&format!("kind: doors|{keys}||{rows}")).unwrap().board().unwrap().clone()
}

/// Two pieces, each in the other's doorway.
fn crossed() -> Board {
    board("doors: red right 2,0 1; blue left 0,0 1|colours: red a; blue b", "a.b|...")
}

#[test]
fn each_piece_takes_its_shortest_and_straightest_way() {
    let board = board("doors: red right 3,2 1|colours: red a", "a...|....|....");
    let moves = solve(&board, &Options::default()).solved().unwrap();
    assert_eq!(moves[0].letters(), "DDRRRR");
}

#[test]
fn pieces_leave_in_waves_until_a_detour_is_needed() {
    let queue = board("doors: red top 0,0 2|colours: red a b c", "ab|cc");
    assert_eq!(opening(&queue), [vec![0, 1], vec![2]]);
    assert!(opening(&crossed()).is_empty());
    assert_eq!(solve(&crossed(), &Options::default()).solved().unwrap().len(), 3);
}

#[test]
fn two_pieces_that_can_never_pass_are_found_on_a_board_too_open_to_search() {
    let board = board(
        "doors: red right 7,0 1; blue left 0,0 1|colours: red a; blue b|horizontal: a b",
        "aa....bb|.c..d...|......e.|..ff....|.....g..|.h...g..|...ii...|...i....",
    );
    let mut options = Options::default();
    options.limits = Limits::states(100_000);
    assert_eq!(solve(&board, &options), Outcome::Unsolvable);
}

#[test]
fn a_search_that_is_stopped_says_how_many_moves_it_takes_at_least() {
    let stopped = |limit| Outcome::Limit { at_least: 3, limit };
    let mut options = Options::default();
    assert_eq!(solve_watched(&crossed(), &options, &mut |_| false), stopped(Limit::Stopped));
    options.limits.max_memory = 10;
    assert_eq!(solve(&crossed(), &options), stopped(Limit::Memory));
    options.limits = Limits::states(0);
    assert_eq!(solve(&crossed(), &options), stopped(Limit::States));
}
