//! How far a piece would slide from each place if it had the board to itself.

use slidegen_levels::board::{Cell, Direction, Edge, Hole, Layout, Piece};

/// Where a piece's corner is, as a cell's index in a [`Floor`].
pub(super) type Corner = u16;

/// The corner of a piece that has fallen. It sorts last, also as a signed number, which is all that
/// SSE2 can compare.
pub(super) const GONE: Corner = i16::MAX as Corner;

/// A number of cells for each of [`Direction::ALL`].
pub(super) type Cells = [u8; 4];

/// More cells than any slide has.
pub(super) const BEYOND_ANY_SLIDE: u8 = 100;

/// The four slides from one place.
#[derive(Clone, Copy)]
pub(super) struct Runs {
    pub length: Cells,
    /// The move is not allowed if other pieces leave this much room or more.
    pub forbidden_from: Cells,
    /// It falls if it slides just so far.
    pub falls_at: Cells,
}

/// A board's cells, row by row. Rows are twice as long as the board is wide, and have a spare one
/// above and below. So a step from any cell has an index, and the difference of two indices tells
/// both the columns and the rows between them.
pub(super) struct Floor<'a> {
    layout: &'a Layout,
    stride: usize,
    /// A bit for each direction that a wall bars, and then [`BLOCKER`], [`OFF_THE_BOARD`] and [`HOLE`].
    marks: Vec<u8>,
}

pub(super) const BLOCKER: u8 = 1 << 4;
pub(super) const OFF_THE_BOARD: u8 = 1 << 5;
pub(super) const HOLE: u8 = 1 << 6;

impl<'a> Floor<'a> {
    pub fn new(layout: &'a Layout) -> Self {
        let (width, height) = (usize::from(layout.width), usize::from(layout.height));
        let mut floor = Self {
            layout,
            stride: 2 * width,
            marks: vec![OFF_THE_BOARD; 2 * width * (height + 2)],
        };
        floor.marks.chunks_mut(2 * width).skip(1).take(height).for_each(|row| row[..width].fill(0));
        layout.blockers.iter().for_each(|&cell| floor.mark(floor.corner(cell), BLOCKER));
        layout.holes.iter().for_each(|hole| floor.mark(floor.corner(hole.cell), HOLE));
        for wall in &layout.walls {
            let (near, way) = (floor.corner(wall.cell), wall.side.direction() as usize);
            floor.mark(near, 1 << way);
            floor.mark(near.wrapping_add(floor.steps()[way]), 1 << (way ^ 1));
            if layout.edge == Edge::Wrap {
                let far = layout.beyond(wall.cell, wall.side.direction());
                far.into_iter().for_each(|cell| floor.mark(floor.corner(cell), 1 << (way ^ 1)));
            }
        }
        floor
    }

    fn mark(&mut self, cell: Corner, mark: u8) {
        self.marks[usize::from(cell)] |= mark;
    }

    /// One more than the highest corner.
    pub fn len(&self) -> usize {
        self.marks.len()
    }

    pub fn corner(&self, cell: Cell) -> Corner {
        self.stride as Corner + self.offset(cell)
    }

    /// What a cell of a shape adds to the shape's corner.
    pub fn offset(&self, cell: Cell) -> Corner {
        Corner::from(cell.y) * self.stride as Corner + Corner::from(cell.x)
    }

    /// What a step in each direction adds to a corner, wrapping round.
    pub fn steps(&self) -> [Corner; 4] {
        let stride = self.stride as Corner;
        [stride.wrapping_neg(), stride, Corner::MAX, 1]
    }

    /// What takes a corner on each edge to the opposite one, likewise.
    pub fn wraps(&self) -> [Corner; 4] {
        let [right, down] =
            [Cell::new(self.layout.width - 1, 0), Cell::new(0, self.layout.height - 1)]
                .map(|it| self.offset(it));
        [down, down.wrapping_neg(), right, right.wrapping_neg()]
    }

    /// Those of `piece`, for each corner. They are of no length where it cannot stand.
    pub fn runs(&self, piece: &Piece) -> Vec<Runs> {
        let none = Runs { length: [0; 4], forbidden_from: [u8::MAX; 4], falls_at: [u8::MAX; 4] };
        let (mut runs, footing) = (vec![none; self.len()], self.footing(piece));
        let mut corners = self.stands(piece, &footing);
        // Each run is one step and then the run from there, which must be known by then.
        for ways in [[Direction::Up, Direction::Left], [Direction::Down, Direction::Right]] {
            for way in
                ways.into_iter().filter(|&way| piece.axis.allows(way)).map(|way| way as usize)
            {
                for &corner in &corners {
                    let (here, next) =
                        (usize::from(corner), corner.wrapping_add(self.steps()[way]));
                    let (ahead, then) = (footing[usize::from(next)], runs[usize::from(next)]);
                    let own = &mut runs[here];
                    if footing[here] & 1 << way != 0 || ahead & BLOCKER != 0 {
                        continue;
                    } else if ahead & OFF_THE_BOARD != 0 {
                        // With no room at all, a piece stops it just where the edge would.
                        own.forbidden_from[way] =
                            if self.layout.edge == Edge::Open { 1 } else { u8::MAX };
                    } else if ahead & HOLE != 0 && piece.is_single() {
                        let end = if self.takes(next, piece) {
                            &mut own.falls_at
                        } else {
                            &mut own.forbidden_from
                        };
                        (end[way], own.length[way]) = (1, 1);
                    } else {
                        own.length[way] = then.length[way] + 1;
                        own.forbidden_from[way] = then.forbidden_from[way].saturating_add(1);
                        own.falls_at[way] = then.falls_at[way].saturating_add(1);
                    }
                }
            }
            corners.reverse();
        }
        runs
    }

    /// The corners on which `piece` can stand, rising, given its `footing`.
    pub fn stands(&self, piece: &Piece, footing: &[u8]) -> Vec<Corner> {
        let (columns, rows) =
            (self.layout.width - piece.shape.width(), self.layout.height - piece.shape.height());
        let all = (0..=rows).flat_map(|y| (0..=columns).map(move |x| self.corner(Cell::new(x, y))));
        all.filter(|&it| footing[usize::from(it)] & (BLOCKER | OFF_THE_BOARD) == 0).collect()
    }

    /// For each corner, the marks of all the cells that a piece would cover from there. Straddling
    /// a wall counts as a [`BLOCKER`].
    pub fn footing(&self, piece: &Piece) -> Vec<u8> {
        let (mut footing, cells) = (vec![0; self.len()], piece.shape.cells());
        for &cell in cells {
            let is_joined = |way: &Direction| {
                cell.step(*way).is_some_and(|it| cells.binary_search(&it).is_ok())
            };
            let joints = [Direction::Down, Direction::Right].into_iter().filter(is_joined);
            let joints =
                Vec::from_iter(joints.map(|way| (1 << way as u8, self.steps()[way as usize])));
            let offset = usize::from(self.offset(cell));
            for (index, (all, &marks)) in
                (offset..).zip(footing.iter_mut().zip(&self.marks[offset..]))
            {
                let is_on_board = |step: Corner| {
                    (marks | self.marks.get(index + usize::from(step)).unwrap_or(&OFF_THE_BOARD))
                        & OFF_THE_BOARD
                        == 0
                };
                let straddles =
                    joints.iter().any(|&(wall, step)| marks & wall != 0 && is_on_board(step));
                *all |= marks | if straddles { BLOCKER } else { 0 };
            }
        }
        footing
    }

    fn takes(&self, hole: Corner, piece: &Piece) -> bool {
        holes_for(self.layout, piece).any(|it| self.corner(it.cell) == hole)
    }

    /// Whether `piece` could rest with its corner on `cell`, which keeps it on the board.
    pub fn can_rest(&self, piece: &Piece, cell: Cell) -> bool {
        let barred = if piece.is_single() { BLOCKER | HOLE } else { BLOCKER };
        self.footing(piece)[usize::from(self.corner(cell))] & barred == 0
    }
}

/// The holes of `layout` into which `piece` may fall.
pub(super) fn holes_for<'a>(
    layout: &'a Layout,
    piece: &'a Piece,
) -> impl Iterator<Item = &'a Hole> {
    let can_fall = piece.is_single() && piece.goal.is_none();
    layout.holes.iter().filter(move |hole| can_fall && piece.colour.as_ref() == Some(&hole.colour))
}
