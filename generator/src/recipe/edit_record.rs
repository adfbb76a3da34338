//! What a pack's recipe records of the edits that were made to it.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use slidegen_levels::Level;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct EditRecord {
    /// How many there were.
    pub count: usize,
    /// The levels that were replaced or removed, and may not come back, each as a
    /// [memo](crate::repeats::memo).
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub retired: Vec<String>,
    /// How many batches the recipe had at the last edit. The levels of later ones follow `runs`.
    pub batches: usize,
    /// The chapter of the level at each place, as the last edit left them.
    runs: Vec<Run>,
}

/// Levels side by side in one chapter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Run {
    /// Its index among the chapters of all batches; `None` for levels from elsewhere.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    chapter: Option<usize>,
    levels: usize,
    /// Keys that a newer slidegen wrote, and this one only keeps.
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

impl EditRecord {
    pub fn retire(&mut self, level: &Level) {
        self.retired.push(crate::repeats::memo::write(level));
    }

    /// The index of each level's chapter.
    pub fn chapters(&self) -> impl Iterator<Item = Option<usize>> {
        self.runs.iter().flat_map(|run| std::iter::repeat_n(run.chapter, run.levels))
    }

    pub fn set_chapters(&mut self, chapters: &[Option<usize>]) {
        let mut unknown: HashMap<_, Map<_, _>> = HashMap::new();
        for run in self.runs.drain(..) {
            unknown.entry(run.chapter).or_default().extend(run.unknown);
        }
        let run = |same: &[Option<usize>]| {
            let unknown = unknown.remove(&same[0]).unwrap_or_default();
            Run { chapter: same[0], levels: same.len(), unknown }
        };
        self.runs = chapters.chunk_by(|a, b| a == b).map(run).collect();
    }

    /// How many levels the last edit left.
    pub fn levels(&self) -> usize {
        self.runs.iter().map(|run| run.levels).fold(0, usize::saturating_add)
    }
}
