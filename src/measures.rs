//! What grading asks of each kind of puzzle: its measures, and their columns in a table.

use slidegen_solver::Stop;

use crate::keys::Keys;
use crate::{Grade, Limits};

/// How far the searches for one level's measures may go.
#[derive(Clone, Copy)]
pub(crate) struct Measuring<'a> {
    pub limits: Limits,
    /// Where to stop counting its positions.
    pub most_positions: u64,
    /// Says when the caller has had enough. A measure that it cuts short is not known.
    pub stop: Stop<'a>,
}

/// What a kind of puzzle has measured of a level.
#[derive(Clone, Debug, Default)]
pub(crate) struct Measures {
    pub keys: Keys,
    /// The quality rules that it breaks, in words.
    pub remarks: Vec<String>,
    /// The names of those that could not be decided.
    pub undecided: Vec<&'static str>,
    /// Its grade, where measuring has found that.
    pub grade: Option<Grade>,
}

impl From<Keys> for Measures {
    fn from(keys: Keys) -> Self {
        Self { keys, ..Self::default() }
    }
}

/// Columns have fixed widths, since a row is printed before the next is known.
pub(crate) struct Column {
    pub heading: &'static str,
    /// The measure that it shows.
    pub key: &'static str,
    pub width: usize,
    pub is_number: bool,
}

impl Column {
    pub const fn number(heading: &'static str, key: &'static str, width: usize) -> Self {
        Self { heading, key, width, is_number: true }
    }

    pub const fn text(heading: &'static str, key: &'static str, width: usize) -> Self {
        Self { heading, key, width, is_number: false }
    }
}
