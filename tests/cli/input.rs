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
    scratch.pipe(r#"{"format": 3, "levels": []}"#, "solve -").refuses("upgrade slidegen");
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

fn tile_level() -> serde_json::Value {
    json!({
        "kind": "tiles", "width": 2, "height": 2, "tiles": [1, 2, 0, 3], "par": 1, "moves": "L",
        "grade": "easy", "stars": {"three": 1, "two": 2, "one": 3},
    })
}

#[test]
fn a_new_target_drops_what_was_known_of_the_old_puzzle() {
    let named = with(tile_level(), json!({"id": "mine", "name": "Kept"}));
    let scratch = Scratch::with("pack.json", pack([tile_level(), named, corner()]));
    let shown = |flags: &str| scratch.run(&format!("show pack.json {flags}")).exits(0).stdout;
    let puzzle = "size: 2x2\ntarget: blank-first\n\n1 2\n. 3\n";
    let fresh = scratch.pipe(puzzle, "show -").exits(0).stdout;
    for flag in ["--blank-first", "--target blank-first", "--target 0,1/2,3"] {
        assert_eq!(shown(&format!("--level 1 {flag}")), fresh);
        let named = shown(&format!("--level 2 {flag}"));
        assert_eq!(named, format!("kind: tiles\nname: Kept\nid: mine\n{puzzle}"));
        assert_eq!(shown(&format!("--level 3 {flag}")), shown("--level 3"));
    }
    assert_eq!(shown("--target blank-last"), shown(""));
}

#[test]
fn a_target_that_cannot_apply_is_refused() {
    let scratch = Scratch::with("pack.json", pack([corner(), tile_level()]));
    for command in ["solve", "grade", "show", "verify", "render --out art"] {
        let run = |rest: &str| scratch.run(&format!("{command} {rest}"));
        run("pack.json --target 123/804/765").refuses("the target is 3×3, but the board is 2×2");
        run(&format!("{RUSH} --blank-first")).refuses("no tile puzzle");
    }
    scratch.run("show pack.json --target 11/20").refuses("in the target, tile 1 is repeated");
    scratch.run("show pack.json --target 12/30 --blank-first").refuses("cannot be used with");
}

#[test]
fn an_option_becomes_a_flag_but_a_users_text_never_does() {
    let scratch = Scratch::with("`force`.txt", "name: `level 2`\nRaa/b#./..*");
    let run = scratch.run("solve `force`.txt --max-states 1").exits(3);
    assert!(run.stdout.contains("\"`level 2`\"") && run.stdout.contains("raise --max-states"));
    let run = scratch.run("verify `force`.txt --max-states 1 --json").exits(3);
    assert_eq!(run.column("name"), ["`level 2`"]);
    scratch
        .run("export `force`.txt --to text --out `force`.txt")
        .refuses("`force`.txt is the input, which is never written over; choose another --out");
}
