//! Sets of pieces that hold each other in.
//!
//! A set is *stuck* if it has a piece that is to leave, and none of its pieces would have a door move even
//! if all the others had left. Some detour must then move one of them, and the first must move one
//! that has room to. That is so in any position in which those pieces stand where they do, and the
//! fewer they are, the more positions that holds for.
//!
//! Three things keep that sound. The others' leaving must only help, so cycles and bombs are
//! ignored. A piece that can lose a layer moves at no cost, so it is in no set. And one move takes a
//! whole group along, so a set has all of a group or none of it.

use super::gate::Clock;
use super::hitting::{Plan, Remedy};
use super::space::{Crowd, LAYER, PieceSet, Space, Spot, corner_of};
use crate::bits::Bits;

pub(super) struct StuckSet {
    pub pieces: PieceSet,
    /// Any solution has one of these. If there is none, it can never be freed.
    pub remedies: Vec<Remedy>,
}

/// Looks for stuck sets in one position after another.
pub(super) struct Finder<'a, const N: usize> {
    space: &'a Space<N>,
    /// The pieces that are to leave.
    leavers: PieceSet,
    at: Vec<Spot>,
    /// How often it has asked whether a piece has a door move.
    pub questions: u64,
}

impl<'a, const N: usize> Finder<'a, N> {
    pub fn new(space: &'a Space<N>, leavers: PieceSet) -> Self {
        Self { space, leavers, at: Vec::new(), questions: 0 }
    }

    /// A stuck set of `crowd` that has no piece to spare, and none of whose remedies is in the `plan`.
    pub fn beyond(&mut self, plan: &Plan, at: &[Spot], crowd: Crowd<N>) -> Option<StuckSet> {
        let (space, crowd) = (self.space, Crowd { clock: Clock::Ignored, ..crowd });
        self.at.clear();
        self.at.extend_from_slice(at);
        let group = |it: &Remedy| space.group(it.piece.into());
        let movers =
            plan.remedies().iter().fold(PieceSet::ZERO, |all, it| all | group(it)) & crowd.pieces;
        if let Some(stuck) = self.still_stuck(crowd, movers, PieceSet::ZERO) {
            let stuck = self.shrunk(stuck, |it, rest, needed| it.still_stuck(rest, movers, needed));
            let may_move = |&it: &usize| space.joined.contains(it) || self.has_a_detour(it, &stuck);
            let remedies =
                self.heads(stuck.pieces.ones().filter(may_move)).map(|it| Remedy::new(it, 1));
            return Some(StuckSet { pieces: stuck.pieces, remedies: remedies.collect() });
        }
        // So far a piece that moves has simply vanished. Now each in turn must find a place.
        let moves_once = |&it: &usize| !plan.hits(&[Remedy::new(it, 2)]);
        (movers & !space.joined).ones().filter(moves_once).find_map(|piece| {
            let others = space.without_all(crowd, movers & !PieceSet::bit(piece), at);
            let stuck = self.stuck_after_any_detour(piece, others, PieceSet::ZERO)?;
            let stuck = self
                .shrunk(stuck, |it, rest, needed| it.stuck_after_any_detour(piece, rest, needed));
            let remedy = |it| Remedy::new(it, if it == piece { 2 } else { 1 });
            let remedies = self.heads(stuck.pieces.ones()).map(remedy).collect();
            Some(StuckSet { pieces: stuck.pieces, remedies })
        })
    }

    fn heads(&self, pieces: impl Iterator<Item = usize>) -> impl Iterator<Item = usize> {
        PieceSet::from_iter(pieces.map(|piece| self.space.head(piece))).ones()
    }

    /// Takes one piece after another off `stuck`, as long as the `test` finds what is left stuck. It
    /// is also told the pieces without which it has found nothing.
    fn shrunk(
        &mut self,
        mut stuck: Crowd<N>,
        test: impl Fn(&mut Self, Crowd<N>, PieceSet) -> Option<Crowd<N>>,
    ) -> Crowd<N> {
        let mut needed = PieceSet::ZERO;
        for piece in stuck.pieces.ones() {
            if stuck.pieces.contains(piece) {
                let rest = self.without_group(stuck, piece);
                match test(self, rest, needed) {
                    Some(rest) => stuck = rest,
                    None => needed.insert(piece),
                }
            }
        }
        stuck
    }

    /// What is stuck of `crowd`, if that has `piece`, and some of it stays stuck wherever one detour
    /// takes that piece.
    fn stuck_after_any_detour(
        &mut self,
        piece: usize,
        crowd: Crowd<N>,
        needed: PieceSet,
    ) -> Option<Crowd<N>> {
        let (space, from) = (self.space, self.at[piece]);
        let stuck = self.still_stuck(crowd, PieceSet::ZERO, needed | PieceSet::bit(piece));
        let stuck = stuck.filter(|it| it.pieces.contains(piece))?;
        let reach = space.mover(piece, &self.at, &stuck).map_or(Bits::ZERO, |it| it.reach.all());
        let lifted = stuck.covered & !space.cells(piece, from);
        let stays_stuck = (reach & !Bits::bit(corner_of(from))).ones().all(|to| {
            self.at[piece] = from - from % LAYER + to as Spot;
            let moved = Crowd { covered: lifted | space.cells(piece, self.at[piece]), ..stuck };
            self.still_stuck(moved, PieceSet::ZERO, PieceSet::ZERO).is_some()
        });
        self.at[piece] = from;
        stays_stuck.then_some(stuck)
    }

    /// What remains of `crowd`, if that has one of the leavers, once each group with a door move has
    /// been taken off, and each of the `movers` that has room to move. It is known to have none once
    /// one of the `needed` pieces has gone.
    fn still_stuck(
        &mut self,
        mut crowd: Crowd<N>,
        movers: PieceSet,
        needed: PieceSet,
    ) -> Option<Crowd<N>> {
        let (space, at) = (self.space, &self.at[..]);
        // The pieces that have not been asked since the last one left.
        let mut unasked = crowd.pieces;
        while !unasked.is_zero() {
            for piece in unasked.ones() {
                unasked.remove(piece);
                self.questions += 1;
                let goes = match space.is_plain || !space.joined.contains(piece) {
                    true if movers.contains(piece) && self.has_a_detour(piece, &crowd) => true,
                    true => space.can_pass(piece, at, &crowd),
                    false if !crowd.pieces.contains(piece) => false,
                    false => movers.contains(piece) || self.member_may_pass(piece, &crowd),
                };
                if goes && needed.contains(piece) {
                    return None;
                } else if goes {
                    crowd = self.without_group(crowd, piece);
                    unasked = crowd.pieces;
                }
            }
        }
        crowd.pieces.intersects(self.leavers).then_some(crowd)
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn has_a_detour(&self, piece: usize, crowd: &Crowd<N>) -> bool {
        let here = Bits::bit(corner_of(self.at[piece]));
        self.space.mover(piece, &self.at, crowd).is_some_and(|it| it.reach.all() != here)
    }

    /// A piece of a group that parts may pass with the others or without them. Neither is easier than
    /// passing once they have left.
    fn member_may_pass(&self, piece: usize, crowd: &Crowd<N>) -> bool {
        let (space, at) = (self.space, &self.at);
        let others = space.group(piece) & space.parting & crowd.pieces & !PieceSet::bit(piece);
        space.can_pass(piece, at, &space.without_all(*crowd, others, at))
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn without_group(&self, crowd: Crowd<N>, piece: usize) -> Crowd<N> {
        let (space, at) = (self.space, &self.at);
        match space.joined.contains(piece) {
            true => space.without_all(crowd, space.group(piece) & crowd.pieces, at),
            false => space.without(crowd, piece, at[piece]),
        }
    }
}
