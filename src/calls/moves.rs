//! Moves of any kind in a request or an answer.

use serde::Serialize;
use serde_json::Value;
use slidegen_levels::notation::json::wire;

use super::Request;
use crate::error::{Context, Result, bail, ensure, message};
use crate::{Action, Error, Game, Kind, Level, kinds, sudoku};

/// The moves under `key`, as the text that [`Game::read_moves`] takes. They may be that text, a
/// list of its words, or a list as [`to_json`] writes it.
pub(super) fn text(request: &mut Request, key: &'static str, kind: Kind) -> Result<Option<String>> {
    let word = |(number, item): (usize, &Value)| {
        let needs = "a path, or a cell from 0 to 80 and a digit from 0 to 9";
        word_of(item).ok_or_else(|| Error::new(message!("`{key}`: move {number} needs {needs}")))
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
        Some(_) => bail!("`{key}` must be a list of moves"),
    })
}

/// An item of a list of moves as a word.
fn word_of(item: &Value) -> Option<String> {
    let below = |key: &str, end: u8| (0..end).find(|&it| item[key].as_f64() == Some(it.into()));
    match (item, item["path"].as_str(), &item["piece"]) {
        (Value::String(word), ..) => Some(word.clone()),
        (Value::Number(tile), ..) => Some(tile.to_string()),
        (_, Some(""), _) => None,
        (_, Some(path), Value::String(tile)) if !tile.is_empty() => Some(format!("{tile}:{path}")),
        (_, Some(path), Value::String(_) | Value::Null) => Some(path.into()),
        _ => {
            let cell = sudoku::Cell::new(below("cell", 81)?.into())?;
            Some(Action::Enter(cell, below("digit", 10)?).to_string())
        }
    }
}

/// The kinds of level that a call plays.
pub(crate) trait Start {
    fn game(level: Level) -> Result<Game>;
}

pub(crate) struct AnyKind;

impl Start for AnyKind {
    fn game(level: Level) -> Result<Game> {
        Ok(Game::new(level))
    }
}

pub(super) struct OnlyBoards;

impl Start for OnlyBoards {
    fn game(level: Level) -> Result<Game> {
        ensure!(
            level.puzzle.board().is_some(),
            "the light module has only blocks, doors and ice; for {}, use slidegen.wasm",
            level.puzzle.kind()
        );
        Ok(Game::by(kinds::of_board, level))
    }
}

/// The request's level in any `state`, and the moves under `key` that are to be made from there.
pub(super) fn game<S: Start>(
    request: &mut Request,
    key: &'static str,
) -> Result<(Game, Vec<Action>)> {
    let mut game = S::game(request.level()?)?;
    let text = text(request, key, game.position().kind())?.unwrap_or_default();
    if let Some(state) = request.optional::<String>("state")?.filter(|it| !it.is_empty()) {
        game = game.in_state(&state).context(message!("`state`"))?;
    }
    if request.optional("gestures")? == Some(true) {
        game = game.counting_gestures();
    }
    let actions = game.read_moves(&text).context(message!("`{key}`"))?;
    Ok((game, actions))
}

/// A move as an answer has it: as in a solution, or in a Sudoku as a cell and a digit.
#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Written<'a> {
    Slide(wire::Move<'a>),
    Enter { cell: usize, digit: u8 },
}

pub(super) fn to_json<'a>(actions: &'a [Action]) -> Vec<Written<'a>> {
    let written = |action: &'a Action| match action {
        Action::Slide(slide) => Written::Slide(slide.into()),
        &Action::Enter(cell, digit) => Written::Enter { cell: cell.index(), digit },
    };
    actions.iter().map(written).collect()
}
