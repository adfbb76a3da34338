//! Answers and grades: what is proven, what is written, and what is a fault.

use serde_json::{Value, json};

use super::{ANSWER, GIVENS, ambiguous, easy, impossible, level, run};
use crate::samples::{corner, pack, with};
use crate::scratch::Scratch;

#[test]
fn a_grade_comes_with_its_technique_and_givens() {
    let expected = json!({
        "level": 1, "id": "53..7....", "kind": "sudoku", "status": "solved", "grade": "easy",
        "unique": true, "technique": "hidden single in a box", "given_count": 30, "repeat": false,
    });
    assert_eq!(run(&easy(), "grade --json").exits(0).json(), [expected]);
    let table = run(&easy(), "export --to csv --out -").exits(0).stdout;
    assert!(table.contains(",sudoku,9,9,solved,easy,false,"), "{table}");
    assert!(table.contains(",true,hidden single in a box,30,,"), "{table}");
}

#[test]
fn several_answers_earn_no_grade() {
    let line = run(&ambiguous(), "grade --json").exits(1).json().remove(0);
    assert!(line["grade"].is_null() && line["unique"] == false, "{line}");
    let reason = line["reason"].as_str().unwrap();
    assert!(reason.starts_with("several answers: r4c6 can be"), "{reason}");
    assert!(run(&ambiguous(), "grade").exits(1).stdout.contains(reason));
    run(&ambiguous(), "export --to csv --out -").exits(1);
    run(&ambiguous(), "render --sheet --out sheet.png").exits(1);
    assert_eq!(run(&ambiguous(), "solve --json").exits(0).column("reason"), [reason]);
}

#[test]
fn a_puzzle_turned_by_half_is_a_repeat() {
    let turned = level(&GIVENS.chars().rev().collect::<String>());
    let repeats = run(&pack([corner(), easy(), turned]), "grade --json").column("repeat_of");
    assert_eq!(json!(repeats), json!([null, null, 2]));
}

#[test]
fn nothing_speaks_of_moves() {
    let levels = pack([easy(), ambiguous(), impossible()]);
    let export = ["json", "text", "sudoku"].map(|to| format!("export --out - --to {to}"));
    let others = ["solve", "solve --json", "grade", "grade --json", "verify"].map(String::from);
    for arguments in others.iter().chain(&export) {
        let run = run(&levels, arguments).exits(1);
        let said = run.stdout + &run.stderr;
        assert!(!["par", "length", "stars", "metric"].iter().any(|it| said.contains(it)), "{said}");
    }
}

#[test]
fn wrong_claims_are_faults() {
    run(&with(easy(), json!({"answer": ANSWER, "grade": "easy"})), "verify").exits(0);
    let turned: String = ANSWER.chars().rev().collect();
    for (level, fault) in [
        (impossible(), "it has no answer"),
        (with(ambiguous(), json!({"answer": ANSWER})), "it has several answers: r4c6 can be"),
        (with(easy(), json!({"answer": turned})), "answer is wrong: it has 9 at row 1, column 1"),
        (with(easy(), json!({"answer": GIVENS})), "it leaves row 1, column 3 empty"),
        (with(easy(), json!({"grade": "hard"})), "hidden single in a box, is easy"),
    ] {
        let listed = run(&level, "verify").exits(1).stdout;
        assert!(listed.contains(fault) && listed.ends_with("1 fault\n"), "{listed}");
    }
}

#[test]
fn an_export_writes_only_proven_answers_and_grades() {
    let claims = |answer| json!({"answer": answer, "grade": "hard"});
    let levels = pack([with(easy(), claims(GIVENS)), with(ambiguous(), claims(ANSWER))]);
    let run = run(&levels, "export --to json --out -").exits(1);
    let proven = with(easy(), json!({"answer": ANSWER, "grade": "easy"}));
    let written: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!(written["levels"], json!([proven, ambiguous()]));
    for note in ["gets its true answer", "gets no answer or grade: several", "of 1 level differ"] {
        assert!(run.stderr.contains(note), "{run:?}");
    }
}

#[test]
fn every_format_that_holds_a_sudoku_reads_back() {
    let scratch = Scratch::with("in", with(easy(), json!({"id": "a"})));
    for (to, out, written) in [
        ("sudoku", "lines.txt", "lines.txt"),
        ("text", "grid.txt", "grid.txt"),
        ("files", "files", "files/001-a.json"),
    ] {
        scratch.run(&format!("export in --to {to} --out {out}")).exits(0);
        scratch.run(&format!("verify {written}")).exits(0);
        assert_eq!(scratch.run(&format!("solve {written} --json")).column("answer"), [ANSWER]);
    }
    for to in ["rush", "tiles", "ruby-robbery"] {
        run(&easy(), &format!("export --to {to} --out -")).refuses("cannot hold 1 level");
    }
    run(&corner(), "export --to sudoku --out -").refuses("cannot hold 1 level");
}
