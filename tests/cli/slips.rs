//! Files with ordinary slips. Each gets the right answer or is refused, and never a wrong answer.

use serde_json::json;

use crate::scratch::{Run, Scratch};

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/mistakes/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

fn run(arguments: &str, text: impl ToString) -> Run {
    Scratch::with("in", text).run(&format!("{arguments} in"))
}

#[test]
fn a_key_without_its_colon_is_read() {
    for (name, par) in [("ice-no-colon.txt", 2), ("kind-equals.txt", 2), ("metric-equals.txt", 1)] {
        assert_eq!(run("solve --json", sample(name)).exits(0).column("par"), [par], "{name}");
    }
}

#[test]
fn what_could_mean_two_things_is_refused_by_name() {
    for (name, cause) in [
        ("kind-once.txt", r#"does "kind: ice" on line 1 hold for this picture too?"#),
        ("colour-case.txt", r#""Red" and "red" would be two colours"#),
        ("maze-kind-ice-no-goal.txt", "there is nothing to do"),
        ("doors-no-colours.txt", "there is nothing to do"),
        ("maze-zero-rocks-move.txt", "Is that one piece, several, or rocks?"),
        ("tilt-shared-letters.txt", "Is that one piece, several, or rocks?"),
        ("doors-inner-wall.json", r#""walls" may be a rule"#),
        ("doors-locked-door.json", r#"door 1: "locked_until""#),
        ("doors-game-json.json", "another game's JSON, and docs/format.md"),
    ] {
        run("solve", sample(name)).refuses(cause);
    }
    assert!(!run("solve", sample("doors-sections.txt")).exits(2).stderr.contains("JSON"));
}

#[test]
fn a_key_makes_each_cell_of_a_label_a_marble() {
    let text = format!("singles: G B\n{}", sample("tilt-shared-letters.txt"));
    assert_eq!(run("solve --json", text).exits(0).column("par"), [5]);
}

#[test]
fn a_stored_level_keeps_a_key_that_is_a_rule_elsewhere() {
    let mut level: serde_json::Value = sample("doors-inner-wall.json").parse().unwrap();
    level["solution"] = json!([{"piece": "a", "path": "RRR"}]);
    let run = run("solve --json", level).exits(0);
    assert!(run.column("par") == [1] && run.stderr.contains(r#"unknown key "walls" is kept"#));
}

#[test]
fn a_stored_level_with_nothing_to_do_opens_but_is_not_passed() {
    let level =
        json!({"kind": "ice", "width": 2, "height": 1, "pieces": [], "par": 0, "solution": []});
    run("show", &level).exits(0);
    let strict = run("verify --strict", &level).exits(1);
    assert!((strict.stdout + &strict.stderr).contains("nothing to do"));
}

#[test]
fn unsolvable_comes_with_its_cause_where_that_is_plain() {
    let doors = |keys: &str| format!("kind: doors\ndoors: red right 2,0 1\n{keys}\n\na.b\na..");
    let recoloured =
        sample("doors-inner-wall.json").replacen("red", "Red", 1).replace("walls", "notes");
    for (text, cause) in [
        (recoloured, r#"piece "a" is "red", but no door is, though one is "Red""#),
        (doors("colours: red a"), r#"piece "a" is wider than its doors"#),
        (doors("colours: red b\nvertical: b"), "has no door on that axis"),
        (doors("colours: red b\nlocks: b 1"), r#"the lock of piece "b" cannot open"#),
        ("kind: ice\nholes: red 1,0\ncolours: blue a\na.\n..".into(), "but no hole is"),
        (sample("maze-goal-passed-over.txt"), r#"nothing can stop piece "R" on its goal"#),
        (sample("robots-any-robot.txt"), r#"the goals of pieces "b" and "r" both cover (1, 1)"#),
        ("R#*".into(), "could not reach its goal even alone"),
    ] {
        for command in ["solve", "verify"] {
            let run = run(command, &text).exits(1);
            assert!(run.stdout.contains(cause), "{run:#?}");
        }
    }
}

#[test]
fn a_board_that_starts_solved_is_not_passed() {
    let strict = run("verify --strict", "kind: ice\ngoal: 0,0\n\nR..\n").exits(1);
    assert!(strict.stdout.contains("it is already solved"), "{strict:#?}");
}
