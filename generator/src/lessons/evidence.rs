//! Whether a level teaches an idea: it has the thing, in plain sight, and would play otherwise
//! without it.

use slidegen_levels::Kind;
use slidegen_levels::board::{
    Axis, Board, CellSet, Door, Edge, Layout, Metric, Motion, Move, Piece, PieceKind, Shape,
};

use super::idea::{Counted, Idea, upright};
use crate::budget::Budget;
use crate::mechanics::{self, Mechanic, Part};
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
        self.hides_nothing() && self.shows(idea)
    }

    /// Whether it is also as a designer would have it. Some rules leave no tiny level that is.
    pub fn is_well_made(&mut self) -> bool {
        // A gate that the ruby has no need of is only a blocker in another colour.
        let to_blockers = |it: &mut Layout| it.blockers.append(&mut it.gates);
        self.is_balanced()
            && self.is_a_puzzle()
            && (self.board.gates.is_empty() || self.differs(to_blockers))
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

    /// Whether its pieces get in each other's way. On ice, the kind's own rules see to that.
    fn is_a_puzzle(&self) -> bool {
        let board = self.board;
        let moves_alone = |piece: &Piece| {
            let (start, goal) = (piece.corner, piece.goal?);
            Some(match board.metric {
                Metric::Step => start.distance(goal),
                Metric::Slide => u32::from(start.x != goal.x) + u32::from(start.y != goal.y),
                Metric::Drag => 1,
            })
        };
        match board.kind {
            Kind::Doors => opening(board).first().map_or(0, Vec::len) < board.coloured().count(),
            Kind::Blocks => {
                self.solution.len() as u32 > board.pieces.iter().filter_map(moves_alone).sum()
            }
            _ => true,
        }
    }

    /// Whether the pieces of a door level are spread over its board and its colours. So few of them
    /// would otherwise often huddle along one side.
    fn is_balanced(&self) -> bool {
        let board = self.board;
        let (width, height) =
            CellSet::from_iter(board.pieces.iter().flat_map(Piece::cells)).extent();
        let is_spread = |extent: u32, side: u8| 3 * extent >= 2 * u32::from(side);
        let is_rife = |piece: &Piece| {
            let alike = board.coloured().filter(|it| it.colour == piece.colour);
            board.colours().len() > 1 && 3 * alike.count() > 2 * board.coloured().count()
        };
        board.kind != Kind::Doors
            || is_spread(width, board.width)
                && is_spread(height, board.height)
                && !board.coloured().any(is_rife)
    }

    fn shows(&mut self, idea: &Idea) -> bool {
        let (board, ruby) = (self.board, self.board.ruby_index());
        let is_ruby = |index: usize, _: &Piece| Some(index) == ruby;
        let is_a_car_park = board.pieces.iter().all(|it| it.axis != Axis::Both);
        match idea {
            Idea::Basics => true,
            Idea::Tilting => {
                board.pieces.len() == 1 || self.differs(|it| it.motion = Motion::Single)
            }
            Idea::Edge(_) => self.differs(|it| it.edge = Edge::Wall),
            Idea::CatchingGoal => self.differs(|it| it.rough.clear()),
            // Where every piece keeps to its lane, that is the basic rule.
            Idea::Axes if is_a_car_park => true,
            Idea::Ruby(shape) if *shape == Shape::single() => true,
            Idea::Ruby(_) => self.differs_by_a_piece(is_ruby, |it| {
                shrink(it);
                free(it);
            }),
            Idea::RubyAxis => self.differs_by_a_piece(is_ruby, free),
            Idea::Counted(counted) => self.shows_counted(counted),
            Idea::Opals => self.differs_by_a_piece(|_, it| it.kind() == PieceKind::Opal, shrink),
            Idea::Axes => {
                self.differs_by_a_piece(|at, it| !is_ruby(at, it) && it.axis != Axis::Both, free)
            }
            Idea::Shape(shape) => {
                let is_its = |at, it: &Piece| !is_ruby(at, it) && upright(&it.shape) == *shape;
                match *shape == Shape::single() {
                    true => board.pieces.iter().enumerate().any(|(at, it)| is_its(at, it)),
                    false => self.differs_by_a_piece(is_its, shrink),
                }
            }
            Idea::Exit => board.exit.is_some(),
            Idea::Outline => {
                // Every door is used, and one that stands in the outline would go with it.
                let is_in_the_outline = |door: &Door| {
                    door.start.step(door.side.direction()).is_some_and(|it| board.contains(it))
                };
                board.doors.iter().any(is_in_the_outline)
                    || self.differs(|it| {
                        let outside = std::mem::take(&mut it.outside);
                        it.blockers.retain(|cell| !outside.contains(cell));
                    })
            }
        }
    }

    /// The settings see to it that the level has some, and the kinds that each piece matters.
    fn shows_counted(&mut self, counted: &Counted) -> bool {
        let Some(mechanic) = counted.mechanic else { return true };
        let (board, par) = (self.board, self.solution.len() as u32);
        let parts = match mechanic.rule(board.kind) {
            Some(_) => mechanic.suspects(board, self.solution, None),
            // In other levels it need not matter. Some cannot be removed by themselves.
            None => {
                let each = mechanic.indices(board).map(|it| Part { mechanic, indices: vec![it] });
                let is_valid = |part: &Part| {
                    Board::new(part.removed_from(board)).is_ok_and(|without| without != *board)
                };
                each.filter(is_valid).collect()
            }
        };
        mechanic.indices(board).count() > counted.plain as usize
            && parts
                .iter()
                .all(|it| it.matters_within(board, par, MAX_STATES, self.budget) == Some(true))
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
        // An exit is only drawn, and may no longer fit the goal.
        layout.exit = None;
        let Ok(other) = Board::new(layout) else { return false };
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
