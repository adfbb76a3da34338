//! The order in which a chapter's levels are played.

use std::sync::Arc;

use slidegen_levels::named;

/// The order of a chapter's levels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    /// As a curve, a rhythm or a list says, and else the easiest first.
    #[default]
    Planned,
    /// The easiest first.
    Rising,
    /// The hardest first.
    Falling,
    /// As the seed deals them.
    Shuffled,
}

named!(Order, "order", {
    Planned => "planned", Rising => "rising", Falling => "falling", Shuffled => "shuffled"
});

/// A difficulty for each place in a chapter.
///
/// Slots are always filled from the easiest up, so that the search can tell when difficulties have
/// risen out of reach. This says which place each slot's level then takes.
#[derive(Clone, Debug)]
pub(crate) struct PlayingOrder<T>(Arc<[(T, usize)]>);

impl<T: Copy + Ord> PlayingOrder<T> {
    pub fn new(in_playing_order: impl Iterator<Item = T>) -> Self {
        let mut slots = Vec::from_iter(in_playing_order.zip(0..));
        slots.sort_unstable();
        Self(slots.into())
    }

    pub fn difficulty(&self, slot: usize) -> T {
        self.0[slot].0
    }

    pub fn place(&self, slot: usize) -> usize {
        self.0[slot].1
    }
}
