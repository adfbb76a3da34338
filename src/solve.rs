//! Solving a puzzle of any kind, and many levels at once under one memory limit.
//!
//! Most levels need little memory, so each thread takes levels of its own, with an equal share of
//! the limit. When a level outgrows its share, the threads finish what they hold and stop. That
//! level is then searched again alone, with all the memory and all the threads, and they resume.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::{Level, Limit, Options, Outcome, Puzzle, Solution};

/// Finds a shortest solution, or proves that there is none, within the limits of `options`.
pub fn solve(puzzle: &Puzzle, options: &Options) -> Outcome<Solution> {
    match puzzle {
        Puzzle::Blocks(board) => {
            slidegen_solver::blocks::solve(board, options).map(Solution::Blocks)
        }
    }
}

/// Solves `levels` on `options.threads` threads of the current rayon pool.
///
/// `answer` gets each level's index and outcome, in order, as soon as those before it are known.
/// Its first error ends the work. The memory limit holds for all the searches together, yet no
/// level is given up on before it has had the whole of it.
pub fn solve_each<E: Send>(
    levels: &[Level],
    options: &Options,
    mut answer: impl FnMut(usize, Outcome<Solution>) -> Result<(), E> + Send,
) -> Result<(), E> {
    let alone = |index: usize| solve(&levels[index].puzzle, options);
    let lanes = options.threads.min(levels.len());
    if lanes <= 1 {
        return (0..levels.len()).try_for_each(|index| answer(index, alone(index)));
    }
    let mut share = *options;
    share.threads = 1;
    share.limits.max_memory /= lanes as u64;

    let queue = Mutex::new(Queue::new(levels.len(), answer));
    loop {
        let lane = || {
            let mut next = lock(&queue).take();
            while let Some(index) = next {
                let outcome = solve(&levels[index].puzzle, &share);
                let mut queue = lock(&queue);
                match outcome {
                    Outcome::Limit { limit: Limit::Memory, .. } => queue.outgrown.push(index),
                    outcome => queue.finish(index, outcome),
                }
                next = queue.take();
            }
        };
        rayon::scope(|scope| (0..lanes).for_each(|_| scope.spawn(|_| lane())));

        let mut queue = lock(&queue);
        let mut outgrown = std::mem::take(&mut queue.outgrown);
        outgrown.sort_unstable();
        for index in outgrown {
            if queue.error.is_none() {
                queue.finish(index, alone(index));
            }
        }
        if queue.error.is_some() || queue.answered == levels.len() {
            return queue.error.take().map_or(Ok(()), Err);
        }
    }
}

/// Hands levels out to the threads, and puts their outcomes back in order.
struct Queue<F, E> {
    untaken: std::ops::Range<usize>,
    outgrown: Vec<usize>,
    early: BTreeMap<usize, Outcome<Solution>>,
    answered: usize,
    answer: F,
    error: Option<E>,
}

impl<F: FnMut(usize, Outcome<Solution>) -> Result<(), E>, E> Queue<F, E> {
    fn new(count: usize, answer: F) -> Self {
        let (outgrown, early) = Default::default();
        Self { untaken: 0..count, outgrown, early, answered: 0, answer, error: None }
    }

    fn take(&mut self) -> Option<usize> {
        if self.error.is_none() && self.outgrown.is_empty() { self.untaken.next() } else { None }
    }

    fn finish(&mut self, index: usize, outcome: Outcome<Solution>) {
        self.early.insert(index, outcome);
        while self.error.is_none()
            && let Some(outcome) = self.early.remove(&self.answered)
        {
            self.error = (self.answer)(self.answered, outcome).err();
            self.answered += 1;
        }
    }
}

/// A panic in one thread reaches the caller through rayon; the others need not add their own.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use slidegen_levels::blocks::{Metric, sketch};

    use super::*;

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
