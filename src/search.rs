//! Solving the levels of a job, under its [`Control`].

use std::convert::Infallible;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use crate::kinds::Watcher;
use crate::plan::{Plan, own_solution};
use crate::solve::{in_order, solve_watched, started};
use crate::{
    Algorithm, Answer, Control, Level, Limit, Options, Outcome, Progress, Solution, solvable,
};

/// Gives `take` what `prepare` makes of the answer for each of `levels`, in order. `numbers` are
/// their places in their pack, and `plan` says how to search the one at each index.
///
/// Only one thread at a time can `take`, so work that needs no other level belongs in `prepare`.
pub(crate) fn each<'a, T: Send, E: Send>(
    levels: &'a [Level],
    numbers: &[usize],
    plan: impl Fn(usize) -> Plan + Sync,
    options: &Options,
    control: &Control,
    prepare: impl Fn(usize, Answer<'a>) -> T + Sync,
    mut take: impl FnMut(T) -> Result<(), E> + Send,
) -> Result<(), E> {
    let depths = Vec::from_iter(levels.iter().map(|_| AtomicU32::new(0)));
    let takes_length = Vec::from_iter(levels.iter().map(|_| AtomicBool::new(false)));
    let search = |index: usize, share: &Options| {
        let (level, plan) = (&levels[index], plan(index));
        if let Plan::Known(outcome) = plan {
            return outcome;
        }
        takes_length[index].store(matches!(plan, Plan::Solvable), Relaxed);
        let mut watch = control.on_search.map(|start| start(level.label(numbers[index])));
        let watch = &mut |reached: Progress| {
            depths[index].fetch_max(reached.depth, Relaxed);
            watch.iter_mut().for_each(|watch| watch(reached));
            !control.is_stopped()
        };
        let is_a_share = share.limits.max_memory < options.limits.max_memory;
        follow(&plan, level, &started(share), is_a_share, watch)
    };
    let prepare = |index: usize, outcome| {
        let answer = Answer {
            depth: depths[index].load(Relaxed),
            algorithm: options.algorithm,
            spelling: control.spelling,
            takes_length: takes_length[index].load(Relaxed),
            ..Answer::new(numbers[index], &levels[index], outcome)
        };
        prepare(index, if answer.takes_length { answer.with_par_if_proven() } else { answer })
    };
    in_order(levels, options, search, prepare, |_, prepared| {
        control.count_level();
        take(prepared)
    })
}

/// As [`each`], with all the answers at once.
pub(crate) fn all<'a, T: Send>(
    levels: &'a [Level],
    numbers: &[usize],
    plan: impl Fn(usize) -> Plan + Sync,
    options: &Options,
    control: &Control,
    prepare: impl Fn(usize, Answer<'a>) -> T + Sync,
) -> Vec<T> {
    let mut all = Vec::with_capacity(levels.len());
    let Ok(()) = each(levels, numbers, plan, options, control, prepare, |prepared| {
        all.push(prepared);
        Ok::<_, Infallible>(())
    });
    all
}

/// As [`all`], with the answers as they are.
pub(crate) fn answers<'a>(
    levels: &'a [Level],
    numbers: &[usize],
    plan: impl Fn(usize) -> Plan + Sync,
    options: &Options,
    control: &Control,
) -> Vec<Answer<'a>> {
    all(levels, numbers, plan, options, control, |_, answer| answer)
}

fn follow(
    plan: &Plan,
    level: &Level,
    options: &Options,
    is_a_share: bool,
    watch: Watcher,
) -> Outcome<Solution> {
    let puzzle = &level.puzzle;
    let is_exact = !matches!(options.algorithm, Algorithm::Quick | Algorithm::Rows);
    match plan {
        Plan::Check => {
            let own = own_solution(level).expect("only a solution that replays is checked");
            solvable::check(puzzle, own, level.at_least.unwrap_or(0), options, watch)
        }
        Plan::Solvable if is_exact => {
            let own = own_solution(level);
            // A par with its solution has been in reach before, and is not given up lightly.
            if own.is_some_and(|own| Some(own.length()) == level.par) {
                match solve_watched(puzzle, options, &mut *watch) {
                    Outcome::Limit { limit, .. } if limit != Limit::Stopped && !is_a_share => {}
                    Outcome::Limit { limit: Limit::States | Limit::Time, .. } => {}
                    outcome => return outcome,
                }
            }
            solvable::solve(puzzle, own, options, is_a_share, watch)
        }
        _ => solve_watched(puzzle, options, watch),
    }
}
