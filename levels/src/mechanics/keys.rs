//! Keys: a piece, a door or a crate is shut until the pieces that have its keys have left.

use std::collections::{BTreeMap, BTreeSet};

use super::holder::{self, Form, Holder, MAX_NAMES};
use super::key::{Key, Line, PIECES, Presence, Value};
use super::mechanic::{Description, Mechanic, ensure};
use crate::Kind;
use crate::layout::{Conditions, Crate, Door, Layout, Name, Piece};
use crate::sorting::{Arrange, map_of, set_of};
use crate::text::{label, list, unquote};

pub(super) const KEYS: Mechanic = Mechanic {
    name: "keys",
    kinds: &[Kind::Doors],
    is_used: |layout| {
        layout.pieces.iter().any(|piece| piece.key.is_some())
            || layout.conditions().any(|it| !it.needs.is_empty())
    },
    keys: &[
        Key {
            name: "key",
            owner: PIECES,
            about: "While it is on the board, whatever needs this key is shut.",
            presence: Presence::Rare,
            value: Value::Text {
                pattern: None,
                get: |layout, piece| layout.pieces[piece].key.as_deref().map(String::from),
                set: |layout, piece, name| {
                    layout.pieces[piece].key = Some(name.into());
                    Ok(())
                },
            },
        },
        needs::<Piece>("It cannot move while a piece with any of these keys is on the board."),
        needs::<Door>("It takes nothing while a piece with any of these keys is on the board."),
        needs::<Crate>("It is shut while a piece with any of these keys is on the board."),
    ],
    lines: &[
        Line {
            key: "keys",
            is_list: true,
            read: |layout, line| {
                let form = Form { what: "a key", value: "a name", example: "gold" };
                let name = |word: &str| unquote(word).ok().map(|it| Some(Name::from(it)));
                holder::read_values(layout, line, &form, name, |it: &mut Piece| &mut it.key)
            },
            write: |layout| {
                holder::write(layout, |it: &Piece| Some(label(it.key.as_ref()?).into_owned()))
            },
        },
        needs_line::<Piece>("needs"),
        needs_line::<Door>("door needs"),
    ],
    check: |layout| {
        for piece in layout.pieces.iter().filter(|piece| piece.key.is_some()) {
            let id = &piece.id;
            ensure!(piece.key.as_deref() != Some(""), "the key of piece {id:?} has an empty name");
        }
        check::<Piece>(layout).and(check::<Door>(layout)).and(check::<Crate>(layout))
    },
    doubt: |layout| {
        doubt::<Piece>(layout).or_else(|| doubt::<Door>(layout)).or_else(|| doubt::<Crate>(layout))
    },
    describe,
    after_exit: forget_used_keys,
    // An exit only takes a key off the board, which shuts nothing.
    can_exits_harm: false,
    why_unsolvable,
    ..Mechanic::NEW
};

const fn needs<H: Holder>(about: &'static str) -> Key {
    Key {
        name: "needs",
        owner: H::LIST,
        about,
        presence: Presence::Rare,
        value: Value::Names {
            most: MAX_NAMES,
            get: |layout, index| {
                H::all(layout)[index].conditions().needs.iter().map(|it| &**it).collect()
            },
            add: |layout, index, name| {
                H::all_mut(layout)[index].conditions_mut().needs.push(name.into())
            },
        },
    }
}

/// The line of the keys that pieces, doors or crates need.
pub(super) const fn needs_line<H: Holder>(key: &'static str) -> Line {
    const FORM: Form = Form { what: "a need", value: "the keys' names", example: "gold silver" };
    Line {
        key,
        is_list: true,
        read: |layout, line| {
            holder::read_lists(
                layout,
                line,
                &FORM,
                |it| it.into(),
                |it: &mut H| &mut it.conditions_mut().needs,
            )
        },
        write: |layout| {
            holder::write(layout, |it: &H| {
                list(it.conditions().needs.iter().map(|it| label(it)), " ")
            })
        },
    }
}

fn check<H: Holder>(layout: &Layout) -> Result<(), String> {
    for (index, it) in H::all(layout).iter().enumerate() {
        let (needs, title) = (&it.conditions().needs, || H::title(layout, index));
        ensure!(needs.len() <= MAX_NAMES, "{} needs more than {MAX_NAMES} keys", title());
        for (at, name) in needs.iter().enumerate() {
            ensure!(!name.is_empty(), "{} needs a key with an empty name", title());
            ensure!(!needs[..at].contains(name), "{} needs the key {name:?} twice", title());
        }
    }
    Ok(())
}

/// A key that no piece has shuts nothing, and is most likely misspelt.
fn doubt<H: Holder>(layout: &Layout) -> Option<String> {
    let held = held(&layout.pieces);
    H::all(layout).iter().enumerate().find_map(|(index, it)| {
        let name = it.conditions().needs.iter().find(|&name| !held.contains(name))?;
        let title = H::title(layout, index);
        Some(format!("{title} needs the key {name:?}, but no piece has it, so it shuts nothing"))
    })
}

fn held<'a>(pieces: impl IntoIterator<Item = &'a Piece>) -> BTreeSet<Name> {
    set_of(pieces.into_iter().filter_map(|piece| piece.key.clone()))
}

fn forget_used_keys(layout: &mut Layout) {
    let held = held(&layout.pieces);
    layout.conditions_mut().for_each(|it| it.needs.retain(|name| held.contains(name)));
}

/// A number for each key that a piece has, whatever its name and the order of the layout's lists.
///
/// They go by the doors and crates that need them before they go by their pieces, so that what is
/// said of the floor stays the same while the pieces move.
pub(crate) fn numbers(layout: &Layout) -> BTreeMap<Name, usize> {
    let rank = |name: &Name| {
        let doors = layout.doors.iter().filter(|it| it.conditions.needs.contains(name));
        let crates = layout.crates.iter().filter(|it| it.conditions.needs.contains(name));
        let pieces = layout.pieces.iter().filter(|it| it.key.as_ref() == Some(name));
        let doors = set_of(doors.map(|it| (it.start, it.side.name())));
        let crates = set_of(crates.map(|it| it.cells.iter().min()));
        (doors.is_empty(), doors, crates.is_empty(), crates, pieces.map(Piece::first_cell).min())
    };
    let mut ranked = Vec::from_iter(held(&layout.pieces).into_iter().map(|it| (rank(&it), it)));
    ranked.arrange();
    map_of(ranked.into_iter().map(|it| it.1).zip(0..))
}

fn describe(layout: &Layout, id: &mut Description) {
    let numbers = numbers(layout);
    let needed = |conditions: &Conditions| {
        let needed = set_of(conditions.needs.iter().filter_map(|it| numbers.get(it)));
        list(needed.into_iter().map(usize::to_string), ",")
    };
    holder::describe(layout, id, "key", |it: &Piece| numbers.get(it.key.as_ref()?));
    holder::describe(layout, id, "needs", |it: &Piece| needed(&it.conditions));
    holder::describe(layout, id, "needs", |it: &Door| needed(&it.conditions));
    holder::describe(layout, id, "needs", |it: &Crate| needed(&it.conditions));
}

/// Lets out every piece that no key keeps in, for as long as there is one, and names one that is left.
fn why_unsolvable(layout: &Layout) -> Option<String> {
    let mut left = Vec::from_iter(&layout.pieces);
    loop {
        let (held, before) = (held(left.iter().copied()), left.len());
        let lacks = |it: &Conditions| it.needs.iter().find(|&name| held.contains(name)).cloned();
        let doors =
            Vec::from_iter(layout.doors.iter().map(|it| (&it.colour, lacks(&it.conditions))));
        let awaited = |piece: &Piece| {
            let mut own = doors.iter().filter(|it| Some(it.0) == piece.colour.as_ref());
            let is_shut_in = own.clone().all(|it| it.1.is_some());
            lacks(&piece.conditions).or_else(|| own.next().filter(|_| is_shut_in)?.1.clone())
        };
        left.retain(|piece| piece.colour.is_none() || awaited(piece).is_some());
        if left.len() == before {
            let piece = left.iter().find(|piece| piece.colour.is_some())?;
            let key = awaited(piece)?;
            let other = left.iter().find(|it| it.key.as_ref() == Some(&key))?;
            let who = match other.id == piece.id {
                true => "it has itself".into(),
                false => format!("piece {:?} has, and that can never leave before it", other.id),
            };
            return Some(format!("piece {:?} waits for the key {key:?}, which {who}", piece.id));
        }
    }
}
