//! Times the solver beside a plain [baseline], on the same levels in one run.
//!
//! ```text
//! cargo bench --bench solver                   # the built-in levels
//! cargo bench --bench solver -- FILE...        # and the levels in each file
//! cargo bench --bench solver -- open           # open boards: auto against breadth-first search
//! cargo bench --bench solver -- quick FILE...  # the quick search on each level
//! ```

mod baseline;
mod open;

use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use slidegen::board::{Board, Metric, Move};
use slidegen::{Algorithm, Options, Outcome, Puzzle};
use slidegen_levels::board::sketch;
use slidegen_solver::blocks::{solve, solve_watched};

/// A search with this many positions is also timed on two threads.
const LARGE: u64 = 500_000;

fn main() -> Result<()> {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    if arguments == ["open"] {
        return open_boards();
    } else if let Some(("quick", paths)) = arguments.split_first().map(|it| (it.0.as_str(), it.1)) {
        return paths.iter().try_for_each(|path| quickly(&levels_in(path)?));
    }
    println!("{:44} {:>12} {:>12} {:>7}", "one thread", "baseline", "solver", "ratio");
    let dao = sketch("aRRb/aRRb/cdde/cfge/h..i", (1, 3), Metric::Drag);
    against_baseline("Huarong Dao", &[("Huarong Dao".into(), dao)], 200)?;
    for path in &arguments {
        let levels = levels_in(path)?;
        let file = std::path::Path::new(path).file_name().unwrap_or_default().to_string_lossy();
        against_baseline(
            &format!("{file}, {} levels", levels.len()),
            &levels,
            if levels.len() > 100 { 5 } else { 2 },
        )?;
        levels.iter().try_for_each(|(name, board)| on_two_threads(name, board))?;
    }
    Ok(())
}

fn levels_in(path: &str) -> Result<Vec<(String, Board)>> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {path}"))?;
    let levels = slidegen::read(&bytes)?.pack.levels.into_iter().map(|level| {
        let Puzzle::Board(board) = level.puzzle else { bail!("{} is no block level", level.id) };
        Ok((level.name.unwrap_or(level.id), board))
    });
    levels.collect()
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let began = Instant::now();
    (work(), began.elapsed().as_secs_f64())
}

/// Several tries in a row, since the first pays for the memory that the other search has freed.
fn best_of<T>(tries: usize, work: impl Fn() -> T) -> (T, f64) {
    (1..tries).fold(timed(&work), |(result, best), _| (result, best.min(timed(&work).1)))
}

/// The two take turns on each level, so that a drifting machine slows both alike.
fn against_baseline(title: &str, levels: &[(String, Board)], tries: usize) -> Result<()> {
    let (mut plain, mut fast) = (0.0, 0.0);
    for (name, board) in levels {
        let (par, theirs) = best_of(tries, || baseline::par(board));
        let (outcome, ours) = best_of(tries, || solve(board, &Options::default()));
        ensure!(outcome.solved().map(|moves| moves.len() as u32) == par, "{name}: the pars differ");
        (plain, fast) = (plain + theirs, fast + ours);
    }
    println!("{title:44} {:9.2} ms {:9.2} ms {:7.1}", plain * 1e3, fast * 1e3, plain / fast);
    Ok(())
}

/// The outcome, the positions found and the seconds taken.
fn counted(board: &Board, algorithm: Algorithm, threads: usize) -> (Outcome<Vec<Move>>, u64, f64) {
    let mut options = Options::default();
    (options.algorithm, options.threads) = (algorithm, threads);
    let mut positions = 0;
    let (outcome, seconds) = rayon::scope(|_| {
        timed(|| {
            solve_watched(board, &options, &mut |progress| {
                positions = positions.max(progress.positions);
                true
            })
        })
    });
    (outcome, positions, seconds)
}

fn on_two_threads(name: &str, board: &Board) -> Result<()> {
    let (alone, positions, _) = counted(board, Algorithm::Auto, 1);
    if positions < LARGE {
        return Ok(());
    }
    let mut best = [f64::MAX; 2];
    for threads in [1, 2].repeat(5) {
        let (outcome, _, seconds) = counted(board, Algorithm::Auto, threads);
        ensure!(outcome == alone, "{name}: {threads} threads gave another solution");
        best[threads - 1] = best[threads - 1].min(seconds);
    }
    let [one, two] = best.map(|seconds| seconds * 1e3);
    println!(
        "  {name}, {positions} positions: {one:.0} ms on one thread, {two:.0} ms on two, {:.2} times",
        one / two
    );
    Ok(())
}

fn describe(outcome: &Outcome<Vec<Move>>) -> String {
    match outcome {
        Outcome::Solved(moves) => format!("par {}", moves.len()),
        Outcome::Found(moves) => format!("length {}", moves.len()),
        Outcome::Unsolvable => "unsolvable".into(),
        Outcome::Limit { at_least, .. } => format!("limit, at least {at_least}"),
    }
}

fn quickly(levels: &[(String, Board)]) -> Result<()> {
    for (name, board) in levels {
        let (outcome, positions, seconds) = counted(board, Algorithm::Quick, 1);
        if let Outcome::Found(moves) = &outcome {
            board.replay(moves)?;
        }
        println!("{name:28} {:20} {seconds:5.1} s {positions:10} positions", describe(&outcome));
    }
    Ok(())
}

fn open_boards() -> Result<()> {
    println!("{:28} {:32} breadth-first, 2 GB", "board", "auto");
    let kinds = [(1, Metric::Step), (2, Metric::Step), (2, Metric::Slide), (2, Metric::Drag)];
    for ((side, metric), number) in
        kinds.into_iter().flat_map(|kind| (1..=3).map(move |number| (kind, number)))
    {
        let board = open::board(number, side, metric);
        let [auto, bfs] =
            [Algorithm::Auto, Algorithm::Bfs].map(|algorithm| counted(&board, algorithm, 2));
        if let Outcome::Solved(moves) = &auto.0 {
            board.replay(moves)?;
        }
        let title = format!("{number}: {side}x{side} ruby, {metric}");
        let [auto, bfs] = [auto, bfs]
            .map(|(outcome, _, seconds)| format!("{} in {seconds:.3} s", describe(&outcome)));
        println!("{title:28} {auto:32} {bfs}");
    }
    Ok(())
}
