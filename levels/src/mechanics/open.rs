//! When a piece, a door or a crate is *open*: one rule for locks, keys and cycles on any of them.
//!
//! Those mechanics only say how their condition is written. Here is what it means to the rules.

use super::mechanic::Step;
use crate::layout::{Conditions, Layout};
use crate::words::count;

impl Layout {
    /// The conditions of all its pieces, doors and crates.
    pub fn conditions(&self) -> impl Iterator<Item = &Conditions> {
        let pieces = self.pieces.iter().map(|it| &it.conditions);
        let doors = self.doors.iter().map(|it| &it.conditions);
        pieces.chain(doors).chain(self.crates.iter().map(|it| &it.conditions))
    }

    pub(crate) fn conditions_mut(&mut self) -> impl Iterator<Item = &mut Conditions> {
        let pieces = self.pieces.iter_mut().map(|it| &mut it.conditions);
        let doors = self.doors.iter_mut().map(|it| &mut it.conditions);
        pieces.chain(doors).chain(self.crates.iter_mut().map(|it| &mut it.conditions))
    }
}

/// Says why the thing that is called `what` is not open, unless its `conditions` hold.
pub(super) fn why_shut(step: &Step, what: &str, conditions: &Conditions) -> Option<String> {
    let pieces = &step.layout.pieces;
    if conditions.hold(pieces) {
        None
    } else if !step.explains {
        Some(String::new())
    } else if conditions.locked_until > 0 {
        Some(format!("{what} is locked; {}", first(conditions.locked_until.into())))
    } else if let Some(key) = conditions.missing_keys(pieces).next() {
        let id = &pieces.iter().find(|it| it.key.as_ref() == Some(key))?.id;
        Some(format!("{what} needs the key {key:?}; piece {id:?} must leave first"))
    } else {
        let cycle = conditions.cycle?;
        Some(match (1..cycle.length()).find(|&exits| cycle.is_open_after(exits)) {
            Some(exits) => format!("{what} is shut by its cycle; {}", first(exits)),
            None => format!("{what} is shut by a cycle that never opens"),
        })
    }
}

/// Says that so many `exits` must come first.
pub(super) fn first(exits: usize) -> String {
    format!("{} must leave first", count(exits, "more piece"))
}

/// Takes one off every lock, and moves every cycle on.
pub(super) fn count_exit(layout: &mut Layout) {
    for conditions in layout.conditions_mut() {
        conditions.locked_until = conditions.locked_until.saturating_sub(1);
        conditions.cycle = conditions.cycle.map(|cycle| cycle.next());
    }
}
