//! The levels that one `generate`, `extend` or `hunt` asks for.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use slidegen_levels::Level;

use super::versions::{self, Unrecorded};
use super::{Chapter, MAX_LEVELS, RecipeError, Settings, Shard, VERSION, calendar, require};
use crate::Ledger;
use crate::operations::BatchCache;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Batch {
    /// The version that made its levels, apart from those `inherited`.
    pub generator: u32,
    /// The older version that began it, if any. Its chapters spell out that version's presets.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub begun_by: Option<u32>,
    /// Each already laid over its preset, so that a change to a preset cannot change the pack.
    pub chapters: Vec<Settings>,
    /// The chapters before their presets were spelt out, unless the batch was read from a record.
    #[serde(skip)]
    pub asked: Unrecorded<Option<Vec<Settings>>>,
    /// Levels not to repeat, each as a [memo](crate::operations::Operations::memo).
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
    /// The levels that an older version made before `generator` took the batch over.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub inherited: Vec<Origin>,
    /// Whether its levels go to the ends of the worlds that they name, and not of the pack.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub joins_worlds: bool,
}

/// The stream of random numbers that gave a level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Origin {
    pub id: String,
    pub chapter: usize,
    pub slot: usize,
    pub round: usize,
    /// The version that made the level, if that is not the batch's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub generator: Option<u32>,
    /// Whether an edit has put the level with this id in the stead of the stream's own.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub replaced: bool,
}

impl Batch {
    /// Lays `settings` over their presets. [`Self::checked`] finds the faults in the result.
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
                own.thumbnails.is_none(),
                "chapter {number}: thumbnails belongs to the whole pack; move it above the chapters"
            );
            require!(
                own.seed.is_none() && own.chapters.is_none(),
                "chapter {number}: seed and chapters belong to the whole pack; move them above \
                 the first chapter"
            );
            // In a pack of several kinds, a shared key is for the chapters that it has a meaning
            // in.
            let mut asked =
                own.over(&if is_mixed { shared.only_for(kind(own)) } else { shared.clone() });
            asked.size = asked.size.or_else(|| asked.target.as_ref()?.size());
            chapters.push(asked);
        }
        let spelt_out = |asked: &Settings| asked.over(&asked.preset.unwrap_or_default().settings());
        let mut complete = Vec::from_iter(chapters.iter().map(spelt_out));
        if let Some(first) = settings.first_date {
            calendar::run_on(first, &mut complete);
            chapters
                .iter_mut()
                .zip(&complete)
                .for_each(|(asked, it)| asked.first_date = it.first_date);
        }
        Ok(Self {
            generator: VERSION,
            begun_by: None,
            chapters: complete,
            asked: Unrecorded(Some(chapters)),
            excluded: Vec::new(),
            attempts: None,
            shard: None,
            kept: None,
            made: None,
            inherited: Vec::new(),
            joins_worlds: false,
        })
    }

    /// Puts the only chapter of `other` in place of the one at `index`.
    pub fn set_chapter(&mut self, index: usize, mut other: Self) {
        self.chapters[index] = other.chapters.remove(0);
        if let (Some(asked), Some(mut its)) = (&mut self.asked.0, other.asked.0) {
            asked[index] = its.remove(0);
        }
    }

    pub fn checked(&self) -> Result<Vec<Chapter>, RecipeError> {
        let named = |number: usize, error: RecipeError| match self.chapters.len() {
            1 => error,
            _ => error.within(&format!("chapter {number}")),
        };
        let mut cache = BatchCache::default();
        let chapters = (1..)
            .zip(&self.chapters)
            .map(|(number, it)| Chapter::new(it, &mut cache).map_err(|error| named(number, error)));
        let chapters: Vec<Chapter> = chapters.collect::<Result<_, _>>()?;
        require!(!chapters.is_empty(), "a batch has no chapters");
        let mut extras = HashMap::new();
        for (name, extra) in
            self.chapters.iter().filter_map(|it| it.name.as_ref().zip(it.extra.as_ref()))
        {
            require!(
                *extras.entry(name).or_insert(extra) == extra,
                "the chapters named {name:?} are one, but their extras differ; give it once"
            );
        }
        require!(
            self.wanted() <= MAX_LEVELS,
            "the chapters ask for {} levels, but a pack holds at most {MAX_LEVELS}",
            self.wanted()
        );
        require!(
            self.attempts.is_none() || self.chapters == [self.chapters[0].of_a_hunt()],
            "this is the recipe of a hunt, which makes one level and takes no count, difficulty \
             or dates"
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

    /// All that it must not repeat before it has made anything: its exclusions and `earlier`
    /// levels.
    pub fn ledger(&self, earlier: &[Level], chapters: &[Chapter]) -> Result<Ledger, RecipeError> {
        let mut ledger = Ledger::new(chapters.iter().map(|it| it.maker.standard().repeats));
        earlier.iter().for_each(|level| ledger.add(level, None));
        ledger.add_memos(&self.excluded)?;
        Ok(ledger)
    }

    pub fn exclude(&mut self, levels: &[Level]) {
        self.excluded.extend(levels.iter().map(crate::repeats::memo::write));
        self.excluded.sort_unstable();
        self.excluded.dedup();
    }

    /// What was asked for, without the note of how far it got.
    pub fn request(&self) -> Self {
        Self { made: None, ..self.clone() }
    }

    /// The version that began it.
    pub fn first_version(&self) -> u32 {
        self.begun_by.unwrap_or(self.generator)
    }

    /// Whether it asks for what `recorded` did, whichever version made that and however far it got.
    ///
    /// A record spells out the presets of its day. So a request is laid over those same presets
    /// before it is compared, and later changes to them make no difference.
    pub fn asks_as(&self, recorded: &Self) -> bool {
        let in_its_day = || {
            let asked = self.asked.0.as_ref()?;
            let mut chapters = versions::spelt_out_by(recorded.first_version(), asked)?;
            if self.attempts.is_some() {
                chapters.iter_mut().for_each(|chapter| *chapter = chapter.of_a_hunt());
            }
            Some(chapters)
        };
        let is_known = |batch: &Self| versions::require_known(batch.generator).is_ok();
        (self.generator == recorded.generator || is_known(self) && is_known(recorded))
            && (&self.excluded, self.attempts, self.shard)
                == (&recorded.excluded, recorded.attempts, recorded.shard)
            && (self.chapters == recorded.chapters
                || in_its_day().is_some_and(|chapters| chapters == recorded.chapters))
    }

    /// Forgets what held only for the levels that the batch gave before it was changed. An older
    /// version stays on record until the batch is made, so that a warning can name it.
    pub fn start_afresh(&mut self) {
        let older = Some(self.first_version()).filter(|&version| versions::is_older(version));
        self.renew();
        self.generator = older.unwrap_or(VERSION);
    }

    /// Makes it a batch for this version to make from nothing.
    pub fn renew(&mut self) {
        (self.generator, self.begun_by, self.kept, self.made) = (VERSION, None, None, None);
        self.inherited.clear();
    }

    /// Makes it a batch for this version to finish, noting which version began it.
    pub fn take_over(&mut self) -> Result<(), RecipeError> {
        versions::require_known(self.generator)?;
        self.begun_by = Some(self.first_version()).filter(|&version| version != VERSION);
        self.generator = VERSION;
        Ok(())
    }

    /// Notes where the levels of a batch that was [taken over](Self::take_over) came from. If the
    /// version that began it made them all, the batch is that version's again.
    pub fn credit(&mut self, origins: &mut [Origin]) {
        let oldest = origins.iter().filter_map(|origin| origin.generator).min();
        self.begun_by = self.begun_by.or(oldest);
        let Some(first) = self.begun_by else { return };
        if origins.iter().all(|origin| origin.generator == Some(first)) {
            (self.generator, self.begun_by) = (first, None);
            origins.iter_mut().for_each(|origin| origin.generator = None);
        }
        self.inherited = origins.iter().filter(|it| it.generator.is_some()).cloned().collect();
        let by_slot: HashMap<_, _> = origins.iter().map(|it| ((it.chapter, it.slot), it)).collect();
        for kept in self.kept.iter_mut().flatten() {
            if let Some(&origin) = by_slot.get(&(kept.chapter, kept.slot)) {
                *kept = origin.clone();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Preset;

    #[test]
    fn a_request_matches_an_older_record_however_the_presets_have_changed() {
        for preset in [Preset::Ruby, Preset::Klotski, Preset::Rush, Preset::Tiles, Preset::Sudoku] {
            let asked = Settings { preset: Some(preset), count: Some(3), ..Settings::default() };
            let mut request = Batch::new(&asked).unwrap();
            let chapters = versions::spelt_out_by(1, &[asked]).unwrap();
            let mut recorded = Batch { generator: 1, chapters, ..request.clone() };
            recorded.checked().unwrap();
            // As if today's preset said this.
            request.chapters[0].effort = Some(7);
            assert!(request.asks_as(&recorded));
            recorded.chapters[0].count = Some(4);
            assert!(!request.asks_as(&recorded));
        }
    }
}
