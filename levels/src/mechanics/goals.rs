//! Goals: where a piece must be when the level is won.

use super::key::{Key, LEVEL, Line, Presence, Value};
use super::mechanic::{Description, Mechanic, Unmet};
use crate::Kind;
use crate::layout::{Cell, CellSet, Layout, Piece};
use crate::text::{self, find, label, list, listed, place};

pub(super) const GOALS: Mechanic = Mechanic {
    name: "goals",
    kinds: &[Kind::Blocks, Kind::Ice],
    is_used: |layout| layout.pieces.iter().any(|piece| piece.goal.is_some()),
    keys: &[Key {
        name: "goals",
        owner: LEVEL,
        about: "Where the top-left corner of a piece's bounding box must end. A piece has at most \
                one, and a ruby must.",
        presence: Presence::Optional,
        value: Value::Goals,
    }],
    lines: &[Line { key: "goals", is_list: true, read, write }],
    check,
    describe,
    turn: |layout, turn| {
        for Piece { goal, shape, .. } in &mut layout.pieces {
            *goal = goal.map(|goal| turn.corner(shape, goal));
        }
    },
    unmet: Some(|layout| {
        let is_astray = |piece: &Piece| piece.goal.is_some_and(|goal| goal != piece.corner);
        layout.pieces.iter().position(is_astray).map(Unmet::OffItsGoal)
    }),
    why_unsolvable: conflict,
    ..Mechanic::ORIGINAL
};

/// Reads `R 2,3; a 0,0`. The ruby's goal may come first without its label.
fn read(layout: &mut Layout, value: &str) -> Result<(), String> {
    let words = text::words(value);
    let (bare, labelled) = words.split_at(if words.len() % 3 == 2 { 2 } else { 0 });
    let labelled = labelled.chunks(3).map(|goal| (Some(goal[0]), &goal[1..]));
    for (label, place) in bare.chunks(2).map(|place| (None, place)).chain(labelled) {
        let goal = text::cell(place)
            .ok_or("write a goal as x,y from 0, after its piece's label, as in `R 2,3; a 0,0`")?;
        let index = match label {
            Some(label) => find(layout, label)?,
            None => (layout.pieces.iter().position(|piece| piece.is_ruby))
                .ok_or("there is no piece R, so a goal must follow its piece's label")?,
        };
        let piece = &mut layout.pieces[index];
        if let Some(other) = piece.goal.replace(goal).filter(|&other| other != goal) {
            return Err(format!("piece {:?} already has a goal, at {other}", piece.id));
        }
    }
    Ok(())
}

fn write(layout: &Layout) -> Option<String> {
    let goal = |piece: &Piece| Some(format!("{} {}", label(&piece.id), place(piece.goal?)));
    list(listed(layout).into_iter().filter_map(goal), "; ")
}

/// Each cell that a piece covers on its goal.
fn goal_cells(layout: &Layout) -> impl Iterator<Item = (&Piece, Cell)> {
    let aimed = layout.pieces.iter().filter_map(|piece| Some((piece, piece.goal?)));
    aimed.flat_map(|(piece, goal)| piece.shape.at(goal).map(move |cell| (piece, cell)))
}

fn check(layout: &Layout) -> Result<(), String> {
    let Layout { width, height, .. } = layout;
    if let Some((piece, cell)) = goal_cells(layout).find(|it| !layout.contains(it.1)) {
        return Err(cannot_hold(piece, format!("{cell}, which is off the {width}×{height} board")));
    }
    // Ice levels with such goals have been stored, so those are valid, but unsolvable.
    (layout.kind == Kind::Blocks).then(|| conflict(layout)).flatten().map_or(Ok(()), Err)
}

/// Names a goal that its piece may not cover, or not along with another's.
fn conflict(layout: &Layout) -> Option<String> {
    let mut taken = CellSet::default();
    goal_cells(layout).find_map(|(piece, cell)| {
        if layout.blockers.contains(&cell) {
            return Some(cannot_hold(piece, format!("the blocker at {cell}")));
        } else if !piece.is_ruby && layout.gates.contains(&cell) {
            return Some(cannot_hold(
                piece,
                format!("the gate at {cell}, which only the ruby may"),
            ));
        } else if taken.contains(cell) {
            let (other, _) = goal_cells(layout).find(|it| it.1 == cell)?;
            return Some(format!(
                "the goals of pieces {:?} and {:?} both cover {cell}",
                other.id, piece.id
            ));
        }
        taken.insert([cell]);
        None
    })
}

fn cannot_hold(Piece { id, goal, .. }: &Piece, covered: String) -> String {
    let goal = goal.expect("the piece has a goal");
    format!("the goal at {goal} cannot hold piece {id:?}: it would cover {covered}")
}

fn describe(layout: &Layout, id: &mut Description) {
    for ((_, after), piece) in id.pieces.iter_mut().zip(&layout.pieces) {
        after.extend(piece.goal.map(|goal| format!(" goal {}", place(goal))));
    }
}
