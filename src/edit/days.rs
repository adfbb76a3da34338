//! The dates of daily levels: giving a level another, and finding the days that have none or two.

use std::collections::HashMap;

use serde::Serialize;
use slidegen_generator::{Editor, Schedule};
use slidegen_levels::words::count;

use crate::error::{Result, ensure};
use crate::recipe::Recipe;
use crate::{Control, Date, Pack};

/// The days on which a game would have no level to show, or more than one.
#[derive(Debug, Default, Serialize)]
pub(crate) struct Days {
    empty: Vec<Gap>,
    /// The numbers of the levels that share their day.
    doubled: Vec<usize>,
}

/// Days in a row that have no level.
#[derive(Debug, Serialize)]
struct Gap {
    first: Date,
    days: i64,
    /// The number of the level that has the next day.
    before: usize,
}

impl Days {
    pub fn of(pack: &Pack) -> Self {
        let dated = Vec::from_iter((1..).zip(&pack.levels).filter(|it| it.1.date.is_some()));
        if dated.is_empty() {
            return Self::default();
        }
        let schedule = Schedule::new(Recipe::bare(pack).ok().flatten().as_ref(), &pack.levels);
        let (mut days, mut numbers) = (Self::default(), HashMap::<_, Vec<usize>>::new());
        for (number, level) in dated {
            let own = numbers.entry((schedule.track(&level.chapter), level.date)).or_default();
            own.push(number);
            if let Some((first, day)) = schedule.gap_before(level).zip(level.date)
                && own.len() == 1
            {
                days.empty.push(Gap { first, days: day.days_after(first), before: number });
            }
        }
        days.doubled.extend(numbers.into_values().filter(|it| it.len() > 1).flatten());
        days.doubled.sort_unstable();
        days
    }

    /// Warns if an edit has made the `new` pack's days worse than the `old` one's.
    pub(super) fn warn(old: &Pack, new: &Pack, control: &Control) {
        let [old, new] = [old, new].map(Self::of);
        let [was, is] = [&old, &new].map(|it| it.empty.iter().map(|gap| gap.days).sum::<i64>());
        let is_new =
            |gap: &&Gap| old.empty.binary_search_by_key(&gap.first, |it| it.first).is_err();
        if let Some(Gap { first, .. }) = new.empty.iter().find(is_new).filter(|_| is > was) {
            let days = count((is - was) as usize, "day");
            control.warn(format_args!("this leaves {days} without a level, from {first}"));
        }
        if new.doubled.len() > old.doubled.len() {
            let numbers = crate::text::listed(new.doubled.iter(), 10, "more");
            control.warn(format_args!("levels {numbers} share their days"));
        }
    }
}

/// Gives the level at `index` this `date`. A level that had that day gets this one's in exchange.
/// Gives the indices of both.
pub(super) fn set_date(
    editor: &mut Editor,
    index: usize,
    date: Option<Date>,
    control: &Control,
) -> Result<Vec<usize>> {
    let level = &mut editor.levels()[index];
    ensure!(
        level.extras.lacks("date"),
        "{} has a \"date\" of your own; move that under \"extra\"",
        level.label(index + 1)
    );
    let old = std::mem::replace(&mut level.date, date);
    let (schedule, levels) = (editor.schedule(), editor.levels());
    let day = |it: usize| (schedule.track(&levels[it].chapter), levels[it].date);
    let other =
        (0..levels.len()).find(|&it| it != index && date.is_some() && day(it) == day(index));
    if let Some(other) = other {
        levels[other].date = old;
        if old.is_none() {
            let label = levels[other].label(other + 1);
            control.warn(format_args!("{label} had that day, and is left without a date"));
        }
    }
    Ok([index].into_iter().chain(other).collect())
}
