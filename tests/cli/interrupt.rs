//! Ctrl-C and SIGTERM. `/proc` tells when the command is ready for them, so this is for Linux.

use std::fs;
use std::process::Child;

use serde_json::json;

use crate::running::{next_note, poll_until, signal};
use crate::samples::SMALL;
use crate::scratch::{Run, Scratch};

/// Work for most of a second, and far more than a run gets done before its signal.
const LONG: &str = "--count 40 --size 5x5 --par 45..55";
/// Thumbnails that take no time to draw.
const TINY: &str = "--thumbnail-size 16";

/// Waits for something that a running command will soon bring about.
fn wait_until(child: &mut Child, holds: impl Fn() -> bool) {
    poll_until(|| {
        assert_eq!(child.try_wait().unwrap(), None, "the command ended too soon");
        holds()
    });
}

/// Starts the command, and returns once it catches SIGTERM and has worked for this many `ticks` of
/// a hundredth of a second. Unlike the clock, those do not depend on what else the machine does.
fn start(scratch: &Scratch, arguments: &str, ticks: u64) -> Child {
    let mut child = scratch.command(arguments).spawn().unwrap();
    let stat = format!("/proc/{}/stat", child.id());
    let field = |number: usize| -> u64 {
        let text = fs::read_to_string(&stat).unwrap();
        text.split(' ').nth(number - 1).unwrap().parse().unwrap()
    };
    let (user_time, caught, sigterm) = (14, 34, 1 << 14);
    wait_until(&mut child, || field(caught) & sigterm != 0 && field(user_time) >= ticks);
    child
}

fn end(child: Child, name: &str) -> Run {
    signal(&child, name);
    child.wait_with_output().unwrap().into()
}

#[test]
fn an_interrupted_run_keeps_its_levels_and_the_same_command_finishes_it() {
    let scratch = Scratch::new();
    let command = format!("generate {LONG} {TINY} --out game");
    for name in ["INT", "TERM"] {
        let run = end(start(&scratch, &command, 10), name).exits(1);
        assert!(run.stderr.contains("Run the same command again"), "{run:#?}");
        assert_eq!(scratch.pack("game")["incomplete"], true);
        scratch.run("verify game").exits(0);
    }
    assert!(!scratch.levels("game", "id").is_empty());
    scratch.run(&command).exits(0);
    let seed = scratch.pack("game")["recipe"]["seed"].as_str().unwrap().to_owned();
    scratch.run(&format!("generate {LONG} {TINY} --out whole --seed {seed}")).exits(0);
    scratch.assert_same("game", "whole");
}

#[test]
fn an_interrupted_extension_is_finished_with_the_keys_that_a_game_added() {
    let scratch = Scratch::new();
    let add_keys = |folder| scratch.edit(folder, |pack| pack["extra"] = json!("ours"));
    for folder in ["game", "whole"] {
        scratch.run(&format!("generate {SMALL} {TINY} --seed 1 --out {folder}")).exits(0);
    }
    end(start(&scratch, &format!("extend game {LONG}"), 10), "INT").exits(1);
    for folder in ["game", "whole"] {
        add_keys(folder);
        scratch.run(&format!("extend {folder} {LONG}")).exits(0);
    }
    scratch.assert_same("game", "whole");
}

#[test]
fn an_interrupted_merge_is_finished_by_the_same_command() {
    let scratch = Scratch::new();
    let generate = format!("generate {LONG} {TINY} --seed 1");
    end(start(&scratch, &format!("{generate} --shard 1/1 --out part"), 5), "INT").exits(1);
    end(start(&scratch, "merge part --out game", 10), "INT").exits(1);
    scratch.run("merge part --out game").exits(0);
    scratch.run(&format!("{generate} --out whole")).exits(0);
    scratch.assert_same("game", "whole");
}

#[test]
fn an_interrupted_hunt_has_its_best_level_saved() {
    let scratch = Scratch::new();
    let mut child = start(&scratch, "hunt --out game --size 4x4 --seconds 600", 0);
    wait_until(&mut child, || scratch.path("game/pack.json").exists());
    assert!(end(child, "INT").exits(0).stdout.contains("--attempts"));
    scratch.run("verify game").exits(0);
}

#[test]
fn a_second_signal_quits_at_once() {
    let scratch = Scratch::new();
    let request = "--size 4x4 --count 60 --par 4..8 --thumbnail-size 2048";
    let mut child = start(&scratch, &format!("generate {request} --out game --threads 1"), 0);
    // Drawing goes on after a first signal, and these thumbnails take many seconds.
    let staged = || fs::read_dir(scratch.path("game/.slidegen-staging")).map_or(0, Iterator::count);
    wait_until(&mut child, || staged() > 0);
    signal(&child, "INT");
    while !next_note(&mut child).contains("Ctrl-C again quits") {
        assert_eq!(child.try_wait().unwrap(), None, "the command ended too soon");
    }
    // Signals that follow the first too closely count as its echo.
    poll_until(|| {
        signal(&child, "INT");
        child.try_wait().unwrap().is_some()
    });
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert!(!scratch.path("game/pack.json").exists());
}
