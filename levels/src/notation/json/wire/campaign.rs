//! Chapters and dates as they are written.

use schemars::JsonSchema;
use serde::Serialize;

use super::Kept;
use super::schema::with_extra;
use crate::{Date, Level, Place};

/// A named part of the pack, such as a world.
#[derive(Serialize, JsonSchema)]
#[schemars(transform = with_extra)]
pub struct Chapter<'a> {
    /// What its levels give as their `chapter`.
    name: &'a str,
    #[serde(flatten)]
    #[schemars(skip)]
    kept: Kept<'a>,
}

// Where a level of any kind stands in a campaign.
#[derive(Serialize, JsonSchema)]
pub(super) struct CampaignKeys<'a> {
    /// The name of its chapter.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    chapter: Option<&'a str>,
    /// The day on which it is the daily puzzle, as in 2027-01-31.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String", pattern("^[0-9]{4}-[0-9]{2}-[0-9]{2}$"))]
    date: Option<Date>,
}

impl<'a> From<&'a crate::Chapter> for Chapter<'a> {
    fn from(chapter: &'a crate::Chapter) -> Self {
        Self { name: &chapter.name, kept: Kept(chapter.extras.at(&Place::Top)) }
    }
}

impl<'a> From<&'a Level> for CampaignKeys<'a> {
    fn from(level: &'a Level) -> Self {
        Self {
            chapter: level.chapter.as_deref().filter(|_| level.extras.lacks("chapter")),
            date: level.date.filter(|_| level.extras.lacks("date")),
        }
    }
}
