//! Block levels look as a designer would set them out.

use std::collections::{BTreeSet, HashSet};

use slidegen_generator::Recipe;
use slidegen_levels::Pack;
use slidegen_levels::board::{Axis, Board, Cell, Direction, Move, Symmetry};

use crate::levels::{boards, by_each_strategy, check};
use crate::orders::{pack, parts, settings};
use crate::plain;

#[test]
fn easy_rush_levels_have_eight_cars_or_more_all_over_the_lot() {
    for pack in by_each_strategy("preset = 'rush'; count = 8; curve = '3..6'") {
        for board in boards(&pack) {
            assert!(board.pieces.len() >= 8, "{board:?}");
            let cells = || board.pieces.iter().flat_map(|piece| piece.cells());
            for quarter in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                assert!(cells().any(|it| (it.x / 3, it.y / 3) == quarter), "{board:?}");
            }
        }
    }
}

#[test]
fn a_decoy_can_move_at_once_and_keeps_out_of_the_rubys_lane() {
    let pack = pack("preset = 'rush'; count = 8; par = 2");
    for (board, solution) in pack.levels.iter().map(parts) {
        let is_idle = |id: &String| solution.iter().all(|it| it.piece != *id);
        for decoy in board.pieces.iter().filter(|it| is_idle(&it.id)) {
            let step = |way| Move { piece: decoy.id.clone(), path: vec![way] };
            let can_step = |way| board.after(&[step(way)]).is_ok();
            assert!(Direction::ALL.into_iter().any(can_step), "{board:?}");
            assert!(decoy.axis == Axis::Vertical || decoy.corner.y != 2, "{board:?}");
        }
    }
}

#[test]
fn decoys_follow_their_key_and_keep_to_the_other_keys() {
    let has_spare =
        |pack: &Pack| pack.levels.iter().map(parts).any(|it| plain::has_spare(it.0, it.1));
    let rush = |keys| pack(&format!("preset = 'rush'; count = 4; par = 4; {keys}"));
    assert!(!has_spare(&rush("decoys = false")));
    assert!(has_spare(&pack("count = 4; par = 4; decoys = true")));
    assert!(boards(&rush("require = { pieces = 6 }")).all(|it| it.pieces.len() == 6));
    assert!(boards(&rush("empty = '24..'")).all(|it| it.empty_cells() >= 24));
    assert!(boards(&rush("empty = '6..14'")).all(|it| it.empty_cells() <= 14));
}

#[test]
fn klotskis_ruby_starts_in_the_half_far_from_its_exit() {
    let is_far = |board: &Board| 2 * (board.ruby().corner.y + 1) < board.height;
    for keys in ["curve = '2..16'", "size = '4x4'; par = '6..14'", "metric = 'step'; par = '4..12'"]
    {
        let pack = pack(&format!("preset = 'klotski'; count = 6; {keys}"));
        check(&pack);
        assert!(boards(&pack).all(is_far), "{keys}");
    }
    let free = pack("preset = 'klotski'; count = 8; par = '3..6'; far_start = false");
    assert!(!boards(&free).all(is_far));
}

fn image(board: &Board, turn: Symmetry, cells: &[Cell]) -> BTreeSet<Cell> {
    cells.iter().map(|&cell| turn.cell(cell, board.width, board.height)).collect()
}

/// How many mirrors and turns leave the pieces and the blockers as they are. One always does.
fn symmetries(board: &Board) -> usize {
    let looks = |turn| {
        let pieces = board.pieces.iter().map(|it| image(board, turn, &Vec::from_iter(it.cells())));
        (BTreeSet::from_iter(pieces), image(board, turn, &board.blockers))
    };
    let all = Vec::from_iter(Symmetry::all().map(looks));
    all.iter().filter(|it| **it == all[0]).count()
}

#[test]
fn a_quarter_of_ruby_and_klotski_starts_are_symmetric() {
    for keys in ["count = 20", "preset = 'klotski'; count = 20; par = '30..70'"] {
        let symmetric = boards(&pack(keys)).filter(|it| symmetries(it) > 1).count();
        assert!((4..=7).contains(&symmetric), "{keys}: {symmetric}");
    }
}

#[test]
fn symmetric_starts_keep_the_quality_rules() {
    for keys in [
        "par = '8..30'",
        "size = 4; par = '8..20'; strategy = 'random'",
        "size = 4; par = '8..20'; gates = 2",
        "size = 4; par = '10..24'; goals = 2",
        "par = '10..20'; template = '?????/??#??/??R??/a???b'",
        "preset = 'klotski'; par = '15..50'",
    ] {
        let pack = pack(&format!("count = 2; symmetric_starts = 100; {keys}"));
        check(&pack);
        for board in boards(&pack) {
            assert!(symmetries(board) > 1, "{keys}: {board:?}");
            assert!(keys.contains('#') || !plain::has_spare_blockers(board), "{keys}: {board:?}");
        }
    }
    let rush = pack("preset = 'rush'; count = 3; par = '4..8'; symmetric_starts = 100");
    assert!(boards(&rush).all(|it| symmetries(it) > 1 && it.pieces.len() >= 8));
}

#[test]
fn a_start_has_all_of_the_symmetry_that_is_named() {
    for (name, least) in
        [("rotational", 2), ("diagonal", 2), ("quarter-turn", 4), ("double-mirror", 4)]
    {
        let pack = pack(&format!(
            "size = 6; count = 2; par = '8..20'; symmetric_starts = 100; symmetry = '{name}'"
        ));
        assert!(boards(&pack).all(|it| symmetries(it) >= least), "{name}");
    }
}

#[test]
fn a_symmetry_in_which_the_ruby_has_no_place_is_refused() {
    let keys = "preset = 'klotski'; symmetric_starts = 100; symmetry = 'rotational'";
    let refusal = Recipe::new(&settings(keys), "a seed").unwrap_err().to_string();
    assert!(refusal.contains("no start can be symmetric"), "{refusal}");
}

#[test]
fn a_large_ruby_board_has_an_outline_and_at_most_a_few_pillars_in_its_pattern() {
    let pack = pack("size = 7; count = 8; par = '16..26'");
    for board in boards(&pack) {
        assert!(board.outside.iter().all(|it| board.blockers.contains(it)), "{board:?}");
        let pillars = board.blockers.len() - board.outside.len();
        assert!(2 * pillars <= board.outside.len() && !board.outside.is_empty(), "{board:?}");
        let blockers = BTreeSet::from_iter(board.blockers.iter().copied());
        let is_kept = |turn| image(board, turn, &board.blockers) == blockers;
        assert!(pillars == 0 || Symmetry::all().skip(1).any(is_kept), "{board:?}");
    }
    assert!(HashSet::<_>::from_iter(boards(&pack).map(|it| &it.outside)).len() >= 6);
}

#[test]
fn a_board_is_outlined_where_that_is_asked_for_and_not_where_its_blockers_are_counted() {
    for keys in ["size = 5", "preset = 'klotski'; size = '6x5'", "preset = 'rush'"] {
        let pack = pack(&format!("count = 3; par = '8..14'; outlines = 100; {keys}"));
        assert!(boards(&pack).all(|it| !it.outside.is_empty()), "{keys}");
        assert!(boards(&pack).all(|it| it.exit.is_some() == keys.contains("preset")), "{keys}");
    }
    let counted = pack("size = 7; count = 1; par = '16..26'; blockers = '3..6'");
    assert!(boards(&counted).all(|it| it.outside.is_empty()));
}
