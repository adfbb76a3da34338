//! The formats that can be written, and what each can hold.

use slidegen_levels::notation::{Unfit, grid, ruby_robbery, rush, sudoku, tiles};

use super::{Export, files};
use crate::error::Result;
use crate::page::standalone;
use crate::{Error, Level, Pack, tiled};

/// A way to write levels for a game, a person or another program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A pack: one file if its path ends in `.json`, or else a folder with thumbnails.
    Json,
    /// A folder with one JSON file a level, numbered in playing order.
    Files,
    /// One web page that plays the levels, from disk or any static host.
    Html,
    /// The text grid.
    Text,
    /// Rush Hour boards, one a line.
    Rush,
    /// Tile puzzles, one a line.
    Tiles,
    /// Sudoku, one a line of 81 characters.
    Sudoku,
    /// A row of measures a level, for a spreadsheet.
    Csv,
    /// The levels file of the game Ruby Robbery.
    RubyRobbery,
    /// A folder with a map a level for the editor Tiled, and their tileset.
    Tiled,
    /// Whatever the export's [template](super::Jinja) makes.
    Jinja,
}

slidegen_levels::named!(Format, "format", {
    Json => "json", Files => "files", Html => "html", Text => "text", Rush => "rush",
    Tiles => "tiles", Sudoku => "sudoku", Csv => "csv", RubyRobbery => "ruby-robbery",
    Tiled => "tiled", Jinja => "jinja",
});

type Writer = fn(&[Level]) -> Result<String, Unfit>;

impl Format {
    /// Its writer, if it is a notation.
    fn writer(self) -> Option<Writer> {
        match self {
            Self::Text => Some(grid::write_all),
            Self::Rush => Some(rush::write_all),
            Self::Tiles => Some(tiles::write_all),
            Self::Sudoku => Some(sudoku::write_all),
            Self::RubyRobbery => Some(ruby_robbery::write_all),
            Self::Json | Self::Files | Self::Html | Self::Csv | Self::Tiled | Self::Jinja => None,
        }
    }

    /// The index of each level that it cannot hold, and why.
    pub(super) fn unfit(self, levels: &[Level]) -> Vec<(usize, String)> {
        match self {
            Self::Files => return files::unfit(levels),
            Self::Tiled => return tiled::unfit(levels),
            _ => {}
        }
        let unfit = self.writer().and_then(|write| write(levels).err());
        unfit.into_iter().flat_map(|it| it.levels).map(|it| (it.index, it.cause)).collect()
    }

    /// Why the program that it is for may not take these levels, though it can hold them.
    pub(super) fn caveats(self, levels: &[Level], numbers: &[usize]) -> Vec<String> {
        match self {
            Self::Rush => rush::caveats(levels, numbers),
            Self::RubyRobbery => ruby_robbery::caveats(levels),
            _ => Vec::new(),
        }
    }

    /// A proven pack as one file. `unsolvable` has the index of each level that is, and why.
    pub(super) fn text(
        self,
        pack: Pack,
        unsolvable: &[(usize, String)],
        export: &Export,
    ) -> Result<String> {
        match self.writer() {
            Some(write) => write(&pack.levels).map_err(Error::new),
            None if self == Self::Html => {
                Ok(standalone(pack, unsolvable, export.runtime.as_ref(), export.skin.as_ref()))
            }
            None => Ok(pack.to_json()),
        }
    }
}
