//! A command that is still running: waiting for it, listening to it and signalling it.

use std::io::Read;
use std::process::{Child, Command};
use std::thread;
use std::time::Duration;

/// Waits for something that only a file or `/proc` shows, and so has to be looked for.
pub fn poll_until(mut holds: impl FnMut() -> bool) {
    while !holds() {
        thread::sleep(Duration::from_millis(2));
    }
}

/// Waits for the next line on standard error, and reads no further.
pub fn next_note(child: &mut Child) -> String {
    let (stderr, mut line, mut byte) = (child.stderr.as_mut().unwrap(), Vec::new(), [0]);
    while stderr.read(&mut byte).unwrap() == 1 && byte != *b"\n" {
        line.extend(byte);
    }
    String::from_utf8(line).unwrap()
}

pub fn signal(child: &Child, name: &str) {
    let kill = format!("kill -s {name} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}
