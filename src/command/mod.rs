//! The command line: one module a subcommand, and one for each thing that they share.

mod cache;
mod completions;
mod console;
mod edit;
mod export;
mod extend;
mod generate;
mod grade;
mod hunt;
mod input;
mod interrupt;
mod look;
mod memory;
mod merge;
mod out;
mod play;
mod progress;
mod recipe;
mod render;
mod request;
mod schema;
mod search;
mod settings;
mod show;
mod solve;
mod summary;
mod threads;
mod usage;
mod verify;

use std::process::ExitCode;
use std::sync::LazyLock;

use clap::{CommandFactory, Parser, Subcommand};

use slidegen::recipe::RecipeError;
use slidegen::{Error, Status};

const AFTER_HELP: &str = "\
Examples:
  slidegen generate --out my-pack
  slidegen generate --out jams --preset rush    # or klotski, tiles, sudoku
  slidegen play my-pack
  slidegen solve my-pack --level 3
  slidegen edit my-pack --replace 3
  slidegen verify my-pack
  slidegen help generate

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
    Generate(generate::Generate),
    Extend(extend::Extend),
    Edit(edit::Edit),
    Merge(merge::Merge),
    Hunt(hunt::Hunt),
    Recipe(recipe::Recipe),
    Play(play::Play),
    Solve(solve::Solve),
    Grade(grade::Grade),
    Verify(verify::Verify),
    Show(show::Show),
    Render(render::Render),
    Export(export::Export),
    Schema(schema::Schema),
    Completions(completions::Completions),
}

/// Runs the subcommand that the process's arguments name.
pub fn run() -> ExitCode {
    cache::install();
    let arguments = Arguments::try_parse().unwrap_or_else(|error| {
        let name = std::env::args_os().nth(1).unwrap_or_default();
        usage::advised(error, &name.to_string_lossy()).exit()
    });
    let ended = match arguments.command {
        Command::Generate(command) => command.run(),
        Command::Extend(command) => command.run(),
        Command::Edit(command) => command.run(),
        Command::Merge(command) => command.run(),
        Command::Hunt(command) => command.run(),
        Command::Recipe(command) => command.run(),
        Command::Play(command) => command.run(),
        Command::Solve(command) => command.run(),
        Command::Grade(command) => command.run(),
        Command::Verify(command) => command.run(),
        Command::Show(command) => command.run(),
        Command::Render(command) => command.run(),
        Command::Export(command) => command.run(),
        Command::Schema(command) => command.run(),
        Command::Completions(command) => command.run(Arguments::command()),
    };
    ExitCode::from(match ended {
        Ok(Status::Done) => 0,
        Ok(Status::Limit) => 3,
        Ok(_) => 1,
        Err(error) if error.is::<console::ClosedPipe>() => 0,
        Err(error) => {
            console::note(format_args!(
                "error: {}",
                Vec::from_iter(error.chain().map(in_flags)).join(": ")
            ));
            2
        }
    })
}

/// The text of an `error`. The library's own errors know their options, which become flags.
fn in_flags(error: &(dyn std::error::Error + 'static)) -> String {
    let of_recipe = error.downcast_ref::<RecipeError>().cloned().map(Error::from);
    error.downcast_ref().or(of_recipe.as_ref()).map_or(error.to_string(), |it| it.spelled(flag))
}

/// The flag for the library's option of this `name`, if a subcommand has one.
fn flag(name: &str) -> Option<String> {
    static COMMAND: LazyLock<clap::Command> = LazyLock::new(Arguments::command);
    let long = name.replace('_', "-");
    let mut flags = COMMAND.get_subcommands().flat_map(clap::Command::get_arguments);
    flags.any(|it| it.get_long() == Some(&long)).then(|| format!("--{long}"))
}
