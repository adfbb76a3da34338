//! Solving the levels of a job, under its [`Control`].

use std::convert::Infallible;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::solve::{in_order, solve_watched};
use crate::{Answer, Control, Level, Options, Outcome, Progress, Solution};

/// Gives `take` the answer for each of `levels`, in order. `numbers` are their places in their pack.
/// There is no search for a level whose outcome is `known`.
pub(crate) fn each<'a, E: Send>(
    levels: &'a [Level],
    numbers: &[usize],
    known: impl Fn(&Level) -> Option<Outcome<Solution>> + Sync,
    options: &Options,
    control: &Control,
    mut take: impl FnMut(Answer<'a>) -> Result<(), E> + Send,
) -> Result<(), E> {
    let depths = Vec::from_iter(levels.iter().map(|_| AtomicU32::new(0)));
    let search = |index: usize, options: &Options| {
        let (level, depth) = (&levels[index], &depths[index]);
        known(level).unwrap_or_else(|| {
            let mut watch = control.on_search.map(|start| start(level.label(numbers[index])));
            solve_watched(&level.puzzle, options, |reached: Progress| {
                depth.store(reached.depth, Relaxed);
                watch.iter_mut().for_each(|watch| watch(reached));
                !control.is_stopped()
            })
        })
    };
    in_order(levels, options, search, |index, outcome| {
        control.count_level();
        let mut answer = Answer::new(numbers[index], &levels[index], outcome);
        answer.depth = depths[index].load(Relaxed);
        take(Answer { algorithm: options.algorithm, spelling: control.spelling, ..answer })
    })
}

/// As [`each`], with all the answers at once.
pub(crate) fn answers<'a>(
    levels: &'a [Level],
    numbers: &[usize],
    known: impl Fn(&Level) -> Option<Outcome<Solution>> + Sync,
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
