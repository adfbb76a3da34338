//! Boards drawn in source code, for tests and examples.

use super::{Board, Cell, Layout, Metric, Piece, Shape};
use crate::Kind;

/// A board from rows parted by `/` or white space: `.` is empty, `#` a blocker, `-` a gate, `R`
/// the ruby, and any other character a piece. The ruby's goal is `(x, y)`.
///
/// # Panics
/// If the drawing is not a valid board. Text from users goes through a notation instead.
#[track_caller]
pub fn sketch(rows: &str, (x, y): (u8, u8), metric: Metric) -> Board {
    let rows: Vec<&str> =
        rows.split(|c: char| c == '/' || c.is_whitespace()).filter(|row| !row.is_empty()).collect();
    let mut layout =
        Layout::new(Kind::Blocks, rows[0].chars().count() as u8, rows.len() as u8, metric);
    let marks: Vec<char> = rows.concat().chars().collect();
    assert_eq!(marks.len(), layout.area(), "the rows differ in length");
    let drawn: Vec<(Cell, char)> = layout.cells().zip(marks).collect();
    for &(cell, mark) in &drawn {
        let id = mark.to_string();
        match mark {
            '.' => {}
            '#' => layout.blockers.push(cell),
            '-' => layout.gates.push(cell),
            _ if layout.pieces.iter().any(|piece| piece.id == id) => {}
            _ => {
                let cells = drawn.iter().filter(|it| it.1 == mark).map(|it| it.0);
                let (shape, corner) = Shape::of(cells).expect("the mark is on this cell");
                let piece = Piece::new(id, shape, corner);
                layout.pieces.push(if mark == 'R' {
                    piece.as_ruby(Cell::new(x, y))
                } else {
                    piece
                });
            }
        }
    }
    Board::new(layout).expect("the sketch is a valid board")
}
