//! All that the command prints: results on standard output, the rest on standard error.
//!
//! Text from users' files ends up in both, so every line is made printable on its way out.

use std::collections::HashSet;
use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::sync::LazyLock;

use anyhow::{Context, Result};
use clap::CommandFactory;
use slidegen::printable;

use super::{Arguments, progress};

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
    let _ = write_line(io::stderr(), in_flags(&text.to_string()));
}

pub fn warn(text: impl Display) {
    note(format_args!("warning: {text}"));
}

fn write_line(mut to: impl Write, text: impl Display) -> io::Result<()> {
    progress::suspend(|| to.write_all(printable(&format!("{text}\n")).as_bytes()))
}

/// The library's `text`, with a flag for each option that it names in backticks.
pub fn in_flags(text: &str) -> String {
    static FLAGS: LazyLock<HashSet<String>> = LazyLock::new(|| {
        let command = Arguments::command();
        let flags = command.get_subcommands().flat_map(clap::Command::get_arguments);
        flags.filter_map(|flag| Some(flag.get_long()?.to_owned())).collect()
    });
    let (mut done, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once('`') {
        let flag = after.split_once('`').map(|(option, after)| (option.replace('_', "-"), after));
        (done, rest) = match flag.filter(|it| FLAGS.contains(it.0.split(' ').next().unwrap_or("")))
        {
            Some((flag, after)) => (format!("{done}{before}--{flag}"), after),
            None => (format!("{done}{before}`"), after),
        };
    }
    done + rest
}
