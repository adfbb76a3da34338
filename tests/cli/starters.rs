//! The starter packs in `levels/packs`. Their recipes pin what a seed gives, on every machine.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::scratch::Scratch;

/// A folder with the starter pack called `name` as `pack.json`, and its recipe as `recipe.toml`.
fn starter(name: &str) -> Scratch {
    let read = |ending| {
        let path =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("levels/packs/{name}.{ending}"));
        fs::read_to_string(path).unwrap()
    };
    let scratch = Scratch::with("pack.json", read("json"));
    scratch.write("recipe.toml", read("toml"));
    scratch
}

fn levels(path: &Path) -> Value {
    serde_json::from_slice::<Value>(&fs::read(path).unwrap()).unwrap()["levels"].take()
}

const NAMES: [&str; 5] = ["ruby", "vaults", "corners", "klotski", "rush"];

#[test]
fn the_starter_packs_verify_and_keep_the_quality_rules() {
    for name in NAMES {
        let scratch = starter(name);
        scratch.run("verify pack.json").exits(0);
        let grades = scratch.run("grade pack.json --json").exits(0).json();
        assert!(grades.len() >= 12, "{name}");
        for grade in grades {
            let flaws = json!([grade["frozen"], grade["walled_off"], grade["repeat"]]);
            assert_eq!(flaws, json!([[], 0, false]), "{name}: {grade}");
            let has_decoys = name == "rush" && grade["pieces"].as_u64() <= Some(10);
            assert!(has_decoys || grade["spare"] == json!([]), "{name}: {grade}");
            let spare = json!([grade["spare_opals"], grade["spare_gates"], grade["spare_goals"]]);
            assert_eq!(spare, json!([[], 0, []]), "{name}: {grade}");
        }
    }
}

#[test]
fn their_recipes_still_give_the_same_levels() {
    let others =
        ["tiles", "sudoku", "doors", "jam", "parking", "ice", "tilt", "robots", "lockout", "maze"];
    for name in NAMES.into_iter().chain(others) {
        let scratch = starter(name);
        scratch.run("generate --recipe recipe.toml --out again --no-thumbnails").exits(0);
        assert!(
            levels(&scratch.path("again/pack.json")) == levels(&scratch.path("pack.json")),
            "{name}: a seed now gives other levels. If that is meant, raise the generator's VERSION and make the starter packs again"
        );
    }
}
