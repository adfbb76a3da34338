//! The ruby: the one piece of a block level that must be brought to its goal.

use super::key::{Key, Line, PIECES, Presence, Value};
use super::mechanic::{Mechanic, ensure, set_word};
use crate::Kind;
use crate::layout::{Layout, PieceKind};
use crate::text::{find, label};

pub(super) const RUBY: Mechanic = Mechanic {
    name: "ruby",
    kinds: &[Kind::Blocks],
    is_used: |layout| layout.pieces.iter().any(|piece| piece.is_ruby),
    keys: &[Key {
        name: "type",
        owner: PIECES,
        about: "Exactly one piece is the ruby. A diamond's cells are all connected, and an opal's \
                are not.",
        presence: Presence::Required,
        value: Value::Word {
            words: |_| PieceKind::NAMES.into(),
            get: |layout, piece| Some(layout.pieces[piece].kind().name()),
            set: set_type,
        },
    }],
    lines: &[Line {
        key: "ruby",
        is_list: false,
        read: |layout, word| find(layout, word).map(|piece| layout.pieces[piece].is_ruby = true),
        write: |layout| Some(label(&layout.pieces[layout.ruby_index()?].id).into()),
    }],
    check,
    describe: |layout, id| {
        for ((before, _), piece) in id.pieces.iter_mut().zip(&layout.pieces) {
            *before = piece.kind().to_string();
        }
    },
    ..Mechanic::ORIGINAL
};

/// Whether a piece is a diamond or an opal follows from its cells, so the two must agree.
fn set_type(layout: &mut Layout, piece: usize, word: &str) -> Result<(), String> {
    let (piece, mut said) = (&mut layout.pieces[piece], PieceKind::Ruby);
    set_word(&mut said, word)?;
    piece.is_ruby = said == PieceKind::Ruby;
    let id = &piece.id;
    match (said, piece.kind()) {
        (PieceKind::Diamond, PieceKind::Opal) => Err(format!(
            "the cells of diamond {id:?} are not all connected; join them, or make it an opal"
        )),
        (PieceKind::Opal, PieceKind::Diamond) => Err(format!(
            "the cells of opal {id:?} are all connected; part them, or make it a diamond"
        )),
        _ => Ok(()),
    }
}

fn check(layout: &Layout) -> Result<(), String> {
    let mut rubies = layout.pieces.iter().filter(|piece| piece.is_ruby);
    let ruby = rubies.next().ok_or("there is no ruby; a level has exactly one")?;
    let id = &ruby.id;
    if let Some(other) = rubies.next().map(|piece| &piece.id) {
        return Err(format!(
            "pieces {id:?} and {other:?} are both rubies; a level has exactly one"
        ));
    }
    ensure!(ruby.goal.is_some(), "the ruby {id:?} has no goal");
    Ok(())
}
