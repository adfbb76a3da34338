//! Finding a short solution where a shortest one is out of reach, for any kind of puzzle.
//!
//! A brief exact search goes first, for a lower bound or the whole answer. Then a [`beam`] search
//! runs again and again, each time wider and for a shorter solution than the last, and what it finds
//! is [shortened](shorten). A kind takes part by describing its moves as a [`Landscape`].
//!
//! That is one *round*. If the caller has set a limit on time or positions, round follows round until
//! it is met, each with several times the effort of the last.

mod beam;
mod positions;
mod shorten;
mod single;
mod tally;

pub(crate) use single::{counted, one_beam, shortened};
pub(crate) use tally::Tally;

use crate::{Algorithm, Limit, Limits, Options, Outcome, Progress};

/// The usual positions of the exact search, and at most this part of all that are allowed.
pub(crate) const EXACT_POSITIONS: u64 = 200_000;
const EXACT_SHARE: u64 = 4;
/// Each round has so many times the effort of the last, most of which it must repeat.
const ROUND_GROWTH: u64 = 5;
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
    /// How many times its usual work this round may do, and whether it could have used more.
    effort: u64,
    wants_more: bool,
    watch: Watcher<'a>,
}

/// Solves by an `exact` search if so many `exact_positions` do, and else by one that `roams`.
///
/// No solution is called shortest. The last that `watch` hears is how short one could be.
pub(crate) fn solve<T>(
    options: &Options,
    watch: Watcher,
    exact_positions: u64,
    mut exact: impl FnMut(&Options, Watcher) -> Outcome<Vec<T>>,
    mut roams: impl FnMut(&mut Budget) -> Result<Option<Vec<T>>, Limit>,
) -> Outcome<Vec<T>> {
    let Limits { max_states, max_time, .. } = options.limits;
    let goes_on = !options.is_brief && (max_states.is_some() || max_time.is_some());
    let mut brief = Options { algorithm: Algorithm::Auto, ..*options };
    let (mut budget, mut best) = (Budget::new(options.limits, watch), None::<Vec<T>>);
    let share = max_states.map_or(u64::MAX, |most| most / EXACT_SHARE);
    let is_proven = |best: &Option<Vec<T>>, at_least| {
        best.as_ref().is_some_and(|it| it.len() as u32 <= at_least)
    };
    let limit = loop {
        let positions = Some(share.min(exact_positions.saturating_mul(budget.effort)));
        if std::mem::replace(&mut brief.limits.max_states, positions) != positions
            || budget.effort == 1
        {
            let mut watch = |reached: Progress| {
                budget.progress.depth = budget.progress.depth.max(reached.depth);
                let reached = Progress { depth: budget.progress.depth, ..reached };
                (budget.watch)(reached) && !is_proven(&best, reached.depth)
            };
            match exact(&brief, &mut watch) {
                Outcome::Solved(moves) | Outcome::Found(moves) => {
                    (budget.progress.depth, best) = (moves.len() as u32, Some(moves));
                }
                Outcome::Limit { at_least, .. } => {
                    budget.progress.depth = budget.progress.depth.max(at_least);
                }
                Outcome::Unsolvable => return Outcome::Unsolvable,
            }
        }
        if is_proven(&best, budget.progress.depth) {
            break Limit::Work;
        }
        budget.wants_more = false;
        match roams(&mut budget) {
            Ok(Some(moves)) if best.as_ref().is_none_or(|it| moves.len() < it.len()) => {
                best = Some(moves)
            }
            Ok(Some(_)) | Err(Limit::Work) => {}
            Ok(None) => return Outcome::Unsolvable,
            Err(limit) => break limit,
        }
        if !goes_on || !budget.wants_more || is_proven(&best, budget.progress.depth) {
            break Limit::Work;
        }
        budget.effort = budget.effort.saturating_mul(ROUND_GROWTH);
    };
    (budget.watch)(budget.progress);
    best.map_or(Outcome::Limit { at_least: budget.progress.depth, limit }, Outcome::Found)
}

/// The shortest line that it finds, or `None` if there is proven to be none. With a solution of so
/// many moves `in_hand`, it looks only for shorter ones.
pub(crate) fn roam(
    land: &mut dyn Landscape,
    mut in_hand: Option<u32>,
    budget: &mut Budget,
) -> Result<Option<Line>, Limit> {
    let (patience, began) = (budget.patience(land), budget.progress.positions);
    let persistence = match budget.limits.max_states {
        Some(_) => u64::MAX,
        None => patience.saturating_mul(PATIENCE_WITHOUT_A_SOLUTION),
    };
    let (mut best, mut width) = (None, 1usize);
    loop {
        let before = budget.progress.positions;
        budget.most = began.saturating_add(if in_hand.is_some() { patience } else { persistence });
        let end = beam::search(land, width, in_hand, budget);
        let beam_positions = budget.progress.positions - before;
        match end {
            Ok(beam::End::Solved(line)) => {
                // However long the beam took, a first solution is worth shortening.
                budget.most = budget.progress.positions.saturating_add(patience);
                let line = shorten::shorten(land, line, beam_positions / 4, budget);
                (in_hand, best) = (Some(line.len() as u32 - 1), Some(line));
            }
            Ok(beam::End::Lost) => {}
            Ok(beam::End::Exhausted) => return Ok(best),
            Err(limit) => {
                budget.wants_more = limit == Limit::Work;
                return best.map(Some).ok_or(limit);
            }
        }
        // A beam costs about in proportion to its width, and the last takes all that is left.
        let spare = patience.saturating_sub(budget.progress.positions - began);
        let fitting =
            (spare / 10 * 9 / (beam_positions / width as u64 + 1)).min(u32::MAX.into()) as usize;
        let wider = width.saturating_mul(BEAM_GROWTH);
        width = match in_hand {
            Some(_) if fitting <= width + width / 2 => {
                budget.wants_more = true;
                return Ok(best);
            }
            Some(_) if fitting < wider.saturating_mul(BEAM_GROWTH) => fitting,
            _ => wider,
        };
    }
}

impl<'a> Budget<'a> {
    fn new(limits: Limits, watch: Watcher<'a>) -> Self {
        let (progress, most) = (Progress::default(), u64::MAX);
        Self { limits, progress, next_report: 0, most, effort: 1, wants_more: false, watch }
    }

    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// The positions that its limits still allow.
    pub fn spare_positions(&self) -> u64 {
        self.limits.max_states.unwrap_or(u64::MAX).saturating_sub(self.progress.positions)
    }

    /// The moves that no solution is shorter than.
    pub fn at_least(&self) -> u32 {
        self.progress.depth
    }

    /// The [patience](Landscape::patience) of this round.
    pub fn patience(&self, land: &dyn Landscape) -> u64 {
        land.patience().saturating_mul(self.effort)
    }

    /// Counts the `positions` of a search that has minded its own patience and memory.
    pub fn count(&mut self, positions: u64) -> Result<(), Limit> {
        self.progress.positions += positions;
        self.limits.check(self.progress.positions)
    }

    /// Asks the watcher whether to go on, for work that counts no positions here.
    pub fn goes_on(&mut self) -> bool {
        (self.watch)(self.progress)
    }

    /// Counts so many more `positions`, for a search that holds so many `bytes`.
    fn spend(&mut self, positions: usize, bytes: usize) -> Result<(), Limit> {
        self.progress.memory = bytes as u64;
        self.count(positions as u64)?;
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
