//! `--proof solvable`, and levels that have a length in place of a par.

use serde_json::{Value, json};
use slidegen::board::Metric;

use crate::samples::{SMALL, corner, huarong_dao, level, pack, with};
use crate::scratch::Scratch;

/// Few enough positions that no proof of [`open_board`] fits.
const SOLVABLE: &str = "--proof solvable --max-states 40000";
const SHUFFLE: &str = "23 13 22 4 20/6 14 5 3 2/11 9 7 1 17/10 24 19 21 12/8 18 16 15 0";

/// A board too open for any proof.
fn open_board() -> Value {
    level("RRaab.c/RRd.bec/ffd.ge./h.iigjj/hkk.l../.m.nloo/.mpn...", (5, 5), Metric::Step)
}

fn exported(input: impl ToString, flags: &str) -> Value {
    let run = Scratch::with("in", input).run(&format!("export in --to json --out - {flags}"));
    serde_json::from_str::<Value>(&run.exits(0).stdout).unwrap()["levels"][0].take()
}

#[track_caller]
fn assert_has_length(level: &Value) {
    let moves = level["solution"].as_array().map(Vec::len);
    assert_eq!(level["length"], json!(moves.or(level["moves"].as_str().map(str::len))), "{level}");
    assert!(level["at_least"].is_u64() && level["at_least"].as_u64() < level["length"].as_u64());
    assert!(level["par"].is_null() && level["grade"].is_string(), "{level}");
    assert_eq!(level["stars"]["three"], level["length"]);
}

/// A level of par 2, whose solution takes a step back.
fn padded() -> Value {
    let solution = ["R", "L", "R", "D"].map(|path| json!({"piece": "R", "path": path}));
    let stars = json!({"three": 4, "two": 6, "one": 10});
    with(corner(), json!({"length": 4, "at_least": 1, "solution": solution, "stars": stars}))
}

#[test]
fn a_par_that_is_in_reach_is_proven() {
    let level = exported(huarong_dao(), "--proof solvable");
    assert!(level["par"] == 81 && level["length"].is_null() && level["at_least"].is_null());
    assert_eq!(exported(huarong_dao(), "--quick")["par"], 81);
    assert_eq!(exported(padded(), "--proof solvable")["par"], 2);
    assert_eq!(exported(padded(), "--proof shortest")["par"], 2);
}

#[test]
fn a_level_that_is_out_of_reach_gets_a_length_on_any_number_of_threads() {
    for input in [open_board().to_string(), SHUFFLE.into()] {
        let level = exported(&input, &format!("{SOLVABLE} --threads 1"));
        assert_has_length(&level);
        assert_eq!(exported(&input, &format!("{SOLVABLE} --threads 2")), level);
        assert_eq!(exported(&level, ""), level);
        Scratch::with("in", &level).run("verify in --strict").exits(0);
    }
}

#[test]
fn each_kind_of_board_takes_a_length() {
    for name in ["jam", "robots"] {
        let file = format!("{}/levels/packs/{name}.json", env!("CARGO_MANIFEST_DIR"));
        let mut pack: Value = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
        let mut level = pack["levels"].as_array_mut().unwrap().pop().unwrap();
        let par = level["par"].take();
        // With so few positions, its own solution is all there is.
        let level = exported(&level, "--proof solvable --max-states 1");
        assert_has_length(&level);
        assert_eq!(level["length"], par);
        assert_eq!(level["detours"].is_u64(), name == "jam");
        Scratch::with("in", &level).run("verify in --strict").exits(0);
    }
}

#[test]
fn a_length_passes_through_every_command_without_the_flag() {
    let level = exported(open_board(), SOLVABLE);
    let (length, at_least) = (&level["length"], &level["at_least"]);
    let scratch = Scratch::with("in", pack([corner(), level.clone()]));
    let line = scratch.run("grade in --json").exits(0).json().remove(1);
    for key in ["par", "length", "at_least", "grade", "stars"] {
        assert_eq!(line[key], level[key], "{key}");
    }
    let table = scratch.run("export in --to csv --out -").exits(0).stdout;
    assert!(table.contains(&format!(",solved,{at_least},,")), "{table}");
    let text = scratch.run("show in").exits(0).stdout;
    assert!(text.contains(&format!("length: {length}\nat least: {at_least}\n")), "{text}");
    scratch.run("render in --sheet --answers --out sheet.png").exits(0);
    scratch.run("export in --to json --out pack --no-thumbnails").exits(0);
    scratch.run("edit pack --move 2 --to 1").exits(0);
    assert_eq!(scratch.pack("pack")["levels"][0], level);
}

#[test]
fn a_proof_that_runs_out_offers_the_flag() {
    let scratch = Scratch::with("in", open_board());
    scratch.run(&format!("generate --out pack {SMALL} --no-thumbnails")).exits(0);
    for command in [
        "solve in",
        "grade in",
        "verify in",
        "export in --to json --out out",
        "render in --sheet --out sheet.png",
        "edit pack --insert in",
    ] {
        let run = scratch.run(&format!("{command} --max-states 40000")).exits(3);
        assert!(format!("{}{}", run.stdout, run.stderr).contains("--proof solvable"), "{run:?}");
        scratch.run(&format!("{command} {SOLVABLE}")).exits(0);
    }
    assert_has_length(&scratch.pack("pack")["levels"][6]);
}

#[test]
fn a_recipe_that_allows_lengths_needs_no_flag() {
    let scratch = Scratch::with("in", open_board());
    scratch.run(&format!("generate --out pack {SMALL} --proof solvable --no-thumbnails")).exits(0);
    scratch.run("edit pack --insert in --max-states 40000").exits(0);
    assert_has_length(&scratch.pack("pack")["levels"][6]);
    scratch.run("verify pack --strict").exits(0);
}

#[test]
fn a_replacement_and_a_variant_are_about_as_long() {
    let level = exported("Raa./b#../..../...*", "");
    let length = level["par"].clone();
    let level = with(level, json!({"par": null, "length": length, "at_least": 1}));
    let scratch = Scratch::with("pack/pack.json", pack([level]));
    scratch.run("generate --like pack --out more --count 1 --seed 1 --no-thumbnails").exits(0);
    scratch.run("edit pack --replace 1").exits(0);
    for folder in ["more", "pack"] {
        assert_eq!(scratch.levels(folder, "par"), std::slice::from_ref(&length));
    }
}

#[test]
fn claims_that_disagree_or_are_false_are_faults() {
    let faults = |keys: Value, code| {
        let run = Scratch::with("in", with(padded(), keys)).run("verify in --json").exits(code);
        let faults = run.column("faults").remove(0);
        Vec::from_iter(faults.as_array().unwrap().iter().map(|it| it["code"].clone()))
    };
    assert!(faults(json!({}), 0).is_empty());
    assert_eq!(faults(json!({"at_least": 5}), 1), ["wrong_bound"]);
    assert_eq!(faults(json!({"at_least": 3}), 1), ["wrong_bound"]);
    assert_eq!(faults(json!({"length": 3}), 1), ["wrong_length"]);
    assert_eq!(faults(json!({"stars": {"three": 3, "two": 6, "one": 9}}), 1), ["stars_below_par"]);
}

#[test]
fn a_key_of_the_games_own_is_never_written_over() {
    let own = json!({"length": "short", "at_least": 7});
    let level = exported(with(corner(), own.clone()), "--proof solvable");
    assert!(level["par"] == 2 && level["length"] == "short" && level["at_least"] == 7);
    assert_eq!(exported(&level, ""), level);

    let scratch = Scratch::with("in", with(open_board(), own));
    let run = scratch.run(&format!("export in --to json --out - {SOLVABLE}")).exits(3);
    assert!(run.stderr.contains("of your own") && run.stdout.contains(r#""length":"short""#));
}
