//! How every command behaves toward terminals and pipes.

use serde_json::json;

use crate::samples::{SMALL, corner, pack, unsolvable, with};
use crate::scratch::{Run, Scratch};

#[test]
fn every_help_has_examples() {
    let commands = "generate extend merge hunt recipe solve grade verify show render";
    for command in commands.split(' ').chain([""]) {
        let help = Scratch::new().run(&format!("{command} --help")).exits(0).stdout;
        assert!(help.contains(&format!("Examples:\n  slidegen {command}")), "{help}");
    }
}

#[test]
fn control_characters_from_a_file_are_never_printed_raw() {
    let noisy = "\u{1b}[2J\u{9b}\r\u{7f}\u{202e}";
    let keys = json!({"name": noisy, "id": noisy, "par": 9, "thumbnail": noisy, noisy: 1});
    let level = with(corner(), keys).to_string().replace("\"R\"", &json!(noisy).to_string());
    let scratch = Scratch::with("game/pack.json", level);
    for command in ["solve", "solve --json", "grade", "verify", "show", "render --out art"] {
        let Run { code, stdout, stderr } = scratch.run(&format!("{command} game"));
        assert_ne!(code, Some(2), "{stderr}");
        assert!(!(stdout + &stderr).contains(['\u{1b}', '\u{9b}', '\r', '\u{7f}', '\u{202e}']));
    }
    assert_eq!(scratch.run("solve game --json").column("name"), [noisy]);
}

fn run_unheard(scratch: &Scratch, arguments: &str) -> Run {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    scratch.command(arguments).stdout(writer).output().unwrap().into()
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let scratch = Scratch::with("pack.json", pack(vec![corner(); 50]));
    for command in ["solve", "solve --json", "grade", "show"] {
        assert_eq!(run_unheard(&scratch, &format!("{command} pack.json")).exits(0).stderr, "");
    }
}

#[test]
fn a_closed_pipe_costs_no_pack_and_hides_no_shortfall() {
    let scratch = Scratch::new();
    run_unheard(&scratch, &format!("generate {SMALL} --out game")).exits(0);
    run_unheard(&scratch, "hunt --size 4x4 --attempts 300 --out hunted").exits(0);
    run_unheard(&scratch, "generate --size 2x2 --par 50 --out none").exits(1);
    assert_eq!(scratch.list(""), ["game", "hunted", "none"]);
}

#[test]
fn a_closed_pipe_does_not_hide_a_failed_verification() {
    let scratch = Scratch::with("level.json", unsolvable());
    assert_eq!(run_unheard(&scratch, "verify level.json").exits(1).stderr, "");
}
