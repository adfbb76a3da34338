//! Holding levels to their pack's recipe, and to each other. What this finds are warnings.

use std::collections::{HashMap, HashSet};

use slidegen_generator::{Ledger, Schedule, Standard, Verdict};

use super::Warning;
use crate::recipe::{Recipe, Repeats};
use crate::{Date, Level, Limits, Pack, Solution, kinds};

#[derive(Debug)]
pub struct Review {
    pub of_pack: Vec<Warning>,
    /// That of each level, if the pack has a recipe.
    standards: Vec<Standard>,
    /// The names of those that the pack lists.
    chapters: HashSet<String>,
    schedule: Schedule,
    /// The number of the first level on each day of each track.
    days: HashMap<(Track, Date), usize>,
    ledger: Ledger,
    /// The number of each level in the ledger.
    numbers: Vec<usize>,
}

/// Levels among which a day may occur only once.
#[derive(Debug, PartialEq, Eq, Hash)]
enum Track {
    Scheduled(usize),
    /// An input with invalid levels has no schedule, so each chapter stands alone.
    Chapter(Option<String>),
}

impl Review {
    pub fn new(pack: Option<&Pack>) -> Self {
        let (mut of_pack, mut standards) = (Vec::new(), Vec::new());
        let mut schedule = Schedule::default();
        if let Some(pack) = pack {
            let recipe = Recipe::bare(pack);
            schedule = Schedule::new(recipe.as_ref().ok().and_then(Option::as_ref), &pack.levels);
            of_pack.extend(pack.levels.is_empty().then_some(Warning::NoLevels));
            of_pack.extend(pack.incomplete.then_some(Warning::Incomplete));
            let of_each = |recipe: Recipe| Standard::of_each(&pack.levels, &recipe);
            match recipe.and_then(|recipe| recipe.map(of_each).transpose()) {
                Ok(own) => standards = own.unwrap_or_default(),
                Err(error) => of_pack.push(Warning::BadRecipe(error)),
            }
        }
        let rules = standards.iter().map(|it| it.repeats);
        let ledger = Ledger::new(rules.chain([Repeats::Mirror, Repeats::Identical]));
        let chapters = pack.iter().flat_map(|it| &it.chapters).map(|it| it.name.clone()).collect();
        Self {
            of_pack,
            standards,
            chapters,
            schedule,
            days: HashMap::new(),
            ledger,
            numbers: Vec::new(),
        }
    }

    /// Notes a level that later ones may repeat.
    pub fn add(&mut self, number: usize, level: &Level, proven: Option<&Solution>) {
        self.ledger.add(level, proven);
        self.numbers.push(number);
        if let Some(date) = level.date {
            self.days.entry((self.track(level), date)).or_insert(number);
        }
    }

    /// A warning if an earlier level has the level's date, or if no level has the day before it.
    pub fn date(&self, number: usize, level: &Level) -> Option<Warning> {
        let date = level.date?;
        let first = *self.days.get(&(self.track(level), date))?;
        if first != number {
            return Some(Warning::RepeatedDate { first });
        }
        let first = self.schedule.gap_before(level)?;
        Some(Warning::MissingDate { first, last: date.plus_days(-1)? })
    }

    fn track(&self, level: &Level) -> Track {
        let own = || Track::Chapter(level.chapter.clone());
        self.schedule.track(&level.chapter).map_or_else(own, Track::Scheduled)
    }

    /// A warning if the level repeats one that was added.
    pub fn repeat(
        &self,
        number: usize,
        level: &Level,
        proven: Option<&Solution>,
        mut limits: Limits,
    ) -> Option<Warning> {
        let rule = self.standard(number).unwrap_or(&Standard::usual(level)).binding_repeats();
        limits.max_states.get_or_insert(Ledger::MAX_REACH_STATES);
        match self.ledger.check(level, proven, rule, &limits.started()) {
            Verdict::Repeats(index) => Some(Warning::Repeat { first: self.numbers[index] }),
            Verdict::Fresh | Verdict::Undecided => None,
        }
    }

    /// A warning if no par that the level could have has its grade. A Sudoku's grade owes nothing
    /// to a recipe, and a wrong one is a fault.
    pub fn grade(
        &self,
        number: usize,
        level: &Level,
        proven: Option<&Solution>,
    ) -> Option<Warning> {
        let claimed = level.grade.filter(|_| level.puzzle.kind().has_par())?;
        let bands = self.standard(number)?.bands;
        let (least, most) = match level.par.or(proven.map(Solution::length)) {
            Some(par) => (par, par),
            None => (kinds::of(&level.puzzle).lower_bound(), level.length.unwrap_or(u32::MAX)),
        };
        let grade = |par| level.puzzle.grade(par, bands);
        let expected = claimed.clamp(grade(least), grade(most.max(least)));
        (expected != claimed).then_some(Warning::GradeAgainstRecipe { claimed, expected })
    }

    /// A warning if the pack lists chapters, but not the level's.
    pub fn chapter(&self, level: &Level) -> Option<Warning> {
        let name = level.chapter.as_ref().filter(|_| !self.chapters.is_empty())?;
        (!self.chapters.contains(name)).then(|| Warning::UnknownChapter(name.clone()))
    }

    /// What the recipe holds the level to, if it is in one of its chapters.
    fn standard(&self, number: usize) -> Option<&Standard> {
        self.standards.get(number.checked_sub(1)?).filter(|it| it.is_from_recipe)
    }
}
