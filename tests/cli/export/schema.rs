use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::samples::{RUSH, SMALL, corner, pack, unsolvable, with};
use crate::scratch::Scratch;

const PUBLISHED: &str = "docs/pack.schema.json";

fn in_project(path: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn read(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

/// Checks a file's content against the published schema.
fn validator() -> impl Fn(&Value) -> Result<(), String> {
    let (mut compiler, mut schemas) = (boon::Compiler::new(), boon::Schemas::new());
    compiler.add_resource("urn:slidegen:pack", read(&in_project(PUBLISHED))).unwrap();
    let index = compiler.compile("urn:slidegen:pack", &mut schemas).unwrap();
    move |file| schemas.validate(file, index).map_err(|error| format!("{error:#}"))
}

#[test]
fn the_published_schema_is_current() {
    let printed = Scratch::new().run("schema").exits(0).stdout;
    let published = fs::read_to_string(in_project(PUBLISHED)).unwrap();
    assert!(printed.lines().eq(published.lines()), "run: cargo run -- schema > {PUBLISHED}");
}

#[test]
fn all_that_slidegen_writes_fits_it() {
    let own = with(unsolvable(), json!({"name": "Stuck", "extra": [null], "music": "jazz"}));
    let scratch = Scratch::with("own.json", pack([own, corner()]));
    let runs = [
        (format!("generate --out out/made {SMALL}"), 0),
        (format!("generate --out out/extended {SMALL} --metric drag --no-thumbnails"), 0),
        ("extend out/extended --count 2".into(), 0),
        ("hunt --out out/hunted --size 4x4 --seed 1 --attempts 100 --no-thumbnails".into(), 0),
        ("generate --out out/short --size 2x2 --par 1..2 --count 50 --no-thumbnails".into(), 1),
        (format!("export {RUSH} --to json --out out/rush.json"), 0),
        ("export own.json --to json --out out/own.json".into(), 1),
        ("export own.json --to files --out out/files".into(), 1),
    ];
    runs.into_iter().for_each(|(arguments, code)| _ = scratch.run(&arguments).exits(code));

    let written = scratch.files("out").into_keys().map(|name| scratch.path("out").join(name));
    let starters = fs::read_dir(in_project("levels/packs")).unwrap().map(|it| it.unwrap().path());
    let is_json = |path: &std::path::PathBuf| path.extension().is_some_and(|it| it == "json");
    let files: Vec<_> = written.chain(starters).filter(is_json).collect();
    assert!(files.len() >= 12, "{files:?}");
    let validate = validator();
    files.iter().for_each(|path| assert_eq!(validate(&read(path)), Ok(()), "{path:?}"));
}

#[test]
fn chapters_and_dates_fit_it_only_in_their_own_form() {
    let scratch = Scratch::with("in.json", crate::campaigns::campaign());
    scratch.run("export in.json --to json --out out --no-thumbnails").exits(0);
    let validate = validator();
    assert_eq!(validate(&scratch.pack("out")), Ok(()));
    for key in ["/chapters/0/name", "/levels/0/chapter", "/levels/0/date"] {
        let mut pack = scratch.pack("out");
        *pack.pointer_mut(key).unwrap() =
            if key.ends_with("date") { json!("May") } else { json!(1) };
        assert!(validate(&pack).is_err(), "{key}");
    }
}

#[test]
fn the_least_that_input_needs_fits_it() {
    let level = json!({
        "kind": "blocks", "width": 2, "height": 1, "metric": "step",
        "pieces": [{"id": "R", "type": "ruby", "cells": [{"x": 0, "y": 0}]}],
        "goals": [{"piece": "R", "x": 1, "y": 0}],
    });
    let validate = validator();
    assert_eq!([validate(&level), validate(&pack([level.clone()]))], [Ok(()), Ok(())]);

    for key in level.as_object().unwrap().keys() {
        let mut short = level.clone();
        short.as_object_mut().unwrap().remove(key);
        assert!(validate(&pack([short])).is_err(), "{key}");
    }
}

#[test]
fn broken_packs_do_not_fit_it() {
    let scratch = Scratch::with("in.json", corner());
    scratch.run("export in.json --to json --out game").exits(0);
    let sound = with(scratch.pack("game"), json!({"name": "N", "recipe": {"seed": "1"}}));
    let ruby = &sound["levels"][0]["pieces"][0];
    let faults = [
        ("/format", json!(3)),
        ("/name", json!(null)),
        ("/recipe/seed", json!(42)),
        ("/levels", json!({})),
        ("/levels/0/kind", json!("chess")),
        ("/levels/0/id", json!(7)),
        ("/levels/0/id", json!("")),
        ("/levels/0/width", json!(0)),
        ("/levels/0/height", json!(33)),
        ("/levels/0/metric", json!("hop")),
        ("/levels/0/blockers/0", json!([0, 1])),
        ("/levels/0/blockers/0/x", json!(-1)),
        ("/levels/0/pieces", json!([ruby, ruby])),
        ("/levels/0/pieces/0/type", json!("diamond")),
        ("/levels/0/pieces/0/axis", json!("diagonal")),
        ("/levels/0/pieces/0/cells", json!([])),
        ("/levels/0/goals", json!([])),
        ("/levels/0/goals/0/y", json!(32)),
        ("/levels/0/par", json!(1.5)),
        ("/levels/0/par", json!(null)),
        ("/levels/0/grade", json!("brutal")),
        ("/levels/0/stars", json!({"three": 2})),
        ("/levels/0/solution/0/path", json!("X")),
        ("/levels/0/solution/0/path", json!("RD")),
    ];
    let validate = validator();
    assert_eq!(validate(&sound), Ok(()));
    for (place, value) in faults {
        let mut broken = sound.clone();
        *broken.pointer_mut(place).unwrap() = value.clone();
        assert!(validate(&broken).is_err(), "{place} = {value}");
    }
}

/// Ajv's `strictTypes` asks for this. A subschema for the same value inherits its parent's type.
#[test]
fn a_keyword_for_one_type_has_that_type_beside_it() {
    fn check(schema: &Value, inherited: Option<&Value>) {
        let own = schema.get("type").or(inherited);
        let needs = [("properties", "object"), ("items", "array"), ("pattern", "string")];
        for (_, wanted) in needs.iter().filter(|(keyword, _)| schema.get(keyword).is_some()) {
            assert_eq!(own, Some(&json!(wanted)), "{schema}");
        }
        for (keyword, value) in schema.as_object().unwrap() {
            match keyword.as_str() {
                "properties" | "$defs" => {
                    value.as_object().unwrap().values().for_each(|it| check(it, None))
                }
                "allOf" | "anyOf" | "oneOf" => {
                    value.as_array().unwrap().iter().for_each(|it| check(it, own))
                }
                "items" | "contains" => check(value, None),
                "if" | "then" => check(value, own),
                _ => {}
            }
        }
    }
    check(&read(&in_project(PUBLISHED)), None);
}
