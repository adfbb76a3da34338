//! Writes a block level's keys and picture, and quotes text that could be misread.

use std::borrow::Cow;

use crate::blocks::{Axis, Board, Cell, Layout, Piece};
use crate::notation::decode::is_unseen;
use crate::words::printable;

/// The picture does not say in which order the pieces came, so they are listed in this one.
pub(super) fn listing_order(one: &Piece, other: &Piece) -> std::cmp::Ordering {
    let rank = |piece: &Piece| (!piece.is_ruby(), piece.id.len());
    rank(one).cmp(&rank(other)).then_with(|| one.id.cmp(&other.id))
}

type Key = (&'static str, Option<String>);

fn listed(board: &Layout) -> Vec<&Piece> {
    let mut pieces: Vec<&Piece> = board.pieces.iter().collect();
    pieces.sort_by(|one, other| listing_order(one, other));
    pieces
}

/// `horizontal`, `vertical` and `outside`, which any board of sliding pieces may have.
pub(super) fn floor_keys(board: &Layout) -> [Key; 3] {
    let pieces = listed(board);
    let on_axis =
        |axis| list(pieces.iter().filter(|it| it.axis == axis).map(|it| label(&it.id)), " ");
    let mut outside = board.outside.clone();
    outside.sort_unstable();
    [
        ("horizontal", on_axis(Axis::Horizontal)),
        ("vertical", on_axis(Axis::Vertical)),
        ("outside", list(outside.into_iter().map(place), " ")),
    ]
}

/// The value of the `goals` line, unless there are none.
pub(super) fn goals(board: &Layout) -> Option<String> {
    let goal = |piece: &Piece| Some(format!("{} {}", label(&piece.id), place(piece.goal?)));
    list(listed(board).into_iter().filter_map(goal), "; ")
}

pub(super) fn block_keys(board: &Board) -> Vec<Key> {
    let covered_gates = board.ruby().cells().filter(|cell| board.gates.contains(cell));
    let [horizontal, vertical, outside] = floor_keys(board);
    vec![
        ("metric", Some(board.metric.to_string())),
        ("ruby", Some(label(&board.ruby().id).into())),
        ("goals", goals(board)),
        horizontal,
        vertical,
        ("covered gates", list(covered_gates.map(place), " ")),
        outside,
        ("exit", board.exit.map(|side| side.to_string())),
    ]
}

/// The rows of `board`, each ending in a line break.
pub fn picture(board: &Layout) -> String {
    let labels: Vec<Cow<str>> = board.pieces.iter().map(|piece| label(&piece.id)).collect();
    let mut marks = vec!["."; board.area()];
    board.blockers.iter().for_each(|&cell| marks[board.index(cell)] = "#");
    board.gates.iter().for_each(|&cell| marks[board.index(cell)] = "-");
    for (piece, label) in board.pieces.iter().zip(&labels) {
        piece.cells().for_each(|cell| marks[board.index(cell)] = label);
    }
    let widest = labels.iter().map(|label| label.chars().count()).max().unwrap_or(1);
    // One absurd label may spoil the columns, but must not pad every cell to its length.
    let column = widest.min(24);
    let gap = if widest == 1 { "" } else { " " };
    let row = |marks: &[&str]| {
        let row: String = marks.iter().map(|mark| format!("{mark:column$}{gap}")).collect();
        format!("{}\n", row.trim_end())
    };
    marks.chunks(board.width.into()).map(row).collect()
}

/// A piece's id as the grid shows it: bare where that cannot be misread, and else in quotes.
pub fn label(id: &str) -> Cow<'_, str> {
    let is_plain = |mark: char| mark.is_ascii_alphanumeric() || "_$%&*+=?!@^~".contains(mark);
    if id.chars().all(is_plain) && id.contains(|mark| mark != '*') {
        id.into()
    } else {
        quoted(id).into()
    }
}

/// Text that fills the rest of a line.
pub(super) fn phrase(text: &str) -> Cow<'_, str> {
    let is_plain = !text.is_empty()
        && text.trim() == text
        && !text.starts_with('"')
        && !text.contains(|mark| mark == '\n' || is_unseen(mark))
        && !text.contains("//")
        && printable(text) == text;
    if is_plain { text.into() } else { quoted(text).into() }
}

fn quoted(text: &str) -> String {
    printable(&serde_json::Value::from(text).to_string()).into_owned()
}

pub(super) fn place(cell: Cell) -> String {
    format!("{},{}", cell.x, cell.y)
}

pub(super) fn list<T: Into<String>>(items: impl Iterator<Item = T>, gap: &str) -> Option<String> {
    let items: Vec<String> = items.map(Into::into).collect();
    (!items.is_empty()).then(|| items.join(gap))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Level;
    use crate::blocks::{Metric, sketch};
    use crate::notation::grid::write;

    #[test]
    fn the_header_says_what_the_picture_cannot() {
        let mut layout = sketch("RRa/#.a/-.b", (1, 1), Metric::Slide).into_layout();
        layout.gates.push(Cell::new(1, 0));
        layout.pieces[1].axis = Axis::Vertical;
        layout.pieces[2].goal = Some(Cell::new(1, 2));
        let mut level = Level::from(Board::new(layout).unwrap());
        (level.id, level.name, level.par) = ("7".into(), Some("Way out".into()), Some(4));
        assert_eq!(
            write(&level),
            "name: Way out\nid: 7\nsize: 3x3\nmetric: slide\nruby: R\ngoals: R 1,1; b 1,2\n\
             vertical: a\ncovered gates: 1,0\npar: 4\n\nRRa\n#.a\n-.b\n"
        );
    }

    #[test]
    fn long_and_awkward_labels_are_spaced_and_quoted() {
        let mut layout = sketch("Ra/b.", (1, 1), Metric::Step).into_layout();
        (layout.pieces[1].id, layout.pieces[2].id) = ("d1".into(), "#".into());
        assert_eq!(picture(&Board::new(layout).unwrap()), "R   d1\n\"#\" .\n");
    }

    #[test]
    fn text_that_could_be_misread_is_a_json_string() {
        assert_eq!(phrase("华容道: \"1\""), "华容道: \"1\"");
        for text in ["", " padded", "\"quoted\"", "two\nlines", "\u{1b}[2J\u{9b}"] {
            let written = phrase(text);
            assert!(!written.contains(char::is_control));
            assert_eq!(serde_json::from_str::<String>(&written).unwrap(), text);
        }
    }
}
