//! The levels of a pack that a job is for.

mod choice;

use std::collections::HashSet;
use std::sync::Arc;

use slidegen_generator::Standard;
use slidegen_levels::words::count;

use crate::error::Result;
use crate::recipe::Recipe;
use crate::{Bands, Chapter, Control, Level, Pack};
pub(crate) use choice::{Choice, Entry};

/// What messages call a pack that came from no file.
const UNNAMED: &str = "the pack";

/// All the levels of a pack, or some. The others still count as levels that may be repeated, and
/// each keeps its number.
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
    pack: Arc<Pack>,
    /// What messages call it.
    pub(crate) name: String,
    /// Rising, and from 1.
    numbers: Vec<usize>,
    /// Copies of the selected levels, unless those are all.
    some: Option<Vec<Level>>,
}

impl From<Pack> for Selection {
    fn from(pack: Pack) -> Self {
        Self::sharing(pack.into())
    }
}

impl Selection {
    /// All the levels of a `pack` that is in use elsewhere too.
    pub(crate) fn sharing(pack: Arc<Pack>) -> Self {
        Self { numbers: (1..=pack.levels.len()).collect(), pack, name: UNNAMED.into(), some: None }
    }

    /// Only the levels in a list of numbers, ids, names, dates and ranges, such as
    /// `5,12..14,intro`. They stay in playing order, and each is taken once.
    ///
    /// A range is of numbers or of dates. It includes both its ends, and one may be left open. A
    /// level's number wins over any id or name, and those win over every other reading, of the
    /// whole text and of each item.
    ///
    /// ```
    /// # use slidegen::{Pack, Selection};
    /// let some = Selection::from(Pack::starters().remove(0)).only("7, ..2, 4..5")?;
    /// assert_eq!(some.numbers(), [1, 2, 4, 5, 7]);
    /// # Ok::<(), slidegen::Error>(())
    /// ```
    ///
    /// # Errors
    /// If an item names no level of the pack, or no level would be left.
    pub fn only(self, wanted: &str) -> Result<Self> {
        let numbers = self.choice().only(wanted)?.numbers;
        Ok(self.filter(|it| numbers.binary_search(&it).is_ok()))
    }

    /// Only the levels of the chapter with this name.
    ///
    /// # Errors
    /// If there is no such chapter, or no level would be left.
    pub fn chapter(self, name: &str) -> Result<Self> {
        let numbers = self.choice().chapter(name, &self.pack.chapters)?.numbers;
        Ok(self.filter(|it| numbers.binary_search(&it).is_ok()))
    }

    fn choice(&self) -> Choice<'_> {
        Choice { name: &self.name, numbers: self.numbers.clone(), ..Choice::of(&self.pack) }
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

    /// How many levels there are, for a message that asks for just one.
    pub(crate) fn size_in_words(&self) -> String {
        let levels = count(self.numbers.len(), "level");
        if self.some.is_some() {
            format!("{levels} are picked")
        } else {
            format!("the input has {levels}")
        }
    }

    /// The pack's chapters. A part of it has only those that it uses.
    pub(crate) fn chapters(&self) -> Vec<Chapter> {
        let used: HashSet<_> = self.levels().iter().filter_map(|it| it.chapter.as_ref()).collect();
        let is_kept = |it: &&Chapter| self.some.is_none() || used.contains(&it.name);
        self.pack.chapters.iter().filter(is_kept).cloned().collect()
    }

    /// The pack with only the selected levels, and their numbers.
    pub(crate) fn into_parts(self) -> (Pack, Vec<usize>) {
        let (chapters, mut pack) = (self.chapters(), Arc::unwrap_or_clone(self.pack));
        pack.chapters = chapters;
        if let Some(levels) = self.some {
            // The recipe makes the whole pack, so it would be a false record of a part.
            (pack.levels, pack.recipe, pack.incomplete) = (levels, None, false);
        }
        (pack, self.numbers)
    }

    /// What to hold each selected level to.
    pub(crate) fn standards(&self, bands: Option<Bands>, control: &Control) -> Vec<Standard> {
        let all = standards(&self.pack, bands, control);
        self.numbers.iter().map(|number| all[number - 1]).collect()
    }
}

/// What to hold each level of `pack` to: its chapter's standard, or else the defaults.
pub(crate) fn standards(pack: &Pack, bands: Option<Bands>, control: &Control) -> Vec<Standard> {
    let own = Recipe::bare(pack)
        .and_then(|recipe| recipe.map(|it| Standard::of_each(&pack.levels, &it)).transpose())
        .inspect_err(|fault| control.warn(format_args!("{fault}; grading by the defaults")));
    let usual = || pack.levels.iter().map(Standard::usual).collect();
    let mut standards: Vec<Standard> = own.ok().flatten().unwrap_or_else(usual);
    standards.iter_mut().for_each(|it| it.bands = bands.unwrap_or(it.bands));
    standards
}
