//! Solving the levels of a job, under its [`Control`].

use std::convert::Infallible;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::solve::solve_each_watched;
use crate::{Answer, Control, Level, Options, Outcome, Progress, Solution};

/// Gives `take` the answer for each of `levels`, in order. `numbers` are their places in their pack.
/// There is no search for a level whose outcome is `known`.
pub(crate) fn each<'a, E: Send>(
    levels: &'a [Level],
    numbers: &[usize],
    known: impl Fn(&Level) -> Option<Outcome<Solution>>,
    options: &Options,
    control: &Control,
    mut take: impl FnMut(Answer<'a>) -> Result<(), E> + Send,
) -> Result<(), E> {
    let depths = Vec::from_iter(levels.iter().map(|_| AtomicU32::new(0)));
    let mut answer = |index: usize, outcome| {
        control.count_level();
        let depth = depths[index].load(Relaxed);
        let algorithm = options.algorithm;
        take(Answer {
            depth,
            algorithm,
            spelling: control.spelling,
            ..Answer::new(numbers[index], &levels[index], outcome)
        })
    };
    let watcher = |index: usize| {
        let mut watch = control.on_search.map(|start| start(levels[index].label(numbers[index])));
        let depth = &depths[index];
        move |reached: Progress| {
            depth.store(reached.depth, Relaxed);
            watch.iter_mut().for_each(|watch| watch(reached));
            !control.is_stopped()
        }
    };
    let mut start = 0;
    loop {
        let next = (start..levels.len()).find_map(|index| Some((index, known(&levels[index])?)));
        let unknown = &levels[start..next.as_ref().map_or(levels.len(), |&(index, _)| index)];
        let answer_unknown = |place, outcome| answer(start + place, outcome);
        solve_each_watched(unknown, options, |place| watcher(start + place), answer_unknown)?;
        let Some((index, outcome)) = next else { return Ok(()) };
        answer(index, outcome)?;
        start = index + 1;
    }
}

/// As [`each`], with all the answers at once.
pub(crate) fn answers<'a>(
    levels: &'a [Level],
    numbers: &[usize],
    known: impl Fn(&Level) -> Option<Outcome<Solution>>,
    options: &Options,
    control: &Control,
) -> Vec<Answer<'a>> {
    let mut answers = Vec::with_capacity(levels.len());
    let Ok(()) = each(levels, numbers, known, options, control, |answer| {
        answers.push(answer);
        Ok::<_, Infallible>(())
    });
    answers
}
