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

/// About how many levels of each pack the baseline tries, and the positions that it may find in
/// each.
const SAMPLE: usize = 20;
const MOST_POSITIONS: usize = 100_000;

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
        against_baseline(&levels)?;
    }
    Ok(())
}

/// The two take turns on each level, so that a drifting machine slows both alike.
fn against_baseline(levels: &[Level]) -> Result<()> {
    let (mut finished, mut plain, mut fast, mut fast_on_all) = (0, 0.0, 0.0, 0.0);
    let sample = levels.iter().step_by(levels.len().div_ceil(SAMPLE));
    for level in sample.clone() {
        let began = Instant::now();
        let solution = slidegen::solve(&level.puzzle, &Options::default()).solved();
        let ours = began.elapsed().as_secs_f64();
        fast_on_all += ours;
        let began = Instant::now();
        if let Some(par) = level.puzzle.doors().and_then(|it| baseline::par(it, MOST_POSITIONS)) {
            ensure!(solution.map(|it| it.length()) == Some(par), "{}: the pars differ", level.id);
            (finished, plain, fast) =
                (finished + 1, plain + began.elapsed().as_secs_f64(), fast + ours);
        }
    }
    let tried = sample.count();
    print!(
        "  solver {:.2} ms a level; the baseline finishes {finished} of {tried}",
        1e3 * fast_on_all / tried as f64
    );
    println!(
        "{}",
        if finished > 0 {
            format!(", and takes {:.0} times as long on those (target 20)", plain / fast)
        } else {
            String::new()
        }
    );
    Ok(())
}
