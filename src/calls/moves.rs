//! Moves of any kind in a request or an answer.

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;
use slidegen_levels::notation::json::wire;

use super::Request;
use crate::error::{Context, Result};
use crate::{Action, Error, Game, Kind, Level, sudoku};

/// The moves under `key`, as the text that [`Game::read_moves`] takes. They may be that text, a
/// list of its words, or a list as [`to_json`] writes it.
pub(super) fn text(request: &mut Request, key: &'static str, kind: Kind) -> Result<Option<String>> {
    let word = |(number, item): (usize, &Value)| {
        match item {
        Value::String(word) => Ok(word.clone()),
        Value::Number(tile) => Ok(tile.to_string()),
        _ => word_of(item).ok_or_else(|| Error::new(format!("`{key}`: move {number} needs a path, or a cell from 0 to 80 and a digit from 0 to 9"))),
    }
    };
    Ok(match request.optional::<Value>(key)? {
        None => None,
        Some(Value::String(text)) => Some(text),
        Some(Value::Array(items))
            if matches!(kind, Kind::Tiles | Kind::Sudoku)
                || !items.iter().any(Value::is_object) =>
        {
            Some((1..).zip(&items).map(word).collect::<Result<Vec<_>>>()?.join(" "))
        }
        // Ids may be any text, and so stay in JSON.
        Some(list @ Value::Array(_)) => Some(list.to_string()),
        Some(_) => return Err(Error::new(format!("`{key}` must be a list of moves"))),
    })
}

/// A tile's move or a Sudoku's entry as a word.
fn word_of(item: &Value) -> Option<String> {
    #[derive(Deserialize)]
    struct Slide {
        piece: Option<String>,
        path: String,
    }
    if let Ok(Slide { piece, path }) = Slide::deserialize(item) {
        let tile = piece.filter(|it| !it.is_empty()).map(|it| it + ":").unwrap_or_default();
        return Some(tile + &path).filter(|_| !path.is_empty());
    }
    let below = |key: &str, end: u8| (0..end).find(|&it| item[key].as_f64() == Some(it.into()));
    Some(
        Action::Enter(sudoku::Cell::new(below("cell", 81)?.into())?, below("digit", 10)?)
            .to_string(),
    )
}

/// The request's level, after any moves under `key`.
pub(super) fn game(request: &mut Request, key: &'static str) -> Result<Game> {
    let level: Level = request.level()?;
    let text = text(request, key, level.puzzle.kind())?.unwrap_or_default();
    let mut game = Game::new(level);
    let moves = game.read_moves(&text).context(format_args!("`{key}`"))?;
    game.play(&moves).context(format_args!("`{key}`"))?;
    Ok(game)
}

/// Each is `{"piece", "path"}` as in a solution, or in a Sudoku `{"cell", "digit"}`.
pub(super) fn to_json(actions: &[Action]) -> Vec<Box<RawValue>> {
    let to_json = |action: &Action| match action {
        Action::Slide(slide) => serde_json::value::to_raw_value(&wire::Move::from(slide)),
        Action::Enter(cell, digit) => {
            RawValue::from_string(format!(r#"{{"cell":{},"digit":{digit}}}"#, cell.index()))
        }
    };
    actions.iter().map(|action| to_json(action).expect("a move is plain data")).collect()
}
