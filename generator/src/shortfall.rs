//! Saying what a run could not make, and what to change.

use std::fmt;

use crate::Strategy;
use crate::recipe::{Chapter, Repeats, Span};
use crate::slots::Miss;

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
    /// What to change, the likeliest first. There is nothing if the run was only stopped.
    pub remedies: Vec<Remedy>,
}

/// A change to a recipe that may let it be met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remedy {
    /// The recipe's key.
    pub key: &'static str,
    /// What to make of it, as in `a lower par`.
    pub change: &'static str,
}

type Advice = (&'static str, Vec<(&'static str, &'static str)>);

impl Shortfall {
    /// `empty` lists the chapter's unfilled slots, rising. Without a `miss`, the run was stopped.
    pub(crate) fn new(chapter: &Chapter, empty: &[usize], miss: Option<Miss>) -> Option<Self> {
        let (first, last) = (chapter.aim(*empty.first()?), chapter.aim(*empty.last()?));
        let (par_key, pars) = match chapter.is_curve {
            true => ("curve", Span::new(first.low, Some(last.high))),
            false => ("par", chapter.pars),
        };
        let advice = match miss {
            None | Some(Miss::Abandoned) => ("the run was stopped", Vec::new()),
            Some(Miss::OnlyRepeats) => for_repeats(chapter, par_key),
            Some(Miss::NothingFound) => for_nothing(chapter, par_key, pars.low()),
        };
        Some(Self::with(empty.len(), format!("{} with par {pars}", chapter.family.size), advice))
    }

    /// The shortfall of a hunt that found nothing.
    pub(crate) fn of_hunt(chapter: &Chapter) -> Self {
        let remedies = vec![
            ("size", "another size"),
            ("empty", "another range of empty cells"),
            ("allow_spare", "allowing spare pieces"),
        ];
        let advice = ("no layout that was tried has a level that keeps the rules", remedies);
        Self::with(1, chapter.family.size.to_string(), advice)
    }

    fn with(missing: usize, what: String, (cause, remedies): Advice) -> Self {
        let remedies = remedies.into_iter().map(|(key, change)| Remedy { key, change }).collect();
        Self { missing, what, cause, remedies }
    }
}

fn for_repeats(chapter: &Chapter, par_key: &'static str) -> Advice {
    let mut remedies = vec![
        ("count", "a lower count"),
        (par_key, "a wider range of par"),
        ("size", "a larger size"),
    ];
    if chapter.repeats != Repeats::Identical {
        remedies.push(("repeats", "a looser rule for repeats"));
    }
    ("all that the search still finds repeats an earlier level", remedies)
}

fn for_nothing(chapter: &Chapter, par_key: &'static str, par: u32) -> Advice {
    let cells = chapter.family.size.area() as u32;
    let (cause, mut remedies) = if cells > 64 {
        let cause = "a board this large has too many positions to prove such a level in the time";
        let remedies = vec![
            ("size", "a smaller size"),
            ("blockers", "more blockers"),
            ("shapes", "larger shapes"),
        ];
        (cause, remedies)
    } else if par * 3 < cells && !chapter.family.allow_spare {
        let cause = "no layout was found in which so short a solution gives every piece a part";
        let remedies = vec![
            (par_key, "a higher par"),
            ("empty", "more empty cells"),
            ("allow_spare", "allowing spare pieces"),
        ];
        (cause, remedies)
    } else {
        let remedies = vec![
            (par_key, "a lower par"),
            ("size", "a larger size"),
            ("empty", "a wider range of empty cells"),
            ("blockers", "a wider range of blockers"),
        ];
        ("no layout that was tried has such a level", remedies)
    };
    if chapter.strategy == Strategy::Random {
        remedies.insert(0, ("strategy", "the guided strategy"));
    }
    if cells > 9 {
        remedies.push(("effort", "more effort"));
    }
    (cause, remedies)
}

/// One line: what is missing and why. The alternate form, `{:#}`, leaves the remedies out.
impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let levels = if self.missing == 1 { "level" } else { "levels" };
        let are = if self.missing == 1 { "is" } else { "are" };
        write!(f, "{} {levels} on {} {are} missing: {}", self.missing, self.what, self.cause)?;
        let changes: Vec<&str> = self.remedies.iter().map(|remedy| remedy.change).collect();
        match changes.split_last() {
            Some((last, others)) if !f.alternate() => {
                write!(f, "; try {} or {last}", others.join(", "))
            }
            _ => Ok(()),
        }
    }
}
