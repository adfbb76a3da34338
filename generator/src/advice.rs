//! Why a slot stayed empty, and what to change in the recipe.

/// Why a slot stayed empty.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Miss {
    /// Its budget ran out before any level was found.
    NothingFound,
    /// The deepest layouts that were found fall far short of its difficulty, and so of any higher one.
    OutOfReach,
    /// Every level found repeats an earlier one.
    OnlyRepeats,
    /// The run was stopped, or the chapter given up.
    Abandoned,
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

impl Remedy {
    pub(crate) const NO_PROOF: Self =
        Self { key: "proof", change: "solvable levels, which need no proven par" };
}

/// Why levels are missing, and what to change.
#[derive(Clone)]
pub(crate) struct Advice {
    pub cause: &'static str,
    pub figures: Option<String>,
    pub remedies: Vec<Remedy>,
}

impl Advice {
    pub const ONLY_REPEATS: &str =
        "nearly all that the search still finds repeats an earlier level";

    /// Each remedy is a key and what to make of it.
    pub fn new(cause: &'static str, remedies: Vec<(&'static str, &'static str)>) -> Self {
        let remedies = remedies.into_iter().map(|(key, change)| Remedy { key, change }).collect();
        Self { cause, figures: None, remedies }
    }

    /// For levels that only repeat others. `key` is the one that asks for their difficulty.
    pub fn for_repeats(key: &'static str, more: Vec<(&'static str, &'static str)>) -> Self {
        let remedies = [
            vec![("count", "a lower count"), (key, "a wider range")],
            more,
            vec![("effort", "more effort")],
        ];
        Self::new(Self::ONLY_REPEATS, remedies.concat())
    }

    /// For levels that no climb has reached.
    pub fn for_no_layout(
        first: (&'static str, &'static str),
        more: Vec<(&'static str, &'static str)>,
    ) -> Self {
        let remedies = [vec![first], more, vec![("effort", "more effort")]];
        Self::new("no layout that was tried has such a level", remedies.concat())
    }
}
