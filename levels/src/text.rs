//! How labels, cells, numbers and lists are typed in a line of text, and written there.

use std::borrow::Cow;

use crate::layout::{Cell, Layout, Piece};
use crate::sorting::Arrange;
use crate::words::printable;

/// The marks of `text` that are outside double quotes, with their places.
pub(crate) fn unquoted(text: &str) -> impl Iterator<Item = (usize, char)> {
    let (mut in_quotes, mut escaped) = (false, false);
    text.char_indices().filter(move |&(_, mark)| {
        in_quotes ^= mark == '"' && !escaped;
        escaped = in_quotes && mark == '\\' && !escaped;
        !in_quotes && mark != '"'
    })
}

/// The parts of `text` between gaps that are not in quotes. None is empty.
pub(crate) fn split(text: &str, is_gap: impl Fn(char) -> bool) -> impl Iterator<Item = &str> {
    let gaps = unquoted(text).filter(move |&(_, mark)| is_gap(mark));
    let gaps = gaps.map(|(at, mark)| (at, at + mark.len_utf8())).chain([(text.len(), text.len())]);
    let mut start = 0;
    gaps.map(move |(end, next)| &text[std::mem::replace(&mut start, next)..end])
        .filter(|part| !part.is_empty())
}

/// The digits of a whole number, which may be written as `3.0` or `3,00`.
pub(crate) fn digits(word: &str) -> Option<&str> {
    let (whole, fraction) = word.split_once(['.', ',']).unwrap_or((word, ""));
    let is_whole = !whole.is_empty()
        && whole.bytes().all(|byte| byte.is_ascii_digit())
        // Three zeros may as well be thousands.
        && fraction.len() != 3
        && fraction.bytes().all(|byte| byte == b'0');
    is_whole.then_some(whole)
}

/// Enough of `text`, in quotes, to recognise it by in a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// `text` itself, or what it says if it is a JSON string.
pub(crate) fn unquote(text: &str) -> Result<String, String> {
    if !text.starts_with('"') {
        return Ok(text.into());
    }
    serde_json::from_str(text)
        .map_err(|_| format!("{} starts with a quote, but is not a JSON string", excerpt(text)))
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

pub(crate) fn quoted(text: &str) -> String {
    printable(&serde_json::Value::from(text).to_string()).into_owned()
}

pub(crate) fn place(cell: Cell) -> String {
    format!("{},{}", cell.x, cell.y)
}

pub(crate) fn list<T: Into<String>>(items: impl Iterator<Item = T>, gap: &str) -> Option<String> {
    let items: Vec<String> = items.map(Into::into).collect();
    (!items.is_empty()).then(|| items.join(gap))
}

/// The labels and numbers that `text` lists.
pub(crate) fn words(text: &str) -> Vec<&str> {
    let is_gap = |mark: char| mark.is_whitespace() || ",;()".contains(mark);
    split(text, is_gap).take(4096).collect()
}

/// The [`words`] of each part of `text` between semicolons. None is empty.
pub(crate) fn groups(text: &str) -> impl Iterator<Item = Vec<&str>> {
    split(text, |mark| mark == ';').map(words).filter(|words| !words.is_empty())
}

pub(crate) fn number(word: &str) -> Option<u8> {
    digits(word)?.parse().ok()
}

/// The cell that two words give.
pub(crate) fn cell(place: &[&str]) -> Option<Cell> {
    let &[x, y] = place else { return None };
    Some(Cell::new(number(x)?, number(y)?))
}

/// The cells of a list such as `1,0 2,3`.
pub(crate) fn cells(text: &str) -> Option<Vec<Cell>> {
    words(text).chunks(2).map(cell).collect()
}

/// Each cell of a list such as `word 1,0 2,3; other 0,0`, with what `read` makes of its word.
pub(crate) fn labelled_cells<T: Clone>(
    text: &str,
    read: impl Fn(&str) -> Option<T>,
) -> Option<Vec<(Cell, T)>> {
    let mut all = Vec::new();
    for group in groups(text) {
        let label = read(group[0]).filter(|_| group.len() > 1)?;
        for place in group[1..].chunks(2) {
            all.push((cell(place)?, label.clone()));
        }
    }
    Some(all)
}

/// The list that [`labelled_cells`] reads, unless there are no `cells`. It keeps their order.
pub(crate) fn labelled_list(cells: Vec<(String, Cell)>) -> Option<String> {
    let run = |run: &[(String, Cell)]| {
        Some(format!("{} {}", run[0].0, list(run.iter().map(|it| place(it.1)), " ")?))
    };
    list(cells.chunk_by(|one, next| one.0 == next.0).filter_map(run), "; ")
}

/// The index of the piece with the label `text`.
pub(crate) fn find(layout: &Layout, text: &str) -> Result<usize, String> {
    let id = unquote(text)?;
    let index = layout.pieces.iter().position(|piece| piece.id == id);
    index.ok_or_else(|| format!("the picture has no piece {}", excerpt(&id)))
}

/// A picture does not say in which order its pieces came, so they are listed by this key.
pub(crate) fn listing_key(piece: &Piece) -> (bool, usize, &str) {
    (!piece.is_ruby, piece.id.len(), &piece.id)
}

/// The pieces in the order in which lines list them.
pub(crate) fn listed(layout: &Layout) -> Vec<&Piece> {
    let ruby = layout.ruby_index().map(|index| &layout.pieces[index].id);
    let mut pieces = Vec::from_iter(&layout.pieces);
    pieces.arrange_by(|piece| (ruby != Some(&piece.id), listing_key(piece)));
    pieces
}
