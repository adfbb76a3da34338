//! All that `grade` says of a solved level, under the keys that `--json` prints.

use serde::Serialize;
use slidegen::{Grade, Stars};
use slidegen_generator::Standard;
use slidegen_generator::blocks::{Measures, Verdict};
use slidegen_levels::notation::json::wire;

/// A measure is `None` where its search reached a limit.
#[derive(Serialize)]
pub struct Card {
    pub grade: Grade,
    pub par: u32,
    #[serde(serialize_with = "as_in_a_pack")]
    pub stars: Stars,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub positions: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shortest_solutions: Option<u64>,
    pub pieces_moved: usize,
    pub ruby_moves_away: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub frozen: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spare: Option<Vec<String>>,
    pub walled_off: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repeat: Option<bool>,
    /// The number of the earlier level, for a repeat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repeat_of: Option<usize>,
}

impl Card {
    pub fn new(par: u32, standard: &Standard, measures: Measures, verdict: Verdict) -> Self {
        let (repeat, repeat_of) = match verdict {
            Verdict::Fresh => (Some(false), None),
            Verdict::Repeats(index) => (Some(true), Some(index + 1)),
            Verdict::Undecided => (None, None),
        };
        Self {
            grade: standard.bands.grade(par),
            par,
            stars: standard.stars.stars(par),
            positions: measures.positions,
            shortest_solutions: measures.shortest_solutions,
            pieces_moved: measures.pieces_moved,
            ruby_moves_away: measures.ruby_moves_away,
            frozen: measures.frozen,
            spare: measures.spare,
            walled_off: measures.walled_off,
            repeat,
            repeat_of,
        }
    }
}

fn as_in_a_pack<S: serde::Serializer>(stars: &Stars, to: S) -> Result<S::Ok, S::Error> {
    wire::Stars::from(*stars).serialize(to)
}
