//! Changing some levels of a pack, and keeping its recipe's record of that true.

mod lessons;
mod replace;

use std::collections::HashMap;

use slidegen_levels::{Chapter, Level, Pack};
use slidegen_solver::Limits;

use crate::recipe::{ChapterLookup, EditRecord, require};
use crate::{Ledger, MAX_LEVELS, Recipe, RecipeError, Repeats, Schedule, Standard, Verdict};

/// One edit of a pack. Levels are named by their indices.
pub struct Editor {
    pack: Pack,
    recipe: Recipe,
    record: EditRecord,
    lookup: ChapterLookup,
    /// The index of the recipe's chapter that each level is in.
    chapters: Vec<Option<usize>>,
}

/// Why a level may not come into a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It repeats the pack's level with this index.
    Repeats(usize),
    /// It repeats the one with this index among those that come with it.
    RepeatsNew(usize),
    /// It repeats a level that was replaced or removed.
    Retired,
}

impl Editor {
    /// Starts an edit. A pack without a recipe gains one that records only its edits.
    pub fn new(pack: Pack) -> Result<Self, RecipeError> {
        let mut recipe = Recipe::to_change(&pack, "edit")?;
        recipe.check_known_batches()?;
        let (lookup, chapters) = ChapterLookup::new(&recipe, &pack.levels);
        let record = recipe.edits.take().unwrap_or_default();
        Ok(Self { pack, recipe, record, lookup, chapters })
    }

    /// The levels as they now stand.
    pub fn levels(&mut self) -> &mut [Level] {
        &mut self.pack.levels
    }

    /// Which worlds share their days.
    pub fn schedule(&self) -> Schedule {
        Schedule::new(Some(&self.recipe), &self.pack.levels)
    }

    /// Takes levels out for good.
    pub fn remove(&mut self, indices: &[usize]) {
        take(&mut self.pack.levels, indices).iter().for_each(|level| self.record.retire(level));
        take(&mut self.chapters, indices);
    }

    /// Puts levels side by side in the order of their `indices`, so that the first has the index
    /// `to`.
    pub fn move_to(&mut self, indices: &[usize], to: usize) {
        let (levels, chapters) =
            (take(&mut self.pack.levels, indices), take(&mut self.chapters, indices));
        self.pack.levels.splice(to..to, levels);
        self.chapters.splice(to..to, chapters);
    }

    /// Has the levels at these `indices` take each other's places, so that they stand in that order.
    pub fn reorder(&mut self, indices: &[usize]) {
        let mut order = Vec::from_iter(0..self.pack.levels.len());
        let mut places = indices.to_vec();
        places.sort_unstable();
        places.into_iter().zip(indices).for_each(|(place, &index)| order[place] = index);
        self.move_to(&order, 0);
    }

    /// The pack's list of worlds.
    pub fn worlds(&mut self) -> &mut Vec<Chapter> {
        &mut self.pack.chapters
    }

    /// Gives worlds the new `names` for their old, and leaves their levels in their chapters of the
    /// recipe. A name that the recipe has for other levels would bring their settings with it, and is
    /// not given. Says whether all were.
    pub fn rename_worlds(&mut self, names: &HashMap<&str, &str>) -> bool {
        let mut free = names.clone();
        for (level, &chapter) in self.pack.levels.iter().zip(&self.chapters) {
            let Some(old) = level.chapter.as_deref() else { continue };
            if names.get(old).is_some_and(|new| self.lookup.is_other_world(new, chapter)) {
                free.remove(old);
            }
        }
        let used = self.pack.levels.iter_mut().filter_map(|level| level.chapter.as_mut());
        for name in used.chain(self.pack.chapters.iter_mut().map(|it| &mut it.name)) {
            free.get(name.as_str()).inspect(|&&new| *name = new.into());
        }
        free.len() == names.len()
    }

    /// Has the level at `index` join the `world` with this name, in the chapter of its `neighbour`
    /// if that is there too. It gets that chapter's scoring, but for what was pinned or tuned.
    pub fn join(&mut self, index: usize, world: Option<String>, neighbour: usize) {
        if self.pack.levels[index].chapter == world {
            return;
        }
        self.pack.levels[index].chapter = world;
        let (level, old) = (&self.pack.levels[index], self.chapters[index]);
        let neighbour = self
            .neighbour(neighbour)
            .filter(|(it, _)| index != neighbour && it.chapter == level.chapter);
        // A world that is new to the recipe has no settings, so its first levels bring their own.
        let new = self.lookup.beside(level, neighbour.or(old.map(|_| (level, old))));
        self.chapters[index] = new;
        let Some(moves) = level.graded_moves() else { return };
        let [old, new] = [old, new].map(|it| self.lookup.standard(it, level).scoring(level, moves));
        new.replace(old, &mut self.pack.levels[index]);
    }

    /// Puts proven `levels` in, so that the first has the index `at`. They join the chapter of the
    /// level that is now at the index `neighbour`, unless they name another world, and are graded by
    /// it. If one may not come in, none does, and its index among them is given. They may repeat a
    /// level that is `leaving`, and then also the retired ones, among which are its earlier forms.
    pub fn insert(
        &mut self,
        mut levels: Vec<Level>,
        at: usize,
        neighbour: usize,
        leaving: Option<usize>,
        may_come_back: bool,
    ) -> Result<Option<(usize, Refusal)>, RecipeError> {
        let staying = Vec::from_iter((0..self.pack.levels.len()).filter(|&it| Some(it) != leaving));
        let held = staying.len();
        require!(held + levels.len() <= MAX_LEVELS, "a pack holds at most {MAX_LEVELS} levels");
        let mut ledger = Ledger::new(Repeats::ALL.iter().copied());
        staying.iter().for_each(|&it| ledger.add(&self.pack.levels[it], None));
        let is_reworked = |it| levels.iter().all(|level| self.repeats(level, it));
        let may_come_back = may_come_back || leaving.is_some_and(is_reworked);
        let retired = if may_come_back { &[][..] } else { &self.record.retired };
        ledger.add_memos(retired)?;
        let (limits, mut chapters) = (Limits::states(Ledger::MAX_REACH_STATES), Vec::new());
        for (index, level) in levels.iter_mut().enumerate() {
            chapters.push(self.grade_beside(neighbour, level));
            let rule = self.lookup.standard(chapters[index], level).binding_repeats();
            let refusal = match ledger.check(level, None, rule, &limits, &|| false) {
                Verdict::Fresh | Verdict::Undecided => None,
                Verdict::Repeats(it) if it < held => Some(Refusal::Repeats(staying[it])),
                Verdict::Repeats(it) if it < held + retired.len() => Some(Refusal::Retired),
                Verdict::Repeats(it) => Some(Refusal::RepeatsNew(it - held - retired.len())),
            };
            if let Some(refusal) = refusal {
                return Ok(Some((index, refusal)));
            }
            ledger.add(level, None);
        }
        self.chapters.splice(at..at, chapters);
        self.pack.levels.splice(at..at, levels);
        Ok(None)
    }

    /// Whether `level` repeats the one at `index`.
    fn repeats(&self, level: &Level, index: usize) -> bool {
        let mut ledger = Ledger::new(Repeats::ALL.iter().copied());
        ledger.add(&self.pack.levels[index], None);
        let rule = self.standard_beside(index, level).binding_repeats();
        let limits = Limits::states(Ledger::MAX_REACH_STATES);
        matches!(ledger.check(level, None, rule, &limits, &|| false), Verdict::Repeats(_))
    }

    /// What the level at `index` is held to.
    pub fn standard(&self, index: usize) -> Standard {
        self.lookup.standard(self.chapters[index], &self.pack.levels[index])
    }

    /// What `level` is held to, if it comes in beside the level at the index `neighbour`.
    pub fn standard_beside(&self, neighbour: usize, level: &Level) -> Standard {
        self.lookup.standard(self.lookup.beside(level, self.neighbour(neighbour)), level)
    }

    /// Gives a new `level` the scoring of the chapter that it joins beside the level at
    /// the index `neighbour`, and returns that chapter.
    fn grade_beside(&self, neighbour: usize, level: &mut Level) -> Option<usize> {
        let chapter = self.lookup.beside(level, self.neighbour(neighbour));
        if let Some(moves) = level.graded_moves() {
            self.lookup.standard(chapter, level).scoring(level, moves).give_to(level);
        }
        chapter
    }

    fn neighbour(&self, index: usize) -> Option<(&Level, Option<usize>)> {
        Some((self.pack.levels.get(index)?, self.chapters[index]))
    }

    /// The pack, with the edit on record.
    pub fn finish(self) -> Pack {
        let Self { mut pack, mut recipe, mut record, chapters, .. } = self;
        (record.count, record.batches) = (record.count.saturating_add(1), recipe.batches.len());
        record.set_chapters(&chapters);
        recipe.set_members(&pack.levels, chapters);
        recipe.edits = Some(record);
        pack.recipe = Some(recipe.to_json());
        pack
    }
}

/// The levels that edits have replaced in `pack` or removed from it.
pub fn retired_levels(pack: &Pack) -> Vec<Level> {
    let edits = Recipe::bare(pack).ok().flatten().and_then(|recipe| recipe.edits);
    edits
        .iter()
        .flat_map(|edits| &edits.retired)
        .filter_map(|line| crate::repeats::memo::read(line))
        .collect()
}

/// Takes the items at these `indices` out of `items`, in that order.
fn take<T>(items: &mut Vec<T>, indices: &[usize]) -> Vec<T> {
    let mut all = Vec::from_iter(items.drain(..).map(Some));
    let taken = indices.iter().filter_map(|&index| all[index].take()).collect();
    items.extend(all.into_iter().flatten());
    taken
}
