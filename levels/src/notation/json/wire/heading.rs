//! The keys with which a level of sliding pieces begins.

use schemars::JsonSchema;
use serde::Serialize;

use super::campaign::CampaignKeys;
use crate::Level;
use crate::blocks::MAX_SIDE;

#[derive(Serialize, JsonSchema)]
pub(super) struct Heading<'a> {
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
    #[schemars(range(min = 1, max = MAX_SIDE))]
    width: u8,
    /// The number of rows.
    #[schemars(range(min = 1, max = MAX_SIDE))]
    height: u8,
}

impl<'a> From<&'a Level> for Heading<'a> {
    fn from(level: &'a Level) -> Self {
        let (width, height) = level.puzzle.size();
        Self { id: &level.id, name: level.name.as_deref(), campaign: level.into(), width, height }
    }
}
