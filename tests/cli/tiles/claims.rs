//! Grades, pars and lengths: what is proven, what is kept, and what is a fault.

use serde_json::{Value, json};

use super::{deepest, near, turned};
use crate::samples::{corner, pack, with};
use crate::scratch::{Run, Scratch};

fn run(level: &Value, arguments: &str) -> Run {
    Scratch::with("in", level).run(&format!("{arguments} in"))
}

fn exported(run: Run) -> Value {
    serde_json::from_str::<Value>(&run.stdout).unwrap()["levels"][0].take()
}

fn by_rows(level: &Value) -> Value {
    exported(run(level, "export --to json --out - --algorithm rows").exits(0))
}

#[test]
fn a_grade_comes_with_the_measures_of_tiles() {
    let line = run(&with(deepest(), json!({"id": "a"})), "grade --json").exits(0).json();
    let expected = json!({
        "level": 1, "id": "a", "kind": "tiles", "status": "solved", "grade": "expert", "par": 31,
        "stars": {"three": 31, "two": 47, "one": 78},
        "manhattan": 21, "lower_bound": 23, "inversions": 24, "misplaced": 7, "repeat": false,
    });
    assert_eq!(line, [expected]);
    let table = run(&deepest(), "export --to csv --out -").exits(0).stdout;
    assert!(table.contains(",misplaced,") && table.contains(",21,23,24,7,,"), "{table}");
}

#[test]
fn a_mixed_pack_numbers_its_repeats_and_heads_each_kind() {
    let levels = pack([near(), corner(), corner(), near()]);
    let repeats = run(&levels, "grade --json").exits(0).column("repeat_of");
    assert_eq!(json!(repeats), json!([null, null, 2, 1]));
    let table = run(&levels, "grade").stdout;
    assert_eq!(["manhattan", "positions"].map(|it| table.matches(it).count()), [2, 1], "{table}");
}

#[test]
fn boards_export_one_a_line_and_read_back() {
    let levels = pack([deepest(), turned(2)]);
    let lines = run(&levels, "export --to tiles --out -").exits(0).stdout;
    assert_eq!(lines.lines().count(), 2, "{lines}");
    let solved = Scratch::new().pipe(&lines, "solve - --json").exits(0);
    assert_eq!(solved.json(), run(&levels, "solve --json").json());
}

#[test]
fn a_grade_needs_no_par_where_the_bounds_leave_only_one() {
    let grade = |level, flags: &str, code| {
        run(&level, &format!("grade --json {flags}")).exits(code).column("grade").remove(0)
    };
    assert_eq!(grade(turned(6), "--max-states 100", 3), "expert");
    assert_eq!(grade(turned(6), "--algorithm rows", 0), "expert");
    assert_eq!(grade(deepest(), "--algorithm rows", 0), Value::Null);
}

#[test]
fn a_length_is_replayed_and_kept_without_a_search() {
    let level = by_rows(&turned(20));
    assert_eq!(level["length"], level["moves"].as_str().unwrap().len());
    assert!(level["grade"] == "expert" && level["par"].is_null() && level["stars"].is_null());

    // A search would meet this limit.
    run(&pack([corner(), level.clone(), near()]), "verify --max-states 100").exits(0);
    assert_eq!(run(&level, "grade --json").exits(0).column("length"), [level["length"].clone()]);
    for flags in ["", "--max-states 100"] {
        let again = run(&level, &format!("export --to json --out - {flags}")).exits(0);
        assert_eq!(again.stderr, "");
        assert_eq!(exported(again), level);
    }
}

#[test]
fn an_export_proves_a_small_boards_par_and_says_when_it_loses_one() {
    let proven = exported(run(&by_rows(&deepest()), "export --to json --out -").exits(0));
    assert!(proven["par"] == 31 && proven["length"].is_null());

    let again = run(&proven, "export --to json --out - --algorithm rows").exits(0);
    assert!(again.stderr.contains("claims par 31, but gets only a length, 31"), "{again:?}");
    let level = exported(again);
    assert!(level["par"].is_null() && level["moves"] == proven["moves"]);
}

#[test]
fn wrong_claims_are_faults() {
    let large = by_rows(&turned(6));
    for (level, flags, fault) in [
        (with(near(), json!({"par": 3, "length": 3})), "", "both a par and a length"),
        (
            with(near(), json!({"length": 5, "moves": "ULL"})),
            "",
            "its length is 5, but its solution",
        ),
        (with(near(), json!({"length": 4})), "", "no solution has that many moves"),
        (with(near(), json!({"length": 1})), "", "no solution has that many moves"),
        (with(near(), json!({"par": 5, "moves": "ULLRL"})), "", "the fewest moves are 3"),
        (with(large, json!({"length": 1, "moves": "U"})), "", "its solution fails"),
        (with(deepest(), json!({"par": 29})), "", "the fewest moves are 31"),
        (with(deepest(), json!({"par": 9})), "--algorithm rows", "at least 23 moves"),
        (with(deepest(), json!({"par": 999})), "--algorithm rows", "moves was found"),
    ] {
        let listed = run(&level, &format!("verify {flags}")).exits(1).stdout;
        assert!(listed.contains(fault), "{listed}");
    }
}

#[test]
fn rows_proves_only_a_par_that_meets_the_lower_bound() {
    run(&with(deepest(), json!({"par": 31})), "verify --algorithm rows").exits(3);
    run(&with(near(), json!({"par": 3, "moves": "ULL"})), "verify --algorithm rows").exits(0);
}
