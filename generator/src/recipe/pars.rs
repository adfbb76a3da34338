//! The par that each slot of a chapter wants.

use slidegen_levels::Bands;

use super::error::require;
use super::{RecipeError, Settings, Span};

/// The par that a slot wants, and those that it will settle for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Aim {
    pub low: u32,
    pub best: u32,
    pub high: u32,
}

impl Aim {
    /// The pars that will do after `spent` work. The range widens quadratically, from `best` alone
    /// to all that are allowed once the work reaches `patience`.
    pub fn window(self, spent: u64, patience: u64) -> (u32, u32) {
        let (spent, patience) = (u128::from(spent.min(patience)), u128::from(patience));
        let part = |whole: u32| (u128::from(whole) * spent.pow(2) / patience.pow(2)) as u32;
        (
            self.best - part(self.best - self.low),
            self.best + part((self.high - self.best).min(self.best + 8)),
        )
    }
}

/// A chapter's `par`, `curve` or `grade`, checked.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pars {
    count: usize,
    pub allowed: Span,
    /// The pars that the first and the last slot want.
    pub rise: (u32, u32),
    /// Whether each slot must have exactly the par that it wants.
    pub is_curve: bool,
}

impl Pars {
    /// The last argument is the rise of a chapter that asks for none.
    pub fn new(
        settings: &Settings,
        count: usize,
        bands: Bands,
        (usual_low, usual_high): (u32, u32),
    ) -> Result<Self, RecipeError> {
        let (pars, first) = match (settings.par, settings.curve, settings.grade) {
            (Some(pars), None, None) | (None, Some(pars), None) => (pars, pars.low()),
            (None, None, Some(grade)) => {
                let (low, high) = bands.pars(grade);
                // Easy starts at par 1, which is no level to ship unless it is asked for.
                (Span::new(low, high), low.max(usual_low).min(high.unwrap_or(u32::MAX)))
            }
            (None, None, None) => (Span::new(usual_low.div_ceil(2), Some(usual_high)), usual_low),
            _ => return Err(RecipeError::new("give only one of par, curve and grade")),
        };
        require!(pars.low() > 0, "par must be 1 or more: a level never starts on its goal");
        let is_curve = settings.curve.is_some();
        require!(pars.high().is_some() || !is_curve, "a curve needs both ends, as in 6..80");
        let last = pars.high().unwrap_or(usual_high.max(first.saturating_add(first / 2)));
        Ok(Self { count, allowed: pars, rise: (first, last), is_curve })
    }

    /// The par that its average slot wants.
    pub fn mean(&self) -> u32 {
        self.rise.0.midpoint(self.rise.1)
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// The recipe's key that sets them.
    pub fn key(&self) -> &'static str {
        if self.is_curve { "curve" } else { "par" }
    }

    /// The pars that would have done for the slots from one aim to another.
    pub fn between(&self, first: Aim, last: Aim) -> Span {
        if self.is_curve { Span::new(first.low, Some(last.high)) } else { self.allowed }
    }

    /// The same for slots that would take the same pars.
    pub fn difficulty(&self, slot: usize) -> u32 {
        self.aim(slot).low
    }

    /// The pars that these slots would have taken, as in `6..8, 71 and 75..80`. They must rise.
    pub fn describe(&self, slots: &[usize]) -> String {
        const MOST_RUNS: usize = 8;
        let step = (self.rise.1 - self.rise.0).div_ceil(self.count.max(2) as u32 - 1).max(1);
        let mut runs: Vec<Span> = Vec::new();
        for aim in slots.iter().map(|&slot| self.aim(slot)) {
            let span = self.between(aim, aim);
            match runs.last_mut() {
                Some(run)
                    if run.high().is_none_or(|high| span.low() <= high.saturating_add(step)) =>
                {
                    *run = Span::new(run.low(), span.high());
                }
                _ => runs.push(span),
            }
        }
        if let [first, .., last] = runs[..]
            && runs.len() > MOST_RUNS
        {
            return format!("{}, here and there", Span::new(first.low(), last.high()));
        }
        let mut words = Vec::from_iter(runs.iter().map(Span::to_string));
        let last = words.pop().unwrap_or_default();
        if words.is_empty() { last } else { format!("{} and {last}", words.join(", ")) }
    }

    /// Slots want pars that rise evenly. A lone level of a range wants its middle.
    pub fn aim(&self, slot: usize) -> Aim {
        let (first, last) = self.rise;
        let (step, steps) = match self.count {
            1 => (u64::from(!self.is_curve), 2),
            count => (slot as u64, count as u64 - 1),
        };
        self.around(first + ((u64::from(last - first) * step + steps / 2) / steps) as u32)
    }

    /// The aim of a slot that wants `best`.
    pub fn around(&self, best: u32) -> Aim {
        let Self { allowed, .. } = self;
        match self.is_curve {
            true => Aim { low: best, best, high: best },
            false => Aim { low: allowed.low(), best, high: allowed.high().unwrap_or(u32::MAX) },
        }
    }
}
