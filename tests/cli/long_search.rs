//! What a search that takes long says, and the memory that it takes.

use std::process::Command;

use crate::running::{next_note, poll_until};
use crate::samples::vast;
use crate::scratch::{Run, Scratch};

#[test]
fn without_a_terminal_a_long_search_prints_how_far_it_is() {
    let scratch = Scratch::with("vast.json", vast());
    for name in ["solve", "grade", "verify"] {
        let mut command = scratch.command(&format!("{name} vast.json --algorithm bfs --threads 1"));
        let mut child = command.env("SLIDEGEN_PROGRESS_SECONDS", "0.01").spawn().unwrap();
        let line = next_note(&mut child);
        child.kill().unwrap();
        child.wait().unwrap();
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
    // The figure goes when the process ends.
    poll_until(|| peak_kib().inspect(|kib| peak = kib * 1024).is_none());
    assert_eq!(child.wait().unwrap().code(), Some(3));
    assert!((20_000_000..=44_000_000).contains(&peak), "{peak}");
}

#[test]
fn under_ulimit_a_search_meets_its_memory_limit_and_does_not_abort() {
    let scratch = Scratch::with("vast.json", vast());
    for (limit, flags) in
        [("-v 90000", "--threads 4"), ("-d 50000", "--threads 1 --max-memory 8GB")]
    {
        let script =
            format!("ulimit {limit}; exec \"$0\" solve \"$1\" --algorithm bfs --json {flags}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_slidegen")]).arg(scratch.path("vast.json"));
        let run = Run::from(shell.output().unwrap()).exits(3);
        assert_eq!(run.column("limit"), ["memory"], "{limit}");
    }
}
