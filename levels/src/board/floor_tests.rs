//! The floor of ice: rough patches, arrows, portals, coins and wrapping.

use std::collections::HashSet;

use super::ice_tests::{after, board, legal, try_board};
use super::*;
use crate::notation::{grid, moves, read};
use crate::{Level, Pack, ReplayError};

fn every_key() -> Board {
    board(
        "edge: wrap|walls: left 0,2|rough: 3,2|arrows: down 2,0; left 1,1|portals: 2,2 to 0,1|\
         coins: 1,0 0,1|goals: R 3,2",
        "R..#|....|.a..",
    )
}

#[test]
fn a_piece_stops_on_entering_a_rough_patch_but_may_start_on_one() {
    assert_eq!(legal(&board("rough: 0,0 2,0", "R....")), "RRR");
    // The patch at 1,0 is under it all along.
    assert_eq!(legal(&board("rough: 1,0 4,0", "aa....")), "aRRR");
}

#[test]
fn an_arrow_turns_only_a_free_piece_of_one_cell() {
    let keys = "arrows: down 2,0";
    assert_eq!(legal(&board(keys, "R...|#...|....")), "RRRDD");
    assert_eq!(legal(&board(&format!("{keys}|horizontal: R"), "R...|....")), "RRRR");
    assert_eq!(legal(&board(keys, "aa..|##..")), "aRR");
    assert_eq!(legal(&board(keys, "R...|#.#.")), "RRR");
    let refusal = after(&board(keys, "R...|....|...."), "R:RRR");
    assert!(refusal.contains(r#"slides right 2, down 2, so its path is "RRDD""#), "{refusal}");
}

#[test]
fn a_portal_leads_one_way_and_is_a_rock_while_its_far_end_is_taken() {
    let keys = "portals: 2,0 to 1,1";
    assert_eq!(after(&board(keys, "R...|...."), "R:RR"), "....|.R..");
    assert_eq!(after(&board(keys, "....|R..."), "R:RRR"), "....|...R");
    assert_eq!(after(&board(keys, "R...|.a.."), "R:R"), ".R..|.a..");
    assert!(after(&board(keys, ".R..|.a.."), "R:R").contains(r#"leads to piece "a""#));
    assert_eq!(after(&board(keys, "aa..|...."), "a:RR"), "..aa|....");
    // Arriving on another portal is not entering it.
    let pair = board("portals: 2,0 to 1,1; 1,1 to 2,0", "R...|....");
    assert_eq!(after(&pair, "R:RR"), "....|.R..");
}

#[test]
fn only_a_piece_with_a_goal_takes_coins_and_all_must_be_taken() {
    let board = board("coins: 0,0 1,0 1,1|goals: R 2,0", "R..|a..");
    let left = |text| board.after(&moves::read(text, &board).unwrap()).unwrap().coins.len();
    assert_eq!([left("a:RR"), left("R:RR"), left("R:RR R:LL")], [3, 2, 1]);
    let early = board.replay(&moves::read("R:RR", &board).unwrap());
    assert_eq!(early, Err(ReplayError::CoinLeft { cell: Cell::new(0, 0) }));
}

#[test]
fn a_piece_wraps_round_the_edge_unless_a_wall_is_on_either_side_of_it() {
    assert_eq!(legal(&board("edge: wrap", ".#R.")), "RRR");
    for wall in ["left 0,0", "right 3,0"] {
        assert_eq!(legal(&board(&format!("edge: wrap|walls: {wall}"), ".R..")), "RL RRR");
    }
    let ids =
        ["left 0,0", "right 3,0"].map(|it| board(&format!("edge: wrap|walls: {it}"), ".R..").id());
    assert_eq!(ids[0], ids[1]);
}

#[test]
fn a_move_that_would_never_end_is_not_allowed() {
    assert!(after(&board("edge: wrap", "R..|..."), "R:R").contains("it would never stop"));
    let ring = board("arrows: right 1,0; left 2,0", "R...");
    assert_eq!(legal(&ring), "");
}

#[test]
fn a_faulty_floor_is_refused_with_its_cause() {
    for (keys, cause) in [
        ("motion: tilt|rough: 2,0", "tilts cannot have any rough patch"),
        ("motion: tilt|edge: wrap", "tilts cannot have an edge that wraps"),
        ("edge: wrap", r#"one cell, but "a" has more"#),
        ("rough: 2,1", "the rough patch at (2, 1) is on a blocker"),
        ("rough: 2,0|holes: red 2,0", "shares its cell with the hole"),
        ("rough: 2,0|arrows: up 2,0", "shares its cell with the"),
        ("arrows: up 2,0|portals: 2,0 to 1,1", "shares its cell with the arrow"),
        ("arrows: north 2,0", "write arrows as"),
        ("portals: 2,0 1,1", "write a portal as"),
        ("portals: 2,0 to 2,0", "leads to itself"),
        ("portals: 2,0 to 2,1", "leads to the blocker"),
        ("portals: 2,0 to 1,1|holes: red 1,1", "leads to the hole"),
        ("portals: 2,0 to 5,5", "(5, 5) is off the 3×2 board"),
        ("portals: 2,0 to 1,1; 2,0 to 0,0", "listed twice"),
        ("coins: 1,1 1,1", "listed twice"),
        (&format!("coins: {}", "1,1 ".repeat(33)), "at most 32"),
    ] {
        let error = try_board(keys, "aa.|b.#").unwrap_err();
        assert!(error.contains(cause), "{keys}: {error}");
    }
}

#[test]
fn text_and_json_hold_every_key_and_only_format_2_has_them() {
    let level = Level::from(every_key());
    let json = Pack::new(vec![level.clone()]).to_json();
    for text in [&grid::write(&level), &json] {
        let reading = read(text.as_bytes()).unwrap();
        assert_eq!((reading.pack.levels, reading.warnings.len()), (vec![level.clone()], 0));
    }
    assert!(json.contains(r#""mechanics":["rough","arrows","portals","coins","wrap"]"#), "{json}");
    let bare = r#"{"kind": "ice", "width": 2, "height": 1, "goals": [{"piece": "a", "x": 1, "y": 0}],
        "pieces": [{"id": "a", "cells": [{"x": 0, "y": 0}]}], "#;
    for key in [r#""edge": "wrap"}"#, r#""coins": [{"x": 1, "y": 0}]}"#] {
        let refusal = read(format!("{bare}{key}").as_bytes()).unwrap_err().to_string();
        assert!(refusal.contains(r#"is a rule only in format 2; add "format": 2"#), "{refusal}");
    }
}

#[test]
fn ids_are_fixed_for_ever() {
    assert_eq!(
        every_key().description(),
        "ice 4x3 single wrap\nblockers 3,0\nwall right 3,2\nrough 3,2\narrow down 2,0\n\
         arrow left 1,1\nportal to 0,1 2,2\ncoins 1,0 0,1\npiece 0: both 0,0 goal 3,2\n\
         piece 0: both 1,2\n"
    );
}

#[test]
fn every_image_has_the_images_of_its_moves() {
    let board = every_key();
    let images = Vec::from_iter(Symmetry::all().map(|it| (it, board.seen_through(it))));
    assert_eq!(HashSet::<_>::from_iter(images.iter().map(|it| it.1.id())).len(), 8);
    for (symmetry, image) in images {
        for next in board.legal_moves() {
            let moved = image.after(&[symmetry.moved(&next)]).unwrap();
            assert_eq!(moved, board.after(&[next]).unwrap().seen_through(symmetry));
        }
    }
}
