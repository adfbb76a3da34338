//! A valid ice puzzle, and the checks that make it one.

use std::collections::HashSet;

use super::{Colour, Hole, Piece, Wall};
use crate::blocks::{self, BoardError, Cell, Direction, Metric, PieceKind, ensure};

/// What one move sets going.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Motion {
    /// One piece.
    #[default]
    Single,
    /// Every piece, all the same way.
    Tilt,
}

crate::named!(Motion, "motion", { Single => "single", Tilt => "tilt" });

/// What the edge of the board does to a piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Edge {
    /// It stops it.
    #[default]
    Wall,
    /// Nothing, so a move that nothing else would stop is not allowed.
    Open,
}

crate::named!(Edge, "edge", { Wall => "wall", Open => "open" });

/// The parts of a board, not yet checked. [`Board::new`] checks them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layout {
    /// The number of columns.
    pub width: u8,
    /// The number of rows.
    pub height: u8,
    /// What one move sets going.
    pub motion: Motion,
    /// Whether the edge stops a piece.
    pub edge: Edge,
    /// The rocks: cells that nothing may cover.
    pub blockers: Vec<Cell>,
    /// Those of the blockers that are drawn as lying outside the board, which gives it an outline.
    pub outside: Vec<Cell>,
    /// The walls between cells.
    pub walls: Vec<Wall>,
    /// The holes.
    pub holes: Vec<Hole>,
    /// The pieces that have not fallen, with their goals.
    pub pieces: Vec<Piece>,
}

impl Layout {
    /// A layout with nothing on it, whose pieces go one at a time and stop at the edge.
    pub fn new(width: u8, height: u8) -> Self {
        let (motion, edge, blockers, outside, walls, holes, pieces) = Default::default();
        Self { width, height, motion, edge, blockers, outside, walls, holes, pieces }
    }

    /// The same floor and pieces as a layout of blocks, which knows nothing of walls or holes.
    pub fn as_blocks(&self) -> blocks::Layout {
        let mut pieces = Vec::from_iter(self.pieces.iter().map(Piece::as_block));
        if let Some(ruby) = self.ruby() {
            pieces[ruby].kind = PieceKind::Ruby;
        }
        blocks::Layout {
            blockers: self.blockers.clone(),
            outside: self.outside.clone(),
            pieces,
            ..blocks::Layout::new(self.width, self.height, Metric::Slide)
        }
    }

    /// The index of the piece that is drawn as the ruby: `R` if that has a goal, and else the first
    /// that has one. It slides like any other.
    pub fn ruby(&self) -> Option<usize> {
        let with_goals = || (0..self.pieces.len()).filter(|&it| self.pieces[it].goal.is_some());
        with_goals().find(|&it| self.pieces[it].id == "R").or_else(|| with_goals().next())
    }

    /// The colours of its pieces and holes, each once, in the order of their names.
    pub fn colours(&self) -> Vec<&Colour> {
        let of_pieces = self.pieces.iter().filter_map(|piece| piece.colour.as_ref());
        let mut all = Vec::from_iter(of_pieces.chain(self.holes.iter().map(|hole| &hole.colour)));
        all.sort_unstable();
        all.dedup();
        all
    }

    /// Its walls, [normalised](Wall::normalised), each once, in reading order.
    pub fn distinct_walls(&self) -> Vec<Wall> {
        let mut walls = Vec::from_iter(self.walls.iter().map(|wall| wall.normalised()));
        walls.sort_unstable_by_key(|wall| (wall.cell, wall.side.name()));
        walls.dedup();
        walls
    }
}

impl From<blocks::Layout> for Layout {
    /// The floor, the pieces and the goals of `blocks`.
    fn from(blocks: blocks::Layout) -> Self {
        Self {
            blockers: blocks.blockers,
            outside: blocks.outside,
            pieces: blocks.pieces.into_iter().map(Piece::from).collect(),
            ..Self::new(blocks.width, blocks.height)
        }
    }
}

/// A valid ice puzzle. It dereferences to its [`Layout`], which cannot be changed in place.
///
/// ```
/// use slidegen_levels::blocks::{Cell, Move, Shape, Side};
/// use slidegen_levels::ice::{Board, Layout, Piece, Wall};
///
/// let mut ruby = Piece::new("R", Shape::rectangle(1, 1).unwrap(), Cell::new(0, 0));
/// ruby.goal = Some(Cell::new(2, 0));
/// let mut layout = Layout::new(4, 1);
/// layout.pieces.push(ruby);
/// layout.walls.push(Wall::new(Cell::new(2, 0), Side::Right));
/// let board = Board::new(layout)?;
/// assert!(board.after(&[Move::from_letters("R", "RR").unwrap()])?.is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board(pub(super) Layout);

impl Board {
    /// The most walls that a board may list: one for each side of each cell of the largest.
    pub const MAX_WALLS: usize = 4 * (blocks::MAX_SIDE as usize).pow(2);

    /// Checks `layout`. A valid board may still have no solution.
    pub fn new(layout: Layout) -> Result<Self, BoardError> {
        ensure!(
            (layout.motion, layout.edge) != (Motion::Tilt, Edge::Open),
            "a board that tilts cannot have an open edge"
        );
        let floor = layout.as_blocks();
        floor.check_start()?;
        floor.check_outline().map_err(BoardError)?;
        ensure!(
            layout.colours().iter().all(|colour| !colour.name().is_empty()),
            "a colour's name is empty; give one, or leave the piece's colour out"
        );
        check_goals(&floor)?;
        check_walls(&layout, &floor)?;
        check_holes(&layout, &floor)?;
        Ok(Self(layout))
    }

    /// The parts, to change and check again.
    pub fn into_layout(self) -> Layout {
        self.0
    }

    /// Whether every goal holds and no coloured piece remains.
    pub fn is_solved(&self) -> bool {
        let is_done =
            |it: &Piece| it.colour.is_none() && it.goal.is_none_or(|goal| goal == it.corner);
        self.pieces.iter().all(is_done)
    }
}

impl std::ops::Deref for Board {
    type Target = Layout;

    fn deref(&self) -> &Layout {
        &self.0
    }
}

/// Two of these `cells` of a piece that have one of the normalised `walls` between them.
pub(super) fn straddled(cells: &[Cell], walls: &HashSet<Wall>) -> Option<[Cell; 2]> {
    let sides = cells.iter().flat_map(|&cell| [(cell, Direction::Right), (cell, Direction::Down)]);
    sides
        .filter(|&(cell, way)| walls.contains(&Wall::ahead_of(cell, way)))
        .find_map(|(cell, way)| Some([cell, cell.step(way).filter(|next| cells.contains(next))?]))
}

fn check_on_board(floor: &blocks::Layout, what: &str, cell: Cell) -> Result<(), BoardError> {
    let blocks::Layout { width, height, .. } = floor;
    ensure!(floor.contains(cell), "{what} {cell} is off the {width}×{height} board");
    Ok(())
}

fn check_goals(floor: &blocks::Layout) -> Result<(), BoardError> {
    for piece in &floor.pieces {
        let what = format!("the goal cannot hold piece {:?}: its cell", piece.id);
        let mut cells = piece.goal.into_iter().flat_map(|goal| piece.shape.at(goal));
        cells.try_for_each(|cell| check_on_board(floor, &what, cell))?;
    }
    Ok(())
}

fn check_walls(layout: &Layout, floor: &blocks::Layout) -> Result<(), BoardError> {
    let (count, most) = (layout.walls.len(), Board::MAX_WALLS);
    ensure!(count <= most, "there are {count} walls, but a board holds at most {most}");
    layout.walls.iter().try_for_each(|wall| check_on_board(floor, "the wall at", wall.cell))?;
    let walls = HashSet::from_iter(layout.distinct_walls());
    for piece in &layout.pieces {
        if let Some([one, other]) = straddled(&Vec::from_iter(piece.cells()), &walls) {
            let id = &piece.id;
            return Err(BoardError(format!(
                "piece {id:?} straddles the wall between {one} and {other}"
            )));
        }
    }
    Ok(())
}

fn check_holes(layout: &Layout, floor: &blocks::Layout) -> Result<(), BoardError> {
    let mut holes = HashSet::new();
    for &Hole { cell, .. } in &layout.holes {
        check_on_board(floor, "the hole at", cell)?;
        ensure!(holes.insert(cell), "the hole at {cell} is listed twice");
        ensure!(!layout.blockers.contains(&cell), "{cell} is both a blocker and a hole");
    }
    for Piece { id, corner, .. } in layout.pieces.iter().filter(|piece| piece.is_single()) {
        ensure!(
            !holes.contains(corner),
            "piece {id:?} has one cell, and starts on the hole at {corner}"
        );
    }
    Ok(())
}
