//! The levels that one `generate`, `extend` or `hunt` asks for.

use std::slice;

use serde::{Deserialize, Serialize};
use slidegen_levels::{Level, Pack};

use super::{Chapter, MAX_LEVELS, RecipeError, Settings, Shard, VERSION, require};
use crate::kinds::{Shared, memo};
use crate::pack_size;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Batch {
    pub generator: u32,
    /// Each already laid over its preset, so that a change to a preset cannot change the pack.
    pub chapters: Vec<Settings>,
    /// Levels not to repeat, in the form of [`memo`].
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub excluded: Vec<String>,
    /// Marks a hunt, and says how many layouts it takes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attempts: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shard: Option<Shard>,
    /// A batch that was unfinished when its pack was extended is these levels and no others.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kept: Option<Vec<Origin>>,
    /// Where each level came from. Only a shard or an unfinished batch notes this, so that its
    /// levels need not be made again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub made: Option<Vec<Origin>>,
}

/// The stream of random numbers that gave a level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Origin {
    pub id: String,
    pub chapter: usize,
    pub slot: usize,
    pub round: usize,
}

impl Batch {
    pub fn new(settings: &Settings) -> Result<Self, RecipeError> {
        let shared = settings.of_a_chapter();
        let lone = [Settings::default()];
        let listed = settings.chapters.as_deref().unwrap_or(&lone);
        require!(!listed.is_empty(), "chapters is empty; add one, or leave the key out");
        let kind = |own: &Settings| own.preset.or(shared.preset).unwrap_or_default().kind();
        let is_mixed = listed.iter().any(|own| kind(own) != kind(&listed[0]));
        let mut chapters = Vec::new();
        for (number, own) in (1..).zip(listed) {
            require!(
                *own == own.of_a_chapter(),
                "chapter {number}: name, seed and chapters belong to the whole pack; move them above the first chapter"
            );
            // In a pack of several kinds, a shared key is for the chapters that it has a meaning in.
            let mut asked =
                own.over(&if is_mixed { shared.only_for(kind(own)) } else { shared.clone() });
            asked.size = asked.size.or_else(|| asked.target.as_ref()?.size());
            chapters.push(asked.over(&asked.preset.unwrap_or_default().settings()));
        }
        let (excluded, attempts, shard, kept, made) = Default::default();
        let batch = Self { generator: VERSION, chapters, excluded, attempts, shard, kept, made };
        pack_size::check(&Pack::default(), slice::from_ref(&batch))?;
        Ok(batch)
    }

    pub fn checked(&self) -> Result<Vec<Chapter>, RecipeError> {
        let named = |number: usize, error: RecipeError| match self.chapters.len() {
            1 => error,
            _ => error.within(&format!("chapter {number}")),
        };
        let mut shared = Shared::default();
        let chapters = (1..).zip(&self.chapters).map(|(number, it)| {
            Chapter::new(it, &mut shared).map_err(|error| named(number, error))
        });
        let chapters: Vec<Chapter> = chapters.collect::<Result<_, _>>()?;
        require!(!chapters.is_empty(), "a batch has no chapters");
        require!(
            self.wanted() <= MAX_LEVELS,
            "the chapters ask for {} levels, but a pack holds at most {MAX_LEVELS}",
            self.wanted()
        );
        require!(
            self.attempts.is_none() || self.chapters == [self.chapters[0].of_a_hunt()],
            "this is the recipe of a hunt, which makes one level and takes no count, par, curve or grade"
        );
        let has_slot = |it: &Origin| chapters.get(it.chapter).is_some_and(|of| it.slot < of.count);
        require!(
            self.kept.iter().flatten().all(has_slot),
            "a batch keeps a level that none of its chapters has a slot for"
        );
        Ok(chapters)
    }

    /// The slots that it asks for in the chapter at `index`, rising.
    pub fn slots(&self, index: usize) -> Vec<usize> {
        let Some(kept) = &self.kept else {
            let all = 0..self.chapters[index].count.unwrap_or(1).min(MAX_LEVELS + 1);
            return all.filter(|&slot| self.shard.is_none_or(|shard| shard.holds(slot))).collect();
        };
        let mut slots: Vec<usize> =
            kept.iter().filter(|it| it.chapter == index).map(|it| it.slot).collect();
        slots.sort_unstable();
        slots
    }

    /// How many levels it asks for.
    pub fn wanted(&self) -> usize {
        (0..self.chapters.len()).map(|index| self.slots(index).len()).sum()
    }

    pub fn exclude(&mut self, levels: &[Level]) {
        self.excluded.extend(levels.iter().map(memo));
        self.excluded.sort_unstable();
        self.excluded.dedup();
    }

    /// What was asked for, without the note of how far it got.
    pub fn request(&self) -> Self {
        Self { made: None, ..self.clone() }
    }

    /// Forgets what held only for the levels that the batch gave before it was changed.
    pub fn start_afresh(&mut self) {
        (self.generator, self.kept, self.made) = (VERSION, None, None);
    }
}
