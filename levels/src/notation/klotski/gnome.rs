//! The pictures of GNOME Klotski.
//!
//! ```text
//! ######
//! #a**b#
//! #a**b#
//! #c  d#
//! ##--##
//!     ..
//!     ..
//! ```
//!
//! A space is an empty cell, `*` the ruby and `.` its goal: the other way round from a text grid.

use std::collections::BTreeMap;

use crate::Kind;
use crate::Pack;
use crate::board::{Board, Cell, Layout, MAX_SIDE, Metric, Piece, Shape};
use crate::notation::likeness::Likeness;
use crate::notation::lines::{self, Line, TELLING_LINES};
use crate::notation::tally::Tally;
use crate::notation::{ReadError, Reading};

/// The marks of the frame, the ruby and its goal.
const FIXED: [char; 3] = ['#', '*', '.'];

pub(in crate::notation) fn likeness(text: &str) -> Likeness {
    let likeness = |rows: Vec<Line>| {
        let has = |marks: &[char]| rows.iter().any(|row| row.text.contains(marks));
        let has_wall =
            rows.iter().any(|row| row.text.contains("###") && !row.text.trim().contains(' '));
        // A text grid has either no spaces or spaces in every row, but may be indented.
        let has_gap = rows.iter().any(|row| row.text.trim().contains([' ', '&']));
        let is_text_grid =
            has(&['R', 'r']) && !rows.iter().any(|row| row.text.trim().contains(' '));
        let is_sokoban =
            has(&['$']) && !rows.iter().any(|it| it.text.contains(char::is_alphanumeric));
        if !has_wall || !has(&['*']) || !has(&['.']) || is_text_grid || is_sokoban {
            Likeness::None
        } else if board(&rows, &mut Vec::new()).is_ok() {
            Likeness::Strong
        } else if has_gap {
            Likeness::Faint
        } else {
            Likeness::None
        }
    };
    paragraphs(text, TELLING_LINES)
        .map(|it| likeness(picture(&it).into()))
        .max()
        .unwrap_or(Likeness::None)
}

pub(in crate::notation) fn read(text: &str) -> Result<Reading, ReadError> {
    let mut tally = Tally::default();
    for paragraph in paragraphs(text, usize::MAX) {
        let rows = picture(&paragraph);
        let Some(first) = rows.first() else { continue };
        let is_skipped = |line: &&Line| line.number > rows[rows.len() - 1].number;
        for line in paragraph.iter().filter(is_skipped) {
            tally.warn(format!("line {} is skipped as a title", line.number), None);
        }
        let mut warnings = Vec::new();
        tally.make_room(1)?;
        match board(rows, &mut warnings) {
            Ok(board) => tally.accept(board.into(), warnings),
            Err(cause) => tally.reject(None, first.fault(cause)),
        }
    }
    tally.finish(Pack::default())
}

/// The groups of lines between blank ones, with their leading spaces and without any quotes.
fn paragraphs(text: &str, most: usize) -> impl Iterator<Item = Vec<Line<'_>>> {
    let lines = (1..).zip(text.lines().take(most)).filter(|(_, text)| {
        !text.trim_start().starts_with("//") && !text.trim_start().starts_with(lines::FENCE)
    });
    let mut lines =
        lines.map(|(number, text)| Line { number, text: unquoted(text).trim_end() }).peekable();
    std::iter::from_fn(move || {
        while lines.next_if(|line| line.text.is_empty()).is_some() {}
        lines.peek()?;
        Some(lines.by_ref().take_while(|line| !line.text.is_empty()).collect())
    })
}

/// A row as it stands in a program's source, as in `"#a**b#" +`, or as it is.
fn unquoted(text: &str) -> &str {
    let within = text.trim_start().strip_prefix('"').and_then(|rest| rest.split_once('"'));
    within.map_or(lines::before_comment(text, "//"), |(row, _)| row)
}

/// The rows of `paragraph`, without the name and size above them or the remarks below.
fn picture<'a, 'b>(paragraph: &'a [Line<'b>]) -> &'a [Line<'b>] {
    let is_row = |line: &Line| {
        let text = line.text.trim_start();
        let has_word = lines::has_word(text);
        let is_comment = has_word
            && text.trim_start_matches('#').starts_with(' ')
            && !text.ends_with(['#', '-', '.']);
        let is_sentence =
            has_word && text.contains(' ') && !text.contains(['#', '*']) && !text.contains("..");
        (text.contains(FIXED) || text.starts_with('&')) && !is_comment && !is_sentence
    };
    let Some(first) = paragraph.iter().position(is_row) else { return &[] };
    let last = paragraph.iter().rposition(is_row).unwrap_or(first);
    // Pieces may lie below the frame, in rows that are as wide as it.
    let width = paragraph[first..=last].iter().map(|row| row.text.len()).max();
    let below =
        paragraph[last + 1..].iter().take_while(|row| Some(row.text.len()) == width).count();
    let rows = &paragraph[first..=last + below];
    if rows.len() > 1 { rows } else { &[] }
}

fn board(rows: &[Line], warnings: &mut Vec<String>) -> Result<Board, String> {
    let indent = rows
        .iter()
        .map(|row| row.text.bytes().take_while(|&it| it == b' ').count())
        .min()
        .unwrap_or(0);
    let rows = || rows.iter().map(|row| &row.text[indent..]);
    let (width, height) =
        (rows().map(|row| row.chars().count()).max().unwrap_or(0), rows().count());
    if width.max(height) > MAX_SIDE.into() {
        return Err(format!(
            "the picture is {width}×{height}, but its sides must be at most {MAX_SIDE}"
        ));
    }
    let mut marks = BTreeMap::<char, Vec<Cell>>::new();
    for (y, row) in (0..).zip(rows()) {
        (0..)
            .zip(row.chars())
            .for_each(|(x, mark)| marks.entry(mark).or_default().push(Cell::new(x, y)));
    }
    // Some copies write & for every space.
    if marks.remove(&' ').or_else(|| marks.remove(&'&')).is_none() {
        // Without a space, it could be a text grid that lacks its R.
        warnings
            .push("as in GNOME Klotski, * is taken for the ruby and the dots for its goal".into());
    }
    if marks.contains_key(&'\t') {
        return Err("the picture has a tab; write a space for each empty cell".into());
    }
    let mut take = |mark| marks.remove(&mark).unwrap_or_default();
    let mut layout = Layout::new(Kind::Blocks, width as u8, height as u8, Metric::Drag);
    (layout.blockers, layout.gates) = (take('#'), take('-'));
    layout.outside = frame(&layout);
    let (shape, corner) = Shape::of(take('*')).ok_or("the picture has no ruby; draw it as *")?;
    let goal = Shape::of(take('.')).filter(|(dots, _)| *dots == shape);
    let (_, goal) =
        goal.ok_or("the dots, which mark the goal, do not have the shape of the * piece")?;
    let id = if marks.contains_key(&'R') { '*' } else { 'R' };
    layout.pieces.push(Piece::new(id, shape, corner).as_ruby(goal));
    for (mark, cells) in marks {
        let (shape, corner) = Shape::of(cells).expect("a mark is on some cell");
        if !shape.is_connected() {
            warnings.push(format!(
                "the cells of {mark:?} do not all touch, and are taken for one piece"
            ));
        }
        layout.pieces.push(Piece::new(mark, shape, corner));
    }
    Board::new(layout).map_err(|error| error.to_string())
}

/// The walls that are joined to the picture's edge. They are the frame, and others stand within it.
fn frame(layout: &Layout) -> Vec<Cell> {
    let is_at_edge = |cell: &Cell| {
        [0, layout.width - 1].contains(&cell.x) || [0, layout.height - 1].contains(&cell.y)
    };
    let (mut frame, mut others): (Vec<Cell>, Vec<Cell>) =
        layout.blockers.iter().copied().partition(is_at_edge);
    let mut done = 0;
    while let Some(&cell) = frame.get(done) {
        frame.extend(others.extract_if(.., |other| other.distance(cell) == 1));
        done += 1;
    }
    frame.sort_unstable();
    frame
}
