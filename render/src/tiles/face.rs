//! What is shown on the tiles.

use std::sync::Arc;

use crate::RenderError;
use crate::limits::MAX_SQUARE;
use crate::photo::Photo;

/// What the tiles of a tile puzzle show. Other kinds of puzzle are drawn the same with any.
///
/// ```
/// use slidegen_render::{Face, Style};
///
/// let style = Style::default().with_face(Face::letters());
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Face(pub(super) FaceKind);

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum FaceKind {
    #[default]
    Numbers,
    Letters,
    Photo(Arc<Photo>),
}

impl Face {
    /// Each tile's number: the default.
    pub fn numbers() -> Self {
        Self(FaceKind::Numbers)
    }

    /// A to Z for the tiles 1 to 26, then AA, AB and so on.
    pub fn letters() -> Self {
        Self(FaceKind::Letters)
    }

    /// A PNG picture, cropped about its centre to the board's shape and cut into tiles, so that it
    /// is whole once the puzzle is solved.
    ///
    /// It is scaled once for each size of board, and clones of the face share that work.
    ///
    /// # Errors
    /// If `file` is not a PNG file, is damaged, or is larger than a picture may be.
    pub fn from_png(file: &[u8]) -> Result<Self, RenderError> {
        Ok(Self(FaceKind::Photo(Arc::new(Photo::decode(file, MAX_SQUARE)?))))
    }
}

/// The name of a tile, as a spreadsheet names its columns.
pub(super) fn letters(tile: u16) -> String {
    let Some(before) = tile.checked_sub(1) else { return String::new() };
    format!("{}{}", letters(before / 26), char::from(b'A' + (before % 26) as u8))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_go_on_past_z() {
        assert_eq!([1, 26, 27, 52, 702, 703].map(letters), ["A", "Z", "AA", "AZ", "ZZ", "AAA"]);
    }
}
