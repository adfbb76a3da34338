//! Block levels look as a designer would set them out.

use slidegen_levels::Pack;
use slidegen_levels::board::{Axis, Board, Direction, Move};

use crate::levels::{boards, by_each_strategy, check};
use crate::orders::{pack, parts};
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
