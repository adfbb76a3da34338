//! How numbered tiles must end, as flags and recipes write it.

use std::fmt;
use std::str::FromStr;

use slidegen_levels::notation::tiles;
use slidegen_levels::tiles::{Board, NamedTarget};

use super::lenient::serde_as_text;
use super::{RecipeError, Size, require};

/// How numbered tiles must end: `blank-last`, `blank-first`, `snail`, or a board as in `1 2 3/8 0
/// 4/7 6 5`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// In a way that has a name, and suits any size.
    Named(NamedTarget),
    /// As the tiles of this board stand.
    Board(Board),
}

impl Target {
    /// The target that `board` has.
    pub(crate) fn of(board: &Board) -> Self {
        match Board::new(board.width(), board.height(), board.target().to_vec()) {
            Ok(solved) if !board.has_usual_target() => Self::Board(solved),
            _ => Self::Named(NamedTarget::BlankLast),
        }
    }

    /// The only size that it fits, if there is just one.
    pub(crate) fn size(&self) -> Option<Size> {
        let Self::Board(board) = self else { return None };
        Some(Size { width: board.width(), height: board.height() })
    }

    /// The tiles of a solved board of this `size`.
    pub(crate) fn tiles(&self, size: Size) -> Result<Vec<u16>, RecipeError> {
        let (its, Size { width, height }) = (self.size().unwrap_or(size), size);
        require!(its == size, "the target is {its} and the size is {size}; make them agree");
        Ok(match self {
            Self::Named(named) => named.tiles(width, height),
            Self::Board(board) => board.tiles().to_vec(),
        })
    }
}

serde_as_text!(Target);

impl FromStr for Target {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        match text.parse() {
Ok(named) => Ok(Self::Named(named)),
            Err(_) => board(text).map(Self::Board).map_err(|cause| {
                RecipeError::new(format!(
                    "{text:?} is not a target: {cause}; use blank-last, blank-first, snail, or a board as in \"1 2 3/8 0 4/7 6 5\""
                ))
            }),
        }
    }
}

/// The one board that `text` draws.
fn board(text: &str) -> Result<Board, String> {
    let reading = tiles::read(text).map_err(|error| error.to_string())?;
    let board = match &reading.pack.levels[..] {
        [only] => only.puzzle.tiles().cloned(),
        _ => None,
    };
    board.ok_or_else(|| "it is not one board".into())
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Named(named) => named.fmt(f),
            Self::Board(board) => board.fmt(f),
        }
    }
}
