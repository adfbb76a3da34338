//! Reads the `length` and `at_least` of a level whose solution is not proven shortest.
//!
//! Only tiles have always had a `length`, so elsewhere a key of either name may be the game's own.
//! No release stored a block, door or ice level with a solution or stars but no par. That is how
//! the two are told apart.

use super::object::{Foreign, Notes, Object};
use super::value::Value;
use crate::Kind;

/// The `length` and `at_least` of a level, whose `unknown` keys lose them.
pub(super) fn read(
    object: &Object,
    kind: Kind,
    unknown: &mut Foreign,
    notes: &mut Notes,
) -> Result<(Option<u32>, Option<u32>), String> {
    let (has, moves) = (|key| object.get(key).is_some(), |it: Value| it.number(0, u32::MAX));
    let length = match kind {
        Kind::Sudoku => return Ok((None, None)),
        Kind::Tiles => object.optional("length", moves)?,
        _ => unknown.claim("length", notes, |value| match has("par") {
            false if has("solution") || has("stars") => moves(value),
            _ => Err("it counts the moves of a solution, on a level that has no par".into()),
        }),
    };
    let at_least = unknown.claim("at_least", notes, |value| match length {
        Some(_) => moves(value),
        None => Err(r#"it goes with a "length""#.into()),
    });
    Ok((length, at_least))
}
