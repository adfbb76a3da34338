//! No command writes over the user's own files, or undoes what was done to a pack by hand.

use std::fs;

use serde_json::{Value, json};

use crate::samples::{SMALL, corner, pack, unsolvable, with};
use crate::scratch::{Scratch, native};

/// Runs a command that must be refused with `text`, and change no file.
#[track_caller]
fn assert_refused(scratch: &Scratch, arguments: &str, text: &str) {
    let before = scratch.files(".");
    scratch.run(arguments).refuses(text);
    assert!(scratch.files(".") == before, "{arguments}");
}

fn levels(pack: &mut Value) -> &mut Vec<Value> {
    pack["levels"].as_array_mut().unwrap()
}

#[test]
fn render_never_replaces_an_input_even_with_force() {
    let scratch = Scratch::with("atlas.json", pack([corner()]));
    scratch.run("render atlas.json --out face.png").exits(0);
    scratch.write("tiles.txt", "1 2/3 0");
    scratch.write("theme.png", scratch.run("render --print-theme light").stdout);
    fs::hard_link(scratch.path("face.png"), scratch.path("link.png")).unwrap();
    for arguments in [
        "atlas.json --atlas --out .",
        "tiles.txt --face face.png --out face.png",
        "tiles.txt --face face.png --out link.png --sheet",
        "tiles.txt --theme theme.png --out theme.png --animate",
    ] {
        assert_refused(&scratch, &format!("render {arguments} --force"), "is the input");
    }
}

#[test]
fn render_replaces_what_it_did_not_write_only_with_force() {
    for (path, arguments) in [
        ("out/atlas.json", "--atlas --out out"),
        ("out/atlas-0.png", "--atlas --out out"),
        ("out/2.0x/one.png", "--flutter --size 16 --out out"),
        ("out/sheet.png", "--sheet --out out"),
        ("out/one.png", "--animate --size 16 --out out"),
        ("mine.png", "--out mine.png"),
    ] {
        let scratch = Scratch::with("level.json", with(corner(), json!({"id": "one"})));
        scratch.write(path, "the user's");
        let render = format!("render level.json {arguments}");
        let cause = format!("{} is there, and slidegen did not write", native(path));
        assert_refused(&scratch, &render, &cause);
        scratch.run(&format!("{render} --force")).exits(0);
        scratch.run(&render).exits(0);
    }
}

#[test]
fn a_painted_thumbnail_is_not_drawn_over() {
    let scratch = Scratch::new();
    scratch.run(&format!("generate {SMALL} --out game")).exits(0);
    scratch.run("render game --out game/thumbnails --size 32").exits(0);
    let painted = format!("game/{}", scratch.levels("game", "thumbnail")[5].as_str().unwrap());
    scratch.write(&painted, "painted");
    assert_refused(&scratch, "render game --out game/thumbnails", "--force");
}

#[test]
fn an_empty_file_is_replaced() {
    let scratch = Scratch::with("empty.png", "");
    for name in ["new.png", "empty.png"] {
        scratch.run(&format!("render R.* --animate --size 16 --out {name}")).exits(0);
    }
    assert_eq!(scratch.files(".")["new.png"], scratch.files(".")["empty.png"]);
}

#[test]
fn a_place_that_cannot_be_written_is_refused_before_any_search() {
    let scratch = Scratch::with("level.json", unsolvable());
    for command in ["render --sheet", "render --animate", "export --to text", "export --to csv"] {
        let run = scratch.run(&format!("{command} level.json --out level.json/a.png")).exits(2);
        assert!(
            run.stderr.contains("cannot write") && !run.stderr.contains("unsolvable"),
            "{run:?}"
        );
    }
}

#[cfg(unix)]
#[test]
fn an_export_to_a_packs_file_respects_its_folders_lock() {
    let scratch = Scratch::with("game/pack.json", pack([corner()]));
    std::os::unix::fs::symlink("game/pack.json", scratch.path("link.json")).unwrap();
    let folder = fs::File::open(scratch.path("game")).unwrap();
    folder.lock().unwrap();
    for out in ["game/pack.json", "link.json"] {
        let export = format!("export R.* --to json --out {out} --force");
        assert_refused(&scratch, &export, "another slidegen is writing");
    }
}

#[test]
fn a_pack_that_is_remade_in_place_keeps_its_names_and_added_levels() {
    let scratch = Scratch::new();
    scratch.run(&format!("generate {SMALL} --seed 1 --out game")).exits(0);
    let old = scratch.levels("game", "id");
    scratch.write("no.txt", scratch.run("show game --level 2").stdout);
    scratch.edit("game", |pack| {
        pack["music"] = json!("calm");
        pack["levels"][0]["name"] = json!("First");
        levels(pack).insert(3, corner());
    });

    let remake = "generate --recipe game --out game --exclude no.txt";
    assert_refused(&scratch, remake, "the names, ids or keys of 1 level; 1 level that no recipe");
    scratch.run(&format!("{remake} --force")).exits(0);
    let new = scratch.levels("game", "id");
    assert!(new.len() == 7 && new.contains(&corner()["id"]) && !new.contains(&old[1]), "{new:?}");
    assert_eq!((&new[0], &scratch.levels("game", "name")[0]), (&old[0], &json!("First")));
    assert_eq!(scratch.pack("game")["music"], "calm");
    scratch.run("verify game").exits(0);
}

#[test]
fn force_says_first_what_would_go() {
    let scratch = Scratch::with("game/pack.json", pack([with(corner(), json!({"name": "Mine"}))]));
    let run = scratch.run(&format!("generate {SMALL} --out game --force")).exits(0);
    assert!(run.stderr.contains("drops the names, ids or keys of 1 level"), "{run:?}");
}

#[test]
fn a_hunt_keeps_a_named_record_beside_a_harder_one() {
    let scratch = Scratch::new();
    scratch.run("hunt --size 4x4 --seed 1 --attempts 100 --out game").exits(0);
    scratch.edit("game", |pack| pack["levels"][0]["name"] = json!("Favourite"));
    scratch.run("hunt --size 4x4 --seed 1 --attempts 5000 --out game").exits(0);
    let names = scratch.levels("game", "name");
    assert!(names.len() == 2 && names.contains(&json!("Favourite")), "{names:?}");
}
