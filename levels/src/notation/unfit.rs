//! Why levels could not be written in a notation.

use super::Notation;
use crate::board::Board;
use crate::{Kind, Level, LevelLabel};

/// The levels that a notation cannot hold. It displays as the first of them and a count.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct Unfit {
    /// The notation that was asked for.
    pub notation: Notation,
    /// Each such level, in order. There is at least one.
    pub levels: Vec<UnfitLevel>,
}

/// A level that a notation cannot hold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{level}: {cause}")]
#[non_exhaustive]
pub struct UnfitLevel {
    /// Its index among the levels given, from 0.
    pub index: usize,
    /// Its name, and its number among the levels given.
    pub level: LevelLabel,
    /// The first thing about it that does not fit.
    pub cause: String,
}

impl std::fmt::Display for Unfit {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Some((first, rest)) = self.levels.split_first() else { return Ok(()) };
        write!(f, "the {} notation cannot hold {first}", self.notation)?;
        if rest.is_empty() { Ok(()) } else { write!(f, " (and {} more)", rest.len()) }
    }
}

/// The board of `level`, for a notation that knows no other kind of puzzle.
pub(super) fn blocks_only(level: &Level) -> Result<&Board, String> {
    level
        .puzzle
        .board_of(Kind::Blocks)
        .ok_or_else(|| format!("its kind is {}, not blocks", level.puzzle.kind()))
}

/// The text that `write` gives for each level and its index, unless it refuses some.
pub(super) fn write_each<'a>(
    notation: Notation,
    levels: &'a [Level],
    mut write: impl FnMut(usize, &'a Level) -> Result<String, String>,
) -> Result<Vec<String>, Unfit> {
    let (mut texts, mut unfit) = (Vec::new(), Vec::new());
    for (index, level) in levels.iter().enumerate() {
        match write(index, level) {
            Ok(text) => texts.push(text),
            Err(cause) => unfit.push(UnfitLevel { index, level: level.label(index + 1), cause }),
        }
    }
    if unfit.is_empty() { Ok(texts) } else { Err(Unfit { notation, levels: unfit }) }
}
