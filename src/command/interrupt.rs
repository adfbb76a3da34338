//! Ctrl-C and SIGTERM: the first asks a run to stop and keep what it has, and the second quits.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::console;

/// `timeout` signals both its child and its process group. Two signals this close are one request.
const ECHO: Duration = Duration::from_millis(100);
/// What a shell reports for a process that Ctrl-C has killed.
const QUIT: i32 = 130;

static REQUESTED: OnceLock<Instant> = OnceLock::new();

/// Whether the user has asked to stop.
pub fn is_requested() -> bool {
    REQUESTED.get().is_some()
}

/// Starts to listen. Call it once.
pub fn listen() -> Result<()> {
    let on_signal = || match REQUESTED.get() {
        None => {
            REQUESTED.get_or_init(Instant::now);
            console::note("Stopping, and saving what is finished. Ctrl-C again quits at once.");
        }
        Some(first) if first.elapsed() > ECHO => std::process::exit(QUIT),
        Some(_) => {}
    };
    respecting_nohup(|| ctrlc::set_handler(on_signal)).context("cannot listen for Ctrl-C")
}

/// ctrlc takes SIGHUP along with SIGTERM, even where `nohup` has asked that it be ignored.
#[cfg(unix)]
#[expect(unsafe_code, reason = "there is no safe way to ignore a signal")]
fn respecting_nohup<T>(install: impl FnOnce() -> T) -> T {
    // SAFETY: ignoring a signal runs no code of ours, and so can break no invariant.
    let ignore = || unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    let was_ignored = ignore() == libc::SIG_IGN;
    let installed = install();
    if was_ignored {
        ignore();
    }
    installed
}

#[cfg(not(unix))]
fn respecting_nohup<T>(install: impl FnOnce() -> T) -> T {
    install()
}
