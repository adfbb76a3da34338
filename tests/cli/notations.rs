//! Reading the notations that people have.

use std::fs;

use serde_json::json;

use crate::samples::{RUSH, corner, huarong_dao, pack};
use crate::scratch::Scratch;

const DRAWN: &str = "name: Bend\nR.\n#*\n";

fn game_level() -> serde_json::Value {
    json!({
        "id": "1", "name_key": "Bend", "dimension": 2, "goal": {"x": 1, "y": 1}, "ruby_reward": 5,
        "tiles": [
            {"id": "r", "type": "Ruby", "current_positions": [{"x": 0, "y": 0}]},
            {"id": "p1", "type": "pearl", "current_positions": [{"x": 0, "y": 1}]},
        ],
    })
}

#[test]
fn what_show_prints_reads_back() {
    let scratch = Scratch::with("pack.json", pack([corner(), huarong_dao()]));
    let shown = scratch.run("show pack.json").exits(0).stdout;
    assert_eq!(scratch.pipe(&shown, "show -").exits(0).stdout, shown);
    assert_eq!(scratch.pipe(&shown, "solve - --json").column("par"), [2, 81]);
}

#[test]
fn a_board_may_be_drawn_in_the_argument() {
    assert_eq!(Scratch::new().run("solve R./#* --json").exits(0).column("par"), [2]);
    Scratch::new().run("solve R./#.").refuses("the ruby has no goal");
}

#[test]
fn tiles_may_be_the_argument_or_a_spreadsheet() {
    let scratch = Scratch::with("board.csv", "1,2,3\r\n4,5,6\r\n7,,8\r\n");
    let shown = scratch.run("show board.csv --from tiles").exits(0).stdout;
    assert!(shown.ends_with("\n1 2 3\n4 5 6\n7 . 8\n"));
    for board in ["1,2,3/4,5,6/7,0,8", "1234567x8", "[[1,2,3],[4,5,6],[7,0,8]]"] {
        assert_eq!(scratch.run(&format!("show {board}")).exits(0).stdout, shown);
    }
    scratch.run("show 123/455/708").refuses("tile 5 is repeated, and tile 6 is missing");
}

#[test]
fn notations_for_blocks_refuse_tiles() {
    for format in ["rush", "ruby-robbery"] {
        let run = Scratch::new().run(&format!("export 12/03 --to {format} --out levels"));
        run.refuses("its kind is tiles, not blocks");
    }
}

#[test]
fn every_notation_reads_alike_however_it_was_saved() {
    let scratch = Scratch::new();
    let game = format!("{:#}", json!([game_level()]));
    for clean in [
        format!("{:#}", pack([corner()])),
        game,
        DRAWN.into(),
        format!("60 {RUSH}\n"),
        "1 2 3\n4 _ 5\n".into(),
    ] {
        let shown = scratch.pipe(&clean, "show -").exits(0).stdout;
        let titled = format!("\u{feff}My own levels\n\n// A note\n{clean}");
        for bytes in [
            titled.replace('\n', " \t\r\n").into_bytes(),
            clean.replace('\n', "\r").replace(' ', "\u{a0}").into_bytes(),
            titled.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            format!("```\n{clean}\n```").into_bytes(),
            titled.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ] {
            fs::write(scratch.path("saved"), bytes).unwrap();
            let run = scratch.run("show saved").exits(0);
            assert_eq!((&*run.stdout, &*run.stderr), (&*shown, ""));
        }
    }
}

#[test]
fn a_recipe_is_decoded_like_any_other_file() {
    let scratch = Scratch::new();
    let recipe = "\u{feff}count\u{a0}= 2\rsize = '4x4'\r";
    let bytes: Vec<u8> = recipe.encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(scratch.path("my.toml"), bytes).unwrap();
    scratch.run("generate --recipe my.toml --seed 1 --no-thumbnails --out p").exits(0);
    assert_eq!(scratch.levels("p", "width"), [4, 4]);
}

#[test]
fn from_forces_a_notation() {
    let scratch = Scratch::with("small.txt", "AAo......");
    assert_eq!(scratch.run("solve small.txt --json --from Rush").exits(0).column("par"), [1]);
    for command in ["solve", "grade", "show", "verify", "render --out art"] {
        scratch.run(&format!("{command} small.txt --from json")).refuses("not valid JSON");
    }
    scratch.run("show small.txt --from xml").refuses("json, text, rush, ruby-robbery, tiles");
}

#[test]
fn verify_reports_a_level_that_the_game_has_twice() {
    let scratch = Scratch::with("levels.json", json!([game_level(), game_level()]));
    let run = scratch.run("verify levels.json").exits(1);
    assert!(
        run.stdout
            .contains(r#"level 2 "Bend": its id "1" is also that of level 1, which it repeats"#)
    );
}

#[test]
fn too_much_input_is_refused_at_once() {
    let scratch = Scratch::with("huge.json", "{");
    let file = fs::File::options().write(true).open(scratch.path("huge.json")).unwrap();
    file.set_len(1_000_000_001).unwrap();
    scratch.run("show huge.json").refuses("huge.json: it is larger than the limit of 1 GB");
    scratch.write("many.txt", "1 AA..\n".repeat(1_000_001));
    scratch.run("show many.txt").refuses("many.txt: it has more than 1000000 levels");
    if cfg!(unix) {
        scratch.run("show /dev/zero").refuses("it is not text");
    }
}
