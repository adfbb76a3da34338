use serde_json::json;
use slidegen::board::Metric;

use crate::samples::{RUSH, corner, huarong_dao, level, pack, unsolvable, with};
use crate::scratch::Scratch;

#[test]
fn moves_are_listed_in_words_under_the_board() {
    let bend = with(level("R../##.", (2, 1), Metric::Drag), json!({"name": "Bend", "par": 4}));
    let run = Scratch::with("level.json", bend).run("solve level.json").exits(0);
    assert_eq!(
        run.stdout,
        "level 1 \"Bend\": par 1 in the drag metric, though the input says 4\n\n  \
         R..\n  ##.\n\n  1. R right 2, down\n"
    );
    assert_eq!(run.stderr, "");
}

#[test]
fn a_json_line_holds_the_solution_as_a_pack_would() {
    let run = Scratch::with("level.json", corner()).run("solve level.json --json").exits(0);
    let expected = json!({
        "level": 1, "id": "d009a7a24fd2e939", "kind": "blocks", "metric": "step",
        "status": "solved", "par": 2,
        "solution": [{"piece": "R", "path": "R"}, {"piece": "R", "path": "D"}],
    });
    assert_eq!(run.json(), [expected]);
}

#[test]
fn huarong_dao_has_its_known_par_in_every_metric_by_every_algorithm() {
    let scratch = Scratch::with("dao.json", huarong_dao());
    for algorithm in ["auto", "bfs", "astar"] {
        for (metric, par) in [("step", 116), ("slide", 90), ("DRAG", 81)] {
            let flags = format!("--metric {metric} --algorithm {algorithm}");
            let run = scratch.run(&format!("solve dao.json --json {flags}")).exits(0);
            assert_eq!(run.column("par"), [par], "{flags}");
        }
    }
}

#[test]
fn a_level_that_starts_solved_has_par_zero() {
    let scratch = Scratch::with("level.json", level("R.", (0, 0), Metric::Step));
    assert_eq!(scratch.run("solve level.json --json").exits(0).column("par"), [0]);
}

#[test]
fn a_limit_is_not_reported_as_unsolvable() {
    let scratch = Scratch::with("dao.json", huarong_dao());
    for (flag, limit) in [("--max-states 500", "states"), ("--max-memory 10KB", "memory")] {
        let line = &scratch.run(&format!("solve dao.json --json {flag}")).exits(3).json()[0];
        assert_eq!((&line["status"], &line["limit"]), (&json!("limit"), &json!(limit)));
        assert!(line["at_least"].as_u64().unwrap() <= 81);
        let text = scratch.run(&format!("solve dao.json {flag}")).exits(3).stdout;
        assert!(text.contains(&format!("raise --max-{limit}")), "{text}");
    }
}

#[test]
fn every_level_is_answered_in_order_and_unsolvable_outranks_a_limit() {
    let scratch = Scratch::with("pack.json", pack([huarong_dao(), unsolvable(), corner()]));
    let run = scratch.run("solve pack.json --json --max-states 500 --threads 3").exits(1);
    assert_eq!(run.column("status"), ["limit", "unsolvable", "solved"]);
    assert_eq!(run.column("level"), [1, 2, 3]);
}

#[test]
fn the_answers_do_not_depend_on_the_threads() {
    let scratch = Scratch::with("pack.json", pack([huarong_dao(), corner(), huarong_dao()]));
    let answers = |threads| scratch.run(&format!("solve pack.json --threads {threads}")).exits(0);
    assert_eq!(answers(1).stdout, answers(4).stdout);
}

#[test]
fn senseless_flags_are_refused() {
    let run = |flags| Scratch::new().run(&format!("solve {RUSH} {flags}"));
    run("--metric hop").refuses("step, slide, drag");
    run("--max-memory 300").refuses("300MB");
    run("--max-states 0").refuses("--max-states");
    run("--threads 0").refuses("--threads");
}
