//! Whether a part of a level matters: the level must play otherwise without it.

use serde_json::Value;
use slidegen_levels::Kind;
use slidegen_levels::board::{Layout, Move};

use super::Mechanic;
use crate::Settings;
use crate::budget::Budget;
use crate::searches::{self, opening};

/// The quality rule of a mechanic. One that could be removed without changing the level is *spare*.
pub(crate) struct MustMatter {
    pub kinds: &'static [Kind],
    /// The measure that lists the spare ones, and what a remark calls one.
    pub measure: &'static str,
    pub remark: &'static str,
    /// How the measure names one. Without this, it counts them.
    pub name: Option<fn(&Layout, usize) -> Value>,
    /// Whether a recipe allows spare ones.
    pub is_waived: fn(&Settings) -> bool,
    /// Whether the one at this index could be spare, given some moves of a shortest solution.
    pub is_suspect: fn(&Layout, usize, &[Move]) -> bool,
    /// Sorts the suspects into those that are removed together.
    pub group: fn(&Layout, Vec<usize>) -> Vec<Vec<usize>>,
    /// Whether removing one can only make a level easier, unless its pieces are on ice.
    pub only_hinders: bool,
}

impl MustMatter {
    /// A rule with the assumptions that are safe for any mechanic.
    pub const NEW: Self = Self {
        kinds: Kind::BOARDS,
        measure: "",
        remark: "",
        name: None,
        is_waived: |_| false,
        is_suspect: |_, _, _| true,
        group: |_, indices| indices.into_iter().map(|index| vec![index]).collect(),
        only_hinders: false,
    };

    /// The rule of a mark that only hinders, and that is named by its piece.
    pub const fn on_a_piece(measure: &'static str, remark: &'static str) -> Self {
        Self { measure, remark, name: Some(piece_id), only_hinders: true, ..Self::NEW }
    }
}

/// Names a mechanic by the id of its piece.
pub(super) fn piece_id(layout: &Layout, index: usize) -> Value {
    layout.pieces[index].id.clone().into()
}

/// Some of one mechanic on a layout, which should matter together.
pub(crate) struct Part {
    pub mechanic: &'static Mechanic,
    /// In rising order.
    pub indices: Vec<usize>,
}

/// Gives a layout's par if that is at most so many moves; `None` if it cannot tell.
type ParWithin<'a> = &'a mut dyn FnMut(&Layout, u32) -> Option<Option<u32>>;

impl Part {
    pub fn removed_from(&self, layout: &Layout) -> Layout {
        let mut layout = layout.clone();
        self.indices.iter().rev().for_each(|&index| (self.mechanic.remove)(&mut layout, index));
        layout
    }

    /// Whether `layout`, which has this `par`, plays otherwise without it: par changes, or the
    /// order in which pieces can first leave by doors. It is `None` if a search cannot tell.
    pub fn matters(&self, layout: &Layout, par: u32, par_within: ParWithin) -> Option<bool> {
        let without = self.removed_from(layout);
        if layout.kind == Kind::Doors && opening(layout) != opening(&without) {
            return Some(true);
        }
        let only_hinders = self.mechanic.rule(layout.kind).is_some_and(|it| it.only_hinders);
        if only_hinders && layout.kind != Kind::Ice {
            // The old solution still works, so the far cheaper search for a shorter one will do.
            let Some(less) = par.checked_sub(1) else { return Some(false) };
            return Some(par_within(&without, less)?.is_some());
        }
        Some(par_within(&without, par)? != Some(par))
    }

    /// As [`Self::matters`], by searches of at most so many positions, which `budget` pays for.
    pub fn matters_within(
        &self,
        layout: &Layout,
        par: u32,
        most_positions: u64,
        budget: &mut Budget,
    ) -> Option<bool> {
        self.matters(layout, par, &mut |layout, moves| {
            searches::par(layout, moves, most_positions, budget)
        })
    }
}
