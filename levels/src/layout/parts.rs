//! All the parts of one board.

use super::{
    Arrow, Cell, Colour, Crate, Direction, Door, Edge, Hole, Metric, Motion, Paint, Piece, Portal,
    Side, Wall,
};
use crate::Kind;
use crate::sorting::Arrange;

/// The most pieces on a board.
pub const MAX_PIECES: usize = 255;
/// The most coins on a board.
pub const MAX_COINS: usize = 32;

/// The parts of a board, not yet checked. [`Board::new`](crate::board::Board::new) checks them,
/// and refuses any that its kind does not have.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Layout {
    /// Blocks, doors or ice.
    pub kind: Kind,
    /// The number of columns.
    pub width: u8,
    /// The number of rows.
    pub height: u8,
    /// What counts as one move. On ice that is a slide.
    pub metric: Metric,
    /// What one move on ice sets going.
    pub motion: Motion,
    /// What the edge does to a piece on ice.
    pub edge: Edge,
    /// Cells that nothing may cover.
    pub blockers: Vec<Cell>,
    /// Those of the blockers that are drawn as lying outside the board, which gives it an outline.
    pub outside: Vec<Cell>,
    /// The side of the frame that is drawn open beside the ruby's goal. See
    /// [`Self::exit_cells`] for where it may be.
    pub exit: Option<Side>,
    /// Cells that only the ruby may cover.
    pub gates: Vec<Cell>,
    /// The ways out for coloured pieces.
    pub doors: Vec<Door>,
    /// The walls between cells.
    pub walls: Vec<Wall>,
    /// The holes.
    pub holes: Vec<Hole>,
    /// The cells on which a sliding piece stops.
    pub rough: Vec<Cell>,
    /// The arrows.
    pub arrows: Vec<Arrow>,
    /// The portals.
    pub portals: Vec<Portal>,
    /// The coins that have not been taken.
    pub coins: Vec<Cell>,
    /// The painted cells.
    pub paint: Vec<Paint>,
    /// The crates, open or not.
    pub crates: Vec<Crate>,
    /// The pieces that have not left.
    pub pieces: Vec<Piece>,
}

impl Layout {
    /// A layout with nothing on it.
    pub fn new(kind: Kind, width: u8, height: u8, metric: Metric) -> Self {
        let (motion, edge, blockers, outside, exit) = Default::default();
        let (gates, doors, walls, holes, paint, crates, pieces) = Default::default();
        let (rough, arrows, portals, coins) = Default::default();
        Self {
            kind,
            width,
            height,
            metric,
            motion,
            edge,
            blockers,
            outside,
            exit,
            gates,
            doors,
            walls,
            holes,
            rough,
            arrows,
            portals,
            coins,
            paint,
            crates,
            pieces,
        }
    }

    /// Whether `other` differs from it in nothing but its pieces.
    pub fn has_floor_of(&self, other: &Self) -> bool {
        fn floor(layout: &Layout) -> impl PartialEq {
            // Every field is named, so that a new one cannot be overlooked.
            let Layout {
                kind,
                width,
                height,
                metric,
                motion,
                edge,
                blockers,
                outside,
                exit,
                gates,
                doors,
                walls,
                holes,
                rough,
                arrows,
                portals,
                coins,
                paint,
                crates,
                pieces: _,
            } = layout;
            (
                (kind, width, height, metric, motion, edge),
                (blockers, outside, exit, gates, doors, walls, holes, paint, crates),
                (rough, arrows, portals, coins),
            )
        }
        floor(self) == floor(other)
    }

    /// The number of cells, blockers included.
    #[inline]
    pub fn area(&self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// Whether `cell` is on the board.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// The cell of the board that a step this `way` from `cell` leads to. Where the edge wraps, there
    /// always is one.
    #[inline]
    pub fn beyond(&self, cell: Cell, way: Direction) -> Option<Cell> {
        let next = cell.step(way).filter(|&it| self.contains(it));
        next.or_else(|| {
            (self.edge == Edge::Wrap).then(|| match way {
                Direction::Up => Cell::new(cell.x, self.height - 1),
                Direction::Down => Cell::new(cell.x, 0),
                Direction::Left => Cell::new(self.width - 1, cell.y),
                Direction::Right => Cell::new(0, cell.y),
            })
        })
    }

    /// The cells that a `path` from `start` enters, as far as it stays on the board. It knows nothing
    /// of where a portal at its end leads.
    pub fn cells_along(&self, start: Cell, path: &[Direction]) -> impl Iterator<Item = Cell> {
        path.iter().scan(start, |cell, &way| self.beyond(*cell, way).inspect(|next| *cell = *next))
    }

    /// Whether it has anything of the floor of ice: rough patches, arrows, portals, coins or an edge
    /// that wraps.
    pub fn has_ground(&self) -> bool {
        self.edge == Edge::Wrap
            || self.rough.len() + self.arrows.len() + self.portals.len() + self.coins.len() > 0
    }

    /// Whether it has only one piece, and a goal that catches that.
    pub fn is_maze(&self) -> bool {
        matches!(&self.pieces[..], [only] if self.catches(only))
    }

    /// Whether `piece` has a goal whose first cell is rough.
    pub fn catches(&self, piece: &Piece) -> bool {
        piece
            .goal
            .is_some_and(|goal| piece.shape.at(goal).take(1).all(|it| self.rough.contains(&it)))
    }

    /// Whether `cell` lies within the frame: on the board, and not [outside](Self::outside).
    pub fn is_inside(&self, cell: Cell) -> bool {
        self.contains(cell) && !self.outside.contains(&cell)
    }

    /// The place of `cell` in [`Self::cells`].
    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        usize::from(cell.y) * usize::from(self.width) + usize::from(cell.x)
    }

    /// Every cell, in reading order.
    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
    }

    /// The number of cells under neither a blocker nor a piece.
    pub fn empty_cells(&self) -> usize {
        let covered: usize = self.pieces.iter().map(|piece| piece.shape.cells().len()).sum();
        self.area().saturating_sub(self.blockers.len() + covered)
    }

    /// The index of the piece that is drawn as the ruby. On ice that is `R` if it has a goal, and
    /// else the first piece that has one; it slides like any other.
    pub fn ruby_index(&self) -> Option<usize> {
        let find = |fits: fn(&Piece) -> bool| self.pieces.iter().position(fits);
        find(|it| it.is_ruby)
            .or_else(|| find(|it| it.goal.is_some() && it.id == "R"))
            .or_else(|| find(|it| it.goal.is_some()))
    }

    /// The pieces that must leave.
    pub fn coloured(&self) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().filter(|piece| piece.colour.is_some())
    }

    /// The colours of its pieces, doors, holes and paint, each once, in the order of their names.
    pub fn colours(&self) -> Vec<&Colour> {
        let mut all = Vec::from_iter(self.pieces.iter().filter_map(|piece| piece.colour.as_ref()));
        all.extend(self.doors.iter().map(|door| &door.colour));
        all.extend(self.holes.iter().map(|hole| &hole.colour));
        all.extend(self.pieces.iter().flat_map(|piece| &piece.layers));
        all.extend(self.paint.iter().map(|paint| &paint.colour));
        all.arrange();
        all.dedup();
        all
    }

    /// The moves of a door level by which a piece leaves or loses a layer. Every solution has them.
    pub fn door_moves(&self) -> u32 {
        self.coloured().map(|piece| 1 + piece.layers.len() as u32).sum()
    }

    /// The other moves of a solution of `par` moves.
    pub fn detours(&self, par: u32) -> u32 {
        par.saturating_sub(self.door_moves())
    }

    /// Its walls, [normalised](Wall::normalised), each once, in reading order. Where the edge wraps,
    /// one along the top or the left is the same as one along the bottom or the right.
    pub fn distinct_walls(&self) -> Vec<Wall> {
        let normalised = |wall: &Wall| match (wall.side, wall.side.direction()) {
            (Side::Top | Side::Left, way) if self.edge == Edge::Wrap => {
                Wall::new(self.beyond(wall.cell, way).unwrap_or(wall.cell), way.opposite().side())
            }
            _ => wall.normalised(),
        };
        let mut walls = Vec::from_iter(self.walls.iter().map(normalised));
        walls.arrange_by(|wall| (wall.cell, wall.side.name()));
        walls.dedup();
        walls
    }

    /// The cells that an exit on `side` would open from: those of the ruby's goal that lie farthest
    /// that way, in reading order. `None` unless the edge or an outside cell is beyond each.
    ///
    /// ```
    /// use slidegen_levels::board::{Cell, Metric, Side, sketch};
    ///
    /// let board = sketch("..../RR../....", (2, 1), Metric::Slide);
    /// assert_eq!(board.exit_cells(Side::Right), Some(vec![Cell::new(3, 1)]));
    /// assert_eq!(board.exit_cells(Side::Top), None);
    /// ```
    pub fn exit_cells(&self, side: Side) -> Option<Vec<Cell>> {
        let ruby = self.pieces.iter().find(|piece| piece.is_ruby)?;
        let mut cells: Vec<Cell> = ruby.shape.at(ruby.goal?).collect();
        let (dx, dy) = side.direction().offset();
        let depth =
            |cell: &Cell| i32::from(cell.x) * i32::from(dx) + i32::from(cell.y) * i32::from(dy);
        let farthest = cells.iter().map(depth).max()?;
        cells.retain(|cell| depth(cell) == farthest);
        let is_at_frame =
            |cell: &Cell| cell.step(side.direction()).is_none_or(|next| !self.is_inside(next));
        cells.iter().all(is_at_frame).then_some(cells)
    }
}
