//! Which worlds of a pack share their days.
//!
//! Dates usually run on from one world to the next, and a day has one level in the whole pack. But
//! worlds may also run side by side, as an easy and a hard daily puzzle do. So the worlds fall into
//! *tracks*, and a day has one level in each. A world starts a new track if its days overlap those
//! of the track before it.

use std::collections::{BTreeSet, HashMap};

use slidegen_levels::{Date, Level};

use super::{MAX_LEVELS, Recipe};

/// The tracks of a pack's dated levels.
#[derive(Debug, Default)]
pub struct Schedule {
    /// The track of each world that has dates, by its name.
    tracks: HashMap<Option<String>, usize>,
    /// The days that the recipe gives to each track.
    planned: Vec<BTreeSet<Date>>,
    /// The days on which each track has a level.
    taken: Vec<BTreeSet<Date>>,
}

/// The days that a recipe gives to one world.
#[derive(Default)]
struct PlannedDays {
    /// The batch that first dated it, and the days that it had from that batch.
    first_batch: usize,
    first_days: BTreeSet<Date>,
    days: BTreeSet<Date>,
}

impl Schedule {
    /// The schedule of the `levels` of a pack that records `recipe`.
    pub fn new(recipe: Option<&Recipe>, levels: &[Level]) -> Self {
        let (mut order, mut days) = (Vec::new(), HashMap::<_, BTreeSet<Date>>::new());
        for (level, date) in levels.iter().filter_map(|it| Some((it, it.date?))) {
            let world = days.entry(&level.chapter).or_insert_with(|| {
                order.push(&level.chapter);
                BTreeSet::new()
            });
            world.insert(date);
        }
        let mut plans = recipe.map(plans).unwrap_or_default();
        let mut schedule = Self::default();
        // In the last track: the days that the recipe gave, and those of worlds that it did not date.
        let (mut claimed, mut by_hand) = (BTreeSet::new(), BTreeSet::new());
        for name in order {
            let (plan, own) = (plans.remove(name), &days[name]);
            // A recipe says what was meant. Without one, a single shared day is taken for a slip.
            let shares = |days: &BTreeSet<Date>| own.intersection(days).count() > 1;
            let is_apart = schedule.taken.last().is_none_or(|taken| match &plan {
                Some(plan) => !plan.first_days.is_disjoint(&claimed) || shares(&by_hand),
                None => shares(taken),
            });
            if is_apart {
                schedule.planned.push(BTreeSet::new());
                schedule.taken.push(BTreeSet::new());
                (claimed, by_hand) = Default::default();
            }
            match &plan {
                Some(plan) => claimed.extend(&plan.first_days),
                None => by_hand.extend(own),
            }
            let track = schedule.taken.len() - 1;
            schedule.tracks.insert(name.clone(), track);
            schedule.planned[track].extend(plan.into_iter().flat_map(|it| it.days));
            schedule.taken[track].extend(own);
        }
        schedule
    }

    /// The track of the world with this name, if that has any dates.
    pub fn track(&self, world: &Option<String>) -> Option<usize> {
        self.tracks.get(world).copied()
    }

    /// The days that have a level in the track of this `world`.
    pub fn taken(&self, world: &Option<String>) -> BTreeSet<Date> {
        self.track(world).map(|track| self.taken[track].clone()).unwrap_or_default()
    }

    /// The first of the days just before `level` that should have a level and have none.
    ///
    /// A pause that the recipe planned does not count, and nor do the pauses of a pack that was
    /// dated by hand and leaves most days empty.
    pub fn gap_before(&self, level: &Level) -> Option<Date> {
        let (track, date) = (self.track(&level.chapter)?, level.date?);
        let (planned, taken) = (&self.planned[track], &self.taken[track]);
        let empty = taken.range(..date).next_back()?.plus_days(1).filter(|&day| day < date)?;
        if let Some(&day) = planned.range(empty..date).next() {
            return Some(day);
        }
        let is_pause = planned.first().is_some_and(|&day| day < empty)
            && planned.last().is_some_and(|&day| day >= date);
        let is_daily = taken.last()?.days_after(*taken.first()?) < 2 * taken.len() as i64;
        (is_daily && !is_pause).then_some(empty)
    }
}

fn plans(recipe: &Recipe) -> HashMap<&Option<String>, PlannedDays> {
    // A damaged record may ask for more levels than any pack holds.
    let (mut plans, mut left) = (HashMap::new(), MAX_LEVELS);
    for (number, batch) in recipe.batches.iter().enumerate() {
        for chapter in &batch.chapters {
            let Some(first) = chapter.first_date else { continue };
            let count = chapter.count.unwrap_or(1).min(left);
            left -= count;
            let days = (0..count as i64).filter_map(|day| first.plus_days(day));
            let plan = plans
                .entry(&chapter.name)
                .or_insert_with(|| PlannedDays { first_batch: number, ..PlannedDays::default() });
            if plan.first_batch == number {
                plan.first_days.extend(days.clone());
            }
            plan.days.extend(days);
        }
    }
    plans
}
