//! What each lane of a board holds.

use slidegen_levels::board::{Axis, Cell};

use super::lane::{Lane, MAX_LANE, bits};

/// A row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LaneId {
    /// Whether it is a column.
    pub is_column: bool,
    /// Its number from the top, or from the left.
    pub number: u8,
}

impl LaneId {
    /// The lane along `axis` that has `cell`, and that cell's place in it.
    pub fn through(cell: Cell, axis: Axis) -> (Self, u8) {
        match axis {
            Axis::Vertical => (Self { is_column: true, number: cell.x }, cell.y),
            _ => (Self { is_column: false, number: cell.y }, cell.x),
        }
    }

    /// Its cell at this `place`.
    pub fn cell(self, place: u8) -> Cell {
        if self.is_column { Cell::new(self.number, place) } else { Cell::new(place, self.number) }
    }

    /// The lane that crosses it at this `place`.
    pub fn crossing(self, place: u8) -> Self {
        Self { is_column: !self.is_column, number: place }
    }
}

/// A board as its lanes. No side is longer than [`MAX_LANE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    /// The cells of a row and of a column.
    sides: [u8; 2],
    /// The rows, and then the columns.
    lanes: [[Lane; MAX_LANE]; 2],
    blockers: [[u16; MAX_LANE]; 2],
    /// The ruby's lane, which holds nothing else.
    pub ruby: LaneId,
    /// The place in it where the ruby's first cell must end.
    pub goal: u8,
}

impl Grid {
    /// A board with only a ruby of this `length`, which stands on its `goal`.
    pub fn new([width, height]: [u8; 2], axis: Axis, goal: Cell, length: u8) -> Self {
        let (ruby, goal) = LaneId::through(goal, axis);
        let (lanes, blockers) = Default::default();
        let mut grid = Self { sides: [width, height], lanes, blockers, ruby, goal };
        grid[ruby] = Lane::default().with(goal, length);
        grid
    }

    /// The rows, and then the columns.
    pub fn lanes(&self) -> impl Iterator<Item = LaneId> + Clone + use<> {
        let of = |is_column, count| (0..count).map(move |number| LaneId { is_column, number });
        of(false, self.sides[1]).chain(of(true, self.sides[0]))
    }

    /// The cells of a `lane`.
    pub fn length(&self, lane: LaneId) -> u8 {
        self.sides[usize::from(lane.is_column)]
    }

    /// Those of them that are blockers, as bits.
    pub fn blockers_in(&self, lane: LaneId) -> u16 {
        self.blockers[usize::from(lane.is_column)][usize::from(lane.number)]
    }

    /// Those that nothing covers, as bits.
    pub fn free_in(&self, lane: LaneId) -> u16 {
        let crossed = |place: u8| (self[lane.crossing(place)].cells >> lane.number & 1) << place;
        let taken = (0..self.length(lane)).map(crossed).sum::<u16>() | self[lane].cells;
        Lane::cells_of(0, self.length(lane)) & !(taken | self.blockers_in(lane))
    }

    /// In reading order.
    pub fn blockers(&self) -> impl Iterator<Item = Cell> {
        let in_row = |(y, &row): (u8, &u16)| bits(row.into()).map(move |x| Cell::new(x, y));
        (0..).zip(&self.blockers[0]).flat_map(in_row)
    }

    /// Puts a blocker on `cell`, or takes it away.
    pub fn toggle_blocker(&mut self, cell: Cell) {
        self.blockers[0][usize::from(cell.y)] ^= 1 << cell.x;
        self.blockers[1][usize::from(cell.x)] ^= 1 << cell.y;
    }

    /// The cells that pieces and blockers leave, in any position.
    pub fn empty_cells(&self) -> usize {
        let masks = self.lanes.as_flattened().iter().map(|lane| lane.cells).chain(self.blockers[0]);
        let taken = masks.map(u16::count_ones).sum::<u32>();
        usize::from(self.sides[0] * self.sides[1]).saturating_sub(taken as usize)
    }
}

impl std::ops::Index<LaneId> for Grid {
    type Output = Lane;

    fn index(&self, lane: LaneId) -> &Lane {
        &self.lanes[usize::from(lane.is_column)][usize::from(lane.number)]
    }
}

impl std::ops::IndexMut<LaneId> for Grid {
    fn index_mut(&mut self, lane: LaneId) -> &mut Lane {
        &mut self.lanes[usize::from(lane.is_column)][usize::from(lane.number)]
    }
}
