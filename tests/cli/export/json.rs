use serde_json::{Value, json};
use slidegen::board::Metric;

use crate::samples::{RUSH, SMALL, corner, level, pack, with};
use crate::scratch::Scratch;

fn exported(input: Value, flags: &str) -> (Value, String) {
    let scratch = Scratch::with("in.json", input);
    let run = scratch.run(&format!("export in.json --to json --out - {flags}")).exits(0);
    (serde_json::from_str(&run.stdout).unwrap(), run.stderr)
}

#[test]
fn a_generated_pack_comes_out_as_it_went_in() {
    let toml = "size = 4\npar = '6..14'\ncount = 3\n\
        [[chapters]]\nbands = { medium = 2, hard = 3, expert = 4 }\n\
        [[chapters]]\nstars = { three = 2, two = 3, one = 4 }";
    let scratch = Scratch::with("my.toml", toml);
    scratch.run("generate --recipe my.toml --seed 1 --out game").exits(0);
    let run = scratch.run("export game --to json --out copy").exits(0);
    assert_eq!(run.stderr, "Wrote 6 levels to copy\n");
    scratch.assert_same("game", "copy");

    scratch.run("export game --to json --out fifth --level 5").exits(0);
    assert_eq!(scratch.pack("fifth")["levels"], json!([scratch.pack("game")["levels"][4]]));
    assert_eq!(scratch.pack("fifth").get("recipe"), None);
}

#[test]
fn a_board_becomes_a_pack_that_verifies() {
    let scratch = Scratch::new();
    scratch.run(&format!("export {RUSH} --to json --out game --bands 60,61,62")).exits(0);
    assert_eq!(scratch.levels("game", "par"), [60]);
    assert_eq!(scratch.levels("game", "grade"), ["medium"]);
    assert_eq!(scratch.list("game/thumbnails").len(), 1);
    scratch.run("verify game").exits(0);
}

#[test]
fn claims_are_replaced_and_the_games_keys_stay() {
    let own = json!({"id": "007", "name": "Bond", "music": "jazz", "extra": {"coins": [1]}});
    let claims = json!({"par": 70, "grade": "expert"});
    let input = pack([with(with(corner(), own.clone()), claims)]);
    let (written, messages) = exported(with(input, json!({"name": "Mine", "extra": 5})), "");
    assert!(messages.contains("claims par 70, but gets its true par, 2"), "{messages}");
    assert_eq!((&written["name"], &written["extra"]), (&json!("Mine"), &json!(5)));
    let proven = json!({
        "par": 2, "grade": "easy", "stars": {"three": 2, "two": 3, "one": 5},
        "solution": [{"piece": "R", "path": "R"}, {"piece": "R", "path": "D"}],
    });
    assert_eq!(written["levels"][0], with(with(corner(), own), proven));
}

#[test]
fn a_levels_own_solution_stays_only_if_it_is_a_shortest_one() {
    let written = |paths: &str| {
        let moves = paths.chars().map(|path| json!({"piece": "R", "path": path, "hint": "here"}));
        let moves = Value::from_iter(moves);
        let mut input = with(level("R./..", (1, 1), Metric::Step), json!({"solution": moves}));
        input["pieces"][0]["colour"] = json!("red");
        let level = exported(input, "").0["levels"][0].take();
        assert_eq!(level["pieces"][0]["colour"], "red");
        (moves, level["solution"].clone())
    };
    for (own, kept) in ["RD", "DR"].map(written) {
        assert_eq!(own, kept);
    }
    for (_, replaced) in ["RLRD", "RR"].map(written) {
        assert!(replaced.as_array().unwrap().len() == 2 && replaced[0].get("hint").is_none());
    }
}

#[test]
fn the_path_of_a_drawn_thumbnail_is_written_only_where_it_names_a_file() {
    let scratch = Scratch::new();
    scratch.run(&format!("generate --out game {SMALL}")).exits(0);
    scratch.write("game/art.png", "own");
    scratch.edit("game", |pack| pack["levels"][0]["thumbnail"] = json!("art.png"));
    let paths = |flags: &str, file: &str| {
        scratch.run(&format!("export game --to json {flags}")).exits(0);
        std::fs::read_to_string(scratch.path(file)).unwrap().matches("\"thumbnail\"").count()
    };
    assert_eq!(paths("--out game/beside.json", "game/beside.json"), 6);
    assert_eq!(paths("--out away/levels.json", "away/levels.json"), 1);
    assert_eq!(paths("--out bare --no-thumbnails", "bare/pack.json"), 1);
    assert_eq!(paths("--out drawn", "drawn/pack.json"), 6);
    scratch.run("verify drawn").exits(0);
}

#[test]
fn a_different_pack_is_replaced_only_by_force_and_its_pictures_with_it() {
    let first = with(corner(), json!({"id": "1"}));
    let second = with(level("R..", (2, 0), Metric::Step), json!({"id": "1"}));
    let scratch = Scratch::with("in.json", first);
    let export = |rest: &str| scratch.run(&format!("export in.json --to json --out {rest}"));
    export("game").exits(0);
    export("game").exits(0);

    scratch.write("in.json", second);
    export("game").refuses("a different pack");
    export("game --force").exits(0);
    export("fresh").exits(0);
    scratch.assert_same("game", "fresh");
}
