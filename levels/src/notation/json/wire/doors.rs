//! A door level as it is written.

use schemars::JsonSchema;
use serde::Serialize;

use super::blocks::{Cell, Move, OPTIONAL_IN_A_PIECE, paths_by_metric};
use super::heading::Heading;
use super::schema::{optional, with_extra};
use super::{Kept, Stars};
use crate::blocks::{Axis, MAX_PIECES, MAX_SIDE, Metric, Side};
use crate::{Extras, Grade, Place, Solution, doors};

const OPTIONAL_IN_A_LEVEL: &[&str] = &["id", "blockers", "outside", "doors"];

/// Coloured pieces slide into free cells and leave through doors of their colour, until none
/// remains.
#[derive(Serialize, JsonSchema)]
#[schemars(transform = optional(OPTIONAL_IN_A_LEVEL))]
#[schemars(transform = with_extra, transform = paths_by_metric)]
pub struct DoorLevel<'a> {
    #[serde(flatten)]
    heading: Heading<'a>,
    /// How far one move takes a piece: straight on (slide) or by any path (drag).
    #[schemars(with = "String", extend("enum" = [Metric::Slide, Metric::Drag]))]
    metric: Metric,
    /// Cells that nothing may cover.
    blockers: Vec<Cell<'a>>,
    /// Those of the blockers that are drawn as lying outside the board. It changes no rule.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    outside: Vec<Cell<'a>>,
    /// The ways out.
    #[schemars(length(max = doors::Board::MAX_DOORS))]
    doors: Vec<Door<'a>>,
    /// The pieces where they start.
    #[schemars(length(max = MAX_PIECES))]
    pieces: Vec<DoorPiece<'a>>,
    /// The fewest moves that solve it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "u32")]
    par: Option<u32>,
    /// Par less the number of coloured pieces: the moves by which no piece leaves.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "u32")]
    detours: Option<u32>,
    /// How hard it is, by its detours.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String", extend("enum" = Grade::NAMES))]
    grade: Option<Grade>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Stars")]
    stars: Option<Stars<'a>>,
    /// A solution in par moves. A piece leaves by the last letter of its last path.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Vec<Move>")]
    solution: Option<Vec<Move<'a>>>,
    /// The path of its picture, from the folder of this file.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    thumbnail: Option<&'a str>,
    #[serde(flatten)]
    #[schemars(skip)]
    kept: Kept<'a>,
}

/// An opening along one side of a run of cells. Beyond it is the edge or a blocker.
#[derive(Serialize, JsonSchema)]
struct Door<'a> {
    /// The colour of the pieces that it lets out.
    #[schemars(length(min = 1))]
    colour: &'a str,
    /// The column of its first cell, from 0 at the left.
    #[schemars(range(max = MAX_SIDE - 1))]
    x: u8,
    /// The row of its first cell, from 0 at the top.
    #[schemars(range(max = MAX_SIDE - 1))]
    y: u8,
    /// The side of its cells along which it lies.
    #[schemars(with = "String", extend("enum" = Side::NAMES))]
    side: Side,
    /// The number of its cells, which run right or down from the first.
    #[schemars(range(min = 1, max = MAX_SIDE))]
    length: u8,
    #[serde(flatten)]
    #[schemars(skip)]
    kept: Kept<'a>,
}

/// Cells that move, and leave, as one.
#[derive(Serialize, JsonSchema)]
#[schemars(transform = optional(OPTIONAL_IN_A_PIECE))]
struct DoorPiece<'a> {
    /// What moves call it. No other piece of the level has the same.
    #[schemars(length(min = 1))]
    id: &'a str,
    /// The colour of the doors that let it out. Without one, it never leaves.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String", length(min = 1))]
    colour: Option<&'a str>,
    /// The ways that it may slide.
    #[schemars(with = "String", extend("enum" = Axis::NAMES, "default" = Axis::default()))]
    axis: Axis,
    /// It cannot move before this many pieces have left.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "u8")]
    locked_until: Option<u8>,
    /// The cells that it covers at the start.
    #[schemars(length(min = 1))]
    cells: Vec<Cell<'a>>,
    #[serde(flatten)]
    #[schemars(skip)]
    kept: Kept<'a>,
}

impl<'a> DoorLevel<'a> {
    pub(super) fn new(level: &'a crate::Level, board: &'a doors::Board) -> Self {
        let extras = &level.extras;
        let door = |(index, door): (usize, &'a doors::Door)| Door {
            colour: door.colour.name(),
            x: door.start.x,
            y: door.start.y,
            side: door.side,
            length: door.length,
            kept: Kept(extras.at(&Place::Door(index))),
        };
        let solution = level.solution.as_ref().and_then(Solution::doors);
        Self {
            heading: level.into(),
            metric: board.metric,
            blockers: Cell::all(board.blockers.iter().copied(), Place::Fixture, extras),
            outside: Cell::all(board.outside.iter().copied(), Place::Cell, extras),
            doors: board.doors.iter().enumerate().map(door).collect(),
            pieces: board.pieces.iter().map(|piece| DoorPiece::new(piece, extras)).collect(),
            par: level.par,
            detours: level.par.map(|par| board.detours(par)),
            grade: level.grade,
            stars: Stars::of(level),
            solution: solution.map(|moves| Move::all(moves, extras)),
            thumbnail: level.thumbnail.as_deref(),
            kept: Kept(extras.at(&Place::Top)),
        }
    }
}

impl<'a> DoorPiece<'a> {
    fn new(piece: &'a doors::Piece, extras: &'a Extras) -> Self {
        Self {
            id: &piece.id,
            colour: piece.colour.as_ref().map(doors::Colour::name),
            axis: piece.axis,
            locked_until: Some(piece.locked_until).filter(|&count| count > 0),
            cells: Cell::all(piece.cells(), Place::Cell, extras),
            kept: Kept(extras.at(&Place::Piece(piece.id.clone()))),
        }
    }
}
