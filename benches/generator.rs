//! Times the generator on the requests in `docs/performance.md`, with every quality rule on.
//!
//! ```text
//! cargo bench --bench generator            # all of them, with each seed of SEEDS
//! cargo bench --bench generator -- rush    # those whose name has this word
//! ```

#[path = "shared/seeds.rs"]
mod seeds;

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Instant;

use anyhow::{Result, ensure};
use rayon::prelude::*;
use slidegen::recipe::{Recipe, Settings};
use slidegen::{Control, Generated, Limits};
use slidegen_generator::{Hunt, measure};
use slidegen_solver::NEVER_STOP;
use slidegen_solver::blocks::Roaming;

use seeds::seeds;

/// Each request's name, its recipe, and the seconds that it may take.
const PACKS: [(&str, &str, f64); 18] = [
    ("the campaign of examples/, 400 levels", include_str!("../examples/campaign.toml"), 60.0),
    ("ruby 5x5, 1000 levels, par 10..40", "count = 1000\npar = '10..40'", 20.0),
    ("ruby 5x5, 300 levels, curve 6..80", "count = 300\ncurve = '6..80'", 4.0),
    (
        "ruby 5x5, 100 levels, par 20..40, detours",
        "count = 100\npar = '20..40'\nrequire = { detours = '2..' }",
        5.0,
    ),
    ("ruby 8x8, 20 levels, par 25..60", "size = '8x8'\ncount = 20\npar = '25..60'", 5.0),
    ("ruby 10x10, 20 levels, par 30..60", "size = 10\ncount = 20\npar = '30..60'", 40.0),
    ("ruby 16x16, 3 levels, solvable", "size = 16\ncount = 3\nproof = 'solvable'", 60.0),
    ("klotski, 100 levels", "preset = 'klotski'\ncount = 100", 3.0),
    ("klotski, 50 levels, par 40..80", "preset = 'klotski'\ncount = 50\npar = '40..80'", 1.5),
    ("rush, 50 levels, par 30..60", "preset = 'rush'\ncount = 50\npar = '30..60'", 20.0),
    ("rush, 300 levels, curve 3..45", "preset = 'rush'\ncount = 300\ncurve = '3..45'", 10.0),
    (
        "rush, 100 levels, par 30..45, no blockers",
        "preset = 'rush'\ncount = 100\npar = '30..45'\nblockers = 0",
        10.0,
    ),
    ("klotski 6x6, 20 levels", "preset = 'klotski'\nsize = 6\ncount = 20", 10.0),
    ("tiles 3x3, 1000 levels, curve 1..31", "preset = 'tiles'\ncount = 1000\ncurve = '1..31'", 0.5),
    // The first seed also builds the solver's tables.
    (
        "tiles 4x4, 100 shuffles",
        "preset = 'tiles'\nsize = 4\ncount = 100\nstrategy = 'random'",
        5.0,
    ),
    (
        "tiles 4x4, 50 levels, curve 20..65",
        "preset = 'tiles'\nsize = 4\ncount = 50\ncurve = '20..65'",
        5.0,
    ),
    (
        "tiles 5x5, 100 levels, curve 20..80",
        "preset = 'tiles'\nsize = 5\ncount = 100\ncurve = '20..80'",
        2.0,
    ),
    ("tiles 100x100, 2 shuffles", "preset = 'tiles'\nsize = 100\ncount = 2", 2.0),
];

/// A request for levels with a length, as in [`PACKS`]. Every so many of them are searched again.
const LENGTHS: (&str, &str, f64) =
    ("ruby 12x12, 20 levels, solvable", "size = 12\ncount = 20\nproof = 'solvable'", 60.0);
const SAMPLE_STEP: usize = 4;
/// The widest beam that the generator gives a level, and how many times as wide the check is.
const LAST_WIDTH: usize = 700;
const CHECK_FACTOR: usize = 100;

/// Each hunt's name, its recipe, the par to reach and the seconds that it may take.
const HUNTS: [(&str, &str, u32, f64); 3] = [
    ("hunt, klotski, to par 138", "preset = 'klotski'", 138, 10.0),
    ("hunt, rush, no blockers, to par 51", "preset = 'rush'\nblockers = 0", 51, 10.0),
    ("hunt, rush, to par 60", "preset = 'rush'", 60, 60.0),
];

/// Each grade of Sudoku, how many to make on one thread, and the milliseconds that one may take.
const SUDOKU: [(&str, u32, f64); 4] =
    [("easy", 10_000, 0.15), ("medium", 2000, 2.0), ("hard", 500, 10.0), ("expert", 500, 6.0)];

const STRATEGIES: &str = "ruby 5x5, par 60..80, guided against random";
/// The seconds for which each strategy runs.
const RACE: f64 = 8.0;

fn main() -> Result<()> {
    let word = std::env::args().skip(1).find(|it| !it.starts_with('-')).unwrap_or_default();
    println!(
        "{} threads; one figure for each of the seeds {:?}",
        rayon::current_num_threads(),
        seeds()
    );
    for (name, toml, target) in PACKS.into_iter().filter(|it| it.0.contains(&word)) {
        row(name, &format!("{target} s"), |seed| {
            let (seconds, made) = pack(&recipe(toml, seed)?)?;
            Ok(format!("{seconds:.2} s{}{}", remarks(&made), reruns(&made)))
        })?;
    }
    let (name, toml, target) = LENGTHS;
    if name.contains(&word) {
        row(name, &format!("{target} s"), |seed| {
            let (seconds, made) = pack(&recipe(toml, seed)?)?;
            Ok(format!("{seconds:.2} s{}{}", remarks(&made), shortenings(&made)))
        })?;
    }
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build()?;
    for (grade, count, target) in SUDOKU {
        let name = format!("sudoku, one {grade} puzzle, one thread");
        let toml = format!("preset = 'sudoku'\ncount = {count}\ngrade = '{grade}'");
        if name.contains(&word) {
            row(&name, &format!("{target} ms"), |seed| {
                let (seconds, made) = one_thread.install(|| pack(&recipe(&toml, seed)?))?;
                ensure!(made.shortfalls.is_empty(), "{}", made.shortfalls[0]);
                Ok(format!("{:.3} ms", 1000.0 * seconds / f64::from(count)))
            })?;
        }
    }
    for (name, toml, par, target) in HUNTS.into_iter().filter(|it| it.0.contains(&word)) {
        row(name, &format!("{target} s"), |seed| hunt(&recipe(toml, seed)?, par, target))?;
    }
    if STRATEGIES.contains(&word) {
        row(STRATEGIES, "20 times", |seed| {
            let (guided, random) = (rate("guided", seed)?, rate("random", seed)?);
            Ok(format!("{guided:.0}/{random:.2} = {:.0}", guided / random))
        })?;
    }
    Ok(())
}

fn row(name: &str, target: &str, figure: impl Fn(&str) -> Result<String>) -> Result<()> {
    let figures: Vec<String> = seeds().iter().map(|seed| figure(seed)).collect::<Result<_>>()?;
    println!("{name:44} target {target:9} {}", figures.join(",  "));
    Ok(())
}

fn recipe(toml: &str, seed: &str) -> Result<Recipe> {
    Ok(Recipe::new(&Settings::from_toml(toml)?, seed)?.with_seed(seed))
}

/// The seconds to make the whole pack and its JSON, and what was made.
fn pack(recipe: &Recipe) -> Result<(f64, Generated)> {
    let began = Instant::now();
    let made = slidegen::generate(recipe, None, &Control::default())?;
    std::hint::black_box(made.pack.to_json());
    Ok((began.elapsed().as_secs_f64(), made))
}

/// The levels that are missing, and the mean percentages of a large board that are blocked and
/// used.
fn remarks(Generated { pack, shortfalls, .. }: &Generated) -> String {
    let shares = Vec::from_iter(pack.levels.iter().filter_map(|level| {
        let board =
            level.puzzle.board_of(slidegen::Kind::Blocks).filter(|board| board.area() > 36)?;
        let used = measure(
            board,
            level.solution.as_ref()?.moves()?,
            &Limits::states(1),
            1,
            NEVER_STOP,
        )["used"]
            .as_f64()?;
        Some([100.0 * board.blockers.len() as f64 / board.area() as f64, used])
    }));
    let [blockers, used] =
        [0, 1].map(|it| shares.iter().map(|of| of[it]).sum::<f64>() / shares.len() as f64);
    match shortfalls.first() {
        Some(shortfall) => format!(" ({} missing)", shortfall.missing),
        None if shares.is_empty() => String::new(),
        None => format!(" ({blockers:.0}% blockers, used {used:.0})"),
    }
}

/// What a far longer search makes of a sample of the lengths, and its median gain.
fn shortenings(made: &Generated) -> String {
    let sample = Vec::from_iter(made.pack.levels.iter().step_by(SAMPLE_STEP));
    let mut pairs: Vec<(usize, usize)> = sample
        .par_iter()
        .filter_map(|level| {
            let (board, moves) = (level.puzzle.board()?, level.solution.as_ref()?.moves()?);
            let mut search = Roaming::new(CHECK_FACTOR * LAST_WIDTH, NEVER_STOP);
            search.is_thorough = true;
            Some((moves.len(), search.solve(board, moves.len() as u32, moves)?.len()))
        })
        .collect();
    let gain = |&(before, after): &(usize, usize)| 100 * (before - after) / before;
    pairs.sort_by_key(gain);
    let list = Vec::from_iter(pairs.iter().map(|(before, after)| format!("{before} to {after}")));
    let median = pairs.get(pairs.len() / 2).map_or(0, gain);
    format!(" (searched {CHECK_FACTOR} times as long: {}; median {median}%)", list.join(", "))
}

/// How many levels are reruns, and how many of those stand near their like.
fn reruns(made: &Generated) -> String {
    let all = slidegen::reruns(&made.pack.levels).into_iter().enumerate();
    let gaps = Vec::from_iter(all.filter_map(|(index, rerun)| Some(index - rerun?.of)));
    let near = gaps.iter().filter(|&&gap| gap < slidegen::Rerun::APART).count();
    if gaps.is_empty() { String::new() } else { format!(" ({} reruns, {near} near)", gaps.len()) }
}

/// The time to reach `par`, or the par reached in `seconds`.
fn hunt(recipe: &Recipe, par: u32, seconds: f64) -> Result<String> {
    let (began, best) = (Instant::now(), AtomicU32::new(0));
    let stop = || best.load(Relaxed) >= par || began.elapsed().as_secs_f64() > seconds;
    let mut control = Control::default();
    control.stop = Some(&stop);
    Hunt::new(recipe)?.run(None, &control, &mut |record| {
        best.store(record.pack.levels[0].par.unwrap_or(0), Relaxed)
    })?;
    Ok(match best.into_inner() {
        reached if reached >= par => format!("{:.2} s", began.elapsed().as_secs_f64()),
        reached => format!("only par {reached}"),
    })
}

/// Levels a second, from packs of 200 one after another. They have the effort never to give up.
fn rate(strategy: &str, seed: &str) -> Result<f64> {
    let toml = format!("count = 200\npar = '60..80'\nstrategy = '{strategy}'\neffort = 10");
    let began = Instant::now();
    let stop = || began.elapsed().as_secs_f64() > RACE;
    let mut control = Control::default();
    control.stop = Some(&stop);
    let mut levels = 0;
    for pack in (0..).take_while(|_| !stop()) {
        levels += slidegen::generate(&recipe(&toml, &format!("{seed}/{pack}"))?, None, &control)?
            .pack
            .levels
            .len();
    }
    Ok(levels as f64 / began.elapsed().as_secs_f64())
}
