//! Parts a line into rows, and a row into cells.

use crate::notation::lines::{self, Line};
use crate::tiles::MAX_SIDE;

/// Looking at a row stops here, well past the cells of the largest flat board.
const MAX_FIELDS: usize = 2 * (MAX_SIDE as usize).pow(2);
/// A longer run of digits is not meant as tiles, even with a slip in it.
const MAX_RUN: usize = 25;
const OPENING: [char; 2] = ['[', '('];
const CLOSING: [char; 2] = [']', ')'];

/// A row of a board, or all of a flat one.
#[derive(Clone)]
pub(super) struct Row<'a> {
    pub line: Line<'a>,
    /// An empty field is the blank, or a spreadsheet's padding: only the whole board tells which.
    pub fields: Vec<&'a str>,
}

impl<'a> Row<'a> {
    /// The fields that are not empty.
    pub fn words(&self) -> impl Iterator<Item = &'a str> {
        self.fields.iter().copied().filter(|field| !field.is_empty())
    }

    pub fn tiles(&self) -> impl Iterator<Item = u16> {
        self.words().filter_map(tile)
    }

    pub fn width(&self) -> usize {
        self.words().count()
    }

    pub fn has_empty_field(&self) -> bool {
        self.fields.contains(&"")
    }
}

/// The tile that `word` names, with 0 for the blank.
pub(super) fn tile(word: &str) -> Option<u16> {
    match word {
        "." | "x" | "X" => Some(0),
        _ if !word.is_empty() && word.bytes().all(|byte| byte == b'_') => Some(0),
        _ => lines::whole_number(word),
    }
}

/// Whether `rows`, which share a line, are more numbers than words.
pub(super) fn are_numbers(rows: &[Row]) -> bool {
    let words = || rows.iter().flat_map(Row::words);
    let is_number = |word: &&str| {
        lines::digits(word).is_some() || tile(word).is_some() && word.contains(char::is_numeric)
    };
    let numbers = words().filter(is_number).count();
    let blanks = words().filter(|word| !is_number(word) && tile(word).is_some()).count();
    numbers > 0 && 2 * (numbers + blanks) > words().count()
}

/// The rows on `line`: one, unless slashes, brackets or semicolons part several.
pub(super) fn rows(line: Line<'_>) -> Vec<Row<'_>> {
    let parts = parts(line.text).into_iter();
    let mut rows: Vec<Row> = parts.map(|part| Row { line, fields: fields(part) }).collect();
    rows.retain(|row| row.width() > 0);
    // A row with padding around one number is not a run of digits, unless it is all of a board.
    let is_alone = |row: &Row| {
        row.width() == 1 && (!row.has_empty_field() || row.words().all(|word| word.len() > 3))
    };
    if rows.iter().all(|row| is_alone(row) && row.words().all(is_run)) {
        rows.iter_mut()
            .for_each(|row| row.fields = row.words().flat_map(lines::characters).collect());
    }
    rows
}

/// Whether `word` is tiles with nothing between them, as in `780`.
pub(super) fn is_run(word: &str) -> bool {
    word.len() <= MAX_RUN
        && !word.contains(['-', ':'])
        && 2 * lines::characters(word).filter_map(tile).count() > word.chars().count()
}

fn parts(text: &str) -> Vec<&str> {
    let most = usize::from(MAX_SIDE) + 1;
    if let Some(list) = bracketed(text) {
        let parts = list.split(|mark| CLOSING.contains(&mark) || mark == '/').map(|part| {
            let rest = part.trim_start_matches([',', ';', ' ', '\t']);
            let is_opened = rest.starts_with(OPENING);
            if is_opened { rest.trim_start_matches(['[', '(', ' ']) } else { part }
        });
        return parts.filter(|it| !it.is_empty()).flat_map(by_semicolons).take(most).collect();
    }
    // The slash of `n/a` or `#DIV/0!` parts nothing.
    let ends_in_word =
        |text: &str| text.ends_with(|it: char| it.is_alphabetic() && !"xX".contains(it));
    if text.match_indices('/').any(|(at, _)| !ends_in_word(&text[..at])) {
        text.split('/').take(most).collect()
    } else {
        by_semicolons(text).take(most).collect()
    }
}

/// `text` from its first bracket, if nothing but code such as `start = np.array` comes before.
fn bracketed(text: &str) -> Option<&str> {
    let (before, list) = text.split_at(text.find(OPENING)?);
    let before = before.trim_matches(|mark: char| mark.is_whitespace() || is_quote(mark));
    (before.is_empty() || before.ends_with('=') || before.ends_with("array")).then_some(list)
}

/// Semicolons part rows in `1 2; 3 0`, but cells in `1;2;3` and in `1,0;2,0`.
fn by_semicolons(text: &str) -> impl Iterator<Item = &str> {
    let parts = || text.split(';').map(str::trim).filter(|part| !part.is_empty());
    let are_rows = parts().nth(1).is_some()
        && parts().all(|part| part.contains([' ', ',']))
        && parts().any(|part| lines::digits(part.trim_matches(is_quote)).is_none());
    text.split(move |mark| are_rows && mark == ';')
}

fn fields(text: &str) -> Vec<&str> {
    let inner = text.trim();
    let gap = ['\t', ';', '|', ','].into_iter().find(|&gap| inner.contains(gap));
    // Tabs at the ends are empty fields only where nothing else parts the cells.
    let (text, gap) = match gap {
        Some('\t') => (text, '\t'),
        Some(gap) => (inner, gap),
        None if inner.contains(' ') || inner.len() > 3 => (inner, '\t'),
        None => (text, '\t'),
    };
    let words = text.split(gap).flat_map(|field| {
        let field = field.trim_matches(|mark: char| mark.is_whitespace() || is_quote(mark));
        let is_decimal = lines::digits(field).is_some();
        let is_gap = move |mark: char| mark.is_whitespace() || !is_decimal && ",;|".contains(mark);
        let words = field.split(is_gap).map(|word| word.trim_matches(is_quote));
        words.filter(|word| !word.is_empty()).chain(field.is_empty().then_some(""))
    });
    words.take(MAX_FIELDS).collect()
}

fn is_quote(mark: char) -> bool {
    "\"'“”‘’`".contains(mark)
}
