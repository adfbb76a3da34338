//! Levels that go out to Tiled, and come back.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::samples::{corner, pack, with};
use crate::scratch::Scratch;

/// The maps of levels that have every mechanic, and those levels as a pack.
fn exported() -> Scratch {
    let scratch = Scratch::with("in.txt", include_str!("../../formats/mechanics.txt"));
    scratch.run("export in.txt --to json --out pack --no-thumbnails").exits(0);
    scratch.run("export pack --to tiled --out maps").exits(0);
    scratch
}

fn maps(scratch: &Scratch) -> Vec<String> {
    scratch.list("maps").into_iter().filter(|it| it.ends_with(".tmx")).collect()
}

fn assert_reads_the_same(scratch: &Scratch, folder: &str) {
    let back = format!("{folder}-back");
    let run = scratch.run(&format!("export {folder} --to json --out {back} --no-thumbnails"));
    assert!(!run.exits(0).stderr.contains("warning"));
    for key in ["id", "name", "par", "exit", "outside"] {
        assert_eq!(scratch.levels(&back, key), scratch.levels("pack", key), "{key}");
    }
}

/// Every key at any depth of a `value`, or only those that are listed under `properties`.
fn keys(value: &Value, is_schema: bool) -> BTreeSet<String> {
    let own = if is_schema { value["properties"].as_object() } else { value.as_object() };
    let within = value.as_object().into_iter().flat_map(|it| it.values());
    let within = within.chain(value.as_array().into_iter().flatten());
    let own = own.into_iter().flat_map(|it| it.keys().cloned());
    own.chain(within.flat_map(|it| keys(it, is_schema))).collect()
}

#[test]
fn a_round_trip_keeps_every_mechanic() {
    let scratch = exported();
    assert_reads_the_same(&scratch, "maps");
    let schema = serde_json::from_str(&scratch.run("schema").stdout).unwrap();
    let unused = &keys(&schema, true) - &keys(&scratch.pack("pack"), false);
    let no_mechanics = "answer at_least chapter chapters date extra givens incomplete limits moves \
                        pinned recipe seconds seed target thumbnail tiles";
    assert_eq!(Vec::from_iter(unused).join(" "), no_mechanics);
}

#[test]
#[ignore = "needs Tiled"]
fn maps_that_tiled_has_saved_again_read_the_same() {
    let scratch = exported();
    for (folder, format, ending, flags) in [
        ("maps/xml", "tmx", "tmx", &[][..]),
        ("maps/json", "json", "tmj", &["--embed-tilesets", "--resolve-types-and-properties"]),
    ] {
        fs::create_dir(scratch.path(folder)).unwrap();
        for map in maps(&scratch) {
            let to = scratch.path(folder).join(&map).with_extension(ending);
            let mut tiled = Command::new("tiled");
            tiled.args(flags).args(["--export-map", format]);
            tiled.arg(scratch.path("maps").join(map)).arg(to).env("HOME", scratch.path("."));
            let output = tiled.env("QT_QPA_PLATFORM", "offscreen").output().unwrap();
            assert!(output.status.success(), "{output:?}");
        }
    }
    scratch.run("show maps/xml").refuses("outside the map's folder");
    assert_eq!(
        scratch.run("show maps/xml --allow-files maps").exits(0).stdout,
        scratch.run("show maps").exits(0).stdout
    );
    assert_reads_the_same(&scratch, "maps/json");
}

#[test]
fn a_levels_own_keys_stay_text_and_come_back() {
    let own = json!({"id": "../up", "name": "<a> & \"b\"\n 'é'", "date": "2027-03-01", "extra": {"boss": [1, "<"]}});
    let scratch = Scratch::with("in.json", pack([with(corner(), own.clone())]));
    scratch.run("export in.json --to tiled --out maps").exits(0);
    assert_eq!(scratch.list("maps"), ["001-_._up.tmx", "tiles"]);
    scratch.run("export maps --to json --out back --no-thumbnails").exits(0);
    for (key, value) in own.as_object().unwrap() {
        assert_eq!(&scratch.levels("back", key)[0], value);
    }
}

#[test]
fn a_changed_map_takes_its_levels_place_and_is_never_written_over() {
    let scratch = Scratch::with("in.txt", "name: One\nR..\n..*\n\nR#.\n..*");
    scratch.run("export in.txt --to json --out pack --no-thumbnails").exits(0);
    scratch.run("export pack --to tiled --out maps").exits(0);
    let [first, second] =
        <[_; 2]>::try_from(maps(&scratch)).unwrap().map(|it| format!("maps/{it}"));
    let text = fs::read_to_string(scratch.path(&first)).unwrap();
    let limit = r#"<property name="limits" value="30 moves"/><property name="kind""#;
    let text = text.replace(r#"<property name="kind""#, limit);
    scratch.write(&first, text.replace(r#"x="64" y="128""#, r#"x="131" y="126""#));
    scratch.run("export pack --to tiled --out maps").refuses("has been changed");
    scratch.run(&format!("edit pack --insert {first} --instead 1")).exits(0);
    assert_eq!(scratch.levels("pack", "par"), [2, 3]);
    assert_eq!(scratch.levels("pack", "name")[0], "One");
    assert_eq!(scratch.levels("pack", "limits")[0], json!({"moves": 30}));

    scratch.run("edit pack --remove 2").exits(0);
    assert!(scratch.run("export pack --to tiled --out maps").exits(0).stderr.contains("it stays"));
    assert!(scratch.path(&first).exists() && !scratch.path(&second).exists());
}

#[test]
fn only_boards_have_maps() {
    Scratch::new().pipe("1 2/0 3", "export - --to tiled --out maps").refuses("its kind is tiles");
    Scratch::new().run("export R.* --to tiled --out -").refuses("writes a folder");
}
