//! How much memory it takes to make a pack.
//!
//! A limit on memory may not steer the generator, since a seed must give the same levels everywhere.
//! So a caller who has one asks here first, and refuses what would not fit. The figures are rounded
//! up from measured peaks, and `tests/memory.rs` holds them to that.

use std::collections::HashMap;

use crate::pack_size::LEVEL_OVERHEAD;
use crate::{Recipe, RecipeError};

/// A level is held in the pack, in the ledger of repeats and as text. Together those take about so
/// many times its bytes in `pack.json`, and so many bytes more.
const LEVEL_COPIES: u64 = 4;
const LEVEL_EXTRA_BYTES: u64 = 500;

/// The bytes that a chapter takes beside its levels.
#[derive(Clone, Default)]
pub(crate) struct ChapterMemory {
    /// For each thread that is looking for a level.
    pub search: u64,
    /// For its own tables, which stay until the pack is made.
    pub own_tables: u64,
    /// For the tables that other chapters may use too, each under a name that tells it from the rest.
    pub shared_tables: Vec<(String, u64)>,
}

/// The most bytes that making a pack is expected to take, by what they are for.
#[derive(Clone, Copy, Debug, Default)]
pub struct MemoryNeed {
    /// The levels, and the text of their pack.
    pub levels: u64,
    /// The searches of all threads.
    pub searches: u64,
    /// The tables from which levels are drawn or solved.
    pub tables: u64,
}

impl MemoryNeed {
    /// That of `recipe` on so many `threads`.
    pub fn of(recipe: &Recipe, threads: usize) -> Result<Self, RecipeError> {
        let (mut need, mut shared_tables) = (Self::default(), HashMap::new());
        for batch in &recipe.batches {
            let searchers = threads.min(batch.wanted()) as u64;
            for (index, chapter) in batch.checked()?.iter().enumerate() {
                let text = LEVEL_OVERHEAD + chapter.maker.level_bytes();
                let memory = chapter.maker.memory();
                need.levels +=
                    batch.slots(index).len() as u64 * (LEVEL_COPIES * text + LEVEL_EXTRA_BYTES);
                need.searches = need.searches.max(searchers * memory.search);
                need.tables += memory.own_tables;
                shared_tables.extend(memory.shared_tables);
            }
        }
        need.tables += shared_tables.values().sum::<u64>();
        Ok(need)
    }

    /// All of it.
    pub fn total(&self) -> u64 {
        self.levels + self.searches + self.tables
    }
}
