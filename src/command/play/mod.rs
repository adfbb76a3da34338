//! `slidegen play`.

mod connections;
mod http;
mod requests;
mod server;

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use slidegen::Pack;
use slidegen::page::{self, Bench};

use self::server::Site;
use super::input::{self, Input};
use super::threads::Threads;
use super::{Status, console, look, progress};

/// A browser keeps progress apart for each port, so it is the same one every time.
const PORT: u16 = 7533;

const EXAMPLES: &str = "\
It serves only this machine, until Ctrl-C. To share a pack, use `export --to html`.

Examples:
  slidegen play
  slidegen play my-pack
  slidegen play my-pack --edit
  slidegen play my-pack --edit --plays plays.csv
  slidegen play 'Raa/b#./..*' --port 8000 --no-open";

/// Play, arrange and make levels in the browser
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("input", |it| it.required(false).help(
    "A pack's folder, a file of levels, Tiled maps, - for standard input, or a one-line board \
     [default: the starter packs]"
)))]
// An optional set of arguments counts as given if its group is, which starts out empty.
#[command(mut_group("Input", |it| it.arg("input")))]
#[command(mut_arg("from", |it| it.requires("input")))]
#[command(mut_arg("red_car", |it| it.requires("input")))]
#[command(mut_arg("tile_target", |it| it.requires("input")))]
#[command(mut_arg("blank_first", |it| it.requires("input")))]
#[command(mut_arg("legend", |it| it.requires("input")))]
#[command(mut_arg("allow_files", |it| it.requires("input")))]
pub struct Play {
    #[command(flatten)]
    input: Option<Input>,
    /// Curate the pack in the folder INPUT: replace, remove, reorder, rename and insert levels
    #[arg(long, requires = "input")]
    #[arg(conflicts_with_all = ["from", "red_car", "tile_target", "blank_first", "legend"])]
    edit: bool,
    /// Show on the bench what players did, from a CSV file as `grade --plays` takes it
    #[arg(long, value_name = "FILE", requires = "edit")]
    plays: Option<PathBuf>,
    /// The art of the boards: gems, wood, cars, ink, or a skin's folder [default: the pack's own]
    #[arg(long, value_name = "NAME|DIR")]
    skin: Option<PathBuf>,
    /// The port to serve on, or 0 for any free one [default: 7533, or the next that is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the address, and open no browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    threads: Threads,
}

impl Play {
    pub fn run(self) -> Result<Status> {
        self.threads.start()?;
        let site = match self.input.as_ref().filter(|_| self.edit) {
            Some(folder) => {
                let skin = self.skin.as_deref().map(slidegen::pictures::skin).transpose()?;
                let plays = self.plays.as_deref().map(input::table).transpose()?;
                Site::Bench(progress::shown(|it| {
                    Bench::open(&folder.input, skin, plays.as_ref(), it)
                })?)
            }
            None => self.player()?,
        };

        let mut ports = self.port.map_or(PORT..=PORT + 20, |port| port..=port).peekable();
        let listener = loop {
            let port = ports.next().expect("the last port ends the loop");
            match TcpListener::bind((Ipv4Addr::LOCALHOST, port)) {
                Err(error) if error.kind() == ErrorKind::AddrInUse && ports.peek().is_some() => {}
                started => {
                    break started.with_context(|| {
                        format!("cannot serve on port {port}; choose another --port")
                    })?;
                }
            }
        };
        let port = listener.local_addr()?.port();
        if self.port.is_none() && port != PORT {
            console::note(format_args!(
                "Port {PORT} is taken. The browser keeps progress apart for each port."
            ));
        }
        let address = format!("http://127.0.0.1:{port}/");
        console::despite_closed_pipe(console::print(&address))?;
        console::note(match site {
            Site::Player(..) => "Serving the page until Ctrl-C.",
            Site::Bench(_) => "Serving the bench until Ctrl-C. Each edit is saved at once.",
        });
        if !self.no_open && open::that_detached(&address).is_err() {
            console::note("No browser could be opened; open the address in one.");
        }
        connections::serve(&listener, |request| server::answer(request, &site, port))
    }

    fn player(&self) -> Result<Site> {
        let (mut packs, mut file) = (Pack::starters(), None);
        if let Some(input) = &self.input {
            let source = input.source()?;
            (packs, file) = (vec![source.pack(&progress::control())?], source.path);
            ensure!(!packs[0].levels.is_empty(), "{} has no levels to play", source.name);
        }
        let skin = look::page_skin(self.skin.as_deref(), &packs[0], file.as_deref())?;
        Ok(Site::Player(page::served(packs, skin.as_ref()).leak(), skin))
    }
}
