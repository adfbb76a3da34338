//! The families of one chapter. Each outline and each symmetry makes a floor of its own, and so a
//! family of its own. All that climbs knows only one of them at a time.

use std::sync::Arc;

use slidegen_levels::Proof;

use super::Climbable;
use crate::dice::Dice;
use crate::layouts::{Floor, Mirror, Outlines, Style};
use crate::maker::IdleKey;
use crate::mechanics::{self, Quotas};
use crate::recipe::{RecipeError, Settings, require};

/// How many outlines to try for one that the other keys have room on.
const TRIES: usize = 12;

/// What a level is to show at first sight.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Look {
    pub has_outline: bool,
    pub is_symmetric: bool,
}

pub(crate) struct Families<F> {
    settings: Settings,
    /// The one with neither an outline nor a symmetric start.
    pub plain: Arc<F>,
    /// One for each symmetry that a start can have, with its weight.
    symmetric: Vec<(Arc<F>, usize)>,
    outlines: Outlines,
    /// The percentages of levels with an outline, and with a symmetric start.
    shares: [usize; 2],
}

impl<F: Climbable> Families<F> {
    pub fn new(settings: &Settings) -> Result<Self, RecipeError> {
        let family = |style| Ok(Arc::new(F::new(settings, Floor::new(settings, style)?)?));
        let plain: Arc<F> = family(Style::plain(settings)?)?;
        let (floor, outlines) = (plain.floor(), plain.outlines());
        let usual_outlines = if settings.hides_outlines() { 0 } else { outlines.usual_share };
        let shares = [settings.outlines.or(Some(usual_outlines)), settings.symmetric_starts];
        let shares = shares.map(|share| usize::from(share.unwrap_or(0)));
        for (key, share) in ["outlines", "symmetric_starts"].into_iter().zip(shares) {
            require!(share <= 100, "{key} is a percentage of levels, so it cannot be {share}");
        }
        let mirrors = match settings.symmetry {
            Some(_) => vec![(floor.pattern, 1)],
            None => Mirror::usual(floor.size).to_vec(),
        };
        let wanted = mirrors.into_iter().filter(|it| shares[1] > 0 && !it.0.is_none());
        let build = |(mirror, weight)| {
            let built: Result<_, RecipeError> = family(Style::symmetric(mirror));
            Some((built.ok()?, weight))
        };
        let symmetric = Vec::from_iter(wanted.filter_map(build));
        let mut families = Self { settings: settings.clone(), plain, symmetric, outlines, shares };

        let mut dice = Dice::new("", [0; 4]);
        let is_symmetric = !families.symmetric.is_empty();
        let look = Look { has_outline: true, is_symmetric: is_symmetric && shares[1] == 100 };
        let has_room =
            shares[0] > 0 && (0..TRIES).any(|_| families.draw(look, &mut dice).is_some());
        let is_possible = [has_room, is_symmetric];
        for index in (0..2).filter(|&index| !is_possible[index]) {
            if [settings.outlines, settings.symmetric_starts][index] == Some(100) {
                let why = [NO_OUTLINE, NO_SYMMETRY][index].why;
                return Err(RecipeError::new(crate::Message::with_options(why)));
            }
            families.shares[index] = 0;
        }
        Ok(families)
    }

    /// The look for two numbers from 0 to 99, if those are spread evenly over the levels.
    pub fn look(&self, [first, second]: [usize; 2]) -> Look {
        Look { has_outline: first < self.shares[0], is_symmetric: second < self.shares[1] }
    }

    /// Any family, as often as its look is wanted.
    pub fn any(&self, dice: &mut Dice) -> Arc<F> {
        // The check of the recipe has shown that the least look can be had.
        let mut look = self.look([dice.below(100), dice.below(100)]);
        loop {
            if let Some(family) = (0..TRIES).find_map(|_| self.draw(look, dice)) {
                return family;
            }
            look = self.least_look();
        }
    }

    /// Whether every level must have a par.
    pub fn needs_proofs(&self) -> bool {
        self.settings.proof != Some(Proof::Solvable)
    }

    /// What every level must have.
    pub fn least_look(&self) -> Look {
        self.look([99, 99])
    }

    /// Any family with this `look`, unless it finds no outline.
    pub fn draw(&self, look: Look, dice: &mut Dice) -> Option<Arc<F>> {
        let mut family = &self.plain;
        if look.is_symmetric {
            let weights = Vec::from_iter(self.symmetric.iter().map(|it| it.1));
            family = &self.symmetric[dice.weighted(&weights)?].0;
        }
        if look.has_outline { self.outlined(family, dice) } else { Some(family.clone()) }
    }

    fn outlined(&self, family: &F, dice: &mut Dice) -> Option<Arc<F>> {
        let settings = &self.settings;
        let style =
            Style::outlined(family.floor(), &self.outlines, settings.symmetry.is_none(), dice)?;
        F::new(settings, Floor::new(settings, style).ok()?).ok().map(Arc::new)
    }

    /// The keys that ask for what no level can have.
    pub fn idle_keys(&self) -> Vec<IdleKey> {
        let (settings, floor) = (&self.settings, self.plain.floor());
        let asks = |share: Option<u8>| share.is_some_and(|it| it > 0);
        let has_pattern = self.shares != [0, 0]
            || mechanics::can_form_pattern(&Quotas::new(settings, floor), floor);
        let keys = [
            (NO_OUTLINE, asks(settings.outlines) && self.shares[0] == 0),
            (NO_SYMMETRY, asks(settings.symmetric_starts) && self.shares[1] == 0),
            (
                WRONG_PATTERN,
                !floor.pattern.is_none() && !has_pattern && asks(settings.symmetric_starts),
            ),
            (NO_PATTERN, !floor.pattern.is_none() && !has_pattern),
        ];
        keys.into_iter().filter(|it| it.1).map(|it| it.0).collect()
    }
}

const NO_OUTLINE: IdleKey = IdleKey {
    is_stated: |settings| settings.outlines.is_some(),
    why: "no outline leaves room for these levels; use a larger `size`, or make `outlines` 0",
};

const NO_SYMMETRY: IdleKey = IdleKey {
    is_stated: |settings| settings.symmetric_starts.is_some(),
    why: "no start can be symmetric with this `size` or `template`, these shapes and any `symmetry` \
          that is given; change them, or make `symmetric_starts` 0",
};

const WRONG_PATTERN: IdleKey = IdleKey {
    is_stated: |settings| settings.symmetry.is_some(),
    why: "`symmetry` would have no effect, since no start can have it on this board; give another, \
          or leave it out",
};

const NO_PATTERN: IdleKey = IdleKey {
    is_stated: |settings| settings.symmetry.is_some(),
    why: "`symmetry` would have no effect, since nothing is placed that follows it; allow some \
          `symmetric_starts`, `outlines` or `blockers`, or leave it out",
};
