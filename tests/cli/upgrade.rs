//! What generator version 1 stored. The files in `tests/release1` must never be made again.

use std::fs;

use serde_json::{Value, json};

use crate::scratch::Scratch;

const PLAIN: &str = "generate --count 5 --seed 42 --no-thumbnails";

/// A folder with each of these stored packs in a folder of its name, and `recipe.toml`.
fn stored(names: &[&str]) -> Scratch {
    let read = |name: &str| {
        fs::read_to_string(format!("{}/tests/release1/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    };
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
    let scratch = stored(&["plain", "extended"]);
    let before = scratch.files(".");
    for command in [
        &format!("{PLAIN} --out plain"),
        &format!("{PLAIN} --out plain --force"),
        "generate --count 5 --no-thumbnails --out plain",
        "generate --recipe extended --no-thumbnails --out extended",
    ] {
        scratch.run(command).exits(0);
        assert!(scratch.files(".") == before, "{command}");
    }
    scratch.run(&format!("{PLAIN} --out plain --size 4x4")).refuses("a different pack");
}

#[test]
fn a_stopped_pack_is_finished_and_keeps_its_levels() {
    let scratch = stored(&["stopped"]);
    // The stored request takes too long for a test; its two levels are in slots 0 and 2.
    scratch.edit("stopped", |pack| pack["recipe"]["batches"][0]["chapters"][0]["count"] = 4.into());
    let old = levels(&scratch, "stopped");
    let command =
        "generate --count 4 --size 6x6 --par 20..30 --seed 9 --no-thumbnails --out stopped";
    scratch.run(command).exits(0);
    let (new, record) = (levels(&scratch, "stopped"), batch(&scratch, "stopped", 0));
    assert!(new.len() == 4 && old.iter().all(|level| new.contains(level)));
    assert_eq!(json!([record["generator"], record["begun_by"]]), json!([2, 1]));
    let inherited = record["inherited"].as_array().unwrap();
    assert!(inherited.iter().map(|it| &it["id"]).eq(old.iter().map(|it| &it["id"])));
    assert!(inherited.iter().all(|origin| origin["generator"] == 1));
    scratch.run("verify stopped --strict").exits(0);

    let finished = scratch.files("stopped");
    scratch.run(command).exits(0);
    scratch.run("generate --recipe stopped --no-thumbnails --out copy").exits(0);
    assert!(scratch.files("stopped") == finished && scratch.files("copy") == finished);
}

#[test]
fn a_stopped_extension_is_finished_and_keeps_its_levels() {
    let scratch = stored(&["extended"]);
    scratch.edit("extended", |pack| stop(pack, 2, 3));
    let old = levels(&scratch, "extended");
    scratch.run("extend extended --preset klotski --count 3").exits(0);
    let new = levels(&scratch, "extended");
    assert!(new.len() == old.len() + 1 && old.iter().all(|level| new.contains(level)));
    let [first, second, third] = [0, 1, 2].map(|index| batch(&scratch, "extended", index));
    assert_eq!(json!([first["generator"], second["generator"], third]), json!([1, 2, null]));
    assert_eq!(second["inherited"].as_array().unwrap().len(), 2);
}

#[test]
fn shards_merge_whole() {
    let scratch = stored(&["shard1", "shard2"]);
    scratch.run("merge shard2 shard1 --out whole").exits(0);
    let (old, new) =
        (["shard1", "shard2"].map(|it| levels(&scratch, it)), levels(&scratch, "whole"));
    assert!(new.len() == 6 && old.iter().flatten().all(|level| new.contains(level)));
    let record = batch(&scratch, "whole", 0);
    assert_eq!(json!([record["generator"], record["inherited"]]), json!([1, null]));

    let merged = scratch.files("whole");
    scratch.run("merge shard1 shard2 --out whole").exits(0);
    scratch.run("generate --count 6 --size 4x4 --seed 5 --no-thumbnails --out whole").exits(0);
    assert!(scratch.files("whole") == merged);
}

#[test]
fn a_level_that_two_shards_share_is_kept_once_and_the_other_slot_filled() {
    let scratch = stored(&["shard1", "shard2"]);
    let twin = levels(&scratch, "shard1").remove(0);
    scratch.edit("shard2", |pack| {
        pack["recipe"]["batches"][0]["made"][0]["id"] = twin["id"].clone();
        pack["levels"][0] = twin;
    });
    scratch.run("merge shard1 shard2 --out whole").exits(0);
    assert_eq!(levels(&scratch, "whole").len(), 6);
    assert_eq!(batch(&scratch, "whole", 0)["inherited"].as_array().unwrap().len(), 5);
    scratch.run("verify whole --strict").exits(0);
}

#[test]
fn a_missing_shard_is_made_from_another() {
    let scratch = stored(&["shard1"]);
    scratch.run("generate --recipe shard1 --shard 2/2 --no-thumbnails --out shard2").exits(0);
    scratch.run("merge shard2 shard1 --out whole").exits(0);
    let new = levels(&scratch, "whole");
    assert!(new.len() == 6 && levels(&scratch, "shard1").iter().all(|it| new.contains(it)));
}

#[test]
fn a_pack_as_the_recipe_gives_its_own_levels() {
    for name in ["plain", "extended", "shard1"] {
        let scratch = stored(&[name]);
        let run = scratch.run(&format!("generate --recipe {name} --no-thumbnails --out copy"));
        assert!(!run.exits(0).stderr.contains("warning"));
        assert_eq!(scratch.pack("copy"), scratch.pack(name));
    }
}

#[test]
fn a_bare_record_is_made_anew_with_a_warning() {
    let scratch = stored(&["plain"]);
    scratch.write("record.json", &scratch.pack("plain")["recipe"]);
    let command = "generate --recipe record.json --no-thumbnails --out anew";
    assert!(scratch.run(command).exits(0).stderr.contains("generator version 1"));
    assert_eq!(batch(&scratch, "anew", 0)["generator"], 2);
    assert_eq!(levels(&scratch, "anew").len(), 5);
    assert!(!scratch.run(command).exits(0).stderr.contains("generator version 1"));
    scratch.run("generate --recipe plain --out anew").refuses("a different pack");
}

#[test]
fn a_pack_can_be_renamed_in_place_but_not_remade() {
    let scratch = stored(&["plain"]);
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
    let scratch = stored(&["plain", "extended"]);
    let old = levels(&scratch, "plain");
    scratch.run("extend plain --count 1 --size 4x4").exits(0);
    assert_eq!(levels(&scratch, "plain")[..5], old);
    assert_eq!([0, 1].map(|index| batch(&scratch, "plain", index)["generator"].take()), [1, 2]);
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
    let scratch = stored(&["plain"]);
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
