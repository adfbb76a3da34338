//! Finding a short solution where a shortest one is out of reach, for any kind of puzzle.
//!
//! A brief exact search goes first, for a lower bound or the whole answer. Then a [`beam`] search
//! runs again and again, each time wider and for a shorter solution than the last, and what it finds
//! is [shortened](shorten). A kind takes part by describing its moves as a [`Landscape`].

mod beam;
mod positions;
mod shorten;
mod single;
mod tally;

pub(crate) use single::{one_beam, shortened};
pub(crate) use tally::Tally;

use crate::{Algorithm, Limit, Limits, Options, Outcome, Progress};

/// The positions of the exact search, and at most this part of all that are allowed.
const EXACT_POSITIONS: u64 = 200_000;
const EXACT_SHARE: u64 = 4;
/// Each beam is so many times as wide as the last.
const BEAM_GROWTH: usize = 3;
/// Without a solution, the search goes on for so many times its [patience](Landscape::patience).
const PATIENCE_WITHOUT_A_SOLUTION: u64 = 12;
/// The positions between two calls of the watcher.
const POSITIONS_PER_REPORT: u64 = 1 << 12;

/// The positions from the start to a solved one. Each is a few words, as many as the start.
pub(crate) type Line = Vec<Vec<u64>>;

pub(crate) type Watcher<'a> = &'a mut dyn FnMut(Progress) -> bool;

/// A puzzle as the quick search sees it. It is only used through `dyn`, so that the search is
/// compiled once and not for each kind and width.
pub(crate) trait Landscape {
    fn start(&self) -> Vec<u64>;

    /// Adds to `out` each position that one move leads to.
    fn neighbours(&mut self, position: &[u64], out: &mut Vec<u64>);

    fn is_solved(&self, position: &[u64]) -> bool;

    /// A number of moves that no solution from here is shorter than.
    fn bound(&self, _position: &[u64]) -> u32 {
        1
    }

    /// How little a `position` promises that has just been reached from its `parent`.
    fn score(&mut self, parent: &[u64], position: &[u64], tally: &mut Tally) -> u32;

    /// The positions to spend, once there is a solution, on finding a shorter one.
    fn patience(&self) -> u64;
}

/// Counts the positions of a search, and says when it must stop.
pub(crate) struct Budget<'a> {
    limits: Limits,
    /// Its `depth` is the lower bound of the exact search.
    progress: Progress,
    next_report: u64,
    /// Where to give up with [`Limit::Work`].
    most: u64,
    watch: Watcher<'a>,
}

/// Solves by an `exact` search if that takes no time, and else by one that `roams`.
///
/// No solution is called shortest. The last that `watch` hears is how short one could be.
pub(crate) fn solve<T>(
    options: &Options,
    watch: Watcher,
    exact: impl FnOnce(&Options, Watcher) -> Outcome<Vec<T>>,
    roams: impl FnOnce(&mut Budget) -> Result<Option<Vec<T>>, Limit>,
) -> Outcome<Vec<T>> {
    let mut brief = Options { algorithm: Algorithm::Auto, ..*options };
    let share = options.limits.max_states.map_or(u64::MAX, |most| most / EXACT_SHARE);
    brief.limits.max_states = Some(share.min(EXACT_POSITIONS));
    let at_least = match exact(&brief, watch) {
        Outcome::Solved(moves) | Outcome::Found(moves) => {
            watch(Progress { depth: moves.len() as u32, ..Progress::default() });
            return Outcome::Found(moves);
        }
        Outcome::Limit { at_least, .. } => at_least,
        Outcome::Unsolvable => return Outcome::Unsolvable,
    };
    let progress = Progress { depth: at_least, ..Progress::default() };
    let mut budget = Budget { limits: options.limits, progress, next_report: 0, most: 0, watch };
    let found = roams(&mut budget);
    (budget.watch)(budget.progress);
    match found {
        Ok(moves) => moves.map_or(Outcome::Unsolvable, Outcome::Found),
        Err(limit) => Outcome::Limit { at_least, limit },
    }
}

/// The shortest line that it finds, or `None` if there is proven to be none. With a solution of so
/// many moves `in_hand`, it looks only for shorter ones.
pub(crate) fn roam(
    land: &mut dyn Landscape,
    mut in_hand: Option<u32>,
    budget: &mut Budget,
) -> Result<Option<Line>, Limit> {
    let persistence = budget
        .limits
        .max_states
        .map_or(PATIENCE_WITHOUT_A_SOLUTION * land.patience(), |_| u64::MAX);
    let (mut best, mut width) = (None, 1usize);
    loop {
        let before = budget.progress.positions;
        budget.most = if in_hand.is_some() { land.patience() } else { persistence };
        match beam::search(land, width, in_hand, budget) {
            Ok(beam::End::Solved(line)) => {
                // However long the beam took, a first solution is worth shortening.
                budget.most = budget.progress.positions + land.patience();
                let effort = (budget.progress.positions - before) / 4;
                let line = shorten::shorten(land, line, effort, budget);
                (in_hand, best) = (Some(line.len() as u32 - 1), Some(line));
            }
            Ok(beam::End::Lost) => {}
            Ok(beam::End::Exhausted) => return Ok(best),
            Err(limit) => return best.map(Some).ok_or(limit),
        }
        // A beam that is unlikely to finish is not begun.
        let next = budget.progress.positions - before;
        if best.is_some() && budget.progress.positions + 2 * next > land.patience() {
            return Ok(best);
        }
        width = width.saturating_mul(BEAM_GROWTH);
    }
}

impl Budget<'_> {
    /// Asks the watcher whether to go on, for work that counts no positions here.
    pub fn goes_on(&mut self) -> bool {
        (self.watch)(self.progress)
    }

    /// Counts so many more `positions`, for a search that holds so many `bytes`.
    fn spend(&mut self, positions: usize, bytes: usize) -> Result<(), Limit> {
        self.progress.positions += positions as u64;
        self.progress.memory = bytes as u64;
        self.limits.check(self.progress.positions)?;
        if self.progress.memory > self.limits.max_memory {
            return Err(Limit::Memory);
        } else if self.progress.positions > self.most {
            return Err(Limit::Work);
        } else if self.progress.positions >= self.next_report {
            if !(self.watch)(self.progress) {
                return Err(Limit::Stopped);
            }
            self.next_report = self.progress.positions + POSITIONS_PER_REPORT;
        }
        Ok(())
    }
}
