//! The levels that one `generate`, `extend` or `hunt` asks for.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use slidegen_levels::Level;

use super::versions::Unrecorded;
use super::{CheckedChapter, MAX_LEVELS, RecipeError, Settings, Shard, VERSION, calendar, require};
use crate::Ledger;
use crate::lessons::Syllabus;
use crate::operations::BatchCache;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Batch {
    /// The version that made its levels, or the last of them.
    pub generator: u32,
    /// The older version that made some of its levels, if any did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub begun_by: Option<u32>,
    /// Each already laid over its preset, so that a change to a preset cannot change the pack.
    pub chapters: Vec<Settings>,
    /// The keys that the user stated for each chapter. A record has none: it states every key.
    #[serde(skip)]
    pub stated: Unrecorded<Option<Vec<Settings>>>,
    /// Levels not to repeat, each as a [memo](crate::repeats::memo).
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
    /// Which of its levels are lessons, so that an edit can replace one by another.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lessons: Vec<Origin>,
    /// Which levels `begun_by` made, as some stored records note. It is only kept.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub inherited: Vec<Origin>,
    /// Whether its levels go to the ends of the worlds that they name, and not of the pack.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub joins_worlds: bool,
}

/// The stream of random numbers that gave a level.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Origin {
    pub id: String,
    pub chapter: usize,
    pub slot: usize,
    pub round: usize,
    /// Whether an edit has put the level with this id in the stead of the stream's own.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub replaced: bool,
    /// Keys that another slidegen wrote, and this one only keeps.
    #[serde(flatten)]
    pub unknown: Map<String, Value>,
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
        let (mut chapters, mut worlds) = (Vec::new(), HashSet::new());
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
            let mut shared = if is_mixed { shared.only_for(kind(own)) } else { shared.clone() };
            // Shared lessons open each world once, so that they do not take the place of its boss.
            if own.name.as_ref().is_some_and(|name| !worlds.insert(name)) {
                shared.lessons = None;
            }
            chapters.push(own.over(&shared));
        }
        let mut complete = Vec::from_iter(chapters.iter().map(Settings::spelt_out));
        if let Some(first) = settings.first_date {
            calendar::run_on(first, &mut complete);
            chapters
                .iter_mut()
                .zip(&complete)
                .for_each(|(asked, it)| asked.first_date = it.first_date);
        }
        Ok(Self { stated: Unrecorded(Some(chapters)), ..Self::of(complete) })
    }

    /// A batch of `chapters` that already lie over their presets.
    pub fn of(chapters: Vec<Settings>) -> Self {
        Self { generator: VERSION, chapters, ..Self::default() }
    }

    /// Puts the only chapter of `other` in place of the one at `index`.
    pub fn set_chapter(&mut self, index: usize, mut other: Self) {
        self.chapters[index] = other.chapters.remove(0);
        if let (Some(stated), Some(mut its)) = (&mut self.stated.0, other.stated.0) {
            stated[index] = its.remove(0);
        }
    }

    /// Takes the lessons out of the chapter at `index`.
    pub fn drop_lessons(&mut self, index: usize) {
        self.chapters[index].lessons = None;
        self.stated.0.iter_mut().for_each(|stated| stated[index].lessons = None);
    }

    /// The origin of its lesson with this `id`, if it has one.
    pub fn lesson(&self, id: &str) -> Option<&Origin> {
        let has_slot = |it: &&Origin| {
            self.chapters.get(it.chapter).is_some_and(|chapter| it.slot < chapter.lesson_count())
        };
        self.lessons.iter().filter(has_slot).find(|it| it.id == id)
    }

    /// The chapters of `batches`, less any that a stopped run left without a level.
    pub fn reached_chapters(batches: &[Self]) -> impl Iterator<Item = &Settings> {
        batches.iter().flat_map(|batch| {
            let made = batch.kept.as_ref().or(batch.made.as_ref());
            let reached =
                made.map(|made| HashSet::<_>::from_iter(made.iter().map(|it| it.chapter)));
            let is_reached = move |index| reached.as_ref().is_none_or(|it| it.contains(&index));
            batch.chapters.iter().zip(0..).filter(move |it| is_reached(it.1)).map(|it| it.0)
        })
    }

    /// Its chapters, as if they were the first of their pack. That bears only on what their lessons
    /// teach.
    pub fn checked(&self) -> Result<Vec<CheckedChapter>, RecipeError> {
        self.checked_after(&[])
    }

    pub fn checked_after(&self, earlier: &[Self]) -> Result<Vec<CheckedChapter>, RecipeError> {
        let named = |number: usize, error: RecipeError| match self.chapters.len() {
            1 => error,
            _ => error.within(&format!("chapter {number}")),
        };
        let mut cache = BatchCache::default();
        let mut syllabus = Syllabus::after(Self::reached_chapters(earlier));
        let chapters = (1..).zip(&self.chapters).map(|(number, it)| {
            let checked = CheckedChapter::new(it, &mut syllabus, &mut cache);
            syllabus.add(it);
            checked.map_err(|error| named(number, error))
        });
        let chapters: Vec<CheckedChapter> = chapters.collect::<Result<_, _>>()?;
        require!(!chapters.is_empty(), "a batch has no chapters");
        let mut extras = HashMap::new();
        for (name, extra) in
            self.chapters.iter().filter_map(|it| it.name.as_ref().zip(it.extra.as_ref()))
        {
            require!(
                *extras.entry(name).or_insert(extra) == extra,
                "the chapters named {name:?} are one, but their extras differ; give it once, and \
                 give the data of some levels, such as a boss, as level_extra"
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
    pub fn ledger(
        &self,
        earlier: &[Level],
        chapters: &[CheckedChapter],
    ) -> Result<Ledger, RecipeError> {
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

    /// The version that began it.
    pub fn first_version(&self) -> u32 {
        self.begun_by.unwrap_or(self.generator)
    }

    /// Whether this version would find the very levels that it has made.
    pub fn is_repeatable(&self) -> bool {
        self.first_version() == VERSION
    }

    /// Refuses to go on with the work of a version of which nothing is known, such as a newer one.
    pub fn require_known_version(&self) -> Result<(), RecipeError> {
        require!(
            (1..=VERSION).contains(&self.generator),
            "the recipe is for generator version {}, and this slidegen has version {VERSION}, which would make other levels",
            self.generator
        );
        Ok(())
    }

    /// Whether it asks for what `recorded` did, whichever version made that and however far it got.
    ///
    /// A record spells out the presets of its day, which may have changed since. So only the keys
    /// that the user stated are compared. To name no preset is to state the usual one.
    pub fn asks_as(&self, recorded: &Self) -> bool {
        let agrees = |(stated, its): (&Settings, &Settings)| {
            let stated = if self.attempts.is_some() { stated.of_a_hunt() } else { stated.clone() };
            stated.preset.unwrap_or_default() == its.preset.unwrap_or_default()
                && stated.over(its) == *its
        };
        let has_its_chapters = match &self.stated.0 {
            Some(stated) => {
                stated.len() == recorded.chapters.len()
                    && stated.iter().zip(&recorded.chapters).all(agrees)
            }
            None => self.chapters == recorded.chapters,
        };
        let states_no_exclusions = self.stated.0.is_some() && self.excluded.is_empty();
        has_its_chapters
            && (states_no_exclusions || self.excluded == recorded.excluded)
            && (self.attempts, self.shard) == (recorded.attempts, recorded.shard)
    }

    /// Forgets what held only for the levels that the batch gave before it was changed. The version
    /// that began it stays on record until it is made, so that a warning can name that.
    pub fn start_afresh(&mut self) {
        let version = self.first_version();
        self.renew();
        self.generator = version;
    }

    /// Makes it a batch for this version to make from nothing.
    pub fn renew(&mut self) {
        (self.generator, self.begun_by, self.inherited) = (VERSION, None, Vec::new());
        (self.kept, self.made, self.lessons) = (None, None, Vec::new());
    }

    /// Notes that this version has made some of its levels.
    pub fn take_over(&mut self) {
        self.begun_by = Some(self.first_version()).filter(|&version| version != VERSION);
        self.generator = VERSION;
    }
}
