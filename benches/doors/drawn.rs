//! The solver on a file of levels that it has not made: how many it proves, and how near the quick
//! search comes on all.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use slidegen::{Algorithm, Options, Outcome, Puzzle, Solution, Timer};

const PROOF_SECONDS: u64 = 3;
const QUICK_SECONDS: u64 = 1;

pub fn solve_all(path: &str) -> Result<()> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {path}"))?;
    let levels = slidegen::read(&bytes)?.pack.levels;
    let (mut proven, mut proof_seconds, mut quick) = (0, 0.0, Vec::new());
    println!("{:24} {:>16} {:>9} {:>8}", "one thread", "detours", "seconds", "quick");
    for level in &levels {
        let name = level.name.as_ref().unwrap_or(&level.id);
        let board = level.puzzle.board().with_context(|| format!("{name} has no doors"))?;
        let (proof, seconds) = timed(&level.puzzle, Algorithm::Auto, PROOF_SECONDS);
        let (least, words) = match proof {
            Outcome::Solved(solution) => {
                (proven, proof_seconds) = (proven + 1, proof_seconds + seconds);
                (solution.length(), "")
            }
            Outcome::Limit { at_least, .. } => (at_least, "at least "),
            _ => {
                println!("{name:24} unsolvable");
                continue;
            }
        };
        let mut found = "none".to_owned();
        if let Outcome::Found(solution) = timed(&level.puzzle, Algorithm::Quick, QUICK_SECONDS).0 {
            level.puzzle.replay(&solution)?;
            ensure!(solution.length() >= least, "{name}: the quick search beats the bound");
            let detours = board.detours(solution.length());
            quick.push(detours);
            found = detours.to_string();
        }
        let least = format!("{words}{}", board.detours(least));
        println!("{name:24} {least:>16} {seconds:9.3} {found:>8}");
    }
    let count = levels.len();
    println!("{proven} of {count} proven within {PROOF_SECONDS} s each, in {proof_seconds:.1} s");
    println!(
        "{} solved quickly within {QUICK_SECONDS} s each: {} detours in all, {} on the worst",
        quick.len(),
        quick.iter().sum::<u32>(),
        quick.iter().max().unwrap_or(&0)
    );
    Ok(())
}

fn timed(puzzle: &Puzzle, algorithm: Algorithm, seconds: u64) -> (Outcome<Solution>, f64) {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    let mut options = Options::default();
    options.algorithm = algorithm;
    options.limits.max_time = Some(Timer::new(Duration::from_secs(seconds), || START.elapsed()));
    let began = Instant::now();
    (slidegen::solve(puzzle, &options), began.elapsed().as_secs_f64())
}
