//! Changing some levels of a pack, and keeping its recipe's record of that true.

mod replace;

use slidegen_levels::{Kind, Level, Pack};
use slidegen_solver::Limits;

use crate::recipe::{ChapterLookup, EditRecord, require};
use crate::{Ledger, MAX_LEVELS, Recipe, RecipeError, Repeats, Schedule, Verdict, kinds};

/// One edit of a pack. Levels are named by their indices.
pub struct Editor {
    pack: Pack,
    recipe: Recipe,
    record: EditRecord,
    /// For the levels as they stood before the edit.
    lookup: ChapterLookup,
    /// The index of the recipe's chapter that made each level.
    makers: Vec<Option<usize>>,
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
        let blank = || Recipe::from_parts(String::new(), pack.name.clone(), Vec::new());
        let mut recipe = Recipe::bare(&pack)?.unwrap_or_else(blank);
        require!(
            recipe.batches.iter().all(|batch| batch.shard.is_none()),
            "this pack is one shard of a run; merge the shards, then edit the result"
        );
        let lookup = ChapterLookup::new(&recipe, pack.levels.len())?;
        let levels = pack.levels.iter().enumerate();
        let makers = levels.map(|(place, level)| lookup.maker_of(place, level)).collect();
        let record = recipe.edits.take().unwrap_or_default();
        Ok(Self { pack, recipe, record, lookup, makers })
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
        take(&mut self.makers, indices);
    }

    /// Puts levels side by side, so that the first has the index `to`.
    pub fn move_to(&mut self, indices: &[usize], to: usize) {
        let (levels, makers) =
            (take(&mut self.pack.levels, indices), take(&mut self.makers, indices));
        self.pack.levels.splice(to..to, levels);
        self.makers.splice(to..to, makers);
    }

    /// Has the level at `index` join the `world` with this name.
    pub fn join(&mut self, index: usize, world: Option<String>) {
        self.pack.levels[index].chapter = world;
    }

    /// Puts proven `levels` in, so that the first has the index `at`, and grades them as the pack
    /// does. If one may not come in, none does, and its index among them is given.
    pub fn insert(
        &mut self,
        mut levels: Vec<Level>,
        at: usize,
        neighbour: usize,
        may_come_back: bool,
    ) -> Result<Option<(usize, Refusal)>, RecipeError> {
        let held = self.pack.levels.len();
        require!(held + levels.len() <= MAX_LEVELS, "a pack holds at most {MAX_LEVELS} levels");
        let mut ledger = Ledger::new(Repeats::ALL.iter().copied());
        self.pack.levels.iter().for_each(|level| ledger.add(level, None));
        let retired = if may_come_back { &[][..] } else { &self.record.retired };
        ledger.add_memos(retired)?;
        let limits = Limits::states(Ledger::MAX_REACH_STATES);
        for (index, level) in levels.iter_mut().enumerate() {
            let rule = self.regrade(neighbour, level);
            let refusal = match ledger.check(level, None, rule, &limits) {
                Verdict::Fresh | Verdict::Undecided => None,
                Verdict::Repeats(it) if it < held => Some(Refusal::Repeats(it)),
                Verdict::Repeats(it) if it < held + retired.len() => Some(Refusal::Retired),
                Verdict::Repeats(it) => Some(Refusal::RepeatsNew(it - held - retired.len())),
            };
            if let Some(refusal) = refusal {
                return Ok(Some((index, refusal)));
            }
            ledger.add(level, None);
        }
        self.makers.splice(at..at, levels.iter().map(|it| self.lookup.maker_of(neighbour, it)));
        self.pack.levels.splice(at..at, levels);
        Ok(None)
    }

    /// Gives a new `level` the grade and stars that the pack has for its par at this `place`, and
    /// says what it must not repeat there.
    fn regrade(&self, place: usize, level: &mut Level) -> Repeats {
        let Some(par) = level.par else {
            return self.lookup.standard(place, level).binding_repeats();
        };
        // With marks, it would be taken for a level of whichever chapter happens to give those.
        (level.grade, level.stars) = (None, None);
        let standard = self.lookup.standard(place, level);
        (level.grade, level.stars) =
            (Some(level.puzzle.grade(par, standard.bands)), Some(standard.stars.stars(par)));
        standard.binding_repeats()
    }

    /// The pack, with the edit on record.
    pub fn finish(self) -> Pack {
        let Self { mut pack, mut recipe, mut record, makers, .. } = self;
        (record.count, record.batches) = (record.count.saturating_add(1), recipe.batches.len());
        record.set_chapters(&makers);
        recipe.edits = Some(record);
        pack.recipe = Some(recipe.to_json());
        pack
    }
}

/// The levels that edits have replaced in `pack` or removed from it.
pub fn retired_levels(pack: &Pack) -> Vec<Level> {
    let edits = Recipe::bare(pack).ok().flatten().and_then(|recipe| recipe.edits);
    let read = |memo: &String| {
        let (puzzle, solution) =
            Kind::ALL.iter().find_map(|&kind| kinds::of(kind).read_memo(memo))?;
        let mut level = Level::new(puzzle);
        level.solution = solution;
        Some(level)
    };
    edits.iter().flat_map(|edits| &edits.retired).filter_map(read).collect()
}

/// Takes the items at these `indices` out of `items`, in that order.
fn take<T>(items: &mut Vec<T>, indices: &[usize]) -> Vec<T> {
    let mut all = Vec::from_iter(items.drain(..).map(Some));
    let taken = indices.iter().filter_map(|&index| all[index].take()).collect();
    items.extend(all.into_iter().flatten());
    taken
}
