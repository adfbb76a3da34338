//! The mechanics of door levels that came with pack format 2.

use std::collections::HashSet;

use super::door_tests::{board, moves, refusal, try_board};
use super::{Board, Ending, Symmetry};
use crate::Level;
use crate::notation::{grid, read};

/// Red `a` and blue `b`, each under its door, with a free row below.
fn pair(keys: &str) -> Board {
    board(&format!("doors: red top 0,0 1; blue top 1,0 1|colours: red a; blue b|{keys}"), "ab|..")
}

#[track_caller]
fn assert_refused(board: &Board, text: &str, why: &str) {
    let refusal = refusal(board, text);
    assert!(refusal.contains(why), "{refusal}");
}

#[test]
fn a_key_opens_pieces_doors_and_crates_when_its_piece_has_left() {
    for needs in ["needs: a gold", "door needs: red gold", "crates: 0,0|crate needs: 1 gold"] {
        let board = pair(&format!("keys: b gold|{needs}"));
        assert_refused(&board, "aU", r#"needs the key "gold"; piece "b" must leave first"#);
        assert_eq!(board.replay(&moves("bU aU")), Ok(()));
        assert!(!board.can_exits_harm() && !board.has_dead_ends());
    }
}

#[test]
fn a_cycle_moves_on_with_each_exit() {
    for cycle in ["cycles: a", "door cycles: red"] {
        assert_refused(&pair(&format!("{cycle} 01")), "aU", "its cycle; 1 more piece must leave");
        assert_eq!(pair(&format!("{cycle} 01")).replay(&moves("bU aU")), Ok(()));
        assert_refused(&pair(&format!("{cycle} 10")), "bU aU", "is shut by its cycle");
    }
}

#[test]
fn a_door_takes_off_a_layer_and_that_is_no_exit() {
    let board = pair("layers: a blue|locks: b 1");
    assert_eq!(board.effect_of(&moves("aU")[0]).unwrap().ending, Ending::LostLayer);
    assert_refused(&board, "aUD", "has lost a layer after step 1");
    assert_refused(&board, "aU aU", r#"only for "red" pieces"#);
    assert_refused(&board, "aU bU", "it is locked");
    assert_eq!(pair("layers: a blue").replay(&moves("aU bU aRU")), Ok(()));
}

#[test]
fn a_layer_may_come_off_anywhere_along_a_door() {
    let board = board("doors: red top 0,0 2|colours: red a|layers: a red", "a.");
    assert_eq!(board.legal_moves(), moves("aU aR aRU"));
}

#[test]
fn joined_pieces_move_as_one_and_leave_one_at_a_time() {
    let joined = pair("joined: pair a b");
    assert_eq!(joined.groups(), [[0, 1]]);
    assert_eq!(joined.after(&moves("aD")), joined.after(&moves("bD")));
    assert_eq!(joined.effect_of(&moves("bDUU")[0]).unwrap().carried, [0]);
    assert_refused(&joined, "aR", r#"piece "b" is joined to it, and cannot: it is at the edge"#);
    assert_eq!(joined.replay(&moves("aU bU")), Ok(()));
    assert_refused(&pair("joined: pair a b|locks: b 1"), "aU", "and cannot: it is locked");
    assert_refused(&pair("joined: pair a b|horizontal: b"), "aU", "its axis is horizontal");
}

#[test]
fn a_joined_piece_is_in_the_way_out_until_it_is_free() {
    let keys = "doors: red top 0,0 2|colours: red a c|joined: pair a b|joined until: b 1";
    let board = board(keys, "bc|a.");
    assert_refused(&board, "aU", "is joined to it");
    assert_eq!(board.replay(&moves("cU aRUU")), Ok(()));
}

#[test]
fn a_hidden_piece_moves_but_goes_into_no_door() {
    let board = pair("hidden: a 1");
    assert_refused(&board, "aU", "its colour is hidden; 1 more piece must leave first");
    assert_eq!(board.replay(&moves("aD bU aUU")), Ok(()));
}

#[test]
fn a_star_piece_takes_only_a_star_door() {
    let keys = "doors: red top 0,0 1; red top 1,0 1|colours: red a b|star pieces: a|star doors: 2";
    assert_refused(&board(keys, "ab|.."), "aU", "it has a star, and the door has none");
    assert_eq!(board(keys, "ab|..").replay(&moves("bU aRU")), Ok(()));
}

#[test]
fn paint_is_for_the_present_colour() {
    let board = pair("paint: blue 0,1|layers: a blue");
    assert_refused(&board, "aD", r#"the paint at (0, 1) is only for "blue" pieces"#);
    assert_eq!(board.replay(&moves("bU aU aDRUU")), Ok(()));
    assert!(board.has_dead_ends() && !pair("paint: blue 0,1").has_dead_ends());
}

#[test]
fn paint_and_crates_lie_in_the_way_out() {
    let hollow = |keys| board(&format!("doors: red top 0,0 2|colours: red a|{keys}"), "a.|aa");
    assert_refused(&hollow("paint: blue 1,0"), "aU", "cannot leave on the top: the paint at");
    assert_refused(&hollow("crates: 1,0|crate locks: 1 1"), "aU", "the crate at (1, 0) is locked");
    assert_eq!(hollow("paint: red 1,0").replay(&moves("aU")), Ok(()));
}

#[test]
fn nothing_enters_a_crate_until_it_is_open() {
    let board = pair("crates: 0,1 1,1|crate locks: 1 1");
    assert_refused(&board, "aD", "the crate at (0, 1) is locked");
    assert_eq!(board.replay(&moves("bU aDUU")), Ok(()));
}

#[test]
fn no_exit_may_set_off_a_bomb() {
    assert_refused(&pair("bombs: a 1"), "bU", r#"the bomb of piece "a" would go off"#);
    assert_eq!(pair("bombs: a 2").replay(&moves("bU aU")), Ok(()));
    assert_eq!(pair("bombs: a 1|layers: b blue").replay(&moves("bU aU bU")), Ok(()));
}

#[test]
fn plain_reasons_name_the_mechanic() {
    for (keys, why) in [
        (
            "keys: a x; b y|needs: a y; b x",
            r#"piece "a" waits for the key "y", which piece "b" has"#,
        ),
        ("keys: a x|door needs: red x", "which it has itself"),
        ("cycles: a 10|door cycles: red 01", r#"the cycles never let piece "a" move"#),
        ("layers: a green", r#"once a layer is off, piece "a" is "green", but no door is"#),
        ("hidden: a 2", r#"hidden colours keep piece "a" in"#),
        ("star pieces: a", r#"no "red" door has one"#),
        ("crates: 0,0|crate locks: 1 2", r#"crates keep piece "a" in"#),
        ("crates: 0,0|crate needs: 1 x|keys: a x", "to the crate over it"),
        ("bombs: a 1; b 1", "2 pieces have bombs that go off within 1 exit"),
        ("bombs: a 1|locks: a 1", "but its bomb allows only 0"),
    ] {
        let reason = pair(keys).why_unsolvable().unwrap_or_default();
        assert!(reason.contains(why), "{keys}: {reason}");
    }
}

#[test]
fn faulty_mechanics_are_refused_with_their_cause() {
    for (keys, cause) in [
        ("keys: a", "write a key as its piece and a name"),
        ("needs: a x x", r#"piece "a" needs the key "x" twice"#),
        ("cycles: a 12", "write a cycle as"),
        ("layers: b red", "has layers but no colour"),
        ("joined: a b", "write a group as"),
        ("joined until: a 1", "is in no group"),
        ("paint: red 0,0 0,0", "listed twice"),
        ("crates: 5,5", "crate 1: the cell at (5, 5) is off the 2×2 board"),
        ("crate locks: 1 1", "there is no crate"),
        ("bombs: a 0", "write a bomb as"),
    ] {
        let error = try_board(&format!("colours: red a|{keys}"), "ab|..").unwrap_err();
        assert!(error.contains(cause), "{keys}: {error}");
    }
}

#[test]
fn a_name_that_matches_no_other_gets_a_warning() {
    for (keys, doubt) in [("needs: a gold", "no piece has it"), ("joined: A a", "to nothing")] {
        let warnings = read(grid::write(&Level::from(pair(keys))).as_bytes()).unwrap().warnings;
        assert!(matches!(&warnings[..], [only] if only.contains(doubt)), "{warnings:?}");
    }
}

const EACH: [&str; 15] = [
    "keys: a x|needs: b x",
    "keys: a x|door needs: blue x",
    "cycles: a 10",
    "door cycles: red 10",
    "layers: a blue",
    "joined: A a b",
    "joined: A a b|joined until: a 1",
    "hidden: a 1",
    "star pieces: a",
    "star doors: red",
    "paint: red 0,1",
    "crates: 0,1|crate locks: 1 1",
    "crates: 0,1|crate locks: 1 2",
    "crates: 0,1|crate needs: 1 x|keys: a x",
    "bombs: a 1",
];

#[test]
fn each_mechanic_and_each_of_its_images_has_an_id_of_its_own() {
    let boards = EACH.into_iter().chain([""]).map(pair);
    let images = boards.flat_map(|board| Symmetry::all().map(move |it| board.seen_through(it)));
    let ids = HashSet::<_>::from_iter(images.map(|it| Board::new(it.into_layout()).unwrap().id()));
    assert_eq!(ids.len(), 8 * (EACH.len() + 1));
}

#[test]
fn ids_are_fixed_for_ever() {
    let all = EACH.map(|keys| pair(keys).id()).concat();
    assert_eq!(crate::id::of(&all), "7bc5be75c6e3f987");
}

#[test]
fn an_id_tells_which_of_two_doors_in_one_place_has_what() {
    let id = |keys| {
        board(&format!("doors: red top 0,0 1; red top 0,0 1|colours: red a|{keys}"), "a.|..").id()
    };
    assert_ne!(id("door locks: 1 1|star doors: 1"), id("door locks: 1 1|star doors: 2"));
    assert_eq!(id("door locks: 1 1|star doors: 2"), id("door locks: 2 1|star doors: 1"));
}
