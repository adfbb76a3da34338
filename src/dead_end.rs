//! How far to go back from a position that cannot be won.

use std::fmt;

use slidegen_levels::words::count;

use crate::{Control, Options, Outcome, Puzzle, kinds};

/// A position that cannot be won, though one before it can. It displays as advice.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DeadEnd {
    /// The fewest moves to take back.
    pub undo: u32,
}

impl DeadEnd {
    /// That which an unsolvable position is, after these `earlier` ones from the start on. There is
    /// none if the start is unsolvable too, or if a search meets its limit.
    pub fn after(earlier: &[&Puzzle], options: &Options, control: &Control) -> Option<Self> {
        earlier.first().filter(|start| kinds::of(start).has_dead_ends())?;
        // No move leads out of a dead end, so those that can be won all come first.
        let mut is_sure = true;
        let winnable = earlier.partition_point(|position| {
            let outcome = crate::solve::solve_watched(position, options, |_| !control.is_stopped());
            is_sure &= !matches!(outcome, Outcome::Limit { .. });
            outcome != Outcome::Unsolvable
        });
        (is_sure && winnable > 0).then(|| Self { undo: (earlier.len() - winnable) as u32 + 1 })
    }
}

impl fmt::Display for DeadEnd {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "this is a dead end; undo {}", count(self.undo as usize, "move"))
    }
}
