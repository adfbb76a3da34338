//! Boards whose answers can be seen.

use slidegen_levels::board::Board;
use slidegen_levels::notation::grid::sketch;
use slidegen_solver::doors::{has_dead_ends, opening, solve, solve_watched, trial};
use slidegen_solver::{Limit, Limits, NEVER_STOP, Options, Outcome};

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

/// Twenty pieces that can leave in almost any order, and two that are in each other's way.
fn busy(keys: &str) -> Board {
    let doors = "doors: red top 0,0 5; blue left 0,5 1; green right 4,5 1";
    let colours = "colours: red a b c d e f g h i j k l m n o p q r s t; blue y; green x";
    board(&format!("{doors}|{colours}|{keys}"), "abcde|fghij|klmno|pqrst|##.##|x...y")
}

#[test]
fn a_bomb_or_a_cycle_does_not_cost_every_order_of_exits() {
    for keys in ["bombs: r 4", "bombs: x 5; t 9", "door cycles: blue 100; green 010"] {
        let board = busy(keys);
        let route =
            trial(&board, 12, Limits::states(200), NEVER_STOP).outcome.solved().expect(keys);
        assert_eq!((route.detours(), board.replay(&route.moves(&board))), (1, Ok(())), "{keys}");
    }
}

#[test]
fn a_level_whose_pieces_cannot_each_have_a_turn_is_unsolvable_at_once() {
    let board = busy("bombs: a 2; b 2|door cycles: red 01");
    assert_eq!(
        trial(&board, 12, Limits::states(1), NEVER_STOP).outcome.map(drop),
        Outcome::Unsolvable
    );
}

#[test]
fn dead_ends_are_found_or_ruled_out_on_a_board_too_open_to_explore() {
    let exist = |keys| has_dead_ends(&busy(keys), Limits::states(2000), NEVER_STOP).exist;
    assert_eq!(exist("hidden: a 3"), Some(false));
    // The blue piece can be left to the last, which comes after 21 exits.
    assert_eq!(exist("door cycles: blue 10"), Some(true));
    assert_eq!(exist("door cycles: blue 01"), Some(false));
    assert_eq!(exist("bombs: a 7"), Some(false));
    assert_eq!(exist("bombs: a 7; b 7"), Some(true));
}

#[test]
fn the_opening_lists_a_piece_for_each_of_its_colours() {
    let keys = "doors: red right 2,0 1; blue left 0,0 1|colours: red a|layers: a blue";
    assert_eq!(opening(&board(keys, ".a.|...")), [[0], [0]]);
}
