//! Everything on a board matters, and a chapter is varied.

use std::collections::HashSet;

use slidegen_generator::{Measures, measure};
use slidegen_levels::board::{Board, Piece, Side};
use slidegen_levels::{Level, Pack};
use slidegen_solver::{Limits, NEVER_STOP};

use crate::levels::{boards, by_each_strategy, check};
use crate::orders::{attempt, pack, pars, parts, recipe};
use crate::plain;

fn measures(level: &Level) -> Measures {
    let (board, moves) = parts(level);
    measure(board, moves, &Limits::states(200_000), 200_000, NEVER_STOP)
}

fn is_goal_covered(board: &Board) -> bool {
    board.pieces.iter().flat_map(Piece::cells).any(|cell| Some(cell) == board.ruby().goal)
}

#[test]
fn gates_and_second_goals_are_placed_and_matter() {
    for pack in by_each_strategy("size = 4; count = 4; par = '10..24'; gates = '1..2'; goals = 2") {
        for board in boards(&pack) {
            assert!((1..=2).contains(&board.gates.len()), "{board:?}");
            assert_eq!(board.pieces.iter().filter(|it| it.goal.is_some()).count(), 2);
        }
    }
}

#[test]
fn blockers_matter_unless_they_were_asked_for() {
    let keys = "size = 4; count = 30; par = '6..14'";
    let usual = pack(keys);
    assert!(boards(&usual).any(|board| !board.blockers.is_empty()));
    assert!(!boards(&usual).any(plain::has_spare_blockers));
    assert!(boards(&pack(&format!("{keys}; blockers = 2"))).any(plain::has_spare_blockers));
}

#[test]
fn each_switch_lets_its_spare_part_through_and_grading_reports_just_those() {
    let pack = pack(
        "size = 4; count = 40; par = '3..9'; strategy = 'random'; opals = 50; gates = '0..1';
         goals = '1..2'; empty = '3..4'; allow_spare = true; allow_frozen = true; allow_spare_opals = true;
         allow_spare_gates = true; allow_spare_goals = true; allow_spare_blockers = true",
    );
    let mut seen = [false; 4];
    for level in &pack.levels {
        let (board, found) = (parts(level).0, measures(level));
        let rules = [
            plain::has_spare_opal,
            plain::has_spare_gates,
            plain::has_spare_goal,
            plain::has_spare_blockers,
        ];
        let reported = [
            found["spare_opals"].as_array().map(Vec::len),
            found["spare_gates"].as_u64().map(|it| it as usize),
            found["spare_goals"].as_array().map(Vec::len),
            found["spare_blockers"].as_u64().map(|it| it as usize),
        ];
        let broken = rules.map(|rule| rule(board));
        assert_eq!(reported.map(|it| it.unwrap() > 0), broken, "{level:?}");
        seen = std::array::from_fn(|rule| seen[rule] || broken[rule]);
    }
    assert_eq!(seen, [true; 4]);
}

#[test]
fn the_goal_is_in_sight_on_easy_levels_and_wherever_it_is_asked_to_be() {
    let covered =
        |keys| boards(&pack(&format!("size = 4; count = 12; {keys}"))).any(is_goal_covered);
    assert!(!covered("grade = 'easy'"));
    assert!(covered("par = '20..26'"));
    assert!(!covered("par = '20..26'; open_goal = true"));
}

#[test]
fn required_measures_lie_in_their_ranges() {
    let keys = "size = 4; count = 5; par = '14..30'";
    let all = |ranges: &str, holds: fn(Measures) -> bool| {
        let pack = pack(&format!("{keys}; require = {{ {ranges} }}"));
        assert!(pack.levels.iter().map(measures).all(holds), "{ranges}");
    };
    all("detours = '2..'", |it| it["detours"].as_u64() >= Some(2));
    all("detours = 0, used = '90..'", |it| it["detours"] == 0 && it["used"].as_u64() >= Some(90));
    all("pieces = 6, shortest_solutions = '1..9'", |it| {
        it["pieces"] == 6 && it["shortest_solutions"].as_u64().unwrap() <= 9
    });
    all("positions = '100..300'", |it| (100..=300).contains(&it["positions"].as_u64().unwrap()));
}

#[test]
fn exact_counts_give_one_set_of_pieces() {
    let pack = pack(
        "preset = 'klotski'; count = 3; par = '15..60';
         shapes = [{ cells = 'x', count = 4 }, { cells = 'x/x', count = 4 }, { cells = 'xx', count = 1 }]",
    );
    for board in boards(&pack) {
        let of_size = |size| {
            board.pieces.iter().filter(|it| (it.shape.width(), it.shape.height()) == size).count()
        };
        assert_eq!(([(1, 1), (1, 2), (2, 1)].map(of_size), board.pieces.len()), ([4, 4, 1], 10));
        assert_eq!(board.exit, Some(Side::Bottom));
    }
}

#[test]
fn symmetric_blockers_look_the_same_in_a_mirror() {
    let pack =
        pack("size = '5x4'; count = 5; par = '12..24'; symmetry = 'mirror'; symmetric_starts = 0");
    check(&pack);
    for board in boards(&pack) {
        let cells = |x: fn(u8) -> u8| {
            HashSet::<_>::from_iter(board.blockers.iter().map(|it| (x(it.x), it.y)))
        };
        assert!(board.blockers.len() >= 2 && cells(|x| x) == cells(|x| 4 - x), "{board:?}");
    }
}

/// Whether two levels of six or more pieces have over three quarters of them in the same places.
fn has_lookalikes(pack: &Pack) -> bool {
    let large = Vec::from_iter(boards(pack).filter(|board| board.pieces.len() >= 6));
    let is_like = |one: &Board, other: &Board| {
        let is_shared = |piece: &&Piece| {
            other.pieces.iter().any(|it| it.corner == piece.corner && it.shape == piece.shape)
        };
        4 * one.pieces.iter().filter(is_shared).count()
            > 3 * one.pieces.len().max(other.pieces.len())
    };
    (0..large.len()).any(|index| large[..index].iter().any(|it| is_like(it, large[index])))
}

#[test]
fn no_two_levels_look_alike_unless_they_may() {
    let keys = "preset = 'rush'; count = 12; par = 36; blockers = 0";
    assert!(!has_lookalikes(&pack(keys)));
    assert!(has_lookalikes(&pack(&format!("{keys}; allow_similar = true"))));
}

#[test]
fn a_third_of_hard_levels_have_room_to_move() {
    let pack = pack("count = 18; par = '30..40'");
    assert!(boards(&pack).filter(|board| board.empty_cells() >= 4).count() >= 6);
}

#[test]
fn a_large_board_is_played_all_over_and_not_bricked_up() {
    let pack = pack("size = 8; count = 2; par = '25..30'");
    for level in &pack.levels {
        let (board, moves) = parts(level);
        let used =
            measure(board, moves, &Limits::states(1), 1, NEVER_STOP)["used"].as_u64().unwrap();
        assert!(board.blockers.len() - board.outside.len() <= 4 && used >= 50, "{level:?}");
    }
}

#[test]
fn pars_that_cannot_be_had_cost_a_chapter_no_other_level() {
    let made = attempt(&recipe("size = 3; count = 40; curve = '6..201'"));
    assert_eq!(pars(&made.pack)[..3], [6, 11, 16]);
    assert!(made.shortfalls[0].what.ends_with("..201"), "{}", made.shortfalls[0]);
}
