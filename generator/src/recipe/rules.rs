//! The values of the keys that say how levels are found, and which are allowed.

use serde::{Deserialize, Serialize};
use slidegen_levels::board::Axis;
use slidegen_levels::named;
use slidegen_levels::words::number;

use super::lenient::some_number;
use super::values::{Drawing, Span};

/// How levels are found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// Explore all that a solved layout can reach, and pick the start at the par wanted.
    #[default]
    Guided,
    /// Fill a board at random, and keep it if its par happens to fit.
    Random,
}

named!(Strategy, "strategy", { Guided => "guided", Random => "random" });

/// When two levels count as the same. Each rule includes those after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Repeats {
    /// When one can be reached from the other. The default for blocks and ice.
    #[default]
    Reachable,
    /// When one lies on the other's solution.
    Solution,
    /// When one is a mirror image or a turn of the other. The default for Sudoku, where the digits
    /// may be renumbered too.
    Mirror,
    /// Only when they are equal but for labels, so that they would share an id. The default for
    /// tiles.
    Identical,
}

named!(Repeats, "rule for repeats", { Reachable => "reachable", Solution => "solution", Mirror => "mirror", Identical => "identical" });

/// A shape that the generator may place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ShapeRule {
    /// Its cells.
    pub cells: Drawing,
    /// How often it is tried, against the other shapes' weights.
    #[serde(default = "one", deserialize_with = "number")]
    pub weight: u16,
    /// The ways that it may slide, as drawn.
    #[serde(default)]
    pub axis: Axis,
    /// Whether its turns and mirror images are placed too. They share its weight.
    #[serde(default)]
    pub turn: bool,
    /// How many pieces of this shape a level has, where not any number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub count: Option<Span>,
    /// The fewest cells of a board on which it is placed.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "some_number")]
    pub min_board: Option<u16>,
}

fn one() -> u16 {
    1
}
