//! A valid door puzzle, and the checks that make it one.

use std::collections::HashSet;

use super::{Colour, Door, Piece};
use crate::blocks::{self, BoardError, Cell, Metric, ensure};

/// The parts of a board, not yet checked. [`Board::new`] checks them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layout {
    /// The number of columns.
    pub width: u8,
    /// The number of rows.
    pub height: u8,
    /// What counts as one move: a drag or a slide.
    pub metric: Metric,
    /// Cells that nothing may cover.
    pub blockers: Vec<Cell>,
    /// Those of the blockers that are drawn as lying outside the board, which gives it an outline.
    pub outside: Vec<Cell>,
    /// The ways out.
    pub doors: Vec<Door>,
    /// The pieces that have not left.
    pub pieces: Vec<Piece>,
}

impl Layout {
    /// A layout with nothing on it.
    pub fn new(width: u8, height: u8, metric: Metric) -> Self {
        let (blockers, outside, doors, pieces) = Default::default();
        Self { width, height, metric, blockers, outside, doors, pieces }
    }

    /// The same floor and pieces as a layout of blocks, which knows nothing of doors or locks.
    pub fn as_blocks(&self) -> blocks::Layout {
        blocks::Layout {
            blockers: self.blockers.clone(),
            outside: self.outside.clone(),
            pieces: self.pieces.iter().map(Piece::as_block).collect(),
            ..blocks::Layout::new(self.width, self.height, self.metric)
        }
    }

    /// The pieces that must leave.
    pub fn coloured(&self) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().filter(|piece| piece.colour.is_some())
    }

    /// The colours of its pieces and doors, each once, in the order of their names.
    pub fn colours(&self) -> Vec<&Colour> {
        let of_pieces = self.pieces.iter().filter_map(|piece| piece.colour.as_ref());
        let mut all = Vec::from_iter(of_pieces.chain(self.doors.iter().map(|door| &door.colour)));
        all.sort_unstable();
        all.dedup();
        all
    }

    /// The moves of a solution of `par` moves by which no piece leaves.
    pub fn detours(&self, par: u32) -> u32 {
        par.saturating_sub(self.coloured().count() as u32)
    }
}

impl From<blocks::Layout> for Layout {
    /// The floor and the pieces of `blocks`, with no colour and no door.
    fn from(blocks: blocks::Layout) -> Self {
        Self {
            blockers: blocks.blockers,
            outside: blocks.outside,
            pieces: blocks.pieces.into_iter().map(Piece::from).collect(),
            ..Self::new(blocks.width, blocks.height, blocks.metric)
        }
    }
}

/// A valid door puzzle. It dereferences to its [`Layout`], which cannot be changed in place.
///
/// ```
/// use slidegen_levels::blocks::{Cell, Metric, Move, Shape, Side};
/// use slidegen_levels::doors::{Board, Colour, Door, Layout, Piece};
///
/// let (red, single) = (Colour::new("red"), Shape::rectangle(1, 1).unwrap());
/// let mut layout = Layout::new(2, 1, Metric::Drag);
/// layout.pieces.push(Piece::new("a", Some(red.clone()), single, Cell::new(0, 0)));
/// layout.doors.push(Door::new(red, Cell::new(1, 0), Side::Right, 1));
/// let board = Board::new(layout)?;
/// assert!(board.after(&[Move::from_letters("a", "RR").unwrap()])?.is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board(pub(super) Layout);

impl Board {
    /// The most doors on a board.
    pub const MAX_DOORS: usize = 255;

    /// Checks `layout`. A valid board may still have no solution.
    pub fn new(layout: Layout) -> Result<Self, BoardError> {
        ensure!(layout.metric != Metric::Step, "the metric of doors is drag or slide, not step");
        let floor = layout.as_blocks();
        floor.check_start()?;
        floor.check_outline().map_err(BoardError)?;
        let count = layout.doors.len();
        ensure!(
            count <= Self::MAX_DOORS,
            "there are {count} doors, but a board holds at most {}",
            Self::MAX_DOORS
        );
        ensure!(
            layout.colours().iter().all(|colour| !colour.name().is_empty()),
            "a colour's name is empty; give one, or leave the piece's colour out"
        );
        let blockers = HashSet::from_iter(layout.blockers.iter().copied());
        for (number, door) in (1..).zip(&layout.doors) {
            check_door(door, &floor, &blockers)
                .map_err(|BoardError(cause)| BoardError(format!("door {number} {cause}")))?;
        }
        Ok(Self(layout))
    }

    /// The parts, to change and check again.
    pub fn into_layout(self) -> Layout {
        self.0
    }

    /// Whether no coloured piece remains.
    pub fn is_solved(&self) -> bool {
        self.coloured().next().is_none()
    }
}

impl std::ops::Deref for Board {
    type Target = Layout;

    fn deref(&self) -> &Layout {
        &self.0
    }
}

fn check_door(
    door: &Door,
    floor: &blocks::Layout,
    blockers: &HashSet<Cell>,
) -> Result<(), BoardError> {
    let blocks::Layout { width, height, .. } = floor;
    ensure!(door.length > 0, "has a length of 0");
    for cell in door.cells() {
        ensure!(floor.contains(cell), "lies along {cell}, which is off the {width}×{height} board");
        if let Some(beyond) = cell.step(door.side.direction()).filter(|&it| floor.contains(it)) {
            ensure!(
                blockers.contains(&beyond),
                "opens onto {beyond}, but beyond a door is the edge or a blocker"
            );
        }
    }
    Ok(())
}
