//! The par that each slot of a chapter wants.

use slidegen_levels::{Bands, Grade};

use super::error::require;
use super::{PlayingOrder, RecipeError, Settings, Span};

const NEVER_ZERO: &str = "par must be 1 or more: a level never starts on its goal";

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

/// The most that a rhythm may ask for, as a percentage of the curve's par.
const MAX_BEAT: u32 = 1000;

/// A chapter's `par`, `curve`, `grade` or `pars`, and its `rhythm`, checked.
#[derive(Clone, Debug)]
pub(crate) struct Pars {
    count: usize,
    pub allowed: Span,
    /// The pars that the first and the last slot want, which are the lowest and the highest.
    pub rise: (u32, u32),
    /// Whether each slot must have exactly the par that it wants.
    pub is_exact: bool,
    /// The par of each slot, where they do not rise evenly.
    listed: Option<PlayingOrder<u32>>,
    key: &'static str,
}

impl Pars {
    /// The last argument is the rise of a chapter that asks for none.
    pub fn new(
        settings: &Settings,
        count: usize,
        bands: Bands,
        usual: (u32, u32),
    ) -> Result<Self, RecipeError> {
        Self::starting_at(1, settings, count, bands, usual)
    }

    /// As [`Self::new`], where the numbers are detours, which start at 0. A `range` of them stands
    /// for the difficulty of a chapter that gives none.
    pub fn of_detours(
        settings: &Settings,
        range: Option<Span>,
        count: usize,
        bands: Bands,
        usual: (u32, u32),
    ) -> Result<Self, RecipeError> {
        let mut settings = Settings { curve: settings.detours, ..settings.clone() };
        settings.par = range.filter(|_| !settings.has_difficulty());
        if let Some(open) = settings.curve.take_if(|curve| curve.high().is_none()) {
            settings.par = Some(open);
        }
        Ok(Self { key: "detours", ..Self::starting_at(0, &settings, count, bands, usual)? })
    }

    fn starting_at(
        least: u32,
        settings: &Settings,
        count: usize,
        bands: Bands,
        usual: (u32, u32),
    ) -> Result<Self, RecipeError> {
        if let Some(pars) = &settings.pars {
            require!(
                settings.rhythm.is_none(),
                "a rhythm varies a curve, and pars are exact; give only one"
            );
            return Self::list(pars.iter().copied().cycle().take(count), least, "pars");
        }
        let even = Self::even(least, settings, count, bands, usual)?;
        let Some(rhythm) = &settings.rhythm else { return Ok(even) };
        require!(
            rhythm.iter().all(|beat| (1..=MAX_BEAT).contains(beat)),
            "a rhythm is percentages of the curve's par, each from 1 to {MAX_BEAT}, as in [100, \
             110, 130, 70]"
        );
        // A curve says only where the levels go, but a range or a grade is never left.
        let is_bounded = !even.is_exact && settings.has_difficulty() && even.rise.0 < even.rise.1;
        let bounds = if is_bounded { even.allowed } else { Span::new(least, None) };
        let on_the_beat = |(par, &beat): (u32, &u32)| {
            let par = (u64::from(par) * u64::from(beat) + 50) / 100;
            par.clamp(bounds.low().into(), bounds.high().unwrap_or(u32::MAX).into()) as u32
        };
        Self::list(
            even.in_playing_order().into_iter().zip(rhythm.iter().cycle()).map(on_the_beat),
            least,
            even.key,
        )
    }

    fn even(
        least: u32,
        settings: &Settings,
        count: usize,
        bands: Bands,
        (usual_low, usual_high): (u32, u32),
    ) -> Result<Self, RecipeError> {
        let (pars, first) = match (settings.curve.or(settings.par), settings.grade) {
            (Some(pars), _) => (pars, pars.low()),
            (None, Some(grade)) => {
                let (low, high) = bands.pars(grade);
                let low = if grade == Grade::Easy { least } else { low };
                // Easy starts at par 1, which is no level to ship unless it is asked for.
                (Span::new(low, high), low.max(usual_low).min(high.unwrap_or(u32::MAX)))
            }
            (None, None) => (Span::new(usual_low.div_ceil(2), Some(usual_high)), usual_low),
        };
        require!(pars.low() >= least, "{NEVER_ZERO}");
        let is_exact = settings.curve.is_some();
        require!(pars.high().is_some() || !is_exact, "a curve needs both ends, as in 6..80");
        let last = pars.high().unwrap_or(usual_high.max(first.saturating_add(first / 4)));
        let key = if is_exact { "curve" } else { "par" };
        Ok(Self { count, allowed: pars, rise: (first, last), is_exact, listed: None, key })
    }

    /// These `pars` in playing order, of which there is at least one.
    fn list(
        pars: impl Iterator<Item = u32>,
        least: u32,
        key: &'static str,
    ) -> Result<Self, RecipeError> {
        let pars = Vec::from_iter(pars);
        let (count, plan) = (pars.len(), PlayingOrder::new(pars.into_iter()));
        let rise @ (low, high) = (plan.difficulty(0), plan.difficulty(count - 1));
        require!(low >= least, "{NEVER_ZERO}");
        require!(
            high <= Span::MOST,
            "a par of {high} is asked for, but the most is {}",
            Span::MOST
        );
        let allowed = Span::new(low, Some(high));
        Ok(Self { count, allowed, rise, is_exact: true, listed: Some(plan), key })
    }

    /// Whether a list or a rhythm gives each slot its par.
    pub fn is_listed(&self) -> bool {
        self.listed.is_some()
    }

    /// The place of a slot's level, unless that is just the order of their pars.
    pub fn place(&self, slot: usize) -> Option<usize> {
        let falling = self.allowed.is_falling().then(|| self.count - 1 - slot);
        self.listed.as_ref().map(|plan| plan.place(slot)).or(falling)
    }

    /// The par that is wanted at each place.
    pub fn in_playing_order(&self) -> Vec<u32> {
        let mut pars = vec![0; self.count];
        (0..self.count)
            .for_each(|slot| pars[self.place(slot).unwrap_or(slot)] = self.aim(slot).best);
        pars
    }

    /// The par that its average slot wants.
    pub fn mean(&self) -> u32 {
        self.rise.0.midpoint(self.rise.1)
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// How many slots want this `par` or a higher one.
    pub fn count_from(&self, par: u32) -> usize {
        let (mut below, mut from) = (0, self.count);
        while below < from {
            let slot = below.midpoint(from);
            (below, from) =
                if self.aim(slot).best < par { (slot + 1, from) } else { (below, slot) };
        }
        self.count - from
    }

    /// The recipe's key that sets them.
    pub fn key(&self) -> &'static str {
        self.key
    }

    /// The pars that would have done for the slots from one aim to another.
    pub fn between(&self, first: Aim, last: Aim) -> Span {
        if self.is_exact { Span::new(first.low, Some(last.high)) } else { self.allowed }
    }

    /// The same for slots that would take the same pars.
    pub fn difficulty(&self, slot: usize) -> u32 {
        self.aim(slot).low
    }

    /// The pars that these slots would have taken, as in `6..8, 71 and 75..80`. They must rise.
    pub fn describe(&self, slots: &[usize]) -> String {
        const MOST_RUNS: usize = 8;
        let step = (self.rise.1 - self.rise.0).div_ceil(self.count.max(2) as u32 - 1).max(1);
        let step = if self.is_listed() { 1 } else { step };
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

    /// Slots want rising pars. A lone level wants the middle of a range, or the start of a curve.
    pub fn aim(&self, slot: usize) -> Aim {
        if let Some(plan) = &self.listed {
            return self.around(plan.difficulty(slot));
        }
        let (first, last) = self.rise;
        let (step, steps) = match self.count {
            1 if self.is_exact => (u64::from(self.allowed.is_falling()), 1),
            1 => (1, 2),
            count => (slot as u64, count as u64 - 1),
        };
        self.around(first + ((u64::from(last - first) * step + steps / 2) / steps) as u32)
    }

    /// The aim of a slot that wants `best`.
    pub fn around(&self, best: u32) -> Aim {
        let Self { allowed, .. } = self;
        match self.is_exact {
            true => Aim { low: best, best, high: best },
            false => Aim { low: allowed.low(), best, high: allowed.high().unwrap_or(u32::MAX) },
        }
    }
}
