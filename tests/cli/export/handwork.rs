//! An export keeps what a person changed, or asks for `--force`, and names what it leaves out.

use std::fs;

use serde_json::{Value, json};

use crate::samples::{RUSH, SMALL, corner, huarong_dao, pack, with};
use crate::scratch::{Scratch, native};

const RECORD: &str = ".slidegen-written";

fn read(scratch: &Scratch, path: &str) -> String {
    fs::read_to_string(scratch.path(path)).unwrap()
}

#[test]
fn every_format_replaces_its_untouched_output_but_a_changed_file_only_with_force() {
    let sudoku =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    let other_sudoku = sudoku.replacen('.', "4", 1);
    let blocks = ["R.\n.*\n", "\nR..\n...\n..*\n"];
    for (command, file, [first, added]) in [
        ("export --to json --out out.json", "out.json", blocks),
        ("export --to json --out out", "out/pack.json", blocks),
        ("export --to files --out out", "out/001-a.json", ["id: a\nR.*\n", "\nid: b\nR..*\n"]),
        ("export --to html --out out", "out", blocks),
        ("export --to text --out out", "out", blocks),
        ("export --to csv --out out", "out", blocks),
        ("export --to ruby-robbery --out out", "out", blocks),
        (
            "export --to rush --out out",
            "out",
            ["..B...AAB...CC......................", "\n............AA......................"],
        ),
        ("export --to tiles --out out", "out", ["1 2/0 3", "\n0 2/1 3"]),
        ("export --to sudoku --out out", "out", [sudoku, &format!("\n{other_sudoku}")]),
        ("render --atlas --size 16 --out out", "out/atlas.json", blocks),
        ("render --atlas --size 16 --scales 1,2 --out out", "out/2.0x/atlas-0.json", blocks),
    ] {
        let (scratch, command) = (Scratch::with("in.txt", first), format!("{command} in.txt"));
        scratch.run(&command).exits(0);
        scratch.write("in.txt", format!("{first}{added}"));
        scratch.run(&command).exits(0);

        let ours = read(&scratch, file);
        scratch.write(file, format!("{ours} "));
        let changed = scratch.files(".");
        scratch.run(&command).refuses(&format!("{} has been changed", native(file)));
        assert!(scratch.files(".") == changed, "{command}");
        scratch.run(&format!("{command} --force")).exits(0);
        assert_eq!(read(&scratch, file), ours);

        // A file that an earlier release wrote has no record, and needs none if it stays the same.
        fs::remove_file(scratch.path(RECORD)).unwrap();
        scratch.run(&command).exits(0);
    }
}

#[test]
fn tuned_stars_are_not_reverted_but_new_bands_replace_untouched_grades() {
    let scratch = Scratch::with("in.json", corner());
    scratch.run("export in.json --to json --out game").exits(0);
    scratch.run("export in.json --to json --out ./game/ --bands 2,3,4").exits(0);
    assert_eq!(scratch.levels("game", "grade"), ["medium"]);
    scratch.edit("game", |pack| pack["levels"][0]["stars"]["one"] = json!(9));
    scratch.run("export in.json --to json --out game").refuses("--force");
    assert_eq!(scratch.levels("game", "stars")[0]["one"], 9);
}

#[test]
fn another_pack_or_a_strangers_file_is_replaced_only_with_force() {
    let scratch = Scratch::with("notes.txt", "mine");
    for to in ["json --out world1.json", "files --out levels"] {
        scratch.run(&format!("export R.* --to {to}")).exits(0);
        scratch.run(&format!("export {RUSH} --to {to}")).refuses("a different pack, of 1 level");
        scratch.run(&format!("export {RUSH} --to {to} --force")).exits(0);
    }
    assert_eq!(scratch.list("levels").len(), 1);
    scratch.run("export R.* --to text --out notes.txt").refuses("did not write it");
    assert_eq!(read(&scratch, "notes.txt"), "mine");
}

#[test]
fn a_checkout_with_other_line_endings_counts_as_untouched() {
    let scratch = Scratch::new();
    scratch.run("export R.* --to text --out out.txt").exits(0);
    for name in ["out.txt", RECORD] {
        scratch.write(&format!("clone/{name}"), read(&scratch, name).replace('\n', "\r\n"));
    }
    scratch.run("export R..* --to text --out clone/out.txt").exits(0);
    assert!(read(&scratch, "clone/out.txt").contains("R.."));
}

#[test]
fn exports_that_run_side_by_side_are_all_recorded() {
    let scratch = Scratch::new();
    let start = |number| scratch.command(&format!("export R.* --to text --out {number}.txt"));
    let children = Vec::from_iter((0..8).map(|number| start(number).spawn().unwrap()));
    children.into_iter().for_each(|mut child| assert!(child.wait().unwrap().success()));
    let record: Value = serde_json::from_str(&read(&scratch, RECORD)).unwrap();
    assert_eq!(record.as_object().unwrap().len(), 8);
}

#[test]
fn painted_thumbnails_and_the_games_own_are_carried_or_named() {
    let scratch = Scratch::with("outside.png", "not the pack's");
    scratch.run(&format!("generate --out game {SMALL}")).exits(0);
    scratch.edit("game", |pack| {
        for (index, path) in ["art/1.png", "res://2.png", "../outside.png"].iter().enumerate() {
            pack["levels"][index]["thumbnail"] = json!(path);
        }
    });
    let paths = scratch.levels("game", "thumbnail");
    let painted = paths[3].as_str().unwrap();
    scratch.write("game/art/1.png", "own");
    let export = |rest: &str| scratch.run(&format!("export game {rest}")).exits(0).stderr;
    for paint in ["painted", "painted again"] {
        scratch.write(&format!("game/{painted}"), paint);
        assert!(export("--to json --out far/copy").contains("1 picture of your own"));
        assert_eq!(read(&scratch, &format!("far/copy/{painted}")), paint);
    }
    assert_eq!(scratch.levels("far/copy", "thumbnail"), paths);
    assert_eq!(read(&scratch, "far/copy/art/1.png"), "own");
    assert!(!scratch.path("far/outside.png").exists());

    scratch.write("far/copy/art/1.png", "retouched");
    assert!(export("--to json --out far/copy").contains("is not copied over it"));
    assert_eq!(read(&scratch, "far/copy/art/1.png"), "retouched");

    assert!(export("--to json --out far/one/pack.json").contains("3 pictures of your own"));
    assert_eq!(scratch.levels("far/one", "thumbnail")[..4], paths[..4]);
    assert!(export("--to text --out -").contains("painted thumbnails of 4 levels"));

    fs::remove_file(scratch.path(&format!("game/{painted}"))).unwrap();
    export("--to json --out far/copy");
    assert!(scratch.files("far/copy")[painted].starts_with(b"\x89PNG"));
}

#[test]
fn a_warning_names_what_the_format_leaves_out() {
    let mut level = with(corner(), json!({"name": "One", "chapter": "Caves", "extra": 1}));
    level["pieces"][0]["sprite"] = json!("hero");
    let chapters = json!([{"name": "Caves", "extra": 2}, {"name": "Later"}]);
    let input = with(pack([level]), json!({"name": "Mine", "music": 3, "chapters": chapters}));
    let scratch = Scratch::with("in.json", input);
    let dropped = |to: &str| {
        let stderr = scratch.run(&format!("export in.json --to {to} --out {to}")).exits(0).stderr;
        let line = stderr.lines().find_map(|line| line.split_once(" leaves out "));
        line.map(|(_, things)| things.to_owned())
    };
    let of_pack =
        r#"the pack's name; the pack's "music"; the chapters' "extra"; 1 chapter with no level"#;
    let keys = r#"the levels' "extra"; your own keys within the boards or solutions of 1 level"#;
    assert_eq!(dropped("json"), None);
    assert_eq!(dropped("files").unwrap(), of_pack);
    assert_eq!(dropped("text").unwrap(), format!("{of_pack}; {keys}"));
    assert_eq!(
        dropped("ruby-robbery").unwrap(),
        format!("{of_pack}; the chapters of 1 level; {keys}")
    );
}

#[test]
fn the_list_of_chapters_comes_back_from_text_and_files() {
    let levels = [(corner(), "Sea"), (huarong_dao(), "Caves")];
    let levels = levels.map(|(level, chapter)| with(level, json!({"chapter": chapter})));
    let chapters = json!([{"name": "Sea"}, {"name": "Caves"}]);
    let scratch = Scratch::with("in.json", with(pack(levels), json!({"chapters": chapters})));
    for to in ["text", "files"] {
        let run = scratch.run(&format!("export in.json --to {to} --out {to}/levels")).exits(0);
        assert!(!run.stderr.contains("leaves out"), "{run:?}");
        let files = scratch.files(to).into_iter().filter(|(name, _)| name != RECORD);
        let text = String::from_utf8(files.flat_map(|(_, bytes)| bytes).collect()).unwrap();
        let back = scratch.pipe(&text, "export - --to json --out -").exits(0).stdout;
        assert_eq!(serde_json::from_str::<Value>(&back).unwrap()["chapters"], chapters);
    }
}
