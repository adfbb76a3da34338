//! An ice level as it is written.

use schemars::{JsonSchema, Schema};
use serde::Serialize;
use serde_json::json;

use super::blocks::{Cell, Goal, Move, OPTIONAL_IN_A_PIECE};
use super::heading::Heading;
use super::schema::{optional, with_extra};
use super::{Kept, Stars};
use crate::blocks::{Axis, MAX_PIECES, Side};
use crate::ice::{self, Edge, Motion};
use crate::{Extras, Grade, Place, Solution};

const OPTIONAL_IN_A_LEVEL: &[&str] =
    &["id", "motion", "edge", "blockers", "outside", "walls", "holes", "goals"];

/// Pieces slide until something stops them. The level is won when every goal holds and no coloured
/// piece remains.
#[derive(Serialize, JsonSchema)]
#[schemars(transform = optional(OPTIONAL_IN_A_LEVEL))]
#[schemars(transform = with_extra, transform = moves_by_motion)]
pub struct IceLevel<'a> {
    #[serde(flatten)]
    heading: Heading<'a>,
    /// Whether a move sends one piece (single) or all of them (tilt).
    #[schemars(with = "String", extend("enum" = Motion::NAMES, "default" = Motion::default()))]
    motion: Motion,
    /// Whether the edge stops a piece (wall), or no move may depend on it (open).
    #[schemars(with = "String", extend("enum" = Edge::NAMES, "default" = Edge::default()))]
    edge: Edge,
    /// Cells that nothing may cover.
    blockers: Vec<Cell<'a>>,
    /// Those of the blockers that are drawn as lying outside the board. It changes no rule.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    outside: Vec<Cell<'a>>,
    /// Walls between cells, which no piece crosses or straddles.
    #[schemars(length(max = ice::Board::MAX_WALLS))]
    walls: Vec<Wall<'a>>,
    /// Cells into which one-cell pieces fall.
    holes: Vec<Hole<'a>>,
    /// The pieces where they start.
    #[schemars(length(max = MAX_PIECES))]
    pieces: Vec<IcePiece<'a>>,
    /// At most one goal for each piece.
    #[schemars(length(max = MAX_PIECES))]
    goals: Vec<Goal<'a>>,
    /// The fewest moves that solve it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "u32")]
    par: Option<u32>,
    /// How hard it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String", extend("enum" = Grade::NAMES))]
    grade: Option<Grade>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Stars")]
    stars: Option<Stars<'a>>,
    /// A solution in par moves. A slide names its piece and has a letter for each cell. A tilt is
    /// one letter.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Vec<serde_json::Map<String, serde_json::Value>>")]
    solution: Option<Vec<Move<'a>>>,
    /// The path of its picture, from the folder of this file.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    thumbnail: Option<&'a str>,
    #[serde(flatten)]
    #[schemars(skip)]
    kept: Kept<'a>,
}

/// A wall along one side of a cell.
#[derive(Serialize, JsonSchema)]
struct Wall<'a> {
    #[serde(flatten)]
    cell: Cell<'a>,
    /// The side of the cell along which it lies.
    #[schemars(with = "String", extend("enum" = Side::NAMES))]
    side: Side,
}

/// A cell that takes one-cell pieces of its colour. No other one-cell piece may enter it.
#[derive(Serialize, JsonSchema)]
struct Hole<'a> {
    #[serde(flatten)]
    cell: Cell<'a>,
    /// The colour of the pieces that it takes.
    #[schemars(length(min = 1))]
    colour: &'a str,
}

/// Cells that slide as one.
#[derive(Serialize, JsonSchema)]
#[schemars(transform = optional(OPTIONAL_IN_A_PIECE))]
struct IcePiece<'a> {
    /// What goals and moves call it. No other piece of the level has the same.
    #[schemars(length(min = 1))]
    id: &'a str,
    /// The colour of the holes that take it. With one, it must fall in.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String", length(min = 1))]
    colour: Option<&'a str>,
    /// The ways that it may slide.
    #[schemars(with = "String", extend("enum" = Axis::NAMES, "default" = Axis::default()))]
    axis: Axis,
    /// The cells that it covers at the start.
    #[schemars(length(min = 1))]
    cells: Vec<Cell<'a>>,
    #[serde(flatten)]
    #[schemars(skip)]
    kept: Kept<'a>,
}

/// Holds each move of a solution to the form that the level's motion gives it.
fn moves_by_motion(level: &mut Schema) {
    let moves = |required: &[&str], pattern: &str| {
        let keys = json!({"piece": {"type": "string", "minLength": 1}, "path": {"type": "string", "pattern": pattern}});
        let item = json!({"type": "object", "properties": keys, "required": required});
        json!({"properties": {"solution": {"type": "array", "items": item}}})
    };
    let tilts = json!({"properties": {"motion": {"const": Motion::Tilt}}, "required": ["motion"]});
    level.insert("if".into(), tilts);
    level.insert("then".into(), moves(&["path"], "^[UDLR]$"));
    level.insert("else".into(), moves(&["piece", "path"], "^(U+|D+|L+|R+)$"));
}

impl<'a> IceLevel<'a> {
    pub(super) fn new(level: &'a crate::Level, board: &'a ice::Board) -> Self {
        let extras = &level.extras;
        let cell = |cell, place| Cell::new(cell, Kept(extras.at(&place)));
        let wall = |(index, it): (_, &ice::Wall)| Wall {
            cell: cell(it.cell, Place::Wall(index)),
            side: it.side,
        };
        let hole = |it: &'a ice::Hole| Hole {
            cell: cell(it.cell, Place::Fixture(it.cell)),
            colour: it.colour.name(),
        };
        let solution = level.solution.as_ref().and_then(Solution::ice);
        Self {
            heading: level.into(),
            motion: board.motion,
            edge: board.edge,
            blockers: Cell::all(board.blockers.iter().copied(), Place::Fixture, extras),
            outside: Cell::all(board.outside.iter().copied(), Place::Cell, extras),
            walls: board.walls.iter().enumerate().map(wall).collect(),
            holes: board.holes.iter().map(hole).collect(),
            pieces: board.pieces.iter().map(|piece| IcePiece::new(piece, extras)).collect(),
            goals: board.pieces.iter().filter_map(|it| Goal::of(&it.id, it.goal, extras)).collect(),
            par: level.par,
            grade: level.grade,
            stars: Stars::of(level),
            solution: solution.map(|moves| Move::all(moves, extras)),
            thumbnail: level.thumbnail.as_deref(),
            kept: Kept(extras.at(&Place::Top)),
        }
    }
}

impl<'a> IcePiece<'a> {
    fn new(piece: &'a ice::Piece, extras: &'a Extras) -> Self {
        Self {
            id: &piece.id,
            colour: piece.colour.as_ref().map(ice::Colour::name),
            axis: piece.axis,
            cells: Cell::all(piece.cells(), Place::Cell, extras),
            kept: Kept(extras.at(&Place::Piece(piece.id.clone()))),
        }
    }
}
