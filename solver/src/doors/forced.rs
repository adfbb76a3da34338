//! The door moves that some shortest solution begins with, so that no other need be tried.
//!
//! Say that a piece, or a whole group, can get off the board by nothing but its own door moves. Take
//! any solution, strike out the moves of those pieces, and put these door moves first. That adds no
//! detour. Each other piece then has at least the room and the keys that it had, and each of its
//! moves comes after at least as many exits, which opens locks, crates and hidden colours no later.
//! So the solution still holds, unless an *earlier exit* can harm one of the other pieces:
//!
//! - It has a cycle, or a door with one, which may now be shut.
//! - It has a bomb. If that is due no sooner than the bombs of all the pieces that leave, it is safe:
//!   an exit that is put off comes no later than the last of theirs did.
//! - Its group has yet to part, after which one move takes two.
//!
//! A door move that leaves something behind is never forced. It also takes the piece or its group to
//! the door at no cost, which may be in the way now, or be just what is needed later.

use super::gate::Clock;
use super::moves::Step;
use super::space::{Crowd, GONE, PieceSet, Space, Spot, corner_of};

impl<const N: usize> Space<N> {
    /// Whether `crowd` may have door moves that are not forced, now or after detours.
    #[inline(always)]
    pub fn has_choices(&self, crowd: &Crowd<N>) -> bool {
        !self.is_plain
            && (crowd.pieces.intersects(self.layered | self.joined)
                || crowd.clock == Clock::Running && crowd.pieces.intersects(self.timetable.timed()))
    }

    /// Whether a piece has a forced door move.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn is_forced(&self, piece: usize, at: &[Spot], crowd: &Crowd<N>) -> bool {
        self.can_pass(piece, at, crowd) && (self.is_plain || self.may_leave(piece, at, crowd))
    }

    /// Makes forced moves until there are none.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn settle(&self, at: &mut [Spot], crowd: &mut Crowd<N>) {
        self.settle_noting(at, crowd, &mut |_| {});
    }

    /// As [`Self::settle`], and tells `note` each move. That of a simple piece names the corner
    /// that it comes from.
    pub fn settle_noting(
        &self,
        at: &mut [Spot],
        crowd: &mut Crowd<N>,
        note: &mut impl FnMut(Step),
    ) {
        // The pieces that have not been asked since the last one left.
        let mut unasked = crowd.pieces;
        while !unasked.is_zero() {
            for piece in unasked.ones() {
                unasked.remove(piece);
                if at[piece] == GONE || !self.is_forced(piece, at, crowd) {
                    continue;
                } else if self.is_simple(piece, at, crowd) {
                    note(Step::door_move(piece, corner_of(at[piece])));
                    *crowd = self.without(*crowd, piece, std::mem::replace(&mut at[piece], GONE));
                } else {
                    self.run_out(piece, at, crowd, note);
                }
                unasked = crowd.pieces;
            }
        }
    }

    /// Whether a piece that has a door move can get off the board with its group, and do no harm.
    fn may_leave(&self, piece: usize, at: &[Spot], crowd: &Crowd<N>) -> bool {
        self.is_harmless(self.members(piece, crowd), crowd)
            && (self.is_simple(piece, at, crowd)
                || self.run_out(piece, &mut at.to_vec(), &mut { *crowd }, &mut |_| {}))
    }

    fn is_harmless(&self, leavers: PieceSet, crowd: &Crowd<N>) -> bool {
        let others = crowd.pieces & !leavers;
        let will_part =
            |it: usize| self.links[it].until < self.coloured && !self.is_alone(it, crowd);
        !(others & self.parting).ones().any(will_part)
            && (crowd.clock != Clock::Running || self.timetable.is_harmless(leavers, others))
    }

    /// Makes door moves of a piece and its group while there are any, and says whether all are gone.
    /// It tries only the first of each, since a way out that it misses stays a choice of the search.
    fn run_out(
        &self,
        piece: usize,
        at: &mut [Spot],
        crowd: &mut Crowd<N>,
        note: &mut dyn FnMut(Step),
    ) -> bool {
        let members = self.members(piece, crowd);
        loop {
            let left = members & crowd.pieces;
            let Some(step) = left.ones().find_map(|it| self.door_moves_of(it, at, crowd).next())
            else {
                return left.is_zero();
            };
            note(step);
            self.make(step, at, crowd);
        }
    }
}
