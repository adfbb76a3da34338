//! The result of a run: its pack, what it could not make, and what to change.

use std::fmt;

use slidegen_levels::Pack;

use crate::advice::{Advice, Miss, Remedy};
use crate::maker::Maker;

/// A pack, and what it lacks.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Generated {
    /// The pack. Its new levels name no thumbnails.
    pub pack: Pack,
    /// What could not be made. If there is anything, the pack is marked incomplete.
    pub shortfalls: Vec<Shortfall>,
}

/// Levels of one chapter that were asked for and not made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shortfall {
    /// How many levels are missing.
    pub missing: usize,
    /// What they would have been, as in `5x5 with par 60..80`.
    pub what: String,
    /// Why they are missing.
    pub cause: &'static str,
    /// The figures behind the cause, where there are any.
    figures: Option<String>,
    /// What to change, the likeliest first. There is nothing if the run was only stopped.
    pub remedies: Vec<Remedy>,
}

impl Shortfall {
    /// `empty` lists a chapter's unfilled slots, rising. Without a `miss`, the run was stopped.
    pub(crate) fn new(maker: &dyn Maker, empty: &[usize], miss: Option<Miss>) -> Option<Self> {
        let (first, last) = (*empty.first()?, *empty.last()?);
        let advice = match miss {
            None | Some(Miss::Abandoned) => Advice::new("the run was stopped", Vec::new()),
            Some(miss) => maker.advise(first, last, miss),
        };
        Some(Self::with(empty.len(), maker.describe(empty), advice))
    }

    pub(crate) fn with(missing: usize, what: String, advice: Advice) -> Self {
        let Advice { cause, figures, remedies } = advice;
        Self { missing, what, cause, figures, remedies }
    }

    /// The cause, with any figures behind it.
    pub fn reason(&self) -> String {
        let figures = self.figures.as_ref().map(|figures| format!(" ({figures})"));
        format!("{}{}", self.cause, figures.unwrap_or_default())
    }
}

/// One line: what is missing and why. The alternate form, `{:#}`, leaves the remedies out.
impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let levels = if self.missing == 1 { "level" } else { "levels" };
        let are = if self.missing == 1 { "is" } else { "are" };
        write!(f, "{} {levels} on {} {are} missing: {}", self.missing, self.what, self.reason())?;
        let changes: Vec<&str> = self.remedies.iter().map(|remedy| remedy.change).collect();
        match changes.split_last() {
            Some((last, others)) if !f.alternate() => {
                write!(f, "; try {} or {last}", others.join(", "))
            }
            _ => Ok(()),
        }
    }
}
