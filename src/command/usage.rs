//! Advice for an argument that the command line has no place for.

use clap::builder::StyledStr;
use clap::error::{ContextKind, ContextValue, ErrorKind};

/// `error`, with a tip that suits the subcommand `name` in place of clap's general one.
pub fn advised(mut error: clap::Error, name: &str) -> clap::Error {
    let stray = match error.get(ContextKind::InvalidArg) {
        Some(ContextValue::String(stray)) if error.kind() == ErrorKind::UnknownArgument => stray,
        _ => return error,
    };
    // clap's own is to put `--` before a flag, which would only make it an INPUT.
    let tips = Vec::from_iter(tip(name, stray).map(StyledStr::from));
    if tips.is_empty() {
        error.remove(ContextKind::Suggested);
    } else {
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(tips));
    }
    error
}

fn tip(name: &str, stray: &str) -> Option<&'static str> {
    match name {
        "generate" | "extend" | "edit" if stray == "--difficulty" => {
            Some("give the difficulty with --grade, --par or --curve")
        }
        _ if stray.starts_with('-') => None,
        _ if ["true", "false"].contains(&stray) => {
            Some("join a switch and its value with =, as in --dead-ends=false")
        }
        "generate" | "hunt" => {
            Some("name the pack's folder with --out, and a preset with --preset")
        }
        "solve" | "grade" | "verify" | "show" | "render" | "export" | "play" => Some(
            "it takes one INPUT; put quotes around a board that has spaces, or pipe files to -",
        ),
        _ => None,
    }
}
