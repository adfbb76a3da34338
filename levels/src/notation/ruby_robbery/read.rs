//! Reads the game's levels, and keeps what only the game needs under `extra`.

use serde_json::value::RawValue;

use super::{PEARLS, PUZZLE_KEYS};
use crate::Kind;
use crate::board::{Board, Cell, Layout, MAX_SIDE, Metric, Piece, Shape};
use crate::notation::json::coordinates;
use crate::notation::json::document::{self, Top};
use crate::notation::json::object::Object;
use crate::notation::json::value::{Value, compact};
use crate::notation::likeness::Likeness;
use crate::notation::tally::Tally;
use crate::notation::{ReadError, Reading};
use crate::{Level, Pack, Place};

/// The keys that mean nothing to the puzzle.
const GAME_KEYS: &[&str] = &[
    "name_key",
    "has_pearls",
    "has_opals",
    "unlocked",
    "difficulty",
    "ruby_reward",
    "ruby_repeat",
    "ruby_cost",
];

#[derive(Clone, Copy, PartialEq)]
enum Type {
    Ruby,
    Diamond,
    Opal,
    Blocker,
    Pearl,
}

crate::named!(Type, "tile type", {
    Ruby => "ruby", Diamond => "diamond", Opal => "opal", Blocker => "blocker", Pearl => "pearl",
});

pub(in crate::notation) fn likeness(text: &str) -> Likeness {
    let has = |key| document::has_key(text, key);
    let is_the_games = (has("current_positions") || has("dimension") && has("tiles"))
        && !has("kind")
        && !has("format");
    if is_the_games { document::likeness(text, true) } else { Likeness::None }
}

pub(in crate::notation) fn read(text: &str) -> Result<Reading, ReadError> {
    document::read(text, |tops| {
        let mut tally = Tally::default();
        for top in tops {
            match top {
                Top::List(list) => document::each_level(list, &mut tally, count)?,
                Top::Object(object) => match object.get("levels").map(Value::items) {
                    Some(Ok(list)) => document::each_level(list, &mut tally, count)?,
                    _ => count(object, &mut tally)?,
                },
            }
        }
        tally.finish(Pack::default())
    })
}

fn count(object: Object, tally: &mut Tally) -> Result<(), ReadError> {
    let mut warnings = Vec::new();
    match level(&object, &mut warnings) {
        Ok(level) => tally.accept(level, warnings),
        Err(cause) => {
            let title = ["name_key", "id"].into_iter().find_map(|key| object.get(key)?.text().ok());
            tally.reject(title, cause);
        }
    }
    Ok(())
}

fn level(object: &Object, warnings: &mut Vec<String>) -> Result<Level, String> {
    let foreign = object.check(&[PUZZLE_KEYS, GAME_KEYS].concat())?;
    let side = object.required("dimension")?.number(1, MAX_SIDE)?;
    let goal = position(object.required("goal")?.raw).map_err(|cause| format!("goal: {cause}"))?;
    let mut layout = Layout::new(Kind::Blocks, side, side, Metric::Step);
    let mut pearls = Vec::new();
    object.required("tiles")?.each("tile", |_, raw| {
        let (kind, mut piece) = tile(raw, warnings)?;
        match kind {
            Type::Blocker | Type::Pearl => layout.blockers.extend(piece.cells()),
            Type::Ruby => piece = piece.as_ruby(goal),
            Type::Diamond | Type::Opal => {}
        }
        match kind {
            Type::Pearl => pearls.extend(piece.cells()),
            Type::Blocker => {}
            _ => layout.pieces.push(piece),
        }
        Ok(())
    })?;
    let mut level = Level::from(Board::new(layout).map_err(|error| error.to_string())?);
    if let Some(id) = object.optional("id", Value::text)?.filter(|id| !id.is_empty()) {
        level.id = id;
    }
    level.name = object.optional("name_key", Value::text)?;

    let own = GAME_KEYS.iter().filter_map(|&key| Some((key.into(), compact(object.get(key)?.raw))));
    let others = foreign.0.into_iter().filter(|(key, _)| key != PEARLS || pearls.is_empty());
    let mut kept: Vec<String> = own
        .chain(others)
        .map(|(key, raw)| format!("{}:{raw}", serde_json::Value::String(key)))
        .collect();
    if !pearls.is_empty() {
        let cells = pearls.iter().map(|Cell { x, y }| format!(r#"{{"x":{x},"y":{y}}}"#));
        kept.push(format!("{PEARLS:?}:[{}]", cells.collect::<Vec<_>>().join(",")));
    }
    if !kept.is_empty() {
        let extra = RawValue::from_string(format!("{{{}}}", kept.join(",")));
        level.extras.push(Place::Top, "extra".into(), extra.map_err(|error| error.to_string())?);
    }
    Ok(level)
}

/// The game moves diamonds and opals alike, so the shape says which a tile is.
fn tile(raw: &RawValue, warnings: &mut Vec<String>) -> Result<(Type, Piece), String> {
    let object = Object::parse(raw)?;
    let foreign = object.check(&["id", "type", "current_positions"])?;
    warnings.extend(foreign.0.iter().map(|(key, _)| format!("the tile key {key:?} is ignored")));
    let (id, kind) = (object.required("id")?.text()?, object.required("type")?.word()?);
    let cells = object.required("current_positions")?.each("position", |_, raw| position(raw))?;
    let listed = cells.len();
    let (shape, corner) = Shape::of(cells).ok_or("\"current_positions\" is empty")?;
    if shape.cells().len() < listed {
        warnings.push(format!("tile {id:?} lists a cell twice"));
    }
    Ok((kind, Piece::new(id, shape, corner)))
}

fn position(raw: &RawValue) -> Result<Cell, String> {
    let object = Object::parse(raw)?;
    let _ = object.check(&["x", "y"])?;
    coordinates(&object)
}
