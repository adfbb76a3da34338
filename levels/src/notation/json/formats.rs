//! Which pack format a pack or a level is in.
//!
//! A reader keeps a key that it does not know, and would solve a level without a newer mechanic. So
//! a level with one is written in format 2, which older readers refuse, and lists its `mechanics`,
//! so that this reader can refuse those that come after it. All else stays in format 1.

use super::object::Object;
use super::value::Value;
use crate::{Pack, mechanics};

/// The format that a pack or a lone level states, or else 1. Ask first of all, since any other key
/// may mean something else in a later format.
pub(super) fn stated(object: &Object) -> Result<u32, String> {
    let (Some(format), known) = (object.get("format"), Pack::FORMAT) else { return Ok(1) };
    match format.number(1, u32::MAX) {
        Ok(number) if number <= known => Ok(number),
        Ok(number) => Err(format!(
            "it is in pack format {number}, but this slidegen reads formats up to {known}; upgrade \
             slidegen"
        )),
        Err(_) => Err(format.must_be(&format!("a number from 1 to {known}"))),
    }
}

/// Takes `format` and `mechanics` out of a level whose pack is in the format `around`, and gives
/// the level's own format.
pub(super) fn take_own(level: &mut Object, around: u32) -> Result<u32, String> {
    // In a pack of format 1, a game may have stored a `format` of its own on a level.
    let own = level.get("format").and_then(|it| it.number(1, u32::MAX).ok());
    let format = match own {
        Some(number) if number == 2 || around > 1 => stated(level)?,
        _ => around,
    };
    if own == Some(format) && (format > 1 || around > 1) {
        level.forget("format");
    }
    if format > 1 {
        level.optional("mechanics", |list| {
            list.each("mechanic", |_, raw| check(Value { raw, ..list }))
        })?;
        level.forget("mechanics");
    }
    Ok(format)
}

fn check(name: Value) -> Result<(), String> {
    let name = name.text()?;
    match mechanics::ALL.iter().any(|mechanic| mechanic.name.eq_ignore_ascii_case(&name)) {
        true => Ok(()),
        false => Err(format!("this slidegen does not know {name:?}; upgrade slidegen")),
    }
}
