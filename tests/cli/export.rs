mod csv;
mod files;
mod handwork;
mod json;
mod notations;
mod schema;

use serde_json::json;

use crate::samples::{RUSH, corner, huarong_dao, pack, unsolvable, with};
use crate::scratch::Scratch;

const ONE_FILE: [&str; 5] = ["json", "text", "rush", "csv", "ruby-robbery"];

#[test]
fn no_format_writes_over_its_input() {
    let scratch = Scratch::new();
    let boards = [(RUSH.to_owned(), &ONE_FILE[..4]), (corner().to_string(), &ONE_FILE[4..])];
    for (board, formats) in boards {
        scratch.write("game/pack.json", &board);
        for format in formats {
            for input in ["game", "game/pack.json"] {
                let flags = format!("--to {format} --force --out game/../game/pack.json");
                scratch.run(&format!("export {input} {flags}")).refuses("is the input");
            }
        }
        scratch.run("export game --to json --force --out game").refuses("is the input");
        assert_eq!(scratch.files("game")["pack.json"], board.as_bytes());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_input_is_known_through_a_link_or_a_redirection() {
    let scratch = Scratch::with("level.json", corner());
    std::os::unix::fs::symlink("level.json", scratch.path("link")).unwrap();
    scratch.run("export level.json --to csv --out link").refuses("is the input");

    let mut command = scratch.command("export - --to csv --out level.json");
    command.stdin(std::fs::File::open(scratch.path("level.json")).unwrap());
    crate::scratch::Run::from(command.output().unwrap()).refuses("is the input");
}

#[test]
fn a_folder_or_another_pack_is_not_taken_for_a_file() {
    let scratch = Scratch::with("game/pack.json", pack([corner()]));
    let export = |rest: &str| scratch.run(&format!("export {RUSH} {rest}"));
    export("--to csv --out game").refuses("is a folder");
    export("--to text --out new/").refuses("is a folder");
    export("--to files --out -").refuses("writes a folder");
    export("--to json --out game/pack.json").refuses("--force");
    export("--to json --out game/pack.json --force").exits(0);
    assert_eq!(scratch.levels("game", "par"), [60]);
}

#[test]
fn a_level_that_is_not_proven_is_named_and_written_without_claims() {
    let claims = json!({
        "par": 5, "grade": "easy", "stars": {"three": 5, "two": 6, "one": 7}, "extra": 1,
        "solution": [{"piece": "R", "path": "R"}],
    });
    let stuck = with(with(unsolvable(), json!({"name": "Stuck"})), claims.clone());
    let scratch = Scratch::with("in.json", pack([corner(), stuck, with(huarong_dao(), claims)]));
    let export = "export in.json --to json --max-states 50 --out -";
    let run = scratch.run(export).exits(1);
    assert!(run.stderr.contains(r#"level 2 "Stuck" gets no par: unsolvable"#), "{run:?}");
    assert!(run.stderr.contains(r#"level 3 "Huarong Dao" gets no par: limit reached"#));

    let written: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!(written["levels"][0]["par"], 2);
    for level in [&written["levels"][1], &written["levels"][2]] {
        assert!(["par", "grade", "stars", "solution"].iter().all(|key| level.get(key).is_none()));
        assert_eq!(level["extra"], 1);
    }
    scratch.run(&format!("{export} --level 3")).exits(3);
}

#[test]
fn a_run_that_proves_less_does_not_replace_one_that_proved_more() {
    let scratch = Scratch::new();
    for format in ["json", "files"] {
        let export = format!("export {RUSH} --to {format} --out {format}");
        scratch.run(&export).exits(0);
        let proven = scratch.files(format);
        let run = scratch.run(&format!("{export} --max-states 10")).exits(3);
        assert!(run.stderr.contains("left as it was") && scratch.files(format) == proven);
        scratch.run(&format!("{export} --max-states 10 --force")).exits(3);
        assert!(scratch.files(format) != proven);
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let scratch = Scratch::new();
    let mut command = scratch.command(&format!("export {RUSH} --to json --out -"));
    let run = crate::scratch::Run::from(command.stdout(writer).output().unwrap()).exits(0);
    assert_eq!(run.stderr, "");
}
