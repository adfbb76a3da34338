//! What a user may say about a file that the file itself does not.

use super::tiles::read_target;
use super::{Legend, Notation, ReadError, Reading};
use crate::Level;

/// How to read a file. The default tells everything from its content.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The notation, whatever the content looks like.
    pub notation: Option<Notation>,
    /// The label of the red car on each Rush Hour board. Other notations refuse it.
    pub ruby: Option<String>,
    /// How every tile level must end: `blank-last`, `blank-first`, `snail`, or a board as in
    /// `1 2 3/8 0 4/7 6 5`. A file without a tile level refuses it.
    pub target: Option<String>,
    /// What the marks of a grid mean. With it, any text but slidegen's JSON is read as such grids.
    pub legend: Option<Legend>,
}

/// Gives `target` to every tile level that could be read.
pub(super) fn set_target(
    target: &str,
    read: &mut Result<Reading, ReadError>,
) -> Result<(), String> {
    match read {
        Ok(Reading { pack, .. }) if pack.levels.iter().all(|it| it.puzzle.tiles().is_none()) => {
            Err("it has no tile puzzle, and only those take --target or --blank-first".into())
        }
        Ok(Reading { pack, .. }) => {
            (1..).zip(&mut pack.levels).try_for_each(|(at, level)| retarget(at, level, target))
        }
        Err(ReadError::Invalid(levels)) => {
            levels.valid.iter_mut().try_for_each(|(at, level)| retarget(*at, level, target))
        }
        Err(_) => Ok(()),
    }
}

/// Another target makes another puzzle, of which the level's par and the rest say nothing.
fn retarget(number: usize, level: &mut Level, target: &str) -> Result<(), String> {
    let Some(board) = level.puzzle.tiles() else { return Ok(()) };
    let changed = read_target(target, board.width(), board.height())
        .and_then(|target| board.clone().with_target(target).map_err(|error| error.to_string()))
        .map_err(|cause| format!("--target will not do for {}: {cause}", level.label(number)))?;
    if changed != *board {
        let old = std::mem::replace(level, changed.into());
        if old.id != old.puzzle.id() {
            level.id = old.id;
        }
        (level.name, level.extras) = (old.name, old.extras);
    }
    Ok(())
}
