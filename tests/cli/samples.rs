//! Levels to test with, as JSON that a test can then change.

use serde_json::{Value, json};
use slidegen::Pack;
use slidegen_levels::board::{Metric, sketch};

/// The hardest Rush Hour board, which takes 60 moves.
pub const RUSH: &str = "IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM";

/// Flags for a pack that takes a moment to generate.
pub const SMALL: &str = "--size 4x4 --count 6 --par 6..14";

pub fn level(rows: &str, goal: (u8, u8), metric: Metric) -> Value {
    let pack = Pack::new(vec![sketch(rows, goal, metric).into()]);
    serde_json::from_str::<Value>(&pack.to_json()).unwrap()["levels"][0].take()
}

/// Its one shortest solution is right, then down.
pub fn corner() -> Value {
    level("R./#.", (1, 1), Metric::Step)
}

pub fn unsolvable() -> Value {
    level("Ra.", (2, 0), Metric::Step)
}

pub fn huarong_dao() -> Value {
    let level = level("aRRb/aRRb/cdde/cfge/h..i", (1, 3), Metric::Drag);
    with(level, json!({"name": "Huarong Dao"}))
}

/// A level that no breadth-first search finishes.
pub fn vast() -> Value {
    let rows = "RRa.b.cc/RRa...c./..dd.e../f..d.ee./f.g...../f.gg.hhh/......../i.jj.k.l";
    with(level(rows, (6, 6), Metric::Step), json!({"name": "Vast"}))
}

/// `level` with these `keys` added or replaced.
pub fn with(mut level: Value, keys: Value) -> Value {
    level.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    level
}

pub fn pack(levels: impl IntoIterator<Item = Value>) -> Value {
    json!({"format": 1, "levels": Vec::from_iter(levels)})
}
