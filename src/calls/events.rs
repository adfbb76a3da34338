//! What a move has caused and what is still shut, so that a game can show both without the rules.

use crate::board::{Conditions, Layout, Piece};
use crate::keys::Keys;

/// A piece by its id, or a door or a crate by its index.
#[derive(PartialEq)]
enum Holder<'a> {
    Piece(&'a str),
    Door(usize),
    Crate(usize),
}

impl Holder<'_> {
    fn keys(&self) -> Keys {
        match self {
            Self::Piece(id) => Keys::default().with("piece", id),
            Self::Door(index) => Keys::default().with("door", index),
            Self::Crate(index) => Keys::default().with("crate", index),
        }
    }
}

fn holders(board: &Layout) -> impl Iterator<Item = (Holder<'_>, &Conditions)> {
    let pieces = board.pieces.iter().map(|it| (Holder::Piece(&it.id), &it.conditions));
    let doors = (0..).zip(&board.doors).map(|(index, it)| (Holder::Door(index), &it.conditions));
    let crates = (0..).zip(&board.crates).map(|(index, it)| (Holder::Crate(index), &it.conditions));
    pieces.chain(doors).chain(crates)
}

/// Each thing that is not open, with the `exits` that must come first and the keys that it `needs`.
pub(super) fn shut(board: &Layout) -> Vec<Keys> {
    let each = |(holder, conditions): (Holder, &Conditions)| {
        let lock = usize::from(conditions.locked_until);
        let exits = conditions.cycle.map_or(Some(lock), |cycle| {
            (lock..lock + cycle.length()).find(|&exits| cycle.is_open_after(exits))
        });
        let needs = Vec::from_iter(conditions.missing_keys(&board.pieces).map(ToString::to_string));
        holder.keys().with("exits", exits).with("needs", needs)
    };
    holders(board).filter(|it| !it.1.hold(&board.pieces)).map(each).collect()
}

/// All that differs between the board `before` a move and `after` it, but for where pieces stand.
pub(super) fn between(before: &Layout, after: &Layout) -> Vec<Keys> {
    let event = |name: &str, of: Keys| Keys::default().with("event", name).and(of);
    let mut events = Vec::new();
    for old in &before.pieces {
        let new = after.pieces.iter().find(|it| it.id == old.id);
        let has = |change: fn(&Piece, &Piece) -> bool| new.is_some_and(|new| change(old, new));
        let changes = [
            ("left", new.is_none()),
            ("layer", has(|old, new| new.layers.len() < old.layers.len())),
            ("shown", has(|old, new| old.hidden_until > 0 && new.hidden_until == 0)),
            ("parted", has(|old, new| old.joined.is_some() && new.joined.is_none())),
        ];
        let happened = changes.into_iter().filter(|it| it.1);
        events.extend(happened.map(|it| event(it.0, Holder::Piece(&old.id).keys())));
    }
    for (holder, conditions) in holders(after) {
        let is_open = conditions.hold(&after.pieces);
        if holders(before).any(|it| it.0 == holder && it.1.hold(&before.pieces) != is_open) {
            events.push(event(if is_open { "opened" } else { "shut" }, holder.keys()));
        }
    }
    let taken = before.coins.iter().filter(|it| !after.coins.contains(it));
    events.extend(taken.map(|it| event("coin", Keys::default().with("x", it.x).with("y", it.y))));
    events
}
