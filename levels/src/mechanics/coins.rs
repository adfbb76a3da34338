//! Coins: a piece with a goal takes those that it comes to cover, and all must be taken.

use super::ground;
use super::key::{Key, LEVEL, Line, Presence, Value};
use super::mechanic::{Mechanic, Unmet, ensure};
use crate::layout::{Layout, MAX_COINS};
use crate::{Kind, Place, text};

pub(super) const COINS: Mechanic = Mechanic {
    name: "coins",
    kinds: &[Kind::Ice],
    is_used: |layout| !layout.coins.is_empty(),
    keys: &[Key {
        name: "coins",
        owner: LEVEL,
        about: "Up to 32 cells, each of which a piece with a goal must come to cover.",
        presence: Presence::Rare,
        value: Value::Cells {
            noun: "coin",
            place: Place::Coin,
            get: |layout, _| &layout.coins,
            set: |layout, _, cells| layout.coins = cells,
        },
    }],
    lines: &[Line {
        key: "coins",
        is_list: true,
        read: |layout, value| {
            layout
                .coins
                .extend(text::cells(value).ok_or("write each coin as x,y, as in `2,0 1,3`")?);
            Ok(())
        },
        write: |layout| ground::write_cells(&layout.coins),
    }],
    check: |layout| {
        let count = layout.coins.len();
        ensure!(
            count <= MAX_COINS,
            "there are {count} coins, but a board holds at most {MAX_COINS}"
        );
        ground::check_cells(layout, &layout.coins, "coin")
    },
    describe: |layout, id| {
        if !layout.coins.is_empty() {
            id.line("coins", layout.coins.iter().copied());
        }
    },
    turn: |layout, turn| turn.cells(&mut layout.coins),
    after_step: Some(|Layout { coins, pieces, .. }, index, from| {
        let piece = &pieces[index];
        coins.retain(|&coin| piece.goal.is_none() || !piece.has_entered(coin, from));
    }),
    unmet: Some(|layout| layout.coins.iter().copied().min().map(Unmet::CoinLeft)),
    why_unsolvable: |layout| {
        let has_no_taker = layout.pieces.iter().all(|piece| piece.goal.is_none());
        has_no_taker.then(|| "only a piece with a goal takes coins, and none has one".into())
    },
    ..Mechanic::NEW
};
