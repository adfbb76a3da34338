//! A solution as a few stages, each with a purpose.
//!
//! Any stretch of moves has some [purpose](Purpose) that is true of it, but some say more than
//! others. So the solution is cut where the purposes are the least vague and the stages are of
//! about the right length, which is a shortest path through the possible cuts.

mod purpose;
mod trace;
mod words;

use std::fmt;
use std::ops::Range;

use slidegen_levels::notation::json::wire;
use slidegen_levels::words::count;

use crate::board::{Board, Move};
use crate::keys::Keys;
use purpose::{Aim, Purpose};
use trace::Trace;

const MAX_STAGES: usize = 7;
/// A solution of up to this many moves is one stage.
const TRIVIAL: usize = 4;
/// The most cuts to weigh, since every pair of them is tried as a stage.
const MAX_CUTS: usize = 100;
/// The characters of moves on a line.
const LINE: usize = 72;

/// Some moves in a row, and what they are for. It displays as that, and then the moves.
pub(super) struct Stage<'a> {
    text: String,
    aim: Aim,
    /// The ids of the pieces that its aim is about.
    pieces: Vec<&'a str>,
    moves: &'a [Move],
}

/// The stages of a `solution` of `board`, which hold each of its moves once, in order.
pub(super) fn of<'a>(board: &'a Board, solution: &'a [Move]) -> Vec<Stage<'a>> {
    let trace = Trace::new(board, solution);
    let stage = |moves: Range<usize>| {
        let purpose = Purpose::of(&trace, moves.clone());
        Stage {
            text: words::sentence(&trace, &purpose, moves.clone()),
            aim: purpose.aim,
            pieces: purpose.pieces.iter().map(|&it| board.pieces[it].id.as_str()).collect(),
            moves: &solution[moves],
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

impl Stage<'_> {
    pub fn keys(&self) -> Keys {
        Keys::default()
            .with("text", &self.text)
            .with("moves", String::from_iter(self.moves.iter().map(Move::letters)))
            .with("purpose", self.aim)
            .with("pieces", &self.pieces)
            .with("count", self.moves.len())
            .with("solution", Vec::from_iter(self.moves.iter().map(wire::Move::from)))
    }
}

impl fmt::Display for Stage<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.text, count(self.moves.len(), "move"))?;
        let mut used = 0;
        for run in self.moves.chunk_by(|a, b| a.piece == b.piece) {
            let path = run.iter().flat_map(|it| it.path.iter().copied()).collect();
            let words = crate::kinds::sliding::words(&Move { piece: run[0].piece.clone(), path });
            let gap = match used {
                0 => "\n  ",
                _ if used + words.len() > LINE => ";\n  ",
                _ => "; ",
            };
            used = if gap == "; " { used } else { 0 } + words.len() + 2;
            write!(f, "{gap}{words}")?;
        }
        Ok(())
    }
}
