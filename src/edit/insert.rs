//! Letting levels from elsewhere into a pack, once they are proven and repeat none of its own.

use std::collections::{BTreeSet, HashSet};

use slidegen_generator::{Editor, Refusal, Schedule, Standard};

use slidegen_levels::words::count;

use super::{Attempt, Edit, Obstacle};
use crate::error::{Result, ensure, message};
use crate::{Control, Date, Level, Outcome, Phase, Status, kinds, prove, suitability};

/// Where new levels go. Numbers count from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Insertion {
    /// The first gets this number, and they join the chapter of the level that had it.
    At(usize),
    /// They follow the level with this number, and join its chapter.
    After(usize),
    /// As [`Self::At`], but the level that had this number is about to leave.
    Instead(usize),
    /// They come last in their chapter, or else in the pack.
    Last,
}

pub(super) fn insert(
    editor: &mut Editor,
    levels: &[Level],
    place: Insertion,
    edit: &Edit,
    control: &Control,
) -> Result<Attempt> {
    ensure!(!levels.is_empty(), "there are no levels to insert");
    let schedule = editor.schedule();
    let pack = editor.levels();
    let end = pack.len() + 1;
    let of_chapter = |level: &Level| edit.chapter.is_some() && level.chapter == edit.chapter;
    let at = match place {
        Insertion::At(number) | Insertion::Instead(number) => number,
        Insertion::After(number) => number + 1,
        Insertion::Last => pack.iter().rposition(of_chapter).map_or(end, |index| index + 2),
    };
    ensure!((1..=end).contains(&at), "`at` is {at}, but a level can go in at 1 to {end}");
    let displaces = matches!(place, Insertion::At(_) | Insertion::Instead(_))
        && pack.get(at - 1).is_some_and(|level| edit.chapter.is_none() || of_chapter(level));
    let neighbour = if displaces { at - 1 } else { at.saturating_sub(2) };
    let chapter = edit.chapter.clone().or_else(|| pack.get(neighbour)?.chapter.clone());

    suitability::algorithm(edit.options.algorithm, levels, control)?;
    control.begin(Phase::Solving, levels.len());
    let called = |index: usize| match levels.len() {
        1 => "the new level".to_owned(),
        _ => format!("the new {}", levels[index].label(index + 1)),
    };
    let (numbers, mut proven) = (Vec::from_iter(1..=levels.len()), Vec::new());
    let standard = |level: &Level| {
        let mut joining = Level::new(level.puzzle.clone());
        joining.chapter.clone_from(&chapter);
        editor.standard_beside(neighbour, &joining)
    };
    let standards = Vec::from_iter(levels.iter().map(standard));
    for answer in prove::solve(levels, &numbers, &standards, edit.proof, &edit.options, control) {
        let name = called(answer.number - 1);
        // Only tiles that are too many for any par may come with a solution by rows.
        let lacks_par = answer.length().is_some()
            && answer.graded_moves().is_none()
            && !kinds::of(&answer.level.puzzle).is_out_of_reach();
        if answer.fitness() != Status::Done || lacks_par {
            let why = answer.why_unproven().unwrap_or_default();
            let why = match answer.outcome {
                Outcome::Unsolvable => format!("{name} is {why}"),
                _ if answer.is_ambiguous() => format!("{name} has {why}"),
                _ => format!("{name} gets no par: {why}"),
            };
            return Ok(Err(Obstacle::Refusal(answer.fitness().max(Status::Limit), why)));
        }
        if answer.par() == Some(0) {
            return Ok(Err(Obstacle::Refusal(Status::No, format!("{name} is already solved"))));
        }
        prove::warn_of_changes(&answer, control);
        let mut level = prove::marked(&answer, &Standard::usual(answer.level));
        (level.chapter, level.thumbnail) = (chapter.clone(), None);
        proven.push(level);
    }

    let pack = editor.levels();
    let leaving = matches!(place, Insertion::Instead(_)).then_some(at - 1);
    let undated =
        if leaving.is_some() { 0 } else { take_days(&mut proven, pack, at - 1, &schedule) };
    let mut ids: HashSet<String> = pack.iter().map(|level| level.id.clone()).collect();
    let mut renamed = Vec::new();
    for level in proven.iter_mut().filter(|level| !ids.insert(level.id.clone())) {
        renamed.push((std::mem::replace(&mut level.id, level.puzzle.id()), level.id.clone()));
    }
    let Some((index, refusal)) = editor.insert(proven, at - 1, neighbour, leaving, edit.force)?
    else {
        if undated > 0 {
            control.warn(format_args!(
                "no day is free at that place, which leaves {} without a date",
                count(undated, "new level")
            ));
        }
        for (old, new) in renamed {
            control.warn(format_args!("the id {old:?} is taken, so its level gets the id {new}"));
        }
        return Ok(Ok((at - 1..at - 1 + levels.len()).collect()));
    };
    let repeated = match refusal {
        Refusal::Repeats(index) if levels.len() == 1 && leaving.is_none() => {
            let (number, level) = (index + 1, &editor.levels()[index]);
            let label = level.label(number).to_string();
            message!("{label}; to put it in that level's place, use `instead` {number}")
                .spelled(control.spelling)
        }
        Refusal::Repeats(index) => editor.levels()[index].label(index + 1).to_string(),
        Refusal::RepeatsNew(index) => called(index),
        Refusal::Retired => {
            message!("one that was replaced or removed; add `force` to bring it back")
                .spelled(control.spelling)
        }
    };
    Ok(Err(Obstacle::Refusal(Status::No, format!("{} repeats {repeated}", called(index)))))
}

/// Dates the `new` levels of one chapter that go into `pack` at this `index`. Each keeps its own
/// day or takes the next after the level before it, if that is free. Gives how many of them should
/// have a date and get none.
fn take_days(new: &mut [Level], pack: &[Level], index: usize, schedule: &Schedule) -> usize {
    let chapter = &new[0].chapter;
    let track = schedule.track(chapter);
    let date_of = |level: &Level| level.date.filter(|_| schedule.track(&level.chapter) == track);
    let mut taken: BTreeSet<Date> = schedule.taken(chapter);
    let before = pack[..index].last().and_then(date_of).and_then(|date| date.plus_days(1));
    let after = || pack.get(index).and_then(date_of)?.plus_days(-(new.len() as i64));
    let (mut next, mut undated) = (before.or_else(after), 0);
    for level in new {
        let days = [level.date, next];
        level.date = days.into_iter().flatten().find(|&date| taken.insert(date));
        undated += usize::from(level.date.is_none() && days != [None; 2]);
        next = next.and_then(|date| date.plus_days(1));
    }
    undated
}
