//! A piece in one of its colours, as bitboards with a bit a cell in reading order.
//!
//! Whatever never changes is worked in here, and so costs the search nothing: an axis and paint take
//! corners away, a star takes doors away, and a hidden colour is a lock on each of the piece's doors.

use slidegen_levels::board::{Axis, Cell, Colour, Direction, Door, Layout, Metric, Piece, Shape};

use super::gate::Gate;
use crate::bits::Bits;

/// All that stays the same about a piece until it loses a layer.
#[derive(PartialEq)]
pub(super) struct Form<const N: usize> {
    /// Its cells, with its corner at index 0.
    pub cells: Bits<N>,
    /// The indices of its first four cells, with the first again if it has fewer, and its other
    /// cells. Most pieces have no others, so that no branch depends on their size.
    first_cells: [u16; 4],
    other_cells: Bits<N>,
    /// The corners that keep it on the board, in its lane if it has an axis, and off any paint of
    /// another colour.
    corners: Bits<N>,
    /// For each direction, the corners from which a step that way is through a door of its own.
    pub exits: [Bits<N>; 4],
    /// The same for each door that is not always open to it.
    pub gated_exits: Vec<(Bits<N>, Direction, Gate)>,
    pub any_exit: Bits<N>,
    /// For each direction, the cells of its bounding box that lie ahead of one of its own.
    pub hollows: [Bits<N>; 4],
    /// Whether a second move could take it where a first could not.
    pub turns_corners: bool,
    /// While this is shut, it cannot move.
    pub gate: Gate,
    pub is_coloured: bool,
    /// Whether another colour lies under this one.
    pub has_layer: bool,
}

impl<const N: usize> Form<N> {
    /// That of `piece` once it has lost so many `layers`.
    pub fn new(piece: &Piece, layers: usize, layout: &Layout) -> Self {
        let grid = Grid { width: layout.width, height: layout.height };
        let Piece { shape, corner, axis, .. } = piece;
        let colour = piece.colour.iter().chain(&piece.layers).nth(layers);
        let (columns, rows) = (grid.width - shape.width() + 1, grid.height - shape.height() + 1);
        let lane = match axis {
            Axis::Both => grid.rectangle(Cell::new(0, 0), columns, rows),
            Axis::Horizontal => grid.rectangle(Cell::new(0, corner.y), columns, 1),
            Axis::Vertical => grid.rectangle(Cell::new(corner.x, 0), 1, rows),
        };
        let cells: Bits<N> = shape.cells().iter().map(|&cell| grid.index(cell)).collect();
        let paint = grid.foreign_paint(layout, colour);
        let off_paint = |corners, cells| match paint.is_zero() {
            true => corners,
            false => within(corners, cells, !paint),
        };
        let (mut exits, mut hollows) = ([Bits::ZERO; 4], [Bits::ZERO; 4]);
        let (mut gated_exits, mut any_exit) = (Vec::new(), Bits::ZERO);
        let takes = |door: &&Door| Some(&door.colour) == colour && door.has_star >= piece.has_star;
        for door in layout.doors.iter().filter(takes) {
            let direction = door.side.direction();
            if axis.allows(direction) {
                // A rectangle passes only over its own cells, where nothing but paint can be.
                let needs_no_room = shape.is_rectangle() && paint.is_zero();
                let ahead = if needs_no_room { Bits::ZERO } else { grid.ahead(shape, direction) };
                let against = off_paint(grid.corners_against(door, shape) & lane, ahead);
                let mut gate = Gate::new(&door.conditions, layout);
                gate.from = gate.from.max(piece.hidden_until.into());
                match gate == Gate::OPEN {
                    true => exits[direction as usize] |= against,
                    false => gated_exits.push((against, direction, gate)),
                }
                any_exit |= against;
                hollows[direction as usize] = ahead & !cells;
            }
        }
        let index = |&cell| grid.index(cell);
        let first = |nth| index(shape.cells().get(nth).unwrap_or(&shape.cells()[0])) as u16;
        Self {
            cells,
            first_cells: std::array::from_fn(first),
            other_cells: shape.cells().iter().skip(4).map(index).collect(),
            corners: off_paint(lane, cells),
            exits,
            gated_exits,
            any_exit,
            hollows,
            turns_corners: layout.metric != Metric::Drag && *axis == Axis::Both,
            gate: Gate::new(&piece.conditions, layout),
            is_coloured: colour.is_some(),
            has_layer: layers < piece.layers.len(),
        }
    }

    /// The corners that it may step to, at which it lies within `room`.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn fits(&self, room: Bits<N>) -> Bits<N> {
        let shifted = self.first_cells.map(|offset| room.shifted_far_down(offset.into()));
        let corners = shifted.into_iter().fold(self.corners, |corners, room| corners & room);
        if self.other_cells.is_zero() { corners } else { within(corners, self.other_cells, room) }
    }

    /// Whether it, or one of its doors, has a cycle.
    pub fn has_cycle(&self) -> bool {
        self.gate.cycle.is_some() || self.gated_exits.iter().any(|it| it.2.cycle.is_some())
    }
}

/// Those of `corners` at which all of `cells` lie within `room`.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn within<const N: usize>(corners: Bits<N>, cells: Bits<N>, room: Bits<N>) -> Bits<N> {
    cells.ones().fold(corners, |corners, offset| corners & room.shifted_far_down(offset))
}

/// A board's size, which turns cells into bits.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub width: u8,
    pub height: u8,
}

impl Grid {
    pub fn index(self, cell: Cell) -> usize {
        usize::from(cell.y) * usize::from(self.width) + usize::from(cell.x)
    }

    pub fn rectangle<const N: usize>(self, corner: Cell, width: u8, height: u8) -> Bits<N> {
        let mut row = Bits::ZERO;
        row.0[0] = (1 << width) - 1;
        let starts = (0..height).map(|y| self.index(corner.plus(Cell::new(0, y))));
        starts.fold(Bits::ZERO, |all, start| all | row.shifted_far_up(start))
    }

    /// The painted cells that a piece of this `colour` may not cross.
    fn foreign_paint<const N: usize>(self, layout: &Layout, colour: Option<&Colour>) -> Bits<N> {
        let foreign = layout.paint.iter().filter(|paint| Some(&paint.colour) != colour);
        foreign.map(|paint| self.index(paint.cell)).collect()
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
        let line = |&cell: &Cell| {
            std::iter::successors(Some(cell), |it: &Cell| it.step(direction).filter(is_within))
        };
        shape
            .cells()
            .iter()
            .flat_map(|cell| line(cell).skip(1))
            .map(|cell| self.index(cell))
            .collect()
    }
}
