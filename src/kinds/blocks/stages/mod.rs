//! A solution as a few stages, each with a purpose.
//!
//! Any stretch of moves has some [purpose](Purpose) that is true of it, but some say more than
//! others. So the solution is cut where the purposes are the least vague and the stages are of
//! about the right length, which is a shortest path through the possible cuts.

mod purpose;
mod trace;
mod words;

use std::ops::Range;

use crate::board::{Board, Move};
use crate::kinds::sliding::{self, Stage};
use purpose::Purpose;
use trace::Trace;

const MAX_STAGES: usize = 7;
/// A solution of up to this many moves is one stage.
const TRIVIAL: usize = 4;
/// The most cuts to weigh, since every pair of them is tried as a stage.
const MAX_CUTS: usize = 100;
/// The characters of moves on a line.
const LINE: usize = 72;

pub(super) fn of<'a>(board: &Board, solution: &'a [Move]) -> Vec<Stage<'a>> {
    let trace = Trace::new(board, solution);
    let stage = |moves: Range<usize>| {
        let purpose = Purpose::of(&trace, moves.clone());
        Stage {
            text: words::sentence(&trace, &purpose, moves.clone()),
            purpose: purpose.aim.name(),
            pieces: purpose.pieces.iter().map(|&it| board.pieces[it].id.clone()).collect(),
            lines: lines(&solution[moves.clone()]),
            moves: &solution[moves],
            notes: Vec::new(),
        }
    };
    best_cuts(&trace).windows(2).map(|ends| stage(ends[0]..ends[1])).collect()
}

/// The times at which stages start or end, from 0 to the last.
fn best_cuts(trace: &Trace) -> Vec<usize> {
    let cuts = possible_cuts(trace);
    let (last, moves) = (cuts.len() - 1, trace.movers.len() as f64);
    // Three stages for 20 moves, and six for 80.
    let usual_length = moves / (moves.sqrt() / 1.5).clamp(2.0, MAX_STAGES as f64 - 1.0);
    let cost = |stage: Range<usize>| {
        let is_final_run =
            stage == trace.run(trace.movers.len() - 1) && trace.movers[stage.start] == trace.ruby;
        let misfit = stage.len() as f64 / usual_length - 1.0;
        Purpose::of(trace, stage).vagueness + if is_final_run { 0.0 } else { misfit * misfit }
    };
    // For each cut and each count of stages, the least cost of getting there, and the cut before.
    let mut best = vec![[(f64::INFINITY, 0); MAX_STAGES + 1]; cuts.len()];
    best[0][0].0 = 0.0;
    for (from, to) in (1..=last).flat_map(|to| (0..to).map(move |from| (from, to))) {
        let cost = cost(cuts[from]..cuts[to]);
        for stages in 1..=MAX_STAGES {
            let total = best[from][stages - 1].0 + cost;
            if total < best[to][stages].0 {
                best[to][stages] = (total, from);
            }
        }
    }
    let cheaper = |a: &usize, b: &usize| best[last][*a].0.total_cmp(&best[last][*b].0);
    let stages = (last.min(2)..=MAX_STAGES).min_by(cheaper).unwrap_or(0);
    let (mut chosen, mut at) = (vec![cuts[last]], last);
    for stage in (1..=stages).rev() {
        at = best[at][stage].1;
        chosen.push(cuts[at]);
    }
    chosen.reverse();
    chosen
}

/// Both ends, and the times between at which another piece takes over. Where those are too many, an
/// even spread is kept, first of those at which a piece with a goal starts or stops.
fn possible_cuts(trace: &Trace) -> Vec<usize> {
    let (movers, end) = (&trace.movers, trace.movers.len());
    let has_goal = |index: usize| trace.board.pieces[movers[index]].goal.is_some();
    let changes = (1..end).filter(|&time| end > TRIVIAL && movers[time - 1] != movers[time]);
    let (major, minor): (Vec<_>, Vec<_>) =
        changes.partition(|&it| has_goal(it - 1) || has_goal(it));
    let mut cuts = vec![0, end];
    for (times, room) in [(major, MAX_CUTS * 2 / 3), (minor, MAX_CUTS)] {
        let stride = times.len().div_ceil(room - cuts.len()).max(1);
        cuts.extend(times.into_iter().rev().step_by(stride));
    }
    cuts.sort_unstable();
    cuts.dedup();
    cuts
}

/// The `moves` in words, several to a line, with a piece's moves in a row told as one.
fn lines(moves: &[Move]) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for run in moves.chunk_by(|a, b| a.piece == b.piece) {
        let path = run.iter().flat_map(|it| it.path.iter().copied()).collect();
        let words = sliding::words(&Move { piece: run[0].piece.clone(), path });
        match lines.last_mut() {
            Some(line) if line.len() + "; ".len() + words.len() <= LINE => {
                *line += &format!("; {words}")
            }
            full => {
                full.into_iter().for_each(|line| line.push(';'));
                lines.push(words);
            }
        }
    }
    lines
}
