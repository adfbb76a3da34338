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
    /// Why they are missing, and what to change.
    pub advice: String,
}

impl Shortfall {
    /// `empty` lists the chapter's unfilled slots, rising. Without a `miss`, the run was stopped.
    pub(crate) fn new(chapter: &Chapter, empty: &[usize], miss: Option<Miss>) -> Option<Self> {
        let (first, last) = (chapter.aim(*empty.first()?), chapter.aim(*empty.last()?));
        let pars =
            if chapter.is_curve { Span::new(first.low, Some(last.high)) } else { chapter.pars };
        let family = &chapter.family;
        let mut ways = Vec::new();
        let cause = match miss {
            None | Some(Miss::Abandoned) => {
                ways.push("the same request again, which takes up where this one stopped");
                "the run was stopped"
            }
            Some(Miss::OnlyRepeats) => {
                ways.extend(["a lower count", "a wider range of par", "a larger size"]);
                ways.extend(
                    (chapter.repeats == Repeats::Reachable).then_some("a looser rule for repeats"),
                );
                "all that the search still finds repeats an earlier level"
            }
            Some(Miss::NothingFound) => {
                let cells = family.size.area() as u32;
                ways.extend(
                    (chapter.strategy == Strategy::Random).then_some("the guided strategy"),
                );
                let cause = if cells > 64 {
                    ways.extend(["a smaller size", "more blockers", "larger shapes"]);
                    "a board this large has too many positions to prove such a level within the budget"
                } else if pars.low() * 3 < cells && !family.allow_spare {
                    ways.extend(["a higher par", "more empty cells", "allowing spare pieces"]);
                    "no layout was found in which so short a solution gives every piece a part"
                } else {
                    ways.extend([
                        "a lower par",
                        "a larger size",
                        "wider ranges of empty cells and blockers",
                    ]);
                    "no layout that was tried has such a level"
                };
                ways.extend((cells > 9).then_some("more effort"));
                cause
            }
        };
        let (last_way, ways) = ways.split_last()?;
        let ways = if ways.is_empty() { String::new() } else { ways.join(", ") + " or " };
        Some(Self {
            missing: empty.len(),
            what: format!("{} with par {pars}", family.size),
            advice: format!("{cause}; try {ways}{last_way}"),
        })
    }
}

impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let are = if self.missing == 1 { "level is" } else { "levels are" };
        write!(f, "{} {are} missing, on {}: {}", self.missing, self.what, self.advice)
    }
}
