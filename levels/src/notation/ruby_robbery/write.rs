//! Writes a file that the game loads as it is.

use std::collections::{BTreeMap, HashMap};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{PEARLS, PUZZLE_KEYS};
use crate::board::{Axis, Board, Cell, Metric, Piece, PieceKind};
use crate::notation::unfit::{blocks_only, write_each};
use crate::notation::{Notation, Unfit};
use crate::{Level, Place};

/// The game has a picture for each of this many opals.
const MAX_OPALS: usize = 2;
/// The id of the level at which the game starts a new player.
const FIRST_ID: &str = "000";

/// The game's loader fails on a level without one of these keys, or with another type in it.
#[derive(Serialize)]
struct Entry<'a> {
    id: &'a str,
    name_key: String,
    dimension: u8,
    goal: Position,
    tiles: Vec<Tile>,
    has_pearls: bool,
    has_opals: bool,
    unlocked: bool,
    /// How many of three stars the level's button shows.
    difficulty: i32,
    ruby_reward: i32,
    ruby_repeat: i32,
    ruby_cost: i32,
    #[serde(flatten)]
    others: BTreeMap<String, &'a RawValue>,
}

#[derive(Serialize)]
struct Tile {
    id: String,
    #[serde(rename = "type")]
    kind: &'static str,
    current_positions: Vec<Position>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Position {
    x: u8,
    y: u8,
}

/// The keys of a level's `extra` that have not been used yet.
struct Kept<'a>(BTreeMap<String, &'a RawValue>);

/// The game's levels file, with one level a line.
pub fn write_all(levels: &[Level]) -> Result<String, Unfit> {
    let mut first_with_id = HashMap::new();
    let lines = write_each(Notation::RubyRobbery, levels, |index, level| {
        let first = *first_with_id.entry(&level.id).or_insert(index);
        if first != index && levels[first].puzzle.id() != level.puzzle.id() {
            let number = first + 1;
            return Err(format!("level {number} has the same id, and the game keys saves on it"));
        }
        let entry = serde_json::to_string(&entry(index, level)?);
        Ok(format!("\n  {}", entry.expect("an entry is plain JSON")))
    })?;
    Ok(format!("[{}\n]\n", lines.join(",")))
}

/// What would go wrong in the game if `levels` were all that it had, though its file holds them.
pub fn caveats(levels: &[Level]) -> Vec<String> {
    let has_first = levels.iter().any(|level| level.id == FIRST_ID);
    Vec::from_iter((!has_first).then(|| {
        format!(
            "no level has the id {FIRST_ID:?}, without which Ruby Robbery's Play button fails; give \
             the first level that id, or add these to the game's own levels"
        )
    }))
}

fn entry(index: usize, level: &Level) -> Result<Entry<'_>, String> {
    let board = blocks_only(level)?;
    check(board)?;
    let mut kept = Kept::of(level);
    let name_key: Option<String> = kept.take("name_key");
    let came_from_the_game = name_key.is_some();
    let name = || level.name.clone().unwrap_or_else(|| format!("Level {}", index + 1));
    let tiles = tiles(board, &kept.take::<Vec<Position>>(PEARLS).unwrap_or_default());
    let has = |kind| tiles.iter().any(|tile| tile.kind == kind);
    let difficulty = level.grade.map_or(0, |grade| grade as i32);
    kept.0.retain(|key, _| !PUZZLE_KEYS.contains(&key.as_str()));
    Ok(Entry {
        id: &level.id,
        name_key: name_key.unwrap_or_else(name),
        dimension: board.width,
        goal: board.ruby().goal.expect("the ruby has a goal").into(),
        has_pearls: kept.take("has_pearls").unwrap_or(has("pearl")),
        has_opals: kept.take("has_opals").unwrap_or(has("opal")),
        tiles,
        unlocked: kept.take("unlocked").unwrap_or(true),
        difficulty: kept.whole("difficulty").unwrap_or(difficulty),
        ruby_reward: kept.whole("ruby_reward").unwrap_or(5 * (difficulty + 1)),
        ruby_repeat: kept.whole("ruby_repeat").unwrap_or(1),
        ruby_cost: kept.whole("ruby_cost").unwrap_or(0),
        others: if came_from_the_game { kept.0 } else { BTreeMap::new() },
    })
}

fn check(board: &Board) -> Result<(), String> {
    let (width, height) = (board.width, board.height);
    let find = |test: fn(&Piece) -> bool| board.pieces.iter().find(|it| test(it)).map(|it| &it.id);
    let opals = board.pieces.iter().filter(|it| it.kind() == PieceKind::Opal).count();
    Err(if width != height {
        format!("its board is {width}×{height}, not square")
    } else if board.ruby().shape.cells().len() > 1 {
        "its ruby is more than one cell".into()
    } else if let Some(id) = find(|it| it.kind() == PieceKind::Diamond && !it.shape.is_rectangle())
    {
        format!("diamond {id:?} is not a rectangle")
    } else if opals > MAX_OPALS {
        format!("it has {opals} opals, and the game has {MAX_OPALS}")
    } else if !board.gates.is_empty() {
        "it has a gate".into()
    } else if let Some(id) = find(|it| it.axis != Axis::Both) {
        format!("piece {id:?} keeps to an axis")
    } else if let Some(id) = find(|it| !it.is_ruby && it.goal.is_some()) {
        format!("piece {id:?} has a goal, and only the ruby may")
    } else if board.metric != Metric::Step {
        format!("its metric is {}, not step", board.metric)
    } else {
        return Ok(());
    })
}

/// The game picks a tile's picture by the number in its id, and draws a diamond from its first
/// cell to its last.
fn tiles(board: &Board, pearls: &[Position]) -> Vec<Tile> {
    let mut pieces: Vec<&Piece> = board.pieces.iter().collect();
    pieces.sort_by_key(|piece| (piece.kind(), piece.first_cell()));
    let mut blockers = board.blockers.clone();
    blockers.sort_unstable();
    let moving =
        pieces.iter().map(|it| (it.kind().name(), it.cells().map(Position::from).collect()));
    let fixed = blockers.into_iter().map(Position::from);
    let fixed = fixed.map(|at| (if pearls.contains(&at) { "pearl" } else { "blocker" }, vec![at]));
    let mut counts = HashMap::<&str, usize>::new();
    let tile = |(kind, current_positions): (&'static str, Vec<Position>)| {
        let number = counts.entry(kind).and_modify(|count| *count += 1).or_insert(1);
        let id = if kind == "ruby" { "r".into() } else { format!("{}{number}", &kind[..1]) };
        Tile { id, kind, current_positions }
    };
    moving.chain(fixed).map(tile).collect()
}

impl<'a> Kept<'a> {
    fn of(level: &'a Level) -> Self {
        let extra = level.extras.at(&Place::Top).iter().find(|(key, _)| key == "extra");
        Self(extra.and_then(|(_, raw)| serde_json::from_str(raw.get()).ok()).unwrap_or_default())
    }

    /// The value of `key`, if it has the type that the game wants.
    fn take<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        serde_json::from_str(self.0.remove(key)?.get()).ok()
    }

    /// Dart takes `3.0` for no integer, so it is written as `3`.
    fn whole(&mut self, key: &str) -> Option<i32> {
        self.take::<f64>(key).filter(|&it| f64::from(it as i32) == it).map(|it| it as i32)
    }
}

impl From<Cell> for Position {
    fn from(Cell { x, y }: Cell) -> Self {
        Self { x, y }
    }
}
