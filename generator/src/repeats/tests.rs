use slidegen_levels::board::{Metric, Move, Symmetry, sketch};
use slidegen_levels::notation::grid;
use slidegen_levels::{Level, Solution};
use slidegen_solver::Limits;

use super::{Ledger, Verdict, memo};
use crate::Repeats;

/// For each rule, strictest first: whether `new` repeats `old`.
fn repeats(old: &Level, new: &Level) -> Vec<bool> {
    let mut ledger = Ledger::new(Repeats::ALL.iter().copied());
    ledger.add(old, None);
    let check =
        |&rule| ledger.check(new, None, rule, &Limits::default(), &|| false) == Verdict::Repeats(0);
    Repeats::ALL.iter().map(check).collect()
}

fn solved(mut level: Level, moves: &[(&str, &str)]) -> Level {
    let moves = moves.iter().map(|(piece, path)| Move::from_letters(*piece, path).unwrap());
    level.solution = Some(Solution::Moves(moves.collect()));
    level
}

fn drawn(text: &str) -> Level {
    Level::new(grid::sketch(text).unwrap())
}

#[test]
fn each_rule_finds_what_it_names_and_no_more() {
    let old = solved(
        sketch("Ra./#..", (2, 0), Metric::Step).into(),
        &[("a", "D"), ("R", "R"), ("R", "R")],
    );
    let repeats = |rows, goal| repeats(&old, &sketch(rows, goal, Metric::Drag).into());
    assert_eq!(repeats("Rz./#..", (2, 0)), [true, true, true, true], "relabelled");
    assert_eq!(repeats("#R/.a/..", (1, 2)), [true, true, true, false], "turned");
    assert_eq!(repeats(".R./.a#", (0, 0)), [true, true, false, false], "on the solution, mirrored");
    assert_eq!(repeats("R../#.a", (2, 0)), [true, false, false, false], "reachable");
    assert_eq!(repeats("Ra./#..", (2, 1)), [false; 4], "another goal");
}

#[test]
fn the_same_pieces_in_another_order_are_no_repeat() {
    let mut ledger = Ledger::new([Repeats::Reachable]);
    let level = |rows| Level::from(sketch(rows, (3, 0), Metric::Step));
    ledger.add(&level("aR..."), None);
    let check =
        |limits| ledger.check(&level("Ra..."), None, Repeats::Reachable, &limits, &|| false);
    assert_eq!(
        [check(Limits::default()), check(Limits::states(2))],
        [Verdict::Fresh, Verdict::Undecided]
    );
}

#[test]
fn every_mechanic_counts_and_turns_with_its_board() {
    let level = |keys: &str| {
        drawn(&format!(
            "kind: doors|doors: red top 0,0 1; blue right 2,0 2|colours: red a; blue b|{keys}||ab.|c.#"
        ))
    };
    let all =
        ["", "locks: a 1", "door locks: red 1", "door locks: blue 1", "vertical: c"].map(level);
    for (old, new) in all.iter().flat_map(|old| all.iter().map(move |new| (old, new))) {
        for symmetry in Symmetry::all() {
            let image = new.puzzle.board().unwrap().seen_through(symmetry);
            assert_eq!(repeats(old, &image.into())[2], old == new);
        }
    }
}

#[test]
fn a_memo_of_any_kind_reads_back_as_its_puzzle() {
    for text in [
        "metric: drag|Ra|.*",
        "kind: doors|doors: red top 0,0 1|colours: red a|door locks: red 1||a.|..",
        "kind: ice|walls: right 0,0||R.|.*",
        "1 2|0 3",
    ] {
        let level = drawn(text);
        assert_eq!(memo::read(&memo::write(&level)).map(|it| it.puzzle.id()), Some(level.id));
    }
}
