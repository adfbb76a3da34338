//! All that the command prints: results on standard output, the rest on standard error.
//!
//! Text from users' files ends up in both, so every line is made printable on its way out.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle, WeakProgressBar};
use slidegen_levels::words::printable;

/// Whoever was reading the results has had enough, as `head` does. This ends a command quietly.
#[derive(Debug, thiserror::Error)]
#[error("standard output is closed")]
pub struct ClosedPipe;

/// Prints a result, and a line break.
pub fn print(text: impl Display) -> Result<()> {
    match write_line(io::stdout(), text) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Err(ClosedPipe.into()),
        written => written.context("cannot write to standard output"),
    }
}

/// Lets a command carry on past a closed pipe, where its files or its exit code are its answer.
pub fn heard_or_not(printed: Result<()>) -> Result<()> {
    printed.or_else(|error| if error.is::<ClosedPipe>() { Ok(()) } else { Err(error) })
}

/// Prints a message that is not a result.
pub fn note(text: impl Display) {
    // There is nowhere left to report a failure to.
    let write = || _ = write_line(io::stderr(), text);
    match shown_bar() {
        Some(bar) => bar.suspend(write),
        None => write(),
    }
}

pub fn warn(text: impl Display) {
    note(format_args!("warning: {text}"));
}

fn write_line(mut to: impl Write, text: impl Display) -> io::Result<()> {
    to.write_all(printable(&format!("{text}\n")).as_bytes())
}

/// `1 level`, `2 levels`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The bar on the terminal, which a message from any thread must step around.
static SHOWN: Mutex<Option<WeakProgressBar>> = Mutex::new(None);

fn shown_bar() -> Option<ProgressBar> {
    SHOWN.lock().ok()?.as_ref()?.upgrade()
}

/// A bar on standard error if that is a terminal and shows no other, until it is dropped.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn new(verb: &'static str, total: usize) -> Self {
        if !io::stderr().is_terminal() || shown_bar().is_some() {
            return Self(ProgressBar::hidden());
        }
        let template = match total {
            1 => "{msg} {spinner} {elapsed}",
            _ => "{msg} [{bar:30}] {pos}/{len} {elapsed}",
        };
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let bar = ProgressBar::new(total as u64).with_style(style.progress_chars("=> "));
        bar.set_message(verb);
        bar.enable_steady_tick(Duration::from_millis(100));
        if let Ok(mut shown) = SHOWN.lock() {
            *shown = Some(bar.downgrade());
        }
        Self(bar)
    }

    pub fn set_total(&self, total: usize) {
        self.0.set_length(total as u64);
    }

    /// Counts one more as done. Any thread may call it.
    pub fn advance(&self) {
        self.0.inc(1);
    }

    /// Prints a result without tearing the bar.
    pub fn print(&self, text: impl Display) -> Result<()> {
        self.0.suspend(|| print(text))
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
