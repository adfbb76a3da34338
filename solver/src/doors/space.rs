//! The fast rules: a board as bitboards, with a bit a cell in reading order.
//!
//! A piece stands at the index of its bounding box's top-left corner. All the corners at which it
//! fits come from shifting the free cells once for each of its own, and those that it can reach
//! from a flood fill.

use slidegen_levels::board::{Axis, Cell, Direction, Door, Layout, Metric, Piece, Shape};

use crate::bits::Bits;

/// Where a piece stands, or [`GONE`].
pub(super) type Corner = u16;
pub(super) const GONE: Corner = Corner::MAX;

/// Pieces, by their indices.
pub(super) type PieceSet = Bits<4>;

/// Evaluates `$body` with `$space` bound to the narrowest [`Space`] that `$layout` fits.
macro_rules! with_space {
    ($layout:expr, |$space:ident| $body:expr) => {
        $crate::widths::by_target!(
            with_space!(@try $layout, $space, $body, 1 2 4 16),
            with_space!(@try $layout, $space, $body, 2 16),
        )
    };
    (@try $layout:expr, $space:ident, $body:expr, $($words:literal)+) => {
        $(if usize::from($layout.width) * usize::from($layout.height) <= 64 * $words {
            let $space = $crate::doors::space::Space::<$words>::new($layout);
            $body
        } else)+ {
            unreachable!("the widest search holds any board")
        }
    };
}
pub(super) use with_space;

/// All that never changes about a piece.
#[derive(PartialEq)]
pub(super) struct Form<const N: usize> {
    /// Its cells, with its corner at index 0.
    cells: Bits<N>,
    /// The indices of its first four cells, with the first again if it has fewer, and its other
    /// cells. Most pieces have no others, so that no branch depends on their size.
    first_cells: [u16; 4],
    other_cells: Bits<N>,
    /// The corners that keep it on the board, and in its lane if it has an axis.
    corners: Bits<N>,
    /// For each direction, the corners from which a step that way is through a door of its own.
    exits: [Bits<N>; 4],
    /// The same for each locked door, with its direction and the exits after which it opens.
    locked_exits: Vec<(Bits<N>, Direction, u32)>,
    any_exit: Bits<N>,
    /// For each direction, the cells of its bounding box that lie ahead of one of its own.
    hollows: [Bits<N>; 4],
    /// Whether a second move could take it where a first could not.
    pub turns_corners: bool,
    locked_until: u32,
    pub is_coloured: bool,
}

pub(super) struct Space<const N: usize> {
    pub forms: Vec<Form<N>>,
    /// For each piece, the first with the same form, for which it can stand in.
    pub classes: Vec<u8>,
    pub start: Vec<Corner>,
    pub width: usize,
    blockers: Bits<N>,
    first_column: Bits<N>,
    last_column: Bits<N>,
    coloured: u32,
}

/// Some of the pieces, where they stand.
#[derive(Clone, Copy)]
pub(super) struct Crowd<const N: usize> {
    pub pieces: PieceSet,
    /// Their cells and the blockers.
    pub covered: Bits<N>,
    /// How many of them are coloured. All other coloured pieces count as having left.
    pub coloured: u32,
}

/// The corners that a piece can reach in one move that ends along each axis.
#[derive(Clone, Copy)]
pub(super) struct Reach<const N: usize> {
    across: Bits<N>,
    down: Bits<N>,
}

impl<const N: usize> Reach<N> {
    pub fn all(self) -> Bits<N> {
        self.across | self.down
    }
}

impl<const N: usize> Space<N> {
    pub fn new(layout: &Layout) -> Self {
        let grid = Grid { width: layout.width, height: layout.height };
        let forms = Vec::from_iter(layout.pieces.iter().map(|piece| grid.form(piece, layout)));
        let class = |form| forms.iter().position(|other| other == form).unwrap_or(0) as u8;
        let column = |x| grid.rectangle(Cell::new(x, 0), 1, layout.height);
        Self {
            classes: forms.iter().map(class).collect(),
            start: layout.pieces.iter().map(|piece| grid.index(piece.corner) as Corner).collect(),
            forms,
            width: layout.width.into(),
            blockers: layout.blockers.iter().map(|&cell| grid.index(cell)).collect(),
            first_column: column(0),
            last_column: column(layout.width - 1),
            coloured: layout.coloured().count() as u32,
        }
    }

    /// Whether some coloured piece fits through none of its doors.
    pub fn traps_a_piece(&self) -> bool {
        self.forms.iter().any(|form| form.is_coloured && form.any_exit.is_zero())
    }

    #[inline(always)]
    pub fn cells(&self, piece: usize, corner: Corner) -> Bits<N> {
        self.forms[piece].cells.shifted_far_up(corner.into())
    }

    /// The pieces that are on the board `at` these corners.
    pub fn crowd(&self, at: &[Corner]) -> Crowd<N> {
        let mut crowd = Crowd { pieces: Bits::ZERO, covered: self.blockers, coloured: 0 };
        for (piece, &corner) in at.iter().enumerate().filter(|it| *it.1 != GONE) {
            crowd.pieces.0[piece / 64] |= 1 << (piece % 64);
            crowd.covered |= self.cells(piece, corner);
            crowd.coloured += u32::from(self.forms[piece].is_coloured);
        }
        crowd
    }

    #[inline(always)]
    pub fn without(&self, mut crowd: Crowd<N>, piece: usize, corner: Corner) -> Crowd<N> {
        crowd.pieces.0[piece / 64] &= !(1 << (piece % 64));
        crowd.covered = crowd.covered & !self.cells(piece, corner);
        crowd.coloured -= u32::from(self.forms[piece].is_coloured);
        crowd
    }

    #[inline(always)]
    pub fn is_locked(&self, piece: usize, crowd: &Crowd<N>) -> bool {
        self.forms[piece].locked_until > self.coloured - crowd.coloured
    }

    /// The cells that are free for a piece: those not `covered`, and its own.
    #[inline(always)]
    pub fn room(&self, piece: usize, corner: Corner, covered: Bits<N>) -> Bits<N> {
        !covered | self.cells(piece, corner)
    }

    /// The corners at which a piece lies within `room`.
    #[inline(always)]
    pub fn fits(&self, piece: usize, room: Bits<N>) -> Bits<N> {
        let form = &self.forms[piece];
        let shifted = form.first_cells.map(|offset| room.shifted_far_down(offset.into()));
        let corners = shifted.into_iter().fold(form.corners, |corners, room| corners & room);
        if form.other_cells.is_zero() { corners } else { within(corners, form.other_cells, room) }
    }

    /// At least the cells that could be what keeps a piece within these `corners`, and on the
    /// board.
    #[inline(always)]
    pub fn surroundings(&self, piece: usize, corners: Bits<N>) -> Bits<N> {
        let form = &self.forms[piece];
        let whole = form.hollows.into_iter().fold(form.cells, |all, hollow| all | hollow);
        let swept =
            corners.ones().fold(Bits::ZERO, |all, corner| all | whole.shifted_far_up(corner));
        let row = self.width as u32;
        swept
            | swept.shifted_up(1)
            | swept.shifted_down(1)
            | swept.shifted_up(row)
            | swept.shifted_down(row)
    }

    /// Where one move takes a piece that `fits` at these corners, its own `corner` included.
    #[inline(always)]
    pub fn reach(&self, piece: usize, corner: Corner, fits: Bits<N>) -> Reach<N> {
        let from = Bits::bit(corner.into());
        if self.forms[piece].turns_corners {
            let (across, down) =
                (self.flood(from, fits, Bits::ZERO), self.flood(from, Bits::ZERO, fits));
            return Reach { across, down };
        }
        let all = self.flood(from, fits, fits);
        Reach { across: all, down: all }
    }

    /// Spreads from `reached` by steps `across` and `down` into those corners.
    #[inline(always)]
    fn flood(&self, mut reached: Bits<N>, across: Bits<N>, down: Bits<N>) -> Bits<N> {
        let (rightward, leftward) = (across & !self.first_column, across & !self.last_column);
        let row = self.width as u32;
        loop {
            let further = reached
                | reached.shifted_up(1) & rightward
                | reached.shifted_down(1) & leftward
                | (reached.shifted_up(row) | reached.shifted_down(row)) & down;
            if further == reached {
                return reached;
            }
            reached = further;
        }
    }

    /// The corners within `reach` from which a step in `direction` takes a piece out.
    #[inline(always)]
    pub fn exits(
        &self,
        piece: usize,
        direction: Direction,
        reach: Reach<N>,
        room: Bits<N>,
        crowd: &Crowd<N>,
    ) -> Bits<N> {
        let (form, way) = (&self.forms[piece], direction as usize);
        let mut open = form.exits[way];
        for &(corners, outward, locked_until) in &form.locked_exits {
            if outward == direction && locked_until <= self.coloured - crowd.coloured {
                open |= corners;
            }
        }
        let exits = open & [reach.down, reach.down, reach.across, reach.across][way];
        if exits.is_zero() { exits } else { within(exits, form.hollows[way], room) }
    }

    /// Whether a piece of `crowd` can leave in one move.
    #[inline(always)]
    pub fn can_leave(&self, piece: usize, corner: Corner, crowd: &Crowd<N>) -> bool {
        let room = self.room(piece, corner, crowd.covered);
        let fits = self.fits(piece, room);
        if !fits.intersects(self.forms[piece].any_exit) || self.is_locked(piece, crowd) {
            return false;
        }
        let reach = self.reach(piece, corner, fits);
        Direction::ALL.iter().any(|&way| !self.exits(piece, way, reach, room, crowd).is_zero())
    }

    /// What remains of `crowd` once all that can leave have left.
    pub fn cleared(&self, at: &[Corner], mut crowd: Crowd<N>) -> Crowd<N> {
        // The pieces that have not been asked since the last one left.
        let mut unasked = crowd.pieces;
        while !unasked.is_zero() {
            for piece in unasked.ones() {
                unasked.0[piece / 64] &= !(1 << (piece % 64));
                if self.can_leave(piece, at[piece], &crowd) {
                    crowd = self.without(crowd, piece, at[piece]);
                    unasked = crowd.pieces;
                }
            }
        }
        crowd
    }
}

/// Those of `corners` at which all of `cells` lie within `room`.
#[inline(always)]
fn within<const N: usize>(corners: Bits<N>, cells: Bits<N>, room: Bits<N>) -> Bits<N> {
    cells.ones().fold(corners, |corners, offset| corners & room.shifted_far_down(offset))
}

/// A board's size, which turns cells into bits.
#[derive(Clone, Copy)]
struct Grid {
    width: u8,
    height: u8,
}

impl Grid {
    fn index(self, cell: Cell) -> usize {
        usize::from(cell.y) * usize::from(self.width) + usize::from(cell.x)
    }

    fn rectangle<const N: usize>(self, corner: Cell, width: u8, height: u8) -> Bits<N> {
        let mut row = Bits::ZERO;
        row.0[0] = (1 << width) - 1;
        let starts = (0..height).map(|y| self.index(corner.plus(Cell::new(0, y))));
        starts.fold(Bits::ZERO, |all, start| all | row.shifted_far_up(start))
    }

    fn form<const N: usize>(self, piece: &Piece, layout: &Layout) -> Form<N> {
        let Piece { shape, corner, axis, .. } = piece;
        let (columns, rows) = (self.width - shape.width() + 1, self.height - shape.height() + 1);
        let corners = match axis {
            Axis::Both => self.rectangle(Cell::new(0, 0), columns, rows),
            Axis::Horizontal => self.rectangle(Cell::new(0, corner.y), columns, 1),
            Axis::Vertical => self.rectangle(Cell::new(corner.x, 0), 1, rows),
        };
        let cells: Bits<N> = shape.cells().iter().map(|&cell| self.index(cell)).collect();
        let (mut exits, mut hollows) = ([Bits::ZERO; 4], [Bits::ZERO; 4]);
        let (mut locked_exits, mut any_exit) = (Vec::new(), Bits::ZERO);
        for door in layout.doors.iter().filter(|door| Some(&door.colour) == piece.colour.as_ref()) {
            let direction = door.side.direction();
            if axis.allows(direction) {
                let against = self.corners_against(door, shape) & corners;
                match door.conditions.locked_until {
                    0 => exits[direction as usize] |= against,
                    lock => locked_exits.push((against, direction, lock.into())),
                }
                any_exit |= against;
                hollows[direction as usize] = self.ahead(shape, direction) & !cells;
            }
        }
        let index = |&cell| self.index(cell);
        let first = |nth| index(shape.cells().get(nth).unwrap_or(&shape.cells()[0])) as u16;
        Form {
            cells,
            first_cells: std::array::from_fn(first),
            other_cells: shape.cells().iter().skip(4).map(index).collect(),
            corners,
            exits,
            locked_exits,
            any_exit,
            hollows,
            turns_corners: layout.metric != Metric::Drag && *axis == Axis::Both,
            locked_until: piece.conditions.locked_until.into(),
            is_coloured: piece.colour.is_some(),
        }
    }

    /// The corners at which `shape` touches `door` and lies within its length.
    fn corners_against<const N: usize>(self, door: &Door, shape: &Shape) -> Bits<N> {
        let (Cell { x, y }, direction) = (door.start, door.side.direction());
        let corner = match direction {
            Direction::Up | Direction::Left => Some(door.start),
            Direction::Down => (y + 1).checked_sub(shape.height()).map(|y| Cell::new(x, y)),
            Direction::Right => (x + 1).checked_sub(shape.width()).map(|x| Cell::new(x, y)),
        };
        let places = |breadth: u8| (door.length + 1).saturating_sub(breadth);
        match corner {
            Some(it) if direction.is_horizontal() => self.rectangle(it, 1, places(shape.height())),
            Some(it) => self.rectangle(it, places(shape.width()), 1),
            None => Bits::ZERO,
        }
    }

    /// The cells that those of `shape` pass over, up to the side of its bounding box.
    fn ahead<const N: usize>(self, shape: &Shape, direction: Direction) -> Bits<N> {
        let is_within = |cell: &Cell| cell.x < shape.width() && cell.y < shape.height();
        let line = |&cell| {
            std::iter::successors(Some(cell), |it: &Cell| it.step(direction).filter(is_within))
        };
        let hollow = if shape.is_rectangle() { &[] } else { shape.cells() };
        hollow.iter().flat_map(line).map(|cell| self.index(cell)).collect()
    }
}
