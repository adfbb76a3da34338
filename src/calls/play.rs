//! The call `play`: the rules, for a game that does not write them again.

use std::collections::BTreeMap;

use serde_json::json;
use serde_json::value::RawValue;
use slidegen_levels::notation::json::wire;

use super::{Request, moves};
use crate::error::Result;
use crate::keys::Keys;
use crate::{Control, Level, Options, Puzzle, tiles};

pub(super) fn play(mut request: Request, _: &Options, _: &Control) -> Result<String> {
    let game = moves::game(&mut request, "moves")?;
    request.finish()?;
    let keys = Keys::default().with("won", game.is_won()).with("count", game.count());
    let keys = keys.and(standing(game.position()));
    Ok(keys.with("legal", moves::to_json(&game.legal_moves())).to_json())
}

/// The `pieces` of a position, and the `doors`, `crates`, `coins`, `tiles` or `grid` of one that has those.
fn standing(position: &Puzzle) -> Keys {
    if let Some(board) = position.tiles() {
        return Keys::default().with("pieces", pieces_of(board)).with("tiles", board.tiles());
    }
    let level = serde_json::to_string(&wire::Level::from(&Level::new(position.clone())));
    let level = level.expect("a level is plain data");
    let keys: BTreeMap<String, &RawValue> = serde_json::from_str(&level).expect("it is an object");
    match keys.get("pieces") {
        Some(pieces) => Keys::default()
            .with("pieces", pieces)
            .with("doors", keys.get("doors"))
            .with("crates", keys.get("crates"))
            .with("coins", keys.get("coins")),
        None => Keys::default().with("pieces", [(); 0]).with("grid", keys.get("givens")),
    }
}

/// Each tile as a piece whose id is its number.
fn pieces_of(board: &tiles::Board) -> Vec<Keys> {
    let width = usize::from(board.width());
    let piece = |(cell, tile): (usize, &u16)| {
        let cells = [json!({"x": cell % width, "y": cell / width})];
        Keys::default().with("id", tile.to_string()).with("cells", cells)
    };
    board.tiles().iter().enumerate().filter(|it| *it.1 != 0).map(piece).collect()
}
