//! `slidegen grade`.

mod card;
mod table;

use std::ops::Range;

use anyhow::Result;
use rayon::prelude::*;
use slidegen::recipe::Recipe;
use slidegen::{Bands, Level, Limits, Options, Outcome, Pack, Puzzle, Solution};
use slidegen_generator::Standard;
use slidegen_generator::blocks::{Ledger, Measures};

use super::Status;
use super::answer::Answer;
use super::console::{self, Progress};
use super::input::Selection;
use super::search::Search;
use super::watch;
use card::Card;

/// The positions that one measure may take, unless `--max-states` says otherwise.
const MEASURING: u64 = 2_000_000;
/// More than a position of any but a giant board takes while it is measured.
const BYTES_A_POSITION: u64 = 200;
/// The levels for each thread to solve and measure between one printing and the next.
const STRETCH: usize = 16;

const EXAMPLES: &str = "\
It also counts each level's positions, its shortest solutions, the pieces moved and the ruby's moves
away from its goal, and names frozen and spare pieces, walled-off cells and repeats. A measure that
needs more than 2 million positions, or --max-states, is left out.

Examples:
  slidegen grade my-pack
  slidegen grade boards.txt --bands 15,30,45
  slidegen grade level.json --json";

/// Prove each level's par, and give its grade, stars and measures
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Grade {
    #[command(flatten)]
    selection: Selection,
    /// The lowest par of each grade above easy [default: the pack's own, or 15,30,60 for step,
    /// 10,20,35 for slide, 12,25,50 for drag]
    #[arg(long, value_name = "MEDIUM,HARD,EXPERT")]
    bands: Option<Bands>,
    /// Print one line of JSON a level
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    search: Search,
}

impl Grade {
    pub fn run(self) -> Result<Status> {
        let (pack, Range { start, end }) = self.selection.read_in_pack()?;
        let standards = self.standards(&pack);
        let options = self.search.start()?;
        let mut limits = options.limits;
        limits.max_states.get_or_insert(MEASURING);
        let mut ledger = Ledger::new(standards.iter().map(|standard| standard.repeats));
        pack.levels[..start].iter().for_each(|level| enter(&mut ledger, level, None));

        if !self.json {
            console::print(table::header())?;
        }
        let progress = Progress::new("Grading", end - start);
        let (mut status, mut index) = (Status::Done, start);
        for levels in pack.levels[start..end].chunks(STRETCH * options.threads) {
            let outcomes = solve(levels, index + 1, &options, &progress)?;
            let measures = measure(levels, &outcomes, limits, options.threads);
            for ((level, outcome), measures) in levels.iter().zip(outcomes).zip(measures) {
                status = status.max(Status::of(&outcome));
                let card = solution(&outcome).zip(measures).map(|(solution, measures)| {
                    let (Puzzle::Blocks(board), Solution::Blocks(moves)) =
                        (&level.puzzle, solution);
                    let verdict = ledger.check(board, moves, standards[index].repeats, &limits);
                    Card::new(solution.length(), &standards[index], measures, verdict)
                });
                enter(&mut ledger, level, solution(&outcome));
                index += 1;
                let answer = Answer { number: index, level, outcome };
                progress.print(match self.json {
                    true => answer.json(|_| card.as_ref().expect("it was solved"))?,
                    false => table::row(&answer, card.as_ref()),
                })?;
            }
        }
        Ok(status)
    }

    /// What to hold each level to: what it was made with, or else the defaults.
    fn standards(&self, pack: &Pack) -> Vec<Standard> {
        let own = Recipe::of(pack)
            .and_then(|recipe| recipe.map(|it| Standard::of_each(&pack.levels, &it)).transpose())
            .inspect_err(|fault| console::warn(format_args!("{fault}; grading by the defaults")));
        let usual = || pack.levels.iter().map(Standard::usual).collect();
        let mut standards: Vec<Standard> = own.ok().flatten().unwrap_or_else(usual);
        standards.iter_mut().for_each(|it| it.bands = self.bands.unwrap_or(it.bands));
        standards
    }
}

/// Solves the levels, numbered from `first`. Which pieces are spare depends on the solution, so a
/// level's own is taken wherever it proves to be a shortest one.
fn solve(
    levels: &[Level],
    first: usize,
    options: &Options,
    progress: &Progress,
) -> Result<Vec<Outcome<Solution>>> {
    let mut outcomes = Vec::new();
    watch::solve_each(
        levels,
        |index| first + index,
        options,
        progress,
        |index, outcome| {
            let Level { puzzle, solution, .. } = &levels[index];
            outcomes.push(outcome.map(|found| {
                let is_shortest =
                    |own: &Solution| own.length() == found.length() && puzzle.replay(own).is_ok();
                solution.clone().filter(is_shortest).unwrap_or(found)
            }));
            progress.advance();
            anyhow::Ok(())
        },
    )?;
    Ok(outcomes)
}

/// Measures the solved levels: side by side if a thread's share of the memory is plenty, and else
/// one at a time.
fn measure(
    levels: &[Level],
    outcomes: &[Outcome<Solution>],
    limits: Limits,
    threads: usize,
) -> Vec<Option<Measures>> {
    let within = |limits: Limits| {
        move |(level, outcome): (&Level, &Outcome<Solution>)| {
            let (Puzzle::Blocks(board), Solution::Blocks(moves)) =
                (&level.puzzle, solution(outcome)?);
            Some(Measures::of(board, moves, &limits))
        }
    };
    let mut share = limits;
    share.max_memory /= threads as u64;
    match limits.max_states.is_some_and(|most| most <= share.max_memory / BYTES_A_POSITION) {
        true => levels.par_iter().zip(outcomes).map(within(share)).collect(),
        false => levels.iter().zip(outcomes).map(within(limits)).collect(),
    }
}

fn solution(outcome: &Outcome<Solution>) -> Option<&Solution> {
    match outcome {
        Outcome::Solved(solution) => Some(solution),
        _ => None,
    }
}

/// Adds a level to the ledger, with the solution that was `proven` or else the one that it claims.
fn enter(ledger: &mut Ledger, level: &Level, proven: Option<&Solution>) {
    match (&level.puzzle, proven.or(level.solution.as_ref())) {
        (Puzzle::Blocks(board), Some(Solution::Blocks(moves))) => ledger.add(board, moves),
        (Puzzle::Blocks(board), None) => ledger.add(board, &[]),
    }
}
