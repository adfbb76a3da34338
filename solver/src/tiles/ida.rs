//! IDA* under the bound of `conflicts`: for boards of any size that are near enough to solved.
//!
//! It searches depth first within a budget of moves, and raises that by two until it succeeds. A
//! move that raises the bound uses up two moves of the budget's slack, and any other uses none.

use super::conflicts::Conflicts;
use super::counter::PositionCounter;
use crate::Limit;

/// A position on the current path. The stack is explicit, since a path may be very long.
struct StackEntry {
    blank: usize,
    /// How many of the blank's neighbours have been tried.
    tried: usize,
    bound: u32,
}

/// The cells that the blank passes through in the first shortest solution of a solvable board.
pub(super) fn search(
    conflicts: &Conflicts,
    homes: &[u16],
    blank: usize,
    counter: &mut PositionCounter,
) -> Result<Vec<usize>, Limit> {
    let neighbours: Vec<Vec<usize>> =
        (0..homes.len()).map(|cell| conflicts.grid.neighbours(cell).collect()).collect();
    let mut tiles = homes.to_vec();
    let bound = conflicts.bound(|cell| tiles[cell].into());
    let mut budget = bound;
    loop {
        counter.prove(budget);
        let (mut way, mut step) = (Vec::<StackEntry>::new(), StackEntry { blank, tried: 0, bound });
        while step.bound > 0 {
            let Some(&from) = neighbours[step.blank].get(step.tried) else {
                let Some(before) = way.pop() else { break };
                tiles.swap(step.blank, before.blank);
                step = before;
                continue;
            };
            step.tried += 1;
            if way.last().is_some_and(|before| before.blank == from) {
                continue;
            }
            counter.tick()?;
            let falls = conflicts.falls(from, step.blank, |cell| tiles[cell].into());
            let bound = if falls { step.bound - 1 } else { step.bound + 1 };
            if way.len() as u32 + bound < budget {
                tiles.swap(from, step.blank);
                way.push(std::mem::replace(&mut step, StackEntry { blank: from, tried: 0, bound }));
            }
        }
        if step.bound == 0 {
            return Ok(way.iter().chain([&step]).map(|step| step.blank).collect());
        }
        budget += 2;
    }
}
