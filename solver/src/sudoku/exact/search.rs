//! Backtracking with restarts: propagate, pick a cell, and try one of its digits and then the rest.
//!
//! A sparse grid can hide a contradiction among cells with many candidates, which plain
//! backtracking finds again under millions of unrelated guesses. So a search that fails too often
//! restarts with a higher limit, and guesses first in the cells where it failed most.

use super::candidates::Candidates;
use super::guess::{Failures, Guess, most_constraining, most_failed};
use super::propagate::propagate;
use super::simd::Lanes;

/// The failures before the first restart: more than the hardest proper puzzles take, so that those
/// never restart.
const FAILURES_BEFORE_RESTART: u64 = 2000;

pub(super) struct Search {
    start: Candidates,
    /// How many solutions to look for: 1 or 2.
    wanted: usize,
    pub found: usize,
    pub solutions: [Candidates; 2],
}

impl Search {
    pub fn new(start: Candidates, wanted: usize) -> Self {
        Self { start, wanted, found: 0, solutions: [start; 2] }
    }

    /// `N` vectors hold the nine digits. All that this calls is inlined, so that it is compiled for
    /// the features of its caller.
    #[inline(always)]
    pub fn run<V: Lanes, const N: usize>(&mut self) {
        let mut untried: Vec<(Candidates, Guess)> = Vec::with_capacity(16);
        let (mut now, mut last) = (self.start, Guess::default());
        let (mut failures, mut failed, mut restart_after) =
            (Failures::default(), 0, FAILURES_BEFORE_RESTART);
        loop {
            let mut vectors = [V::splat(0); N];
            for (index, vector) in vectors.iter_mut().enumerate() {
                *vector = V::load(&now.0[index * V::DIGITS..]);
            }
            if propagate(&mut vectors) {
                for (index, vector) in vectors.iter().enumerate() {
                    vector.store(&mut now.0[index * V::DIGITS..]);
                }
                let guess = match restart_after {
                    FAILURES_BEFORE_RESTART => most_constraining(&now),
                    _ => most_failed(&now, &failures),
                };
                if let Some(guess @ Guess { digit, band, place }) = guess {
                    let (digit, band, mut rest) = (usize::from(digit), usize::from(band), now);
                    rest.0[digit][band] ^= 1 << place;
                    untried.push((rest, guess));
                    now.0[digit][band] &= !(0x1ff << (place / 10 * 10)) | 1 << place;
                    last = guess;
                    continue;
                }
                self.solutions[self.found] = now;
                self.found += 1;
            } else {
                let count = &mut failures[usize::from(last.band)][usize::from(last.place)];
                (*count, failed) = (count.saturating_add(1), failed + 1);
            }
            match untried.pop() {
                Some(next) if self.found < self.wanted => (now, last) = next,
                _ => return,
            }
            if failed > restart_after {
                untried.clear();
                (now, self.found, failed, restart_after) =
                    (self.start, 0, 0, restart_after + restart_after / 2);
            }
        }
    }
}
