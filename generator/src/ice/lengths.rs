//! What can be known of a layout of ice whose par is out of reach.
//!
//! A narrow beam often misses the shortest solution, and a climb would soon learn to fool it. So
//! each gain must stand up to a wider one, and a level to the widest and to a long exact search.
//! Even the widest can be far out where stoppers must first be placed, since nothing guides it there.
//! So a length only stands if the exact search proves most of it.

use slidegen_levels::board::{Board, Layout, Move};
use slidegen_solver::{Limit, Outcome, ice};

use super::quality::MAX_CHECK_STATES;
use crate::budget::Budget;
use crate::mechanics::Part;
use crate::searches;

/// A long solution has more positions for its checks than a short one: so many for the cube of its par.
const CHECK_STATES_A_CUBE: u64 = 60;

/// The widths of the beams that rate a draft, that check a gain or a part, and that have the last
/// word on a level.
const DRAFT_WIDTH: usize = 100;
const CHECK_WIDTH: usize = 1000;
const LAST_WIDTH: usize = 10_000;
/// A position of a beam takes about as long as so many of an exact search.
const BEAM_COST: u64 = 2;
/// The positions of the exact search that gives a level its lower bound, or else its par.
const PROOF_STATES: u64 = 2_000_000;
/// The percentage of a length that its lower bound must reach.
const PROVEN_PERCENT: u32 = 75;
/// What the longest of these searches hold, for each piece.
pub(super) const BYTES_A_PIECE: u64 = 25_000_000;

/// What is known of a layout's par.
#[derive(Clone)]
pub(super) enum Known {
    Par(u32),
    /// The shortest solution that has been found, and the moves that none is shorter than.
    Length {
        solution: Vec<Move>,
        at_least: u32,
    },
}

impl Known {
    pub fn moves(&self) -> u32 {
        match self {
            Self::Par(par) => *par,
            Self::Length { solution, .. } => solution.len() as u32,
        }
    }

    /// Whether `layout` plays otherwise without a `part`; `None` if a search cannot tell. With only
    /// a length, it does if the shortest solution that is then found has another.
    pub fn matters(&self, part: &Part, layout: &Layout, budget: &mut Budget) -> Option<bool> {
        let Self::Length { solution, .. } = self else {
            let most =
                CHECK_STATES_A_CUBE.saturating_mul(u64::from(self.moves()).saturating_pow(3));
            let most = most.clamp(MAX_CHECK_STATES, 4 * MAX_CHECK_STATES);
            return part.matters_within(layout, self.moves(), most, budget);
        };
        part.matters(layout, self.moves(), &mut |without, most| {
            searches::par(without, most, MAX_CHECK_STATES, budget).or_else(|| {
                let found = beam(without, CHECK_WIDTH, most, budget).map(|it| it.len() as u32);
                Some(found.or(solves(without, solution).then_some(most)))
            })
        })
    }
}

/// The length of a draft, if that is at most so many moves. One above the `last` is checked.
pub(super) fn rate(
    layout: &Layout,
    most_moves: u32,
    last: u32,
    budget: &mut Budget,
) -> Option<Known> {
    let mut solution = beam(layout, DRAFT_WIDTH, most_moves + most_moves / 4, budget)?;
    if solution.len() as u32 > last {
        solution = beam(layout, CHECK_WIDTH, solution.len() as u32 - 1, budget).unwrap_or(solution);
    }
    (solution.len() as u32 <= most_moves).then_some(Known::Length { solution, at_least: 1 })
}

/// What the longest searches make of a `layout` that had this `solution`, unless they find none
/// or prove too little of it.
pub(super) fn confirm(layout: &Layout, solution: &[Move], budget: &mut Budget) -> Option<Known> {
    let own = solves(layout, solution).then(|| solution.to_vec());
    let most = solution.len() as u32 - u32::from(own.is_some());
    let solution = beam(layout, LAST_WIDTH, most, budget).or(own)?;
    let shorter = solution.len() as u32 - 1;
    let trial = ice::trial(layout, shorter, PROOF_STATES, budget.stop());
    budget.spend_on_ice(layout, trial.positions);
    Some(match trial.outcome {
        Outcome::Solved(solution) => Known::Length { at_least: solution.len() as u32, solution },
        Outcome::Limit { at_least, limit } if limit != Limit::Work => {
            (100 * at_least >= PROVEN_PERCENT * solution.len() as u32).then_some(())?;
            Known::Length { solution, at_least }
        }
        _ => Known::Length { solution, at_least: shorter + 1 },
    })
}

fn beam(layout: &Layout, width: usize, most_moves: u32, budget: &mut Budget) -> Option<Vec<Move>> {
    let (solution, positions) = ice::beam(layout, width, most_moves, budget.stop());
    budget.spend_on_ice(layout, BEAM_COST * positions);
    solution
}

fn solves(layout: &Layout, solution: &[Move]) -> bool {
    Board::new(layout.clone()).is_ok_and(|board| board.replay(solution).is_ok())
}
