//! The call `play`: the rules, for a game that does not write them again.

use std::collections::BTreeMap;

use serde_json::json;
use serde_json::value::RawValue;
use slidegen_levels::notation::json::wire;

use super::{Request, events, moves, reach};
use crate::error::{Context, Result, message};
use crate::keys::Keys;
use crate::{Action, Control, Game, IllegalMove, Level, Options, Puzzle, tiles};

pub(super) fn play<S: moves::Start>(
    mut request: Request,
    _: &Options,
    _: &Control,
) -> Result<String> {
    let (mut game, actions) = moves::game::<S>(&mut request, "moves")?;
    let unlock = request.optional::<String>("unlock")?;
    let remove = request.optional::<String>("remove")?;
    let wants_reach = request.optional("reach")? == Some(true);
    request.finish()?;

    let mut before = play_all(&mut game, &actions).context(message!("`moves`"))?;
    if unlock.is_some() || remove.is_some() {
        before = game.position().clone();
    }
    unlock.map(|it| game.unlock(&it)).transpose().context(message!("`unlock`"))?;
    remove.map(|it| game.remove(&it)).transpose().context(message!("`remove`"))?;

    let board = game.position().board();
    let events = before.board().zip(board).map(|(before, after)| events::between(before, after));
    let moves_left = game.level().limits.moves.map(|it| i64::from(it) - i64::from(game.count()));
    let keys = Keys::default().with("won", game.is_won()).with("count", game.count());
    let keys = keys
        .with("stars", game.stars())
        .with("moves_left", moves_left)
        .and(standing(game.position()))
        .with("legal", moves::to_json(&game.legal_moves()))
        .with("reach", board.filter(|_| wants_reach).map(reach::of))
        .with("events", events.unwrap_or_default())
        .with("shut", board.map(|it| events::shut(it)).unwrap_or_default());
    Ok(keys.with("state", game.state()).to_json())
}

/// Makes the moves, and gives the position before the last.
fn play_all(game: &mut Game, actions: &[Action]) -> Result<Puzzle, IllegalMove> {
    let (earlier, last) = actions.split_at(actions.len().saturating_sub(1));
    game.play(earlier)?;
    let before = game.position().clone();
    game.play(last).map_err(|fault| IllegalMove::new(actions.len(), fault.reason))?;
    Ok(before)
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
