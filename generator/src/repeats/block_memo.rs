//! The [memo](super::memo) of a block level, which is shorter than its JSON.
//!
//! Fields are parted by `;`: the size, the blockers, the gates, each piece, and the solution. Cells
//! are numbers in reading order. A piece is its type's and its axis's first letters, its cells, and
//! `>` before its goal. A move is a piece's place in the list and a path.
//!
//! ```text
//! 2x2;2;;rb 0>3;0R 0D
//! ```

use slidegen_levels::Kind;
use slidegen_levels::board::{Axis, Board, Cell, Layout, Metric, Move, Piece, PieceKind, Shape};

pub(super) fn write(board: &Board, solution: &[Move]) -> String {
    let list = |cells: &mut dyn Iterator<Item = Cell>| {
        cells.map(|cell| board.index(cell).to_string()).collect::<Vec<_>>().join(" ")
    };
    let mut fields = vec![
        format!("{}x{}", board.width, board.height),
        list(&mut board.blockers.iter().copied()),
        list(&mut board.gates.iter().copied()),
    ];
    for piece in &board.pieces {
        let goal = piece.goal.map_or(String::new(), |goal| format!(">{}", board.index(goal)));
        fields.push(format!(
            "{}{} {}{goal}",
            &piece.kind().name()[..1],
            &piece.axis.name()[..1],
            list(&mut piece.cells())
        ));
    }
    let number = |it: &Move| board.pieces.iter().position(|piece| piece.id == it.piece);
    let moves: Vec<String> =
        solution.iter().map_while(|it| Some(format!("{}{}", number(it)?, it.letters()))).collect();
    fields.push(moves.join(" "));
    fields.join(";")
}

/// The level, in the drag metric, which allows the moves of all three.
pub(super) fn read(line: &str) -> Option<(Board, Vec<Move>)> {
    let fields: Vec<&str> = line.split(';').collect();
    let [size, blockers, gates, pieces @ .., moves] = &fields[..] else { return None };
    let (width, height) = size.split_once('x')?;
    let mut layout =
        Layout::new(Kind::Blocks, width.parse().ok()?, height.parse().ok()?, Metric::Drag);
    let cells: Vec<Cell> = layout.cells().collect();
    let cell = |number: &str| cells.get(number.parse::<usize>().ok()?).copied();
    let list = |numbers: &str| numbers.split_whitespace().map(cell).collect::<Option<Vec<Cell>>>();
    (layout.blockers, layout.gates) = (list(blockers)?, list(gates)?);
    for (number, field) in pieces.iter().enumerate() {
        let (letters, rest) = field.split_once(' ')?;
        let (covered, goal) = rest.split_once('>').unzip();
        let kind = PieceKind::ALL.iter().find(|kind| letters.starts_with(&kind.name()[..1]))?;
        let (shape, corner) = Shape::of(list(covered.unwrap_or(rest))?)?;
        let mut piece = Piece::new(number.to_string(), shape, corner);
        piece.is_ruby = *kind == PieceKind::Ruby;
        piece.axis = *Axis::ALL.iter().find(|axis| letters.ends_with(&axis.name()[..1]))?;
        piece.goal = goal.map_or(Some(None), |goal| cell(goal).map(Some))?;
        layout.pieces.push(piece);
    }
    let solution = moves.split_whitespace().map(|text| {
        let (number, path) =
            text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
        Move::from_letters(number, path)
    });
    Some((Board::new(layout).ok()?, solution.collect::<Option<_>>()?))
}

#[cfg(test)]
mod tests {
    use slidegen_levels::board::sketch;

    use super::*;

    #[test]
    fn a_level_reads_back_but_for_its_labels() {
        let mut layout = sketch("o.oa/#RRa/-#..", (2, 2), Metric::Drag).into_layout();
        layout.pieces[1].axis = Axis::Vertical;
        let board = Board::new(layout).unwrap();
        let line = write(&board, &[Move::from_letters("a", "DU").unwrap()]);
        assert_eq!(line, "4x3;4 9;8;ob 0 2;dv 3 7;rb 5 6>10;1DU");
        let (back, solution) = read(&line).unwrap();
        assert_eq!(back.id(), board.id());
        assert!(back.after(&solution).is_ok());
    }

    #[test]
    fn a_damaged_line_is_refused() {
        for line in
            ["", "2x2;;;", "2x2;9;;rb 0>3;", "0x0;;;rb 0>0;", "2x2;;;rb 0>3;0Q", "2x2;;;é 0>3;"]
        {
            assert!(read(line).is_none(), "{line}");
        }
    }
}
