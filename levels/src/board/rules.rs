//! The plain rules as moves: making them, listing them, and telling when the level is won.

use super::Board;
use super::effect::Effect;
use super::sliding::Travel;
use crate::layout::{Direction, Layout, Motion, Move};
use crate::mechanics::{self, Unmet};
use crate::words::count;
use crate::{IllegalMove, Kind, ReplayError};

impl Board {
    /// The board after `moves`, each of which must be one move in its metric. The pieces that have
    /// left are gone from it, and all its counts and cycles have moved on.
    ///
    /// On ice a path has a letter for each cell of the whole slide, as far as any portal. A tilt has
    /// one letter, and an empty text for its piece.
    ///
    /// ```
    /// use slidegen_levels::board::{Metric, Move, sketch};
    /// let board = sketch("R./#.", (1, 1), Metric::Drag);
    /// assert!(board.after(&[Move::from_letters("R", "RD").unwrap()])?.is_solved());
    /// # Ok::<(), slidegen_levels::IllegalMove>(())
    /// ```
    pub fn after(&self, moves: &[Move]) -> Result<Self, IllegalMove> {
        let mut layout = self.0.clone();
        for (number, next) in (1..).zip(moves) {
            layout.play(next).map_err(|reason| IllegalMove { number, reason })?;
        }
        Ok(Self(layout))
    }

    /// The board after each of `moves`, as far as they are legal.
    pub fn along<'a>(&self, moves: &'a [Move]) -> impl Iterator<Item = Self> + use<'a> {
        moves.iter().scan(self.0.clone(), |layout, next| {
            layout.play(next).ok().map(|_| Self(layout.clone()))
        })
    }

    /// Shows `visit` each board of [`Self::along`], without a copy of each.
    pub fn each_along(&self, moves: &[Move], mut visit: impl FnMut(&Layout)) {
        let mut layout = self.0.clone();
        _ = moves.iter().try_for_each(|next| layout.play(next).map(|_| visit(&layout)));
    }

    /// Checks that `solution` is legal and wins.
    pub fn replay(&self, solution: &[Move]) -> Result<(), ReplayError> {
        let end = self.after(solution)?;
        let id = |index: usize| end.pieces[index].id.clone();
        match end.unmet() {
            Some(Unmet::OffItsGoal(piece)) => Err(ReplayError::Unfinished { piece: id(piece) }),
            Some(Unmet::StillThere(piece)) => Err(ReplayError::Remaining { piece: id(piece) }),
            Some(Unmet::CoinLeft(cell)) => Err(ReplayError::CoinLeft { cell }),
            None => Ok(()),
        }
    }

    /// Every move that is allowed, with the shortest path to each place.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.each_move(|piece, path, _| moves.push(self.named_move(piece, path)));
        moves
    }

    /// What `next` does; `None` if it is illegal.
    pub fn effect_of(&self, next: &Move) -> Option<Effect> {
        self.0.clone().play(next).ok()
    }

    /// The indices of the doors that let out the piece of `next`, or take a layer off it. There are
    /// none for a detour or an illegal move, and several only where doors overlap.
    pub fn doors_used_by(&self, next: &Move) -> Vec<usize> {
        self.effect_of(next).unwrap_or_default().doors
    }

    /// What `next` does to each piece on ice, in their order; `None` if it is illegal.
    pub fn travels(&self, next: &Move) -> Option<Vec<Travel>> {
        self.effect_of(next).map(|effect| effect.travels)
    }
}

impl Layout {
    /// Whether every goal holds, and no coloured piece and no coin remains.
    pub fn is_solved(&self) -> bool {
        self.unmet().is_none()
    }

    fn unmet(&self) -> Option<Unmet> {
        mechanics::ALL.iter().find_map(|mechanic| mechanic.unmet?(self))
    }

    /// Gives `visit` every move that is allowed: the index of its piece, which a tilt has not, its
    /// path, and the layout afterwards. This layout must be valid but for its ids.
    pub fn each_move(&self, mut visit: impl FnMut(Option<usize>, &[Direction], &Self)) {
        if self.kind != Kind::Ice {
            let mut layout = self.clone();
            for piece in 0..self.pieces.len() {
                layout.each_drag(piece, self.metric, |path, after| visit(Some(piece), path, after));
            }
            return;
        }
        let senders = match self.motion {
            Motion::Single => Vec::from_iter((0..self.pieces.len()).map(Some)),
            Motion::Tilt => vec![None],
        };
        for (piece, way) in senders.into_iter().flat_map(|it| Direction::ALL.map(|way| (it, way))) {
            let mut after = self.clone();
            if let Ok((_, path)) = after.slide(piece, way, false) {
                visit(piece, if piece.is_some() { &path } else { &path[..1] }, &after);
            }
        }
    }

    /// A move as [`Self::each_move`] gives it, under its piece's id.
    pub fn named_move(&self, piece: Option<usize>, path: &[Direction]) -> Move {
        Move { piece: piece.map_or("", |it| &self.pieces[it].id).into(), path: path.into() }
    }

    /// Makes a move. After an error the layout is of no more use.
    fn play(&mut self, next: &Move) -> Result<Effect, String> {
        let (id, path) = (&next.piece, &next.path);
        let slid = |travels| Effect { travels, ..Effect::default() };
        if self.motion == Motion::Tilt {
            return match path[..] {
                _ if !id.is_empty() => Err(format!("a tilt names no piece, but this names {id:?}")),
                [way] => self.slide(None, way, true).map(|it| slid(it.0)),
                _ => Err(format!("a tilt is one letter, not {:?}", next.letters())),
            };
        }
        let index = self.mover(next)?;
        if self.kind != Kind::Ice {
            return self.drag(index, path);
        }
        let (travels, true_path) = self.slide(Some(index), path[0], true)?;
        if true_path == *path {
            return Ok(slid(travels));
        }
        let truth = Move { piece: id.clone(), path: true_path };
        let slide = match self.metric.is_one_move(&truth.path) {
            true => format!("{} {}", count(truth.path.len(), "cell"), path[0].name()),
            false => truth.words(),
        };
        let (right, wrong) = (truth.letters(), next.letters());
        Err(format!("piece {id:?} slides {slide}, so its path is {right:?}, not {wrong:?}"))
    }

    /// The index of the piece that `next` moves, if it is one move in the metric.
    fn mover(&self, next: &Move) -> Result<usize, String> {
        let (id, metric) = (&next.piece, self.metric);
        let Some(index) = self.pieces.iter().position(|piece| piece.id == *id) else {
            return Err(format!("there is no piece {id:?}"));
        };
        if next.path.is_empty() {
            return Err(format!("the path of piece {id:?} is empty"));
        } else if metric.is_one_move(&next.path) || !self.arrows.is_empty() {
            return Ok(index);
        }
        let path = format!("the path {:?} of piece {id:?}", next.letters());
        Err(match self.kind {
            Kind::Ice => format!("{path} turns, but a move goes one way"),
            _ => format!("{path} is not one move in the {metric} metric"),
        })
    }
}
