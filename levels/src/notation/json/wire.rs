//! Pack format 1 as it is written: one type for each JSON object, with its keys in order.

use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use crate::blocks::{self, Axis, Metric, PieceKind};
use crate::{Extras, Grade, Place, Puzzle, Solution};

/// A pack.
#[derive(Serialize)]
pub struct Pack<'a> {
    format: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    incomplete: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    recipe: Option<&'a RawValue>,
    #[serde(flatten)]
    kept: Kept<'a>,
    #[serde(serialize_with = "one_at_a_time")]
    levels: &'a [crate::Level],
}

/// A level of any kind.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Level<'a> {
    Blocks(BlockLevel<'a>),
}

#[derive(Serialize)]
struct BlockLevel<'a> {
    id: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    width: u8,
    height: u8,
    metric: Metric,
    blockers: Vec<Cell<'a>>,
    gates: Vec<Cell<'a>>,
    pieces: Vec<Piece<'a>>,
    goals: Vec<Goal<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    par: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grade: Option<Grade>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stars: Option<Stars<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<Vec<Move<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    thumbnail: Option<&'a str>,
    #[serde(flatten)]
    kept: Kept<'a>,
}

#[derive(Serialize)]
struct Cell<'a> {
    x: u8,
    y: u8,
    #[serde(flatten)]
    kept: Kept<'a>,
}

#[derive(Serialize)]
struct Piece<'a> {
    id: &'a str,
    #[serde(rename = "type")]
    kind: PieceKind,
    axis: Axis,
    cells: Vec<Cell<'a>>,
    #[serde(flatten)]
    kept: Kept<'a>,
}

#[derive(Serialize)]
struct Goal<'a> {
    piece: &'a str,
    x: u8,
    y: u8,
    #[serde(flatten)]
    kept: Kept<'a>,
}

/// The most moves that earn each number of stars.
#[derive(Serialize)]
pub struct Stars<'a> {
    three: u32,
    two: u32,
    one: u32,
    #[serde(flatten)]
    kept: Kept<'a>,
}

/// One move of a block level.
#[derive(Serialize)]
pub struct Move<'a> {
    piece: &'a str,
    path: String,
    #[serde(flatten)]
    kept: Kept<'a>,
}

/// The game's own keys, which follow ours in an object.
#[derive(Default)]
struct Kept<'a>(&'a [(String, Box<RawValue>)]);

impl Serialize for Kept<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

fn one_at_a_time<S: Serializer>(levels: &[crate::Level], to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(levels.iter().map(|level| match &level.puzzle {
        Puzzle::Blocks(board) => Level::Blocks(BlockLevel::new(level, board)),
    }))
}

impl<'a> From<&'a crate::Pack> for Pack<'a> {
    fn from(pack: &'a crate::Pack) -> Self {
        Self {
            format: crate::Pack::FORMAT,
            name: pack.name.as_deref(),
            incomplete: pack.incomplete,
            recipe: pack.recipe.as_deref(),
            kept: Kept(pack.extras.at(&Place::Top)),
            levels: &pack.levels,
        }
    }
}

impl<'a> BlockLevel<'a> {
    fn new(level: &'a crate::Level, board: &'a blocks::Board) -> Self {
        let extras = &level.extras;
        let kept = |place| Kept(extras.at(&place));
        let fixtures = |cells: &[blocks::Cell]| {
            cells.iter().map(|&cell| Cell::new(cell, kept(Place::Fixture(cell)))).collect()
        };
        let goals = board.pieces.iter().filter_map(|piece| {
            let blocks::Cell { x, y } = piece.goal?;
            Some(Goal { piece: &piece.id, x, y, kept: kept(Place::Goal(piece.id.clone())) })
        });
        let solution = level.solution.as_ref().map(|Solution::Blocks(moves)| {
            let with_keys = |(index, it)| Move { kept: kept(Place::Move(index)), ..Move::from(it) };
            moves.iter().enumerate().map(with_keys).collect()
        });
        Self {
            id: &level.id,
            name: level.name.as_deref(),
            width: board.width,
            height: board.height,
            metric: board.metric,
            blockers: fixtures(&board.blockers),
            gates: fixtures(&board.gates),
            pieces: board.pieces.iter().map(|piece| Piece::new(piece, extras)).collect(),
            goals: goals.collect(),
            par: level.par,
            grade: level.grade,
            stars: level.stars.map(|stars| Stars { kept: kept(Place::Stars), ..stars.into() }),
            solution,
            thumbnail: level.thumbnail.as_deref(),
            kept: kept(Place::Top),
        }
    }
}

impl<'a> Cell<'a> {
    fn new(blocks::Cell { x, y }: blocks::Cell, kept: Kept<'a>) -> Self {
        Self { x, y, kept }
    }
}

impl<'a> Piece<'a> {
    fn new(piece: &'a blocks::Piece, extras: &'a Extras) -> Self {
        let cell = |cell| Cell::new(cell, Kept(extras.at(&Place::Cell(cell))));
        Self {
            id: &piece.id,
            kind: piece.kind,
            axis: piece.axis,
            cells: piece.cells().map(cell).collect(),
            kept: Kept(extras.at(&Place::Piece(piece.id.clone()))),
        }
    }
}

impl From<crate::Stars> for Stars<'_> {
    fn from(crate::Stars { three, two, one }: crate::Stars) -> Self {
        Self { three, two, one, kept: Kept::default() }
    }
}

impl<'a> From<&'a blocks::Move> for Move<'a> {
    fn from(from: &'a blocks::Move) -> Self {
        Self { piece: &from.piece, path: from.letters(), kept: Kept::default() }
    }
}
