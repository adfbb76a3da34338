//! The things that move.

use super::{Cell, Colour, Conditions, Direction, Name, Shape};

/// The `type` of a piece of blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PieceKind {
    /// The piece to bring to its goal, and the only one that may cover a gate.
    Ruby,
    /// A piece of connected cells.
    Diamond,
    /// A piece whose cells are not all connected. They move together.
    Opal,
}

crate::named!(PieceKind, "piece type", { Ruby => "ruby", Diamond => "diamond", Opal => "opal" });

/// The ways that a piece may slide.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Axis {
    /// Any way.
    #[default]
    Both,
    /// Left and right.
    Horizontal,
    /// Up and down.
    Vertical,
}

crate::named!(Axis, "axis", { Both => "both", Horizontal => "horizontal", Vertical => "vertical" });

impl Axis {
    /// Whether a piece on this axis may slide in `direction`.
    pub fn allows(self, direction: Direction) -> bool {
        self == Self::Both || (self == Self::Horizontal) == direction.is_horizontal()
    }
}

impl Shape {
    /// The axis that it lies along, if it is one straight bar of two or more cells.
    pub(crate) fn bar_axis(&self) -> Option<Axis> {
        match (self.width(), self.height(), self.is_rectangle()) {
            (2.., 1, true) => Some(Axis::Horizontal),
            (1, 2.., true) => Some(Axis::Vertical),
            _ => None,
        }
    }
}

/// A rigid piece and where it stands.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Piece {
    /// The label that moves name it by.
    pub id: String,
    /// Its outline.
    pub shape: Shape,
    /// Where the top-left corner of its bounding box is.
    pub corner: Cell,
    /// Whether it is the ruby of a block level.
    pub is_ruby: bool,
    /// The ways that it may slide.
    pub axis: Axis,
    /// Where its corner must end, if it matters.
    pub goal: Option<Cell>,
    /// The colour of the doors or holes that take it. With one it must leave, and without one it
    /// never does.
    pub colour: Option<Colour>,
    /// The colours under that one, outermost first.
    pub layers: Vec<Colour>,
    /// Until they hold, it cannot move.
    pub conditions: Conditions,
    /// While it is on the board, whatever needs this key is shut.
    pub key: Option<Name>,
    /// The group that it moves with.
    pub joined: Option<Name>,
    /// After how many more exits it is free of that group, or 0 if it never is.
    pub joined_until: u8,
    /// How many more pieces must leave before its colour shows and a door takes it.
    pub hidden_until: u8,
    /// Whether only a door with a star takes it.
    pub has_star: bool,
    /// If it has a bomb, it must be among so many next exits; else this is 0.
    pub leave_by: u8,
}

impl Piece {
    /// A piece that slides any way, and has no goal and no colour.
    pub fn new(id: impl Into<String>, shape: Shape, corner: Cell) -> Self {
        let (is_ruby, axis, goal, colour, layers, conditions) = Default::default();
        let (key, joined, joined_until, hidden_until, has_star, leave_by) = Default::default();
        Self {
            id: id.into(),
            shape,
            corner,
            is_ruby,
            axis,
            goal,
            colour,
            layers,
            conditions,
            key,
            joined,
            joined_until,
            hidden_until,
            has_star,
            leave_by,
        }
    }

    /// The same piece as the ruby, which must reach `goal`.
    #[must_use]
    pub fn as_ruby(self, goal: Cell) -> Self {
        Self { is_ruby: true, goal: Some(goal), ..self }
    }

    /// The same piece without its id, which then equals any like piece in its place.
    #[must_use]
    pub fn nameless(&self) -> Self {
        Self {
            id: String::new(),
            shape: self.shape.clone(),
            colour: self.colour.clone(),
            layers: self.layers.clone(),
            conditions: self.conditions.clone(),
            key: self.key.clone(),
            joined: self.joined.clone(),
            ..*self
        }
    }

    /// Ruby, diamond or opal.
    #[inline]
    pub fn kind(&self) -> PieceKind {
        match (self.is_ruby, self.shape.is_connected()) {
            (true, _) => PieceKind::Ruby,
            (false, true) => PieceKind::Diamond,
            (false, false) => PieceKind::Opal,
        }
    }

    /// The cells that it covers, in reading order.
    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + '_ {
        self.shape.at(self.corner)
    }

    /// The first cell that it covers, in reading order.
    pub fn first_cell(&self) -> Cell {
        self.corner.plus(self.shape.cells()[0])
    }

    /// Whether it covers `cell`.
    #[inline]
    pub fn covers(&self, cell: Cell) -> bool {
        let (x, y) = (cell.x.wrapping_sub(self.corner.x), cell.y.wrapping_sub(self.corner.y));
        x < self.shape.width()
            && y < self.shape.height()
            && self.shape.cells().contains(&Cell::new(x, y))
    }

    /// Whether it covers `cell`, and did not when its corner was on `from`.
    pub(crate) fn has_entered(&self, cell: Cell, from: Cell) -> bool {
        self.covers(cell) && self.shape.at(from).all(|it| it != cell)
    }

    /// Whether it has one cell, and so would fall into a hole.
    pub fn is_single(&self) -> bool {
        self.shape.cells().len() == 1
    }

    /// Whether it is only there to stop others, or to be in their way.
    pub fn is_stopper(&self) -> bool {
        self.goal.is_none() && self.colour.is_none()
    }
}
