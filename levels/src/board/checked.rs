//! A board that is known to be valid.

use crate::Kind;
use crate::layout::{Layout, Metric, Piece, Symmetry, Turn};
use crate::mechanics;

/// Why a layout is not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BoardError(String);

/// A valid block, door or ice puzzle. It dereferences to its [`Layout`], which cannot be changed in
/// place.
///
/// ```
/// use slidegen_levels::Kind;
/// use slidegen_levels::board::{Board, Cell, Colour, Door, Layout, Metric, Move, Piece, Shape, Side};
///
/// let mut piece = Piece::new("a", Shape::single(), Cell::new(0, 0));
/// piece.colour = Some(Colour::new("red"));
/// let mut layout = Layout::new(Kind::Doors, 2, 1, Metric::Drag);
/// layout.pieces.push(piece);
/// layout.doors.push(Door::new(Colour::new("red"), Cell::new(1, 0), Side::Right, 1));
/// let board = Board::new(layout)?;
/// assert!(board.after(&[Move::from_letters("a", "RR").unwrap()])?.is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board(pub(super) Layout);

impl Board {
    /// Checks `layout`. A valid board may still have no solution.
    pub fn new(layout: Layout) -> Result<Self, BoardError> {
        check(&layout).map_err(BoardError)?;
        Ok(Self(layout))
    }

    /// The parts, to change and check again.
    pub fn into_layout(self) -> Layout {
        self.0
    }

    /// The ruby, which always has a goal.
    ///
    /// # Panics
    /// Unless this is a block puzzle. [`Layout::ruby_index`] serves every kind.
    pub fn ruby(&self) -> &Piece {
        self.pieces.iter().find(|piece| piece.is_ruby).expect("a block puzzle has a ruby")
    }

    /// The same board with its moves counted in `metric`, if its kind [allows](Kind::metrics) that.
    #[must_use]
    pub fn with_metric(mut self, metric: Metric) -> Self {
        if self.kind.metrics().contains(&metric) {
            self.0.metric = metric;
        }
        self
    }

    /// The same puzzle, mirrored or turned.
    #[must_use]
    pub fn seen_through(&self, symmetry: Symmetry) -> Self {
        let mut image = self.0.clone();
        let turn = Turn { symmetry, width: self.width, height: self.height };
        mechanics::of(self.kind).for_each(|mechanic| (mechanic.turn)(&mut image, turn));
        for Piece { shape, corner, .. } in &mut image.pieces {
            (*corner, *shape) = (turn.corner(shape, *corner), symmetry.shape(shape));
        }
        (image.width, image.height) = symmetry.size(self.width, self.height);
        Self(image)
    }
}

impl std::ops::Deref for Board {
    type Target = Layout;

    #[inline]
    fn deref(&self) -> &Layout {
        &self.0
    }
}

fn check(layout: &Layout) -> Result<(), String> {
    let kind = layout.kind;
    if !Kind::BOARDS.contains(&kind) {
        return Err(format!("{} is not played on such a board", kind.a_level()));
    }
    mechanics::pieces::check(layout)?;
    // A decoration may lie against anything else, so it is checked last.
    for is_decoration in [false, true] {
        for mechanic in mechanics::ALL.iter().filter(|it| it.is_decoration == is_decoration) {
            if mechanic.kinds.contains(&kind) {
                (mechanic.check)(layout)?;
            } else if (mechanic.is_used)(layout) {
                return Err(format!("{} has no {}", kind.a_level(), mechanic.name));
            }
        }
    }
    Ok(())
}

impl Layout {
    /// The names of the mechanics that it uses, leaving out those that only say how to draw it.
    pub fn mechanics(&self) -> impl Iterator<Item = &'static str> {
        self.in_use().map(|mechanic| mechanic.name)
    }

    pub(crate) fn in_use(&self) -> impl Iterator<Item = &'static mechanics::Mechanic> {
        mechanics::of(self.kind).filter(|it| !it.is_decoration && (it.is_used)(self))
    }

    /// What about it is valid, but most likely a slip.
    pub(crate) fn doubts(&self) -> impl Iterator<Item = String> {
        self.in_use().filter_map(|mechanic| (mechanic.doubt)(self))
    }

    /// Whether a move can leave no way to win where there was one. If not, every position that can
    /// be reached can be won just if this one can.
    pub fn has_dead_ends(&self) -> bool {
        self.kind == Kind::Ice || self.in_use().any(|mechanic| (mechanic.has_dead_ends)(self))
    }

    /// Whether taking a piece out early, or a layer off it, could cost moves.
    pub fn can_exits_harm(&self) -> bool {
        self.in_use().any(|mechanic| mechanic.can_exits_harm)
    }
}
