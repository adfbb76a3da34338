//! Times making the door packs of `docs/performance.md`, and solving their levels beside a plain
//! [baseline] in the same run.
//!
//! ```text
//! cargo bench --bench doors
//! ```

mod baseline;

use std::time::Instant;

use anyhow::{Result, ensure};
use slidegen::recipe::{Recipe, Settings};
use slidegen::{Control, Level, Options};

const SEEDS: [&str; 3] = ["1", "2", "3"];

/// Each request's name, its keys, and the seconds that it may take.
const PACKS: [(&str, &str, f64); 4] = [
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

/// The baseline's positions multiply with each piece, so it is given the levels of each pack that have
/// the fewest. It tries so many, and may find so many positions in each.
const SAMPLE: usize = 4;
const MOST_POSITIONS: usize = 3_000_000;

/// A pack of which the baseline can finish more.
const SMALL: &str = "preset = 'doors'\nsize = '5x5'\ncount = 20\ndetours = '0..8'";

fn main() -> Result<()> {
    println!(
        "{} threads; one figure for each of the seeds {SEEDS:?}",
        rayon::current_num_threads()
    );
    for (name, keys, target) in PACKS {
        let settings = Settings::from_toml(&keys.replace("; ", "\n"))?;
        let (mut figures, mut levels) = (Vec::new(), Vec::new());
        for seed in SEEDS {
            let (recipe, began) = (Recipe::new(&settings, seed)?, Instant::now());
            let made = slidegen::generate(&recipe, None, &Control::default())?;
            figures.push(format!("{:.2} s", began.elapsed().as_secs_f64()));
            ensure!(made.shortfalls.is_empty(), "{}", made.shortfalls[0]);
            levels = made.pack.levels;
        }
        println!("{name:50} target {target:2} s   {}", figures.join(",  "));
        against_baseline(levels, SAMPLE)?;
    }
    println!("5x5, 20 levels, detours 0..8");
    let small = Recipe::new(&Settings::from_toml(SMALL)?, SEEDS[0])?;
    against_baseline(slidegen::generate(&small, None, &Control::default())?.pack.levels, 20)?;
    Ok(())
}

/// The two take turns on each level, so that a drifting machine slows both alike.
fn against_baseline(mut levels: Vec<Level>, sample: usize) -> Result<()> {
    levels.sort_by_key(|level| level.puzzle.doors().map(|board| board.pieces.len()));
    let (mut finished, mut plain, mut fast, mut fast_on_all) = (0, 0.0, 0.0, 0.0);
    for (index, level) in levels.iter().enumerate() {
        let began = Instant::now();
        let solution = slidegen::solve(&level.puzzle, &Options::default()).solved();
        let ours = began.elapsed().as_secs_f64();
        fast_on_all += ours;
        let (board, began) = (level.puzzle.doors().filter(|_| index < sample), Instant::now());
        if let Some(par) = board.and_then(|board| baseline::par(board, MOST_POSITIONS)) {
            ensure!(solution.map(|it| it.length()) == Some(par), "{}: the pars differ", level.id);
            (finished, plain, fast) =
                (finished + 1, plain + began.elapsed().as_secs_f64(), fast + ours);
        }
    }
    let each = 1e3 * fast_on_all / levels.len() as f64;
    print!("  solver {each:.2} ms a level; the baseline finishes {finished} of {sample}");
    if finished > 0 {
        print!(", and takes {:.0} times as long on those (target 20)", plain / fast);
    }
    println!();
    Ok(())
}
