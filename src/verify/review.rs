//! Holding levels to their pack's recipe, and to the levels before them.

use std::collections::{HashMap, HashSet};

use slidegen_generator::{Ledger, Schedule, Standard, Verdict};

use super::findings::{Fault, Findings};
use crate::recipe::{Recipe, Repeats};
use crate::{Answer, Control, Date, Level, Limits, Pack, Pin, Proof, Puzzle, Solution, kinds};

/// What is known of a pack, and of the levels that have been added so far.
pub(super) struct Review<'a> {
    /// That of each level, if the pack has a recipe.
    standards: Vec<Standard>,
    /// The names of those that the pack lists.
    chapters: HashSet<String>,
    schedule: Schedule,
    /// The number of the first level on each day of each track.
    days: HashMap<(Track, Date), usize>,
    first_with_id: HashMap<&'a str, (usize, &'a Puzzle)>,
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

impl<'a> Review<'a> {
    /// Starts on a `pack`, if the input is one, and adds to what is `found` of it as a whole.
    pub fn new(pack: Option<&Pack>, found: &mut Findings) -> Self {
        let (mut schedule, mut standards) = (Schedule::default(), Vec::new());
        if let Some(pack) = pack {
            let recipe = Recipe::bare(pack);
            schedule = Schedule::new(recipe.as_ref().ok().and_then(Option::as_ref), &pack.levels);
            if pack.levels.is_empty() {
                found.warn("no_levels", "it has no levels");
            }
            if pack.incomplete {
                found.warn("incomplete", "it has fewer levels than its recipe asks for");
            }
            let of_each = |recipe: Recipe| Standard::of_each(&pack.levels, &recipe);
            match recipe.and_then(|recipe| recipe.map(of_each).transpose()) {
                Ok(own) => standards = own.unwrap_or_default(),
                Err(error) => found
                    .warn("bad_recipe", format!("{error}; its levels are not checked against it")),
            }
        }
        let rules = standards.iter().map(|it| it.repeats);
        let ledger = Ledger::new(rules.chain([Repeats::Mirror, Repeats::Identical]));
        let chapters = pack.iter().flat_map(|it| &it.chapters).map(|it| it.name.clone()).collect();
        let (days, first_with_id, numbers) = Default::default();
        Self { standards, chapters, schedule, days, first_with_id, ledger, numbers }
    }

    /// Notes a level that later ones may repeat.
    pub fn add(&mut self, number: usize, level: &'a Level, proven: Option<&Solution>) {
        self.ledger.add(level, proven);
        self.numbers.push(number);
        self.first_with_id.entry(&level.id).or_insert((number, &level.puzzle));
        if let Some(date) = level.date {
            self.days.entry((self.track(level), date)).or_insert(number);
        }
    }

    /// Checks the level of an `answer`, and then adds it. `limits` bound the search for an earlier
    /// level that it can reach.
    pub fn check(
        &mut self,
        answer: &Answer<'a>,
        mut limits: Limits,
        control: &Control,
        found: &mut Findings,
    ) {
        let &Answer { number, level, .. } = answer;
        let mut is_copy = false;
        if let Some((first, puzzle)) = self.first_with_id.get(level.id.as_str()) {
            let message = format!("its id {:?} is also that of level {first}", level.id);
            is_copy = puzzle.id() == level.puzzle.id();
            match is_copy {
                true => found.fault(Fault::RepeatedLevel, message + ", which it repeats"),
                false => found.fault(Fault::RepeatedId, message),
            }
        }
        self.check_grade(answer, found);
        if level.puzzle.board().is_some_and(|board| board.is_solved()) {
            found.warn("already_solved", "it is already solved");
        }
        if let Some(name) = &level.chapter
            && !self.chapters.is_empty()
            && !self.chapters.contains(name)
        {
            let message = format!("its chapter {name:?} is not among the pack's chapters");
            found.warn("unknown_chapter", message);
        }
        self.check_date(level, found);

        // The generator tells repeats by a level's own solution, so that is preferred.
        let proven = answer.proven().filter(|_| level.solution.is_none());
        let rule = self.standard(number).unwrap_or(&Standard::usual(level)).binding_repeats();
        limits.max_states.get_or_insert(Ledger::MAX_REACH_STATES);
        if !is_copy
            && let Verdict::Repeats(index) =
                self.ledger.check(level, proven, rule, &limits.started(), &|| control.is_stopped())
        {
            found.warn("repeat", format!("it repeats level {}", self.numbers[index]));
        }
        self.add(number, level, proven);
    }

    /// Warns if no par that the level could have has its grade, unless that is pinned. A Sudoku's grade owes nothing to a
    /// recipe, and a wrong one is a fault.
    fn check_grade(&self, answer @ Answer { level, .. }: &Answer, found: &mut Findings) {
        let claimed = level
            .grade
            .filter(|_| level.puzzle.kind().has_par() && !level.pinned.contains(&Pin::Grade));
        let Some((claimed, standard)) = claimed.zip(self.standard(answer.number)) else { return };
        let (least, most) = match level.graded_moves().or(answer.par()) {
            Some(moves) => (moves, moves),
            None => (kinds::of(&level.puzzle).lower_bound(), level.length.unwrap_or(u32::MAX)),
        };
        let grade = |par| level.puzzle.grade(par, standard.bands);
        let expected = claimed.clamp(grade(least), grade(most.max(least)));
        if expected != claimed {
            let message =
                format!("its grade is {claimed}, but by the pack's recipe it is {expected}");
            found.warn("grade_against_recipe", message);
        }
    }

    /// Warns if a game would have two levels for the level's day, or none for the day before.
    fn check_date(&self, level: &Level, found: &mut Findings) {
        let Some(date) = level.date else { return };
        if let Some(first) = self.days.get(&(self.track(level), date)) {
            found.warn("repeated_date", format!("its date is also that of level {first}"));
        } else if let Some((first, last)) = self.schedule.gap_before(level).zip(date.plus_days(-1))
        {
            let days = if first == last {
                format!("on {first}")
            } else {
                format!("from {first} to {last}")
            };
            let advice = "a level that is inserted before this one takes a free day";
            found.warn("missing_date", format!("there is no level {days}; {advice}"));
        }
    }

    /// What the recipe wants proven of the level with this `number`.
    pub fn proof(&self, number: usize) -> Proof {
        self.standard(number).map_or(Proof::Shortest, |it| it.proof)
    }

    fn track(&self, level: &Level) -> Track {
        let own = || Track::Chapter(level.chapter.clone());
        self.schedule.track(&level.chapter).map_or_else(own, Track::Scheduled)
    }

    /// What the recipe holds the level to, if it is in one of its chapters.
    fn standard(&self, number: usize) -> Option<&Standard> {
        self.standards.get(number.checked_sub(1)?).filter(|it| it.is_from_recipe)
    }
}
