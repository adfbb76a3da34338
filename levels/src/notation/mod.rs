//! The ways that levels are written down, one module a notation.
//!
//! Every reader hands its levels, valid or not, to one tally, so all notations number levels,
//! report faults and gather warnings alike. To add a notation, write its module, and give it a
//! word in [`Notation`] and a reader in `guess`.

mod decode;
mod error;
pub mod grid;
mod guess;
pub mod json;
mod klotski;
pub mod legend;
mod likeness;
mod lines;
pub mod moves;
mod options;
pub mod ruby_robbery;
mod rule_keys;
pub mod rush;
pub mod sudoku;
mod tally;
pub mod tiles;
mod unfit;

pub use decode::{MAX_BYTES, check_input, decode};
pub use error::{InvalidLevel, InvalidLevels, ReadError};
pub use guess::is_inline_level;
pub use legend::{Legend, LegendError};
pub use options::ReadOptions;
pub use tally::MAX_LEVELS;
pub use unfit::{Unfit, UnfitLevel};

use crate::Pack;

/// A way to write levels down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// A pack, or levels like those in one.
    Json,
    /// Pictures in text, under `key: value` lines.
    Text,
    /// Rush Hour boards, as lines, as grids or as a table of cars.
    Rush,
    /// The levels file of the game Ruby Robbery.
    RubyRobbery,
    /// Numbered tile puzzles, as rows of numbers.
    Tiles,
    /// Sudoku, as 81 characters a line or as grids.
    Sudoku,
    /// GNOME Klotski's pictures, and Klotski as a 4×5 grid of digits.
    Klotski,
}

crate::named!(Notation, "notation", {
    Json => "json", Text => "text", Rush => "rush", RubyRobbery => "ruby-robbery",
    Tiles => "tiles", Sudoku => "sudoku", Klotski => "klotski",
});

/// What a file held.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The levels. A notation that knows no packs gives one with no name or recipe.
    pub pack: Pack,
    /// What was odd but did no harm, such as an unknown key.
    pub warnings: Vec<String>,
}

/// Reads levels in any known notation, which it tells from the content.
///
/// ```
/// let reading = slidegen_levels::notation::read(b"..B...AAB...........................")?;
/// assert_eq!(reading.pack.levels.len(), 1);
/// # Ok::<(), slidegen_levels::notation::ReadError>(())
/// ```
pub fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    read_with(bytes, &ReadOptions::default())
}

/// Reads levels in `notation`, whatever the content looks like.
///
/// This links every reader. What the runtime reaches calls the one that it needs, such as
/// [`json::read`], which keeps the WebAssembly module small.
pub fn read_as(bytes: &[u8], notation: Notation) -> Result<Reading, ReadError> {
    read_with(bytes, &ReadOptions { notation: Some(notation), ..ReadOptions::default() })
}

/// Reads levels as `options` say, and tells the rest from the content.
///
/// ```
/// use slidegen_levels::notation::{ReadOptions, read_with};
/// let mut options = ReadOptions::default();
/// options.target = Some("snail".into());
/// let level = &read_with(b"1 2 3/8 0 4/7 6 5", &options)?.pack.levels[0];
/// assert!(level.puzzle.tiles().is_some_and(|board| board.is_solved()));
/// # Ok::<(), slidegen_levels::notation::ReadError>(())
/// ```
pub fn read_with(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    let text = decode(bytes)?;
    if text.trim().is_empty() {
        return Err(ReadError::Unreadable("it is empty".into()));
    }
    let mut reading = guess::read(&text, options);
    if let Some(target) = &options.target {
        options::set_target(target, &mut reading).map_err(ReadError::Unreadable)?;
    }
    reading
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_no_notation_is_refused_with_the_reason() {
        let refusal = |bytes: &[u8]| read(bytes).unwrap_err().to_string();
        assert_eq!(refusal(b"\xef\xbb\xbf \n"), "it is empty");
        assert!(refusal(b"<!doctype html>\n{").contains("give the pack"));
        assert!(refusal(b"Dear diary").contains("no known notation"));
        assert!(refusal(b"{\n\xff").starts_with("line 2 is not UTF-8"));
    }

    #[test]
    fn file_names_are_not_taken_for_levels() {
        for name in [
            "pack.json",
            "my-pack",
            "levels/AA.txt",
            "AAA.json",
            "boards",
            "15",
            "4x4/1.txt",
            "2026-01-05",
            "../R.txt",
            "Ruby/a.txt",
            "R*.txt",
        ] {
            assert!(!is_inline_level(name), "{name}");
        }
        assert!(
            is_inline_level("R.*")
                && is_inline_level("Ra./..*")
                && is_inline_level("R./.. goal: 1,1")
        );
        assert!(is_inline_level("ooB00oAABooooooooooooooooooooooooooo"));
        assert!(is_inline_level("ooBoooAABooooooooooooooooooooooooooo"));
        assert!(is_inline_level("ooBoooAABoooooooooooooooooooooooooo"));
    }
}
