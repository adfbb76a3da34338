//! Boards of any size whose par needs no search.
//!
//! If every move of a walk from the target takes a tile one cell farther from its home, then no
//! solution is shorter than the walk, and the walk undone is one.

use slidegen_levels::board::Direction;

use super::family::{Candidate, Family};
use crate::budget::Budget;
use crate::dice::Dice;
use crate::recipe::Aim;

/// The steps between one look at the budget and the next.
const STEPS_PER_BUDGET_CHECK: u64 = 256;
/// The work charged for one step, in the units of [`Budget`]. An estimate.
const STEP_WORK: u64 = 4;

/// A board at the par wanted, or as work goes by at the highest that will do.
pub(super) fn outward(
    family: &Family,
    aim: Aim,
    patience: u64,
    dice: &mut Dice,
    budget: &mut Budget,
) -> Option<Candidate> {
    let mut homes: Vec<usize> = (0..family.size.area()).collect();
    // Each step's way, and the cell that the blank left.
    let (mut steps, mut blank) = (Vec::<(Direction, usize)>::new(), family.solved.blank());
    let mut open = Vec::new();
    while budget.remains() {
        let (enough, _) = aim.window(budget.spent(), patience);
        budget.spend(STEPS_PER_BUDGET_CHECK * STEP_WORK);
        for _ in 0..STEPS_PER_BUDGET_CHECK {
            let is_outward = |&(_, from): &(Direction, usize)| {
                let home = family.cell(homes[from]);
                home.distance(family.cell(blank)) > home.distance(family.cell(from))
            };
            open.clear();
            open.extend(family.beside(blank).filter(is_outward));
            let length = steps.len() as u32;
            if length == aim.best || open.is_empty() && length >= enough {
                return Some(family.scrambled(&Vec::from_iter(steps.iter().map(|step| step.0))));
            }
            if let Some(&(way, to)) = dice.pick(&open) {
                homes.swap(blank, to);
                steps.push((way, std::mem::replace(&mut blank, to)));
                continue;
            }
            // Out of a dead end: mostly a step or two back, and now and then a long way.
            let mut back = 1;
            while back < steps.len() && dice.percent(40) {
                back *= 2;
            }
            for (_, before) in steps.drain(steps.len().saturating_sub(back)..).rev() {
                homes.swap(std::mem::replace(&mut blank, before), before);
            }
        }
    }
    None
}
