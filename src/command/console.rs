//! All that the command prints: results on standard output, the rest on standard error.
//!
//! Text from users' files ends up in both, so every line is made printable on its way out.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use slidegen::printable;

static BAR: Mutex<Option<ProgressBar>> = Mutex::new(None);

/// Whoever was reading the results has had enough, as `head` does. This ends a command quietly.
#[derive(Debug, thiserror::Error)]
#[error("standard output is closed")]
pub struct ClosedPipe;

/// Prints a result, and a line break.
pub fn print(text: impl Display) -> Result<()> {
    written(write_line(io::stdout(), text))
}

/// What a write to standard output comes to.
pub fn written(result: io::Result<()>) -> Result<()> {
    match result {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Err(ClosedPipe.into()),
        written => written.context("cannot write to standard output"),
    }
}

/// Lets a command carry on past a closed pipe, where its files or its exit code are its answer.
pub fn despite_closed_pipe(printed: Result<()>) -> Result<()> {
    printed.or_else(|error| if error.is::<ClosedPipe>() { Ok(()) } else { Err(error) })
}

/// Prints a message that is not a result.
pub fn note(text: impl Display) {
    // There is nowhere left to report a failure to.
    let _ = write_line(io::stderr(), text);
}

pub fn warn(text: impl Display) {
    note(format_args!("warning: {text}"));
}

fn write_line(mut to: impl Write, text: impl Display) -> io::Result<()> {
    let mut write = || to.write_all(printable(&format!("{text}\n")).as_bytes());
    let bar = bar().clone();
    match bar {
        Some(bar) => bar.suspend(write),
        None => write(),
    }
}

/// The progress bar that is on the terminal, if any. It steps aside while a line is printed.
pub fn bar() -> MutexGuard<'static, Option<ProgressBar>> {
    BAR.lock().unwrap_or_else(PoisonError::into_inner)
}
