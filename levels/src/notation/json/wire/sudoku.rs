//! A Sudoku as it is written.

use schemars::JsonSchema;
use serde::Serialize;

use super::Kept;
use super::campaign::CampaignKeys;
use super::schema::{optional, with_extra};
use crate::sudoku::Board;
use crate::{Grade, Level, Place, Solution};

const OPTIONAL: &[&str] = &["id"];

/// Each row, column and box must come to hold 1 to 9 once.
#[derive(Serialize, JsonSchema)]
#[schemars(transform = optional(OPTIONAL), transform = with_extra)]
pub struct SudokuLevel<'a> {
    /// What a game keys saves on. Where it is left out, it is a hash of the puzzle.
    #[schemars(length(min = 1))]
    id: &'a str,
    /// A name for people.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    name: Option<&'a str>,
    #[serde(flatten)]
    campaign: CampaignKeys<'a>,
    /// The cells, row by row, with a full stop for an empty one.
    #[schemars(pattern("^[.0-9]{81}$"))]
    givens: String,
    /// The filled grid, row by row.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String", pattern("^[1-9]{81}$"))]
    answer: Option<String>,
    /// How hard it is, by the hardest technique that it needs.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String", extend("enum" = Grade::NAMES))]
    grade: Option<Grade>,
    /// The path of its picture, from the pack's folder.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    thumbnail: Option<&'a str>,
    #[serde(flatten)]
    #[schemars(skip)]
    kept: Kept<'a>,
}

impl<'a> SudokuLevel<'a> {
    pub fn new(level: &'a Level, givens: &Board) -> Self {
        Self {
            id: &level.id,
            name: level.name.as_deref(),
            campaign: level.into(),
            givens: givens.to_string(),
            answer: level.solution.as_ref().and_then(Solution::sudoku).map(Board::to_string),
            grade: level.grade,
            thumbnail: level.thumbnail.as_deref(),
            kept: Kept(level.extras.at(&Place::Top)),
        }
    }
}
