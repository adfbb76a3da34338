//! What a search that takes long says, and the memory that it takes.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::Duration;

use crate::samples::vast;
use crate::scratch::{Run, Scratch};

fn signal(child: &Child, name: &str) {
    let kill = format!("kill -{name} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

#[test]
fn without_a_terminal_a_long_search_prints_how_far_it_is() {
    let scratch = Scratch::with("vast.json", vast());
    let start = |command| {
        let arguments = format!("{command} vast.json --algorithm bfs --threads 1");
        scratch.command(&arguments).spawn().unwrap()
    };
    let children = ["solve", "grade", "verify"].map(start);
    // Paused, the searches grow old without taking cores or memory.
    sleep(Duration::from_millis(500));
    children.iter().for_each(|child| signal(child, "STOP"));
    sleep(Duration::from_secs(10));
    children.iter().for_each(|child| signal(child, "CONT"));
    let lines = children.map(|mut child| {
        let mut line = String::new();
        BufReader::new(child.stderr.take().unwrap()).read_line(&mut line).unwrap();
        child.kill().unwrap();
        child.wait().unwrap();
        line
    });
    for line in lines {
        assert!(line.starts_with("level 1 \"Vast\": depth "), "{line}");
        assert!(line.contains(" positions, ") && line.contains("B after "), "{line}");
    }
}

#[test]
fn the_whole_process_keeps_to_the_memory_limit_and_a_tenth() {
    let scratch = Scratch::with("vast.json", vast());
    let flags = "--algorithm bfs --threads 2 --max-memory 40MB";
    let mut child = scratch.command(&format!("solve vast.json {flags}")).spawn().unwrap();
    let status = format!("/proc/{}/status", child.id());
    let peak_kib = || -> Option<u64> {
        let status = std::fs::read_to_string(&status).ok()?;
        status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
    };
    let mut peak = 0;
    while let Some(kib) = peak_kib() {
        peak = kib * 1024;
        sleep(Duration::from_millis(2));
    }
    assert_eq!(child.wait().unwrap().code(), Some(3));
    assert!(peak <= 44_000_000, "{peak}");
}

#[test]
fn under_ulimit_a_search_meets_its_memory_limit_and_does_not_abort() {
    let scratch = Scratch::with("vast.json", vast());
    for (limit, flags) in
        [("-v 160000", "--threads 4"), ("-d 100000", "--threads 1 --max-memory 8GB")]
    {
        let script =
            format!("ulimit {limit}; exec \"$0\" solve \"$1\" --algorithm bfs --json {flags}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_slidegen")]).arg(scratch.path("vast.json"));
        let run = Run::from(shell.output().unwrap()).exits(3);
        assert_eq!(run.column("limit"), ["memory"], "{limit}");
    }
}
