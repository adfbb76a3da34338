//! `slidegen hunt`.

use std::time::{Duration, Instant};

use anyhow::Result;
use slidegen::folder::{self, Hunted};
use slidegen::recipe::{Key, Topic};
use slidegen::{Kind, Record, to_text};

use super::console::{self, despite_closed_pipe};
use super::out::Out;
use super::request::Sources;
use super::search::parse_seconds;
use super::settings::{Keys, TakesKeys};
use super::threads::Threads;
use super::{Status, interrupt, progress, summary};

const EXAMPLES: &str = "\
Each harder level is saved as it is found, so Ctrl-C loses nothing.

Examples:
  slidegen hunt --out hardest --preset klotski --seconds 10
  slidegen hunt --out hardest --size 5x5 --seed 42 --attempts 20000";

/// Look for the hardest block, door or ice level that a recipe allows
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("symmetry", |it| it.help("The pattern of the blockers")))]
#[command(mut_arg("size", |it| it.help("The board's width and height, each from 2 to 32")))]
#[command(mut_arg("preset", |it| it.hide_possible_values(true).help(
    "The built-in recipe that supplies what is left out: any but tiles and sudoku [default: ruby]"
)))]
pub struct Hunt {
    #[command(flatten)]
    out: Out,
    #[command(flatten)]
    length: Length,
    #[command(flatten)]
    sources: Sources,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    keys: Keys<Self>,
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
struct Length {
    /// How long to hunt
    #[arg(long, value_name = "S", value_parser = parse_seconds)]
    seconds: Option<Duration>,
    /// How many layouts to try, which gives the same level on any machine
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    attempts: Option<u64>,
}

impl TakesKeys for Hunt {
    fn takes(key: &Key) -> bool {
        let is_for_boards = key.kinds.iter().any(|it| !matches!(it, Kind::Tiles | Kind::Sudoku));
        is_for_boards && matches!(key.topic, Topic::Pack | Topic::Boards) && key.name != "count"
    }
}

impl Hunt {
    pub fn run(self) -> Result<Status> {
        let request = self.sources.request(self.keys.settings()?)?;
        let destination = self.out.destination()?;
        self.threads.start()?;
        interrupt::listen()?;

        let (Length { seconds, attempts }, began) = (self.length, Instant::now());
        let stop = || interrupt::is_requested() || seconds.is_some_and(|it| began.elapsed() >= it);
        let announce = |Record { pack, attempts, .. }: &Record| {
            let (par, time) = (pack.levels[0].par.unwrap_or(0), began.elapsed().as_secs_f64());
            let detours = pack.levels[0]
                .puzzle
                .board_of(Kind::Doors)
                .map(|board| format!("  detours {:>3}", board.detours(par)))
                .unwrap_or_default();
            // If this fails, so will the last line, which reports it.
            let _ = console::print(format_args!(
                "par {par:>3}{detours}  after {time:>6.1} s  and {attempts:>7} attempts"
            ));
        };
        let Hunted { record, shortfalls, seed, kept_par, .. } =
            progress::shown(|&(mut control)| {
                control.stop = Some(&stop);
                folder::hunt(&request, attempts, &destination, &control, announce)
            })?;

        let Some(Record { pack, attempts, .. }) = record else {
            summary::explain(&shortfalls);
            console::note("A longer hunt may find one too.");
            return Ok(Status::No);
        };
        let name = destination.path.display();
        let fate = match kept_par {
            Some(par) => format!("{name} keeps the level of par {par} that it already holds"),
            None => format!("Wrote {name}"),
        };
        despite_closed_pipe(console::print(format_args!(
            "\n{}\n{fate}. To find this level again, hunt with --seed {} --attempts {attempts}",
            to_text(&pack.levels[0]),
            for_a_shell(&seed),
        )))?;
        Ok(Status::Done)
    }
}

fn for_a_shell(word: &str) -> String {
    match !word.is_empty()
        && word.chars().all(|mark| mark.is_alphanumeric() || "-_.".contains(mark))
    {
        true => word.to_owned(),
        false => format!("'{}'", word.replace('\'', r"'\''")),
    }
}
