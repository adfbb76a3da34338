//! Writes a board, by the keys that its mechanics declare.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::{Kept, Keys, Lazy};
use crate::layout::{Cell, Layout};
use crate::mechanics::{self, Key, LEVEL, Presence, Value};
use crate::sorting::Arrange;
use crate::{Extras, Place};

/// Adds the keys of `layout` to those of its level, whose game's own keys are `extras`.
pub(super) fn write<M: SerializeMap>(
    layout: &Layout,
    extras: &Extras,
    to: &mut M,
) -> Result<(), M::Error> {
    let level = Item { layout, extras, index: 0 };
    // A key may occur only once, and a game may have stored one of a decoration's name.
    keys(layout, LEVEL)
        .iter()
        .filter(|key| extras.lacks(key.name))
        .try_for_each(|key| level.write(key, to))
}

/// What is written for one `key` of the level itself, or null if nothing is.
pub(in crate::notation::json) fn value_of(layout: &Layout, key: &Key) -> serde_json::Value {
    let level = Item { layout, extras: &Extras::default(), index: 0 };
    let object = serde_json::to_value(Object(level, &[key], &[])).expect("it is plain data");
    object[key.name].clone()
}

fn keys(layout: &Layout, owner: &str) -> Vec<&'static Key> {
    let all = mechanics::of(layout.kind).flat_map(|mechanic| mechanic.keys);
    let mut keys = Vec::from_iter(all.filter(|key| key.owner == owner));
    // A piece's cells are its longest value, and read best at its end.
    keys.arrange_by(|key| matches!(key.value, Value::Shape));
    keys
}

/// The level, or an item of one of its lists.
#[derive(Clone, Copy)]
struct Item<'a> {
    layout: &'a Layout,
    extras: &'a Extras,
    index: usize,
}

impl<'a> Item<'a> {
    fn write<M: SerializeMap>(self, key: &Key, to: &mut M) -> Result<(), M::Error> {
        let (Self { layout, extras, index }, name) = (self, key.name);
        let is_due = |says_something: bool| says_something || key.presence != Presence::Rare;
        match key.value {
            Value::Number { get, .. } => {
                to.optional(name, Some(get(layout, index)).filter(|&it| is_due(it > 0)))
            }
            Value::Word { get, .. } => to.optional(name, get(layout, index)),
            Value::Flag { get, .. } => to.optional(name, get(layout, index).then_some(true)),
            Value::Text { get, .. } => to.optional(name, get(layout, index)),
            Value::Names { get, .. } => {
                to.optional(name, Some(get(layout, index)).filter(|it| is_due(!it.is_empty())))
            }
            Value::Colour { get, .. } => to.optional(name, get(layout, index).map(|it| it.name())),
            Value::Cell { get, .. } => write_cell(get(layout, index), to),
            Value::Cells { place, get, .. } => {
                let cells = Lazy(|| get(layout, index).iter().map(|&cell| self.spot(cell, place)));
                to.optional(name, is_due(!get(layout, index).is_empty()).then_some(cells))
            }
            Value::List { len, place, .. } => {
                let keys = keys(layout, name);
                let item = |index| {
                    let kept =
                        if extras.is_empty() { &[] } else { extras.at(&place(layout, index)) };
                    Object(Self { index, ..self }, &keys, kept)
                };
                to.optional(
                    name,
                    is_due(len(layout) > 0).then_some(Lazy(|| (0..len(layout)).map(item))),
                )
            }
            Value::Id => to.serialize_entry(name, &layout.pieces[index].id),
            Value::Shape => {
                let cells =
                    || layout.pieces[index].cells().map(|cell| self.spot(cell, Place::Cell));
                to.serialize_entry(name, &Lazy(cells))
            }
            Value::Goals => {
                let goals = || {
                    layout.pieces.iter().filter_map(|piece| {
                        let (cell, kept) = (piece.goal?, extras.at(&Place::Goal(piece.id.clone())));
                        Some(Spot { piece: Some(&piece.id), cell, kept })
                    })
                };
                to.serialize_entry(name, &Lazy(goals))
            }
        }
    }

    fn spot(self, cell: Cell, place: fn(Cell) -> Place) -> Spot<'a> {
        Spot { piece: None, cell, kept: self.extras.at(&place(cell)) }
    }
}

/// An item with these keys of ours and of the game's.
struct Object<'a>(Item<'a>, &'a [&'a Key], Kept<'a>);

impl Serialize for Object<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut keys = to.serialize_map(None)?;
        self.1.iter().try_for_each(|key| self.0.write(key, &mut keys))?;
        keys.end_with(self.2)
    }
}

/// A cell as an object, or the goal of a `piece`.
struct Spot<'a> {
    piece: Option<&'a str>,
    cell: Cell,
    kept: Kept<'a>,
}

impl Serialize for Spot<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut keys = to.serialize_map(None)?;
        keys.optional("piece", self.piece)?;
        write_cell(self.cell, &mut keys)?;
        keys.end_with(self.kept)
    }
}

fn write_cell<M: SerializeMap>(cell: Cell, to: &mut M) -> Result<(), M::Error> {
    to.serialize_entry("x", &cell.x)?;
    to.serialize_entry("y", &cell.y)
}
