//! Solving and measuring levels, a stretch at a time.

use std::ops::Range;

use anyhow::Result;
use rayon::prelude::*;
use slidegen::{Level, Limits, Options, Outcome, Solution};
use slidegen_generator::{Ledger, Standard};
use slidegen_levels::View;

use super::card::{Card, Measures};
use super::{blocks, marks, sudoku, tiles};
use crate::command::Status;
use crate::command::answer::Answer;
use crate::command::console::Progress;

/// The positions that one measure may take, unless `--max-states` says otherwise.
pub const MEASURING: u64 = 2_000_000;
/// More than a position of any but a giant board takes while it is measured.
const BYTES_A_POSITION: u64 = 200;
/// The levels for each thread to solve and measure between one printing and the next.
const STRETCH: usize = 16;

/// Gives `take` the answer for each of the levels at these places in a pack, in order, with a card
/// if it was measured. The levels before them count only as what may be repeated. A level's
/// positions are counted up to `--max-states`, or else `most_positions`.
pub fn survey(
    levels: &[Level],
    Range { start, end }: Range<usize>,
    standards: &[Standard],
    options: &Options,
    most_positions: u64,
    progress: &Progress,
    mut take: impl FnMut(&Answer, Option<&Card>) -> Result<()>,
) -> Result<Status> {
    let mut limits = options.limits;
    let most_positions = limits.max_states.unwrap_or(most_positions);
    limits.max_states.get_or_insert(MEASURING);
    let mut earlier = Ledger::new(standards.iter().map(|it| it.repeats));
    levels[..start].iter().for_each(|level| earlier.add(level, None));

    let (mut status, mut index) = (Status::Done, start);
    for levels in levels[start..end].chunks(STRETCH * options.threads) {
        let outcomes = marks::solve(levels, |place| index + place + 1, options, progress)?;
        let measures = measure(levels, &outcomes, limits, most_positions, options.threads);
        for ((level, outcome), measures) in levels.iter().zip(outcomes).zip(measures) {
            status = status.max(Status::of_grading(&outcome));
            let (proven, standard) = (solution(&outcome), &standards[index]);
            let card = measures.map(|measures| {
                let verdict = earlier.check(level, proven, standard.repeats, &limits);
                Card::new(level, &outcome, standard, measures, verdict)
            });
            earlier.add(level, proven);
            index += 1;
            take(&Answer { number: index, level, outcome }, card.as_ref())?;
        }
    }
    Ok(status)
}

/// Measures the levels: side by side if a thread's share of the memory is plenty, and else
/// one at a time.
fn measure(
    levels: &[Level],
    outcomes: &[Outcome<Solution>],
    limits: Limits,
    most_positions: u64,
    threads: usize,
) -> Vec<Option<Measures>> {
    let within = |limits: Limits| {
        move |(level, outcome): (&Level, &Outcome<Solution>)| match level.puzzle.view() {
            View::Blocks(board) => {
                let moves = solution(outcome)?.blocks()?;
                Some(Measures::Blocks(blocks::Measures::of(board, moves, &limits, most_positions)))
            }
            View::Tiles(_) | View::Sudoku(_) if *outcome == Outcome::Unsolvable => None,
            View::Tiles(board) => Some(Measures::Tiles(tiles::Measures::of(board))),
            View::Sudoku(givens) => Some(Measures::Sudoku(sudoku::Measures::of(givens))),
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
