//! A block level as it is written.

use schemars::{JsonSchema, Schema};
use serde::Serialize;
use serde_json::json;

use super::heading::Heading;
use super::schema::{optional, with_extra};
use super::{Kept, Stars};
use crate::blocks::{self, Axis, MAX_PIECES, MAX_SIDE, Metric, PieceKind, Side};
use crate::{Extras, Grade, Place, Solution};

const OPTIONAL_IN_A_LEVEL: &[&str] = &["id", "blockers", "gates", "outside"];
pub(super) const OPTIONAL_IN_A_PIECE: &[&str] = &["axis"];

/// Rigid pieces slide into free cells until every goal holds at once.
#[derive(Serialize, JsonSchema)]
#[schemars(transform = optional(OPTIONAL_IN_A_LEVEL))]
#[schemars(transform = with_extra, transform = paths_by_metric)]
pub struct BlockLevel<'a> {
    #[serde(flatten)]
    heading: Heading<'a>,
    /// How far one move takes a piece: one cell (step), straight on (slide) or by any path (drag).
    #[schemars(with = "String", extend("enum" = Metric::NAMES))]
    metric: Metric,
    /// Cells that nothing may cover.
    blockers: Vec<Cell<'a>>,
    /// Cells that only the ruby may cover.
    gates: Vec<Cell<'a>>,
    /// Those of the blockers that are drawn as lying outside the board. It changes no rule.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    outside: Vec<Cell<'a>>,
    /// The side of the frame that is drawn open beside the ruby's goal. It changes no rule.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String", extend("enum" = Side::NAMES))]
    exit: Option<Side>,
    /// The pieces where they start. Exactly one is the ruby.
    #[schemars(length(min = 1, max = MAX_PIECES), extend("maxContains" = 1))]
    #[schemars(extend("contains" = {"type": "object", "properties": {"type": {"const": "ruby"}}}))]
    pieces: Vec<Piece<'a>>,
    /// One goal for the ruby, and at most one for any other piece.
    #[schemars(length(min = 1, max = MAX_PIECES))]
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
    /// A solution in par moves.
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

/// A square of the board.
#[derive(Serialize, JsonSchema)]
pub(super) struct Cell<'a> {
    /// The column, from 0 at the left.
    #[schemars(range(max = MAX_SIDE - 1))]
    x: u8,
    /// The row, from 0 at the top.
    #[schemars(range(max = MAX_SIDE - 1))]
    y: u8,
    #[serde(flatten)]
    #[schemars(skip)]
    kept: Kept<'a>,
}

/// Cells that move as one.
#[derive(Serialize, JsonSchema)]
#[schemars(transform = optional(OPTIONAL_IN_A_PIECE))]
struct Piece<'a> {
    /// What goals and moves call it. No other piece of the level has the same.
    #[schemars(length(min = 1))]
    id: &'a str,
    /// The ruby is the piece to free. A diamond's cells are all connected, and an opal's are not.
    #[serde(rename = "type")]
    #[schemars(with = "String", extend("enum" = PieceKind::NAMES))]
    kind: PieceKind,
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

/// Where the top-left corner of a piece's bounding box must end.
#[derive(Serialize, JsonSchema)]
pub(super) struct Goal<'a> {
    /// The id of the piece.
    #[schemars(length(min = 1))]
    piece: &'a str,
    /// The column, from 0 at the left.
    #[schemars(range(max = MAX_SIDE - 1))]
    x: u8,
    /// The row, from 0 at the top.
    #[schemars(range(max = MAX_SIDE - 1))]
    y: u8,
    #[serde(flatten)]
    #[schemars(skip)]
    kept: Kept<'a>,
}

/// One move of a block level.
#[derive(Serialize, JsonSchema)]
pub struct Move<'a> {
    /// The id of the piece.
    #[serde(skip_serializing_if = "str::is_empty")]
    #[schemars(!skip_serializing_if, length(min = 1))]
    piece: &'a str,
    /// One of U, D, L and R for each cell travelled.
    #[schemars(pattern("^[UDLR]+$"))]
    path: String,
    #[serde(flatten)]
    #[schemars(skip)]
    kept: Kept<'a>,
}

/// Holds each path of a solution to one move in the level's metric.
pub(super) fn paths_by_metric(level: &mut Schema) {
    let rule = |(metric, pattern): (Metric, &str)| {
        // Strict validators want a type beside each keyword that is for one type alone.
        let path = json!({"type": "string", "pattern": pattern});
        let moves =
            json!({"type": "array", "items": {"type": "object", "properties": {"path": path}}});
        json!({
            "if": {"properties": {"metric": {"const": metric}}},
            "then": {"properties": {"solution": moves}},
        })
    };
    let rules = [(Metric::Step, "^[UDLR]$"), (Metric::Slide, "^(U+|D+|L+|R+)$")].map(rule);
    level.insert("allOf".into(), json!(rules));
}

impl<'a> BlockLevel<'a> {
    pub(super) fn new(level: &'a crate::Level, board: &'a blocks::Board) -> Self {
        let extras = &level.extras;
        let kept = |place| Kept(extras.at(&place));
        let fixtures =
            |cells: &[blocks::Cell]| Cell::all(cells.iter().copied(), Place::Fixture, extras);
        let goals = board.pieces.iter().filter_map(|it| Goal::of(&it.id, it.goal, extras));
        let solution = level.solution.as_ref().and_then(Solution::blocks);
        let outside = if extras.lacks("outside") { &board.outside[..] } else { &[] };
        Self {
            heading: level.into(),
            metric: board.metric,
            blockers: fixtures(&board.blockers),
            gates: fixtures(&board.gates),
            outside: outside.iter().map(|&cell| Cell::new(cell, Kept::default())).collect(),
            exit: board.exit.filter(|_| extras.lacks("exit")),
            pieces: board.pieces.iter().map(|piece| Piece::new(piece, extras)).collect(),
            goals: goals.collect(),
            par: level.par,
            grade: level.grade,
            stars: Stars::of(level),
            solution: solution.map(|moves| Move::all(moves, extras)),
            thumbnail: level.thumbnail.as_deref(),
            kept: kept(Place::Top),
        }
    }
}

impl<'a> Cell<'a> {
    pub(super) fn new(blocks::Cell { x, y }: blocks::Cell, kept: Kept<'a>) -> Self {
        Self { x, y, kept }
    }

    /// Each of `cells`, with the game's keys for its `place`.
    pub(super) fn all(
        cells: impl Iterator<Item = blocks::Cell>,
        place: fn(blocks::Cell) -> Place,
        extras: &'a Extras,
    ) -> Vec<Self> {
        cells.map(|cell| Self::new(cell, Kept(extras.at(&place(cell))))).collect()
    }
}

impl<'a> Piece<'a> {
    fn new(piece: &'a blocks::Piece, extras: &'a Extras) -> Self {
        Self {
            id: &piece.id,
            kind: piece.kind,
            axis: piece.axis,
            cells: Cell::all(piece.cells(), Place::Cell, extras),
            kept: Kept(extras.at(&Place::Piece(piece.id.clone()))),
        }
    }
}

impl<'a> Goal<'a> {
    /// That of the `piece` with this id, if it has one.
    pub(super) fn of(
        piece: &'a str,
        goal: Option<blocks::Cell>,
        extras: &'a Extras,
    ) -> Option<Self> {
        let blocks::Cell { x, y } = goal?;
        Some(Self { piece, x, y, kept: Kept(extras.at(&Place::Goal(piece.into()))) })
    }
}

impl<'a> Move<'a> {
    /// Each move of a `solution`, with the game's keys for it.
    pub(super) fn all(solution: &'a [blocks::Move], extras: &'a Extras) -> Vec<Self> {
        let with_keys =
            |(index, it)| Self { kept: Kept(extras.at(&Place::Move(index))), ..Self::from(it) };
        solution.iter().enumerate().map(with_keys).collect()
    }
}

impl<'a> From<&'a blocks::Move> for Move<'a> {
    fn from(from: &'a blocks::Move) -> Self {
        Self { piece: &from.piece, path: from.letters(), kept: Kept::default() }
    }
}
