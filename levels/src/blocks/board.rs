//! A valid block puzzle, and the checks that make it one.

use super::{Cell, Metric, Piece, PieceKind, Side};

/// The longest side of a board.
pub const MAX_SIDE: u8 = 32;
/// The most pieces on a board.
pub const MAX_PIECES: usize = 255;

/// The parts of a board, not yet checked. [`Board::new`] checks them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layout {
    /// The number of columns.
    pub width: u8,
    /// The number of rows.
    pub height: u8,
    /// What counts as one move.
    pub metric: Metric,
    /// Cells that nothing may cover.
    pub blockers: Vec<Cell>,
    /// Cells that only the ruby may cover.
    pub gates: Vec<Cell>,
    /// The pieces, with their goals.
    pub pieces: Vec<Piece>,
    /// Those of the blockers that are drawn as lying outside the board, which gives it an outline.
    pub outside: Vec<Cell>,
    /// The side of the frame that is drawn open beside the ruby's goal. See
    /// [`Self::exit_cells`] for where it may be.
    pub exit: Option<Side>,
}

impl Layout {
    /// A layout with nothing on it.
    pub fn new(width: u8, height: u8, metric: Metric) -> Self {
        let (blockers, gates, pieces, outside, exit) = Default::default();
        Self { width, height, metric, blockers, gates, pieces, outside, exit }
    }

    /// The number of cells, blockers included.
    pub fn area(&self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// Whether `cell` is on the board.
    pub fn contains(&self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// The place of `cell` in [`Self::cells`].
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
}

/// Why a layout is not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BoardError(pub(crate) String);

macro_rules! ensure {
    ($holds:expr, $($message:tt)+) => {
        if !$holds {
            return Err(BoardError(format!($($message)+)));
        }
    };
}
pub(crate) use ensure;

/// A valid block puzzle: where everything stands, the goals and the metric.
///
/// It dereferences to its [`Layout`], which cannot be changed in place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    layout: Layout,
    ruby: usize,
}

impl Board {
    /// Checks `layout`. A valid board may still have no solution.
    ///
    /// An outside cell that is no blocker, and an exit that the goal does not lie against, are
    /// dropped: they only say how to draw the board, so they never stand in the way of changing it.
    pub fn new(mut layout: Layout) -> Result<Self, BoardError> {
        check_size_and_ids(&layout)?;
        let ruby = check_kinds(&layout.pieces)?;
        let floor = check_floor(&layout)?;
        check_cover(&layout, &floor, Arrangement::Start)?;
        check_cover(&layout, &floor, Arrangement::End)?;
        layout.fit_outline();
        Ok(Self { layout, ruby })
    }

    /// The parts, to change and check again.
    pub fn into_layout(self) -> Layout {
        self.layout
    }

    /// The ruby, which always has a goal.
    pub fn ruby(&self) -> &Piece {
        &self.pieces[self.ruby]
    }

    /// The same board with its moves counted in `metric`.
    #[must_use]
    pub fn with_metric(mut self, metric: Metric) -> Self {
        self.layout.metric = metric;
        self
    }

    /// Whether every piece that has a goal is on it.
    pub fn is_solved(&self) -> bool {
        self.pieces.iter().all(|piece| piece.goal.is_none_or(|goal| goal == piece.corner))
    }

    /// For changes that cannot make the board invalid or move the ruby within `pieces`.
    pub(super) fn layout_mut(&mut self) -> &mut Layout {
        &mut self.layout
    }
}

impl std::ops::Deref for Board {
    type Target = Layout;

    fn deref(&self) -> &Layout {
        &self.layout
    }
}

impl Layout {
    /// Checks all that does not depend on the pieces' kinds and goals.
    pub(crate) fn check_start(&self) -> Result<(), BoardError> {
        check_size_and_ids(self)?;
        check_cover(self, &check_floor(self)?, Arrangement::Start)
    }
}

fn check_size_and_ids(layout: &Layout) -> Result<(), BoardError> {
    let Layout { width, height, pieces, .. } = layout;
    ensure!(
        [width, height].iter().all(|side| (1..=MAX_SIDE).contains(side)),
        "the board is {width}×{height}, but its sides must be 1 to {MAX_SIDE} cells"
    );
    let count = pieces.len();
    ensure!(
        count <= MAX_PIECES,
        "there are {count} pieces, but a board holds at most {MAX_PIECES}"
    );

    for (index, piece) in pieces.iter().enumerate() {
        let id = &piece.id;
        ensure!(!id.is_empty(), "piece {} has an empty id", index + 1);
        ensure!(
            pieces[..index].iter().all(|other| other.id != *id),
            "two pieces have the id {id:?}"
        );
    }
    Ok(())
}

/// Checks that each piece is what its kind says, and finds the ruby.
fn check_kinds(pieces: &[Piece]) -> Result<usize, BoardError> {
    let mut ruby: Option<usize> = None;
    for (index, piece) in pieces.iter().enumerate() {
        let id = &piece.id;
        match piece.kind {
            PieceKind::Ruby => {
                if let Some(first) = ruby.replace(index) {
                    let first = &pieces[first].id;
                    return Err(BoardError(format!(
                        "pieces {first:?} and {id:?} are both rubies; a level has exactly one"
                    )));
                }
                ensure!(piece.goal.is_some(), "the ruby {id:?} has no goal");
            }
            PieceKind::Diamond => ensure!(
                piece.shape.is_connected(),
                "the cells of diamond {id:?} are not all connected; join them, or make it an opal"
            ),
            PieceKind::Opal => ensure!(
                !piece.shape.is_connected(),
                "the cells of opal {id:?} are all connected; part them, or make it a diamond"
            ),
        }
    }
    ruby.ok_or_else(|| BoardError("there is no ruby; a level has exactly one".into()))
}

#[derive(Clone, Copy, PartialEq)]
enum Floor {
    Open,
    Blocker,
    Gate,
}

fn check_floor(layout: &Layout) -> Result<Vec<Floor>, BoardError> {
    let Layout { width, height, .. } = layout;
    let mut floor = vec![Floor::Open; layout.area()];
    for (cells, kind, name) in
        [(&layout.blockers, Floor::Blocker, "blocker"), (&layout.gates, Floor::Gate, "gate")]
    {
        for &cell in cells {
            ensure!(
                layout.contains(cell),
                "the {name} at {cell} is off the {width}×{height} board"
            );
            let before = std::mem::replace(&mut floor[layout.index(cell)], kind);
            ensure!(before != kind, "the {name} at {cell} is listed twice");
            ensure!(before == Floor::Open, "{cell} is both a blocker and a gate");
        }
    }
    Ok(floor)
}

#[derive(Clone, Copy, PartialEq)]
enum Arrangement {
    Start,
    End,
}

/// Checks that the pieces fit the board without overlap: all at the start, or those with goals on
/// their goals.
fn check_cover(
    layout: &Layout,
    floor: &[Floor],
    arrangement: Arrangement,
) -> Result<(), BoardError> {
    let Layout { width, height, .. } = layout;
    let mut owners: Vec<Option<&str>> = vec![None; layout.area()];
    for piece in &layout.pieces {
        let id = piece.id.as_str();
        let corner = match (arrangement, piece.goal) {
            (Arrangement::Start, _) => piece.corner,
            (Arrangement::End, Some(goal)) => goal,
            (Arrangement::End, None) => continue,
        };
        let covers = || match arrangement {
            Arrangement::Start => format!("piece {id:?} covers"),
            Arrangement::End => {
                format!("the goal at {corner} cannot hold piece {id:?}: it would cover")
            }
        };
        for cell in piece.shape.at(corner) {
            ensure!(
                layout.contains(cell),
                "{} {cell}, which is off the {width}×{height} board",
                covers()
            );
            let index = layout.index(cell);
            ensure!(floor[index] != Floor::Blocker, "{} the blocker at {cell}", covers());
            ensure!(
                floor[index] != Floor::Gate || piece.is_ruby(),
                "{} the gate at {cell}, which only the ruby may",
                covers()
            );
            if let Some(other) = owners[index].replace(id) {
                let whose = if arrangement == Arrangement::End { "the goals of " } else { "" };
                return Err(BoardError(format!(
                    "{whose}pieces {other:?} and {id:?} both cover {cell}"
                )));
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::{Shape, sketch};

    fn fault(change: impl FnOnce(&mut Layout)) -> String {
        let mut layout = sketch("RRa/#.a/-.b", (1, 1), Metric::Step).into_layout();
        change(&mut layout);
        Board::new(layout).unwrap_err().to_string()
    }

    #[test]
    fn misplaced_pieces_are_named() {
        let moved = |x, y| fault(|layout| layout.pieces[2].corner = Cell::new(x, y));
        assert_eq!(moved(2, 1), r#"pieces "a" and "b" both cover (2, 1)"#);
        assert_eq!(moved(3, 0), r#"piece "b" covers (3, 0), which is off the 3×3 board"#);
        assert_eq!(moved(0, 1), r#"piece "b" covers the blocker at (0, 1)"#);
        assert!(moved(0, 2).contains("the gate at (0, 2)"));
        assert!(moved(255, 255).contains("off the 3×3 board"));
    }

    #[test]
    fn a_goal_must_hold_its_piece() {
        let aimed = |piece: usize, x, y| fault(|it| it.pieces[piece].goal = Some(Cell::new(x, y)));
        assert!(aimed(0, 2, 0).starts_with(r#"the goal at (2, 0) cannot hold piece "R""#));
        assert!(aimed(0, 0, 1).ends_with("the blocker at (0, 1)"));
        assert!(aimed(2, 0, 2).contains("only the ruby may"));
        assert_eq!(aimed(2, 1, 1), r#"the goals of pieces "R" and "b" both cover (1, 1)"#);
    }

    #[test]
    fn there_is_exactly_one_ruby_and_it_has_a_goal() {
        assert!(fault(|it| it.pieces[0].kind = PieceKind::Diamond).contains("no ruby"));
        assert!(fault(|it| it.pieces[1].kind = PieceKind::Ruby).contains("both rubies"));
        assert!(fault(|it| it.pieces[0].goal = None).contains("has no goal"));
    }

    #[test]
    fn a_pieces_type_must_match_its_shape() {
        assert!(fault(|it| it.pieces[1].kind = PieceKind::Opal).contains("make it a diamond"));
        let (apart, _) = Shape::of([Cell::new(0, 0), Cell::new(0, 2)]).unwrap();
        assert!(fault(|it| it.pieces[1].shape = apart).contains("make it an opal"));
    }

    #[test]
    fn sizes_ids_and_fixtures_are_checked() {
        assert!(fault(|it| it.width = 33).contains("1 to 32"));
        assert!(fault(|it| it.height = 0).contains("1 to 32"));
        assert!(fault(|it| it.pieces[1].id = "b".into()).contains(r#"two pieces have the id "b""#));
        assert!(fault(|it| it.gates.push(Cell::new(0, 1))).contains("both a blocker and a gate"));
        assert!(fault(|it| it.blockers.push(Cell::new(0, 3))).contains("off the 3×3 board"));
    }
}
