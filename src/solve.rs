//! Solving a puzzle of any kind, and many levels at once under one memory limit.
//!
//! Most levels need little memory, so each thread takes levels of its own, with an equal share of
//! the limit. When a level outgrows its share, the threads finish what they hold and stop. That
//! level is then searched again alone, with all the memory and all the threads, and they resume.
//!
//! Outcomes are handed over in order, by one thread at a time. The others go on solving meanwhile.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::{Level, Limit, Options, Outcome, Progress, Puzzle, Solution, kinds};

/// Finds a shortest solution, or proves that there is none, within the limits of `options`.
///
/// With [`Quick`](crate::Algorithm::Quick), or [`Rows`](crate::Algorithm::Rows) for tiles, a
/// solution is only [found](Outcome::Found). So is a Sudoku's answer if it has several; no option
/// bears on a Sudoku. To watch or stop a search, use [`answer_each`](crate::answer_each).
pub fn solve(puzzle: &Puzzle, options: &Options) -> Outcome<Solution> {
    solve_watched(puzzle, options, |_| true)
}

/// As [`solve`], calling `watch` every few thousand positions. The search stops when it says no.
pub(crate) fn solve_watched(
    puzzle: &Puzzle,
    options: &Options,
    mut watch: impl FnMut(Progress) -> bool + Send,
) -> Outcome<Solution> {
    let options = &started(options);
    let mut search = || kinds::of(puzzle).solve(options, &mut watch);
    // From outside the pool, every round of a shared search would pay for a hand-over.
    if options.threads > 1 { rayon::scope(|_| search()) } else { search() }
}

/// The `options` with their timer running, unless it already is.
pub(crate) fn started(options: &Options) -> Options {
    let mut options = *options;
    options.limits = options.limits.started();
    options
}

/// Solves `levels` on `options.threads` threads of the current rayon pool.
///
/// `answer` gets each level's index and outcome, in order, as soon as those before it are known.
/// Its first error ends the work. The memory limit holds for all the searches together, yet no
/// level is given up on before it has had the whole of it.
pub fn solve_each<E: Send>(
    levels: &[Level],
    options: &Options,
    answer: impl FnMut(usize, Outcome<Solution>) -> Result<(), E> + Send,
) -> Result<(), E> {
    let search = |index: usize, options: &Options| solve(&levels[index].puzzle, options);
    in_order(levels, options, search, |_, outcome| outcome, answer)
}

/// As [`solve_each`], with a `search` of the caller's for the level at each index. That is called
/// again if the level has to start over with more memory.
///
/// `prepare` makes of each outcome what `answer` gets. It runs side by side, and in any order.
pub(crate) fn in_order<T: Send, E: Send>(
    levels: &[Level],
    options: &Options,
    search: impl Fn(usize, &Options) -> Outcome<Solution> + Sync,
    prepare: impl Fn(usize, Outcome<Solution>) -> T + Sync,
    mut answer: impl FnMut(usize, T) -> Result<(), E> + Send,
) -> Result<(), E> {
    let lanes = options.threads.min(levels.len());
    if lanes <= 1 {
        return (0..levels.len())
            .try_for_each(|index| answer(index, prepare(index, search(index, options))));
    }
    let share_of = |level: &Level| {
        let mut share = *options;
        share.threads = 1;
        if !kinds::of(&level.puzzle).shares_memory(options) {
            share.limits.max_memory /= lanes as u64;
        }
        share
    };
    let queue = Mutex::new(Queue::new(levels.len(), answer));
    loop {
        let lane = || {
            let mut next = lock(&queue).take();
            while let Some(index) = next {
                let running = started(&share_of(&levels[index]));
                match search(index, &running) {
                    // The work that a search is allowed grows with its memory.
                    Outcome::Limit { at_least, limit: Limit::Memory | Limit::Work } => {
                        let mut alone = *options;
                        alone.limits.max_time = running.limits.paused().max_time;
                        lock(&queue).outgrown.insert(index, (alone, at_least));
                    }
                    outcome => Queue::finish(&queue, index, prepare(index, outcome)),
                }
                next = lock(&queue).take();
            }
        };
        rayon::scope(|scope| (0..lanes).for_each(|_| scope.spawn(|_| lane())));

        let outgrown = std::mem::take(&mut lock(&queue).outgrown);
        for (index, (alone, proven)) in outgrown {
            if lock(&queue).error.is_none() {
                let mut outcome = search(index, &alone);
                // It may have been stopped before it came as far as the first search.
                if let Outcome::Limit { at_least, .. } = &mut outcome {
                    *at_least = proven.max(*at_least);
                }
                Queue::finish(&queue, index, prepare(index, outcome));
            }
        }
        let mut queue = lock(&queue);
        if queue.error.is_some() || queue.answered == levels.len() {
            return queue.error.take().map_or(Ok(()), Err);
        }
    }
}

/// Hands levels out to the threads, and puts what comes of them back in order.
struct Queue<T, F, E> {
    untaken: std::ops::Range<usize>,
    /// Those to search again alone, in the time that they have left, and the bound proven so far.
    outgrown: BTreeMap<usize, (Options, u32)>,
    early: BTreeMap<usize, T>,
    answered: usize,
    /// It is `None` while a thread is calling it.
    answer: Option<F>,
    error: Option<E>,
}

impl<T, F: FnMut(usize, T) -> Result<(), E>, E> Queue<T, F, E> {
    fn new(count: usize, answer: F) -> Self {
        let (outgrown, early) = Default::default();
        Self { untaken: 0..count, outgrown, early, answered: 0, answer: Some(answer), error: None }
    }

    fn take(&mut self) -> Option<usize> {
        if self.error.is_none() && self.outgrown.is_empty() { self.untaken.next() } else { None }
    }

    /// Adds the `result` of a level, and hands over all that are due, unless another thread is at
    /// that. An answer may take long, so the queue is not locked during one.
    fn finish(shared: &Mutex<Self>, index: usize, result: T) {
        let mut queue = lock(shared);
        queue.early.insert(index, result);
        let Some(mut answer) = queue.answer.take() else { return };
        while let (None, due) = (&queue.error, queue.answered)
            && let Some(result) = queue.early.remove(&due)
        {
            drop(queue);
            let error = answer(due, result).err();
            queue = lock(shared);
            (queue.error, queue.answered) = (error, due + 1);
        }
        queue.answer = Some(answer);
    }
}

/// A panic in one thread reaches the caller through rayon; the others need not add their own.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU32, Ordering};
    use std::sync::mpsc;
    use std::time::Duration;

    use slidegen_levels::board::{Metric, sketch};

    use super::*;
    use crate::Algorithm;

    /// Corridors of par 1 to 20, with Huarong Dao as every fifth level.
    fn levels() -> Vec<Level> {
        let level = |par: u8| match par % 5 {
            0 => sketch("aRRb/aRRb/cdde/cfge/h..i", (1, 3), Metric::Drag),
            _ => sketch(&format!("R{}", ".".repeat(par.into())), (par, 0), Metric::Step),
        };
        (1..=20).map(level).map(Level::from).collect()
    }

    #[test]
    fn a_level_that_outgrows_its_share_is_still_solved_in_its_turn() {
        let levels = levels();
        let mut options = Options::default();
        // Two to four times what it needs, so that an eighth is not enough.
        options.limits.max_memory = 1024;
        while !matches!(solve(&levels[4].puzzle, &options), Outcome::Solved(_)) {
            options.limits.max_memory *= 2;
        }
        options.limits.max_memory *= 2;
        options.threads = 8;

        let mut pars = Vec::new();
        let done = solve_each(&levels, &options, |index, outcome| match outcome {
            Outcome::Solved(solution) => {
                pars.push(solution.length());
                Ok(())
            }
            _ => Err(index),
        });
        assert_eq!(done, Ok(()));
        let expected: Vec<u32> = (1..=20).map(|par| if par % 5 == 0 { 81 } else { par }).collect();
        assert_eq!(pars, expected);
    }

    #[test]
    fn a_second_search_that_is_stopped_keeps_the_bound_of_the_first() {
        let levels = &levels()[3..5];
        let mut options = Options::default();
        (options.algorithm, options.limits.max_memory) = (Algorithm::Bfs, 1024);
        let at_least = loop {
            match solve(&levels[1].puzzle, &options) {
                Outcome::Limit { at_least: ..10, .. } => options.limits.max_memory += 1024,
                Outcome::Limit { at_least, .. } => break at_least,
                _ => panic!("the search should run out of memory midway"),
            }
        };

        (options.threads, options.limits.max_memory) = (2, 2 * options.limits.max_memory);
        let searches = AtomicU32::new(0);
        let search = |index: usize, options: &Options| {
            let is_first = index == 0 || searches.fetch_add(1, Ordering::Relaxed) == 0;
            solve_watched(&levels[index].puzzle, options, |_| is_first)
        };
        let mut last = None;
        let as_it_is = |_, outcome| outcome;
        let done = in_order(levels, &options, search, as_it_is, |_, outcome| {
            last = Some(outcome);
            Ok::<_, ()>(())
        });
        assert_eq!(
            (done, last),
            (Ok(()), Some(Outcome::Limit { at_least, limit: Limit::Stopped }))
        );
    }

    #[test]
    fn levels_are_solved_while_an_answer_is_being_taken() {
        let (levels, mut options) = (&levels()[..4], Options::default());
        options.threads = 2;
        let (sender, receiver) = mpsc::channel();
        let search = |index: usize, options: &Options| solve(&levels[index].puzzle, options);
        let prepare = |index, _| _ = sender.send(index);
        // The first answer lasts until the other thread has solved all the rest.
        let answer = move |index, ()| match index {
            0 => (0..4).try_for_each(|_| receiver.recv_timeout(Duration::from_secs(60)).map(drop)),
            _ => Ok(()),
        };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(2).build().unwrap();
        assert_eq!(pool.install(|| in_order(levels, &options, search, prepare, answer)), Ok(()));
    }

    #[test]
    fn the_first_error_ends_the_answers() {
        let mut options = Options::default();
        options.threads = 3;
        let mut seen = Vec::new();
        let done = solve_each(&levels(), &options, |index, _| {
            seen.push(index);
            if index == 2 { Err("enough") } else { Ok(()) }
        });
        assert_eq!((done, seen), (Err("enough"), vec![0, 1, 2]));
    }
}
