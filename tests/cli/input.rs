//! What every command takes as INPUT.

use serde_json::json;

use crate::samples::{RUSH, corner, huarong_dao, pack, with};
use crate::scratch::Scratch;

#[test]
fn a_folder_a_file_a_pipe_and_an_argument_are_read_alike() {
    let scratch = Scratch::with("game/pack.json", pack([corner()]));
    let shown = scratch.run("show game").exits(0).stdout;
    assert_eq!(scratch.run("show game/pack.json").stdout, shown);
    assert_eq!(scratch.pipe(&format!("\u{feff}{:#}", corner()), "show -").stdout, shown);
    assert_eq!(scratch.run(&format!("show {}", corner())).stdout, shown);
}

#[test]
fn the_content_decides_the_notation_and_the_name_does_not() {
    let scratch = Scratch::with("boards.json", format!("{RUSH}\r\n"));
    assert_eq!(scratch.run("solve boards.json --json").exits(0).column("par"), [60]);
}

#[test]
fn one_level_can_be_picked_by_number_id_or_name() {
    let second = with(corner(), json!({"id": "01", "name": "Bend"}));
    let scratch = Scratch::with("pack.json", pack([huarong_dao(), second]));
    for wanted in ["2", "01", "Bend"] {
        let run = scratch.run(&format!("solve pack.json --json --level {wanted}")).exits(0);
        assert_eq!(run.column("level"), [2]);
    }
    scratch.run("show pack.json --level 3").refuses("pack.json has 2 levels, and none");
}

#[test]
fn what_cannot_be_read_is_named_with_the_reason() {
    let scratch = Scratch::with("notes/empty.txt", "");
    scratch.run("solve gone.json").refuses("cannot read gone.json");
    scratch.run("solve notes").refuses("it has no pack.json");
    scratch.run("solve notes/empty.txt").refuses("empty.txt: it is empty");
    scratch.run(&format!("solve {}", &RUSH[1..])).refuses("35 characters");
    scratch.pipe(r#"{"format": 2, "levels": []}"#, "solve -").refuses("upgrade slidegen");
}

#[test]
fn an_invalid_level_is_named_with_its_file_and_cause() {
    let blocked = with(corner(), json!({"name": "Oops", "blockers": [{"x": 0, "y": 0}]}));
    let scratch = Scratch::with("pack.json", pack([corner(), blocked.clone()]));
    for command in ["solve", "grade", "show", "render --out art"] {
        scratch
            .run(&format!("{command} pack.json"))
            .refuses(r#"error: pack.json, level 2 "Oops": piece "R" covers the blocker at (0, 0)"#);
    }
    scratch.write("pack.json", pack(vec![blocked; 12]));
    scratch.run("show pack.json").refuses("pack.json has 12 invalid levels:\n  level 1 ");
}

#[test]
fn an_unknown_key_is_a_warning_apart_from_the_results() {
    let scratch = Scratch::with("level.json", with(corner(), json!({"music": "calm"})));
    let run = scratch.run("solve level.json --json").exits(0);
    assert!(run.stderr.starts_with("warning: level.json") && run.stderr.contains(r#""music""#));
    assert_eq!(run.column("par"), [2]);
}
