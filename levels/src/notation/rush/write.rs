//! Writes `par board` lines.

use super::RUBY;
use crate::Kind;
use crate::Level;
use crate::board::{Axis, Board, Metric, Piece};
use crate::notation::unfit::{blocks_only, write_each};
use crate::notation::{Notation, Unfit};

/// The letters of pieces other than the ruby.
const LETTERS: &str = "BCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnpqrstuvwyz";

/// The most pieces, the ruby among them, on a board of the Go library in github.com/fogleman/rush.
const GO_MAX_PIECES: usize = 18;

/// A line for each level: its par, if known, and its board.
pub fn write_all(levels: &[Level]) -> Result<String, Unfit> {
    Ok(write_each(Notation::Rush, levels, |_, level| line(level))?.concat())
}

/// Why Fogleman's Go library would refuse some of `levels`, which have these `numbers`, though the
/// notation holds them.
pub fn caveats(levels: &[Level], numbers: &[usize]) -> Vec<String> {
    let caveat = |is_refused: fn(&Board) -> bool, what: &str| {
        let mut refused = levels
            .iter()
            .zip(numbers)
            .filter(|(it, _)| it.puzzle.board_of(Kind::Blocks).is_some_and(is_refused));
        let first = refused.next().map(|(level, &number)| level.label(number))?;
        let others = match refused.count() {
            0 => String::new(),
            count => format!(" and {count} more"),
        };
        Some(format!("{first}{others}: Fogleman's Go library refuses a board with {what}"))
    };
    let caveats = [
        caveat(shares_the_rubys_row, "a second horizontal car in the ruby's row"),
        caveat(|it| it.pieces.len() > GO_MAX_PIECES, &format!("over {GO_MAX_PIECES} pieces")),
    ];
    caveats.into_iter().flatten().collect()
}

fn shares_the_rubys_row(board: &Board) -> bool {
    let row = board.ruby().corner.y;
    board.pieces.iter().any(|it| !it.is_ruby && it.axis == Axis::Horizontal && it.corner.y == row)
}

fn line(level: &Level) -> Result<String, String> {
    let board = blocks_only(level)?;
    check(board)?;
    let mut marks = vec!['o'; board.area()];
    board.blockers.iter().for_each(|&cell| marks[board.index(cell)] = 'x');
    for (piece, letter) in lettered(board) {
        piece.cells().for_each(|cell| marks[board.index(cell)] = letter);
    }
    let marks = String::from_iter(marks);
    if super::read::board(&marks)?.id() != board.id() {
        return Err("it would read back as another puzzle".into());
    }
    Ok(level.par.map_or_else(|| format!("{marks}\n"), |par| format!("{par:02} {marks}\n")))
}

fn check(board: &Board) -> Result<(), String> {
    let (width, height, ruby) = (board.width, board.height, board.ruby());
    let is_vehicle = |piece: &Piece| {
        let size = (piece.shape.width(), piece.shape.height());
        piece.shape.is_rectangle()
            && matches!(
                (piece.axis, size),
                (Axis::Horizontal, (2.., 1)) | (Axis::Vertical, (1, 2..))
            )
    };
    let leaves_by_the_right = ruby.axis == Axis::Horizontal
        && ruby.goal.is_some_and(|it| it.y == ruby.corner.y && it.x + ruby.shape.width() == width);
    Err(if width != height {
        format!("its board is {width}×{height}, not square")
    } else if let Some(piece) = board.pieces.iter().find(|it| !is_vehicle(it)) {
        format!("piece {:?} is not a bar that slides only along its length", piece.id)
    } else if board.metric != Metric::Slide {
        format!("its metric is {}, not slide", board.metric)
    } else if !board.gates.is_empty() {
        "it has a gate".into()
    } else if let Some(piece) = board.pieces.iter().find(|it| !it.is_ruby && it.goal.is_some()) {
        format!("piece {:?} has a goal, and only the ruby may", piece.id)
    } else if !leaves_by_the_right {
        "the ruby's goal is not the right end of its row".into()
    } else if board.pieces.len() > LETTERS.len() + 1 {
        format!("it has {} pieces, and there are {} letters", board.pieces.len(), LETTERS.len() + 1)
    } else {
        return Ok(());
    })
}

/// Each piece with its letter: its own id if all ids will do, and else the next in reading order.
fn lettered(board: &Board) -> Vec<(&Piece, char)> {
    let mut others: Vec<&Piece> = board.pieces.iter().filter(|it| !it.is_ruby).collect();
    others.sort_by_key(|piece| piece.first_cell());
    // Away from the middle row, the ruby would lose to a car with another of the red car's letters.
    let is_in_middle = super::lot::Exit::usual(board.height).faces(board.ruby());
    let free = || LETTERS.chars().filter(|&it| is_in_middle || !"PRXr".contains(it));
    let own = |piece: &&Piece| piece.id.parse().ok().filter(|id| free().any(|it| it == *id));
    let letters: Option<Vec<char>> = others.iter().map(own).collect();
    let letters = letters.unwrap_or_else(|| free().collect());
    others.into_iter().zip(letters).chain([(board.ruby(), RUBY)]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Cell, Layout};

    const BOARD: &str = "ooQxAAQoCCoooooo";

    fn changed(change: impl FnOnce(&mut Layout)) -> Level {
        let mut layout = super::super::read::board(BOARD).unwrap().into_layout();
        change(&mut layout);
        Board::new(layout).unwrap().into()
    }

    #[test]
    fn letters_are_kept_where_they_will_do() {
        let mut relabelled = changed(|it| it.pieces[1].id = "x".into());
        relabelled.par = Some(3);
        let text = write_all(&[changed(|_| {}), relabelled]).unwrap();
        assert_eq!(text, format!("{BOARD}\n03 ooBxAABoCCoooooo\n"));
    }

    #[test]
    fn every_level_that_does_not_fit_is_named() {
        let levels = [
            changed(|_| {}),
            changed(|it| it.height = 5),
            changed(|it| it.pieces[1].axis = Axis::Both),
            changed(|it| it.metric = Metric::Step),
            changed(|it| it.gates.push(Cell::new(0, 0))),
            changed(|it| it.pieces[1].goal = Some(Cell::new(1, 2))),
            changed(|it| (it.pieces[0].goal, it.exit) = (Some(Cell::new(1, 1)), None)),
        ];
        let unfit = write_all(&levels).unwrap_err();
        let causes = ["not square", "not a bar", "not slide", "a gate", "has a goal", "right end"];
        assert_eq!(unfit.levels.len(), causes.len());
        for ((level, cause), index) in unfit.levels.iter().zip(causes).zip(1..) {
            assert!(level.index == index && level.cause.contains(cause), "{level}");
        }
        assert!(unfit.to_string().starts_with("the rush notation cannot hold level 2 "));
    }
}
