//! Each level is sound, keeps the quality rules and keeps to its recipe.

use std::collections::HashSet;

use rayon::prelude::*;
use slidegen_levels::board::{Axis, Board, Cell, Move, PieceKind};
use slidegen_levels::{Bands, Pack, StarFactors};

use crate::orders::{CROWDED, pack, parts};
use crate::plain;

/// Checks all that holds of any level under the default rules.
pub fn check(pack: &Pack) {
    pack.levels.par_iter().for_each(|level| {
        let (board, moves) = parts(level);
        let par = moves.len() as u32;
        assert_eq!(board.replay(moves), Ok(()), "{level:?}");
        assert_eq!((level.par, plain::par(board)), (Some(par), Some(par)), "{level:?}");
        assert!(par > 0 && board.empty_cells() > 0, "{level:?}");
        assert_eq!(level.id, board.id());
        assert_eq!(level.grade, Some(Bands::of(board.metric).grade(par)));
        assert_eq!(level.stars, Some(StarFactors::default().stars(par)));
        assert!(!plain::has_frozen(board), "frozen: {level:?}");
        // Where the ruby keeps to a lane, as in Rush Hour, the other pieces may be decoys.
        let has_decoys = board.ruby().axis != Axis::Both && board.pieces.len() <= 10;
        assert!(has_decoys || !plain::has_spare(board, moves), "spare: {level:?}");
        assert!(!plain::has_walled_off(board), "walled off: {level:?}");
        assert!(!plain::has_spare_opal(board), "spare opal: {level:?}");
        assert!(!plain::has_spare_gates(board), "spare gates: {level:?}");
        assert!(!plain::has_spare_goal(board), "spare goal: {level:?}");
    });
}

pub fn boards(pack: &Pack) -> impl Iterator<Item = &Board> {
    pack.levels.iter().map(|level| parts(level).0)
}

/// The packs of both strategies, checked.
pub fn by_each_strategy(keys: &str) -> [Pack; 2] {
    let packs = ["guided", "random"].map(|it| pack(&format!("strategy = '{it}'; {keys}")));
    packs.iter().for_each(check);
    packs
}

#[test]
fn ruby_levels_keep_to_what_ruby_robbery_can_load() {
    let packs = by_each_strategy("count = 4; par = '6..12'; empty = '2..3'; opals = 30");
    for board in packs.iter().flat_map(boards) {
        assert!(board.gates.is_empty() && board.ruby().shape.cells().len() == 1);
        for piece in &board.pieces {
            assert_eq!((piece.axis, piece.goal.is_some()), (Axis::Both, piece.is_ruby));
            assert_eq!(piece.shape.is_rectangle(), piece.kind() != PieceKind::Opal);
        }
    }
}

#[test]
fn klotski_levels_bring_a_square_past_singles_and_dominoes_to_the_bottom() {
    let packs = by_each_strategy("preset = 'klotski'; count = 3; par = '10..25'; empty = 2");
    for board in packs.iter().flat_map(boards) {
        assert_eq!((board.width, board.height, board.blockers.len()), (4, 5, 0));
        assert_eq!(board.ruby().goal, Some(Cell::new(1, 3)));
        for piece in &board.pieces {
            let allowed = if piece.is_ruby { 4..=4 } else { 1..=2 };
            assert!(allowed.contains(&piece.shape.cells().len()));
        }
    }
}

#[test]
fn rush_levels_have_bars_that_slide_along_their_length() {
    let packs = by_each_strategy("preset = 'rush'; count = 4; par = '6..14'");
    for board in packs.iter().flat_map(boards) {
        assert_eq!(board.ruby().goal, Some(Cell::new(4, 2)));
        for piece in &board.pieces {
            let bar = (piece.shape.width(), piece.shape.height(), piece.axis);
            assert!(matches!(bar, (2..=3, 1, Axis::Horizontal) | (1, 2..=3, Axis::Vertical)));
        }
    }
}

#[test]
fn empty_cells_and_blockers_keep_to_their_ranges() {
    for (empty, blockers) in [(2..=2, 0..=0), (3..=4, 3..=4)] {
        let keys = format!(
            "size = '5x4'; count = 8; par = '8..20'; empty = '{empty:?}'; blockers = '{blockers:?}'"
        );
        for board in by_each_strategy(&keys).iter().flat_map(boards) {
            assert!(empty.contains(&board.empty_cells()), "{board:?}");
            assert!(blockers.contains(&board.blockers.len()), "{board:?}");
        }
    }
}

#[test]
fn every_metric_gets_its_own_proven_par() {
    for metric in ["step", "slide", "drag"] {
        let pack = pack(&format!("size = '4x4'; count = 6; par = '6..14'; metric = '{metric}'"));
        check(&pack);
        assert!(boards(&pack).all(|board| board.metric.name() == metric));
    }
}

#[test]
fn a_recipes_own_shapes_goals_and_opals_are_followed() {
    let bent = pack(
        "size = '4x4'; count = 6; par = '6..20'; opals = 0; goal = '0,0 3,1';
         shapes = [{ cells = 'xx/x.', weight = 3 }, { cells = 'x' }]",
    );
    check(&bent);
    let goals = [Cell::new(0, 0), Cell::new(3, 1)];
    assert!(boards(&bent).all(|board| goals.contains(&board.ruby().goal.unwrap())));
    let shapes: HashSet<&[Cell]> =
        boards(&bent).flat_map(|board| &board.pieces).map(|it| it.shape.cells()).collect();
    let corner = [Cell::new(0, 0), Cell::new(1, 0), Cell::new(0, 1)];
    assert_eq!(shapes, HashSet::from([&corner[..], &corner[..1]]));

    let opals = pack("size = '4x4'; count = 6; par = '8..20'; opals = 100");
    assert!(boards(&opals).all(|board| board.pieces.iter().any(|it| it.kind() == PieceKind::Opal)));
}

/// Whether some level starts on one of the positions that `around` gives for another.
fn has_repeats(pack: &Pack, around: fn(&Board, &[Move]) -> HashSet<String>) -> bool {
    let starts: Vec<String> = boards(pack).map(plain::name).collect();
    pack.levels.iter().map(parts).any(|(board, moves)| {
        let around = around(board, moves);
        starts.iter().filter(|start| around.contains(*start)).count() > 1
    })
}

#[test]
fn each_rule_for_repeats_bars_what_it_names_and_lets_the_rest_through() {
    let found = |rule: &str, count: usize| {
        let keys = CROWDED.replace("count = 40", &format!("count = {count}; repeats = '{rule}'"));
        let pack = pack(&keys);
        let ids: HashSet<&String> = pack.levels.iter().map(|level| &level.id).collect();
        assert_eq!(ids.len(), count);
        [
            has_repeats(&pack, |board, _| plain::reachable(board)),
            has_repeats(&pack, plain::trodden),
            has_repeats(&pack, |board, _| [plain::name(board)].into()),
        ]
    };
    assert_eq!(found("reachable", 40), [false, false, false]);
    assert_eq!(found("solution", 100), [true, false, false]);
    assert_eq!(found("mirror", 150), [true, true, false]);
    assert_eq!(found("identical", 150), [true, true, true]);
}

#[test]
fn a_switch_lets_through_what_its_rule_bars() {
    let keys =
        "size = '4x4'; count = 60; par = '2..6'; empty = 2; blockers = '3..5'; strategy = 'random';
                allow_frozen = true; allow_spare = true; allow_walled = true";
    let pack = pack(keys);
    assert!(boards(&pack).any(plain::has_frozen));
    assert!(boards(&pack).any(plain::has_walled_off));
    assert!(pack.levels.iter().map(parts).any(|(board, moves)| plain::has_spare(board, moves)));
}
