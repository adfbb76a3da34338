use super::*;
use crate::board::{Metric, Move, Symmetry};
use crate::notation::{grid, read};
use crate::{Bands, Grade, Level, Pack, Puzzle};

/// A board from its keys and its rows, each parted by `|`.
pub(super) fn try_board(keys: &str, rows: &str) -> Result<Board, String> {
    Ok(grid::sketch(&format!("kind: doors|{keys}||{rows}"))?.board().unwrap().clone())
}

pub(super) fn board(keys: &str, rows: &str) -> Board {
    try_board(keys, rows).unwrap()
}

pub(super) fn moves(text: &str) -> Vec<Move> {
    text.split(' ').map(|it| Move::from_letters(&it[..1], &it[1..]).unwrap()).collect()
}

pub(super) fn refusal(board: &Board, text: &str) -> String {
    board.replay(&moves(text)).unwrap_err().to_string()
}

fn every_key() -> Board {
    board(
        "metric: slide|doors: red right 2,0 2; \"deep; blue\" top 0,1 1|\
         colours: red a; \"deep; blue\" c|locks: c 1|vertical: c|outside: 0,0",
        "#a.|cb.",
    )
}

#[test]
fn a_piece_leaves_by_one_more_step_through_a_door_of_its_colour() {
    let board = board("doors: red right 2,0 1; blue right 2,1 1|colours: red a", "a.b|...");
    assert_eq!(board.replay(&moves("bD aRRR")), Ok(()));
    assert_eq!(board.after(&moves("bD")).unwrap().doors_used_by(&moves("aRRR")[0]), [0]);
    assert!(refusal(&board, "bD aRR").contains(r#"piece "a" still on the board"#));
    assert!(refusal(&board, "bD aRRRR").contains("has left after step 3"));
    assert!(refusal(&board, "aDRRR").contains(r#"only for "blue" pieces"#));
    assert!(refusal(&board, "bR").contains(r#"only for "red" pieces"#));
    assert!(refusal(&board, "aU").contains("leave the board"));
}

#[test]
fn a_piece_lies_wholly_within_one_door() {
    let split = board("doors: red top 0,0 1; red top 1,0 1|colours: red a", "aa.");
    assert!(refusal(&split, "aU").contains("wholly within the door"));
    assert_eq!(board("doors: red top 0,0 3|colours: red a", "aa.").replay(&moves("aU")), Ok(()));
}

#[test]
fn nothing_may_lie_between_any_cell_and_the_door() {
    let board = board("doors: red top 0,0 3; blue top 1,0 1|colours: red u; blue b", "ubu|uuu");
    assert!(refusal(&board, "uU").contains(r#"piece "b" is at (1, 0)"#));
    assert_eq!(board.replay(&moves("bU uU")), Ok(()));
}

#[test]
fn an_inner_door_opens_onto_a_blocker_from_one_side() {
    let board = board("doors: red right 0,0 1|colours: red a b", "a#b|...");
    assert_eq!(board.replay(&moves("aR bDLLUR")), Ok(()));
    assert!(refusal(&board, "bL").contains("(1, 0) is a blocker"));
}

#[test]
fn axes_metrics_and_locks_hold_at_the_door_too() {
    let keys = "doors: red top 0,0 2|colours: red a b";
    assert!(refusal(&board(&format!("{keys}|horizontal: a"), "ab|.."), "aU").contains("its axis"));
    assert!(refusal(&board(&format!("{keys}|metric: slide"), "b.a"), "aLU").contains("one move"));
    let locked = board(&format!("{keys}|locks: a 1"), "ab|..");
    assert!(refusal(&locked, "aU").contains("1 more piece must leave first"));
    assert_eq!(locked.replay(&moves("bU aU")), Ok(()));
}

#[test]
fn a_locked_door_takes_nothing_until_enough_pieces_have_left() {
    let keys = "doors: red top 0,0 1; blue top 1,0 1|colours: red a; blue b";
    let locked = board(&format!("{keys}|door locks: red 1"), "ab|..");
    assert!(refusal(&locked, "aU").contains("the door is locked; 1 more piece must leave first"));
    assert_eq!(locked.replay(&moves("bU aU")), Ok(()));
    assert_eq!(board(&format!("{keys}|door_locks: 1 1"), "ab|.."), locked);
    assert_eq!(locked.id(), "90fbe9823b667d42");
    let shut = board(&format!("{keys}|door locks: red 2"), "ab|..").why_unsolvable().unwrap();
    assert!(shut.starts_with(r#"no door can open for piece "a""#), "{shut}");
}

#[test]
fn a_faulty_board_is_refused_with_its_cause() {
    for (keys, cause) in [
        ("doors: red top 1,0 2", "door 1 lies along (2, 0), which is off the 2×2 board"),
        ("doors: red top 0,1 1", "door 1 opens onto (0, 0)"),
        ("doors: red top 0,0 0", "length of 0"),
        ("doors: red up 0,0", "write a door as"),
        ("colours: red a; blue a", "two colours"),
        ("colours: red z", "no piece"),
        ("colours: \"\" a", "name is empty"),
        ("locks: a", "write a lock as"),
        ("door locks: red 1", "there is no door"),
        ("metric: step", "drag or slide"),
        ("outside: 1,1", "not among the blockers"),
    ] {
        let error = try_board(keys, "a.|..").unwrap_err();
        assert!(error.contains(cause), "{keys}: {error}");
    }
}

#[test]
fn text_and_json_hold_every_key() {
    let mut level = Level::from(every_key());
    level.par = Some(5);
    let json = Pack::new(vec![level.clone()]).to_json();
    assert!(json.contains(r#""par":5,"detours":3"#), "{json}");
    for text in [grid::write(&level), json] {
        let reading = read(text.as_bytes()).unwrap();
        assert_eq!((reading.pack.levels, reading.warnings.len()), (vec![level.clone()], 0));
    }
}

#[test]
fn ids_are_fixed_for_ever_and_ignore_labels_and_order() {
    let mut layout = every_key().into_layout();
    layout.pieces.reverse();
    layout.doors.reverse();
    layout.pieces[0].id = "other".into();
    assert_eq!(Board::new(layout.clone()).unwrap().id(), "2e8efde413beadba");
    layout.pieces[0].conditions.locked_until = 2;
    assert_ne!(Board::new(layout).unwrap().id(), every_key().id());
}

#[test]
fn every_image_is_a_valid_board_of_its_own() {
    let images = Symmetry::all().map(|it| every_key().seen_through(it).into_layout());
    let ids =
        std::collections::HashSet::<_>::from_iter(images.map(|it| Board::new(it).unwrap().id()));
    assert_eq!(ids.len(), 8);
}

#[test]
fn grades_count_detours_and_steps_are_no_metric() {
    let puzzle = Puzzle::Board(every_key());
    assert_eq!(
        [4, 5].map(|par| puzzle.grade(par, Bands::of_detours())),
        [Grade::Easy, Grade::Medium]
    );
    assert_eq!(puzzle.with_metric(Metric::Step).metric(), Some(Metric::Slide));
}
