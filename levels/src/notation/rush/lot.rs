//! The cars of a Rush Hour board, before it is known which is the red one.

use crate::Kind;
use crate::board::{Axis, Board, Cell, Direction, Layout, Metric, Piece, Shape};

/// Where the red car leaves.
#[derive(Clone, Copy)]
pub(super) struct Exit {
    pub way: Direction,
    /// Its row, or its column if it is at the top or the bottom.
    pub lane: u8,
}

impl Exit {
    /// The right end of the middle row, or of the upper of two.
    pub fn usual(height: u8) -> Self {
        Self { way: Direction::Right, lane: height.saturating_sub(1) / 2 }
    }

    /// Whether `car` slides towards this side of the board.
    pub fn suits(self, car: &Piece) -> bool {
        car.axis.allows(self.way)
    }

    /// Whether `car` is in line with the exit.
    pub fn faces(self, car: &Piece) -> bool {
        self.suits(car) && lane(car) == self.lane
    }
}

/// A board without a ruby.
pub(super) struct Lot {
    pub layout: Layout,
    /// The exit, if the file marks one.
    pub marked_exit: Option<Exit>,
}

impl Lot {
    pub fn new(width: u8, height: u8) -> Self {
        Self { layout: Layout::new(Kind::Blocks, width, height, Metric::Slide), marked_exit: None }
    }

    pub fn exit(&self) -> Exit {
        self.marked_exit.unwrap_or(Exit::usual(self.layout.height))
    }

    pub fn cars(&self) -> &[Piece] {
        &self.layout.pieces
    }

    pub fn car(&self, label: &str) -> Option<&Piece> {
        self.cars().iter().find(|car| car.id == label)
    }

    /// Whether another car in the lane of `car` will always be between it and the edge.
    pub fn is_shut_in(&self, car: &Piece) -> bool {
        let goes_forward = matches!(self.exit().way, Direction::Right | Direction::Down);
        self.cars().iter().any(|other| {
            (other.axis, lane(other)) == (car.axis, lane(car))
                && other.corner != car.corner
                && (other.corner > car.corner) == goes_forward
        })
    }

    /// The board on which the car at index `red` must reach the side that has the exit.
    pub fn into_board(mut self, red: usize) -> Result<Board, String> {
        let (exit, Layout { width, height, .. }) = (self.exit(), &self.layout);
        let (car, id) = (&self.cars()[red], &self.cars()[red].id);
        if self.marked_exit.is_some() && !exit.faces(car) {
            return Err(format!("the red car {id:?} is not in line with the exit"));
        } else if !exit.suits(car) {
            return Err(format!("the ruby {id:?} must lie along a row, to leave by the right"));
        }
        let Cell { x, y } = car.corner;
        let goal = match exit.way {
            Direction::Right => Cell::new(width.saturating_sub(car.shape.width()), y),
            Direction::Down => Cell::new(x, height.saturating_sub(car.shape.height())),
            Direction::Left => Cell::new(0, y),
            Direction::Up => Cell::new(x, 0),
        };
        let car = &mut self.layout.pieces[red];
        (car.is_ruby, car.goal) = (true, Some(goal));
        self.layout.exit =
            Some(exit.way.side()).filter(|&side| self.layout.exit_cells(side).is_some());
        Board::new(self.layout).map_err(|error| error.to_string())
    }
}

/// The car on `cells`, if they are one straight bar of two or more.
pub(super) fn car(label: &str, cells: &[Cell]) -> Option<Piece> {
    let (shape, corner) = Shape::of(cells.iter().copied())?;
    let axis = shape.bar_axis()?;
    let mut car = Piece::new(label, shape, corner);
    car.axis = axis;
    Some(car)
}

pub(super) fn length(car: &Piece) -> usize {
    car.shape.cells().len()
}

/// The row or column that `car` slides in.
fn lane(car: &Piece) -> u8 {
    if car.axis == Axis::Horizontal { car.corner.y } else { car.corner.x }
}
