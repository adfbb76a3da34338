//! Holding levels to their pack's recipe, and to each other. What this finds are warnings.

use std::collections::{HashMap, HashSet};

use slidegen_generator::{Ledger, Standard, Verdict};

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
    /// The number of the first level on each day of each chapter.
    days: HashMap<(Option<String>, Date), usize>,
    ledger: Ledger,
    /// The number of each level in the ledger.
    numbers: Vec<usize>,
}

impl Review {
    pub fn new(pack: Option<&Pack>) -> Self {
        let (mut of_pack, mut standards) = (Vec::new(), Vec::new());
        if let Some(pack) = pack {
            of_pack.extend(pack.levels.is_empty().then_some(Warning::NoLevels));
            of_pack.extend(pack.incomplete.then_some(Warning::Incomplete));
            let of_each = |recipe: Recipe| Standard::of_each(&pack.levels, &recipe);
            match Recipe::bare(pack).and_then(|recipe| recipe.map(of_each).transpose()) {
                Ok(own) => standards = own.unwrap_or_default(),
                Err(error) => of_pack.push(Warning::BadRecipe(error)),
            }
        }
        let rules = standards.iter().map(|it| it.repeats);
        let ledger = Ledger::new(rules.chain([Repeats::Mirror, Repeats::Identical]));
        let chapters = pack.iter().flat_map(|it| &it.chapters).map(|it| it.name.clone()).collect();
        Self { of_pack, standards, chapters, days: HashMap::new(), ledger, numbers: Vec::new() }
    }

    /// Notes a level that later ones may repeat.
    pub fn add(&mut self, number: usize, level: &Level, proven: Option<&Solution>) {
        self.ledger.add(level, proven);
        self.numbers.push(number);
        if let Some(date) = level.date {
            self.days.entry((level.chapter.clone(), date)).or_insert(number);
        }
    }

    /// A warning if an earlier level of its chapter has the level's date.
    pub fn date(&self, number: usize, level: &Level) -> Option<Warning> {
        let first = *self.days.get(&(level.chapter.clone(), level.date?))?;
        (first != number).then_some(Warning::RepeatedDate { first })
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

    /// What the recipe holds the level to, if it has a chapter of such boards.
    fn standard(&self, number: usize) -> Option<&Standard> {
        self.standards.get(number.checked_sub(1)?).filter(|it| it.is_from_recipe)
    }
}
