//! The digits that a player has entered in a Sudoku, as in `r1c3=4 r2c2=7`.

use slidegen_solver::sudoku::{Answers, solve};

use crate::Action;
use crate::error::{Context, Result};
use crate::sudoku::{Board, Cell};

/// The entries in `text`, each of which must be legal once those before it are made on `board`.
pub(super) fn read(givens: &Board, mut board: Board, text: &str) -> Result<Vec<Action>> {
    let text = text.split('=').map(str::trim).collect::<Vec<_>>().join("=");
    let mut entry = |word: &str| {
        let how = "write a row, a column and a digit, each 1 to 9, as in r1c3=4";
        let (cell, digit) = read_one(word).ok_or(how)?;
        board = enter(givens, &board, cell, digit)?;
        Ok::<_, String>(Action::Enter(cell, digit))
    };
    let words = (1..).zip(text.split([',', ';']).flat_map(str::split_whitespace));
    words
        .map(|(number, word)| entry(word).context(format_args!("entry {number}, {word:?}")))
        .collect()
}

fn read_one(word: &str) -> Option<(Cell, u8)> {
    let &[b'r' | b'R', row @ b'1'..=b'9', b'c' | b'C', column @ b'1'..=b'9', b'=', digit] =
        word.as_bytes()
    else {
        return None;
    };
    let cell = Cell::new(usize::from((row - b'1') * 9 + (column - b'1')))?;
    Some((cell, char::from(digit).to_digit(10)? as u8))
}

/// An entry may replace an earlier one, and 0 rubs that out.
pub(crate) fn enter(givens: &Board, board: &Board, cell: Cell, digit: u8) -> Result<Board, String> {
    let given = givens.digits()[cell.index()];
    if given != 0 && given != digit {
        return Err(format!("{cell} is given as {given}"));
    }
    let mut digits = *board.digits();
    digits[cell.index()] = digit;
    Board::new(digits).map_err(|conflict| conflict.to_string())
}

/// Names the entries of `played` that are not in the one answer of `givens`, without giving it away.
pub(super) fn mistakes(givens: &Board, played: &Board) -> Option<String> {
    let Answers::One(answer) = solve(givens) else { return None };
    let wrong = super::cells().filter_map(|cell| {
        let digit = played.digits()[cell.index()];
        (digit != 0 && digit != answer.digits()[cell.index()])
            .then(|| format!("{cell} is not {digit}"))
    });
    Some(Vec::from_iter(wrong).join(", ")).filter(|text| !text.is_empty())
}
