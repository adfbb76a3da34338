//! The plain rules: whatever is set going moves a cell at a time, until none of it can.
//!
//! The solver has fast rules of its own. These judge what it finds, so they share no code with it.

use std::collections::HashSet;

use super::board::straddled;
use super::{Board, Edge, Motion, Piece, Wall};
use crate::blocks::{Cell, Direction, Move};
use crate::words::count;
use crate::{IllegalMove, ReplayError};

/// What one move does to one piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Travel {
    /// How many cells it slides.
    pub cells: usize,
    /// Whether the last of those is a hole.
    pub falls: bool,
}

impl Board {
    /// The board after `moves`. The pieces that have fallen are gone from it.
    ///
    /// A move names its piece and has a letter for each cell of the whole slide. A tilt has one
    /// letter, and an empty text for its piece.
    pub fn after(&self, moves: &[Move]) -> Result<Self, IllegalMove> {
        (1..).zip(moves).try_fold(self.clone(), |board, (number, next)| {
            board
                .play(next)
                .map(|(board, _)| board)
                .map_err(|reason| IllegalMove { number, reason })
        })
    }

    /// The board after each of `moves`, as far as they are legal.
    pub fn along<'a>(&self, moves: &'a [Move]) -> impl Iterator<Item = Self> + use<'a> {
        moves.iter().scan(self.clone(), |board, next| {
            *board = board.play(next).ok()?.0;
            Some(board.clone())
        })
    }

    /// Checks that `solution` is legal and wins.
    pub fn replay(&self, solution: &[Move]) -> Result<(), ReplayError> {
        for Piece { id, colour, corner, goal, .. } in self.after(solution)?.0.pieces {
            if colour.is_some() {
                return Err(ReplayError::Remaining { piece: id });
            } else if goal.is_some_and(|goal| goal != corner) {
                return Err(ReplayError::Unfinished { piece: id });
            }
        }
        Ok(())
    }

    /// Every move that is allowed.
    pub fn legal_moves(&self) -> Vec<Move> {
        let senders = match self.motion {
            Motion::Single => Vec::from_iter((0..self.pieces.len()).map(Some)),
            Motion::Tilt => vec![None],
        };
        let send = |piece: Option<usize>, way| {
            let (_, travels) = self.slide(piece, way).ok()?;
            let (id, cells) = piece.map_or(("", 1), |it| (&self.pieces[it].id, travels[it].cells));
            Some(Move { piece: id.into(), path: vec![way; cells] })
        };
        senders
            .into_iter()
            .flat_map(|it| Direction::ALL.map(|way| send(it, way)))
            .flatten()
            .collect()
    }

    /// What `next` does to each piece, in their order; `None` if it is illegal.
    pub fn travels(&self, next: &Move) -> Option<Vec<Travel>> {
        self.play(next).ok().map(|(_, travels)| travels)
    }

    fn play(&self, next: &Move) -> Result<(Self, Vec<Travel>), String> {
        let (id, path) = (&next.piece, next.letters());
        if self.motion == Motion::Tilt {
            return match next.path[..] {
                _ if !id.is_empty() => Err(format!("a tilt names no piece, but this names {id:?}")),
                [way] => self.slide(None, way),
                _ => Err(format!("a tilt is one letter, not {path:?}")),
            };
        }
        let index = self.as_blocks().mover(next).map_err(|cause| match next.path.first() {
            Some(first) if next.path.iter().any(|way| way != first) => {
                format!("the path {path:?} of piece {id:?} turns, but a move goes one way")
            }
            _ => cause,
        })?;
        let (board, travels) = self.slide(Some(index), next.path[0])?;
        match travels[index].cells {
            cells if cells == next.path.len() => Ok((board, travels)),
            cells => Err(format!(
                "piece {id:?} slides {} {}, so its path is {:?}, not {path:?}",
                count(cells, "cell"),
                next.path[0].name(),
                path[..1].repeat(cells)
            )),
        }
    }

    /// Whether the piece with this index would stop where it is, if it came sliding this `way`.
    pub(super) fn is_held(&self, index: usize, way: Direction) -> bool {
        match self.set_going(Some(index), way).stopper(index) {
            Some(Stopper::Edge) => self.edge == Edge::Wall,
            stopper => stopper.is_some(),
        }
    }

    fn set_going(&self, only: Option<usize>, way: Direction) -> Slide {
        Slide {
            board: self.clone(),
            walls: self.distinct_walls().into_iter().collect(),
            travels: vec![Travel::default(); self.pieces.len()],
            going: only.map_or_else(|| (0..self.pieces.len()).collect(), |it| vec![it]),
            way,
        }
    }

    /// Sends the piece with this index one way, or else every piece.
    fn slide(&self, only: Option<usize>, way: Direction) -> Result<(Self, Vec<Travel>), String> {
        let mut slide = self.set_going(only, way);
        let mut stopper = None;
        while !slide.going.is_empty() {
            stopper = slide.halt();
            slide.advance()?;
        }
        let Slide { mut board, travels, .. } = slide;
        match (only.map(|it| (&self.pieces[it].id, travels[it].cells)), stopper) {
            (Some((id, _)), Some(Stopper::Edge)) if self.edge == Edge::Open => {
                return Err(format!(
                    "piece {id:?} cannot go {}: nothing would stop it",
                    way.name()
                ));
            }
            (Some((id, 0)), Some(stopper)) => {
                return Err(format!("piece {id:?} cannot go {}: {}", way.name(), stopper.words()));
            }
            _ if travels.iter().all(|travel| travel.cells == 0) => {
                return Err(format!("tilting {} moves nothing", way.name()));
            }
            _ => {}
        }
        let mut travelled = travels.iter();
        board.0.pieces.retain(|_| travelled.next().is_some_and(|travel| !travel.falls));
        Ok((board, travels))
    }
}

/// What keeps a piece from its next step.
enum Stopper {
    /// The edge, and nothing else.
    Edge,
    /// Anything else, in words.
    Other(String),
}

impl Stopper {
    fn words(self) -> String {
        match self {
            Self::Edge => "it is against the edge".into(),
            Self::Other(words) => words,
        }
    }
}

/// A move under way.
struct Slide {
    /// It still lists the pieces that have fallen.
    board: Board,
    walls: HashSet<Wall>,
    travels: Vec<Travel>,
    /// The indices of the pieces that have neither stopped nor fallen.
    going: Vec<usize>,
    way: Direction,
}

impl Slide {
    /// Stops the pieces that cannot take another step, and those that lean on them. Gives what
    /// stopped the last.
    fn halt(&mut self) -> Option<Stopper> {
        let mut last = None;
        while let Some((place, stopper)) =
            self.going.iter().enumerate().find_map(|(place, &it)| Some((place, self.stopper(it)?)))
        {
            self.going.remove(place);
            last = Some(stopper);
        }
        last
    }

    fn stopper(&self, index: usize) -> Option<Stopper> {
        let (board, piece) = (&self.board, &self.board.pieces[index]);
        let other = |words| Some(Stopper::Other(words));
        if !piece.axis.allows(self.way) {
            return other(format!("its axis is {}", piece.axis));
        }
        let is_on_board = |cell: &Cell| cell.x < board.width && cell.y < board.height;
        let ahead =
            Vec::from_iter(piece.cells().filter_map(|it| it.step(self.way)).filter(is_on_board));
        let crosses = |cell| self.walls.contains(&Wall::ahead_of(cell, self.way));
        if piece.cells().any(crosses) || straddled(&ahead, &self.walls).is_some() {
            return other("a wall is in the way".into());
        }
        if let Some(cell) = ahead.iter().find(|cell| board.blockers.contains(cell)) {
            return other(format!("{cell} is a blocker"));
        }
        for (resting, piece) in board.pieces.iter().enumerate() {
            if let Some(cell) = piece.cells().find(|cell| ahead.contains(cell))
                && !self.going.contains(&resting)
                && !self.travels[resting].falls
            {
                return other(format!("piece {:?} is at {cell}", piece.id));
            }
        }
        (ahead.len() < piece.shape.cells().len()).then_some(Stopper::Edge)
    }

    /// Moves all that is going by one cell, or says which piece would fall where it may not.
    fn advance(&mut self) -> Result<(), String> {
        let layout = &mut self.board.0;
        for &index in &self.going {
            let piece = &mut layout.pieces[index];
            piece.corner = piece.corner.step(self.way).expect("the edge would have stopped it");
            self.travels[index].cells += 1;
            let hole = layout.holes.iter().find(|it| piece.is_single() && it.cell == piece.corner);
            let Some(hole) = hole else { continue };
            let why = match piece {
                Piece { colour, .. } if colour.as_ref() != Some(&hole.colour) => {
                    format!("which is only for {:?} pieces", hole.colour.name())
                }
                // Its level can never be won, and must not seem so once the goal has gone with it.
                Piece { goal: Some(_), .. } => "but it has a goal".into(),
                _ => {
                    self.travels[index].falls = true;
                    continue;
                }
            };
            return Err(format!(
                "piece {:?} would fall into the hole at {}, {why}",
                piece.id, hole.cell
            ));
        }
        self.going.retain(|&index| !self.travels[index].falls);
        Ok(())
    }
}
