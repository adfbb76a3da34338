//! Pack format 1 as it is written: one type for each JSON object, with its keys in order.
//!
//! The [`schema`] is made from these types, so their doc comments are written for its readers.

mod blocks;
mod campaign;
mod doors;
mod heading;
mod ice;
mod schema;
mod sudoku;
mod tiles;

use schemars::JsonSchema;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use crate::{Place, Puzzle};
use blocks::BlockLevel;
pub use blocks::Move;
use campaign::Chapter;
use doors::DoorLevel;
use ice::IceLevel;
pub use schema::schema;
use sudoku::SudokuLevel;
use tiles::TileLevel;

/// Levels in playing order.
#[derive(Serialize, JsonSchema)]
#[schemars(transform = schema::with_extra)]
pub struct Pack<'a> {
    /// The version of the pack format.
    #[schemars(extend("const" = crate::Pack::FORMAT))]
    format: u32,
    /// A name for people.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    name: Option<&'a str>,
    /// Whether the pack has fewer levels than its recipe asks for.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    incomplete: bool,
    /// The generator's record of how it made the pack. A game can ignore it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(schema_with = "schema::recipe")]
    recipe: Option<&'a RawValue>,
    #[serde(flatten)]
    #[schemars(skip)]
    kept: Kept<'a>,
    /// The parts that its levels name as their `chapter`, in playing order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    chapters: Vec<Chapter<'a>>,
    /// The levels, in playing order.
    #[serde(serialize_with = "one_at_a_time")]
    #[schemars(with = "Vec<Level>")]
    levels: &'a [crate::Level],
}

/// A level of any kind.
#[derive(Serialize, JsonSchema)]
pub struct Level<'a>(Kind<'a>);

#[derive(Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[schemars(inline)]
enum Kind<'a> {
    Blocks(BlockLevel<'a>),
    Tiles(TileLevel<'a>),
    Sudoku(SudokuLevel<'a>),
    Doors(DoorLevel<'a>),
    Ice(IceLevel<'a>),
}

/// The most moves that earn each number of stars.
#[derive(Serialize, JsonSchema)]
pub struct Stars<'a> {
    /// The most moves for three stars.
    three: u32,
    /// The most moves for two stars.
    two: u32,
    /// The most moves for one star.
    one: u32,
    #[serde(flatten)]
    #[schemars(skip)]
    kept: Kept<'a>,
}

/// The game's own keys, which follow ours in an object.
#[derive(Default)]
struct Kept<'a>(&'a [(String, Box<RawValue>)]);

impl Serialize for Kept<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

fn one_at_a_time<S: Serializer>(levels: &[crate::Level], to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(levels.iter().map(Level::from))
}

impl<'a> From<&'a crate::Pack> for Pack<'a> {
    fn from(pack: &'a crate::Pack) -> Self {
        let chapters = if pack.extras.lacks("chapters") { &pack.chapters[..] } else { &[] };
        Self {
            format: crate::Pack::FORMAT,
            name: pack.name.as_deref(),
            incomplete: pack.incomplete,
            recipe: pack.recipe.as_deref(),
            kept: Kept(pack.extras.at(&Place::Top)),
            chapters: chapters.iter().map(Chapter::from).collect(),
            levels: &pack.levels,
        }
    }
}

impl<'a> From<&'a crate::Level> for Level<'a> {
    fn from(level: &'a crate::Level) -> Self {
        Self(match &level.puzzle {
            Puzzle::Blocks(board) => Kind::Blocks(BlockLevel::new(level, board)),
            Puzzle::Tiles(board) => Kind::Tiles(TileLevel::new(level, board)),
            Puzzle::Sudoku(givens) => Kind::Sudoku(SudokuLevel::new(level, givens)),
            Puzzle::Doors(board) => Kind::Doors(DoorLevel::new(level, board)),
            Puzzle::Ice(board) => Kind::Ice(IceLevel::new(level, board)),
        })
    }
}

impl<'a> Stars<'a> {
    fn of(level: &'a crate::Level) -> Option<Self> {
        level.stars.map(|stars| Self { kept: Kept(level.extras.at(&Place::Stars)), ..stars.into() })
    }
}

impl From<crate::Stars> for Stars<'_> {
    fn from(crate::Stars { three, two, one }: crate::Stars) -> Self {
        Self { three, two, one, kept: Kept::default() }
    }
}
