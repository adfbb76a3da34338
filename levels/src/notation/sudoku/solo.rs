//! The game ids of Solo, in Simon Tatham's Portable Puzzle Collection, as in `3x3:a4b6_3_8c…`.
//!
//! A digit is a given, a letter a run of empty cells (`a` for one), and `_` parts two givens.

/// Looking at an id stops after this many cells.
const MAX_CELLS: usize = 400;

/// The cells of the id in `text`, with `.` for an empty one, or why it is no plain Sudoku.
pub(super) fn marks(text: &str) -> Option<Result<Vec<char>, &'static str>> {
    let (before, after) = text.rsplit_once(':').or_else(|| text.rsplit_once("%3A"))?;
    let parameters = before.rsplit(|mark: char| !mark.is_ascii_alphanumeric()).next()?;
    let is_code = |mark: char| mark.is_ascii_lowercase() || mark.is_ascii_digit() || mark == '_';
    let code = after.trim_start().split(|mark| !is_code(mark)).next()?;
    // Plain Sudoku may have x or _ for an empty cell, but no other letter.
    if code.len() < 8 || !code.contains(|mark: char| mark.is_ascii_lowercase() && mark != 'x') {
        return None;
    }
    let variant = match parameters.as_bytes() {
        [b'3', b'x', b'3', variant @ ..] => variant,
        [b'2'..=b'4', b'x', b'2'..=b'4', ..] | [b'0'..=b'9', b'j', ..] => {
            return Some(Err("only Solo ids that start with 3x3 are a plain 9×9 Sudoku"));
        }
        _ => return None,
    };
    // The other letters give the symmetry and the difficulty, of which `dx` is one.
    let has_more_rules = variant
        .iter()
        .enumerate()
        .any(|(at, letter)| b"xjk".contains(letter) && (at == 0 || variant[at - 1] != b'd'));
    if has_more_rules {
        return Some(Err("Solo's X, jigsaw and killer puzzles have rules that Sudoku lacks"));
    }
    let cells = code.bytes().flat_map(|byte| match byte {
        b'_' => std::iter::repeat_n('.', 0),
        b'a'..=b'z' => std::iter::repeat_n('.', usize::from(byte - b'a') + 1),
        _ => std::iter::repeat_n(char::from(byte), 1),
    });
    Some(Ok(cells.take(MAX_CELLS).collect()))
}
