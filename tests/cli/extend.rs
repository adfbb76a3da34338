use serde_json::json;

use crate::samples::{SMALL, corner, pack, with};
use crate::scratch::Scratch;

#[test]
fn every_old_level_and_thumbnail_stays_as_it_is() {
    let scratch = Scratch::new();
    scratch.run(&format!("generate {SMALL} --out game")).exits(0);
    scratch.edit("game", |pack| {
        pack["extra"] = json!([1]);
        pack["levels"][0]["extra"] = json!({"hint": "left"});
    });
    let painted = format!("game/{}", scratch.levels("game", "thumbnail")[0].as_str().unwrap());
    scratch.write(&painted, "painted by hand");
    let (old, old_files) = (scratch.pack("game"), scratch.files("game/thumbnails"));

    let run = scratch.run("extend game --count 4 --curve 15..18").exits(0);
    assert!(run.stdout.starts_with("Extended game by 4 levels: 10 levels"));
    let (new, new_files) = (scratch.pack("game"), scratch.files("game/thumbnails"));
    assert_eq!(new["levels"].as_array().unwrap()[..6], old["levels"].as_array().unwrap()[..]);
    assert_eq!(new["extra"], old["extra"]);
    assert_eq!(scratch.levels("game", "par")[6..], [15, 16, 17, 18]);
    assert_eq!(scratch.levels("game", "width"), [4; 10]);
    assert!(new_files.len() == 10 && old_files.iter().all(|(name, old)| new_files[name] == *old));
    scratch.run("verify game").exits(0);
}

#[test]
fn a_pack_without_a_recipe_or_thumbnails_gains_a_recipe_and_no_thumbnails() {
    let scratch = Scratch::with("game/pack.json", pack([with(corner(), json!({"id": "intro"}))]));
    scratch.write("more.toml", "size = '4x3'\ncount = 2");
    scratch.run("extend game --recipe more.toml --seed 9").exits(0);
    assert_eq!(scratch.list("game"), [".slidegen-undo", "pack.json"]);
    assert_eq!(scratch.levels("game", "width"), [2, 4, 4]);
    assert_eq!(scratch.levels("game", "id")[0], "intro");
    assert_eq!(scratch.pack("game")["recipe"]["seed"], "9");
}

#[test]
fn an_extension_that_finds_nothing_leaves_the_pack_complete() {
    let scratch = Scratch::new();
    scratch.run(&format!("generate {SMALL} --out game")).exits(0);
    let before = scratch.files("game");
    let run = scratch.run("extend game --count 2 --size 2x2 --par 50").exits(1);
    assert!(run.stderr.contains("--par") && scratch.files("game") == before);
}

#[test]
fn what_cannot_be_extended_is_refused() {
    let scratch = Scratch::new();
    scratch.run("extend nowhere --count 1").refuses("not a pack's folder");
    assert!(scratch.list("").is_empty());
    scratch.run(&format!("generate {SMALL} --seed 1 --out game")).exits(0);
    scratch.run("extend game").refuses("--count");
    scratch.run("extend game --count 1 --seed 2").refuses("keeps its name and its seed");
    scratch.run(&format!("generate {SMALL} --seed 1 --out part --shard 1/2")).exits(0);
    scratch.run("extend part --count 1").refuses("merge the shards");
}

#[test]
fn a_preset_adds_levels_of_another_kind() {
    let scratch = Scratch::new();
    scratch.run("generate --preset tiles --count 2 --out game --no-thumbnails").exits(0);
    scratch.run("extend game --count 1 --metric drag").refuses("--metric means nothing for tiles");
    scratch.run("extend game --count 1 --preset ruby --size 3x3").exits(0);
    scratch.run("extend game --count 1 --target blank-first").refuses("use the preset tiles");
    let run = scratch.run("extend game --count 1 --preset tiles --size 5x5").exits(0);
    assert!(run.stdout.contains("par  levels") && run.stdout.contains("length  levels"));
    assert_eq!(scratch.levels("game", "kind"), ["tiles", "tiles", "blocks", "tiles"]);
    scratch.run("generate --recipe game --out again --no-thumbnails").exits(0);
    scratch.assert_same("game", "again");
}

#[test]
fn an_extension_is_undone_and_redone_to_the_byte_and_so_are_the_edits_before_it() {
    let scratch = Scratch::new();
    scratch.run(&format!("generate {SMALL} --out game")).exits(0);
    let text = std::fs::read_to_string(scratch.path("game/pack.json")).unwrap();
    scratch.write("game/pack.json", format!("// Tuned by hand.\n{text}"));
    let mut states = Vec::new();
    for change in
        ["extend game --count 1", "edit game --remove 2", "extend game --count 2 --skin wood"]
    {
        states.push(scratch.present("game"));
        scratch.run(change).exits(0);
    }
    states.push(scratch.present("game"));
    let ways = [("undo", 2), ("undo", 1), ("undo", 0), ("redo", 1), ("redo", 2), ("redo", 3)];
    for (way, changes) in ways {
        scratch.run(&format!("edit game --{way}")).exits(0);
        assert!(scratch.present("game") == states[changes], "{way} to {changes} changes");
    }
}

#[test]
fn a_newer_versions_pack_is_extended_and_edited_and_keeps_the_keys_that_are_unknown() {
    for version in [2, 99] {
        let scratch = Scratch::new();
        scratch.run(&format!("generate {SMALL} --bands 2,3,4 --out p --no-thumbnails")).exits(0);
        scratch.edit("p", |pack| {
            pack["recipe"]["studio"] = json!({"id": 7});
            let batch = &mut pack["recipe"]["batches"][0];
            (batch["generator"], batch["proof"]) = (json!(version), json!("solvable"));
            let chapter = &mut batch["chapters"][0];
            chapter["lessons"] = json!(2);
            chapter["bands"]["master"] = json!(9);
            chapter["shapes"][1]["sticky"] = json!(true);
            if version == 99 {
                chapter["strategy"] = json!("learned");
            }
        });
        let old = scratch.pack("p")["recipe"].take();
        assert!(scratch.run("extend p --count 2").exits(0).stderr.contains("does not know"));
        scratch.run("edit p --replace 1").exits(0);
        let new = scratch.pack("p")["recipe"].take();
        assert_eq!((&new["studio"], &new["batches"][0]), (&old["studio"], &old["batches"][0]));
        assert_eq!(scratch.levels("p", "grade"), ["expert"; 8]);
        assert_eq!(scratch.levels("p", "width"), [4; 8]);
        scratch.run("verify p --strict").exits(0);
        scratch.run("generate --recipe p --out again").refuses("unknown key");
    }
}

#[test]
fn a_damaged_value_in_the_record_is_not_taken_for_a_newer_versions() {
    let scratch = Scratch::new();
    scratch.run(&format!("generate {SMALL} --out p --no-thumbnails")).exits(0);
    scratch.edit("p", |pack| pack["recipe"]["batches"][0]["chapters"][0]["size"] = json!("big"));
    scratch.run("extend p --count 1").refuses("big");
}
