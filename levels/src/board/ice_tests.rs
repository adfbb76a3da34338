use std::collections::HashSet;

use super::*;
use crate::board::{Cell, Side, Symmetry};
use crate::notation::{grid, moves, read};
use crate::{Level, Pack, Solution};

/// A board from its keys and its rows, each parted by `|`.
pub(super) fn try_board(keys: &str, rows: &str) -> Result<Board, String> {
    Ok(grid::sketch(&format!("kind: ice|{keys}||{rows}"))?.board().unwrap().clone())
}

pub(super) fn board(keys: &str, rows: &str) -> Board {
    try_board(keys, rows).unwrap()
}

/// The rows after some moves, or why they are illegal.
pub(super) fn after(board: &Board, text: &str) -> String {
    match board.after(&moves::read(text, board).unwrap()) {
        Ok(end) => grid::picture(&end).trim_end().replace('\n', "|"),
        Err(illegal) => illegal.reason,
    }
}

pub(super) fn legal(board: &Board) -> String {
    Vec::from_iter(board.legal_moves().iter().map(|it| it.piece.clone() + &it.letters())).join(" ")
}

fn every_key() -> Board {
    board(
        "edge: open|walls: right 1,0; bottom 0,2|holes: \"deep; blue\" 2,1|colours: \"deep; blue\" a|\
         goals: R 1,2|vertical: b|outside: 0,0",
        "#R.a|b...|....",
    )
}

#[test]
fn a_piece_slides_until_something_stops_it() {
    let board = board("walls: right 1,0|goals: R 1,2", "R..|...|a.#");
    assert_eq!(legal(&board), "RD RR aU aR");
    assert_eq!(board.replay(&moves::read("R:R R:DD", &board).unwrap()), Ok(()));
    assert!(after(&board, "R:R R:D").contains(r#"slides 2 cells down, so its path is "DD""#));
    assert!(after(&board, "R:RR").contains("slides 1 cell right"));
    assert!(after(&board, "R:RDD").contains("turns"));
    assert!(after(&board, "R:R R:R").contains("a wall is in the way"));
    assert!(after(&board, "R:U").contains("against the edge"));
}

#[test]
fn a_large_piece_neither_crosses_a_wall_nor_straddles_one() {
    assert_eq!(legal(&board("walls: bottom 3,0", "a....|a....")), "aRR");
    assert_eq!(legal(&board("walls: left 2,1", "a....|a....")), "aR");
}

#[test]
fn an_open_edge_stops_nothing() {
    let open = board("edge: open", "R..a|....");
    assert_eq!(legal(&open), "RRR aLL");
    assert!(after(&open, "R:D").contains("nothing would stop it"));
    assert_eq!(legal(&board("edge: open|walls: right 2,0", "R..|...")), "RRR");
    // One cell of it meets the blocker just as another meets the edge.
    assert_eq!(legal(&board("edge: open", "aa..|a..#")), "aRR");
}

#[test]
fn a_hole_takes_its_own_colour_and_larger_pieces_pass_over() {
    let board = board("holes: red 2,0|colours: red a; blue b", "a...b|..c..|..c..");
    assert_eq!(after(&board, "a:RR"), "....b|..c..|..c..");
    assert!(after(&board, "b:LL").contains(r#"only for "red" pieces"#));
    assert_eq!(after(&board, "c:U a:R"), ".ac.b|..c..|.....");
}

#[test]
fn a_tilt_moves_all_that_does_not_lean_on_something_stopped() {
    let board = board("motion: tilt|vertical: v", "ab...|cd.v.|.d...|ee..#");
    assert_eq!(after(&board, "R"), "...ab|.cdv.|..d..|..ee#");
    assert!(after(&board, "RR").contains("tilting right moves nothing"));
    assert!(after(&board, r#"[{"piece": "a", "path": "R"}]"#).contains("names no piece"));
}

#[test]
fn pieces_that_interlock_tilt_together() {
    assert_eq!(after(&board("motion: tilt", "aba..|aaa.."), "R"), "..aba|..aaa");
}

#[test]
fn a_marble_that_follows_another_into_its_hole_spoils_the_tilt() {
    let keys = "motion: tilt|holes: green 3,0|colours: green g h";
    assert!(after(&board(keys, "bgh..|....."), "R").contains(r#"piece "b" would fall"#));
    let board = board(keys, "hg...|b....");
    assert_eq!(board.replay(&moves::read("R", &board).unwrap()), Ok(()));
}

#[test]
fn a_faulty_board_is_refused_with_its_cause() {
    for (keys, cause) in [
        ("motion: tilt|edge: open", "cannot have an open edge"),
        ("motion: roll", "use one of: single, tilt"),
        ("walls: right 0,0", r#"piece "a" straddles the wall between (0, 0) and (1, 0)"#),
        ("walls: right 3,0", "the wall at (3, 0) is off the 3×2 board"),
        ("walls: 1,0", "write walls as"),
        ("holes: red 0,1", "starts on the hole"),
        ("holes: red 2,1", "both a blocker and a hole"),
        ("holes: red 2,0; blue 2,0", "listed twice"),
        ("holes: red", "write holes as"),
        ("goals: a 2,0", "(3, 0), which is off the 3×2 board"),
        ("goals: 1,1", "no piece R"),
        ("metric: slide", "ice level has no"),
    ] {
        let error = try_board(keys, "aa.|b.#").unwrap_err();
        assert!(error.contains(cause), "{keys}: {error}");
    }
}

#[test]
fn text_and_json_hold_every_key() {
    let mut tilted = Level::from(board("motion: tilt", "R.|.*"));
    for level in [Level::from(every_key()), tilted.clone()] {
        for text in [grid::write(&level), Pack::new(vec![level.clone()]).to_json()] {
            let reading = read(text.as_bytes()).unwrap();
            assert_eq!((reading.pack.levels, reading.warnings.len()), (vec![level.clone()], 0));
        }
    }
    tilted.solution =
        Some(Solution::Moves(moves::read("R, D", tilted.puzzle.board().unwrap()).unwrap()));
    let json = Pack::new(vec![tilted.clone()]).to_json();
    assert!(json.contains(r#""solution":[{"path":"R"},{"path":"D"}]"#), "{json}");
    assert_eq!(read(json.as_bytes()).unwrap().pack.levels, [tilted]);
}

#[test]
fn ids_are_fixed_for_ever_and_ignore_how_a_wall_is_told() {
    assert_eq!(
        every_key().description(),
        "ice 4x3 single open\nblockers 0,0\nwall right 1,0\nwall bottom 0,2\nhole 10:deep; blue 2,1\n\
         piece 0: both 1,0 goal 1,2\npiece 10:deep; blue both 3,0\npiece 0: vertical 0,1\n"
    );
    let mut layout = every_key().into_layout();
    layout.pieces.reverse();
    layout.walls.push(Wall::new(Cell::new(2, 0), Side::Left));
    assert_eq!(Board::new(layout).unwrap().id(), every_key().id());
}

#[test]
fn every_image_is_a_valid_board_with_as_many_moves() {
    let images =
        Symmetry::all().map(|it| Board::new(every_key().seen_through(it).into_layout()).unwrap());
    let images = Vec::from_iter(images);
    assert_eq!(HashSet::<_>::from_iter(images.iter().map(Board::id)).len(), 8);
    assert!(images.iter().all(|it| it.legal_moves().len() == every_key().legal_moves().len()));
}
