//! A tile level as it is written.

use schemars::JsonSchema;
use serde::Serialize;

use super::campaign::CampaignKeys;
use super::schema::{optional, with_extra};
use super::{Kept, Stars};
use crate::tiles::{Board, MAX_SIDE, MIN_SIDE, letters};
use crate::{Grade, Level, Place, Solution};

const OPTIONAL: &[&str] = &["id"];

/// A numbered tile puzzle.
#[derive(Serialize, JsonSchema)]
#[schemars(transform = optional(OPTIONAL), transform = with_extra)]
pub struct TileLevel<'a> {
    /// What a game keys saves on. Where it is left out, it is a hash of the puzzle.
    #[schemars(length(min = 1))]
    id: &'a str,
    /// A name for people.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    name: Option<&'a str>,
    #[serde(flatten)]
    campaign: CampaignKeys<'a>,
    /// The number of columns.
    #[schemars(range(min = MIN_SIDE, max = MAX_SIDE))]
    width: u8,
    /// The number of rows.
    #[schemars(range(min = MIN_SIDE, max = MAX_SIDE))]
    height: u8,
    /// The tiles, row by row, with 0 for the blank.
    #[schemars(length(min = 4), extend("uniqueItems" = true))]
    tiles: &'a [u16],
    /// How the tiles must end, if not as 1, 2, ... with the blank last.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Vec<u16>", length(min = 4), extend("uniqueItems" = true))]
    target: Option<&'a [u16]>,
    /// The fewest moves that solve it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "u32")]
    par: Option<u32>,
    /// The number of `moves`, where they are not proven to be the fewest.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "u32")]
    length: Option<u32>,
    /// How hard it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String", extend("enum" = Grade::NAMES))]
    grade: Option<Grade>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Stars")]
    stars: Option<Stars<'a>>,
    /// A solution: for each move, the way that the tile goes into the blank.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String", pattern("^[UDLR]*$"))]
    moves: Option<String>,
    /// The path of its picture, from the pack's folder.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    thumbnail: Option<&'a str>,
    #[serde(flatten)]
    #[schemars(skip)]
    kept: Kept<'a>,
}

impl<'a> TileLevel<'a> {
    pub fn new(level: &'a Level, board: &'a Board) -> Self {
        let kept = |place| Kept(level.extras.at(&place));
        Self {
            id: &level.id,
            name: level.name.as_deref(),
            campaign: level.into(),
            width: board.width(),
            height: board.height(),
            tiles: board.tiles(),
            target: (!board.has_usual_target()).then(|| board.target()),
            par: level.par,
            length: level.length,
            grade: level.grade,
            stars: Stars::of(level),
            moves: level.solution.as_ref().and_then(Solution::tiles).map(letters),
            thumbnail: level.thumbnail.as_deref(),
            kept: kept(Place::Top),
        }
    }
}
