//! The conditions of a piece, a door or a crate, as the search tests them.

use slidegen_levels::board::{Conditions, Cycle, Layout};

use super::space::{Crowd, PieceSet};

/// How a search treats cycles and bombs, the two mechanics by which an exit can shut something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Clock {
    /// As the rules say.
    Running,
    /// Every cycle is open, and there are no bombs. Any real solution is one here too.
    Ignored,
    /// No exit is counted, so locks and cycles stay as they are. There are no bombs.
    Stopped,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Gate {
    /// The exits that must come first.
    pub from: u32,
    /// Its cycle, if that is ever shut.
    pub cycle: Option<Cycle>,
    /// The pieces whose keys it needs.
    pub keys: PieceSet,
}

impl Gate {
    pub const OPEN: Self = Self { from: 0, cycle: None, keys: PieceSet::ZERO };

    pub fn new(conditions: &Conditions, layout: &Layout) -> Self {
        let shuts = |cycle: &Cycle| (0..cycle.length()).any(|beat| !cycle.is_open_after(beat));
        let holders = conditions.needs.iter().flat_map(|name| {
            (0..layout.pieces.len()).filter(move |&it| layout.pieces[it].key.as_ref() == Some(name))
        });
        Self {
            from: conditions.locked_until.into(),
            cycle: conditions.cycle.filter(shuts),
            keys: holders.collect(),
        }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn is_open<const N: usize>(&self, crowd: &Crowd<N>) -> bool {
        self.from <= crowd.exits
            && !self.keys.intersects(crowd.pieces)
            && (crowd.clock == Clock::Ignored || self.is_on_beat(crowd.exits))
    }

    /// Whether its cycle, if it has one, is open after so many `exits`.
    #[inline(always)]
    pub fn is_on_beat(&self, exits: u32) -> bool {
        self.cycle.is_none_or(|cycle| cycle.is_open_after(exits as usize))
    }
}
