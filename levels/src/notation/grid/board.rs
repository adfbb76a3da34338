//! Reads and writes a block, door or ice level: its picture, and the lines of its mechanics.

use super::frame::Frame;
use super::{picture, scattered};
use crate::Kind;
use crate::board::{Board, Cell, Layout, Piece, Shape};
use crate::mechanics::{self, Line, Mechanic};
use crate::text::{find, listing_key};

/// The order in which the lines are written. Any other comes last.
const ORDER: &[&str] = &[
    "metric",
    "motion",
    "edge",
    "ruby",
    "goals",
    "doors",
    "walls",
    "holes",
    "rough",
    "arrows",
    "portals",
    "coins",
    "colours",
    "locks",
    "horizontal",
    "vertical",
    "covered gates",
];

/// The lines that a level of this `kind` may have.
pub(super) fn lines(kind: Kind) -> impl Iterator<Item = &'static Line> {
    mechanics::of(kind).flat_map(|mechanic| mechanic.lines)
}

/// All that the picture of `frame` shows, with its ruby marked.
fn pictured(frame: &Frame, kind: Kind) -> Result<Layout, String> {
    if let Some(mut layout) = frame.drawn.cloned() {
        if let Some(entry) = frame.get("ruby") {
            let ruby = find(&layout, entry.words())?;
            layout.pieces[ruby].is_ruby = true;
        }
        let has_ruby = kind != Kind::Blocks || layout.pieces.iter().any(|it| it.is_ruby);
        return has_ruby
            .then_some(layout)
            .ok_or_else(|| "nothing in it stands for the ruby".into());
    }
    let top = frame.rows[0];
    let (mut layout, marks) = picture::read(frame, kind)?;
    if kind != Kind::Blocks && !layout.gates.is_empty() || kind == Kind::Doors && !marks.is_empty()
    {
        let (level, marks) = (kind.a_level(), if kind == Kind::Doors { "* and -" } else { "-" });
        let lacking = if kind == Kind::Doors { "goals and no gates" } else { "gates" };
        return Err(top.fault(format_args!("{level} has no {lacking}; remove each {marks}")));
    }
    choose_ruby(frame, &mut layout, marks)?;
    Ok(layout)
}

/// Gives the board of `frame`, and adds to the `warnings`.
pub(super) fn read(frame: &Frame, kind: Kind, warnings: &mut Vec<String>) -> Result<Board, String> {
    let (top, mut layout) = (frame.rows[0], pictured(frame, kind)?);
    layout.pieces.sort_by(|one, other| listing_key(one).cmp(&listing_key(other)));

    // On a block level a decoration's key may be a person's note, and is skipped if it does not fit.
    let is_doubtful = |mechanic: &&Mechanic| mechanic.is_decoration && kind == Kind::Blocks;
    let entries = |mechanic: &'static Mechanic| {
        let lines = mechanic.lines.iter();
        lines.flat_map(|line| {
            frame.entries.iter().filter(|it| it.is(line.key)).map(move |it| (line, it))
        })
    };
    for (line, entry) in mechanics::of(kind).filter(|it| !is_doubtful(it)).flat_map(entries) {
        (line.read)(&mut layout, entry.words()).map_err(|cause| entry.line.fault(cause))?;
    }
    if kind != Kind::Blocks {
        layout.pieces.iter_mut().for_each(|piece| piece.is_ruby = false);
        scattered::split(frame, &mut layout)?;
    } else if layout.pieces[0].goal.is_none() {
        let how = match frame.drawn {
            Some(_) => r#"mark a goal or an exit, or give a key such as goal = "2,3""#,
            None => "mark it with *, or add a line such as `goal: 2,3`",
        };
        return Err(top.fault(format_args!("the ruby has no goal; {how}")));
    }
    let mut board = Board::new(layout).map_err(|error| top.fault(error))?;
    for (line, entry) in mechanics::of(kind).filter(is_doubtful).flat_map(entries) {
        let mut layout = board.clone().into_layout();
        match (line.read)(&mut layout, entry.words())
            .and_then(|()| Board::new(layout).map_err(|it| it.to_string()))
        {
            Ok(decorated) => board = decorated,
            Err(cause) => warnings.push(entry.line.skipped(cause)),
        }
    }
    if kind == Kind::Blocks && frame.drawn.is_none() {
        warnings.extend(doubts(frame, &board));
    }
    warnings.extend(board.doubts());
    Ok(board)
}

/// Marks the piece that the `*` `marks` are for as the ruby, and gives it that goal.
fn choose_ruby(frame: &Frame, layout: &mut Layout, marks: Vec<Cell>) -> Result<(), String> {
    let top = frame.rows[0];
    let ruby = match (layout.kind, frame.get("ruby")) {
        (Kind::Blocks, Some(entry)) => {
            find(layout, entry.words()).map_err(|it| entry.line.fault(it))?
        }
        (Kind::Blocks, None) => find(layout, "R").or_else(|_| find(layout, "r")).map_err(|_| {
            top.fault(
                "the picture has no ruby; draw it as R, or name it as in `ruby: A` (a title starts \
                 with //)",
            )
        })?,
        (Kind::Ice, _) if find(layout, "R").is_ok() || !marks.is_empty() => find(layout, "R")
            .map_err(|_| top.fault("* marks the goal of R, but the picture has no piece R"))?,
        _ => return Ok(()),
    };
    let ruby = &mut layout.pieces[ruby];
    (ruby.is_ruby, ruby.goal) = (true, marked_goal(ruby, marks).map_err(|cause| top.fault(cause))?);
    Ok(())
}

/// The goal that the `*` `marks` give the ruby.
fn marked_goal(ruby: &Piece, marks: Vec<Cell>) -> Result<Option<Cell>, String> {
    match Shape::of(marks) {
        Some((shape, _)) if shape != ruby.shape && shape.cells().len() > 1 => {
            Err("the * marks do not have the ruby's shape; mark all of its goal, or only the \
             top-left corner"
                .into())
        }
        marked => Ok(marked.map(|(_, corner)| corner)),
    }
}

/// Warnings about a block level that may not mean what it says.
fn doubts(frame: &Frame, board: &Board) -> impl Iterator<Item = String> {
    let ruby = board.ruby();
    let right_end = Cell::new(board.width - ruby.shape.width(), ruby.corner.y);
    let is_like_rush_hour =
        ["metric", "horizontal", "vertical"].iter().all(|it| frame.get(it).is_none())
            && board.width == board.height
            && board.pieces.len() > 2
            && board.pieces.iter().all(|piece| piece.shape.bar_axis().is_some())
            && ruby.shape.height() == 1
            && ruby.goal == Some(right_end);
    let rush_hour = is_like_rush_hour.then_some(
        "it looks like Rush Hour, but as a text grid its pieces slide any way, a step at a time; \
         --from rush reads it as Rush Hour, and `metric: step` keeps it as it is",
    );
    // What `show` prints names its ruby, and means what it says.
    let has_tilde = frame.get("ruby").is_none() && find(board, "~").is_ok();
    let tilde = has_tilde.then_some("~ is taken for a piece; `outside: ~` makes it the outside");
    rush_hour.into_iter().chain(tilde).map(String::from)
}

/// The lines that say of `board` what its picture cannot, with no value for those to leave out.
pub(super) fn write(board: &Board) -> Vec<(&'static str, Option<String>)> {
    let mut written = Vec::from_iter(lines(board.kind).map(|line| (line.key, (line.write)(board))));
    written.sort_by_key(|(key, _)| ORDER.iter().position(|it| it == key).unwrap_or(ORDER.len()));
    written.extend((board.kind != Kind::Blocks).then(|| scattered::write(board)));
    written
}
