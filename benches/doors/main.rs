//! Times making the door packs of `docs/performance.md`, and solving their levels beside a plain
//! [baseline] in the same run. It also prints how hand-made the default pack of `jam` [looks].
//!
//! ```text
//! cargo bench --bench doors                  # all of them
//! cargo bench --bench doors -- small         # those whose name has this word
//! cargo bench --bench doors -- solve FILE    # prove the levels of a file, and solve them quickly
//! ```

mod baseline;
mod drawn;
mod lengths;
mod looks;

#[path = "../shared/seeds.rs"]
mod seeds;

use std::time::Instant;

use anyhow::{Result, ensure};
use slidegen::board::Board;
use slidegen::recipe::{Recipe, Settings};
use slidegen::{Control, Level, Options};

use seeds::seeds;

const JAM: &str = "preset = 'jam'";

/// Each request's name, its keys, and the seconds that it may take.
const PACKS: [(&str, &str, f64); 7] = [
    (
        "the campaign of examples/jam.toml, 300 levels",
        include_str!("../../examples/jam.toml"),
        60.0,
    ),
    ("jam, 200 levels, detours 0..12", JAM, 15.0),
    (
        "jam, 100 levels, detours 15..30, solvable",
        "preset = 'jam'; count = 100; detours = '15..30'; proof = 'solvable'",
        60.0,
    ),
    ("6x6, 300 levels, detours 0..15", "preset = 'doors'; count = 300; detours = '0..15'", 5.0),
    (
        "7x9, 100 levels, detours 3..10",
        "preset = 'doors'; size = '7x9'; count = 100; detours = '3..10'",
        20.0,
    ),
    (
        "8x10, 20 levels, detours 5..10, 20 pieces or more",
        "preset = 'doors'; size = '8x10'; count = 20; detours = '5..10'; require = { pieces = '20..' }",
        20.0,
    ),
    (
        "parking 8x8, 100 levels, detours 2..10",
        "preset = 'parking'; count = 100; detours = '2..10'",
        20.0,
    ),
];

/// The baseline's positions multiply with each piece, so that it finishes few levels of those packs,
/// or none. These smaller ones give it more.
const SMALL_SIZES: [&str; 2] = ["4x4", "5x5"];

/// The baseline tries so many levels of a pack, those with the fewest pieces, and may find so many
/// positions in each.
const SAMPLE: usize = 10;
const MOST_POSITIONS: usize = 300_000;

fn main() -> Result<()> {
    let mut arguments = std::env::args().skip(1).filter(|it| !it.starts_with('-'));
    let word = arguments.next().unwrap_or_default();
    if word == "solve" {
        return arguments.try_for_each(|path| drawn::solve_all(&path));
    }
    println!(
        "{} threads; one figure for each of the seeds {:?}",
        rayon::current_num_threads(),
        seeds()
    );
    for (name, keys, target) in PACKS.into_iter().filter(|it| it.0.contains(&word)) {
        let (mut figures, mut packs) = (Vec::new(), Vec::new());
        for seed in &seeds() {
            let began = Instant::now();
            packs.push(pack(keys, seed)?);
            figures.push(format!("{:.2} s", began.elapsed().as_secs_f64()));
        }
        println!("{name:50} target {target:2} s   {}", figures.join(",  "));
        if keys == JAM {
            print_looks(&packs);
        }
        lengths::print_shortenings(&packs[0]);
        against_baseline(packs.swap_remove(0))?;
    }
    for size in SMALL_SIZES.into_iter().filter(|_| "small".contains(&word)) {
        println!("small: {size}, 20 levels, detours 0..8");
        let keys = format!("preset = 'doors'; size = '{size}'; count = 20; detours = '0..8'");
        against_baseline(pack(&keys, &seeds()[0])?)?;
    }
    Ok(())
}

fn print_looks(packs: &[Vec<Level>]) {
    let tables = Vec::from_iter(packs.iter().map(|levels| looks::table(levels)));
    for (index, row) in tables[0].iter().enumerate() {
        let figure = |table: &Vec<looks::Row>| {
            format!(
                "{:.0}{}",
                table[index].value,
                if table[index].holds() { "" } else { " MISSED" }
            )
        };
        let target = format!("{} to {}", row.target.start(), row.target.end());
        let figures = Vec::from_iter(tables.iter().map(figure)).join(",  ");
        println!("  {:48} target {target:10} {figures}", row.name);
    }
}

fn pack(keys: &str, seed: &str) -> Result<Vec<Level>> {
    let recipe =
        Recipe::new(&Settings::from_toml(&keys.replace("; ", "\n"))?, seed)?.with_seed(seed);
    let made = slidegen::generate(&recipe, None, &Control::default())?;
    ensure!(made.shortfalls.is_empty(), "{}", made.shortfalls[0]);
    Ok(made.pack.levels)
}

/// The solver goes first, since it would else pay for the memory that the baseline has freed.
fn against_baseline(mut levels: Vec<Level>) -> Result<()> {
    levels.retain(|level| level.par.is_some());
    // The baseline knows only the mechanics of format 1, so the levels that have others go last.
    let has_others = |board: &Board| board.mechanics().any(|it| !baseline::MECHANICS.contains(&it));
    levels.sort_by_key(|level| level.puzzle.board().map(|it| (has_others(it), it.pieces.len())));
    let timed = |level: &Level| {
        let began = Instant::now();
        let solution = slidegen::solve(&level.puzzle, &Options::default()).solved();
        (solution.map(|it| it.length()), began.elapsed().as_secs_f64())
    };
    let solved = Vec::from_iter(levels.iter().map(timed));
    let (mut finished, mut plain, mut fast) = (0, 0.0, 0.0);
    for (level, &(proven, seconds)) in levels.iter().zip(&solved).take(SAMPLE) {
        let began = Instant::now();
        if let Some(par) = level.puzzle.board().and_then(|it| baseline::par(it, MOST_POSITIONS)) {
            ensure!(proven == Some(par), "{}: the pars differ", level.id);
            finished += 1;
            (plain, fast) = (plain + began.elapsed().as_secs_f64(), fast + seconds);
        }
    }
    let each = 1e3 * solved.iter().map(|it| it.1).sum::<f64>() / levels.len() as f64;
    let worst = 1e3 * solved.iter().map(|it| it.1).fold(0.0, f64::max);
    print!(
        "  solver {each:.2} ms a level, at worst {worst:.0} ms; the baseline finishes {finished} of {SAMPLE}"
    );
    if finished > 0 {
        print!(", and takes {:.0} times as long on those (target 20)", plain / fast);
    }
    println!();
    Ok(())
}
