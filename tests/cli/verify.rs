mod warnings;

use serde_json::{Value, json};

use crate::samples::{RUSH, corner, huarong_dao, pack, unsolvable, with};
use crate::scratch::Scratch;

fn sound(id: &str) -> Value {
    let claims = json!({
        "id": id, "par": 2, "stars": {"three": 2, "two": 3, "one": 5},
        "solution": [{"piece": "R", "path": "R"}, {"piece": "R", "path": "D"}],
    });
    with(corner(), claims)
}

#[test]
fn a_sound_pack_passes() {
    let scratch = Scratch::with("pack.json", pack([sound("a"), huarong_dao()]));
    let run = scratch.run("verify pack.json").exits(0);
    assert_eq!(run.stdout, "pack.json: 2 levels checked, no faults\n");
}

#[test]
fn every_fault_is_listed_in_the_order_of_the_levels() {
    let levels = [
        with(sound("a"), json!({"par": 3})),
        with(sound("b"), json!({"width": 1})),
        with(sound("c"), json!({"solution": [{"piece": "R", "path": "D"}]})),
        with(sound("a"), json!({"stars": {"three": 4, "two": 3, "one": 5}})),
        with(unsolvable(), json!({"id": "e"})),
        sound("f"),
        with(sound("g"), json!({"blokers": []})),
    ];
    let run = Scratch::with("p", pack(levels)).run("verify p").exits(1);
    let expected = [
        r#"p, level 1 "a": its par is 3, but the fewest moves are 2"#,
        r#"p, level 1 "a": its solution's length is 2, but its par is 3"#,
        r#"p, level 1 "a": three stars allow no more moves than 2, but its par is 3"#,
        r#"p, level 2 "b": the goal at (1, 1) cannot hold piece "R""#,
        r#"p, level 3 "c": its solution fails: move 1 is illegal"#,
        r#"p, level 3 "c": its solution's length is 1, but its par is 2"#,
        r#"p, level 4 "a": its stars are out of order"#,
        r#"p, level 4 "a": its id "a" is also that of level 1, which it repeats"#,
        r#"p, level 5 "e": it has no solution"#,
        r#"p, level 7 "g": unknown key "blokers"; did you mean "blockers"?"#,
        "p: 7 levels checked, 10 faults",
    ];
    assert_eq!(run.stdout.lines().count(), expected.len(), "{}", run.stdout);
    for (line, start) in run.stdout.lines().zip(expected) {
        assert!(line.starts_with(start), "{line}");
    }
}

#[test]
fn a_folder_must_hold_its_thumbnails() {
    let pictured = |id, path| with(sound(id), json!({"thumbnail": path}));
    let levels = [pictured("a", "a.png"), pictured("b", "b.png"), pictured("c", "../c.png")];
    let scratch = Scratch::with("game/pack.json", pack(levels));
    scratch.write("game/a.png", "a picture");
    scratch.write("c.png", "a picture that would not ship");
    let listed = scratch.run("verify game").exits(1).stdout;
    assert!(
        listed.contains(r#""b.png" is missing"#) && listed.contains(r#""../c.png" is missing"#)
    );
    assert!(listed.ends_with("2 faults\n"), "{listed}");
    scratch.run("verify game/pack.json").exits(0);
}

#[test]
fn a_limit_leaves_a_level_unproven_and_a_fault_outranks_it() {
    let scratch = Scratch::with("pack.json", pack([huarong_dao(), sound("a")]));
    let run = scratch.run("verify pack.json --max-states 500").exits(3);
    assert!(run.stdout.ends_with("2 levels checked, 1 not proven\n"));
    scratch.write("pack.json", pack([huarong_dao(), unsolvable()]));
    scratch.run("verify pack.json --max-states 500").exits(1);
}

#[test]
fn the_par_on_a_rush_hour_line_is_a_claim() {
    Scratch::new().pipe(&format!("60 {RUSH}"), "verify -").exits(0);
    Scratch::new().pipe(&format!("59 {RUSH}"), "verify -").exits(1);
}

#[test]
fn a_file_that_is_no_pack_refuses() {
    let scratch = Scratch::with("cut.json", r#"{"format": 1, "levels": ["#);
    scratch.run("verify cut.json").refuses("cut.json: it is not valid JSON");
}

#[test]
fn json_has_a_line_for_each_level() {
    let levels = [
        sound("a"),
        with(sound("b"), json!({"width": 1})),
        with(unsolvable(), json!({"id": "c"})),
        huarong_dao(),
        sound("e"),
    ];
    let run = Scratch::with("p", pack(levels)).run("verify p --json --max-states 500").exits(1);
    assert_eq!(run.column("level"), [1, 2, 3, 4, 5]);
    assert_eq!(run.column("status"), ["ok", "fault", "fault", "unproven", "ok"]);
    let lines = run.json();
    assert_eq!(lines[1]["faults"][0]["code"], "invalid");
    assert_eq!(
        lines[2]["faults"],
        json!([{"code": "unsolvable", "message": "it has no solution"}])
    );
    let repeat = json!([{"code": "repeat", "message": "it repeats level 1"}]);
    assert_eq!(
        lines[4],
        json!({"level": 5, "id": "e", "status": "ok", "faults": [], "warnings": repeat})
    );
}

#[test]
fn one_level_is_checked_alone_but_against_those_before_it() {
    let levels = [sound("a"), with(sound("b"), json!({"width": 1})), huarong_dao(), sound("a")];
    let scratch = Scratch::with("p", pack(levels));
    let run = |level: &str| scratch.run(&format!("verify p --level {level}"));
    for level in ["3", "a"] {
        assert_eq!(run(level).exits(0).stdout, "p: 1 level checked, no faults\n");
    }
    for level in ["2", "b"] {
        assert!(run(level).exits(1).stdout.ends_with("p: 1 level checked, 1 fault\n"));
    }
    let twice = run("4").exits(1);
    assert!(twice.stdout.contains("also that of level 1") && twice.stderr.is_empty(), "{twice:?}");
    run("5").refuses("p has 4 levels, and none with");
}
