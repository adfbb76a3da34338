//! A run of levels with one set of settings, checked and complete.

use slidegen_levels::{Bands, StarFactors};

use super::error::require;
use super::{RecipeError, Repeats, Settings, Span, Strategy};
use crate::blocks::Family;

/// The most levels in a pack that slidegen makes.
pub const MAX_LEVELS: usize = 200_000;

/// The par that a slot wants, and those that it will settle for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Aim {
    pub low: u32,
    pub best: u32,
    pub high: u32,
}

impl Aim {
    /// The pars that will do after `spent` work. They widen, slowly at first, from the best to all
    /// that are allowed, which takes `patience`.
    pub fn window(self, spent: u64, patience: u64) -> (u32, u32) {
        let (spent, patience) = (u128::from(spent.min(patience)), u128::from(patience));
        let part = |whole: u32| (u128::from(whole) * spent.pow(2) / patience.pow(2)) as u32;
        (
            self.best - part(self.best - self.low),
            self.best + part((self.high - self.best).min(self.best + 8)),
        )
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Chapter {
    pub count: usize,
    /// The pars allowed.
    pub pars: Span,
    /// The pars that the first and the last slot want.
    pub rise: (u32, u32),
    /// Whether each slot must have exactly the par that it wants.
    pub is_curve: bool,
    pub strategy: Strategy,
    pub effort: u64,
    pub repeats: Repeats,
    pub bands: Bands,
    pub stars: StarFactors,
    pub family: Family,
}

impl Chapter {
    /// Checks settings that already lie over their preset.
    pub fn new(settings: &Settings) -> Result<Self, RecipeError> {
        let family = Family::new(settings)?;
        let count = settings.count.unwrap_or(1);
        require!(
            (1..=MAX_LEVELS).contains(&count),
            "count is {count}, but must be from 1 to {MAX_LEVELS}"
        );
        let effort = settings.effort.unwrap_or(1);
        require!((1..=10_000).contains(&effort), "effort is {effort}, but must be from 1 to 10000");

        let bands = settings.bands.unwrap_or(Bands::of(family.metric));
        let (usual_low, usual_high) = family.usual_pars();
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
        require!(pars.low() > 0, "par must be 1 or more: the ruby never starts on its goal");
        let is_curve = settings.curve.is_some();
        require!(pars.high().is_some() || !is_curve, "a curve needs both ends, as in 6..80");
        let last = pars.high().unwrap_or(usual_high.max(first.saturating_add(first / 2)));
        Ok(Self {
            count,
            pars,
            rise: (first, last),
            is_curve,
            strategy: settings.strategy.unwrap_or_default(),
            effort: effort.into(),
            repeats: settings.repeats.unwrap_or_default(),
            bands,
            stars: settings.stars.unwrap_or_default(),
            family,
        })
    }

    /// The work allowed for one slot: a few seconds' worth, and less on boards so small that they
    /// are soon seen whole.
    pub fn allowance(&self) -> u64 {
        let cells = self.family.size.area() as u64;
        self.effort * (8000 * cells.pow(3)).min(2_500_000 * cells.clamp(25, 80))
    }

    /// The work after which a slot takes any par that is allowed.
    pub fn patience(&self) -> u64 {
        self.allowance() / 30
    }

    /// Slots want pars that rise evenly. A lone level of a range wants its middle.
    pub fn aim(&self, slot: usize) -> Aim {
        let (first, last) = self.rise;
        let (step, steps) = match self.count {
            1 => (u64::from(!self.is_curve), 2),
            count => (slot as u64, count as u64 - 1),
        };
        let best = first + ((u64::from(last - first) * step + steps / 2) / steps) as u32;
        match self.is_curve {
            true => Aim { low: best, best, high: best },
            false => Aim { low: self.pars.low(), best, high: self.pars.high().unwrap_or(u32::MAX) },
        }
    }
}
