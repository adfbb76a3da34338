//! Searches for the generator, on boards that are too large for a proof.
//!
//! Unlike the [bounded](super::bounded) ones, what they find depends on how the beam is tuned. It is
//! still the same on any machine.

use slidegen_levels::board::{Board, Move};

use super::clearing::Tolls;
use super::landscape::BlockLandscape;
use super::space::Space;
use super::widths::with_space;
use super::{playing, route};
use crate::bits::Bits;
use crate::quick::{self, Landscape, Line};
use crate::{Limits, Stop};

/// A position of a beam takes about as long as so many of a breadth-first search.
const BEAM_COST: u64 = 12;
/// From this width on, a second beam of half the width goes by lower tolls.
const WIDTH_FOR_TWO_BEAMS: usize = 12;
/// A thorough search maps so many positions around its solution, for each of its width.
const MAPPED_A_WIDTH: u64 = 400;

/// Looks for short solutions with beams of some width, and counts its work.
///
/// ```
/// use slidegen_levels::board::{Metric, sketch};
/// use slidegen_solver::{NEVER_STOP, blocks::Roaming};
///
/// let board = sketch("Ra./.a./.b.", (2, 2), Metric::Step);
/// let found = Roaming::new(8, NEVER_STOP).solve(&board, 20, &[]).unwrap();
/// assert!(board.replay(&found).is_ok());
/// assert_eq!(Roaming::new(8, NEVER_STOP).solve(&board, 4, &found), None);
/// ```
pub struct Roaming<'a> {
    /// The most positions that a beam keeps of each layer.
    pub width: usize,
    /// Whether to get a second opinion from a beam that tries every move, and to shorten the result.
    pub is_thorough: bool,
    /// The work so far, in positions of a breadth-first search.
    pub counted: u64,
    stop: Stop<'a>,
}

impl<'a> Roaming<'a> {
    /// Searches by beams of this `width`.
    pub fn new(width: usize, stop: Stop<'a>) -> Self {
        Self { width, is_thorough: false, counted: 0, stop }
    }

    /// The shortest solution of at most `max_moves` that it finds. It first tries the moves of a
    /// `hint`, such as the solution of a like board.
    pub fn solve(&mut self, board: &Board, max_moves: u32, hint: &[Move]) -> Option<Vec<Move>> {
        if board.is_solved() {
            return Some(Vec::new());
        }
        let limits = Limits::default();
        with_space!(board, limits, |space| self.search(&space, max_moves, hint), None)
    }

    /// Those of `suspects`, which are indices of pieces, that are not seen to move while so many
    /// random steps are tried.
    pub fn unmoved(&mut self, board: &Board, suspects: &[usize], tries: u64) -> Vec<usize> {
        let limits = Limits::default();
        let (unmoved, tried) = with_space!(
            board,
            limits,
            |space| playing::unmoved(&space, suspects.into(), tries),
            (suspects.into(), 0)
        );
        self.counted += tried / 8 + 4 * board.area() as u64;
        unmoved
    }

    fn search<const K: usize, const M: usize>(
        &mut self,
        space: &Space<K, M>,
        max_moves: u32,
        hint: &[Move],
    ) -> Option<Vec<Move>> {
        self.counted += space.corners.len() as u64;
        if !space.goals_in_range() {
            return None;
        }
        let moves = |line: Line| {
            let keys = Vec::from_iter(line.iter().map(|words| Bits::from_words(words)));
            playing::needed(space, &route::moves(space, space.start_placements(), &keys))
        };
        let mut best = playing::needed(space, hint).filter(|it| it.len() as u32 <= max_moves);
        let mut improve = |land: &mut dyn Landscape, width| {
            let most = best.as_ref().map_or(max_moves, |it| it.len() as u32 - 1);
            let (line, positions) = quick::one_beam(land, width, most, self.stop);
            best = line.and_then(moves).or(best.take());
            self.counted += BEAM_COST * positions;
        };
        improve(&mut BlockLandscape::clearing(space, self.width, Tolls::Whole), self.width);
        if self.width >= WIDTH_FOR_TWO_BEAMS {
            improve(&mut BlockLandscape::clearing(space, self.width, Tolls::Half), self.width / 2);
        }
        if !self.is_thorough {
            return best;
        }
        let land = &mut BlockLandscape::new(space, Limits::default());
        improve(land, self.width / 2);
        let line = playing::keys(space, &best?).into_iter().map(|key| key.0.into()).collect();
        let effort = MAPPED_A_WIDTH * self.width as u64;
        let (line, positions) = quick::shortened(land, line, effort, self.stop);
        self.counted += 2 * positions;
        moves(line)
    }
}
