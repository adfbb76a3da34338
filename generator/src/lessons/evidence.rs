//! Whether a level teaches an idea: it has the thing, in plain sight, and would play otherwise
//! without it.

use slidegen_levels::Kind;
use slidegen_levels::board::{Axis, Board, Edge, Layout, Motion, Move, Piece, PieceKind, Shape};

use super::idea::{Counted, Idea, upright};
use crate::budget::Budget;
use crate::mechanics::{self, Mechanic};
use crate::searches::{self, opening};

/// The most positions of a search, which is far more than a lesson's board has near its start.
const MAX_STATES: u64 = 50_000;

/// A level that may become a lesson.
pub(super) struct Evidence<'a, 'b> {
    pub board: &'a Board,
    /// A shortest one.
    pub solution: &'a [Move],
    pub budget: &'a mut Budget<'b>,
}

impl Evidence<'_, '_> {
    pub fn teaches(&mut self, idea: &Idea) -> bool {
        self.hides_nothing() && self.is_a_puzzle() && self.shows(idea)
    }

    /// Whether no piece starts on top of anything that is drawn on the floor.
    fn hides_nothing(&self) -> bool {
        let board = self.board;
        let is_in_sight = |mechanic: &Mechanic| {
            let mut cells =
                mechanic.indices(board).flat_map(|it| (mechanic.floor_cells)(board, it));
            cells.all(|cell| board.pieces.iter().all(|piece| !piece.covers(cell)))
        };
        mechanics::of(board.kind).all(is_in_sight)
    }

    /// Among doors, some piece must wait for another, or there is nothing to find out.
    fn is_a_puzzle(&self) -> bool {
        let board = self.board;
        board.kind != Kind::Doors
            || opening(board).first().map_or(0, Vec::len) < board.coloured().count()
    }

    fn shows(&mut self, idea: &Idea) -> bool {
        let (board, ruby) = (self.board, self.board.ruby_index());
        let is_ruby = |index: usize, _: &Piece| Some(index) == ruby;
        match idea {
            Idea::Basics => true,
            Idea::Tilting => {
                board.pieces.len() == 1 || self.differs(|it| it.motion = Motion::Single)
            }
            Idea::Edge(_) => self.differs(|it| it.edge = Edge::Wall),
            Idea::Ruby(shape) if *shape == Shape::single() => true,
            Idea::Ruby(_) => self.differs_by_a_piece(is_ruby, shrink),
            Idea::RubyAxis => self.differs_by_a_piece(is_ruby, free),
            Idea::Counted(counted) => self.shows_counted(counted),
            Idea::Opals => self.differs_by_a_piece(|_, it| it.kind() == PieceKind::Opal, shrink),
            Idea::Axes => self.differs_by_a_piece(|at, it| !is_ruby(at, it), free),
            Idea::Shape(shape) => {
                let is_its = |at, it: &Piece| !is_ruby(at, it) && upright(&it.shape) == *shape;
                match *shape == Shape::single() {
                    true => board.pieces.iter().enumerate().any(|(at, it)| is_its(at, it)),
                    false => self.differs_by_a_piece(is_its, shrink),
                }
            }
            Idea::Exit => board.exit.is_some(),
            Idea::Outline => self.differs(|it| {
                let outside = std::mem::take(&mut it.outside);
                it.blockers.retain(|cell| !outside.contains(cell));
                it.exit = None;
            }),
        }
    }

    /// The settings see to it that the level has some, and the kinds that each piece matters.
    fn shows_counted(&mut self, counted: &Counted) -> bool {
        let Some(mechanic) = counted.mechanic else { return true };
        let (board, par) = (self.board, self.solution.len() as u32);
        let parts = mechanic.suspects(board, self.solution, None);
        // A gate that the ruby has no need of is only a blocker in another colour.
        let to_blockers = |it: &mut Layout| it.blockers.append(&mut it.gates);
        mechanic.indices(board).count() > counted.plain as usize
            && parts
                .iter()
                .all(|it| it.matters_within(board, par, MAX_STATES, self.budget) == Some(true))
            && (board.gates.is_empty() || self.differs(to_blockers))
    }

    /// Whether the level plays otherwise after a `change` to some piece that `suits`. A piece that
    /// could as well be a blocker does not count.
    fn differs_by_a_piece(
        &mut self,
        suits: impl Fn(usize, &Piece) -> bool,
        change: fn(&mut Piece),
    ) -> bool {
        let (board, solution) = (self.board, self.solution);
        board.pieces.iter().enumerate().any(|(index, piece)| {
            // A tilt names no piece.
            let moves = solution.iter().any(|it| it.piece == piece.id || it.piece.is_empty());
            suits(index, piece) && moves && self.differs(|it| change(&mut it.pieces[index]))
        })
    }

    /// Whether the level is known to play otherwise after a `change`: par changes, or the order in
    /// which pieces can first leave by doors.
    fn differs(&mut self, change: impl FnOnce(&mut Layout)) -> bool {
        let (mut layout, par) = (Layout::clone(self.board), self.solution.len());
        change(&mut layout);
        let Some(other) = Board::new(layout).ok().filter(|it| it != self.board) else {
            return false;
        };
        (other.kind == Kind::Doors && opening(&other) != opening(self.board))
            || searches::solve(&other, par as u32, MAX_STATES, self.budget)
                .is_some_and(|shortest| shortest.map(|it| it.len()) != Some(par))
    }
}

/// Leaves only the first cell of `piece`.
fn shrink(piece: &mut Piece) {
    piece.goal = piece.goal.and_then(|goal| piece.shape.at(goal).next());
    (piece.corner, piece.shape) = (piece.first_cell(), Shape::single());
}

fn free(piece: &mut Piece) {
    piece.axis = Axis::Both;
}
