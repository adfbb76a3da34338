use slidegen_levels::board::{Axis, Board, Metric, Move, Symmetry, sketch};
use slidegen_levels::notation::grid;
use slidegen_levels::{Level, Solution};
use slidegen_solver::Limits;

use super::{Ledger, Likeness, Rerun, Seat, Verdict, memo, reruns};
use crate::Repeats;

/// For each rule, strictest first: whether `new` repeats `old`.
fn repeats(old: &Level, new: &Level) -> Vec<bool> {
    let mut ledger = Ledger::new(Repeats::ALL.iter().copied());
    ledger.add(old, None);
    let (limits, rules) = (Limits::default(), Repeats::ALL.iter());
    let verdicts = rules.clone().map(|&rule| ledger.check(new, None, rule, &limits, &|| false));
    let verdicts = Vec::from_iter(verdicts);

    // Neither a level itself nor a later one has a say in what it repeats.
    ledger.add(new, None);
    for (&rule, &verdict) in rules.zip(&verdicts) {
        let check =
            |number, level| ledger.check_before(number, level, None, rule, &limits, &|| false);
        assert_eq!([check(0, old), check(1, new)], [Verdict::Fresh, verdict]);
    }
    verdicts.iter().map(|&it| it == Verdict::Repeats(0)).collect()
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
    let all = [
        "",
        "locks: a 1",
        "door locks: red 1",
        "door locks: blue 1",
        "vertical: c",
        "keys: a x|needs: b x",
        "keys: a x|door needs: blue x",
        "cycles: a 10",
        "door cycles: red 10",
        "layers: a blue",
        "layers: a red",
        "joined: x a b",
        "joined: x a c",
        "hidden: a 1",
        "star pieces: a|star doors: red",
        "paint: red 1,1",
        "paint: blue 1,1",
        "crates: 1,1|crate locks: 1 1",
        "bombs: a 1",
    ]
    .map(level);
    for it in &all {
        assert_eq!(memo::read(&memo::write(it)).map(|it| it.puzzle.id()).as_ref(), Some(&it.id));
    }
    for (old, new) in all.iter().flat_map(|old| all.iter().map(move |new| (old, new))) {
        for symmetry in Symmetry::all() {
            let image = new.puzzle.board().unwrap().seen_through(symmetry);
            assert_eq!(repeats(old, &image.into())[2], old == new);
        }
    }
}

#[test]
fn other_names_for_colours_keys_and_groups_make_no_other_level() {
    let level = |[red, blue, green, gold, iron, pair]: [&str; 6]| {
        drawn(&format!(
            "kind: doors|doors: {red} top 0,0 1; {blue} right 2,0 2|colours: {red} a; {blue} b d|\
             layers: a {blue}|paint: {green} 1,1|keys: a {gold}; d {iron}|needs: b {gold} {iron}|\
             door needs: {blue} {gold}|joined: {pair} a c||abd|c.."
        ))
    };
    let old = level(["red", "blue", "green", "gold", "iron", "pair"]);
    let new = level(["pink", "lime", "red", "zinc", "gold", "two"]);
    for symmetry in Symmetry::all() {
        assert!(repeats(&old, &new.puzzle.board().unwrap().seen_through(symmetry).into())[2]);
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

fn likeness(old: &Level, new: &Level) -> Option<Likeness> {
    let [one, other] = [[old, new], [new, old]].map(|pair| reruns(&pair.map(Level::clone))[1]);
    assert_eq!(one, other, "the order of two levels does not count");
    one.map(|it| it.likeness)
}

/// A level in which the ruby walks this `way`, a step at a time.
fn walk(rows: &str, goal: (u8, u8), way: &str) -> Level {
    let steps = Vec::from_iter((0..way.len()).map(|it| ("R", &way[it..=it])));
    solved(sketch(rows, goal, Metric::Step).into(), &steps)
}

#[test]
fn levels_are_alike_from_half_the_shorter_solution_on() {
    let old = walk("R...../....../....../......", (5, 1), "RRDRRR");
    let likeness = |rows, goal, way| likeness(&old, &walk(rows, goal, way));
    assert_eq!(likeness("....../....../R...../......", (5, 1), "RRRURR"), Some(Likeness::Solution));
    assert_eq!(likeness("....../....../R...../......", (5, 1), "RRRRUR"), None, "two of seven");
    assert_eq!(likeness("....../....../..R.../......", (0, 1), "LUL"), Some(Likeness::Solution));
    assert_eq!(likeness("....../....../.....R/......", (5, 1), "U"), None, "only the end");
    assert_eq!(likeness("....../....../R....#/......", (5, 1), "RRRURR"), None, "another floor");
}

fn cars(rows: &str) -> Level {
    let mut layout = sketch(rows, (4, 2), Metric::Slide).into_layout();
    for piece in &mut layout.pieces {
        piece.axis = if piece.shape.width() > 1 { Axis::Horizontal } else { Axis::Vertical };
    }
    Board::new(layout).unwrap().into()
}

#[test]
fn lanes_are_alike_but_for_one_car() {
    let old = cars("aa..b./c...b./cRRd../...d../eee.../....ff");
    for (rows, is_alike, change) in [
        (".aa.../c...b./cRRdb./...d../.eee../..ff..", true, "cars moved"),
        ("aa..b./c...b./cRRd../...d../eee.../......", true, "one taken away"),
        ("aa..b./c...b./cRRd../...d.f/eee..f/......", true, "one changed"),
        ("aa..b./c...b./cRRd../...d.f/ee...f/......", false, "two changed"),
    ] {
        for symmetry in Symmetry::all() {
            let new = cars(rows).puzzle.board().unwrap().seen_through(symmetry).into();
            assert_eq!(likeness(&old, &new), is_alike.then_some(Likeness::Lanes), "{change}");
        }
    }
}

#[test]
fn a_gap_counts_the_seats_to_the_nearest_like_on_either_side() {
    let level = walk("R...", (3, 0), "RRR");
    let (mut ledger, seat) = (Ledger::new([]), |anchor| Seat { anchor, new: None });
    let marks = Ledger::marks(&level, None);
    assert_eq!(ledger.gap(&marks, || seat(0)), None);
    ledger.add(&level, None);
    (0..30).for_each(|place| ledger.seat(seat(place), (place == 15).then_some(0)));
    let gaps = [0, 5, 6, 14, 18, 24, 25].map(|place| ledger.gap(&marks, || seat(place)).unwrap());
    assert_eq!(gaps, [Rerun::APART, 10, 9, 1, 3, 9, 10]);
}
