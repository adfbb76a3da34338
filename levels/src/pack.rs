//! A list of levels that a game loads as one.

use serde_json::value::RawValue;

use crate::{Extras, Level};

/// Levels in playing order, and how they were made.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Pack {
    /// A name for people.
    pub name: Option<String>,
    /// Whether the pack holds fewer levels than its recipe asks for.
    pub incomplete: bool,
    /// The generator's record of how it made the pack, as JSON that only the generator reads.
    pub recipe: Option<Box<RawValue>>,
    /// The parts that its levels name as their [`chapter`](Level::chapter), in playing order.
    pub chapters: Vec<Chapter>,
    /// The levels, in playing order.
    pub levels: Vec<Level>,
    /// The game's own keys.
    pub extras: Extras,
}

/// A named part of a pack, such as a world.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Chapter {
    /// What its levels give as their [`chapter`](Level::chapter).
    pub name: String,
    /// The game's own keys.
    pub extras: Extras,
}

impl Chapter {
    /// A chapter with nothing but a name.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), extras: Extras::default() }
    }
}

impl Pack {
    /// The newest pack format that this version reads. A pack is written in the oldest that can
    /// hold its levels.
    pub const FORMAT: u32 = 2;

    /// A complete pack of `levels`, with no name or recipe.
    pub fn new(levels: Vec<Level>) -> Self {
        Self { levels, ..Self::default() }
    }
}
