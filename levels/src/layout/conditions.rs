//! What a piece, a door or a crate waits for.
//!
//! Every count here and in a piece is of the exits *from now on*: each exit takes one off it, and
//! moves each cycle on by a beat. So a layout alone says all that there is to say about a position.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::Piece;

/// The name of a key, or of a group of joined pieces. Two are the same only if they are spelt so.
pub type Name = Arc<str>;

/// A thing is *open* while all its conditions hold. By default it has none.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Conditions {
    /// How many more pieces must leave.
    pub locked_until: u8,
    /// The keys that no piece on the board may have.
    pub needs: Vec<Name>,
    /// At which numbers of exits it is open.
    pub cycle: Option<Cycle>,
}

impl Conditions {
    /// Whether they all hold, with these `pieces` on the board.
    pub fn hold(&self, pieces: &[Piece]) -> bool {
        self.locked_until == 0
            && self.cycle.is_none_or(|cycle| cycle.is_open_after(0))
            && self.missing_keys(pieces).next().is_none()
    }

    /// The keys that it needs, and that some of these `pieces` still have.
    pub fn missing_keys<'a>(&'a self, pieces: &'a [Piece]) -> impl Iterator<Item = &'a Name> {
        self.needs.iter().filter(|&name| pieces.iter().any(|it| it.key.as_ref() == Some(name)))
    }
}

/// Beats that are open or shut, one for each exit, over and over. It is written as in `110`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cycle {
    /// The present beat is the lowest bit.
    beats: u32,
    length: u8,
}

impl Cycle {
    /// The most beats.
    pub const MAX_LENGTH: usize = 32;

    /// The number of its beats.
    pub fn length(self) -> usize {
        self.length.into()
    }

    /// Whether it is open after so many more `exits`.
    pub fn is_open_after(self, exits: usize) -> bool {
        self.beats >> (exits % self.length()) & 1 != 0
    }

    /// The same cycle, one exit later.
    #[must_use]
    pub fn next(self) -> Self {
        Self { beats: self.beats >> 1 | (self.beats & 1) << (self.length - 1), ..self }
    }
}

impl FromStr for Cycle {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_beat = |it: u8| it == b'0' || it == b'1';
        if !(1..=Self::MAX_LENGTH).contains(&text.len()) || !text.bytes().all(is_beat) {
            let most = Self::MAX_LENGTH;
            return Err(format!("a cycle is up to {most} of 1 for open and 0 for shut, as in 110"));
        }
        let beats = text.bytes().rev().fold(0, |beats, it| beats << 1 | u32::from(it == b'1'));
        Ok(Self { beats, length: text.len() as u8 })
    }
}

impl fmt::Display for Cycle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (0..self.length()).try_for_each(|beat| write!(f, "{}", u8::from(self.is_open_after(beat))))
    }
}
