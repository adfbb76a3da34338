//! Bombs: a piece must be among the first so many to leave. No exit is allowed that would set one off.

use super::holder::{self, Form, counted};
use super::key::{Key, Line, PIECES, Presence, Value};
use super::mechanic::{Mechanic, Step};
use crate::Kind;
use crate::layout::{Layout, Piece};
use crate::sorting::Arrange;
use crate::text::number;
use crate::words::count;

pub(super) const BOMBS: Mechanic = Mechanic {
    name: "bombs",
    kinds: &[Kind::Doors],
    is_used: |layout| layout.pieces.iter().any(|piece| piece.leave_by > 0),
    keys: &[Key {
        name: "leave_by",
        owner: PIECES,
        about: "It has a bomb, and must be among the first this many pieces to leave.",
        presence: Presence::Rare,
        value: Value::Number {
            least: 1,
            most: u8::MAX,
            get: |layout, piece| layout.pieces[piece].leave_by,
            set: |layout, piece, exits| layout.pieces[piece].leave_by = exits,
        },
    }],
    lines: &[Line {
        key: "bombs",
        is_list: true,
        read: |layout, line| {
            let value = "among how many first exits it must be, from 1";
            let form = Form { what: "a bomb", value, example: "3" };
            let exits = |word: &str| counted(number(word)?);
            holder::read_values(layout, line, &form, exits, |it: &mut Piece| &mut it.leave_by)
        },
        write: |layout| holder::write(layout, |it: &Piece| counted(it.leave_by)),
    }],
    describe: |layout, id| holder::describe(layout, id, "bomb", |it: &Piece| counted(it.leave_by)),
    bars: Some(bars),
    after_exit: |layout| {
        layout.pieces.iter_mut().for_each(|it| it.leave_by = it.leave_by.saturating_sub(1));
    },
    // An exit uses up a turn that a piece in the bomb's way may have needed.
    can_exits_harm: true,
    has_dead_ends: |_| true,
    why_unsolvable,
    ..Mechanic::NEW
};

fn bars(step: &Step, _door: usize) -> Option<String> {
    let mut others = step.layout.pieces.iter().enumerate().filter(|it| it.0 != step.index);
    // To lose a layer is no exit.
    let (_, due) =
        others.find(|it| it.1.leave_by == 1).filter(|_| step.piece().layers.is_empty())?;
    Some(
        step.because(format_args!(
            "the bomb of piece {:?} would go off; it must leave next",
            due.id
        )),
    )
}

fn why_unsolvable(layout: &Layout) -> Option<String> {
    let exits = layout.coloured().count();
    let mut bombs = Vec::from_iter(layout.pieces.iter().filter(|piece| piece.leave_by > 0));
    bombs.retain(|piece| usize::from(piece.leave_by) <= exits);
    bombs.arrange_by(|piece| piece.leave_by);
    (1..).zip(bombs).find_map(|(so_many, piece): (usize, &Piece)| {
        let (id, turns) = (&piece.id, usize::from(piece.leave_by));
        let wait = usize::from(piece.conditions.locked_until.max(piece.hidden_until));
        if piece.colour.is_none() {
            Some(format!("piece {id:?} has a bomb but no colour, and so can never leave"))
        } else if wait >= turns {
            let wait = count(wait, "exit");
            Some(format!("piece {id:?} waits for {wait}, but its bomb allows only {}", turns - 1))
        } else {
            let turns_left = count(turns, "exit");
            (so_many > turns)
                .then(|| format!("{so_many} pieces have bombs that go off within {turns_left}"))
        }
    })
}
