//! Times making the ice packs of `docs/performance.md`, and solving published games on one thread.
//!
//! ```text
//! cargo bench --bench ice            # the packs
//! cargo bench --bench ice -- tilt    # those whose name has this word
//! SLIDEGEN_DATA=path/to/data SLIDEGEN_PEER='some command' cargo bench --bench ice -- games
//! ```
//!
//! A peer is given a line for each game, with its name, and must print a line for each with the
//! moves and the seconds that it took. Its start-up is thus not counted.

#[path = "shared/seeds.rs"]
mod seeds;

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use slidegen::recipe::{Recipe, Settings};
use slidegen::{Control, Level, Options};

use seeds::seeds;

/// Each request's keys, and the seconds that it may take.
const PACKS: [(&str, u32); 5] = [
    ("preset = 'ice'; count = 300; curve = '3..20'", 10),
    ("preset = 'tilt'; count = 100; curve = '5..35'", 10),
    ("preset = 'robots'; count = 50; par = '8..14'", 30),
    ("preset = 'lockout'; count = 100; curve = '3..13'", 5),
    (
        "preset = 'maze'; count = 300; size = 16; curve = '5..40'; portals = '1..2'; coins = '1..3'",
        10,
    ),
];

fn main() -> Result<()> {
    let word = std::env::args().skip(1).find(|it| !it.starts_with('-')).unwrap_or_default();
    println!(
        "{} threads; one figure for each of the seeds {:?}",
        rayon::current_num_threads(),
        seeds()
    );
    for (keys, target) in PACKS.into_iter().filter(|it| it.0.contains(&word)) {
        let figures =
            seeds().into_iter().map(|seed| Ok(format!("{:.2} s", seconds_to_make(keys, &seed)?)));
        println!(
            "{keys:50} target {target:2} s   {}",
            figures.collect::<Result<Vec<_>>>()?.join(",  ")
        );
    }
    if let Some(folder) = std::env::var_os("SLIDEGEN_DATA").filter(|_| "games".contains(&word)) {
        let file = std::fs::read(std::path::Path::new(&folder).join("ice_ricochet.json"))?;
        let games = slidegen::read(&file)?.pack.levels;
        let [random @ .., long, longest] = &games[..] else {
            anyhow::bail!("there are too few games")
        };
        compare("the random games (target 10 times)", random, true)?;
        compare("the game of 24 moves (target 5 times)", std::slice::from_ref(long), true)?;
        // It has no name that a peer would know.
        compare("the game of 26 moves (target 20 s, 2 GB)", std::slice::from_ref(longest), false)?;
    }
    Ok(())
}

fn seconds_to_make(keys: &str, seed: &str) -> Result<f64> {
    let (settings, began) = (Settings::from_toml(&keys.replace("; ", "\n"))?, Instant::now());
    let made = slidegen::generate(&Recipe::new(&settings, seed)?, None, &Control::default())?;
    ensure!(made.shortfalls.is_empty(), "{}", made.shortfalls[0]);
    Ok(began.elapsed().as_secs_f64())
}

fn compare(name: &str, games: &[Level], with_peer: bool) -> Result<()> {
    let (began, mut memory) = (Instant::now(), 0);
    for game in games {
        let board = game.puzzle.board().expect("an ice level has a board");
        let outcome = slidegen_solver::solve(board, &Options::default(), &mut |reached| {
            memory = reached.memory.max(memory);
            true
        });
        ensure!(
            outcome.solved().map(|it| it.len() as u32) == game.par,
            "{}: the pars differ",
            game.id
        );
    }
    let seconds = began.elapsed().as_secs_f64();
    print!("{name:42} {seconds:7.3} s {:5} MB", memory / 1_000_000);
    if let Some(peer) = std::env::var("SLIDEGEN_PEER").ok().filter(|_| with_peer) {
        let theirs = seconds_of(&peer, games)?;
        print!("   the peer {theirs:.2} s, {:.1} times as long", theirs / seconds);
    }
    println!();
    Ok(())
}

fn seconds_of(peer: &str, games: &[Level]) -> Result<f64> {
    let mut child = Command::new("sh")
        .args(["-c", peer])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let names = Vec::from_iter(games.iter().filter_map(|game| game.name.as_deref()));
    writeln!(child.stdin.take().context("the peer has no input")?, "{}", names.join("\n"))?;
    let said = String::from_utf8(child.wait_with_output()?.stdout)?;
    ensure!(said.lines().count() == games.len(), "the peer did not answer for each game");
    let seconds = |(line, game): (&str, &Level)| {
        let (moves, seconds) =
            line.split_once(' ').context("the peer's line is not two numbers")?;
        ensure!(Some(moves.parse()?) == game.par, "{}: the peer's par differs", game.id);
        Ok(seconds.parse::<f64>()?)
    };
    said.lines().zip(games).map(seconds).sum()
}
