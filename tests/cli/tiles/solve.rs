use serde_json::{Value, json};

use super::{deepest, near, replays, swapped, turned};
use crate::samples::{corner, pack, with};
use crate::scratch::{Run, Scratch};

fn solve(level: &Value, flags: &str) -> Run {
    Scratch::with("in", level).run(&format!("solve in {flags}"))
}

#[test]
fn a_short_solution_names_its_tiles() {
    let text = solve(&near(), "").exits(0).stdout;
    assert!(text.starts_with("level 1 \"near\": par 3\n\n  1 2 3\n"), "{text}");
    assert!(text.ends_with("\n\n  4 up, 7 left, 8 left\n\n  ULL\n"), "{text}");
    assert_eq!(
        solve(&near(), "--json").json(),
        [
            json!({"level": 1, "id": "near", "kind": "tiles", "status": "solved", "par": 3, "moves": "ULL"})
        ]
    );
}

#[test]
fn rows_gives_a_length_and_never_a_par() {
    let line = solve(&turned(20), "--algorithm rows --json").exits(0).json().remove(0);
    let moves = line["moves"].as_str().unwrap();
    assert!(replays(&turned(20), moves) && line["length"] == moves.len());
    assert!(line["status"] == "solved" && line.get("par").is_none());

    let text = solve(&turned(20), "--algorithm rows").exits(0).stdout;
    let (length, least) = (&line["length"], &line["at_least"]);
    assert!(
        text.contains(&format!(": length {length}, not proven shortest; par at least {least}\n"))
    );
    assert!(text.lines().all(|line| line.len() <= 100));
    assert_eq!(text.rsplit("\n\n").next().unwrap().split_whitespace().collect::<String>(), moves);
}

#[test]
fn the_stages_of_an_explanation_make_up_the_solution() {
    for (flags, last) in [("", "Slide tile "), ("--algorithm rows", "Turn the last three")] {
        let line = solve(&deepest(), &format!("--explain --json {flags}")).json().remove(0);
        let stages = line["stages"].as_array().unwrap();
        let moves: String = stages.iter().map(|it| it["moves"].as_str().unwrap()).collect();
        assert_eq!(line["moves"], moves);
        assert!(line["reason"].as_str().unwrap().contains("24 inversions"));

        let text = solve(&deepest(), &format!("--explain {flags}")).exits(0).stdout;
        assert!(stages.iter().all(|it| text.contains(it["text"].as_str().unwrap())), "{text}");
        assert!(text.contains("24 inversions") && text.contains(last), "{text}");
    }
    let stages = json!([{
        "text": "Run the ruby down and right to its goal", "moves": "RD", "purpose": "finish",
        "pieces": [], "count": 2,
        "solution": [{"piece": "R", "path": "R"}, {"piece": "R", "path": "D"}],
    }]);
    assert_eq!(solve(&corner(), "--explain --json").column("stages"), [stages]);
}

#[test]
fn every_command_says_why_a_board_is_unsolvable() {
    let scratch = Scratch::with("in", swapped());
    let commands = "solve,solve --json,solve --algorithm rows,grade,grade --json,verify,\
                    export --to json --out -,export --to csv --out -";
    for command in commands.split(',') {
        let Run { stdout, stderr, .. } = scratch.run(&format!("{command} in")).exits(1);
        assert!((stdout + &stderr).contains("it has 1 inversion"), "{command}");
    }
    assert!(scratch.run("solve in --json").column("reason")[0].is_string());
}

#[test]
fn a_limit_points_to_rows() {
    let text = solve(&turned(6), "--max-states 1000").exits(3).stdout;
    assert!(text.contains("par at least") && text.contains("--algorithm rows"), "{text}");
}

#[test]
fn a_flag_for_another_kind_is_refused_unless_the_pack_has_that_kind() {
    solve(&corner(), "--algorithm rows").refuses("--algorithm rows is for tiles, not blocks");
    solve(&near(), "--metric drag").refuses("--metric drag is for blocks and doors, not tiles");
    let claimed = with(near(), json!({"par": 5}));
    assert!(solve(&claimed, "--metric step").exits(0).stdout.contains("the input says 5"));

    let run = solve(&pack([corner(), near()]), "--algorithm rows --metric drag --json").exits(0);
    assert_eq!(run.column("par"), [json!(1), Value::Null]);
    assert_eq!(run.stderr.matches("is ignored for 1 other level").count(), 2);
}

#[test]
fn moves_are_played_by_letter_or_by_number() {
    let scratch = Scratch::with("in", near());
    let after = |moves: &str| -> Run {
        scratch.command("solve in --json").args(["--after", moves]).output().unwrap().into()
    };
    for moves in ["UL", "u, l", "4 7", "4;L", "4 4 4 7"] {
        assert_eq!(after(moves).exits(0).column("moves"), ["L"], "{moves}");
    }
    after("4 LLL").refuses("move 4 is illegal: no tile can go left");
    after("UL 2").refuses("move 3: there is no tile 2 next to the blank");
    after("U X").refuses("move 2: cannot read \"X\"");
}
