//! The detours of one position, and which of them may let a piece leave.
//!
//! Most let none, and to ask every piece after every detour would take most of a search's time. So
//! only the *hopeful* pieces are asked: those that could leave if the mover were lifted off the board.

use super::space::{Crowd, GONE, Space, Spot, corner_of};
use crate::bits::Bits;

pub(super) struct Detours<'a, const N: usize> {
    space: &'a Space<N>,
    /// Where each piece can go. Only one piece of a group has any.
    pub destinations: Vec<Bits<N>>,
    /// Each piece that may come to leave, with the cells of which some must be freed first.
    surroundings: Vec<(u8, Bits<N>)>,
    /// The first so many are the hopeful pieces of the mover. It has room for all, and one more.
    hopeful: Vec<u8>,
    hopeful_count: usize,
    mover: Option<usize>,
}

impl<'a, const N: usize> Detours<'a, N> {
    pub fn new(space: &'a Space<N>) -> Self {
        let pieces = space.start.len();
        Self {
            space,
            destinations: vec![Bits::ZERO; pieces],
            surroundings: Vec::with_capacity(pieces),
            hopeful: vec![0; pieces + 1],
            hopeful_count: 0,
            mover: None,
        }
    }

    /// Takes the position `at` in hand, which has no forced moves. Gives the number of its detours,
    /// less those of a `resting` piece.
    pub fn list(&mut self, at: &[Spot], crowd: &Crowd<N>, resting: Option<usize>) -> u32 {
        let (space, mut moves) = (self.space, 0);
        self.surroundings.clear();
        self.mover = None;
        for (piece, &spot) in at.iter().enumerate().filter(|it| *it.1 != GONE) {
            let reach = space.mover(piece, at, crowd).map_or(Bits::ZERO, |it| it.reach.all());
            if !space.is_simple(piece, at, crowd) {
                self.surroundings.push((piece as u8, !Bits::ZERO));
            } else if space.forms[piece].is_coloured && !reach.is_zero() {
                self.surroundings.push((piece as u8, space.surroundings(piece, reach)));
            }
            self.destinations[piece] =
                match resting == Some(piece) || !space.is_leader(piece, crowd) {
                    true => Bits::ZERO,
                    false => reach & !Bits::bit(corner_of(spot)),
                };
            moves += self.destinations[piece].count();
        }
        moves
    }

    /// Whether there is a forced move once a detour of `piece` has led from the position in hand,
    /// which is given again as `before`, to the one `after`.
    #[inline(always)]
    pub fn forces_a_move(
        &mut self,
        piece: usize,
        before: (&[Spot], &Crowd<N>),
        (at, crowd): (&[Spot], &Crowd<N>),
    ) -> bool {
        if self.mover.replace(piece) != Some(piece) {
            self.find_hopeful(piece, before.0, before.1);
        }
        let mut hopeful = self.hopeful[..self.hopeful_count].iter();
        hopeful.any(|&it| self.space.is_forced(it.into(), at, crowd))
    }

    /// Those that move are hopeful too, unless a second move can do no more than the first.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn find_hopeful(&mut self, piece: usize, at: &[Spot], crowd: &Crowd<N>) {
        let (space, hopeful, mut near) = (self.space, &mut self.hopeful[..], 0);
        let freed = space.group_cells(piece, at, crowd);
        let lifted = &Crowd { covered: crowd.covered & !freed, ..*crowd };
        // Whether a piece is near is unpredictable, so nothing branches on it.
        for &(other, surroundings) in &self.surroundings {
            hopeful[near] = other;
            near += usize::from(surroundings.intersects(freed) & (usize::from(other) != piece));
        }
        let (is_simple, mut count) = (space.is_simple(piece, at, lifted), 0);
        for index in 0..near {
            let other = usize::from(hopeful[index]);
            if !is_simple && space.members(piece, lifted).contains(other)
                || space.can_pass(other, at, lifted)
            {
                hopeful[count] = other as u8;
                count += 1;
            }
        }
        hopeful[count] = piece as u8;
        self.hopeful_count = count + usize::from(!is_simple || space.forms[piece].turns_corners);
    }
}
