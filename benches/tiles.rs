//! The tile solver beside a baseline, on one thread.
//!
//! `cargo bench --bench tiles -- FILE` also solves the boards in FILE, such as Korf's hundred.

use std::time::{Duration, Instant};

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;
use slidegen::tiles::Board;
use slidegen::{Algorithm, Options, Outcome, Puzzle};
use slidegen_solver::tiles::lower_bound;

fn main() {
    for text in ["8 6 7/2 5 4/3 0 1", "6 4 7/8 5 0/3 2 1"] {
        let puzzles = read(text.as_bytes());
        let best = |options| (0..50).map(|_| solve(&puzzles, &options).1).min().expect("it ran");
        let (ours, baseline) = (best(Options::default()), best(with(Algorithm::Bfs)));
        println!("{text}: {ours:.2?} (target 1 ms); breadth-first search {baseline:.2?}");
    }

    let mut random = ChaCha8Rng::seed_from_u64(1);
    let (moves, time) = solve(&[shuffled(100, 100, &mut random)], &with(Algorithm::Rows));
    println!("100x100 by rows: {moves} moves in {time:.2?} (target 2 s)");

    for (width, height) in [(3, 4), (3, 5), (2, 8), (4, 4)] {
        let puzzles = Vec::from_iter((0..100).map(|_| shuffled(width, height, &mut random)));
        let [(_, first), (moves, time)] = [(); 2].map(|()| solve(&puzzles, &Options::default()));
        let tables = first.saturating_sub(time);
        println!("100 random {width}x{height}: {moves} moves in {time:.2?}; tables {tables:.2?}");
    }

    let (mut slowest, mut ratios) = (Duration::ZERO, Vec::new());
    for puzzle in (0..100).map(|_| shuffled(5, 5, &mut random)) {
        let bound = lower_bound(puzzle.tiles().expect("it has tiles"));
        let (moves, time) = solve(&[puzzle], &with(Algorithm::Quick));
        slowest = slowest.max(time);
        ratios.push(f64::from(moves) / f64::from(bound));
    }
    ratios.sort_by(f64::total_cmp);
    let (median, worst) = (ratios[50], ratios[99]);
    println!("100 random 5x5, quick: each within {slowest:.2?} (target 1 s)");
    println!("  median {median:.2} and at most {worst:.2} times the lower bound (target 2)");

    for path in std::env::args().skip(1).filter(|argument| !argument.starts_with("--")) {
        let puzzles = read(&std::fs::read(&path).expect("the file can be read"));
        let (moves, time) = solve(&puzzles, &Options::default());
        println!("{path}: {moves} moves in {time:.2?}");
        // With no room for tables, it is IDA* under Manhattan distance and linear conflicts.
        let mut plain = Options::default();
        (plain.limits.max_memory, plain.limits.max_states) = (0, Some(u64::MAX));
        let (moves, baseline) = solve(&puzzles, &plain);
        let ratio = baseline.as_secs_f64() / time.as_secs_f64();
        println!("  without tables: {moves} moves in {baseline:.2?}, {ratio:.0} times as long");
    }
}

fn read(text: &[u8]) -> Vec<Puzzle> {
    let levels = slidegen::read(text).expect("the boards are valid").pack.levels;
    levels.into_iter().map(|level| level.puzzle).collect()
}

fn with(algorithm: Algorithm) -> Options {
    let mut options = Options::default();
    options.algorithm = algorithm;
    options
}

fn shuffled(width: u8, height: u8, random: &mut ChaCha8Rng) -> Puzzle {
    let mut tiles = Vec::from_iter(0..u16::from(width) * u16::from(height));
    loop {
        tiles.shuffle(random);
        let board = Board::new(width, height, tiles.clone()).expect("each tile is there once");
        if board.parity().is_solvable() {
            return Puzzle::Tiles(board);
        }
    }
}

/// The moves of all the solutions, each of which must replay, and the time to find them.
fn solve(puzzles: &[Puzzle], options: &Options) -> (u32, Duration) {
    let (mut moves, mut time) = (0, Duration::ZERO);
    for puzzle in puzzles {
        let start = Instant::now();
        let (Outcome::Solved(solution) | Outcome::Found(solution)) =
            slidegen::solve(puzzle, options)
        else {
            panic!("{} was not solved", puzzle.id());
        };
        time += start.elapsed();
        puzzle.replay(&solution).expect("the solution replays");
        moves += solution.length();
    }
    (moves, time)
}
