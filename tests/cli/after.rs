//! `solve --after`.

use serde_json::json;
use slidegen::board::Metric;

use crate::samples::{corner, huarong_dao, level, pack, with};
use crate::scratch::{Run, Scratch};

fn after(scratch: &Scratch, moves: &str, arguments: &str) -> Run {
    let mut command = scratch.command(&format!("solve {arguments}"));
    command.args(["--after", moves]).output().unwrap().into()
}

#[test]
fn the_board_is_shown_as_it_stands_and_a_path_may_be_several_moves() {
    let bend = with(level("R../##.", (2, 1), Metric::Step), json!({"name": "Bend", "par": 3}));
    let scratch = Scratch::with("level.json", bend);
    for moves in ["R:RR", "R RR", "RRR"] {
        assert_eq!(
            after(&scratch, moves, "level.json").exits(0).stdout,
            "level 1 \"Bend\", after the given moves: par 1 in the step metric\n\n  \
             ..R\n  ##.\n\n  1. R down\n"
        );
    }
}

#[test]
fn the_start_of_a_solution_leaves_the_rest_of_par() {
    let scratch = Scratch::with("dao.json", huarong_dao());
    let whole = scratch.run("solve dao.json --json").json().remove(0);
    for played in [0, 30, 81] {
        let moves = json!(whole["solution"].as_array().unwrap()[..played]).to_string();
        let run = after(&scratch, &moves, "dao.json --json").exits(0);
        assert_eq!(run.column("par"), [81 - played]);
        assert_eq!(run.column("id"), [whole["id"].clone()]);
    }
}

#[test]
fn a_bad_move_is_named_with_its_number_and_cause() {
    let scratch = Scratch::with("level.json", corner());
    let run = |moves| after(&scratch, moves, "level.json");
    run("R:R R:DL").refuses(r#"move 2 is illegal: piece "R" cannot go left: (0, 1) is a blocker"#);
    run("z:R").refuses(r#"move 1 is illegal: there is no piece "z""#);
    run("R:R R:X").refuses(r#"move 2: cannot read "R:X""#);
}

#[test]
fn several_levels_need_one_picked() {
    let scratch = Scratch::with("pack.json", pack([huarong_dao(), corner()]));
    after(&scratch, "R:R", "pack.json").refuses("--level");
    let run = after(&scratch, "R:R", "pack.json --level 2 --json").exits(0);
    assert_eq!(run.column("solution"), [json!([{"piece": "R", "path": "D"}])]);
}
