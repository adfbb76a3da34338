//! All that it takes to make a pack again, which is what the pack stores under `recipe`.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};
use slidegen_levels::{Date, Level, Pack};

use super::members::Members;
use super::unknown_keys::UnknownKeys;
use super::versions::{Unrecorded, VERSION};
use super::{Batch, EditRecord, RecipeError, Settings, Shard, Thumbnails, calendar, require};
use crate::{Control, pack_size};

/// A seed, and one batch of levels for each time the pack was made or extended.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub(crate) seed: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) name: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) extra: Option<Value>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) thumbnails: Option<Thumbnails>,
    #[serde(default)]
    pub(crate) batches: Vec<Batch>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) edits: Option<EditRecord>,
    /// A record that was stored without this stays so when its pack is made again, which keeps
    /// that pack's bytes the same.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) members: Option<Members>,
    /// What a newer slidegen recorded, and this one only keeps.
    #[serde(skip)]
    pub(crate) unknown: UnknownKeys,
    /// The pack that it was read from, if that cannot be made again.
    #[serde(skip)]
    pub(crate) source: Unrecorded<Option<Arc<Pack>>>,
}

impl Recipe {
    /// Checks `settings`. `seed` is used if they name none.
    pub fn new(settings: &Settings, seed: &str) -> Result<Self, RecipeError> {
        let seed = settings.seed.as_deref().unwrap_or(seed).to_owned();
        let batches = vec![Batch::new(settings)?];
        pack_size::check(&Pack::default(), &batches)?;
        batches[0].refuse_idle_keys()?;
        let Settings { name, extra, thumbnails, .. } = settings.clone();
        let mut recipe = Self { seed, name, extra, thumbnails, batches, ..Self::default() };
        recipe.start_members();
        Ok(recipe)
    }

    /// The recipe of a `pack` that is about to be changed by this `job`. If the pack records none, it
    /// is one without batches.
    pub(crate) fn to_change(pack: &Pack, job: &str) -> Result<Self, RecipeError> {
        let recipe =
            Self::bare(pack)?.unwrap_or(Self { name: pack.name.clone(), ..Self::default() });
        require!(
            !recipe.is_shard(),
            "this pack is one shard of a run; merge the shards, then {job} the result"
        );
        Ok(recipe)
    }

    fn is_shard(&self) -> bool {
        self.batches.iter().any(|batch| batch.shard.is_some())
    }

    /// The recipe that `pack` records, if any.
    ///
    /// Neither edits nor the levels of an older generator can be made again. So the recipe of a
    /// pack that has any holds a copy of that pack, which [`generate`](crate::generate) gives
    /// unless the recipe is changed.
    pub fn of(pack: &Pack) -> Result<Option<Self>, RecipeError> {
        Self::bare(pack)?.map(|recipe| recipe.with_source(|| Ok(pack.clone()))).transpose()
    }

    /// Holds on to the `pack` that it was read from, if that cannot be made again.
    pub(crate) fn with_source(
        mut self,
        pack: impl FnOnce() -> Result<Pack, RecipeError>,
    ) -> Result<Self, RecipeError> {
        self.source.0 = self.why_unrepeatable().map(|_| pack().map(Arc::new)).transpose()?;
        Ok(self)
    }

    /// Why its pack has what it cannot make again, if it does. Internal to slidegen.
    #[doc(hidden)]
    pub fn why_unrepeatable(&self) -> Option<String> {
        let older = self.older_version().map(|it| format!("generator version {it} made this pack"));
        older.or_else(|| self.edits.as_ref().map(|_| "this pack was edited".into()))
    }

    /// The chapters of all its batches.
    pub(crate) fn chapters(&self) -> impl Iterator<Item = &Settings> {
        self.batches.iter().flat_map(|batch| &batch.chapters)
    }

    /// How many levels its pack should hold, after its edits. Internal to slidegen.
    #[doc(hidden)]
    pub fn held(&self) -> usize {
        let (levels, batches) = self.edits.as_ref().map_or((0, 0), |it| (it.levels(), it.batches));
        self.batches.iter().skip(batches).map(Batch::wanted).fold(levels, usize::saturating_add)
    }

    /// The oldest generator version before this one that had a part in it. Internal to slidegen.
    #[doc(hidden)]
    pub fn older_version(&self) -> Option<u32> {
        self.batches.iter().map(Batch::first_version).filter(|it| (1..VERSION).contains(it)).min()
    }

    /// Whether it gives a copy of the pack that it was read from. Internal to slidegen.
    #[doc(hidden)]
    pub fn copies_its_pack(&self) -> bool {
        self.source.0.is_some()
    }

    /// As [`Self::of`], but never with a copy of the pack. Internal to slidegen.
    #[doc(hidden)]
    pub fn bare(pack: &Pack) -> Result<Option<Self>, RecipeError> {
        let Some(json) = pack.recipe.as_deref().map(RawValue::get) else { return Ok(None) };
        // A shard is only for merging, which makes levels and so must understand every key.
        let around =
            |error| UnknownKeys::read_around(json).filter(|it| !it.is_shard()).ok_or(error);
        Self::from_json(json).or_else(around).map(Some)
    }

    /// Reads the value of a pack's `recipe`.
    pub fn from_json(json: &str) -> Result<Self, RecipeError> {
        serde_json::from_str(json)
            .map_err(|error| RecipeError::from_serde(&error.to_string()).within("recipe"))
    }

    pub(crate) fn to_json(&self) -> Box<RawValue> {
        let json = match self.unknown.first() {
            None => to_raw_value(self),
            Some(_) => serde_json::to_value(self).and_then(|mut record| {
                self.unknown.restore(&mut record);
                to_raw_value(&record)
            }),
        };
        json.expect("a recipe is plain data")
    }

    /// Warns, before levels are added to its pack, if it has keys that this version cannot follow.
    pub(crate) fn warn_of_unknown_keys(&self, control: &Control) {
        if let Some(key) = self.unknown.first() {
            control.warn(format_args!(
                "the pack's recipe has keys that this slidegen does not know, such as {key:?}; \
                 they are kept, but the new levels are made without them"
            ));
        }
    }

    /// The seed.
    pub fn seed(&self) -> &str {
        &self.seed
    }

    /// How its pack's thumbnails look, if it says.
    pub fn thumbnails(&self) -> Option<&Thumbnails> {
        self.thumbnails.as_ref()
    }

    /// The same recipe with other thumbnails, which gives the same levels.
    #[must_use]
    pub fn with_thumbnails(self, thumbnails: Option<Thumbnails>) -> Self {
        Self { thumbnails, ..self }
    }

    /// How many levels it asks for.
    pub fn wanted(&self) -> usize {
        self.batches.iter().map(Batch::wanted).sum()
    }

    /// The same recipe with another seed.
    #[must_use]
    pub fn with_seed(mut self, seed: &str) -> Self {
        if self.seed != seed {
            self.start_afresh();
        }
        Self { seed: seed.to_owned(), ..self }
    }

    /// The same recipe, which also may not repeat any of `levels`.
    #[must_use]
    pub fn excluding(self, levels: &[Level]) -> Self {
        // With other exclusions the pack is made anew, so what its edits took out must join them.
        let retired = self.edits.iter().flat_map(|edits| &edits.retired);
        let retired = Vec::from_iter(retired.cloned());
        self.amended(|batch| {
            let before = batch.excluded.len();
            batch.exclude(levels);
            if batch.excluded.len() > before {
                batch.excluded.extend_from_slice(&retired);
                batch.exclude(&[]);
            }
        })
    }

    /// The same recipe with the exclusions of `other`, batch by batch.
    #[doc(hidden)]
    pub fn excluding_as(mut self, other: &Self) -> Self {
        for (ours, theirs) in self.batches.iter_mut().zip(&other.batches) {
            ours.excluded.clone_from(&theirs.excluded);
        }
        self
    }

    /// The same recipe with `flags` laid over each of its chapters.
    pub fn overridden(self, flags: &Settings) -> Result<Self, RecipeError> {
        require!(
            flags.preset.is_none() || self.chapters().all(|chapter| chapter.preset == flags.preset),
            "a pack's recipe spells out all of its preset, so another cannot replace it; leave \
             the preset out"
        );
        let shared = flags.of_a_chapter();
        let mut recipe = self.amended(|batch| {
            calendar::override_each(&mut batch.chapters, &shared);
            batch.stated.0.iter_mut().flatten().for_each(|chapter| *chapter = shared.over(chapter));
        });
        if let Some(first) = flags.first_date {
            recipe = recipe.starting_on(first);
        }
        recipe.extra = flags.extra.clone().or(recipe.extra);
        recipe.thumbnails =
            Thumbnails::layered(flags.thumbnails.as_ref(), recipe.thumbnails.as_ref());
        recipe.name = flags.name.clone().or(recipe.name);
        if let Some(seed) = &flags.seed {
            recipe = recipe.with_seed(seed);
        }
        recipe.check()?;
        Ok(recipe)
    }

    /// The same recipe with its dates moved to start on `first`, or else with dates from then on.
    fn starting_on(mut self, first: Date) -> Self {
        let before = self.batches.clone();
        let mut chapters = Vec::from_iter(self.batches.iter_mut().flat_map(|it| &mut it.chapters));
        if !calendar::shift(first, chapters.iter_mut().map(|it| &mut it.first_date).collect()) {
            calendar::run_on(first, chapters);
        }
        if self.batches != before {
            self = self.stating_every_key();
            self.start_afresh();
        }
        self
    }

    /// The part of this recipe that `shard` makes.
    pub fn sharded(mut self, shard: Shard) -> Result<Self, RecipeError> {
        let [batch @ Batch { attempts: None, kept: None, .. }] = &mut self.batches[..] else {
            return Err(RecipeError::new(
                "the recipe of an extended or hunted pack cannot be sharded",
            ));
        };
        batch.require_known_version()?;
        if batch.shard.replace(shard) != Some(shard) {
            self.start_afresh();
        }
        Ok(self)
    }

    /// The same recipe, as if the user had stated each key that its presets supply, and the absence
    /// of every other. Internal to slidegen.
    #[doc(hidden)]
    #[must_use]
    pub fn stating_every_key(mut self) -> Self {
        self.batches.iter_mut().for_each(|batch| batch.stated.0 = None);
        self
    }

    /// Whether a pack that records `recorded` is this recipe's, be it unfinished, finished, or
    /// extended or edited since. Only the keys that this recipe states are compared.
    pub fn is_recipe_of(&self, recorded: &Self) -> bool {
        let extended_at =
            self.batches.len().checked_sub(1).filter(|&last| {
                last + 1 < recorded.batches.len() && self.batches[last].kept.is_none()
            });
        let agree = |(index, (ours, theirs)): (usize, (&Batch, &Batch))| {
            let kept = |batch: &Batch| {
                let slots = batch.kept.as_ref()?.iter().map(|it| (it.chapter, it.slot));
                Some(Vec::from_iter(slots))
            };
            // The bare record of an older version is made anew, and then every slot is filled.
            let is_renewed = self.older_version().is_some() && theirs.kept.is_none();
            ours.asks_as(theirs)
                && (extended_at == Some(index) || is_renewed || kept(ours) == kept(theirs))
                && (!self.copies_its_pack() || ours.first_version() == theirs.first_version())
        };
        let may_omit = self.batches.iter().all(|batch| batch.stated.0.is_some());
        self.seed == recorded.seed
            && (self.name == recorded.name || may_omit && self.name.is_none())
            && (self.extra == recorded.extra || may_omit && self.extra.is_none())
            && (self.edits.is_none() || !self.copies_its_pack() || self.edits == recorded.edits)
            && self.unknown == recorded.unknown
            && !recorded.batches.is_empty()
            && self.batches.iter().zip(&recorded.batches).enumerate().all(agree)
    }

    /// The name of its pack: its own, or else its first preset's.
    pub(crate) fn pack_name(&self) -> String {
        let preset = self.chapters().find_map(|chapter| chapter.preset).unwrap_or_default().name();
        let usual = || format!("{}{} pack", preset[..1].to_uppercase(), &preset[1..]);
        self.name.clone().unwrap_or_else(usual)
    }

    /// Finds any fault in a recipe that was read from a pack.
    pub(crate) fn check(&self) -> Result<(), RecipeError> {
        require!(
            !self.batches.is_empty(),
            "the recipe records no settings, so it cannot make a pack"
        );
        if let Some(key) = self.unknown.first() {
            return Err(RecipeError::new(format!(
                "the recipe has the key {key:?}, which this slidegen does not know; use a newer one"
            )));
        }
        self.batches.iter().try_for_each(|batch| batch.checked().map(drop))
    }

    /// Finds any fault in its batches, apart from those that only a newer generator can judge.
    pub(crate) fn check_known_batches(&self) -> Result<(), RecipeError> {
        let mut known = self.batches.iter().filter(|batch| batch.generator <= VERSION);
        known.try_for_each(|batch| batch.checked().map(drop))
    }

    fn start_afresh(&mut self) {
        self.batches.iter_mut().for_each(Batch::start_afresh);
        self.start_members();
        self.source.0 = None;
    }

    /// A change to one batch changes what those after it must not repeat, so all start afresh.
    fn amended(mut self, change: impl Fn(&mut Batch)) -> Self {
        let before = self.batches.clone();
        self.batches.iter_mut().for_each(change);
        if self.batches != before {
            self.start_afresh();
        }
        self
    }
}
