//! A door puzzle as the [quick search](crate::quick) sees it. Its moves are those that are not
//! forced, which on most boards are the detours.
//!
//! A *stage* is a set of pieces that have left. A position scores by the door moves that remain, by
//! how often the piece that moved has stood there in its stage, and by how often that stage has come
//! up at all. Without the last, a beam crowds into the first stage that gets ahead, however bad.

use super::detours::Detours;
use super::gate::Clock;
use super::moves::Step;
use super::space::{Crowd, Space, Spot};
use crate::bits::{pack_u16, u16_at};
use crate::quick::{self, Landscape, Tally};

/// The [patience](Landscape::patience), times about the pieces.
const PATIENCE: u64 = 45_000_000;
/// A door move is worth being met four times as often.
const DOOR_MOVE_SCORE: u32 = 32;

/// A position is the spot of each piece, and then a word with the door moves left in its lower half
/// and a hash of the stage above them.
pub(super) struct DoorLandscape<'a, const N: usize> {
    space: &'a Space<N>,
    clock: Clock,
    detours: Detours<'a, N>,
    at: Vec<Spot>,
    child: Vec<Spot>,
    pub patience: u64,
}

impl<'a, const N: usize> DoorLandscape<'a, N> {
    pub fn new(space: &'a Space<N>, clock: Clock) -> Self {
        let (at, child) = (space.start.clone(), space.start.clone());
        let patience = PATIENCE / (space.start.len() as u64 + 4);
        Self { space, clock, detours: Detours::new(space), at, child, patience }
    }

    /// The steps from each position of a `line` to the next.
    pub fn steps(&mut self, line: &quick::Line) -> Vec<Step> {
        let between = |pair: &[Vec<u64>]| {
            let (mut steps, mut near) = (Vec::new(), Vec::new());
            self.each_step(&pair[0], &mut near, &mut |step| steps.push(step));
            let index = near.chunks(pair[1].len()).position(|it| it == pair[1]);
            steps[index.expect("a move leads from each position to the next")]
        };
        line.windows(2).map(between).collect()
    }

    /// Adds to `out` the position that each step leads to, and tells `note` the step.
    fn each_step(&mut self, position: &[u64], out: &mut Vec<u64>, note: &mut dyn FnMut(Step)) {
        let Self { space, detours, at, child, .. } = self;
        at.iter_mut().enumerate().for_each(|(piece, spot)| *spot = u16_at(position, piece));
        let crowd = space.crowd(at, self.clock);
        detours.list(at, &crowd, None);
        let mut add = |step: Step, detours: &mut Detours<N>| {
            let mut after = crowd;
            child.copy_from_slice(at);
            space.make(step, child, &mut after);
            let mut last = position[position.len() - 1];
            if step.is_door_move
                || detours.forces_a_move(step.piece.into(), (at, &crowd), (child, &after))
            {
                let Some(settled) = settle(space, child, after) else { return };
                last = settled;
            }
            pack_u16(child, out);
            out.push(last);
            note(step);
        };
        if space.has_choices(&crowd) {
            space.door_moves(at, &crowd).for_each(|step| add(step, detours));
        }
        for piece in crowd.pieces.ones() {
            detours.destinations[piece].ones().for_each(|to| add(Step::detour(piece, to), detours));
        }
    }
}

/// Makes the forced moves, and gives the last word of the position, unless that is seen to be lost.
fn settle<const N: usize>(space: &Space<N>, at: &mut [Spot], mut crowd: Crowd<N>) -> Option<u64> {
    space.settle(at, &mut crowd);
    let layered = (crowd.pieces & space.layered).ones();
    let layers: u32 = layered.map(|it| space.door_moves_left(it, at[it]) - 1).sum();
    let word = crowd.pieces.hash() >> 32 << 32 | u64::from(crowd.coloured + layers);
    (!space.timetable.rules_out(&crowd)).then_some(word)
}

impl<const N: usize> Landscape for DoorLandscape<'_, N> {
    fn start(&self) -> Vec<u64> {
        let (space, mut at, mut words) = (self.space, self.space.start.clone(), Vec::new());
        let last = settle(space, &mut at, space.crowd(&space.start, self.clock));
        pack_u16(&at, &mut words);
        words.push(last.unwrap_or(u64::MAX));
        words
    }

    fn neighbours(&mut self, position: &[u64], out: &mut Vec<u64>) {
        self.each_step(position, out, &mut |_| {});
    }

    fn is_solved(&self, position: &[u64]) -> bool {
        position[position.len() - 1] as u32 == 0
    }

    fn score(&mut self, parent: &[u64], position: &[u64], tally: &mut Tally) -> u32 {
        let (&last, spots) = position.split_last().expect("a position has words");
        let stage = last >> 32;
        let mut familiar = u32::MAX;
        for (index, (&now, &before)) in spots.iter().zip(parent).enumerate() {
            let mut changes = now ^ before;
            while changes != 0 {
                let place = changes.trailing_zeros() / 16;
                changes &= !(0xffff << (16 * place));
                let piece = 4 * index + place as usize;
                let feature = (piece as u64) << 16 | u64::from(u16_at(position, piece));
                familiar = familiar.min(tally.count(stage, &[feature]));
            }
        }
        let crowding = tally.count(stage, &[!0]) / 2;
        DOOR_MOVE_SCORE.saturating_mul(last as u32).saturating_add(familiar + crowding)
    }

    fn patience(&self) -> u64 {
        self.patience
    }
}
