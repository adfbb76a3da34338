//! `--quick` and `--max-seconds`, for each kind of puzzle.

use serde_json::{Value, json};

use crate::samples::{huarong_dao, vast, with};
use crate::scratch::Scratch;

/// The last level of each starter pack that has pars.
fn starters() -> Vec<Value> {
    let last = |pack: &slidegen::Pack| {
        serde_json::from_str::<Value>(&pack.to_json()).unwrap()["levels"].as_array_mut()?.pop()
    };
    slidegen::Pack::starters().iter().filter_map(last).filter(|it| it["par"].is_u64()).collect()
}

#[test]
fn quick_gives_a_length_and_a_bound_and_never_a_par() {
    for level in starters() {
        let scratch = Scratch::with("level.json", &level);
        let line = scratch.run("solve level.json --quick --json").exits(0).json().remove(0);
        assert!(line["status"] == "solved" && line.get("par").is_none(), "{line}");
        let [least, par, length] =
            [&line["at_least"], &level["par"], &line["length"]].map(|it| it.as_u64().unwrap());
        assert!((least..=length).contains(&par), "{line}");

        let moves = line.get("solution").unwrap_or(&line["moves"]);
        let request = json!({"call": "play", "level": level, "moves": moves}).to_string();
        let end: Value = serde_json::from_str(&slidegen::call(request.as_bytes())).unwrap();
        assert_eq!(json!([end["won"], end["count"]]), json!([true, length]));
    }
}

#[test]
fn the_text_says_how_short_a_solution_could_be() {
    let scratch = Scratch::with("dao.json", huarong_dao());
    let text = scratch.run("solve dao.json --quick").exits(0).stdout;
    assert!(text.contains(": length 81, and none is shorter\n"), "{text}");
    let text = scratch.run("solve dao.json --quick --max-states 30000").exits(0).stdout;
    assert!(text.contains(", not proven shortest; par at least "), "{text}");
}

#[test]
fn a_limit_suggests_quick_unless_that_met_it() {
    let scratch = Scratch::with("dao.json", huarong_dao());
    let said =
        |flags| scratch.run(&format!("solve dao.json --max-states 9 {flags}")).exits(3).stdout;
    assert!(said("").contains("--algorithm quick") && !said("--quick").contains("quick"));
}

#[test]
fn quick_grades_a_level_by_its_length() {
    let scratch = Scratch::with("dao.json", huarong_dao());
    let line = scratch.run("grade dao.json --json --quick --max-states 30000").exits(0).json();
    assert!(
        line[0]["par"].is_null()
            && line[0]["stars"]["three"] == line[0]["length"].as_u64().unwrap()
    );
    scratch.run("solve dao.json --quick --algorithm bfs").refuses("cannot be used with");
}

#[test]
fn quick_verifies_no_par_that_it_has_not_proven() {
    let scratch = Scratch::with("dao.json", with(huarong_dao(), json!({"par": 81})));
    let said = scratch.run("verify dao.json --quick --max-states 30000").exits(3).stdout;
    assert!(said.contains("not proven; leave out --algorithm quick"), "{said}");
}

#[test]
fn a_search_of_any_kind_ends_when_its_time_is_up() {
    let mut stopped = Vec::new();
    for level in starters() {
        let scratch = Scratch::with("level.json", &level);
        let run = scratch.run("solve level.json --algorithm bfs --max-seconds 0.000001 --json");
        let line = run.json().remove(0);
        // A small search may end before it first looks at the clock.
        if line["par"] != level["par"] {
            assert_eq!(json!([line["status"], line["limit"]]), json!(["limit", "time"]));
            assert!(line["at_least"].as_u64().unwrap() <= level["par"].as_u64().unwrap());
            assert_eq!(run.code, Some(3));
            stopped.push(level["kind"].clone());
        }
    }
    for kind in ["blocks", "doors", "ice", "tiles"] {
        assert!(stopped.contains(&json!(kind)), "{kind}");
    }
}

#[test]
fn every_command_that_searches_takes_a_time_limit() {
    let scratch = Scratch::with("vast.json", vast());
    for command in
        ["solve", "grade", "verify", "export --to json --out out", "render --animate --out a.png"]
    {
        let run = scratch.run(&format!("{command} vast.json --algorithm bfs --max-seconds 0.05"));
        assert!(format!("{}{}", run.stdout, run.stderr).contains("--max-seconds"), "{run:?}");
        run.exits(3);
    }
    for time in ["0", "-1", "soon", "inf", "NaN"] {
        scratch.run(&format!("solve vast.json --max-seconds={time}")).refuses("above zero");
    }
}
