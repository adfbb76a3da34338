//! Pack format 1.
//!
//! Reading is written out by hand, to keep unknown keys and to name each fault in the user's
//! terms. It takes one level's text at a time, so that no tree of the whole file is ever built.
//! Writing goes through the types in [`wire`].

mod blocks;
mod level;
mod object;
mod pack;
#[cfg(test)]
mod tests;
mod value;
pub mod wire;
mod write;

pub(super) use blocks::moves;
pub(super) use pack::read;

pub(super) fn recognises(text: &str) -> bool {
    text.trim_start().starts_with(['{', '['])
}
