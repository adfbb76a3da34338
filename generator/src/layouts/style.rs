//! What gives each level of a chapter a look of its own: an outline, and symmetry.

use std::ops::RangeInclusive;

use super::{Floor, Mirror, outline};
use crate::dice::Dice;
use crate::recipe::{RecipeError, Settings, require};

/// The percentage of outlines that are symmetric although the start is not.
const SYMMETRIC_OUTLINES: usize = 55;

/// The choices that a [`Floor`] is built from, beside the recipe's keys.
#[derive(Clone, Debug)]
pub(crate) struct Style {
    /// The cells that are cut from the board, beside the template's.
    pub cut: slidegen_levels::board::CellSet,
    /// That of the outline, the blockers and the doors.
    pub pattern: Mirror,
    /// That of the whole start. If there is one, it is the pattern too.
    pub mirror: Mirror,
}

/// What a kind's outlines are like.
pub(crate) struct Outlines {
    /// The percentage of levels that get one, where the recipe neither says nor has a template.
    pub usual_share: u8,
    /// The percentage of a board that one cuts off.
    pub cut: RangeInclusive<usize>,
}

impl Default for Outlines {
    fn default() -> Self {
        Self { usual_share: 0, cut: 7..=24 }
    }
}

impl Style {
    /// That of a level with neither an outline nor a symmetric start.
    pub fn plain(settings: &Settings) -> Result<Self, RecipeError> {
        let (size, symmetry) = (settings.one_size()?, settings.symmetry);
        let symmetry = symmetry.unwrap_or(crate::Symmetry::None);
        require!(
            size.width == size.height || !symmetry.needs_square(),
            "the symmetry {symmetry} needs a square board, and the size is {size}"
        );
        let pattern = Mirror::new(symmetry, size);
        Ok(Self { cut: Default::default(), pattern, mirror: Mirror::NONE })
    }

    pub fn symmetric(mirror: Mirror) -> Self {
        Self { cut: Default::default(), pattern: mirror, mirror }
    }

    /// The style of `floor` with an outline, unless none is found. It `may_choose` a pattern for
    /// that, if the floor has none.
    pub fn outlined(
        floor: &Floor,
        outlines: &Outlines,
        may_choose: bool,
        dice: &mut Dice,
    ) -> Option<Self> {
        let mut pattern = floor.pattern;
        if pattern.is_none() && may_choose && dice.percent(SYMMETRIC_OUTLINES) {
            let usual = Mirror::usual(floor.size);
            pattern = usual[dice.weighted(&usual.map(|it| it.1))?].0;
        }
        let cut = outline::draw(floor.size, &floor.buildable, pattern, &outlines.cut, dice)?;
        Some(Self { cut, pattern, mirror: floor.mirror })
    }
}
