//! Joined pieces: those of one group move as one, but leave one at a time.
//!
//! A move names any of them. That one alone goes into a door, and the others are then in its way like
//! any piece.

use std::collections::BTreeMap;

use super::holder::{self, Form, counted};
use super::key::{Key, Line, PIECES, Presence, Value};
use super::mechanic::{Description, Mechanic, ensure};
use crate::Kind;
use crate::layout::{Axis, Layout, Name, Piece};
use crate::sorting::map_of;
use crate::text::{excerpt, find, groups, label, list, listed, number, unquote};

pub(super) const JOINED: Mechanic = Mechanic {
    name: "joined",
    kinds: &[Kind::Doors],
    is_used: |layout| layout.pieces.iter().any(|it| it.joined.is_some() || it.joined_until > 0),
    keys: KEYS,
    lines: &[
        Line { key: "joined", is_list: true, read, write },
        Line {
            key: "joined until",
            is_list: true,
            read: |layout, line| {
                let value = "after how many exits it is free, from 1";
                let form = Form { what: "the end of a link", value, example: "2" };
                let exits = |word: &str| counted(number(word)?);
                holder::read_values(layout, line, &form, exits, |it: &mut Piece| {
                    &mut it.joined_until
                })
            },
            write: |layout| holder::write(layout, |it: &Piece| counted(it.joined_until)),
        },
    ],
    check,
    doubt: |layout| {
        let Piece { id, joined, .. } = &layout.pieces[lone_pieces(layout).next()?];
        Some(format!(
            "piece {id:?} is joined to nothing: no other is in the group {:?}",
            joined.as_ref()?
        ))
    },
    describe,
    after_exit,
    // On its way out a piece takes the others of its group along, and leaves them by its door.
    can_exits_harm: true,
    // Pieces that are hooked into each other may be able to move only while they are joined.
    has_dead_ends: |layout| layout.pieces.iter().any(|piece| piece.joined_until > 0),
    why_unsolvable,
    ..Mechanic::NEW
};

const KEYS: &[Key] = &[
    Key {
        name: "joined",
        owner: PIECES,
        about: "The name of its group. Pieces of one group move as one, and leave one at a time.",
        presence: Presence::Rare,
        value: Value::Text {
            pattern: None,
            get: |layout, piece| layout.pieces[piece].joined.as_deref().map(String::from),
            set: |layout, piece, name| {
                layout.pieces[piece].joined = Some(name.into());
                Ok(())
            },
        },
    },
    Key {
        name: "joined_until",
        owner: PIECES,
        about: "It is free of its group once this many pieces have left.",
        presence: Presence::Rare,
        value: Value::Number {
            least: 1,
            most: u8::MAX,
            get: |layout, piece| layout.pieces[piece].joined_until,
            set: |layout, piece, exits| layout.pieces[piece].joined_until = exits,
        },
    },
];

impl Layout {
    /// The indices of the other pieces that move whenever the one with this `index` does.
    pub fn joined_to(&self, index: usize) -> impl Iterator<Item = usize> + Clone {
        let group = &self.pieces[index].joined;
        let others = if group.is_some() { 0..self.pieces.len() } else { 0..0 };
        others.filter(move |&other| other != index && self.pieces[other].joined == *group)
    }

    /// The indices of the pieces of each group that has two or more.
    pub fn groups(&self) -> Vec<Vec<usize>> {
        let led_by = |first: usize| {
            let others = self.joined_to(first);
            (others.clone().next()? > first).then(|| [first].into_iter().chain(others).collect())
        };
        (0..self.pieces.len()).filter_map(led_by).collect()
    }
}

/// The indices of the pieces that are alone in their group.
fn lone_pieces(layout: &Layout) -> impl Iterator<Item = usize> {
    let is_alone =
        |&it: &usize| layout.pieces[it].joined.is_some() && layout.joined_to(it).next().is_none();
    (0..layout.pieces.len()).filter(is_alone)
}

/// Reads `A a b; B c d`.
fn read(layout: &mut Layout, line: &str) -> Result<(), String> {
    for group in groups(line) {
        let name = Name::from(unquote(group[0])?);
        // In `joined: a b`, the first piece would pass for the name of a group of one.
        let is_known = layout.pieces.iter().any(|it| it.joined.as_ref() == Some(&name));
        let is_piece = !group[0].starts_with('"') && find(layout, group[0]).is_ok();
        ensure!(
            group.len() > 1 && (is_known || !is_piece || group[1..].contains(&group[0])),
            "write a group as a name that is no piece's, and then its pieces, as in `pair a b`"
        );
        for word in &group[1..] {
            let piece = find(layout, word)?;
            let before = layout.pieces[piece].joined.replace(name.clone());
            ensure!(before.is_none_or(|it| it == name), "piece {} is in two groups", excerpt(word));
        }
    }
    Ok(())
}

fn write(layout: &Layout) -> Option<String> {
    let heading = |name: &str| match find(layout, &label(name)) {
        Ok(_) => crate::text::quoted(name),
        Err(_) => label(name).into(),
    };
    let mut groups: BTreeMap<&Name, String> = BTreeMap::new();
    for piece in listed(layout) {
        if let Some(name) = &piece.joined {
            *groups.entry(name).or_insert_with(|| heading(name)) +=
                &format!(" {}", label(&piece.id));
        }
    }
    list(groups.into_values(), "; ")
}

fn check(layout: &Layout) -> Result<(), String> {
    for Piece { id, joined, joined_until, .. } in &layout.pieces {
        ensure!(joined.as_deref() != Some(""), "the group of piece {id:?} has an empty name");
        ensure!(
            joined.is_some() || *joined_until == 0,
            "piece {id:?} is joined until {joined_until} have left, but is in no group; name one \
             with `joined`"
        );
    }
    Ok(())
}

/// A number for each group, in the reading order of their pieces.
pub(crate) fn numbers(layout: &Layout) -> BTreeMap<Name, usize> {
    let members =
        layout.pieces.iter().filter_map(|it| Some((it.first_cell(), it.joined.as_ref()?)));
    let mut numbers = BTreeMap::new();
    for name in map_of(members).into_values() {
        let next = numbers.len();
        numbers.entry(name.clone()).or_insert(next);
    }
    numbers
}

fn describe(layout: &Layout, id: &mut Description) {
    let numbers = numbers(layout);
    holder::describe(layout, id, "joined", |it: &Piece| numbers.get(it.joined.as_ref()?));
    holder::describe(layout, id, "until", |it: &Piece| counted(it.joined_until));
}

/// Frees the pieces whose time is up, and then those that this exit has left alone in their group.
fn after_exit(layout: &mut Layout) {
    let free = |piece: &mut Piece| (piece.joined, piece.joined_until) = (None, 0);
    for piece in &mut layout.pieces {
        match piece.joined_until {
            0 => {}
            1 => free(piece),
            _ => piece.joined_until -= 1,
        }
    }
    Vec::from_iter(lone_pieces(layout)).into_iter().for_each(|it| free(&mut layout.pieces[it]));
}

fn why_unsolvable(layout: &Layout) -> Option<String> {
    layout.groups().into_iter().find_map(|group| {
        let lasting = group.iter().map(|&it| &layout.pieces[it]).filter(|it| it.joined_until == 0);
        let along = |axis| lasting.clone().find(|piece| piece.axis == axis);
        let (one, other) = (&along(Axis::Horizontal)?.id, &along(Axis::Vertical)?.id);
        let stuck = &lasting.clone().find(|piece| piece.colour.is_some())?.id;
        Some(format!(
            "piece {stuck:?} can never move: in its group {one:?} is horizontal, and {other:?} vertical"
        ))
    })
}
