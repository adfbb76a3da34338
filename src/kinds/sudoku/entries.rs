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

/// Every entry that [`enter`] allows, and that changes `board`.
pub(super) fn legal(givens: &Board, board: &Board) -> Vec<Action> {
    let houses = |cell: Cell| {
        let (row, column) = (cell.index() / 9, cell.index() % 9);
        [row, 9 + column, 18 + row / 3 * 3 + column / 3]
    };
    // A bit for each digit in each row, column and box.
    let (mut held, digit_of) = ([0_u16; 27], |cell: Cell| board.digits()[cell.index()]);
    for cell in super::cells().filter(|&cell| digit_of(cell) != 0) {
        houses(cell).into_iter().for_each(|house| held[house] |= 1 << digit_of(cell));
    }
    let entries = |cell: Cell| {
        let taken = houses(cell).iter().fold(1 << digit_of(cell), |all, &house| all | held[house]);
        (0..=9).filter(move |it| taken & 1 << it == 0).map(move |it| Action::Enter(cell, it))
    };
    super::cells().filter(|cell| givens.digits()[cell.index()] == 0).flat_map(entries).collect()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_legal_entries_are_those_that_can_be_entered() {
        let givens: Board = format!("{:.<81}", "53..7....6..195....98....6.").parse().unwrap();
        let board = enter(&givens, &givens, Cell::new(2).unwrap(), 4).unwrap();
        let all = super::super::cells().flat_map(|cell| (0..=9).map(move |digit| (cell, digit)));
        let changes =
            all.filter(|it| enter(&givens, &board, it.0, it.1).is_ok_and(|it| it != board));
        assert_eq!(
            legal(&givens, &board),
            Vec::from_iter(changes.map(|it| Action::Enter(it.0, it.1)))
        );
    }
}
