//! The levels of a pack that a job is for.

use slidegen_generator::Standard;
use slidegen_levels::words::count;

use crate::error::{Result, bail};
use crate::notify::Notify;
use crate::recipe::Recipe;
use crate::{Bands, Control, Level, Pack};

/// All the levels of a pack, or some. The others still count as levels that may be repeated, and each
/// keeps its number.
///
/// ```
/// use slidegen::{Pack, Selection};
///
/// let third = Selection::from(Pack::starters().remove(0)).only("3")?;
/// assert_eq!((third.numbers(), third.levels().len()), (&[3][..], 1));
/// # Ok::<(), slidegen::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Selection {
    pack: Pack,
    /// What messages call it.
    pub(crate) name: String,
    /// Rising, and from 1.
    numbers: Vec<usize>,
    /// Copies of the selected levels, unless those are all.
    some: Option<Vec<Level>>,
}

impl From<Pack> for Selection {
    fn from(pack: Pack) -> Self {
        Self {
            numbers: (1..=pack.levels.len()).collect(),
            pack,
            name: "the pack".into(),
            some: None,
        }
    }
}

impl Selection {
    /// Only the level with this number, id or name.
    pub fn only(self, wanted: &str) -> Result<Self> {
        let is_called = |level: &Level| level.id == wanted || level.name.as_deref() == Some(wanted);
        let found = (self.numbered().find(|(number, _)| number.to_string() == wanted))
            .or_else(|| self.numbered().find(|(_, level)| is_called(level)));
        let Some((number, _)) = found else {
            let held = count(self.numbers.len(), "level");
            bail!("{} has {held}, and none with the number, id or name {wanted:?}", self.name);
        };
        Ok(self.filter(|it| it == number))
    }

    /// The whole pack.
    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    /// The selected levels, in playing order.
    pub fn levels(&self) -> &[Level] {
        self.some.as_ref().unwrap_or(&self.pack.levels)
    }

    /// The number that each has in the pack, from 1.
    pub fn numbers(&self) -> &[usize] {
        &self.numbers
    }

    pub(crate) fn numbered(&self) -> impl Iterator<Item = (usize, &Level)> {
        self.numbers.iter().copied().zip(self.levels())
    }

    /// Only the levels whose numbers are `wanted`.
    pub(crate) fn filter(mut self, wanted: impl Fn(usize) -> bool) -> Self {
        self.numbers.retain(|&number| wanted(number));
        let copies = self.numbers.iter().map(|number| self.pack.levels[number - 1].clone());
        self.some = (self.numbers.len() < self.pack.levels.len()).then(|| copies.collect());
        self
    }

    /// The pack with only the selected levels, and their numbers.
    pub(crate) fn into_parts(mut self) -> (Pack, Vec<usize>) {
        if let Some(levels) = self.some {
            // The recipe makes the whole pack, so it would be a false record of a part.
            (self.pack.levels, self.pack.recipe, self.pack.incomplete) = (levels, None, false);
        }
        (self.pack, self.numbers)
    }

    /// What to hold each selected level to.
    pub(crate) fn standards(&self, bands: Option<Bands>, control: &Control) -> Vec<Standard> {
        let all = standards(&self.pack, bands, control);
        self.numbers.iter().map(|number| all[number - 1]).collect()
    }
}

/// What to hold each level of `pack` to: what it was made with, or else the defaults.
pub(crate) fn standards(pack: &Pack, bands: Option<Bands>, control: &Control) -> Vec<Standard> {
    let own = Recipe::bare(pack)
        .and_then(|recipe| recipe.map(|it| Standard::of_each(&pack.levels, &it)).transpose())
        .inspect_err(|fault| control.warn(format_args!("{fault}; grading by the defaults")));
    let usual = || pack.levels.iter().map(Standard::usual).collect();
    let mut standards: Vec<Standard> = own.ok().flatten().unwrap_or_else(usual);
    standards.iter_mut().for_each(|it| it.bands = bands.unwrap_or(it.bands));
    standards
}
