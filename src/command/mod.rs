//! The command line: one module a subcommand, and one for each thing that they share.

mod answer;
mod console;
#[cfg_attr(not(test), expect(dead_code, reason = "no subcommand writes a pack"))]
mod folder;
mod grade;
mod input;
mod memory;
mod pictures;
mod render;
mod search;
mod show;
mod solve;
mod status;
mod threads;
mod verify;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use status::Status;

const AFTER_HELP: &str = "\
Examples:
  slidegen solve my-pack --level 3
  slidegen verify my-pack
  slidegen help solve

Exit codes:
  0  done
  1  the answer is no: unsolvable, failed verification, fewer levels than asked
  2  bad flags or input, or a file could not be read or written
  3  a search limit was reached";

#[derive(Parser)]
#[command(version, about, after_help = AFTER_HELP, max_term_width = 100)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Solve),
    Grade(grade::Grade),
    Verify(verify::Verify),
    Show(show::Show),
    Render(render::Render),
}

/// Runs the subcommand that the process's arguments name.
pub fn run() -> ExitCode {
    let ended = match Arguments::parse().command {
        Command::Solve(command) => command.run(),
        Command::Grade(command) => command.run(),
        Command::Verify(command) => command.run(),
        Command::Show(command) => command.run(),
        Command::Render(command) => command.run(),
    };
    let status = match ended {
        Ok(status) => status,
        Err(error) if error.is::<console::ClosedPipe>() => Status::Done,
        Err(error) => {
            console::note(format_args!("error: {error:#}"));
            Status::Error
        }
    };
    status.into()
}
