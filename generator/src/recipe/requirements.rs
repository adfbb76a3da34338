//! Ranges that a level's measures must lie in.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use slidegen_levels::words::closest;

use super::{RecipeError, Span};

/// A range for each of some measures, under the names that grading gives them. It parses from
/// `detours=2..`, or several of those parted by commas.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Requirements(pub(crate) BTreeMap<String, Span>);

impl Requirements {
    /// These ranges, and those of `below` for any other measures.
    #[must_use]
    pub fn over(&self, below: &Self) -> Self {
        Self(below.0.clone().into_iter().chain(self.0.clone()).collect())
    }

    /// The ranges, for a kind whose measures have these `names`.
    pub(crate) fn ranges<M: FromStr>(
        &self,
        names: &[&'static str],
    ) -> Result<Vec<(M, Span)>, RecipeError> {
        let unknown = |name: &str| match closest(name, names.iter().copied()) {
            _ if name == "par" => crate::message!("par is not for `require`; use `par` or `curve`"),
            Some(meant) => format!("unknown measure {name:?}; did you mean {meant:?}?").into(),
            None => format!("unknown measure {name:?}; use {}", names.join(", ")).into(),
        };
        let range = |(name, &span): (&String, &Span)| {
            let known = name.parse().ok().filter(|_| names.contains(&name.as_str()));
            Ok((known.ok_or_else(|| RecipeError::new(unknown(name)))?, span))
        };
        self.0.iter().map(range).collect()
    }
}

impl FromStr for Requirements {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        let one = |part: &str| match part.split_once('=') {
            Some((name, range)) if !name.ends_with(['<', '>', '.']) => {
                Ok((name.trim().replace('-', "_"), range.parse()?))
            }
            _ => Err(RecipeError::new("write a measure and its range, as in detours=2..")),
        };
        text.split(',').map(one).collect::<Result<_, _>>().map(Self)
    }
}
