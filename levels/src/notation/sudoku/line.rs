//! Says what one line is: a whole puzzle, a row of a grid, a rule or a title.
//!
//! This is lax, so that a puzzle with a slip in it gets an error that names the slip.

use super::solo;
use crate::notation::lines::{self, Line};

/// Looking at a line stops after this many cells or fields.
const MAX_CELLS: usize = 400;
/// A line with fewer cells is a title, such as a number.
const SHORTEST_ROW: usize = 6;
/// A line with this many cells is meant as a whole puzzle.
const SHORTEST_PUZZLE: usize = 20;
/// No Sudoku with one answer has fewer.
const FEWEST_GIVENS: usize = 17;
/// Stands for a field with nothing in it.
pub(super) const UNWRITTEN: char = ' ';

pub(super) enum Content<'a> {
    Puzzle(Cells<'a>),
    Row(Cells<'a>),
    /// A puzzle that cannot be read, and why.
    Fault(Line<'a>, &'static str),
    Title(Line<'a>),
    Rule,
    Blank,
}

#[derive(Clone)]
pub(super) struct Cells<'a> {
    pub line: Line<'a>,
    pub marks: Vec<char>,
    /// Whether the marks were written in groups of one length, as the numbers of tiles are not.
    pub is_even: bool,
}

impl Cells<'_> {
    /// Whether this is an empty row only if its grid needs one, and else a rule or padding.
    pub fn is_doubtful(&self) -> bool {
        [UNWRITTEN, '-', '*'].iter().any(|mark| self.marks.iter().all(|it| it == mark))
    }
}

/// The digit that `mark` stands for, with 0 for an empty cell.
pub(super) fn digit(mark: char) -> Option<u8> {
    match mark {
        '0'..='9' => Some(mark as u8 - b'0'),
        '０'..='９' => Some((mark as u32 - '０' as u32) as u8),
        '.' | '_' | '-' | '*' | 'x' | 'X' | '·' | UNWRITTEN => Some(0),
        _ => None,
    }
}

pub(super) fn is_given(mark: char) -> bool {
    digit(mark).is_some_and(|digit| digit > 0)
}

fn is_bar(mark: char) -> bool {
    matches!(mark, '|' | '¦' | '\u{2500}'..='\u{257f}')
}

fn is_gap(mark: char) -> bool {
    mark.is_whitespace() || is_bar(mark) || ",;:!+=/[](){}\"'`“”‘’".contains(mark)
}

/// What `line` is. It keeps any tabs at its ends, which may stand for empty fields.
pub(super) fn content(line: Line<'_>) -> Content<'_> {
    let text = line.text;
    let cells = |marks, is_even| Cells { line, marks, is_even };
    match solo::marks(text) {
        Some(Ok(marks)) => return Content::Puzzle(cells(marks, true)),
        Some(Err(cause)) => return Content::Fault(line, cause),
        None => {}
    }
    if let Some(word) = long_word(text) {
        return Content::Puzzle(cells(word.chars().take(MAX_CELLS).collect(), true));
    }
    if let Some(marks) = fields(text) {
        let is_whole = marks.len() > 60;
        return if is_whole { Content::Puzzle } else { Content::Row }(cells(marks, true));
    }
    let mut words: Vec<&str> = words(text).take(MAX_CELLS).collect();
    if words.iter().any(|word| is_rounded(word)) {
        let cause = "a spreadsheet has rounded the puzzle as a number; format its column as text";
        return Content::Fault(line, cause);
    }
    if !text.contains(char::is_alphanumeric) {
        let marks = marks(&words);
        let is_drawn = !marks.iter().any(|mark| "-*~#".contains(*mark));
        return match marks.len() {
            9 if !text.contains('+') => Content::Row(cells(marks, true)),
            SHORTEST_ROW..12 if is_drawn && marks.contains(&'.') => {
                Content::Row(cells(marks, true))
            }
            _ if text.chars().all(|it| it.is_whitespace() || ",;\"".contains(it)) => Content::Blank,
            _ => Content::Rule,
        };
    }
    if words.iter().map(|word| word.len()).sum::<usize>() >= 81 {
        words.retain(|word| word.len() == 1 || word.chars().any(|mark| digit(mark).is_some()));
    }
    let marks = marks(&words);
    let lengths = words.iter().filter(|it| !["*", "-"].contains(it)).map(|it| it.chars().count());
    let is_even = marks.len() == words.len() || lengths.clone().min() == lengths.max();
    let known = marks.iter().filter(|&&mark| digit(mark).is_some()).count();
    let has_word = text.as_bytes().windows(3).any(|it| {
        it.iter().all(|byte| byte.is_ascii_alphabetic() && !byte.eq_ignore_ascii_case(&b'x'))
    });
    match marks.len() {
        count if count < SHORTEST_ROW || 4 * known < 3 * count || is_date(text) => {
            Content::Title(line)
        }
        SHORTEST_PUZZLE.. if marks.iter().filter(|&&it| is_given(it)).count() > 4 => {
            Content::Puzzle(cells(marks, is_even))
        }
        _ if has_word && words.len() < 9 => Content::Title(line),
        SHORTEST_PUZZLE.. if known < marks.len() => Content::Title(line),
        _ => Content::Row(cells(marks, is_even)),
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_gap).filter(|word| !word.is_empty())
}

/// The cells in `words`. Stars and dashes are rules where the cells are complete without them.
fn marks(words: &[&str]) -> Vec<char> {
    // `3.0` is one cell only among eight others; by itself, it could be three.
    let is_spaced = matches!(words.len(), 9 | 81);
    let cells = words.iter().map(|&word| number(word).filter(|_| is_spaced).unwrap_or(word));
    let all: Vec<char> = cells.flat_map(str::chars).take(MAX_CELLS).collect();
    let plain: Vec<char> = all.iter().copied().filter(|mark| !"*-".contains(*mark)).collect();
    let has_other_blanks = plain.iter().any(|&mark| digit(mark) == Some(0));
    let is_ruled = matches!(plain.len(), 9 | 81) || has_other_blanks && all.len() - plain.len() > 1;
    if is_ruled { plain } else { all }
}

/// The one digit of a number such as `3`, `03` or `3.0`.
fn number(word: &str) -> Option<&str> {
    let whole = lines::digits(word)?;
    let (zeros, last) = whole.split_at(whole.len() - 1);
    zeros.bytes().all(|byte| byte == b'0').then_some(last)
}

/// The column that holds a puzzle without gaps. Of a puzzle and its answer, it is the puzzle.
fn long_word(text: &str) -> Option<&str> {
    let is_long = |word: &&str| {
        let count = |is: fn(char) -> bool| word.chars().filter(|&mark| is(mark)).count();
        let (strays, givens) = (count(|mark| digit(mark).is_none()), count(is_given));
        word.len() >= 50
            && (strays < givens && 8 * strays < word.len()
                || word.len() == 81 && givens >= FEWEST_GIVENS && has_one_stray(word)
                || word.len() == 81 && word.chars().all(|mark| ".0".contains(mark)))
    };
    let is_any_gap = |mark: char| !mark.is_alphanumeric() && !"._·".contains(mark);
    let is_whole = |word: &&str| word.chars().count() == 81;
    let rank = |word: &&str| {
        (!word.chars().any(|mark| digit(mark) == Some(0)), word.chars().count().abs_diff(81))
    };
    let word = words(text).filter(|word| word.len() >= 50).filter(is_long).min_by_key(rank)?;
    if is_whole(&word) {
        return Some(word);
    }
    // A rarer separator may have joined it to another column, or stand between its rows.
    let parts = || word.split(is_any_gap);
    match parts().filter(is_long).min_by_key(rank).filter(is_whole) {
        None if parts().all(|part| part.len() == 9) => None,
        part => part.or(Some(word)),
    }
}

/// Whether one unknown mark, however often, is all that is wrong in `word`: it means an empty cell.
fn has_one_stray(word: &str) -> bool {
    let strays = || word.chars().filter(|&mark| digit(mark).is_none());
    strays().min() == strays().max()
}

/// Whether more than one column of `text` is a puzzle with empty cells.
pub(super) fn has_several(text: &str) -> bool {
    let is_puzzle = |word: &&str| {
        word.len() == 81
            && word.chars().all(|mark| digit(mark).is_some())
            && !word.chars().all(is_given)
    };
    text.len() > 2 * 81 && words(text).filter(is_puzzle).nth(1).is_some()
}

/// The cells of a table's line, where only its fields tell them apart, as when some are empty.
fn fields(text: &str) -> Option<Vec<char>> {
    let inner = text.trim();
    let bars = inner.chars().filter(|&mark| is_bar(mark)).count();
    let is_table = bars >= 8 && !inner.contains(|mark: char| "-=─━═".contains(mark));
    let fields: Vec<&str> = match [';', ','].into_iter().find(|&gap| inner.contains(gap)) {
        Some(gap) => inner.split(gap).take(MAX_CELLS).collect(),
        None if is_table => {
            let inner = inner.strip_prefix(is_bar).and_then(|it| it.strip_suffix(is_bar));
            inner.filter(|_| bars >= 10).unwrap_or(text).split(is_bar).take(MAX_CELLS).collect()
        }
        None => text.split('\t').take(MAX_CELLS).collect(),
    };
    let fields: Vec<&str> = fields.iter().map(|field| field.trim_matches(is_gap)).collect();
    let marks: Vec<char> = fields.iter().map(|field| mark(field)).collect::<Option<_>>()?;
    if fields.iter().any(|field| field.contains(char::is_alphabetic) && field.len() > 1) {
        // One word among the digits of a row is a slip in it, and does not make it a title.
        let strays = marks.iter().filter(|&&mark| digit(mark).is_none()).count();
        let givens = marks.iter().filter(|&&mark| is_given(mark)).count();
        let is_row = strays == 0 || strays == 1 && givens > 1;
        return ((9..=12).contains(&marks.len()) && is_row).then_some(marks);
    }
    let written = marks.iter().filter(|&&mark| mark != UNWRITTEN);
    let is_sparse = marks.contains(&UNWRITTEN)
        && !matches!(written.clone().count(), 9 | 81)
        && written.clone().filter(|&&mark| digit(mark).is_none()).count() <= 1
        // A row may lack its last fields if they are empty, but then it ends in a digit.
        && (marks.len() >= 8 && written.clone().all(|it| !it.is_alphabetic())
            || marks.len() >= 8 && written.count() > 1
            || marks.last().is_some_and(char::is_ascii_digit));
    is_sparse.then_some(marks)
}

/// The cell in a table's field. A word stands as its first character that is no cell.
fn mark(field: &str) -> Option<char> {
    let scientific = || {
        let value: f64 = field.parse().ok().filter(|_| field.contains(['E', 'e']))?;
        char::from_digit(value as u32, 10).filter(|_| value == f64::from(value as u32))
    };
    match field {
        "" => Some(UNWRITTEN),
        _ => (number(field).unwrap_or(field).parse().ok().or_else(scientific)).or_else(|| {
            let is_word = field.contains(char::is_alphabetic);
            field.chars().find(|&mark| is_word && digit(mark).is_none())
        }),
    }
}

/// Whether `word` is the start of a number such as `5.3007E+80`.
fn is_rounded(word: &str) -> bool {
    let mantissa = word.strip_suffix(['E', 'e']);
    mantissa.is_some_and(|it| it.len() > 3 && it.parse::<f64>().is_ok())
}

fn is_date(text: &str) -> bool {
    let parts = text.trim_matches(is_gap).split(['-', '/', '.']).take(4);
    let lengths = parts.map(|part| part.parse::<u16>().map_or(0, |_| part.len()));
    matches!(lengths.collect::<Vec<_>>()[..], [4, 2, 2] | [2, 2, 4])
}
