//! Axes: a piece may slide only left and right, or only up and down.

use super::key::{Key, Line, PIECES, Presence, Value};
use super::mechanic::{Mechanic, ensure, set_word};
use crate::layout::{Axis, Layout};
use crate::text::{self, excerpt, find, label, list, listed};

pub(super) const AXES: Mechanic = Mechanic {
    name: "axes",
    is_used: |layout| layout.pieces.iter().any(|piece| piece.axis != Axis::Both),
    keys: &[Key {
        name: "axis",
        owner: PIECES,
        about: "The ways that it may slide.",
        presence: Presence::Optional,
        value: Value::Word {
            words: |_| Axis::NAMES.into(),
            get: |layout, piece| Some(layout.pieces[piece].axis.name()),
            set: |layout, piece, word| set_word(&mut layout.pieces[piece].axis, word),
        },
    }],
    lines: &[
        Line {
            key: "horizontal",
            is_list: true,
            read: |layout, value| read(layout, value, Axis::Horizontal),
            write: |layout| write(layout, Axis::Horizontal),
        },
        Line {
            key: "vertical",
            is_list: true,
            read: |layout, value| read(layout, value, Axis::Vertical),
            write: |layout| write(layout, Axis::Vertical),
        },
    ],
    describe: |layout, id| id.each_piece(layout, |piece| piece.axis),
    turn: |layout, turn| {
        layout.pieces.iter_mut().for_each(|it| it.axis = turn.symmetry.axis(it.axis))
    },
    holds: Some(|step| {
        let axis = step.piece().axis;
        (!axis.allows(step.way)).then(|| step.because(format_args!("its axis is {axis}")))
    }),
    ..Mechanic::ORIGINAL
};

fn read(layout: &mut Layout, value: &str, axis: Axis) -> Result<(), String> {
    for word in text::words(value) {
        let piece = find(layout, word)?;
        let before = std::mem::replace(&mut layout.pieces[piece].axis, axis);
        let is_new = [Axis::Both, axis].contains(&before);
        ensure!(is_new, "piece {} is both horizontal and vertical", excerpt(word));
    }
    Ok(())
}

fn write(layout: &Layout, axis: Axis) -> Option<String> {
    list(listed(layout).into_iter().filter(|it| it.axis == axis).map(|it| label(&it.id)), " ")
}
