//! What earlier releases stored. The files in `tests/release1` and `tests/release2` must never be
//! made again.

use std::fs;

use serde_json::{Value, json};
use slidegen_generator::VERSION;

use crate::scratch::Scratch;

/// The flags with which each release made its `plain` pack, and the whole run of its shards.
const COMMANDS: [(u32, &str, &str); 2] = [
    (1, "--count 5", "--count 6 --size 4x4 --seed 5"),
    (2, "--preset doors --count 4", "--preset rush --count 6 --seed 5"),
];

/// A folder with `recipe.toml` and each of these packs of a `release`, in a folder of its name.
fn stored(release: u32, names: &[&str]) -> Scratch {
    let folder = format!("{}/tests/release{release}", env!("CARGO_MANIFEST_DIR"));
    let read = |name: &str| fs::read_to_string(format!("{folder}/{name}")).unwrap();
    let scratch = Scratch::with("recipe.toml", read("recipe.toml"));
    for name in names {
        scratch.write(&format!("{name}/pack.json"), read(&format!("{name}.json")));
    }
    scratch
}

fn levels(scratch: &Scratch, folder: &str) -> Vec<Value> {
    scratch.pack(folder)["levels"].as_array().unwrap().clone()
}

fn batch(scratch: &Scratch, folder: &str, index: usize) -> Value {
    scratch.pack(folder)["recipe"]["batches"][index].clone()
}

/// Turns the last `count` levels of a pack into all that a stopped batch of `wanted` has made.
fn stop(pack: &mut Value, count: usize, wanted: usize) {
    let levels = pack["levels"].as_array().unwrap();
    let origin = |(slot, level): (usize, &Value)| json!({"id": level["id"], "chapter": 0, "slot": slot, "round": 0});
    let made: Value = levels[levels.len() - count..].iter().enumerate().map(origin).collect();
    let batch = pack["recipe"]["batches"].as_array_mut().unwrap().last_mut().unwrap();
    batch["chapters"][0]["count"] = wanted.into();
    batch["made"] = made;
    pack["incomplete"] = true.into();
}

#[test]
fn the_same_command_leaves_a_pack_as_it_is() {
    for (release, flags, _) in COMMANDS {
        let scratch = stored(release, &["plain"]);
        let (before, command) = (scratch.files("."), "generate --no-thumbnails --out plain");
        let others =
            [format!("{flags} --seed 42"), format!("{flags} --force"), "--recipe plain".into()];
        for flags in others {
            scratch.run(&format!("{command} {flags}")).exits(0);
            assert!(scratch.files(".") == before, "{flags}");
        }
        scratch.run(&format!("{command} {flags} --size 4x4")).refuses("a different pack");
        scratch.run(&format!("{command} --preset ice")).refuses("a different pack");
    }
}

#[test]
fn a_pack_stays_the_same_however_its_preset_has_changed_since() {
    let scratch = stored(1, &["plain"]);
    scratch.edit("plain", |pack| pack["recipe"]["batches"][0]["chapters"][0]["opals"] = 7.into());
    let before = scratch.files(".");
    let run = scratch.run("generate --count 5 --no-thumbnails --out plain --force").exits(0);
    assert!(scratch.files(".") == before && !run.stderr.contains("warning"));
}

#[test]
fn a_key_that_a_request_leaves_out_keeps_its_value_unless_forced() {
    let scratch = Scratch::new();
    let command = "generate --count 2 --par 6..9 --no-thumbnails --out game";
    scratch.run(&format!("{command} --size 4x4 --name Caves")).exits(0);
    let before = scratch.files("game");
    assert!(scratch.run(command).exits(0).stderr.contains("add --force"));
    assert!(scratch.files("game") == before);
    scratch.run(&format!("{command} --force")).exits(0);
    assert_eq!(scratch.levels("game", "width"), [5, 5]);
}

#[test]
fn an_edited_pack_is_kept_copied_edited_and_extended() {
    let scratch = stored(2, &["edited"]);
    let (before, old) = (scratch.files("edited"), levels(&scratch, "edited"));
    scratch.run("verify edited").exits(0);
    scratch.run("generate --recipe recipe.toml --no-thumbnails --out edited").exits(0);
    assert!(scratch.files("edited") == before);
    scratch.run("generate --recipe edited --no-thumbnails --out copy").exits(0);
    assert_eq!(scratch.pack("copy"), scratch.pack("edited"));

    scratch.run("edit edited --replace 1").exits(0);
    scratch.run("extend edited --count 1").exits(0);
    let new = levels(&scratch, "edited");
    assert!(new[0]["id"] != old[0]["id"] && new[0]["par"] == old[0]["par"]);
    assert!(new.len() == old.len() + 1 && new[1..old.len()] == old[1..]);
    scratch.run("verify edited").exits(0);
}

#[test]
fn an_edited_pack_that_is_made_anew_with_an_exclusion_brings_back_no_removed_level() {
    let scratch = stored(1, &["plain"]);
    scratch.run("generate --count 3 --size 4x4 --par 6..9 --no-thumbnails --out game").exits(0);
    let old = scratch.levels("game", "id");
    scratch.run("edit game --remove 1").exits(0);
    scratch.run("generate --recipe game --exclude plain --no-thumbnails --out anew").exits(0);
    assert!(!scratch.levels("anew", "id").contains(&old[0]));
}

#[test]
fn a_record_that_lists_inherited_levels_is_copied_as_it_is() {
    let scratch = stored(1, &["plain"]);
    let notes = r#""inherited":[{"id":"a","chapter":0,"slot":0,"round":0,"generator":1}]"#;
    let text = fs::read_to_string(scratch.path("plain/pack.json")).unwrap();
    let text = text.replace(r#""generator":1"#, r#""generator":2,"begun_by":1"#);
    scratch.write("plain/pack.json", text.replacen("}}]}]}", &format!("}}}}],{notes}}}]}}"), 1));
    scratch.run("generate --recipe plain --no-thumbnails --out copy").exits(0);
    assert!(fs::read_to_string(scratch.path("copy/pack.json")).unwrap().contains(notes));
}

#[test]
fn a_replacement_gets_nothing_that_its_preset_has_gained_since() {
    let scratch = stored(1, &["extended"]);
    scratch.run("edit extended --replace 5").exits(0);
    let level = levels(&scratch, "extended").remove(4);
    assert_eq!(json!([level["metric"], level["exit"]]), json!(["slide", null]));
}

#[test]
fn keys_that_a_newer_slidegen_put_into_a_record_stay() {
    let scratch = stored(2, &["edited", "stopped"]);
    scratch.edit("edited", |pack| pack["recipe"]["edits"]["runs"][1]["note"] = "kept".into());
    scratch.run("edit edited --remove 1..3").exits(0);
    assert_eq!(scratch.pack("edited")["recipe"]["edits"]["runs"][0]["note"], "kept");
    scratch.edit("stopped", |pack| pack["recipe"]["batches"][0]["made"][0]["note"] = "kept".into());
    scratch.run("extend stopped --count 1 --size 4x4 --par 8").exits(0);
    assert_eq!(batch(&scratch, "stopped", 0)["kept"][0]["note"], "kept");
}

#[test]
fn a_stopped_pack_is_finished_and_keeps_its_levels() {
    for release in [1, 2] {
        let scratch = stored(release, &["stopped"]);
        // The stored request takes too long for a test. Its levels are in slots 0 to 5.
        scratch.edit("stopped", |pack| {
            pack["recipe"]["batches"][0]["chapters"][0]["count"] = 7.into()
        });
        let old = levels(&scratch, "stopped");
        let command =
            "generate --count 7 --size 6x6 --par 20..30 --seed 9 --no-thumbnails --out stopped";
        scratch.run(command).exits(0);
        let (new, record) = (levels(&scratch, "stopped"), batch(&scratch, "stopped", 0));
        assert!(new.len() == 7 && old.iter().all(|level| new.contains(level)));
        assert_eq!(json!([record["generator"], record["begun_by"]]), json!([VERSION, release]));
        scratch.run("verify stopped --strict").exits(0);

        let finished = scratch.files("stopped");
        scratch.run(command).exits(0);
        scratch.run("generate --recipe stopped --no-thumbnails --out copy").exits(0);
        assert!(scratch.files("stopped") == finished);
        assert_eq!(scratch.pack("copy"), scratch.pack("stopped"));
    }
}

#[test]
fn a_stopped_extension_is_finished_and_keeps_its_levels() {
    let scratch = stored(1, &["extended"]);
    scratch.edit("extended", |pack| stop(pack, 2, 3));
    let old = levels(&scratch, "extended");
    scratch.run("extend extended --preset klotski --count 3").exits(0);
    let new = levels(&scratch, "extended");
    assert!(new.len() == old.len() + 1 && old.iter().all(|level| new.contains(level)));
    let [first, second, third] = [0, 1, 2].map(|index| batch(&scratch, "extended", index));
    assert_eq!(json!([first["generator"], second["generator"], third]), json!([1, VERSION, null]));
}

#[test]
fn shards_merge_whole() {
    for (release, _, flags) in COMMANDS {
        let scratch = stored(release, &["shard1", "shard2"]);
        scratch.run("merge shard2 shard1 --out whole").exits(0);
        let (old, new) =
            (["shard1", "shard2"].map(|it| levels(&scratch, it)), levels(&scratch, "whole"));
        assert!(new.len() == 6 && old.iter().flatten().all(|level| new.contains(level)));
        let record = batch(&scratch, "whole", 0);
        assert_eq!(json!([record["generator"], record["begun_by"]]), json!([release, null]));

        let merged = scratch.files("whole");
        scratch.run("merge shard1 shard2 --out whole").exits(0);
        scratch.run(&format!("generate {flags} --no-thumbnails --out whole")).exits(0);
        assert!(scratch.files("whole") == merged);
    }
}

#[test]
fn a_level_that_two_shards_share_is_kept_once_and_the_other_slot_filled() {
    let scratch = stored(1, &["shard1", "shard2"]);
    let twin = levels(&scratch, "shard1").remove(0);
    scratch.edit("shard2", |pack| {
        pack["recipe"]["batches"][0]["made"][0]["id"] = twin["id"].clone();
        pack["levels"][0] = twin;
    });
    scratch.run("merge shard1 shard2 --out whole").exits(0);
    let new = levels(&scratch, "whole");
    assert!(new.len() == 6 && levels(&scratch, "shard1").iter().all(|it| new.contains(it)));
    scratch.run("verify whole --strict").exits(0);
}

#[test]
fn a_missing_shard_is_made_from_another() {
    for release in [1, 2] {
        let scratch = stored(release, &["shard1"]);
        scratch.run("generate --recipe shard1 --shard 2/2 --no-thumbnails --out shard2").exits(0);
        scratch.run("merge shard2 shard1 --out whole").exits(0);
        let new = levels(&scratch, "whole");
        assert!(new.len() == 6 && levels(&scratch, "shard1").iter().all(|it| new.contains(it)));
    }
}

#[test]
fn a_pack_as_the_recipe_gives_its_own_levels() {
    for (release, name) in
        [(1, "plain"), (1, "extended"), (1, "shard1"), (2, "plain"), (2, "shard2")]
    {
        let scratch = stored(release, &[name]);
        let run = scratch.run(&format!("generate --recipe {name} --no-thumbnails --out copy"));
        assert!(!run.exits(0).stderr.contains("warning"));
        assert_eq!(scratch.pack("copy"), scratch.pack(name));
    }
}

#[test]
fn a_bare_record_is_made_anew_with_a_warning() {
    let scratch = stored(1, &["plain"]);
    scratch.write("record.json", &scratch.pack("plain")["recipe"]);
    let command = "generate --recipe record.json --no-thumbnails --out anew";
    assert!(scratch.run(command).exits(0).stderr.contains("generator version 1"));
    assert_eq!(batch(&scratch, "anew", 0)["generator"], VERSION);
    assert_eq!(levels(&scratch, "anew").len(), 5);
    assert!(!scratch.run(command).exits(0).stderr.contains("generator version 1"));
    scratch.run("generate --recipe plain --out anew").refuses("a different pack");
}

#[test]
fn a_pack_can_be_renamed_in_place_but_not_remade() {
    let scratch = stored(1, &["plain"]);
    let old = levels(&scratch, "plain");
    let command = "generate --recipe plain --out plain --no-thumbnails --force";
    scratch.run(&format!("{command} --count 6")).refuses("cannot be made again");
    scratch.run(&format!("{command} --name Other")).exits(0);
    assert_eq!(
        (levels(&scratch, "plain"), scratch.pack("plain")["name"].take()),
        (old, json!("Other"))
    );
}

#[test]
fn a_pack_is_extended_and_keeps_its_standards() {
    let scratch = stored(1, &["plain", "extended"]);
    let old = levels(&scratch, "plain");
    scratch.run("extend plain --count 1 --size 4x4").exits(0);
    assert_eq!(levels(&scratch, "plain")[..5], old);
    assert_eq!(
        [0, 1].map(|index| batch(&scratch, "plain", index)["generator"].take()),
        [1, VERSION]
    );
    scratch.run("generate --recipe plain --no-thumbnails --out copy").exits(0);
    scratch.assert_same("plain", "copy");

    for name in ["plain", "extended"] {
        scratch.run(&format!("verify {name} --strict")).exits(0);
    }
    scratch.edit("plain", |pack| {
        pack["recipe"]["batches"][0]["chapters"][0]["bands"] =
            json!({"medium": 2, "hard": 3, "expert": 4});
    });
    let grades = scratch.run("grade plain --json").exits(0).column("grade");
    assert_eq!(grades[..5], ["expert"; 5]);
}

#[test]
fn a_hunt_goes_on_in_its_folder() {
    let scratch = stored(1, &["plain"]);
    scratch.edit("plain", |pack| {
        pack["levels"].as_array_mut().unwrap().drain(..4);
        pack["recipe"]["batches"][0]["chapters"][0]["count"] = 1.into();
        pack["recipe"]["batches"][0]["attempts"] = 1000.into();
    });
    let old = levels(&scratch, "plain");
    scratch.run("generate --recipe plain --no-thumbnails --out copy").exits(0);
    assert_eq!(levels(&scratch, "copy"), old);
    scratch.run("hunt --attempts 200 --no-thumbnails --out plain").exits(0);
    let new = levels(&scratch, "plain");
    assert!(new == old || new[0]["par"].as_u64() > old[0]["par"].as_u64());
}
